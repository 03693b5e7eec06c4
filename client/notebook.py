"""What the client remembers about each ROM. Losing it costs the player one pasted link, and no item."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB, read_limited, write_whole
from moonpearl.model.storage import JSON_ERRORS


class Note(msgspec.Struct, frozen=True):
    link: str | None = None
    """The last join link that let this ROM in."""
    items: tuple[int, ...] = ()
    """The room's list, as it stood when the game was last handed an item."""


class Notebook:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, rom_name: bytes) -> Path:
        return self._folder / f"{hashlib.sha256(rom_name).hexdigest()[:20]}.json"

    def read(self, rom_name: bytes) -> Note:
        try:
            return msgspec.json.decode(read_limited(self.path(rom_name), MIB, "note"), type=Note)
        except (BadInput, *JSON_ERRORS):
            return Note()

    def write(self, rom_name: bytes, note: Note) -> None:
        # A full disk must not hold up a game.
        with suppress(BadInput):
            write_whole(self.path(rom_name), msgspec.json.encode(note), force=True, private=True)
