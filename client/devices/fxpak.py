"""FXPak Pro and SD2SNES, directly over USB. The framing is exact, since the firmware cannot recover from a slip."""

from collections.abc import Sequence
from enum import IntEnum

from serial.tools.list_ports_common import ListPortInfo

from moonpearl.client.devices import nmi_stub
from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.driver import Progress
from moonpearl.client.devices.fxpak_memory import Bus, FxpakMemory
from moonpearl.client.devices.serial_port import PATIENCE, SerialPort, Silence, find_port

GREETING_PATIENCE = 1.0

_MAGIC = b"USBA"
_RESPONSE = _MAGIC + b"\x0f"
_BLOCK, _SMALL_BLOCK = 512, 64
_SMALL_BLOCKS_NO_RESPONSE = 0xC0
_BUSES: dict[Bus, int] = {"SNES": 1, "CMD": 3}
_TRANSFER_STEP = 32 * _BLOCK
_BOOT_PATIENCE = 30.0
_FOLDER, _SKIP_BLOCK, _END = 0x00, 0x02, 0xFF
_ENCODING = "cp1252"


class _Op(IntEnum):
    GET = 0x00
    PUT = 0x01
    VGET = 0x02
    VPUT = 0x03
    LS = 0x04
    MKDIR = 0x05
    RM = 0x06
    MV = 0x07
    BOOT = 0x09
    INFO = 0x0B


def is_fxpak(port: ListPortInfo) -> bool:
    return (port.vid, port.pid) == (0x1209, 0x5A22) or port.serial_number == "DEMO00000000"


def _padded(data: bytes, block: int) -> bytes:
    return data + bytes(-len(data) % block)


def _command(op: _Op, path: str = "", size: int = 0, new_name: str = "") -> bytes:
    head = (_MAGIC + bytes([op])).ljust(8, b"\0") + new_name.encode(_ENCODING)
    return _padded(head.ljust(252, b"\0") + size.to_bytes(4) + path.encode(_ENCODING), _BLOCK)


def _vector(op: _Op, bus: Bus, ranges: Sequence[tuple[int, int]]) -> bytes:
    head = (_MAGIC + bytes([op, _BUSES[bus], _SMALL_BLOCKS_NO_RESPONSE])).ljust(32, b"\0")
    return _padded(head + b"".join(bytes([size]) + address.to_bytes(3) for address, size in ranges), _SMALL_BLOCK)


def _text(block: bytes, start: int) -> str:
    return block[start:].partition(b"\0")[0].decode(_ENCODING, "replace")


