"""A device that is only memory, for the demo and for tests."""

from collections.abc import Sequence

from moonpearl.client.devices.device import (
    SPACE_SIZES,
    Address,
    Chunk,
    Console,
    DeviceLost,
    OutOfReach,
    Space,
    Span,
    check_chunks,
    check_spans,
)


class MemoryDevice:
    """A simulated game works on `rom`, `ram` and `save` directly. Clear `plugged_in` to lose the device."""

    name = "simulated console"

    def __init__(self, console: Console, rom: bytes = b"") -> None:
        self.console: Console = console
        self.rom = bytearray(rom)
        self.ram = bytearray(SPACE_SIZES[console]["ram"])
        self.save = bytearray(SPACE_SIZES[console]["save"])
        self.plugged_in = True

    def memory(self, space: Space) -> bytearray:
        return {"rom": self.rom, "ram": self.ram, "save": self.save}[space]

    async def read(self, spans: Sequence[Span]) -> list[bytes]:
        check_spans(self.console, spans)
        return [bytes(self._view(address, size)) for address, size in spans]

    async def write(self, chunks: Sequence[Chunk]) -> None:
        check_chunks(self.console, chunks)
        for address, data in chunks:
            self._view(address, len(data))[:] = data

    async def write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        if any(self._view(address, len(data)) != data for address, data in guards):
            return False
        await self.write(chunks)
        return True

    async def close(self) -> None:
        """Memory outlives the link, as a console's does."""

    def _view(self, address: Address, size: int) -> memoryview:
        if not self.plugged_in:
            raise DeviceLost("The simulated console is unplugged.")
        view = memoryview(self.memory(address.space))[address.offset : address.offset + size]
        if len(view) != size:
            raise OutOfReach(f"The simulated console has no {size} bytes at {address}.")
        return view
