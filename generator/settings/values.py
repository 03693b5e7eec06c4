"""Gives a node the type that its option calls for, reading it as the person who typed it meant."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType

import msgspec
from msgspec import Struct

from moonpearl.generator.settings.nodes import MOST_NODES, Entries, Items, Mistakes, Node, Text, shown
from moonpearl.generator.settings.schema import (
    Choice,
    Counts,
    Document,
    Names,
    Number,
    Option,
    Pairs,
    Toggle,
    default_of,
)
from moonpearl.model.matching import NameIndex
from moonpearl.model.text import loose

Scalar = str | int | bool
ScalarOption = Choice | Toggle | Number

_TRUTHS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")
_RANGE = re.compile(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})")
_WEIGHT = re.compile(r"([+-]?(?:[0-9]{1,18}/0{0,9}[1-9][0-9]{0,17}|[0-9]{0,18}\.?[0-9]{1,20}(?:e-?[0-9]{1,2})?)) *(%?)")
_MOST_LISTED = 12
_MOST_COPIES = 999


class Weighted(Struct, frozen=True):
    """A value still to be drawn: one of the spans by weight, then any value of that span."""

    spans: tuple[tuple[tuple[Scalar, ...] | range, Fraction], ...]


def spelled(value: object) -> str:
    """Write a value as a settings file would."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.casefold())


def whole_number(text: str) -> int | None:
    return int(match[1]) if (match := _WHOLE.fullmatch(text)) else None


def whole_range(text: str) -> range | None:
    """Read `3..7`, which includes both ends."""
    ends = sorted(map(int, match.groups())) if (match := _RANGE.fullmatch(text)) else None
    return range(ends[0], ends[1] + 1) if ends else None


def weight(node: Node) -> Fraction | None:
    """Read `3`, `0.25`, `1/4` or `25%` exactly."""
    match = _WEIGHT.fullmatch(node.text.lower()) if isinstance(node, Text) else None
    return Fraction(match[1]) / (100 if match[2] else 1) if match else None


def values_of(option: ScalarOption) -> tuple[Scalar, ...] | range:
    if isinstance(option, Number):
        return range(option.lowest, option.highest + 1)
    return option.values if isinstance(option, Choice) else (False, True)


def run_together(name: str) -> str:
    """Return the key under which `Own Dungeon` and `ownDungeon` are equal."""
    return loose(name).replace("_", "")


def matching(text: str, values: Collection[Scalar]) -> Scalar | None:
    """Find the value that `text` means. `no` finds false, `off` or `none`, whichever the setting has."""
    by_spelling = {loose(spelled(value)): value for value in values}
    spellings = [loose(text), str(whole_number(text))]
    meant = {"1": True, "0": False}.get(text) if len(values) <= 2 else None
    if (meant := _TRUTHS.get(text.casefold(), meant)) is not None:
        spellings += [word for word, means in _TRUTHS.items() if means == meant] + ([] if meant else ["none"])
    if (found := next((spelling for spelling in spellings if spelling in by_spelling), None)) is not None:
        return by_spelling[found]
    # Words only: a hyphen before a number is its sign.
    words = run_together(text) if text[:1].isalpha() else None
    return next((value for spelling, value in by_spelling.items() if spelling.replace("_", "") == words), None)


def read_weights(node: Entries, what: str, mistakes: Mistakes) -> list[tuple[Text, Fraction]]:
    """Read a map of weights, keeping those of zero so that their keys are checked too."""
    weights = []
    entries = mistakes.by_key(node, what).values()
    for key, value in entries:
        amount = weight(value)
        if amount is None:
            mistakes.add(value.place, f"{what}: the weight of {shown(key)} must be a number, not {shown(value)}.")
        elif amount < 0:
            mistakes.add(value.place, f"{what}: the weight of {shown(key)} is negative. Use 0 or more.")
        else:
            weights.append((key, amount))
    if len(weights) == len(entries) and not any(amount for _, amount in weights):
        mistakes.add(node.place, f"{what}: every weight is zero. Give at least one value a weight above 0.")
    return weights


def read_scalar(option: ScalarOption, node: Text, mistakes: Mistakes) -> Scalar | None:
    if isinstance(option, Number):
        number = whole_number(node.text)
        if number is not None and option.lowest <= number <= option.highest:
            return number
        bounds = f"from {option.lowest} to {option.highest}"
        mistakes.add(node.place, f"{option.name} must be a whole number {bounds}, not {shown(node)}.")
        return None
    values = values_of(option)
    if (value := matching(node.text, values)) is not None:
        return value
    names = [spelled(value) for value in values]
    if isinstance(option, Choice):
        if (other := matching(node.text, option.other_names)) is not None:
            return option.other_names[str(other)]
        # A lone word such as `no` or `3` means itself, and is no part of a longer name.
        is_word = truth(node.text) is None and node.text[:1].isalpha()
        meant = matching(node.text, option.refused) or (
            is_word and NameIndex([*names, *option.refused]).find(node.text)
        )
        if meant in option.refused:
            if option.is_settled_later:
                return str(meant)
            reason = option.refused[str(meant)].rstrip(".")
            mistakes.add(node.place, f"{option.name}: {meant} is not supported: {reason}.")
            return None
        if meant:
            return values[names.index(str(meant))]
    nearest = mistakes.nearest(node.text, names)
    listed = f" It takes {', '.join(names)}." if len(names) <= _MOST_LISTED else ""
    mistakes.add(node.place, f"{option.name} cannot be {shown(node)}.{nearest}{listed}")
    return None


