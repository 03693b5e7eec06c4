from itertools import pairwise

import pytest
from construct import GreedyBytes
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.golden_sun import text
from moonpearl.rom_layouts.golden_sun.text import END, Text, Uncodable, write_blocks, write_lines, write_trees
from moonpearl.rom_layouts.table import RomTable

SPACE = RomTable("text", 0x70000, GreedyBytes, room=0x30000)
lines = st.text(st.characters(min_codepoint=1, max_codepoint=255), max_size=60)


def image_of(lines, size=0xB0000):
    """Return an image whose first block holds the lines, and whose trees have their pairs and no others."""
    followers = {}
    for before, after in sorted({pair for line in lines for pair in pairwise(END + line + END)}):
        followers[before] = followers.get(before, "") + after
    image = bytearray(size)
    write_trees(image, followers)
    write_blocks(image, {0: [Text(image).pack(line) for line in lines]}, SPACE)
    return image


@given(st.lists(lines, min_size=1, max_size=8))
def test_lines_round_trip(lines):
    reader = Text(image_of(lines))
    assert [reader.line(number) for number in range(len(lines))] == lines


def test_trees_have_the_games_bytes():
    # The root splits into A and a branch of B and C: 0 1 0 1 1, low bit first. Each letter's tree is the end alone.
    image = bytearray(0xB0000)
    image[0x5F914 : 0x5F914 + 11] = bytes.fromhex("003004 421004 1a 000000 01")
    text.TREE_OFFSETS.write(image, [6] + [10] * 255)
    assert [Text(image).pack(letter) for letter in "ABC"] == [b"\x00", b"\x01", b"\x03"]
    written = bytearray(0xB0000)
    write_trees(written, {END: "ABC", **dict.fromkeys("ABC", END)})
    assert written[0x5F914 : 0x5F914 + 11] == image[0x5F914 : 0x5F914 + 11]


@pytest.mark.parametrize("line", ["ba", "abc", "a", "ab\0ab", "abé", "a€", "ab" + "bab" * 700])
def test_a_line_outside_the_trees_or_too_long_is_refused(line):
    with pytest.raises(Uncodable):
        Text(image_of(["ab", "abbab"])).pack(line)


def test_rewriting_keeps_every_other_line_of_the_block():
    old = [f"line {number}" for number in range(256)]
    image = image_of(old, 0x1000000)
    write_lines(image, {0: "line 250", 100: "line 1"})
    reader = Text(image)
    assert [reader.line(number) for number in range(256)] == ["line 250", *old[1:100], "line 1", *old[101:]]
    assert text.BLOCKS.read(image)[0].data == 0x08FB0000


def test_text_that_does_not_fit_is_an_error_and_changes_nothing():
    image = image_of(["ab"])
    before = bytes(image)
    with pytest.raises(BadInput, match="room"):
        write_blocks(image, {0: [bytes(254)] * 256}, RomTable("text", 0x70000, GreedyBytes, room=0xFEFF))
    assert image == before


def test_a_damaged_tree_gives_a_message():
    with pytest.raises(BadInput, match="damaged"):
        Text(bytes(0xB0000)).line(0)
