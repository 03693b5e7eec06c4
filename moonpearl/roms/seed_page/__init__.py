"""The seed page: one HTML file that patches a racer's own ROM in their browser."""

import base64
import zlib
from dataclasses import replace
from pathlib import Path

import jinja2
import msgspec

from moonpearl.games import adapter_of, catalog_of, generator_of, patcher_of
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.values import spelled
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Give, LeaveOut
from moonpearl.model.seed import Pearl
from moonpearl.model.storage import read_sealed
from moonpearl.patcher.bps import encode_bps
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.roms.seed_page.cosmetics import Cosmetics
from moonpearl.seeds.stored_seeds import SEALED_FILE


def check_possible(game: str) -> None:
    if adapter_of(game).console == "n64":
        cause = (
            f"{catalog_of(game).title} has no seed page. Its files are compressed, so a patch would hold megabytes "
            "of the original game."
        )
        raise BadInput(cause, LeaveOut("page"), "share the .pearl", field="page")


def commitment_for(pearl: Pearl, given: str | None, source: Path | None) -> str | None:
    if not pearl.race:
        if given:
            raise BadInput("Only a race has a commitment.", LeaveOut("commitment"), field="commitment")
        return None
    if given:
        commitment = given.strip().lower()
        if len(commitment) != 64 or commitment.strip("0123456789abcdef"):
            raise BadInput("A commitment is 64 hexadecimal digits. Copy the whole of it.", field="commitment")
        return commitment
    if source and source.with_name(SEALED_FILE).is_file():
        sealed = read_sealed(source.with_name(SEALED_FILE))
        if sealed.id == pearl.seed_id:
            return sealed.commitment
    cause = f"A race's page shows its commitment, and its {SEALED_FILE} is not beside the .pearl."
    raise BadInput(cause, Give("commitment"), field="commitment")


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_shown(entry)}" for key, entry in value.items()) or "none"
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value is None else spelled(value)


def _settings(pearl: Pearl) -> tuple[dict[str, str], dict[str, str]]:
    """Return those that differ from the defaults, and the others. A plando would give placements away."""
    if pearl.world.secret_settings:
        return {}, {}
    defaults = complete(generator_of(pearl.world.game), {})
    changed, usual = dict[str, str](), dict[str, str]()
    for name, value in pearl.world.settings.items():
        if not name.startswith("plando_"):
            (usual if value == defaults.get(name) else changed)[name] = _shown(value)
    return changed, usual


def page_of(job: Job, file_name: str, briefing: list[str], commitment: str | None) -> str:
    """The racer chooses the cosmetics, so those in `job` play no part."""
    pearl = job.pearl
    patcher, catalog = patcher_of(pearl.world.game), catalog_of(pearl.world.game)
    job = replace(job, options=resolve_options(patcher.options, {}))
    cosmetics = Cosmetics(patcher, job)
    job.progress("Making the page's patch", 0, 0)
    data = {
        "fileName": file_name,
        "roms": [
            {"title": source.title, "size": len(rom), "crc": zlib.crc32(rom)}
            for source, rom in zip(patcher.sources, job.roms, strict=True)
        ],
        "patch": base64.b64encode(zlib.compress(encode_bps(b"".join(job.roms), cosmetics.plain), 9)).decode(),
        "groups": msgspec.to_builtins(cosmetics.groups),
        "checksumsAt": cosmetics.checksums_at,
    }
    changed, usual = _settings(pearl)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("page.html").render(
        pearl=pearl,
        title=catalog.title,
        icons=catalog.icons_of(pearl.seed_id),
        commitment=commitment,
        briefing=briefing,
        changed=changed,
        usual=usual,
        options=cosmetics.options,
        file_readers={name: script() for name, script in patcher.browser_scripts.items()},
        data=data,
    )
