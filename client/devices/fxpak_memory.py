"""The FXPak's flat address map, which the usb2snes bridges also give to emulators."""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from moonpearl.client.devices import nmi_stub
from moonpearl.client.devices.device import Address, Chunk, DeviceLost, OutOfReach, Space, Span
from moonpearl.client.devices.driver import Driver, Progress, batches, split_chunks, split_spans

Bus = Literal["SNES", "CMD"]

STUB_PATIENCE = 2.0
"""Seconds to wait for an NMI."""

_BASES: dict[Space, int] = {"rom": 0, "save": 0xE00000, "ram": 0xF50000}
_LONGEST_RANGE = 255
_MOST_RANGES = 8
_FRAME = 1 / 50
_SCRATCH_FILE = "/.moonpearl-scratch"


def _flat(address: Address) -> int:
    return _BASES[address.space] + address.offset


class FxpakMemory(Driver):
    real_cart: bool
    """A cart shows only a copy of work RAM: a plain write to it reads back correctly and never reaches the game."""
    smallest_file = b""
    _write_count_cleared = False

    @abstractmethod
    async def _get(self, bus: Bus, ranges: Sequence[tuple[int, int]]) -> bytes:
        """Read 1 to 8 ranges of 1 to 255 bytes."""

    @abstractmethod
    async def _put(self, bus: Bus, ranges: Sequence[tuple[int, bytes]]) -> None:
        """Write 1 to 8 ranges of 1 to 255 bytes, in order. Nothing acknowledges them."""

    @abstractmethod
    async def put_file(self, path: str, data: bytes, progress: Progress) -> None: ...

    @abstractmethod
    async def remove(self, path: str) -> None: ...

    # The firmware counts the bytes of a transfer, one count for each direction, and clears a count only when a transfer
    # ends. After any program has abandoned one, the next lands that many bytes further on.

    async def clear_read_count(self) -> None:
        if self.real_cart:
            await self._get("SNES", [(0, 1)])

    async def clear_write_count(self) -> None:
        """A write to a file of our own is the only one that does no harm in the wrong place."""
        if self.real_cart and not self._write_count_cleared:
            await self.put_file(_SCRATCH_FILE, self.smallest_file, lambda count: None)
            await self.remove(_SCRATCH_FILE)
            self._write_count_cleared = True

    async def _store(self, bus: Bus, ranges: Sequence[tuple[int, bytes]]) -> None:
        await self.clear_write_count()
        await self._put(bus, ranges)

    async def _read(self, spans: Sequence[Span]) -> bytes:
        ranges = ((_flat(address), size) for address, size in split_spans(spans, _LONGEST_RANGE))
        return b"".join([await self._get("SNES", batch) for batch in batches(ranges, _MOST_RANGES)])

    async def _write(self, chunks: Sequence[Chunk]) -> None:
        for by_stub, run in groupby(chunks, self._needs_stub):
            if by_stub:
                pieces = split_chunks(run, nmi_stub.MOST_STORES)
                for batch in batches(pieces, nmi_stub.MOST_STORES, lambda piece: len(piece[1])):
                    await self._run_stub([], batch)
            else:
                ranges = [(_flat(address), data) for address, data in split_chunks(run, _LONGEST_RANGE)]
                for some in batches(ranges, _MOST_RANGES):
                    await self._store("SNES", some)
                # Commands are served in order, so the answer to a read shows that the writes arrived.
                await self._get("SNES", [(ranges[-1][0], 1)])

    async def _write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        by_stub, run = next(groupby(chunks, self._needs_stub))
        if not by_stub:
            return await super()._write_if(guards, chunks)
        first = list(run)
        if not await self._holds([guard for guard in guards if not self._needs_stub(guard)]):
            return False
        if not await self._run_stub([guard for guard in guards if self._needs_stub(guard)], first):
            return False
        await self._write(chunks[len(first) :])
        return True

    async def try_stub(self) -> None:
        """Raise DeviceLost unless the console runs code that we send. This stores nothing."""
        if self.real_cart:
            await self._run_stub([], [])

    def _needs_stub(self, chunk: Chunk) -> bool:
        return self.real_cart and chunk[0].space == "ram"

    async def _run_stub(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        code = nmi_stub.assemble(guards, chunks)
        if code is None:
            raise OutOfReach("That guarded write is too long for the FXPak's code buffer.")
        # Through a bridge, another program's code may be waiting for its turn.
        if await self._verdict() is None:
            raise DeviceLost("Another program's write is waiting on the FXPak. It clears once the game is running.")
        body = [(nmi_stub.ORIGIN + at, code[at : at + _LONGEST_RANGE]) for at in range(1, len(code), _LONGEST_RANGE)]
        await self._store("CMD", [*body, (nmi_stub.ORIGIN, code[:1])])
        verdict = await self._verdict()
        if verdict is None:
            verdict = await self.disarm()
        if verdict not in (nmi_stub.STORED, nmi_stub.REFUSED):
            raise DeviceLost(
                "The console has not taken a write. An FXPak takes none at its menu, or for about ten seconds after "
                "a reset. Start the game, and wait."
            )
        return verdict == nmi_stub.STORED

    async def _verdict(self) -> int | None:
        """Wait for the code buffer to fall idle, and return its second byte, or None if it stays armed."""
        give_up = time.monotonic() + STUB_PATIENCE
        while True:
            armed, verdict = await self._get("CMD", [(nmi_stub.ORIGIN, 2)])
            if not armed:
                return verdict
            if time.monotonic() > give_up:
                return None
            await asyncio.sleep(_FRAME / 4)

    async def disarm(self) -> int:
        """Withdraw a stub, which would outlast a reset. It may be running just now, so wait for its verdict."""
        await self._store("CMD", [(nmi_stub.ORIGIN, b"\0")])
        await self._get("CMD", [(nmi_stub.ORIGIN, 1)])
        await asyncio.sleep(2 * _FRAME)
        return (await self._get("CMD", [(nmi_stub.ORIGIN + 1, 1)]))[0]
