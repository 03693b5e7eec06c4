"""Where a SNES cartridge's ROM and save appear on the console's bus, as far as an emulator's memory map shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from moonpearl.client.devices.device import Address

HEADER = 0x00FFC0
SAMPLES = (HEADER, 0xC0FFC0, 0xC00000, 0x400000)
"""Where to read `SAMPLE_SIZE` bytes, to learn the mapping."""
SAMPLE_SIZE = 0x40

_LOROM, _HIROM, _EXHIROM = 0x20, 0x21, 0x25
_FAST_ROM = 0x10
_WORK_RAM = 0x7E0000
_HALF = 0x400000


def _mode(header: bytes) -> int:
    return header[0x15] & ~_FAST_ROM


def _has_checksum(header: bytes) -> bool:
    return int.from_bytes(header[0x1C:0x1E]) ^ int.from_bytes(header[0x1E:0x20]) == 0xFFFF


@dataclass(frozen=True)
class SnesBus:
    mode: int
    rom_reach: int
    save_size: int

    @classmethod
    def of_samples(cls, samples: Sequence[bytes]) -> "SnesBus":
        """bsnes-mercury's map is wrong in a HiROM's low banks, and repeats an ExHiROM's first part for its second."""
        low, high, first_part, second_part = (sample.ljust(SAMPLE_SIZE, b"\0") for sample in samples)
        header = high if _mode(high) in (_HIROM, _EXHIROM) and _has_checksum(high) and not _has_checksum(low) else low
        mode = _mode(header)
        if mode not in (_LOROM, _HIROM, _EXHIROM):
            return cls(mode, 0, 0)
        reach = _WORK_RAM if mode == _EXHIROM and first_part != second_part else _HALF
        return cls(mode, reach, 1024 << header[0x18] if header[0x18] else 0)

    @property
    def is_lorom(self) -> bool:
        return self.mode == _LOROM

    def locate(self, address: Address) -> int | None:
        """Return the bus address, which runs on unbroken to the next multiple of 2 KiB, or None if there is none."""
        offset = address.offset
        if address.space == "ram":
            return _WORK_RAM + offset
        if offset >= (self.save_size if address.space == "save" else self.rom_reach):
            return None
        if self.is_lorom:
            return (0x700000 if address.space == "save" else 0x808000) + (offset >> 15 << 16) + (offset & 0x7FFF)
        if address.space == "save":
            return 0xA06000 + (offset >> 13 << 16) + (offset & 0x1FFF)
        return offset if offset >= _HALF else 0xC00000 + offset