def _span(option: ScalarOption, node: Text, mistakes: Mistakes) -> tuple[Scalar, ...] | range:
    """Read one value, `random` or `3..7`. After a mistake the span is empty."""
    own_words = (*option.values, *option.refused, *option.other_names) if isinstance(option, Choice) else ()
    if loose(node.text) == "random" and "random" not in own_words:
        return values_of(option)
    if span := whole_range(node.text):
        if None in [read_scalar(option, Text(node.place, str(end)), mistakes) for end in (span[0], span[-1])]:
            return ()
        if isinstance(option, Number):
            return span
        between = tuple(value for value in values_of(option) if type(value) is int and value in span)
        if not between:
            mistakes.add(node.place, f"{option.name} is not a number, so it cannot be a range.")
        return between
    value = read_scalar(option, node, mistakes)
    return () if value is None else (value,)


def read_drawable(option: ScalarOption, node: Node, mistakes: Mistakes) -> Scalar | Weighted | None:
    if isinstance(node, Items):
        mistakes.add(node.place, f"{option.name} takes one value or a map of weights, not a list.")
        return None
    weights = [(node, Fraction(1))] if isinstance(node, Text) else read_weights(node, option.name, mistakes)
    spans = [(_span(option, key, mistakes), amount) for key, amount in weights]
    if repeated := [span for span, count in Counter(span for span, _ in spans).items() if len(span) == 1 and count > 1]:
        mistakes.add(node.place, f"{option.name}: {spelled(repeated[0][0])} has two weights. Keep one.")
    spans = [(span, amount) for span, amount in spans if span and amount]
    # The order of a map means nothing, and editors change it, so it must not change the seed.
    spans.sort(key=lambda entry: (spelled(entry[0][0]), len(entry[0]), entry[1]))
    if len(spans) == 1 and len(spans[0][0]) == 1:
        return spans[0][0][0]
    return Weighted(tuple(spans)) if spans else None


def _is_map(node: Node) -> bool:
    """YAML reads the set `{Hookshot, Lamp}` as a map with no values."""
    return isinstance(node, Entries) and not all(isinstance(each, Text) and not each.text for _, each in node.entries)


class _NameReader:
    def __init__(
        self,
        setting: str,
        valid: Collection[str],
        mistakes: Mistakes,
        other_names: Mapping[str, str],
        groups: Mapping[str, Sequence[str]] = MappingProxyType({}),
    ) -> None:
        self._setting, self._mistakes = setting, mistakes
        self._names = NameIndex(sorted(valid), other_names)
        allowed = set(valid) if groups else set()
        self._groups = {group: kept for group, names in groups.items() if (kept := [n for n in names if n in allowed])}
        self._group_names = NameIndex(self._groups)

    def read(self, node: Node) -> str | None:
        if not isinstance(node, Text) or node.is_empty:
            self._mistakes.add(node.place, f"{self._setting} needs a name here, not {shown(node)}.")
            return None
        name = self._names.find(node.text)
        if name is None:
            advice = self._mistakes.advice(node.text, self._names) or self._group_names.suggestion(node.text)
            self._mistakes.add(node.place, f"{self._setting} does not take {shown(node)}.{advice}")
        return name

    def _members(self, node: Node) -> list[str]:
        """Read a name, or a group's."""
        unnamed = isinstance(node, Text) and self._names.named(node.text) is None
        if isinstance(node, Text) and unnamed and (group := self._group_names.named(node.text)):
            return self._groups[group]
        return [name] if (name := self.read(node)) else []

    def listed(self, node: Node) -> list[str]:
        """Read a list, a set in braces, one name, or names with commas between them."""
        nodes: Sequence[Node]
        if isinstance(node, Items):
            nodes = node.items
        elif isinstance(node, Entries):
            nodes = [key for key, _ in node.entries]
        elif self._names.named(node.text):
            nodes = [node]
        elif node.is_empty or loose(node.text) == "none" or truth(node.text) is False:
            nodes = []
        elif node.text.count(",") >= MOST_NODES:
            self._mistakes.add(node.place, f"{self._setting} passes the limit of {MOST_NODES:,} names. Shorten it.")
            nodes = []
        else:
            nodes = [Text(node.place, part.strip()) for part in node.text.split(",") if part.strip()]
        return [name for item in nodes for name in self._members(item)]

    def keyed(self, node: Node) -> dict[str, Node]:
        found: dict[str, Node] = {}
        for key, value in self._mistakes.by_key(node, self._setting).values():
            if (name := self.read(key)) and found.setdefault(name, value) is not value:
                self._mistakes.add(key.place, f"{self._setting}: {name!r} is repeated. Keep one.")
        return dict(sorted(found.items()))

    def counted(self, node: Node, highest: int, lowest: int = 1) -> dict[str, int]:
        counts: dict[str, tuple[Node, int | None]]
        if not _is_map(node):
            counts = {name: (node, count) for name, count in Counter(self.listed(node)).items()}
        else:
            counts = {
                name: (value, whole_number(value.text) if isinstance(value, Text) else None)
                for name, value in self.keyed(node).items()
            }
        for name, (value, count) in counts.items():
            if count is None or not 0 <= count <= highest:
                self._mistakes.add(value.place, f"{self._setting}: the count of {name} must be from 0 to {highest}.")
        return {name: count for name, (_, count) in counts.items() if count is not None and lowest <= count <= highest}


