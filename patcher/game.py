"""What a game gives the patcher: the ROMs it needs, its options, and the steps from a world to an image."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec

from moonpearl.model.errors import CheckFailed
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.seed import Pearl, Placement
from moonpearl.patcher.options import Option
from moonpearl.patcher.roms import SourceRom


@dataclass(frozen=True)
class Job:
    pearl: Pearl
    roms: Sequence[bytes] = ()
    """Identified and cleaned, in the order of `Patcher.sources`. Empty for a blank image."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Every option that the game declares, by name: a choice as text, a switch as a bool, a file as a Path or None."""
    engine: Sequence[Path] = ()
    """The files or folders that the user gave for the engine. Pass them to `patcher.engine.fetch_engine`."""
    progress: Progress = no_progress

    @property
    def blank(self) -> bool:
        return not self.roms


class ReadHint(msgspec.Struct, frozen=True):
    spot: str
    text: str


class Inspection(msgspec.Struct, kw_only=True):
    """What the game's own tables say, in the shapes of `seed.json`."""

    game: str
    seed_id: str | None = None
    slot: int | None = None
    race: bool = False
    """The image is marked as a race's, so `inspect` shows nothing of it."""
    icons: list[str] = []
    placements: dict[str, Placement] = {}
    entrances: dict[str, str] = {}
    exits: dict[str, str] = {}
    hints: list[ReadHint] = []
    texts: list[ReadHint] = []
    rolls: dict[str, Any] = {}
    """Other tables, those rolled at patch time among them."""


class Export(NamedTuple):
    files: dict[Path, bytes]
    command: str
    """How to run the other program on them."""


Exporter = Callable[[Sequence[Pearl], Path], Export]
"""Given every world of a seed and the path that the user named. It writes nothing itself."""


class Patcher(ABC):
    """`build` runs the steps in the order in which they stand here."""

    suffix: str
    """Of a playable file, with its dot."""
    sources: tuple[SourceRom, ...]
    options: tuple[Option, ...] = ()
    exporters: Mapping[str, Exporter] = MappingProxyType({})
    """The programs that a seed can be written for, by the name that `export --to` takes."""
    settings_read: Collection[str] | None = None
    """The settings that the ROM depends on, or None for all. A race's `.pearl` holds no other secret one."""
    browser_scripts: Mapping[str, Callable[[], str]] = MappingProxyType({})
    """For a file option, the seed page's function from the file's bytes and name to [offset, bytes] pairs."""
    briefing: tuple[str, ...] = ()
    """What a player must know before starting, and the game does not say. The same for every seed."""

    @abstractmethod
    def apply_engine(self, job: Job) -> bytearray:
        """Return the player's ROMs with the engine in them."""

    @abstractmethod
    def blank(self, job: Job) -> bytearray:
        """Return an image with only the tables that `write` must read. Needs no ROM, engine or network."""

    @abstractmethod
    def write(self, image: bytearray, job: Job) -> None:
        """Write the world and the options. Raise BadInput for a world that the game cannot hold."""

    def finish(self, image: bytearray, job: Job) -> bytes:
        """Return the file's bytes: compress, and set checksums."""
        return bytes(image)

    @abstractmethod
    def check(self, image: bytes, job: Job) -> None:
        """Parse the finished file, and raise CheckFailed where it differs from the world. See `expect_same`."""

    @abstractmethod
    def recognises(self, image: bytes) -> bool:
        """Say whether this patcher made the image. Any bytes may be passed, another game's too."""

    @abstractmethod
    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        """Decode a recognised image. `base` holds the identified original ROMs, or nothing."""

    def build(self, job: Job) -> bytes:
        job.progress("Applying the engine", 0, 0)
        image = self.blank(job) if job.blank else self.apply_engine(job)
        job.progress("Writing the world", 0, 0)
        self.write(image, job)
        finished = self.finish(image, job)
        job.progress("Reading it back", 0, 0)
        self.check(finished, job)
        return finished


def expect_same(table: str, wanted: Mapping[Any, Any], found: Mapping[Any, Any]) -> None:
    """Raise CheckFailed unless `found` has every entry of `wanted`. The message spoils no value."""
    if wrong := [str(key) for key, value in wanted.items() if key not in found or found[key] != value]:
        raise CheckFailed(
            f"The patched image differs from the world in {len(wrong)} of its {table} ({', '.join(wrong[:5])}), "
            "so nothing was written. Please report this, with the .pearl file."
        )
