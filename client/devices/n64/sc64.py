"""The SummerCart64's USB commands. Its flash memory is never written."""

import time
from collections.abc import Callable
from pathlib import Path

from serial.tools.list_ports_common import ListPortInfo

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.driver import Stage
from moonpearl.client.devices.n64 import saves
from moonpearl.client.devices.serial_port import PATIENCE, SerialPort, Silence, find_port
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change, Give, Message, Run
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.n64_agent import CartImage, SaveType, messages

GREETING_PATIENCE = 1.0

_OLDEST_FIRMWARE = (2, 20)
_SAVE_AREA, _EEPROM_AREA, _BUFFER = 0x03FE0000, 0x05002000, 0x05000000
_BOOT_MODE, _SAVE_TYPE = 5, 6
_BOOT_ROM = 1
_SAVE_TYPES: tuple[SaveType, ...] = (
    "none",
    "eeprom4k",
    "eeprom16k",
    "sram256k",
    "flashram",
    "sram768k",
    "sram1m",
    "flashram",
)
"""By the cart's numbers. The last is FlashRAM without its timings, which only other tools choose."""
_STEP = 1 << 20
_LARGEST_PACKET = 8 << 20
_GLANCE = 1 / 60


def is_sc64(port: ListPortInfo) -> bool:
    # Other adapters use the same FTDI chip, and Windows shows only the serial number.
    names = (port.serial_number, port.product, port.description)
    return (port.vid, port.pid) == (0x0403, 0x6014) and any((name or "").startswith("SC64") for name in names)


def _save_area(save_type: SaveType) -> int:
    return _EEPROM_AREA if save_type.startswith("eeprom") else _SAVE_AREA


