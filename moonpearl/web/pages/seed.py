"""A finished seed: its files, and what to do next."""

from pathlib import Path

from moonpearl.games import catalog_of, generator_of
from moonpearl.generator.settings.choices import base_choices
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.folders import race_key_path
from moonpearl.model.seed import MOST_WORLDS, World
from moonpearl.model.storage import LARGEST_SEED
from moonpearl.rooms.hosting import ROOM_FILE
from moonpearl.seeds.permalinks import has_permalink, permalink_of
from moonpearl.seeds.races import open_files
from moonpearl.seeds.stored_seeds import SEALED_FILE
from moonpearl.seeds.verification import with_all_settings
from moonpearl.web import fields, library
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Reply, beside
from moonpearl.web.rendering import address

_SPOILER = "spoiler.html"


def _files(seed_id: str) -> dict[str, Path]:
    paths = [*library.seed_folder(seed_id).glob("[!.]*"), race_key_path(seed_id)]
    return {path.name: path for path in paths if path.is_file() and not path.name.startswith(ROOM_FILE)}


def _changed_settings(world: World) -> dict[str, str]:
    """A plando is left out, as it would give placements away."""
    game = generator_of(world.game)
    defaults = fields.texts_of(game, base_choices(game, None))
    texts = fields.texts_of(game, world.settings)
    return {name: text for name, text in texts.items() if text != defaults[name] and not name.startswith("plando_")}


def _context(app: AppState, query: Query) -> Context:
    seed_id = query.get("id", "")
    files = _files(seed_id)
    # A race is shown from its .pearl files, so that its key may be kept elsewhere.
    is_locked = SEALED_FILE in files and race_key_path(seed_id).name not in files
    seed = None if is_locked else library.kept_seed(seed_id)
    worlds = seed.worlds if seed else [pearl.world for pearl in library.pearls_beside(seed_id)]
    # A seed that was loaded from a file has not been through this machine's generator.
    made_here = any(name.endswith(".pearl") for name in files)
    told = [with_all_settings(world) for world in worlds if not world.secret_settings]
    return {
        "seed_id": seed_id,
        "is_race": seed is None or seed.race,
        "is_locked": is_locked,
        "worlds": worlds,
        "settings": {world.slot: _changed_settings(world) for world in told},
        "files": files,
        "made_here": made_here,
        "folder": library.seed_folder(seed_id),
        "notices": library.notices_of(seed_id),
        "unproved": [
            world.name for world in told if made_here and not generator_of(world.game).is_proved(world.settings)
        ],
        "has_secrets": len(told) < len(worlds),
        "icons": {world.game: catalog_of(world.game).icons_of(seed_id) for world in worlds},
        "permalink": permalink_of(seed) if seed and made_here and has_permalink(seed) else None,
        "number": seed.number if seed and not seed.race else None,
        "commitment": library.commitment_of(seed_id),
    }


PAGE = Page("seed", _context)


@PAGE.download
def file(app: AppState, query: Query) -> tuple[str, bytes]:
    if (path := _files(query.get("id", "")).get(query.get("name", ""))) is None:
        raise BadInput("The seed has no such file.")
    return path.name, read_limited(path, LARGEST_SEED, "file")


@PAGE.action
async def unseal(call: Call) -> Reply:
    return Reply(download=address("seed/race_spoiler", id=call.text("id")))


@PAGE.action
async def load_key(call: Call) -> None:
    with beside("key"):
        library.keep_seed_file(library.seed_folder(call.text("id")) / SEALED_FILE, call.file("key"))


@PAGE.download
def race_spoiler(app: AppState, query: Query) -> tuple[str, bytes]:
    files = open_files(library.seed_folder(query.get("id", "")) / SEALED_FILE)
    if _SPOILER not in files:
        raise BadInput("The sealed seed has no spoiler in it.")
    return _SPOILER, files[_SPOILER]


@PAGE.action
async def patch(call: Call) -> Reply:
    pearl = library.pearl_in_seed(call.text("id"), call.number("slot", 1, MOST_WORLDS))
    return Reply(go=address("patch", world=library.keep_world(pearl)))
