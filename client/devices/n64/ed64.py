"""The EverDrive-64 X7 and V3 over USB. Its menu serves the upload commands, and in a game only our routine answers."""

import time

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.driver import Stage
from moonpearl.client.devices.serial_port import SerialPort, Silence
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Give, Message, Run
from moonpearl.rom_layouts.n64_agent import CartImage, SaveType, messages

GREETING_PATIENCE = 1.0
BOOT_DELAY = 0.5
"""Seconds that UNFLoader leaves between an upload and the boot."""

_SECTOR = 512
_ROM_BASE = 0x10000000
_LARGEST_ROM = 64 << 20
_CHECKSUMMED = 0x101000
"""The boot code sums this much of the cart, however short the ROM."""
_STEP = 1 << 18
_MEMORY_SIZE_SECTOR, _MEMORY_SIZE_AT = 0xA0000200, 0x118
_BASE_MEMORY = 0x400000
_NAME_SIZE = 256
_SAVE_TYPES: tuple[SaveType, ...] = ("none", "eeprom4k", "eeprom16k", "sram256k", "sram768k", "flashram", "sram1m")
_ID_AT, _SAVE_TYPE_AT = 0x3C, 0x3F
_ID = b"ED"


def declared_save_type(rom: bytes) -> SaveType | None:
    """Read the EverDrive's header field, which homebrew and OoTMM also use to tell other carts."""
    number = rom[_SAVE_TYPE_AT] >> 4
    return _SAVE_TYPES[number] if rom.startswith(_ID, _ID_AT) and number < len(_SAVE_TYPES) else None


def _declaring(rom: bytes, save_type: SaveType) -> bytearray:
    """Return the ROM in whole sectors, with its save type in the header."""
    image = bytearray(rom)
    image += bytes(-len(rom) % _SECTOR)
    options = rom[_SAVE_TYPE_AT] & 0x0F if rom.startswith(_ID, _ID_AT) else 0
    image[_ID_AT : _ID_AT + len(_ID)] = _ID
    image[_SAVE_TYPE_AT] = _SAVE_TYPES.index(save_type) << 4 | options
    return image


def _command(letter: bytes, address: int = 0, size: int = 0, argument: int = 0) -> bytes:
    return b"cmd" + letter + address.to_bytes(4) + (size // _SECTOR).to_bytes(4) + argument.to_bytes(4)


class EverDrive:
    """Its USB ids are those of many unrelated adapters, so it is opened only on a port that the user names."""

    def __init__(self, path: str) -> None:
        self._port = SerialPort(path, "EverDrive-64")
        self.name = f"EverDrive-64 on {path}"
        self.details: dict[str, str] = {}

    async def close(self) -> None:
        await self._port.close()

    async def relay(self, request: bytes, number: int, patience: float) -> bytes | None:
        def exchange() -> bytes | None:
            start = messages.reply_start(number)
            give_up = time.monotonic() + patience
            try:
                self._port.send(request, patience)
                # Replies to requests that were given up on may come first, whole or in part.
                header = self._port.receive(messages.REPLY_HEADER_SIZE, patience)
                while not header.startswith(start):
                    if time.monotonic() > give_up:
                        return None
                    header = header[1:] + self._port.receive(1, patience)
                return header + self._port.receive(messages.reply_size(header) - len(header), patience)
            except Silence:
                self._port.discard_output()
                return None

        return await self._port.run(exchange)

    async def explain_silence(self) -> Message:
        if await self._port.run(self._menu_version):
            return Message(f"The {self.name} is at its menu.", "start your game", Run("upload"))
        return Message(
            f"No game answers on the {self.name}. It must be an X7 or a V3, in a console with the Expansion Pak, and "
            "the game must be in play and hold the routine.",
            Give("cart", "ed64", when="When you patch"),
            Run("upload"),
        )

    async def upload(self, image: CartImage, file_name: str, stage: Stage) -> None:
        """Send a ROM and boot it. The menu keeps its save on the SD card, under `file_name`."""
        if len(image.rom) > _LARGEST_ROM:
            raise BadInput(f"This ROM is over {_LARGEST_ROM >> 20} MiB, which is all that an EverDrive-64 holds.")
        rom = _declaring(image.rom, image.save_type)
        await self._port.run(self._expect_menu)
        if image.least_memory > _BASE_MEMORY and await self._port.run(self._memory_size) == _BASE_MEMORY:
            raise DeviceLost("The console has only 4 MiB of memory, and this game needs 8. Fit the Expansion Pak.")
        if len(rom) < _CHECKSUMMED:
            await self._port.run(self._port.send, _command(b"c", _ROM_BASE, _CHECKSUMMED))
            await self._port.run(self._expect_menu, 10 * GREETING_PATIENCE)
        progress = stage("Sending", len(rom))
        # Whole commands, so that an interruption never leaves the menu waiting for data.
        for start in range(0, len(rom), _STEP):
            piece = bytes(rom[start : start + _STEP])
            await self._port.run(self._port.send, _command(b"W", _ROM_BASE + start, len(piece)) + piece)
            progress(len(piece))
        await self._port.run(self._boot, bytes(rom[-_SECTOR:]), len(rom) - _SECTOR, file_name)

    def _menu_version(self, patience: float | None = None) -> bytes | None:
        """Return the letter that tells the menu's generation, or None if no menu answers."""
        self._port.discard_input()
        try:
            self._port.send(_command(b"t"), GREETING_PATIENCE)
            reply = self._port.receive(16, patience or GREETING_PATIENCE)
        except Silence:
            self._port.discard_output()
            return None
        return reply[3:4] if reply.startswith(b"cmd") else None

    def _expect_menu(self, patience: float | None = None) -> None:
        version = self._menu_version(patience)
        if version == b"k":
            raise DeviceLost(f"The {self.name} has an old OS. Use OS 3.05 or 3.06 on a V3, and 3.05 or later on an X7.")
        if version != b"r":
            raise DeviceLost(
                f"No EverDrive-64 menu answers on {self._port.path}. Switch the console off and on to reach the menu. "
                "Only the X7 and V3 have USB.",
                Give("device", "sc64", when="For a SummerCart64"),
            )

    def _memory_size(self) -> int:
        self._port.send(_command(b"r", _MEMORY_SIZE_SECTOR, _SECTOR))
        return int.from_bytes(self._port.receive(_SECTOR)[_MEMORY_SIZE_AT:][:4])

    def _boot(self, last_sector: bytes, last_at: int, file_name: str) -> None:
        # Nothing acknowledges the data, but a byte lost anywhere would shift the last sector.
        self._port.send(_command(b"R", _ROM_BASE + last_at, _SECTOR))
        if self._port.receive(_SECTOR) != last_sector:
            raise DeviceLost(f"The ROM did not reach the {self.name} whole. Check the cable, and try again.")
        time.sleep(BOOT_DELAY)
        name = file_name.encode("ascii")[: _NAME_SIZE - 1].ljust(_NAME_SIZE, b"\0")
        self._port.send(_command(b"s", argument=1) + name)
        self._port.finish_output()
