"""RetroArch's network commands, over UDP."""

import asyncio
from array import array
from collections.abc import Iterator, Sequence

from moonpearl.client.devices import snes_bus
from moonpearl.client.devices.device import Absent, Address, Chunk, Console, DeviceLost, Space, Span
from moonpearl.client.devices.driver import Driver, batches, split_chunks, split_spans
from moonpearl.client.devices.snes_bus import SnesBus

PORT = 55355

_SYSTEM_WORDS: dict[Console, tuple[str, ...]] = {
    "snes": ("super_nes", "snes"),
    "gba": ("game_boy_advance", "gba", "vba", "gpsp"),
    "n64": ("nintendo_64", "n64", "mupen"),
}
"""RetroArch names the system, or the core when it lacks the core's information file."""
_CORES: dict[Console, str] = {"snes": "bsnes-mercury", "gba": "mGBA", "n64": "Mupen64Plus-Next or ParaLLEl N64"}

_Place = tuple[str, int]
"""A family of commands, and an address in its terms."""
_BUS, _FLAT = "CORE_MEMORY", "CORE_RAM"
"""The first needs a core with a memory map. The second shows only RAM, and on the GBA not even work RAM."""
_FLAT_SNES_SAVE = 0x20000
_ON_THE_BUS: dict[Console, int] = {"gba": 0x08000000, "n64": 0x80000000}
_BUS_BASES: dict[Console, dict[Space, _Place]] = {
    "gba": {"ram": (_BUS, 0x02000000), "rom": (_BUS, 0x08000000), "save": (_BUS, 0x0E000000)},
    "n64": {"ram": (_BUS, 0x80000000)},
}

_LONGEST_READ = 2048
_READ_BUDGET = 8192
"""Bytes asked for in one datagram. Their replies must fit the socket's buffer."""
_LONGEST_WRITE = 128
_DATAGRAM_BUDGET = 900
"""RetroArch cuts a long datagram short, and a write that has been cut zeroes the rest of the memory region."""
_LINE_SIZE = 32


