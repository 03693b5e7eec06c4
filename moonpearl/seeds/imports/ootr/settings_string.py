"""OoT Randomizer 8.2's settings string: each setting's number in as few bits as it needs, five bits to a letter."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.imports.ootr.layout import STARTING_LISTS, Field, fields, item_of

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_STRING = re.compile(r"[A-Z0-9]{30,}", re.IGNORECASE | re.ASCII)
_LONGEST = 6000  # With every list as long as it can be, a string has under 4,000 letters.


def is_settings_string(text: str) -> bool:
    return bool(_STRING.fullmatch("".join(text.split())))


def _foreign(why: str) -> BadInput:
    return BadInput(
        f"this is not a settings string of OoT Randomizer 8.2: {why}. "
        "A string fits one version only; from another, import its settings file or spoiler."
    )


class _Bits:
    def __init__(self, text: str) -> None:
        self.number = sum(_LETTERS.index(letter) << 5 * place for place, letter in enumerate(text))
        self.left = 5 * len(text)

    def take(self, width: int) -> int:
        if width > self.left:
            raise _foreign("it ends too soon")
        taken, self.number, self.left = self.number % (1 << width), self.number >> width, self.left - width
        return taken


def _value(name: str, field: Field, bits: _Bits) -> object:
    def at(index: int) -> object:
        if index >= len(field.values):
            raise _foreign(f"it gives {name} a value that does not exist")
        return field.values[index]

    if not field.many:
        return at(bits.take(field.width))
    # Members count from 1. A zero ends the list, and the highest number ends it and turns it inside out.
    numbers: list[int] = []
    while (number := bits.take(field.width)) not in (0, (1 << field.width) - 1):
        if numbers and number < numbers[-1]:
            raise _foreign(f"its {name} is out of order")
        numbers.append(number)
    listed = [at(each - 1) for each in numbers]
    return listed if number == 0 else [value for value in field.values if value not in listed]


def decode(string: str) -> dict[str, object]:
    text = "".join(string.split()).upper()
    if len(text) > _LONGEST:
        raise _foreign("it is too long")
    if strange := [letter for letter in text if letter not in _LETTERS]:
        raise _foreign(f"it has the character {strange[0]!r}")
    bits = _Bits(text)
    settings = {name: _value(name, field, bits) for name, field in fields().items()}
    if bits.left >= 5 or bits.number:
        raise _foreign("it goes on after the last setting")
    return settings


def _numbers(field: Field, value: Any) -> Iterator[int]:
    if not field.many:
        yield field.values.index(value if value in field.values else field.default)
        return
    inside_out = len(value) > len(field.values) / 2
    listed = set(value)
    yield from (number for number, each in enumerate(field.values, 1) if (each in listed) != inside_out)
    yield (1 << field.width) - 1 if inside_out else 0


def _starting_lists(settings: Mapping[str, Any]) -> dict[str, list[str]]:
    """A string has no `starting_items`, so those go into the three lists that have an entry for them."""
    held = {loose(name): count for name, count in settings.get("starting_items", {}).items() if isinstance(count, int)}
    for entry in (entry for name in STARTING_LISTS for entry in settings.get(name, ())):
        item = item_of(entry)[0]
        held[item] = held.get(item, 0) + 1
    entries = {name: [(str(each), *item_of(str(each))) for each in fields()[name].values] for name in STARTING_LISTS}
    return {
        name: [entry for entry, item, copy in listed if held.get(item, 0) >= copy] for name, listed in entries.items()
    }


def encode(settings: Mapping[str, Any]) -> str:
    settings = {**settings, **_starting_lists(settings)}
    number = size = 0
    for name, field in fields().items():
        for each in _numbers(field, settings.get(name, field.default)):
            number, size = number | each << size, size + field.width
    return "".join(_LETTERS[number >> place & 31] for place in range(0, size, 5))
