"""The game's text: its character set, colour marks, line breaking and players' names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

LINE, END, BOX, COLOUR, INSTANT, OWN_NAME, RECIPIENT = (bytes([code]) for code in (1, 2, 4, 5, 8, 0x0F, 0xF2))
COLOURS = {
    name: 0x40 + number
    for number, name in enumerate(("White", "Red", "Green", "Blue", "Light Blue", "Pink", "Yellow", "Black"))
}
ARTICLES = ("a few ", "some ", "plenty of ", "a ", "an ", "the ")
NAME_SIZE = 8
EVENT, STAY_OPEN = b"\x0b", b"\x09\x0a"

# The engine writes 0F for white, and the game draws any colour that it does not know as white.
_PLAIN = 0x0F
_SPACE = b" "
_SLOW, _CHOICE = b"\x09", b"\x1b"
_WELL = b"Well?"
_CHARACTERS = {chr(code): code for code in range(0x20, 0x7E)} | {
    character: code for code, character in enumerate("ÀîÂÄÇÈÉÊËÏÔÖÙÛÜßàáâäçèéêëïôöùûüⒶⒷⒸⓁⓇⓏ⯅⯆⯇⯈", 0x80)
}
_BY_CODE = {code: character for character, code in _CHARACTERS.items()}
_MARKUP = {"&": LINE, "^": BOX, "@": OWN_NAME}
_ARGUMENTS = dict.fromkeys(b"\x05\x06\x0c\x0e\x13\x14\x1e\xf0\xf1", 1) | {0x07: 2, 0x12: 2, 0x15: 3}

_LINES_IN_BOX = 4
_LINE_WIDTH = 1_801_800
_IN_A_LINE = {18: "W", 22: "AGMOQmw", 25: "?CDNVX", 30: "04HKRSUYZ", 42: "()rt", 52: '"-fj', 70: ",.1Iil", 104: "'"}
"""How many of each character fill a line."""
_USUAL_WIDTH = _LINE_WIDTH // 35
_WIDTHS = {ord(character): _LINE_WIDTH // count for count, group in _IN_A_LINE.items() for character in group} | {
    name[0]: NAME_SIZE * (_LINE_WIDTH // 22) for name in (OWN_NAME, RECIPIENT)
}

_NAME_CHARACTERS = (
    {str(digit): digit for digit in range(10)}
    | {chr(ord("A") + letter): 0xAB + letter for letter in range(26)}
    | {chr(ord("a") + letter): 0xC5 + letter for letter in range(26)}
    | {" ": 0xDF, "_": 0xE4, "-": 0xE4, ".": 0xEA}
)


def _unaccented(character: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))


def showable(text: str) -> str:
    """Return the nearest text that the game can draw. Nothing in it is a control code."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    near = "".join(character if character in _CHARACTERS else _unaccented(character) for character in words)
    return "".join(character if character in _CHARACTERS else "?" for character in near[:1].upper() + near[1:])


