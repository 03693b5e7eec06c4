"""Lays words out in message boxes, using only the pairs of characters that the game's trees can code."""

import re
import unicodedata
from functools import cache

from moonpearl.rom_layouts.golden_sun.text import CLOSE, END, NEXT_BOX, NEXT_ROW, Text, Uncodable

ROW_WIDTH = 26
ROWS_PER_BOX = 3

FINDER, PRICE, WARE = "\x12\x01", "\x16", "\x14\x01"
"""The game fills these in."""

_WIDEST = {FINDER: 7, PRICE: 5, WARE: 18}
_MOST_WORDS = 100
_CARRIED_OVER = "..." + NEXT_BOX
_BREAK = re.compile(f"{re.escape(_CARRIED_OVER)}|[{NEXT_BOX}{NEXT_ROW}]")


def plain(words: str) -> str:
    """Drop accents, and make whatever else is not printable ASCII uncodable, so that no name is a control code."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", words) if not unicodedata.combining(char))
    return re.sub(r"[^ -~]", "\N{REPLACEMENT CHARACTER}", bare)


def running_text(line: str) -> str:
    """Undo the layout."""
    return _BREAK.sub(" ", line.removesuffix(CLOSE))


def _width(word: str) -> int:
    return len(word) + sum(widest - len(blank) for blank, widest in _WIDEST.items() if blank in word)


def typeset(text: Text, message: str, ending: str = CLOSE) -> str | None:
    """Return the message as a line of the game's, or None. Breaks move and letters change case where they must."""
    words = message.split()

    @cache
    def rest(index: int, previous: str, column: int, row: int) -> str | None:
        if index == len(words):
            return ending if text.can_code(previous + ending + END) else None
        gaps = [(" ", column + 1, row), (NEXT_ROW, 0, row + 1)]
        if index == 0:
            gaps = [("", 0, 0)]
        elif previous in ".!?":
            gaps.insert(0, (NEXT_BOX, 0, 0))
        elif column + len("...") <= ROW_WIDTH:
            gaps.append((_CARRIED_OVER, 0, 0))
        for word in dict.fromkeys((words[index], words[index].capitalize(), words[index].lower())):
            for gap, start, new_row in gaps:
                fits = start + _width(word) <= ROW_WIDTH and new_row < ROWS_PER_BOX
                if fits and text.can_code(previous + gap + word):
                    after = rest(index + 1, word[-1], start + _width(word), new_row)
                    if after is not None:
                        return gap + word + after
        return None

    line = rest(0, END, 0, 0) if len(words) <= _MOST_WORDS else None
    try:
        return line if line is not None and text.pack(line) is not None else None
    except Uncodable:
        return None
