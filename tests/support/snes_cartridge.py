"""Builds the test cartridge in cartridges/snes.asm."""

import functools
import subprocess
import tempfile
from pathlib import Path

from moonpearl.rom_layouts.snes import write_checksum
from tests.support.needs import program

SAVE_NOW, RUN_STUB, BEFORE, AFTER, STUB = 0x20, 0x30, 0x40, 0x50, 0x1C00
GRANTED_COUNT, GRANTED = 0xF4E2, 0xF4E4


@functools.cache
def code_bank():
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "bank")
        source = Path(__file__).parent / "cartridges" / "snes.asm"
        subprocess.run([program("64tass"), "-q", "-b", "-o", built, source], check=True)
        return built.read_bytes()


def cartridge(name=b"", flags=()):
    """A LoROM that sets each (offset, mask) of the save in turn."""
    image = bytearray(code_bank().ljust(0x40000, b"\0"))
    chests = b"".join(offset.to_bytes(2, "little") + bytes([mask]) for offset, mask in flags) + bytes(3)
    image[0x4000 : 0x4000 + len(chests)] = chests
    image[0x7FC0 : 0x7FC0 + len(name)] = name
    write_checksum(image)
    return bytes(image)
