"""Keeps users' text harmless, and compares names as people type them."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s_-]+")


def printable(text: str) -> str:
    """Escape control characters other than line breaks, so that text cannot drive a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else repr(char)[1:-1] for char in text)


def loose(name: str) -> str:
    """Return the key under which spellings that differ only by case, separator or letter width are equal."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFKC", name).strip().casefold())


def unaccented(text: str) -> str:
    """Return the plain letters that a game's font is likeliest to have."""
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