def _names(option: Names, node: Node, mistakes: Mistakes, other_names: Mapping[str, str]) -> list[str]:
    reader = _NameReader(option.name, option.valid, mistakes, other_names, option.groups)
    if not _is_map(node):
        return reader.listed(node) if option.repeats else list(dict.fromkeys(reader.listed(node)))
    if not option.repeats:
        mistakes.add(node.place, f"{option.name} takes a list of names, not a map.")
        return []
    return list(Counter(reader.counted(node, _MOST_COPIES)).elements())


def _pairs(option: Pairs, node: Node, mistakes: Mistakes, other_names: Mapping[str, str]) -> dict[str, str]:
    if isinstance(node, Items) and not node.items:
        return {}
    if isinstance(node, Entries) and node.entries and not _is_map(node):
        first = shown(node.entries[0][0])
        mistakes.add(node.place, f"{option.name} takes pairs, as in `{{place: what is there}}`. {first} stands alone.")
        return {}
    values = _NameReader(option.name, option.values, mistakes, other_names)
    keyed = _NameReader(option.name, option.keys, mistakes, other_names).keyed(node)
    return {key: name for key, value in keyed.items() if (name := values.read(value))}


def plain_data(node: Node, what: str, mistakes: Mistakes) -> object:
    """Type a node by its looks, for data that has no option to go by."""
    if isinstance(node, Items):
        return [plain_data(item, what, mistakes) for item in node.items]
    if isinstance(node, Entries):
        return {key.text: plain_data(value, what, mistakes) for key, value in mistakes.by_key(node, what).values()}
    if node.quoted:
        return node.text
    if node.is_empty:
        return None
    number = float(amount) if "." in node.text and (amount := weight(node)) is not None else None
    return next(value for value in (truth(node.text), whole_number(node.text), number, node.text) if value is not None)


def _loosened(node: Node) -> Node:
    """Spell a document's words as the game does, and sort its maps, whose order must not change the seed."""
    if isinstance(node, Items):
        return Items(node.place, [_loosened(item) for item in node.items])
    if isinstance(node, Entries):
        entries = [(Text(key.place, loose(key.text)), _loosened(value)) for key, value in node.entries]
        return Entries(node.place, sorted(entries, key=lambda entry: entry[0].text))
    if (amount := weight(node)) is not None:
        return Text(node.place, str(amount) if amount.denominator == 1 else f"{float(amount):.18f}")
    return Text(node.place, loose(node.text), node.quoted)


def _document(option: Document, node: Node, mistakes: Mistakes) -> object:
    data = plain_data(node if option.verbatim else _loosened(node), option.name, mistakes)
    if data in (None, ""):
        return default_of(option)
    if isinstance(node, Text) and isinstance(option.default, str):
        data = node.text
    try:
        return msgspec.json.decode(msgspec.json.encode(msgspec.convert(data, option.shape, strict=False)))
    except msgspec.ValidationError as error:
        mistakes.add(node.place, f"{option.name}: {error}.")
        return None


def read_value(
    option: Option, node: Node, mistakes: Mistakes, other_names: Mapping[str, str] = MappingProxyType({})
) -> object:
    """Return the option's value, or a `Weighted`. What it returns after noting a mistake is not to be used.

    `other_names` are those of items and locations.
    """
    match option:
        case Names():
            return _names(option, node, mistakes, other_names)
        case Counts():
            reader = _NameReader(option.name, option.valid, mistakes, other_names)
            return reader.counted(node, option.highest, option.lowest)
        case Pairs():
            return _pairs(option, node, mistakes, other_names)
        case Document():
            return _document(option, node, mistakes)
    return read_drawable(option, node, mistakes)
