"""One player's settings in another tool's file, on their way to being ours.

A format says how each of the file's keys is drawn (`define`), and what their values mean in our settings (`rule`).
Both are plain functions that `read` what they need. Each is run for every case of what it reads, so a file with
weights, triggers or subweights keeps its exact odds, and one without them costs a single run.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from moonpearl import games
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.nodes import Mistakes, from_data
from moonpearl.generator.settings.schema import Counts, Names, Pairs
from moonpearl.generator.settings.values import Weighted, read_value, spelled
from moonpearl.generator.tables.draws import UNSET, Chances, Known, Value, always, blended, encoded
from moonpearl.generator.tables.language import choice_draw
from moonpearl.model.matching import NameIndex
from moonpearl.model.text import loose
from moonpearl.seeds.imports.trees import Folder, Split, Tree, leaves, split, values_in

Changes = Mapping[str, object]
"""Our settings, each with a value or `Odds`. `starting_items.Lamp` is one member of a list or map."""


@dataclass(frozen=True)
class Odds:
    """Values with their weights. A value may be `Odds` itself."""

    weights: Iterable[tuple[object, Fraction | int]]

    @classmethod
    def evenly(cls, values: Iterable[object]) -> "Odds":
        return cls([(value, 1) for value in values])


def _chances(value: object) -> Chances:
    if not isinstance(value, Odds):
        return always(encoded(value)).fixed
    return blended((_chances(each), Fraction(weight)) for each, weight in value.weights if weight)


class _Unknown(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


class Reading:
    """One case of the file's draws."""

    def __init__(self, fixed: Known, known: Known) -> None:
        self._fixed, self._known = fixed, known
        self.refusals: list[tuple[str, str]] = []
        self.notes: list[str] = []

    def __call__(self, name: str) -> Any:
        value = self._fixed.get(name) or self._known.get(name)
        if value is None:
            raise _Unknown(name)
        return json.loads(value)

    def refuse(self, key: str, reason: str) -> dict[str, object]:
        """Note that we cannot honour this key here. Return no changes, so that a rule can end with it."""
        self.refusals.append((key, reason))
        return {}

    def note(self, text: str) -> dict[str, object]:
        """Tell the player of a difference that stays within the file's rules. Return no changes."""
        self.notes.append(text)
        return {}


Program = Callable[[Reading], object]
Rule = Callable[[Reading], Changes]


