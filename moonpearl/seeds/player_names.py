"""Gives each world its player's name, from one that may have `{player}` or `{number}` in it."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from moonpearl.generator.settings.request import Request
from moonpearl.model.names import LONGEST_NAME

_PLACEHOLDER = re.compile(r"\{(player|number|PLAYER|NUMBER)\}|%(player|number)%")


def filled_in(name: str, slot: int = 1, number: int = 1) -> str:
    """`number` counts the players of this name. A placeholder in capitals shows nothing for 1, as in Archipelago."""

    def digits(match: re.Match[str]) -> str:
        word = match[1] or match[2]
        value = slot if word.lower() == "player" else number
        return "" if word.isupper() and value == 1 else str(value)

    if not (first := _PLACEHOLDER.search(name)):
        return name
    # The digits tell players apart, so a name that is too long loses letters before them.
    rest = _PLACEHOLDER.sub(digits, name[first.start() :])[:LONGEST_NAME]
    return (name[: min(first.start(), LONGEST_NAME - len(rest))] + rest).strip()


def _renamed(request: Request, names: dict[str, str]) -> Request:
    one_of = tuple((_renamed(each, names), weight) for each, weight in request.one_of)
    return replace(request, name=names.get(request.name or ""), one_of=one_of)


def copies(request: Request, count: int) -> list[Request]:
    """Return `count` players alike. A name gets a number if it has no placeholder."""
    names = {each.name for each in request.alternatives if each.name}
    room = LONGEST_NAME - len(str(count))
    numbered = {name: name if _PLACEHOLDER.search(name) else name[:room] + "{number}" for name in names}
    return [_renamed(request, numbered) if count > 1 else request] * count


def named(requests: Sequence[Request]) -> list[Request]:
    seen: Counter[str] = Counter()
    result = []
    for slot, request in enumerate(requests, 1):
        names = {each.name for each in request.alternatives if each.name}
        seen.update({name.casefold() for name in names})
        result.append(_renamed(request, {name: filled_in(name, slot, seen[name.casefold()]) for name in names}))
    return result
