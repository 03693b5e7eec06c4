"""The two LZ formats of the game's files. Both are read, and format 1 is written."""

from moonpearl.model.errors import BadInput

LARGEST_FILE = 0x40000
"""All of the console's external RAM."""

_WINDOW = 0xFFF
_LONGEST_SHORT_COPY = 16
_LONGEST_COPY = 0x10F
_DAMAGED = "The image's map code is damaged. Use an unmodified ROM."


def _copy(output: bytearray, distance: int, length: int) -> None:
    if not 0 < distance <= len(output) <= LARGEST_FILE:
        raise BadInput(_DAMAGED)
    start = len(output) - distance
    output += (output[start : start + length] * (length // distance + 1))[:length]


def _expand_bits(image: bytes | bytearray, offset: int) -> tuple[bytes, int]:
    output, position = bytearray(), 8 * offset

    def take(count: int) -> int:
        nonlocal position
        byte, shift = divmod(position, 8)
        position += count
        if position > 8 * len(image):
            raise BadInput(_DAMAGED)
        return int.from_bytes(image[byte : byte + 3], "little") >> shift & (1 << count) - 1

    while True:
        if take(1):
            output.append(take(8))
            continue
        length = 2
        while length < 6 and take(1):
            length += 1
        if length == 6:
            if not take(1):
                length += take(1)
            elif short := take(2):
                length = 7 + short
            elif long := take(7):
                length = 10 + long
            else:
                return bytes(output), (position + 7) // 8
        if take(1):
            distance = take(5) + 1
        else:
            beyond = len(output) - 33
            distance = take(12 if beyond < 0 else min(beyond.bit_length(), 12)) + 33
        _copy(output, distance, length)


def _expand_bytes(image: bytes | bytearray, offset: int) -> tuple[bytes, int]:
    output = bytearray()
    while True:
        flags, offset = image[offset], offset + 1
        for bit in range(7, -1, -1):
            if not flags >> bit & 1:
                output.append(image[offset])
                offset += 1
                continue
            distance, length = (image[offset] >> 4) << 8 | image[offset + 1], (image[offset] & 15) + 1
            offset += 2
            if length == 1:
                if distance == 0:
                    return bytes(output), offset
                length, offset = image[offset] + _LONGEST_SHORT_COPY + 1, offset + 1
            _copy(output, distance, length)


def expand(image: bytes | bytearray, offset: int = 0) -> tuple[bytes, int]:
    """Return the file that starts at `offset`, and the offset after its end."""
    try:
        return (_expand_bits, _expand_bytes)[image[offset]](image, offset + 1)
    except IndexError as error:
        raise BadInput(_DAMAGED) from error


def _longest_match(data: bytes, position: int) -> tuple[int, int]:
    distance, length = 0, 1
    most, window = min(_LONGEST_COPY, len(data) - position), max(0, position - _WINDOW)
    while length < most:
        found = data.rfind(data[position : position + length + 1], window, position + length)
        if found < 0:
            break
        distance, length = position - found, length + 1
        while length < most and data[found + length] == data[position + length]:
            length += 1
    return distance, length


def compress(data: bytes) -> bytes:
    output, position = bytearray([1]), 0
    while True:
        flags_at = len(output)
        output.append(0)
        for bit in range(7, -1, -1):
            if position == len(data):
                output[flags_at] |= 1 << bit
                return bytes(output) + bytes(2)
            distance, length = _longest_match(data, position)
            if length == 1:
                output.append(data[position])
            else:
                output[flags_at] |= 1 << bit
                short = length <= _LONGEST_SHORT_COPY
                output += bytes([(distance >> 8) << 4 | (length - 1 if short else 0), distance & 0xFF])
                if not short:
                    output.append(length - _LONGEST_SHORT_COPY - 1)
            position += length