class Ruleset:
    def __init__(self, game: str) -> None:
        self.game = games.generator_of(game)
        self.options = {option.name: option for option in options_of(self.game)}
        self.draws: dict[str, Tree] = {}
        """The file's own values. Each comes after those that it reads."""
        self.settings: dict[str, list[Tree]] = {}
        """What each rule makes of a setting of ours. It is null where a rule says nothing."""
        self.unsupported: dict[str, dict[str, None]] = {}
        """The file's keys that we cannot honour, each with the reasons."""
        self.notes: dict[str, None] = {}
        self.folder = Folder()
        self._spellings: dict[str, str] = {}
        self._fixed: dict[str, Value] = {}
        self._domains: dict[str, list[Value]] = {}
        self._indexes: dict[str, tuple[NameIndex, NameIndex]] = {}
        self._checked: dict[tuple[str, Value], Chances | str] = {}

    def define(self, name: str, program: Program) -> str:
        tree = self._explore(lambda read: {name: _chances(program(read))}, {}).get(name, always(UNSET).fixed)
        self.draws[name], self._domains[name] = tree, values_in(tree)
        if len(self._domains[name]) == 1:
            self._fixed[name] = self._domains[name][0]
        return name

    def give(self, name: str, value: object) -> str:
        """Define a value, or `Odds`, that reads nothing else."""
        return self.define(name, lambda _: value)

    def chances_of(self, name: str) -> list[tuple[Any, Fraction]]:
        tree = self.draws[name]
        for other in reversed(self.draws):
            if isinstance(tree, Split) and other != name:
                tree = self.folder.summed_out(tree, other, self.draws[other])
        assert not isinstance(tree, Split)
        return [(json.loads(value), chance) for value, chance in tree.items()]

    def rule(self, key: str, rule: Rule) -> None:
        """Turn some of the file's values into our settings. A value that our setting does not take refuses `key`."""
        for setting, tree in self._explore(lambda read: self._ours(key, rule(read), read), {}).items():
            self.settings.setdefault(setting, []).append(tree)

    def set(self, key: str, changes: Changes) -> None:
        """Add a rule that reads nothing."""
        self.rule(key, lambda _: changes)

    def spell(self, keys: Iterable[str] | Mapping[str, str]) -> None:
        """Give the file's own spelling of keys that rules know in lower case, or by another name."""
        self._spellings |= keys if isinstance(keys, Mapping) else {loose(key): key for key in keys}

    def refuse(self, key: str, reason: str) -> None:
        self.unsupported.setdefault(self._spellings.get(loose(key), key)[:100], {})[reason] = None

    def group(
        self, key: str, items: Iterable[str], locations: Iterable[str], count: int | None, read: Reading
    ) -> dict[str, object]:
        """Return an entry of `plando_groups`, or refuse `key` and return an empty one."""
        known_locations, known_items = self._index("plando_items")
        found = [(name, known_items.named(name)) for name in items]
        places = [(name, known_locations.named(name)) for name in locations]
        for name, ours in (*found, *places):
            if ours is None:
                return read.refuse(key, f"plando_groups does not take {name[:80]!r}")
        group = {"items": [ours for _, ours in found], "locations": [ours for _, ours in places]}
        return {**group, "count": count} if count and count < min(len(found), len(places)) else {**group}

    def _explore(self, run: Callable[[Reading], Mapping[str, Chances]], known: Known) -> Mapping[str, Tree]:
        self.folder.spend(10)
        read = Reading(self._fixed, known)
        try:
            results = run(read)
        except _Unknown as unknown:
            name = unknown.name
        else:
            if (read.refusals or read.notes) and self._possible(known, list(known)):
                for key, reason in read.refusals:
                    self.refuse(key, reason)
                self.notes |= dict.fromkeys(read.notes)
            return results
        cases = {value: self._explore(run, {**known, name: value}) for value in self._domains[name]}
        nothing = always(UNSET).fixed
        outputs = dict.fromkeys(output for case in cases.values() for output in case)
        self.folder.spend(len(outputs) * len(cases))
        return {
            each: split(name, {value: case.get(each, nothing) for value, case in cases.items()}) for each in outputs
        }

    def _possible(self, known: Known, unproved: list[str]) -> bool:
        """Say whether these values can be drawn together."""
        if not unproved:
            return True
        name, *others = unproved
        for needs, chances in leaves(self.draws[name]):
            self.folder.spend()
            fits = known[name] in chances and all(known.get(each, value) == value for each, value in needs.items())
            if fits and self._possible({**known, **needs}, others + [each for each in needs if each not in known]):
                return True
        return False

    def _ours(self, key: str, changes: Changes, read: Reading) -> dict[str, Chances]:
        """Check a rule's changes against our settings, and spell them as we do."""
        ours: dict[str, Chances] = {}
        for target, value in changes.items():
            setting, _, member = target.partition(".")
            if member:
                for name in self._members(setting, member) or read.refuse(key, f"{setting} does not take {member!r}"):
                    drawn = [(self._member_value(key, setting, each, read), p) for each, p in _chances(value).items()]
                    ours[f"{setting}.{name}"] = blended((always(each).fixed, chance) for each, chance in drawn)
            else:
                parts = [(self._value(key, setting, each, read), chance) for each, chance in _chances(value).items()]
                if setting in self.options:
                    ours[setting] = blended(parts)
        return ours

    def _index(self, setting: str) -> tuple[NameIndex, NameIndex]:
        """Return a setting's names, and then its groups or, in pairs, what its names may be paired with."""
        if setting not in self._indexes:
            option, other_names = self.options[setting], self.game.catalog.other_names
            assert isinstance(option, Names | Counts | Pairs)
            first = option.keys if isinstance(option, Pairs) else option.valid
            second = option.values if isinstance(option, Pairs) else option.groups if isinstance(option, Names) else ()
            self._indexes[setting] = NameIndex(first, other_names), NameIndex(second, other_names)
        return self._indexes[setting]

    def _members(self, setting: str, name: str) -> list[str]:
        # A program wrote the name, so a part of one is never taken for the whole.
        option = self.options.get(setting)
        if option is None:
            return []
        names, groups = self._index(setting)
        if found := names.named(name):
            return [found]
        if isinstance(option, Names) and (group := groups.named(name)):
            return [member for member in option.groups[group] if names.named(member)]
        return []

    def _member_value(self, key: str, setting: str, value: Value, read: Reading) -> Value:
        if value == UNSET or not isinstance(self.options[setting], Pairs):
            return value
        name = spelled(json.loads(value))
        if (found := self._index(setting)[1].named(name)) is None:
            read.refuse(key, f"{setting} does not take {name!r}")
        return encoded(found)

    def _value(self, key: str, setting: str, value: Value, read: Reading) -> Chances:
        if value != UNSET and (setting, value) not in self._checked:
            self._checked[setting, value] = self._check(setting, json.loads(value))
        checked = self._checked.get((setting, value), always(UNSET).fixed)
        if isinstance(checked, str):
            read.refuse(key, checked)
            return always(UNSET).fixed
        return checked

    def _check(self, setting: str, value: object) -> Chances | str:
        """Return a value as our setting reads it, or else why it does not."""
        if setting not in self.options:
            return self.game.unsupported.get(setting, f"{self.game.catalog.game} has no such setting")
        mistakes = Mistakes()
        ours = read_value(self.options[setting], from_data(value, ""), mistakes, self.game.catalog.other_names)
        if mistakes.count:
            return " ".join(line.removeprefix(": ") for line in mistakes.lines)
        return choice_draw(ours).fixed if isinstance(ours, Weighted) else always(encoded(ours)).fixed


@dataclass(frozen=True)
class Player:
    """What a format makes of one player's part of a file."""

    one_of: list[tuple[Ruleset, str | None, Fraction]]
    """Each game that they may play, with their name there and its chance."""
    about: str = ""
    quantity: int = 1
    secret: bool = False
    """The file is of a kind whose players are not told what was drawn."""
    took_preset: bool = False

    @classmethod
    def alone(cls, ruleset: Ruleset, about: object = "", **more: Any) -> "Player":
        return cls([(ruleset, None, Fraction(1))], about if isinstance(about, str) else "", **more)
