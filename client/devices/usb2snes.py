"""The usb2snes WebSocket protocol, kept to what SNI and QUsb2snes both do."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from moonpearl.client.devices.device import Absent, DeviceLost, Span
from moonpearl.client.devices.driver import Progress
from moonpearl.client.devices.fxpak_memory import Bus, FxpakMemory
from moonpearl.model.storage import JSON_ERRORS

PORT = 23074
WINDOWLESS_PORT = 8080
"""Where QUsb2snes listens when it is built without its window."""

_CART_NAMES = ("sd2snes", "fxpakpro:")
_RETROARCH_NAMES = ("ra:", "retroarch")
_WINDOWLESS_PATIENCE = 1.0
_FILE_STEP = 1024
_LARGEST_FILE = 16 << 20
_FILE_PATIENCE = 120.0
"""Seconds. A bridge takes a whole file before the cart has it, and is silent until then."""


class _Reply(msgspec.Struct, rename="pascal"):
    results: list[str] | None = None


class Usb2snes(FxpakMemory):
    """A Device, and an SdCard when `real_cart` is set."""

    console = "snes"
    reads_empty_files = False
    shows_retroarch = False

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._shows_rom = True
        self.name = "The usb2snes bridge"

    @classmethod
    async def find(cls, host: str, wanted: str = "") -> "Usb2snes":
        """Open whichever of the two usual ports has a device."""
        try:
            return await cls.open(host, PORT, wanted)
        except Absent:
            # Many other programs use this port, so whatever goes wrong there is not worth telling.
            with suppress(DeviceLost, TimeoutError):
                async with asyncio.timeout(_WINDOWLESS_PATIENCE):
                    return await cls.open(host, WINDOWLESS_PORT, wanted)
            raise

    @classmethod
    async def open(cls, host: str, port: int, wanted: str = "") -> "Usb2snes":
        """Attach to the device whose name contains `wanted`. A cart comes before an emulator."""
        where = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        try:
            socket = await connect(
                f"ws://{where}",
                proxy=None,
                compression=None,
                ping_interval=None,
                close_timeout=1,
                max_size=_LARGEST_FILE,
            )
        except (OSError, WebSocketException) as error:
            raise Absent(f"Neither SNI nor QUsb2snes answers at {where}. Start one of them.") from error
        bridge = cls(socket)
        try:
            await bridge._attach(wanted)
        except BaseException:
            await bridge.close()
            raise
        return bridge

    async def close(self) -> None:
        await self._socket.close()

    async def _attach(self, wanted: str) -> None:
        self.name = version = " ".join(await self._ask("AppVersion"))
        await self._send("Name", "Moonpearl")
        listed = await self._ask("DeviceList")
        names = [name for name in listed if wanted.casefold() in name.casefold()]
        if not names:
            raise Absent(
                f"{version} has no device named {wanted!r}. It has: {', '.join(listed)}."
                if listed
                else f"{version} is running, but has no device. Switch the console on, or connect your emulator to it."
            )
        carts = [name for name in names if name.casefold().startswith(_CART_NAMES)]
        device = (carts or names)[0]
        await self._send("Attach", device)
        info = await self._ask("Info")
        self.real_cart = bool(carts)
        self.name = f"{device} through {version}"
        self.details = dict(zip(("firmware", "model", "running"), info, strict=False)) | {"flags": " ".join(info[3:])}
        self._shows_rom = "NO_ROM_READ" not in info
        self.shows_retroarch = device.casefold().startswith(_RETROARCH_NAMES)
        is_sni = version.startswith("SNI")
        self.keeps_first_mapping = is_sni and not self.real_cart
        # Only SNI sends the block for which the firmware waits even when a file is empty.
        self.smallest_file = b"" if is_sni else b"\0"
        await self.clear_read_count()

    async def _read(self, spans: Sequence[Span]) -> bytes:
        # QUsb2snes would hang up on every client of the device.
        for address, _ in spans:
            if address.space == "rom" and not self._shows_rom:
                raise self._beyond(address)
        return await super()._read(spans)

    async def _get(self, bus: Bus, ranges: Sequence[tuple[int, int]]) -> bytes:
        await self._send("GetAddress", *(f"{number:X}" for pair in ranges for number in pair), bus=bus)
        return await self._receive_data(sum(size for _, size in ranges), lambda _: None)

    async def _put(self, bus: Bus, ranges: Sequence[tuple[int, bytes]]) -> None:
        # For an emulator, QUsb2snes only imitates a write of several ranges, and its source asks clients not to.
        for some in [ranges] if self.real_cart else [[one] for one in ranges]:
            await self._send("PutAddress", *(f"{n:X}" for start, data in some for n in (start, len(data))), bus=bus)
            with self._connected():
                await self._socket.send(b"".join(data for _, data in some))

    async def list_folder(self, path: str) -> dict[str, bool]:
        flat = await self._ask("List", path)
        return {name: kind == "0" for kind, name in zip(flat[::2], flat[1::2], strict=False)}

    async def make_folder(self, path: str) -> None:
        await self._order("MakeDir", path)

    async def remove(self, path: str) -> None:
        await self._order("Remove", path)

    async def rename(self, path: str, new_name: str) -> None:
        await self._order("Rename", path, new_name)

    async def boot(self, path: str) -> None:
        await self._order("Boot", path)

    async def get_file(self, path: str, progress: Progress) -> bytes:
        try:
            (size,) = (int(text, 16) for text in await self._ask("GetFile", path))
        except ValueError:
            raise self._garbled() from None
        return await self._receive_data(size, progress)

    async def put_file(self, path: str, data: bytes, progress: Progress) -> None:
        await self._send("PutFile", path, f"{len(data):X}")
        for start in range(0, len(data), _FILE_STEP):
            piece = data[start : start + _FILE_STEP]
            with self._connected():
                async with asyncio.timeout(_FILE_PATIENCE):
                    await self._socket.send(piece)
            progress(len(piece))
        await self._ask("Info")

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except ConnectionClosed as closed:
            reason = f" ({closed.rcvd.reason})" if closed.rcvd and closed.rcvd.reason else ""
            raise DeviceLost(f"{self.name} closed the connection{reason}. Is the device still on?") from closed
        except TimeoutError:
            raise DeviceLost(f"{self.name} stopped answering. Restart it.") from None

    def _garbled(self) -> DeviceLost:
        return DeviceLost(f"{self.name} gave an answer that does not fit the request. Restart it.")

    async def _send(self, opcode: str, *operands: str, bus: Bus = "SNES") -> None:
        with self._connected():
            await self._socket.send(json.dumps({"Opcode": opcode, "Space": bus, "Operands": operands}))

    async def _order(self, opcode: str, *operands: str) -> None:
        """Send a request that has no reply, then one that has, to know that the first was carried out."""
        await self._send(opcode, *operands)
        await self._ask("Info")

    async def _receive(self) -> str | bytes:
        with self._connected():
            async with asyncio.timeout(_FILE_PATIENCE):
                return await self._socket.recv()

    async def _ask(self, opcode: str, *operands: str) -> list[str]:
        await self._send(opcode, *operands)
        try:
            return msgspec.json.decode(await self._receive(), type=_Reply).results or []
        except JSON_ERRORS:
            raise self._garbled() from None

    async def _receive_data(self, size: int, progress: Progress) -> bytes:
        data = bytearray()
        while len(data) < size:
            message = await self._receive()
            if isinstance(message, str) or len(data) + len(message) > size:
                raise self._garbled()
            data += message
            progress(len(message))
        return bytes(data)
