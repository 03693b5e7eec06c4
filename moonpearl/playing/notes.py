"""The notes that a player keeps about one world. They outlast the program."""

from pathlib import Path

import msgspec

from moonpearl.model.errors import BadInput, refuse_newer
from moonpearl.model.files import MIB, read_limited, write_whole
from moonpearl.model.folders import data_folder
from moonpearl.model.seed import Settings
from moonpearl.model.storage import JSON_ERRORS, Versioned

FORMAT = 1
DEAD_END = "dead end"
"""The note for a door behind which nothing matters. Empty caves look alike."""


class Notes(msgspec.Struct, frozen=True):
    format: int = FORMAT
    links: dict[str, str] = {}
    answers: dict[str, str] = {}
    settings: Settings | None = None
    """What the player has entered of a world's rolled settings."""


def notes_path(seed_id: str, slot: int) -> Path:
    return data_folder() / "notes" / f"{seed_id}-{slot}.json"


def read_notes(path: Path) -> Notes:
    if not path.exists():
        return Notes()
    data = read_limited(path, MIB, "notes file")
    try:
        refuse_newer(path, msgspec.json.decode(data, type=Versioned).format, FORMAT)
        return msgspec.json.decode(data, type=Notes)
    except JSON_ERRORS as error:
        raise BadInput(f"The notes in {path} are damaged ({error}). Mend the file, or move it away.") from error


def write_notes(path: Path, notes: Notes) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(notes), indent=1), force=True)
