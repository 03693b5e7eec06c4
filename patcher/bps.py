"""The BPS patch format, which Floating IPS, beat and the community's web patchers read."""

import re
import struct
import zlib
from dataclasses import dataclass

from moonpearl.model.files import MIB
from moonpearl.patcher.matches import matches
from moonpearl.patcher.roms import LARGEST_ROM

MAGIC = b"BPS1"
_FOOTER = struct.Struct("<3I")
_SOURCE_READ, _TARGET_READ, _SOURCE_COPY, _TARGET_COPY = range(4)
_REPEATED_BYTE = re.compile(rb"(.)\1{7,}+", re.DOTALL)


def _number(value: int) -> bytes:
    digits = bytearray()
    while value > 0x7F:
        digits.append(value & 0x7F)
        value = (value >> 7) - 1
    return bytes(digits) + bytes([value | 0x80])


def _signed(value: int) -> bytes:
    return _number(abs(value) << 1 | (value < 0))


class _Writer:
    def __init__(self, target: bytes) -> None:
        self.actions = bytearray()
        self._target = target
        self._at = self._source_at = self._target_at = 0

    def _act(self, action: int, size: int, operand: bytes = b"") -> None:
        if size:
            self.actions += _number((size - 1) << 2 | action) + operand
            self._at += size

    def _literal_until(self, end: int) -> None:
        self._act(_TARGET_READ, end - self._at, self._target[self._at : end])

    def new_until(self, end: int) -> None:
        for run in _REPEATED_BYTE.finditer(self._target, self._at, end):
            self._literal_until(run.start() + 1)
            self._act(_TARGET_COPY, run.end() - self._at, _signed(run.start() - self._target_at))
            self._target_at = run.end() - 1
        self._literal_until(end)

    def copy(self, source_at: int, size: int) -> None:
        if source_at == self._at:
            self._act(_SOURCE_READ, size)
        else:
            self._act(_SOURCE_COPY, size, _signed(source_at - self._source_at))
            self._source_at = source_at + size


def encode_bps(source: bytes, target: bytes, metadata: bytes = b"") -> bytes:
    writer = _Writer(target)
    for at, source_at, size in matches(source, target):
        writer.new_until(at)
        writer.copy(source_at, size)
    writer.new_until(len(target))
    sizes = b"".join(map(_number, (len(source), len(target), len(metadata))))
    body = MAGIC + sizes + metadata + writer.actions + struct.pack("<2I", zlib.crc32(source), zlib.crc32(target))
    return body + struct.pack("<I", zlib.crc32(body))


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, size: int) -> bytes:
        if size > self.left:
            raise ValueError("it ends early")
        self._at += size
        return self._data[self._at - size : self._at]

    def number(self) -> int:
        value = 0
        for shift in range(0, 63, 7):
            (digit,) = self.take(1)
            value += (digit & 0x7F) << shift
            if digit & 0x80:
                return value
            value += 0x80 << shift
        raise ValueError("it has a number that is too long")

    def signed(self) -> int:
        value = self.number()
        return -(value >> 1) if value & 1 else value >> 1


def _slice(data: bytes, at: int, size: int) -> bytes:
    if not 0 <= at <= len(data) - size:
        raise ValueError("it reads outside the ROM")
    return data[at : at + size]


@dataclass(frozen=True)
class Bps:
    """Its methods raise ValueError, which says in a few words what is damaged."""

    source_size: int
    target_size: int
    metadata: bytes
    actions: bytes
    source_crc: int
    target_crc: int

    @classmethod
    def decode(cls, data: bytes) -> "Bps":
        if len(data) < len(MAGIC) + _FOOTER.size or data[-4:] != struct.pack("<I", zlib.crc32(data[:-4])):
            raise ValueError("its checksum does not match")
        reader = _Reader(data[len(MAGIC) : -_FOOTER.size])
        source_size, target_size = reader.number(), reader.number()
        if target_size > LARGEST_ROM:
            raise ValueError(f"it gives more than {LARGEST_ROM // MIB} MiB, the limit for a ROM")
        metadata = reader.take(reader.number())
        source_crc, target_crc, _ = _FOOTER.unpack(data[-_FOOTER.size :])
        return cls(source_size, target_size, metadata, reader.take(reader.left), source_crc, target_crc)

    def fits(self, source: bytes) -> bool:
        return (len(source), zlib.crc32(source)) == (self.source_size, self.source_crc)

    def apply(self, source: bytes) -> bytes:
        reader, target = _Reader(self.actions), bytearray()
        source_at = target_at = 0
        while reader.left:
            size, action = divmod(reader.number() + 4, 4)
            if len(target) + size > self.target_size:
                raise ValueError("it writes past the end of the ROM")
            if action == _SOURCE_READ:
                target += _slice(source, len(target), size)
            elif action == _TARGET_READ:
                target += reader.take(size)
            elif action == _SOURCE_COPY:
                source_at += reader.signed()
                target += _slice(source, source_at, size)
                source_at += size
            else:
                target_at += reader.signed()
                if not 0 <= target_at < len(target):
                    raise ValueError("it reads outside the ROM")
                # A copy that overlaps its own output repeats it.
                pattern = target[target_at : target_at + size]
                target += (pattern * -(-size // len(pattern)))[:size]
                target_at += size
        if (len(target), zlib.crc32(target)) != (self.target_size, self.target_crc):
            raise ValueError("the ROM that it gives has the wrong checksum")
        return bytes(target)
