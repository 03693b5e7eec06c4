import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.oot import messages, text

WORDS = st.lists(st.text("abmWi&^@$é", min_size=1, max_size=16), min_size=1, max_size=60).map(" ".join)


@given(WORDS)
def test_words_survive_and_every_box_holds_four_lines(words):
    message = text.encode(f"So {words}")
    assert text.decode(message) == f"So {words}"
    for box in message[1:-1].split(text.BOX + text.INSTANT):
        lines = box.split(text.LINE)
        assert len(lines) <= 4 and all(sum(map(text.width_of, line)) <= 1_801_800 for line in lines)


@given(st.text())
def test_no_text_becomes_a_control_code(anything):
    body = text.encode(anything.replace("#", ""))[1:-1].replace(text.BOX + text.INSTANT, b"")
    assert all(code == 1 or 0x20 <= code <= 0xA8 for code in body)


def test_characters_the_game_lacks_become_the_nearest():
    assert text.decode(text.encode("señor Zoe\u0308\n日 #1")) == "Senor Zoë ? #1"


@pytest.mark.parametrize(
    ("name", "expected"), [("Az09", "abde0009dfdfdfdf"), ("日本", "ba07dfdfdfdfdfdf"), ("A" * 16, "ab" * 8)]
)
def test_names(name, expected):
    assert text.encode_name(name, 7).hex() == expected


def test_a_longer_message_moves_to_the_end_and_no_other_moves():
    image = bytearray(messages.TABLE.offset + messages.TABLE.size)
    messages.write_empty_table(image)
    messages.write_messages(image, {1: b"first\2", 2: b"second\2", 0xFFFC: b"font\2"})
    messages.write_messages(image, {1: b"much longer\2", 2: b"2\2"})
    found = {number: message.rstrip(b"\0") for number, message in messages.read_messages(image).items()}
    assert found == {1: b"much longer\2", 2: b"2\2", 0xFFFC: b"font\2"}
    assert image.index(b"font") == 0x8EB000 + 16
    with pytest.raises(BadInput, match="more text than"):
        messages.write_messages(image, dict.fromkeys(range(3, 300), bytes(1000)))
