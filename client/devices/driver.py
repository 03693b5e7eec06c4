"""What every driver shares: checks on a request, and ways to cut it down to what a protocol can carry."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from moonpearl.client.devices.device import (
    Address,
    Chunk,
    Console,
    OutOfReach,
    Span,
    check_chunks,
    check_spans,
    spans_of,
)

T = TypeVar("T")

Progress = Callable[[int], None]
"""Told of each further count of bytes moved."""
Stage = Callable[[str, int], Progress]
"""Begins a named step of so many bytes."""


class Driver(ABC):
    """A Device whose subclasses see only requests that are in range and not empty."""

    name: str
    console: Console
    details: dict[str, str]
    """What the device said of itself, for `doctor`."""
    keeps_first_mapping = False
    """It reads every later ROM as if it were laid out like the one that ran when the connection was opened."""

    async def read(self, spans: Sequence[Span]) -> list[bytes]:
        check_spans(self.console, spans)
        wanted = [span for span in spans if span[1]]
        return cut(await self._read(wanted) if wanted else b"", (size for _, size in spans))

    async def write(self, chunks: Sequence[Chunk]) -> None:
        check_chunks(self.console, chunks)
        if chunks := _filled(chunks):
            await self._write(chunks)

    async def write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        check_spans(self.console, spans_of(guards))
        check_chunks(self.console, chunks)
        if chunks := _filled(chunks):
            return await self._write_if(_filled(guards), chunks)
        return await self._holds(guards)

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _read(self, spans: Sequence[Span]) -> bytes:
        """Return the spans end to end."""

    @abstractmethod
    async def _write(self, chunks: Sequence[Chunk]) -> None: ...

    async def _write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        if not await self._holds(guards):
            return False
        await self._write(chunks)
        return True

    async def _holds(self, guards: Sequence[Chunk]) -> bool:
        return await self.read(spans_of(guards)) == [data for _, data in guards]

    def _beyond(self, address: Address) -> OutOfReach:
        if self.console == "n64" and address.space == "ram":
            return OutOfReach(
                f"{self.name} has only 4 MiB of memory. Fit the Expansion Pak, or set the emulator's memory to 8 MB."
            )
        return OutOfReach(f"{self.name} cannot reach {address}.")


def _filled(chunks: Sequence[Chunk]) -> list[Chunk]:
    return [chunk for chunk in chunks if chunk[1]]


def cut(data: bytes, sizes: Iterable[int]) -> list[bytes]:
    pieces, start = [], 0
    for size in sizes:
        pieces.append(data[start : start + size])
        start += size
    return pieces


def split_spans(spans: Iterable[Span], most: int, *, aligned: bool = False) -> Iterator[Span]:
    """Cut into pieces of `most` bytes or fewer. An aligned piece never crosses a multiple of `most`."""
    for address, size in spans:
        while size:
            step = min(size, most - address.offset % most if aligned else most)
            yield address, step
            address, size = address + step, size - step


def split_chunks(chunks: Iterable[Chunk], most: int, *, aligned: bool = False) -> Iterator[Chunk]:
    for address, data in chunks:
        for piece, size in split_spans([(address, len(data))], most, aligned=aligned):
            start = piece.offset - address.offset
            yield piece, data[start : start + size]


def batches(items: Iterable[T], budget: int, cost: Callable[[T], int] = lambda _: 1) -> Iterator[list[T]]:
    """Group items in order, so that no group costs more than `budget`."""
    batch: list[T] = []
    spent = 0
    for item in items:
        if batch and spent + cost(item) > budget:
            yield batch
            batch, spent = [], 0
        batch.append(item)
        spent += cost(item)
    if batch:
        yield batch