def spans(text: str, colours: Sequence[str]) -> Iterator[tuple[str, str | None]]:
    """Split text at its `#` marks. Each marked span takes the next colour, and the last colour repeats."""
    for at, part in enumerate(re.split("#([^#]*)#", text)):
        yield part, (colours[min(at // 2, len(colours) - 1)] if colours else "White") if at % 2 else None


def _codes(text: str, colours: Sequence[str], markup: bool) -> Iterator[bytes]:
    def letters(part: str) -> list[bytes]:
        return [_MARKUP[each] if markup and each in _MARKUP else bytes([_CHARACTERS[each]]) for each in part]

    for part, colour in spans(showable(text), colours):
        if colour is None:
            yield from letters(part)
            continue
        article = next((word for word in ARTICLES if markup and part.startswith(word)), "")
        yield from letters(article)
        yield COLOUR + bytes([_PLAIN if colour == "White" else COLOURS[colour]])
        yield from letters(part.removeprefix(article))
        yield COLOUR + bytes([_PLAIN])


def _words(codes: Iterator[bytes]) -> list[list[bytes]]:
    """Split at spaces. A break is a word of its own."""
    words: list[list[bytes]] = [[]]
    for code in codes:
        if code in (LINE, BOX):
            words += [[code], []]
        elif code == _SPACE:
            words.append([])
        else:
            words[-1].append(code)
    return [word for word in words if word]


def width_of(code: int) -> int:
    """As in the engine, a change of colour counts as much as a space."""
    return _WIDTHS.get(code, _USUAL_WIDTH)


def _width(words: list[list[bytes]]) -> int:
    return sum(width_of(code[0]) for word in words for code in word) + _USUAL_WIDTH * (len(words) - 1)


def _wrap(words: list[list[bytes]]) -> bytes:
    """Break lines and boxes where the engine does, so that its bytes can be compared with ours."""
    boxes: list[bytes] = []
    lines: list[bytes] = []
    line: list[list[bytes]] = []
    for at, word in enumerate(words, 1):
        is_break, is_last = word[0] in (LINE, BOX), at == len(words)
        if not is_break:
            line.append(word)
        if is_break or is_last or _width([*line, words[at]]) > _LINE_WIDTH:
            if line or lines:
                lines.append(_SPACE.join(b"".join(each) for each in line))
            line = []
        if is_last or word == [BOX] or len(lines) == _LINES_IN_BOX:
            boxes.append(LINE.join(lines))
            lines = []
    return (BOX + INSTANT).join(boxes)


def encode(text: str, colours: Sequence[str] = (), *, markup: bool = False) -> bytes:
    """Return a whole message. Only `#` marks mean anything, unless `markup` asks for the engine's other rules.

    Those are: `&` breaks the line, `^` starts a box, `@` is the player, and a span's article stays uncoloured.
    """
    return INSTANT + _wrap(_words(_codes(text, colours, markup))) + END


def with_ending(message: bytes, ending: bytes) -> bytes:
    """Return a message that ends with an event, stays open or offers a choice, which takes a box's last two lines."""
    words = message.removesuffix(END)
    if ending.startswith(_CHOICE):
        if words.rpartition(BOX)[2].count(LINE) > 1:
            words += BOX + INSTANT + _WELL
        words += _SLOW + LINE * (2 - words.rpartition(BOX)[2].count(LINE))
    return words + ending + END


def choice(yes: str, no: str) -> bytes:
    green, white = (COLOUR + bytes([COLOURS[name]]) for name in ("Green", "White"))
    return _CHOICE + green + yes.encode() + LINE + no.encode() + white


def in_ascii(words: str) -> str:
    """The file screen and the pause menu have no other letters."""
    return "".join(part if " " <= part <= "~" else "?" for character in words for part in _unaccented(character))


def decode(message: bytes) -> str:
    """Return a message's words on one line, with `#` where the colour changes, and without a choice."""
    parts = []
    codes = iter(message.partition(_SLOW + LINE)[0].removesuffix(BOX + INSTANT + _WELL))
    for code in codes:
        for _ in range(_ARGUMENTS.get(code, 0)):
            next(codes, None)
        if code == END[0]:
            break
        marks = {LINE[0]: " ", BOX[0]: " ", COLOUR[0]: "#", OWN_NAME[0]: "@"}
        parts.append(marks.get(code) or _BY_CODE.get(code, ""))
    return "".join(parts)


def encode_name(name: str, slot: int) -> bytes:
    """Return a name in the characters of the file screen. One with none that the game has becomes "P" and the slot."""
    kept = "".join(part for character in name for part in _unaccented(character) if part in _NAME_CHARACTERS)
    shown = kept.strip() if any(character.isalnum() for character in kept) else f"P{slot}"
    return bytes(_NAME_CHARACTERS[character] for character in shown[:NAME_SIZE].ljust(NAME_SIZE))