class Fxpak(FxpakMemory):
    """A Device and an SdCard."""

    console = "snes"
    real_cart = True
    reads_empty_files = True

    def __init__(self, port: SerialPort) -> None:
        self._port = port

    @classmethod
    async def open(cls, path: str | None) -> "Fxpak":
        async with SerialPort.opening(path or find_port("FXPak", is_fxpak), "FXPak") as port:
            cart = cls(port)
            info = await port.run(cart._greet)
            cart.name = f"{_text(info, 324) or 'FXPak'} on {port.path}"
            cart.details = {"firmware": _text(info, 260), "running": _text(info, 16)}
            await cart.clear_read_count()
            # The port is ours alone, so a waiting stub is from a client that has died.
            if await cart._get("CMD", [(nmi_stub.ORIGIN, 1)]) != b"\0":
                await cart.disarm()
            return cart

    async def close(self) -> None:
        await self._port.close()

    async def _get(self, bus: Bus, ranges: Sequence[tuple[int, int]]) -> bytes:
        def exchange() -> bytes:
            size = sum(size for _, size in ranges)
            self._port.send(_vector(_Op.VGET, bus, ranges))
            return self._port.receive(size + -size % _SMALL_BLOCK)[:size]

        return await self._port.run(exchange)

    async def _put(self, bus: Bus, ranges: Sequence[tuple[int, bytes]]) -> None:
        command = _vector(_Op.VPUT, bus, [(address, len(data)) for address, data in ranges])
        # One call, so that a client killed here cannot leave the cart waiting for the data.
        await self._port.run(self._port.send, command + _padded(b"".join(data for _, data in ranges), _SMALL_BLOCK))

    async def list_folder(self, path: str) -> dict[str, bool]:
        return await self._port.run(self._list_folder, path)

    async def make_folder(self, path: str) -> None:
        await self._port.run(self._demand, _Op.MKDIR, path)

    async def remove(self, path: str) -> None:
        await self._port.run(self._demand, _Op.RM, path)

    async def rename(self, path: str, new_name: str) -> None:
        def exchange() -> None:
            self._demand(_Op.MV, path, new_name=new_name)
            # The end of a long name would stay in the firmware's buffer, and be taken for a range of the next read.
            self._ask(_command(_Op.INFO))

        await self._port.run(exchange)

    async def boot(self, path: str) -> None:
        await self._port.run(self._demand, _Op.BOOT, path, patience=_BOOT_PATIENCE)

    async def get_file(self, path: str, progress: Progress) -> bytes:
        def exchange() -> bytes:
            size = int.from_bytes(self._demand(_Op.GET, path)[252:256])
            if size == 0:
                self._abort()
            data = bytearray()
            while len(data) < size:
                step = min(_TRANSFER_STEP, size - len(data))
                data += self._port.receive(step + -step % _BLOCK)[:step]
                progress(step)
            return bytes(data)

        return await self._port.run(exchange)

    async def put_file(self, path: str, data: bytes, progress: Progress) -> None:
        def exchange() -> None:
            self._demand(_Op.PUT, path, len(data))
            for start in range(0, len(data), _TRANSFER_STEP):
                piece = data[start : start + _TRANSFER_STEP]
                self._port.send(_padded(piece, _BLOCK))
                progress(len(piece))
            if not data:
                self._port.send(bytes(_BLOCK))

        await self._port.run(exchange)

    def _abort(self) -> None:
        """End the firmware's current command, which it does when DTR falls."""
        self._port.set_dtr(False)
        self._port.discard_input()
        self._port.set_dtr(True)

    def _greet(self) -> bytes:
        self._abort()
        try:
            return self._ask(_command(_Op.INFO), GREETING_PATIENCE)
        except Silence:
            pass
        # Part of a frame may be left in the firmware. Short pieces that each begin a command bring it into step.
        for _ in range(2 * _BLOCK // _SMALL_BLOCK):
            try:
                self._ask(_command(_Op.INFO)[:_SMALL_BLOCK], GREETING_PATIENCE / 10)
            except Silence:
                continue
            return self._ask(_command(_Op.INFO), GREETING_PATIENCE)
        raise Silence(
            f"No FXPak answers on {self._port.path}. Switch the console off and on, and check that this is the "
            "cart's port and that its firmware is 1.11.0 or later."
        )

    def _ask(self, command: bytes, patience: float = PATIENCE) -> bytes:
        self._port.send(command)
        response = self._port.receive(_BLOCK, patience)
        if not response.startswith(_RESPONSE):
            raise DeviceLost(f"What answers on {self._port.path} is not an FXPak, or is out of step. Check the port.")
        return response

    def _demand(self, op: _Op, path: str, size: int = 0, patience: float = PATIENCE, new_name: str = "") -> bytes:
        response = self._ask(_command(op, path, size, new_name), patience)
        if response[5]:
            # After a refused transfer the firmware still expects data, and would hang on it.
            self._abort()
            raise DeviceLost(f"The FXPak refused {path} (error {response[5]}). Is its SD card in, and not full?")
        return response

    def _list_folder(self, path: str) -> dict[str, bool]:
        self._demand(_Op.LS, path)
        entries: dict[str, bool] = {}
        while True:
            block = self._port.receive(_BLOCK)
            while block and block[0] != _SKIP_BLOCK:
                if block[0] == _END:
                    return entries
                name, _, rest = block[1:].partition(b"\0")
                entries[name.decode(_ENCODING, "replace")] = block[0] == _FOLDER
                block = rest
