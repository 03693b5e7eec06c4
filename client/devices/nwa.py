"""Emulator Network Access, which snes9x-nwa and bsnes-plus-nwa serve over TCP."""

import asyncio
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from moonpearl.client.devices.device import Absent, Chunk, DeviceLost, Space, Span
from moonpearl.client.devices.driver import Driver, batches
from moonpearl.model.errors import BadInput

_FIRST_PORT = 48879
_PORT_COUNT = 5
_MEMORIES: dict[Space, str] = {"rom": "CARTROM", "ram": "WRAM", "save": "SRAM"}
_MOST_RANGES = 16
_LARGEST_BLOCK = 16 << 20


def ports() -> range:
    """An emulator takes the next port when the first is in use. The protocol lets `NWA_PORT_RANGE` move the first."""
    chosen = os.environ.get("NWA_PORT_RANGE", "").strip() or str(_FIRST_PORT)
    if not re.fullmatch(r"[0-9]{1,5}", chosen) or not 0 < int(chosen) <= 0x10000 - _PORT_COUNT:
        raise BadInput(f"NWA_PORT_RANGE is {chosen[:40]!r}. Set it to the emulator's first port, or unset it.")
    return range(int(chosen), int(chosen) + _PORT_COUNT)


class Nwa(Driver):
    console = "snes"

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.name = "The emulator"

    @classmethod
    async def open(cls, host: str, port: int) -> "Nwa":
        absent = Absent(f"No emulator answers at {host}:{port}. Turn on its Emu Network Access.")
        try:
            reader, writer = await asyncio.open_connection(host, port)
        except OSError as error:
            raise absent from error
        emulator = cls(reader, writer)
        try:
            # The port lies in the range that the system hands out, so a socket can end up connected to itself.
            if writer.get_extra_info("sockname") == writer.get_extra_info("peername"):
                raise absent
            await emulator._greet()
        except BaseException:
            await emulator.close()
            raise
        return emulator

    async def close(self) -> None:
        self._writer.transport.abort()
        with suppress(OSError):
            await self._writer.wait_closed()

    async def _greet(self) -> None:
        await self._ask("MY_NAME_IS Moonpearl")
        info = await self._ask("EMULATOR_INFO")
        self.name = f"{info.get('name', 'An emulator')} {info.get('version', '')}".strip()
        self.details = {"protocol": info.get("nwa_version", "")}
        offered = {command.strip().removeprefix("b") for command in info.get("commands", "").split(",")}
        if not {"CORE_READ", "CORE_WRITE"} <= offered:
            raise DeviceLost(f"{self.name} cannot read and write memory over the network. Update it.")
        await self._expect_game()

    async def _expect_game(self) -> None:
        if (await self._ask("EMULATION_STATUS")).get("state") not in ("running", "paused"):
            raise DeviceLost(f"{self.name} has no game running. Load your patched ROM.")
        platform = (await self._ask("CORE_CURRENT_INFO")).get("platform", "")
        if platform.casefold() != "snes":
            raise DeviceLost(f"{self.name} is running {platform}, and network access serves only the SNES.")

    async def _read(self, spans: Sequence[Span]) -> bytes:
        result = bytearray()
        for space, run in groupby(spans, lambda span: span[0].space):
            for batch in batches(run, _MOST_RANGES):
                ranges = "".join(f";${address.offset:X};${size:X}" for address, size in batch)
                reply = await self._exchange(f"CORE_READ {_MEMORIES[space]}{ranges}\n".encode("ascii"))
                if not isinstance(reply, bytes) or len(reply) != sum(size for _, size in batch):
                    await self._expect_game()
                    raise self._beyond(batch[-1][0])
                result += reply
        return bytes(result)

    async def _write(self, chunks: Sequence[Chunk]) -> None:
        for space, run in groupby(chunks, lambda chunk: chunk[0].space):
            for batch in batches(run, _MOST_RANGES):
                ranges = "".join(f";${address.offset:X};${len(data):X}" for address, data in batch)
                data = b"".join(data for _, data in batch)
                command = f"bCORE_WRITE {_MEMORIES[space]}{ranges}\n".encode("ascii")
                reply = await self._exchange(command + b"\0" + len(data).to_bytes(4) + data)
                if isinstance(reply, bytes) or "error" in reply:
                    await self._expect_game()
                    raise self._beyond(batch[-1][0])

    async def _ask(self, command: str) -> dict[str, str]:
        reply = await self._exchange(command.encode("ascii") + b"\n")
        if isinstance(reply, bytes):
            raise self._garbled()
        return reply

    async def _exchange(self, request: bytes) -> bytes | dict[str, str]:
        self._writer.write(request)
        await self._writer.drain()
        kind = await self._reader.readexactly(1)
        if kind == b"\0":
            size = int.from_bytes(await self._reader.readexactly(4))
            if size > _LARGEST_BLOCK:
                raise self._garbled()
            return await self._reader.readexactly(size)
        if kind != b"\n":
            raise self._garbled()
        fields = {}
        try:
            while line := (await self._reader.readuntil(b"\n"))[:-1]:
                key, _, value = line.decode(errors="replace").partition(":")
                fields[key] = value
        except asyncio.LimitOverrunError:
            raise self._garbled() from None
        return fields

    def _garbled(self) -> DeviceLost:
        return DeviceLost(f"{self.name} does not speak Emu Network Access. Is another program on its port?")
