import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.alttp import text


@given(st.text("aZ9 éßǆ日😀\0\x1b>'", max_size=40) | st.text("ab @{}\n.", min_size=60, max_size=200))
def test_any_text_fits_the_box_and_loses_no_letter(words):
    plain = text.plain(words)
    message = text.encode_script(plain)
    pages = message.split(b"\xfa")
    assert not set(message) & {0xFB, 0xFC, 0xFD, 0xFE}
    assert all(page.count(b"\xf8") + page.count(b"\xf9") <= 3 for page in pages)
    assert all(len(row) <= text.COLUMNS for row in re.split(rb"[\xf6-\xfa]", message))
    assert text.decode_message(message).replace(" ", "") == plain.replace(" ", "")


def test_a_word_that_fills_a_line_is_followed_by_a_break():
    assert text.decode_message(text.encode_script("abcdefghijklmn op")) == "ABCDEFGHIJKLMN OP"


def test_the_table_is_read_by_token_and_stops_short_of_the_end_marker():
    image = bytearray(1 << 20)
    messages = [b"\xfc\xfb", b"\xff\xff\xaa", b"\xfe\x78\xfb", b""] + [b"\xaa"] * (text.MESSAGE_COUNT - 4)
    text.MESSAGES.write(image, messages)
    assert text.MESSAGES.read(image) == messages
    assert image[0xE7354:0xE7356] == b"\xff\x00"
    with pytest.raises(BadInput, match="cannot hold"):
        text.MESSAGES.write(image, [b"\xaa" * 80] * text.MESSAGE_COUNT)