class _Replies(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.queue: asyncio.Queue[bytes | Exception] = asyncio.Queue()

    def datagram_received(self, data: bytes, addr: object) -> None:
        self.queue.put_nowait(data)

    def error_received(self, exc: Exception) -> None:
        self.queue.put_nowait(exc)


def _read_line(place: _Place, size: int) -> str:
    return f"READ_{place[0]} {place[1]:x} {size}"


def _swap_words(data: bytes) -> bytes:
    words = array("I", data[: len(data) // 4 * 4])
    words.byteswap()
    return words.tobytes()


def _in_host_order(address: Address, data: bytes) -> Iterator[Chunk]:
    """N64 cores keep each word reversed. Part of a word is written alone, so that its other bytes stay the game's."""
    head = min(-address.offset % 4, len(data))
    tail = head + (len(data) - head) // 4 * 4
    if head:
        yield Address("ram", (address.offset + head - 1) ^ 3), data[:head][::-1]
    if tail > head:
        yield address + head, _swap_words(data[head:tail])
    if data[tail:]:
        yield Address("ram", (address.offset + len(data) - 1) ^ 3), data[tail:][::-1]


class RetroArch(Driver):
    def __init__(self, transport: asyncio.DatagramTransport, replies: _Replies) -> None:
        self._transport = transport
        self._replies = replies
        self._content = ""
        self._bases: dict[Space, _Place] = {}
        self._snes_bus: SnesBus | None = None
        self.name = "RetroArch"

    @classmethod
    async def open(cls, host: str, port: int) -> "RetroArch":
        loop = asyncio.get_running_loop()
        transport, replies = await loop.create_datagram_endpoint(_Replies, remote_addr=(host, port))
        emulator = cls(transport, replies)
        try:
            await emulator._greet()
        except BaseException as error:
            transport.close()
            if isinstance(error, ConnectionError):
                raise Absent(
                    f"RetroArch does not answer at {host}:{port}. Turn on Settings > Network > Network Commands."
                ) from error
            raise
        return emulator

    async def close(self) -> None:
        self._transport.close()

    async def _greet(self) -> None:
        self._transport.sendto(b"VERSION\n")
        self.name = f"RetroArch {(await self._next_reply())[:20]}"
        self._transport.sendto(b"GET_STATUS\n")
        self._content = await self._next_content()
        if not self._content:
            raise DeviceLost(f"{self.name} has no game loaded. Load your patched ROM.")
        system = self._content.partition(",")[0]
        consoles = [name for name, words in _SYSTEM_WORDS.items() if any(word in system.casefold() for word in words)]
        if not consoles:
            raise DeviceLost(f"{self.name} is running {system}, not a SNES, GBA or N64 game. Load your patched ROM.")
        self.console = consoles[0]
        self.details = {"system": system}
        places = snes_bus.SAMPLES if self.console == "snes" else [_ON_THE_BUS[self.console]]
        samples = await self._exchange([_read_line((_BUS, place), snes_bus.SAMPLE_SIZE) for place in places])
        if self.console == "snes":
            await self._map_snes(samples)
        elif samples[0]:
            self._bases = _BUS_BASES[self.console]
        elif self.console == "n64":
            await self._try_flat("ram", 0)
        if not self._snes_bus and "ram" not in self._bases:
            raise DeviceLost(f"The core in {self.name} does not show its memory. Use {_CORES[self.console]}.")
        self.details["memory map"] = "yes" if samples[0] else "no"

    async def _map_snes(self, samples: Sequence[bytes]) -> None:
        if samples[0]:
            self._snes_bus = SnesBus.of_samples(samples)
        else:
            await self._try_flat("ram", 0)
        # The cores' maps leave out or fold a HiROM's save.
        if not (self._snes_bus and self._snes_bus.is_lorom):
            await self._try_flat("save", _FLAT_SNES_SAVE)

    async def _try_flat(self, space: Space, base: int) -> None:
        if (await self._exchange([_read_line((_FLAT, base), 4)]))[0]:
            self._bases = {**self._bases, space: (_FLAT, base)}

    def _locate(self, address: Address) -> _Place:
        if address.space in self._bases:
            family, base = self._bases[address.space]
            return family, base + address.offset
        place = self._snes_bus.locate(address) if self._snes_bus else None
        if place is None:
            raise self._beyond(address)
        return _BUS, place

    async def _read(self, spans: Sequence[Span]) -> bytes:
        word = 4 if self.console == "n64" else 1
        result = bytearray()
        pieces = split_spans(spans, _LONGEST_READ, aligned=True)
        least = _READ_BUDGET * _LINE_SIZE // _DATAGRAM_BUDGET
        for batch in batches(pieces, _READ_BUDGET, lambda piece: max(piece[1], least)):
            lines = []
            for address, size in batch:
                whole = size + address.offset % word
                lines.append(_read_line(self._locate(address + -(address.offset % word)), whole + -whole % word))
            for (address, size), reply in zip(batch, await self._exchange(lines), strict=True):
                data = (_swap_words(reply) if word > 1 else reply)[address.offset % word :][:size]
                if len(data) != size:
                    raise self._beyond(address)
                result += data
        return bytes(result)

    async def _write(self, chunks: Sequence[Chunk]) -> None:
        # Addresses mean nothing once another game is loaded, and a write cannot be taken back.
        await self._exchange([])
        await self._store(chunks)

    async def _write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        if not guards:
            await self._exchange([])
        elif not await self._holds(guards):
            return False
        await self._store(chunks)
        return True

    async def _store(self, chunks: Sequence[Chunk]) -> None:
        pieces = list(split_chunks(chunks, _LONGEST_WRITE, aligned=True))
        if self.console == "n64":
            pieces = [part for piece in pieces for part in _in_host_order(*piece)]
        for batch in batches(pieces, _DATAGRAM_BUDGET, lambda piece: 3 * len(piece[1]) + 2 * _LINE_SIZE):
            lines = []
            for address, data in batch:
                # Not every write is answered. One datagram is served between two frames, so a read-back is exact.
                place = self._locate(address)
                lines += [f"WRITE_{place[0]} {place[1]:x} {data.hex(' ')}", _read_line(place, len(data))]
            for (address, data), stored in zip(batch, await self._exchange(lines), strict=True):
                if len(stored) != len(data):
                    raise self._beyond(address)
                if stored != data:
                    raise DeviceLost(f"{self.name} ignored a write. Turn off the achievements' hardcore mode.")

    async def _exchange(self, lines: Sequence[str]) -> list[bytes]:
        """Send the lines in one datagram, and return the data of each read: none where the core refused."""
        self._transport.sendto("\n".join(["GET_STATUS", *lines, ""]).encode("ascii"))
        if await self._next_content() != self._content:
            raise DeviceLost(f"The game in {self.name} was closed or changed.")
        results = []
        for line in lines:
            if line.startswith("READ_"):
                fields = (await self._next_reply()).split()
                if fields[:2] != line.split()[:2]:
                    raise DeviceLost(f"An answer from {self.name} went missing.")
                try:
                    results.append(b"" if fields[2:3] == ["-1"] else bytes.fromhex("".join(fields[2:])))
                except ValueError:
                    raise DeviceLost(f"{self.name} gave an answer that is not memory.") from None
        return results

    async def _next_content(self) -> str:
        """Return the system, name and checksum of what is loaded, whether paused or not."""
        fields = (await self._next_reply()).split(" ", 2)
        if fields[0] != "GET_STATUS":
            raise DeviceLost(f"{self.name} gave no status. Is another program on its port?")
        return "".join(fields[2:])

    async def _next_reply(self) -> str:
        while True:
            reply = await self._replies.queue.get()
            if isinstance(reply, Exception):
                raise reply
            if not reply.startswith(b"WRITE_"):
                return reply.decode(errors="replace").strip()
