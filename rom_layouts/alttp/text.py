"""The message table, the game's character set, and players' names on the multiworld banner."""

import re
import string
from collections.abc import Iterator
from itertools import count, pairwise
from typing import Any

from construct import Bytes, ExprAdapter, Int16ul, SizeofError, ValidationError

from moonpearl.model.errors import BadInput
from moonpearl.model.text import unaccented
from moonpearl.rom_layouts.alttp.common import byte, load
from moonpearl.rom_layouts.table import RomTable

COLUMNS = 14
MESSAGE_COUNT = 406
TEXT_BUFFER = 0x800
SEPARATOR = b"\xfb"
_TABLE_SIZE = 0x7355
_NAME_COLUMNS = 4

_IDS = load("messages")
HINT_SLOTS: tuple[str, ...] = tuple(_IDS["hint_slots"])
MESSAGE_IDS: dict[str, int] = _IDS["hint_slots"] | _IDS["others"]
"""Counted from 1. Messages that end in a menu are left out, but for the start menus."""

_GLYPHS = {
    **{letter: bytes([0xAA + index]) for index, letter in enumerate(string.ascii_uppercase)},
    **{digit: bytes([0xA0 + index]) for index, digit in enumerate(string.digits)},
    **{mark: bytes([code]) for mark, code in zip("?!,-….~' ", b"\xc6\xc7\xc8\xc9\xcc\xcd\xce\xd8\xff", strict=True)},
}
_SCRIPT_GLYPHS = _GLYPHS | {"@": b"\xfe\x6a", ">": b"\xe4"}
_CHARACTERS = {code: character for character, code in _SCRIPT_GLYPHS.items()}
_COMMANDS = {
    "{BOTTOM}": b"\xfe\x6d\x00",
    "{INSTANT}": b"\xfc\x00",
    "{CHOOSE_OF_2}": b"\xfe\x72",
    "{CHOOSE_OF_3}": b"\xfe\x71",
    "{NOTEXT}": b"\xfe\x6e\x00\xfe\x6b\x04",
}
_SCROLL, _LINE_1, _LINE_2, _LINE_3, _WAIT, _CLEAR = b"\xf6", b"\xf7", b"\xf8", b"\xf9", b"\xfa", b"\xfe\x7d"
NO_TEXT = _COMMANDS["{NOTEXT}"]

# An argument may have the separator's value, so the table is read by token.
_TOKEN = re.compile(rb"\xfe[\x6b-\x6e\x77-\x7a].|[\xfc-\xfe].|.", re.DOTALL)


def plain(text: str) -> str:
    """Reduce text to characters that the game draws, so that nothing in it is a command."""
    letters = unaccented(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")).upper()
    return " ".join("".join(c if c in _GLYPHS else " " for c in letters).split())


def encode_script(script: str) -> bytes:
    """Wrap and page text. `@` is the save's name, `>` the menu cursor, and a `{...}` line is a command."""
    message, rows = bytearray(), count()
    for line in script.upper().split("\n"):
        if line == "{PAGEBREAK}":
            message += _WAIT + _CLEAR + _LINE_1
            rows = count()
        elif line in _COMMANDS:
            message += _COMMANDS[line]
        else:
            for wrapped in _wrap(line):
                message += _start_of(next(rows))
                message += b"".join(_SCRIPT_GLYPHS.get(char, _GLYPHS[" "]) for char in wrapped)
    if expanded_size(bytes(message)) > TEXT_BUFFER:
        raise BadInput(f"A message of {len(script):,} characters does not fit the game's text box. Shorten it.")
    return bytes(message)


def decode_message(message: bytes) -> str:
    """Return the words of a message on one line."""
    return " ".join("".join(_CHARACTERS.get(token, " ") for token in _TOKEN.findall(message)).split())


def expanded_size(message: bytes) -> int:
    """Return an upper bound on what the game unpacks into its buffer: two bytes a glyph, and an end mark."""
    return 2 + sum(2 * _NAME_COLUMNS if token == _SCRIPT_GLYPHS["@"] else 2 for token in _TOKEN.findall(message))


def _start_of(row: int) -> bytes:
    if row < 3:
        return (b"", _LINE_2, _LINE_3)[row]
    return (b"" if row % 3 else _WAIT) + _SCROLL + _LINE_3


def _width(text: str) -> int:
    return len(text) + text.count("@") * (_NAME_COLUMNS - 1)


def _wrap(line: str) -> Iterator[str]:
    row = None
    for word in line.split(" "):
        if row is not None and _width(f"{row} {word}") <= COLUMNS:
            row = f"{row} {word}"
            continue
        if row is not None:
            yield row
        row = ""
        for character in word:
            if _width(row + character) > COLUMNS:
                yield row
                row = ""
            row += character
    yield row or ""


def _split_table(table: bytes, counts: tuple[int, ...]) -> list[bytes]:
    cuts = [token.start() for token in _TOKEN.finditer(table.rstrip(b"\xff")) if token[0] == SEPARATOR]
    if len(cuts) - 1 not in counts or cuts[0] != 0:
        raise ValidationError(f"{len(cuts) - 1} messages")
    return [table[start + 1 : end] for start, end in pairwise(cuts)]


def _join_table(messages: list[bytes], context: Any) -> bytes:
    table = SEPARATOR + b"".join(message + SEPARATOR for message in messages)
    if len(table) > _TABLE_SIZE:
        raise SizeofError(f"{len(table):,} bytes of text, where {_TABLE_SIZE:,} fit")
    return table.ljust(_TABLE_SIZE, b"\xff")


def message_table(*counts: int) -> RomTable:
    """Return the table, which is damaged unless it has one of these numbers of messages."""
    layout: Any = ExprAdapter(Bytes(_TABLE_SIZE), lambda table, _: _split_table(table, counts), _join_table)
    return RomTable("messages", 0xE0000, layout)


MESSAGES = message_table(MESSAGE_COUNT)
END_MARKER = byte("messages' end marker", MESSAGES.offset + _TABLE_SIZE)
"""Holds the separator. The game scans for it at boot, and hangs if it is not exactly here."""

_BANNER_LENGTH = 16
_BANNER_TILES = {
    **{letter: 0x295D + index for index, letter in enumerate(string.ascii_lowercase)},
    **{str(digit): 0x2977 + digit for digit in range(9)},
    "9": 0x294B,
    " ": 0x007F,
    "_": 0x007F,
}
_UNKNOWN_TILE = 0x292A


def banner(slot: int) -> RomTable:
    return RomTable(f"player {slot}'s name", 0x195FFC + 2 * _BANNER_LENGTH * (slot - 1), Int16ul[_BANNER_LENGTH])


def banner_tiles(name: str) -> list[int]:
    letters = unaccented(name).lower()
    return [_BANNER_TILES.get(char, _UNKNOWN_TILE) for char in letters.ljust(_BANNER_LENGTH)[:_BANNER_LENGTH]]