class SummerCart:
    def __init__(self, port: SerialPort) -> None:
        self._port = port
        self._header = bytes(saves.HEADER_SIZE)
        self._on_save: Callable[[Path], None] | None = None
        self.name = f"SummerCart64 on {port.path}"
        self.details: dict[str, str] = {}

    @classmethod
    async def open(cls, path: str | None) -> "SummerCart":
        async with SerialPort.opening(path or find_port("SummerCart64", is_sc64), "SummerCart64") as port:
            cart = cls(port)
            await port.run(cart._greet)
            return cart

    async def close(self) -> None:
        await self._port.close()

    async def relay(self, request: bytes, number: int, patience: float) -> bytes | None:
        def exchange() -> bytes | None:
            reply_at = _BUFFER + messages.REQUEST_SIZE
            self._write(_BUFFER, request)
            give_up = time.monotonic() + patience
            while time.monotonic() < give_up:
                time.sleep(_GLANCE)
                header = self._read(reply_at, messages.REPLY_HEADER_SIZE)
                if header.startswith(messages.reply_start(number)):
                    return self._read(reply_at, messages.reply_size(header))
            return None

        return await self._port.run(exchange)

    async def explain_silence(self) -> Message:
        installed = n64_agent.installed_for(self._header)
        if installed == "sc64":
            return Message(
                f"The game on the {self.name} does not answer. It answers only while it is played, and needs the "
                "Expansion Pak: a console with 4 MiB cannot start it."
            )
        fault = "was made for an EverDrive-64" if installed else "is the menu, or lacks the routine for live play"
        return Message(
            f"The ROM on the {self.name} {fault}.", Give("cart", "sc64", when="When you patch"), Run("upload")
        )

    async def upload(self, image: CartImage, stage: Stage) -> tuple[Path | None, Path | None]:
        """Return where the save that was on the cart is now, and where the one that was restored came from."""
        if len(image.rom) > _SAVE_AREA:
            raise BadInput(
                f"This ROM is over {_SAVE_AREA:,} bytes, and would overlap the save. Use the cart's SD card."
            )
        rom = saves.stamped(image.rom, image.save_name)
        size = saves.SAVE_SIZES[image.save_type]
        kept = await self._port.run(self._keep_save)
        stored = saves.stored_save(rom) if size else None
        if stored is not None and len(stored) != size:
            raise BadInput(
                f"{saves.save_path(rom)} is not a {image.save_type} save.", "move it away", Change("save_type")
            )
        # This sets the save type to none, so an upload that is cut short never pairs this ROM with another's save.
        await self._port.run(self._command, b"R")
        progress = stage("Sending", len(rom))
        for start in range(0, len(rom), _STEP):
            piece = rom[start : start + _STEP]
            await self._port.run(self._write_checked, start, piece)
            progress(len(piece))
        if size:
            await self._port.run(self._write_checked, _save_area(image.save_type), stored or b"\xff" * size)
        await self._port.run(self._command, b"C", _SAVE_TYPE, _SAVE_TYPES.index(image.save_type))
        await self._port.run(self._command, b"C", _BOOT_MODE, _BOOT_ROM)
        self._header = rom[: saves.HEADER_SIZE]
        return kept, saves.save_path(rom) if stored else None

    async def pull_save(self) -> tuple[bytes, Path]:
        """Return the cart's save, and where the PC's own copy of it is."""
        save = await self._port.run(self._read_save)
        if not save:
            raise self._no_save()
        return save, saves.store_save(self._header, save)

    async def push_save(self, save: bytes) -> None:
        """Replace the cart's save, once the present one is among the backups."""
        save_type = await self._port.run(self._save_type)
        size = saves.SAVE_SIZES[save_type]
        if not size:
            raise self._no_save()
        if len(save) != size:
            raise BadInput(f"That save has {len(save):,} bytes, and the game on the cart uses {size:,} ({save_type}).")
        await self._port.run(self._keep_save)
        await self._port.run(self._write_checked, _save_area(save_type), save)
        saves.store_save(self._header, save)

    async def follow_saves(self, on_save: Callable[[Path], None] = lambda path: None) -> Path | None:
        """Store the present save and, while this link is used, each new one. Return where, or None if not needed.

        A game started from the cart's menu saves to the SD card, and asking for its saves would stop that.
        """
        if saves.save_path(self._header) is None:
            return None
        path = await self._port.run(self._keep_save)
        if path is not None:
            self._on_save = on_save
            await self._port.run(self._command, b"W")
        return path

    async def attend(self) -> None:
        """Take in whatever the cart has sent, and notice if it has gone."""
        await self._port.run(self._command, b"v")

    def _no_save(self) -> BadInput:
        return BadInput(f"The {self.name} holds no save: it has lost power, or its game keeps none. Upload the ROM.")

    def _greet(self) -> None:
        stranger = DeviceLost(
            f"What is on {self._port.path} is not a SummerCart64.",
            Give("device", "ed64:PORT", when="For an EverDrive-64"),
        )
        # DTR holds the cart's side of the link in reset, and DSR follows it.
        if self._port.set_dtr(True):
            self._await_dsr(True, stranger)
        self._port.discard_input()
        if self._port.set_dtr(False):
            self._await_dsr(False, stranger)
        try:
            identifier = self._command(b"v", patience=GREETING_PATIENCE)
        except DeviceLost as error:
            raise stranger from error
        if identifier != b"SCv2":
            raise stranger
        version = self._command(b"V")
        major, minor, revision = (int.from_bytes(part) for part in (version[:2], version[2:4], version[4:]))
        firmware = f"{major}.{minor}.{revision}"
        if major != _OLDEST_FIRMWARE[0] or minor < _OLDEST_FIRMWARE[1]:
            raise DeviceLost(
                f"The {self.name} has firmware {firmware}, and Moonpearl needs 2.20 or a later 2.x. "
                "Change it with the maker's sc64deployer."
            )
        self._header = self._read(0, saves.HEADER_SIZE)
        if int.from_bytes(self._command(b"c", _BOOT_MODE)) != _BOOT_ROM:
            self._header = saves.unstamped(self._header)
        self.details = {
            "firmware": firmware,
            "save type": self._save_type(),
            "routine in the ROM": n64_agent.installed_for(self._header) or "none",
            "sent over USB": "yes" if saves.save_path(self._header) else "no",
        }

    def _await_dsr(self, high: bool, otherwise: DeviceLost) -> None:
        give_up = time.monotonic() + GREETING_PATIENCE
        while self._port.dsr() != high:
            if time.monotonic() > give_up:
                raise Silence(otherwise.cause, *otherwise.remedies)
            time.sleep(_GLANCE)

    def _save_type(self) -> SaveType:
        number = int.from_bytes(self._command(b"c", _SAVE_TYPE))
        if number >= len(_SAVE_TYPES):
            raise DeviceLost(f"The {self.name} has save type {number}, which is new to Moonpearl. Upgrade Moonpearl.")
        return _SAVE_TYPES[number]

    def _read_save(self) -> bytes:
        save_type = self._save_type()
        size = saves.SAVE_SIZES[save_type]
        return self._read(_save_area(save_type), size) if size else b""

    def _keep_save(self) -> Path | None:
        save = self._read_save()
        return saves.store_save(self._header, save) if save else None

    def _read(self, address: int, size: int) -> bytes:
        data = self._command(b"m", address, size)
        if len(data) != size:
            raise DeviceLost(f"The {self.name} is out of step. Plug it in again.")
        return data

    def _write(self, address: int, data: bytes) -> None:
        self._command(b"M", address, len(data), data)

    def _write_checked(self, address: int, data: bytes) -> None:
        self._write(address, data)
        if self._read(address, len(data)) != data:
            raise DeviceLost(f"Data did not reach the {self.name} whole. Switch the console off, and try again.")

    def _command(
        self, letter: bytes, first: int = 0, second: int = 0, data: bytes = b"", patience: float = PATIENCE
    ) -> bytes:
        self._port.send(b"CMD" + letter + first.to_bytes(4) + second.to_bytes(4) + data)
        while True:
            head = self._port.receive(8, patience)
            kind, about, size = head[:3], head[3:4], int.from_bytes(head[4:])
            if size > _LARGEST_PACKET or (kind != b"PKT" and (kind not in (b"CMP", b"ERR") or about != letter)):
                raise DeviceLost(f"The {self.name} is out of step. Plug it in again.")
            body = self._port.receive(size, patience)
            if kind == b"CMP":
                return body
            if kind == b"ERR":
                raise DeviceLost(f"The {self.name} refused command {letter.decode()}. Plug it in again.")
            if about == b"S" and self._on_save:
                self._on_save(saves.store_save(self._header, body[4:]))
