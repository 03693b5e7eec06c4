"""The one interface to a running game's memory.

An offset means the same on every device, and bytes come in the console's own order, whatever an emulator does inside:

| Console | Numbers       | `rom`                         | `ram`                   | `save`                       |
|---------|---------------|-------------------------------|-------------------------|------------------------------|
| `snes`  | little-endian | file offset, no copier header | work RAM: 0 is $7E0000  | cartridge RAM, linear from 0 |
| `gba`   | little-endian | file offset: 0 is 0x08000000  | EWRAM: 0 is 0x02000000  | 0 is 0x0E000000              |
| `n64`   | big-endian    | file offset in .z64 order     | RDRAM: 0 is 0x80000000  | none                         |

`rom` is never written. On the N64 only `ram` is within every device's reach, so a game must be recognised from there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from moonpearl.model.errors import CheckFailed

Console = Literal["snes", "gba", "n64"]
Space = Literal["rom", "ram", "save"]

SPACE_SIZES: dict[Console, dict[Space, int]] = {
    "snes": {"rom": 0x800000, "ram": 0x20000, "save": 0x20000},
    "gba": {"rom": 0x2000000, "ram": 0x40000, "save": 0x10000},
    "n64": {"rom": 0x4000000, "ram": 0x800000, "save": 0},
}
"""The most that each space can hold. A cartridge may have less."""


@dataclass(frozen=True, slots=True)
class Address:
    space: Space
    offset: int

    def __add__(self, distance: int) -> "Address":
        return Address(self.space, self.offset + distance)

    def __str__(self) -> str:
        return f"{self.space} {self.offset:#x}"


Span = tuple[Address, int]
Chunk = tuple[Address, bytes]


class DeviceLost(CheckFailed):
    """The request was not completed. The message says why and what to do, and it is worth trying again later."""


class OutOfReach(DeviceLost):
    """The link is sound, but this device or this cartridge has no such memory."""


class Absent(DeviceLost):
    """Nothing is at that address or port, so discovery looks elsewhere."""


class Device(Protocol):
    @property
    def name(self) -> str:
        """For the status line, as in "RetroArch 1.14.0"."""

    @property
    def console(self) -> Console:
        """Fixed while the device is open: when an emulator changes consoles, the device is lost."""

    async def read(self, spans: Sequence[Span]) -> list[bytes]:
        """Return each span in full or raise DeviceLost. Spans are read in order, and may come from different frames."""

    async def write(self, chunks: Sequence[Chunk]) -> None:
        """Write in order. After DeviceLost any prefix may have landed, so put the commit byte last."""

    async def write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        """Write only if memory holds every guard, and return whether it did.

        Devices that can run our code compare and store within one frame. The others compare and then store, so the
        game may run in between. A real console takes only small requests this way: keep to a few dozen bytes.
        """

    async def close(self) -> None: ...


def check_spans(console: Console, spans: Sequence[Span]) -> None:
    for address, size in spans:
        if address.offset < 0 or size < 0 or address.offset + size > SPACE_SIZES[console][address.space]:
            raise OutOfReach(f"The {console.upper()} has no {size} bytes at {address}.")


def check_chunks(console: Console, chunks: Sequence[Chunk]) -> None:
    check_spans(console, spans_of(chunks))
    if any(address.space == "rom" for address, _ in chunks):
        raise OutOfReach("The ROM cannot be written.")


def spans_of(chunks: Sequence[Chunk]) -> list[Span]:
    return [(address, len(data)) for address, data in chunks]
