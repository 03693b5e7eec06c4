"""Keeps users' text harmless, and compares names as people type them."""

import re
import unicodedata

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH SPACE}\N{SOFT HYPHEN}\u200e\u200f"
_TAGS = frozenset(map(chr, range(0xE0020, 0xE0080)))
_SEPARATORS = re.compile(r"[\s_-]+")


def is_harmless(char: str) -> bool:
    """Beyond what Python calls printable: every space, emoji that are joined or newer than it, and flags' tags."""
    return char.isprintable() or char in _JOINERS or char in _TAGS or unicodedata.category(char) in ("Zs", "Cn", "Co")


def printable(text: str) -> str:
    """Escape control characters other than line breaks, so that text cannot drive a terminal."""
    return "".join(char if is_harmless(char) or char == "\n" else repr(char)[1:-1] for char in text)


def loose(name: str) -> str:
    """Return the key under which spellings that differ only by case, separator or letter width are equal."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFKC", name).strip().casefold())


def unaccented(text: str) -> str:
    """Return the plain letters that a game's font is likeliest to have."""
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
