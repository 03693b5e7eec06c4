import bz2
import struct

import bsdiff4
import pytest

from moonpearl.model.errors import BadInput
from moonpearl.patcher.delta import apply_bsdiff, decode_delta, encode_share
from tests.support.needs import ROOT

BASE, RESULT = b"an original game" * 9, b"a shuffled game" * 11


def test_the_stored_sample_applies():
    sample = (ROOT / "tests" / "samples" / "share-1.mpatch").read_bytes()
    assert decode_delta(sample, "sample").apply([BASE]) == RESULT


def test_both_hashes_are_checked():
    delta = decode_delta(encode_share("alttp", "id", [BASE], RESULT), "patch")
    with pytest.raises(BadInput, match="another release"):
        delta.apply([BASE + b"!"])
    with pytest.raises(BadInput, match="wrong SHA-256"):
        type(delta)("patch", delta.manifest, bsdiff4.diff(BASE, RESULT + b"!")).apply([BASE])


def bsdiff(control, difference, size):
    blocks = [bz2.compress(block) for block in (control, difference, b"")]
    return struct.pack("<8s3Q", b"BSDIFF40", len(blocks[0]), len(blocks[1]), size) + b"".join(blocks)


@pytest.mark.parametrize(
    "patch",
    [
        b"",
        bsdiff4.diff(BASE, RESULT)[:-9],
        bsdiff(b"", b"", 1 << 40),
        bsdiff(b"", bytes(1000), 4),
        bsdiff(struct.pack("<3Q", 99, 0, 0), bytes(4), 4),
        bsdiff(bytes(5), bytes(4), 4),
        bsdiff(struct.pack("<3Q", 1 << 63 | 4, 0, 0), bytes(4), 4),
    ],
    ids=["empty", "cut", "huge result", "long block", "overrun", "part of a step", "negative length"],
)
def test_a_damaged_bsdiff_is_refused(patch):
    with pytest.raises(BadInput, match="damaged"):
        apply_bsdiff(BASE, patch, "patch")
