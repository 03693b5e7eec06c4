"""A patched blank image of Golden Sun, with the program of cartridges/gba.s where the game's would start."""

from pathlib import Path

from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER
from tests.support.thumb import assemble

HEADER = slice(0xA0, 0xC0)
# In the places of the engine's routines: bx lr; pop {r1} and bx r6; bx r7.
STAND_INS = {0x1006E00: "7047", 0x1005042: "02bc3047", 0xADF4A: "3847"}


def cartridge(pearl):
    image, code = (
        bytearray(PATCHER.build(Job(pearl))),
        bytearray(assemble(Path(__file__).parent / "cartridges" / "gba.s")),
    )
    code[HEADER] = image[HEADER]
    for offset, data in {0: code.hex(), **STAND_INS}.items():
        image[offset : offset + len(data) // 2] = bytes.fromhex(data)
    return bytes(image)
