"""Remembers where each ROM is, so that the player names it once."""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.files import write_whole
from moonpearl.model.folders import data_folder
from moonpearl.model.remedies import Give
from moonpearl.patcher.roms import FoundRom, SourceRom, find_roms


def remembered_paths() -> dict[str, str]:
    """Return each ROM's path by its title. A missing or damaged list is an empty one."""
    try:
        return msgspec.convert(json.loads(_list_path().read_bytes()), dict[str, str])
    except (OSError, ValueError, msgspec.ValidationError):
        return {}


def locate_roms(sources: Sequence[SourceRom], paths: Sequence[Path]) -> list[bytes]:
    """Return every source in order, from `paths` or else from where it last was."""
    known = remembered_paths()
    found = find_roms(sources, paths)
    if changed := {source.title: str(rom.path.resolve()) for source, rom in found.items()}.items() - known.items():
        known |= changed
        # A read-only home folder is no reason to refuse a patch.
        with contextlib.suppress(BadInput):
            write_whole(_list_path(), json.dumps(known, indent=1, sort_keys=True).encode(), force=True)
    return [(found.get(source) or _recall(source, known)).data for source in sources]


def _recall(source: SourceRom, known: dict[str, str]) -> FoundRom:
    if source.title not in known:
        raise BadInput(f"This needs your ROM of {source.title}, which is then remembered.", Give("rom"), field="rom")
    try:
        return find_roms([source], [Path(known[source.title])])[source]
    except BadInput as error:
        raise BadInput(
            f"Your ROM of {source.title} is no longer at {known[source.title]}, or is damaged.",
            Give("rom"),
            field="rom",
        ) from error


def _list_path() -> Path:
    return data_folder() / "roms.json"
