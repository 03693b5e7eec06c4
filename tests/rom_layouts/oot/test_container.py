import hashlib

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.oot import container
from moonpearl.rom_layouts.oot.container import FILE_TABLE_AT, File

TABLE_END = FILE_TABLE_AT + 5 * 16
CONTENT = b"Hyrule " * 100


def small_rom(last=None):
    rom = bytearray(container.MAGIC.ljust(0x8000, b"\0"))
    rom += container.compress_file(CONTENT)
    fixed = [
        File(0, 0x1060, 0, 0),
        File(0x1060, FILE_TABLE_AT, 0x1060, 0),
        File(FILE_TABLE_AT, TABLE_END, FILE_TABLE_AT, 0),
    ]
    absent = File(0x9000, 0x9100, 0xFFFFFFFF, 0xFFFFFFFF)
    container.write_files(rom, [*fixed, absent, last or File(0x20000, 0x20000 + len(CONTENT), 0x8000, len(rom))])
    return rom


def test_the_checksum_is_that_of_the_6105_boot_chip():
    image = b"".join(hashlib.sha256(number.to_bytes(4)).digest() for number in range(0x101000 // 32))
    assert container.checksum(container.MAGIC + image[4:]).hex() == "f8d35fa3a35a3499"


def test_decompressing_puts_a_file_at_its_own_offset():
    image = container.decompress(small_rom())
    assert image[0x20000:].rstrip(b"\0") == CONTENT
    absent, file = container.read_files(image)[3:]
    assert (absent.present, file) == (False, (0x20000, 0x20000 + len(CONTENT), 0x20000, 0))


@pytest.mark.parametrize(
    ("rom", "cause"),
    [
        (small_rom()[:0x7000], "no file table"),
        (small_rom()[:-4], "cut short"),
        (small_rom(File(0, 0x7FFFFFFF, 0x8000, 0)), "more than a cartridge holds"),
        (small_rom(File(0x20000, 0x20010, 0x8000, 0x8010)), "not what its table says"),
        (small_rom()[:0x8010].ljust(len(small_rom()), b"\x10"), "cannot be decompressed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(rom, cause):
    with pytest.raises(BadInput, match=cause):
        container.decompress(rom)
