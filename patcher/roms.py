"""Reads the player's ROMs, plain or zipped, and tells which is which."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB, read_limited
from moonpearl.model.zips import members_of

LARGEST_ROM = 128 * MIB
ZIP_MAGIC = b"PK\x03\x04"


@dataclass(frozen=True)
class SourceRom:
    """A retail ROM that a patcher needs."""

    title: str
    """With its release, as in "Super Metroid (Japan, USA)". Its path is remembered under this name."""
    md5s: tuple[str, ...]
    """Of each accepted dump, once cleaned."""
    clean: Callable[[bytes], bytes] = bytes
    """Drops a copier header or mends the byte order. It is given any file at all."""
    describe: Callable[[bytes], str | None] = lambda data: None
    """Says what a cleaned file that is not this ROM is instead, as in "the US release", if it can tell."""

    def matches(self, cleaned: bytes) -> bool:
        return hashlib.md5(cleaned, usedforsecurity=False).hexdigest() in self.md5s


class FoundRom(NamedTuple):
    path: Path
    data: bytes


def unzip(data: bytes, source: str) -> Iterator[tuple[str, bytes]]:
    return members_of(data, source, LARGEST_ROM)


def read_images(path: Path) -> Iterator[tuple[str, bytes]]:
    """Yield the file, or each file in it if it is a zip, with a name for messages."""
    data = read_limited(path, LARGEST_ROM, "ROM")
    if not data.startswith(ZIP_MAGIC):
        yield str(path), data
        return
    for name, member in unzip(data, str(path)):
        yield f"{name[:80]} in {path}", member


def find_roms(sources: Sequence[SourceRom], paths: Sequence[Path]) -> dict[SourceRom, FoundRom]:
    """Match files, in any order, to the ROMs they are. A file that holds none of them is refused."""
    found: dict[SourceRom, FoundRom] = {}
    for path in paths:
        matched, named, unnamed = False, None, None
        for name, data in read_images(path):
            for source in sources:
                cleaned = source.clean(data)
                if source.matches(cleaned):
                    found[source], matched = FoundRom(path, cleaned), True
                elif not named and (description := source.describe(cleaned)):
                    named = f"{name} is {description}"
            unnamed = unnamed or f"{name} ({len(data):,} bytes) is not a ROM that this game can use"
        if not matched:
            needed = " and ".join(f"{source.title} (MD5 {source.md5s[0]})" for source in sources)
            raise BadInput(f"{named or unnamed or f'{path} is empty'}. Pass an unmodified copy of {needed}.")
    return found
