import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.streams import Stream
from moonpearl.patcher.bps import Bps, encode_bps

SOURCE = Stream("bps").bytes(3000)
PIECES = st.one_of(
    st.binary(max_size=20),
    st.builds(lambda byte, count: bytes([byte]) * count, st.integers(0, 255), st.integers(1, 400)),
    st.builds(lambda at, size: SOURCE[at : at + size], st.integers(0, 3000), st.integers(1, 900)),
)


def sealed(body, source, target):
    body += struct.pack("<2I", zlib.crc32(source), zlib.crc32(target))
    return body + struct.pack("<I", zlib.crc32(body))


@given(st.lists(PIECES, min_size=1, max_size=8).map(b"".join))
def test_any_target_comes_back(target):
    assert Bps.decode(encode_bps(SOURCE, target, b"about")).apply(SOURCE) == target


def test_what_has_moved_is_taken_from_the_players_rom():
    assert len(encode_bps(SOURCE, b"new" + SOURCE[1500:] + bytes(100_000) + SOURCE[:1500])) < 60


def test_a_patch_written_by_hand_from_the_specification():
    # Read 2, the literal "xy", copy 2 from source offset 4, copy 5 from target offset 4.
    patch = sealed(b"BPS1\x86\x8b\x80" + b"\x84" + b"\x85xy" + b"\x86\x88" + b"\x93\x88", b"abcdef", b"abxyefefefe")
    assert Bps.decode(patch).apply(b"abcdef") == b"abxyefefefe"


@given(st.binary(max_size=12))
def test_damaged_actions_are_refused(actions):
    with pytest.raises(ValueError):
        Bps.decode(sealed(b"BPS1\x86\x8b\x80" + actions, b"abcdef", b"other bytes")).apply(b"abcdef")
