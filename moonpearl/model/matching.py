"""Finds the name that a person means, wherever one is typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from types import MappingProxyType

from moonpearl.model.text import loose

_CLOSE = 0.72
_MOST_OFFERED = 12
_MOST_NAMED = 5
_LONGEST_TYPED = 100
_APOSTROPHES = re.compile("['`\N{RIGHT SINGLE QUOTATION MARK}]")
_PUNCTUATION = re.compile(r"[_(),.:]+")


def words_in(name: str) -> list[str]:
    """Return a name's words without case, apostrophes or brackets."""
    return _PUNCTUATION.sub(" ", loose(_APOSTROPHES.sub("", name))).split()


def _key(name: str) -> str:
    # A space between two numbers tells `1 10` from `11 0`.
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words_in(name)))


def _singular(word: str) -> str:
    return word.removesuffix("s")


def listed(names: Iterable[str], last: str = "or") -> str:
    *others, final = names
    return f"{', '.join(others)} {last} {final}" if others else final


def some_of(names: Sequence[str]) -> str:
    """List the first few names, and count the rest."""
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return listed([*names[:_MOST_NAMED], *more], "and")


class NameIndex:
    def __init__(self, valid: Iterable[str], other_names: Mapping[str, str] = MappingProxyType({})) -> None:
        """`other_names` maps the community's names to ours. Those of names that are not valid here are left out."""
        self._valid = dict.fromkeys(valid)
        self._other_names = other_names

    @cached_property
    def _by_key(self) -> dict[str, str]:
        others = {_key(other): name for other, name in self._other_names.items() if name in self._valid}
        return others | {_key(name): name for name in sorted(self._valid)}

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        return {name: set(map(_singular, words_in(name))) for name in self._valid}

    def named(self, typed: str) -> str | None:
        """Return the name that is typed in full, in any spelling or under another of its names."""
        return typed if typed in self._valid else self._by_key.get(_key(typed))

    def fitting(self, typed: str) -> list[str]:
        """Return the names that have every word typed."""
        wanted = set(map(_singular, words_in(typed[:_LONGEST_TYPED])))
        return [name for name, words in self._words.items() if wanted <= words] if wanted else []

    def find(self, typed: str) -> str | None:
        """Return the name that is typed in full, or the only one that has the words typed."""
        if (name := self.named(typed)) is not None:
            return name
        fitting = self.fitting(typed)
        return fitting[0] if len(fitting) == 1 else None

    def suggestion(self, typed: str) -> str:
        """Return a sentence that offers the names that fit or are close, with a leading space, or else nothing."""
        named = self.named(typed[:_LONGEST_TYPED])
        offered = [named] if named else self.fitting(typed) or self._close_to(_key(typed[:_LONGEST_TYPED]))
        if len(offered) > _MOST_OFFERED:
            return f" It fits {len(offered)} names, such as {listed(map(repr, offered[:3]), 'and')}."
        return f" Did you mean {listed(map(repr, offered))}?" if offered else ""

    def advice(self, typed: str) -> str:
        """Return a suggestion, or else the choices if they are few."""
        few = 0 < len(self._valid) <= _MOST_OFFERED
        return self.suggestion(typed) or (f" The choices are {listed(self._valid, 'and')}." if few else "")

    def _close_to(self, key: str) -> list[str]:
        # Two swapped letters make a short word look further off than it is.
        swapped = [each for each in self._by_key if len(each) == len(key) and sorted(each) == sorted(key)]
        keys = (get_close_matches(key, self._by_key, n=1, cutoff=_CLOSE) or swapped[:1]) if key else []
        return [self._by_key[each] for each in keys]
