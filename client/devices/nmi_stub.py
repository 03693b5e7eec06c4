"""65816 code that an FXPak runs at the next NMI. It is the only way to store into a real console's work RAM."""

from collections.abc import Iterator, Sequence

from moonpearl.client.devices.device import Chunk

ORIGIN = 0x2C00
"""The cart runs the code here while its first byte is not zero."""
CAPACITY = 512

STORED, REFUSED = 1, 2
"""The stub leaves its verdict in its own second byte, which held neither value before."""

_WORK_RAM = 0x7E0000
_ENTER = bytes.fromhex("08 C220 48 E220")  # PHP, REP #$20, PHA, SEP #$20
_LEAVE = bytes.fromhex(
    "8F012C00"  # STA $002C01
    "A900 8F002C00"  # LDA #0, STA $002C00
    "C220 68 28 6CEAFF"  # REP #$20, PLA, PLP, JMP ($FFEA)
)
_STORED = bytes([0xA9, STORED, 0x80, 0x02])  # LDA #STORED, BRA past the refusal
_REFUSED = bytes([0xA9, REFUSED])  # LDA #REFUSED
_STORE_SIZE = 6

MOST_STORES = (CAPACITY - len(_ENTER + _STORED + _REFUSED + _LEAVE)) // _STORE_SIZE


def _bytes_of(chunks: Sequence[Chunk]) -> Iterator[tuple[bytes, int]]:
    for address, data in chunks:
        for index, value in enumerate(data):
            yield (_WORK_RAM + address.offset + index).to_bytes(3, "little"), value


def assemble(guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bytes | None:
    """Return code that stores the chunks if work RAM holds the guards, or None if that does not fit the buffer."""
    if sum(len(data) for _, data in (*guards, *chunks)) > MOST_STORES:
        return None
    # LDA #value, STA place
    body = b"".join(bytes([0xA9, value, 0x8F, *place]) for place, value in _bytes_of(chunks)) + _STORED
    for place, value in reversed(list(_bytes_of(guards))):
        # LDA place, CMP #value, BEQ past the next, BRL to the refusal
        body = bytes([0xAF, *place, 0xC9, value, 0xF0, 0x03, 0x82, *len(body).to_bytes(2, "little")]) + body
    code = _ENTER + body + _REFUSED + _LEAVE
    return code if len(code) <= CAPACITY else None
