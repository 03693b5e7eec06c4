"""Reads the table language into a network. docs/random-settings.md describes it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import Choices, find_option
from moonpearl.generator.settings.nodes import Entries, Items, Mistakes, Node, Text, shown
from moonpearl.generator.settings.schema import Option
from moonpearl.generator.settings.values import (
    Weighted,
    plain_data,
    read_value,
    read_weights,
    weight,
    whole_number,
    whole_range,
)
from moonpearl.generator.tables.conditions import read_condition, read_known_value
from moonpearl.generator.tables.draws import (
    UNSET,
    Between,
    Case,
    Chances,
    Condition,
    Draw,
    End,
    Follow,
    TooLarge,
    Value,
    Weights,
    When,
    always,
    blended,
    encoded,
    evenly,
)
from moonpearl.generator.tables.members import Member, find_member
from moonpearl.generator.tables.network import Network, Variable, too_large
from moonpearl.model.text import loose

_FORMS = {
    "when": ("when", "then", "else"),
    "cases": ("cases", "else"),
    "follow": ("follow", "chance", "as", "else"),
    "range": ("range",),
    "weights": ("weights",),
}
_MODES = ("off", "on", "alone")
_END = re.compile(r"(.{1,200}?) *(?:([+-]) *([0-9]{1,18}))?", re.DOTALL)


def choice_draw(choice: object) -> Weights:
    """Turn what a settings file gives for one setting into a draw."""
    if isinstance(choice, Weighted):
        return Weights(blended((evenly(span), amount) for span, amount in choice.spans))
    return always(encoded(choice))


def _unquoted(key: Text) -> Text:
    """JSON quotes every key, so there quotes do not make text of a number, a range or a truth value."""
    is_typed = key.text in ("true", "false", "unset") or whole_range(key.text) or whole_number(key.text) is not None
    return Text(key.place, key.text) if is_typed else key


@dataclass(frozen=True, eq=False)
class Key:
    name: str
    place: str
    option: Option | None
    is_setting: bool
    """It is part of a roll, unlike a helper, a group's mode or a setting that the table leaves alone."""
    read: Callable[["Key"], Draw]
    member: Member | None = None


class _Needs(Exception):
    """The draw being read depends on this key, which must be read first."""

    def __init__(self, key: Key, place: str) -> None:
        self.key = key
        self.place = place


class _Unreadable(Exception):
    """The draw cannot be read, for a mistake that is already noted."""


class Reader:
    def __init__(self, game: Game | None, base: Choices, mistakes: Mistakes) -> None:
        """`base` holds the game's settings as they are where the table says nothing."""
        self.network = Network()
        self.keys: dict[str, Key] = {}
        """By loose name, in the table's order."""
        self._game = game
        self._other_names = game.catalog.other_names if game else {}
        self._base = base
        self._mistakes = mistakes
        self._failed: set[str] = set()

    def read(self, lines: Iterable[tuple[Text, Node]]) -> None:
        for name, node in lines:
            if isinstance(node, Entries) and any(loose(word.text) == "group" for word, _ in node.entries):
                self._declare_group(name, node)
            else:
                self._declare(name, partial(self._draw, node=node))
        gathered = {key.member.option.name for key in self.keys.values() if key.member}
        for setting in self._base:
            if self._game and loose(setting) not in self.keys:
                option = find_option(self._game, Text("", setting), self._mistakes)
                self.keys[loose(setting)] = Key(setting, "the defaults", option, setting in gathered, self._left_alone)
        for key in self.keys.values():
            self._add_after_its_needs(key)

    def _refuse(self, place: str, message: str) -> _Unreadable:
        self._mistakes.add(place, message)
        return _Unreadable()

    def _declare(self, name: Text, read: Callable[[Key], Draw], is_helper: bool = False) -> None:
        is_setting = not (is_helper or name.text.startswith("_"))
        option = member = None
        if self._game and is_setting:
            setting, dot, member_name = name.text.partition(".")
            option = find_option(self._game, Text(name.place, setting), self._mistakes)
            if option and dot:
                other_names = self._game.catalog.other_names
                member = find_member(option, Text(name.place, member_name.strip()), other_names, self._mistakes)
                option = None
        own_name = member.key if member else option.name if option else name.text
        if first := self.keys.get(loose(own_name)):
            self._mistakes.add(name.place, f"{shown(name)} is repeated; it is first at {first.place}. Keep one.")
        elif not is_setting and any(loose(setting) == loose(name.text) for setting in self._base):
            self._mistakes.add(name.place, f"{shown(name)} is a setting of this game. Give the group another name.")
        else:
            self.keys[loose(own_name)] = Key(own_name, name.place, option, is_setting, read, member)

    def _add_after_its_needs(self, first: Key) -> None:
        waiting = [first]
        while waiting:
            key = waiting[-1]
            try:
                if key.name not in self.network.variables and key.name not in self._failed:
                    draw = key.read(key)
                    if not self.network.add(key.name, key.place, draw).values:
                        raise self._refuse(key.place, f"{key.name} has no value that it can take.")
            except _Needs as needs:
                if needs.key not in waiting:
                    waiting.append(needs.key)
                    continue
                cycle = " needs ".join(step.name for step in [*waiting[waiting.index(needs.key) :], needs.key])
                self._mistakes.add(needs.place, f"these draws form a cycle: {cycle}. Let one of them stand alone.")
                self._failed.add(key.name)
            except _Unreadable:
                self._failed.add(key.name)
            except TooLarge:
                raise too_large(key.place, key.name) from None
            waiting.pop()

    def _earlier(self, name: Node) -> tuple[Variable, Option | None]:
        if not isinstance(name, Text):
            raise self._refuse(name.place, f"this must be the name of a key, not {shown(name)}.")
        key = self.keys.get(loose(name.text))
        if key is None:
            nearest = self._mistakes.nearest(name.text, (key.name for key in self.keys.values()))
            raise self._refuse(name.place, f"the table has no key {shown(name)}.{nearest}")
        if key.name in self._failed:
            raise _Unreadable
        if key.name not in self.network.variables:
            raise _Needs(key, name.place)
        return self.network.variables[key.name], key.option

    def _words(self, node: Node, what: str, valid: tuple[str, ...]) -> dict[str, Node]:
        words = self._mistakes.by_key(node, what)
        for word, (text, _) in words.items():
            if word not in valid:
                nearest = self._mistakes.nearest(word, valid)
                self._mistakes.add(text.place, f"{what} takes {', '.join(valid)}, not {shown(text)}.{nearest}")
        return {word: value for word, (_, value) in words.items() if word in valid}

    def _left_alone(self, key: Key) -> Draw:
        return choice_draw(self._base[key.name]) if key.option else always(UNSET)

    def _draw(self, key: Key, node: Node | None) -> Draw:
        if node is None:
            return self._left_alone(key)
        used = {loose(word.text) for word, _ in node.entries} if isinstance(node, Entries) else set()
        form = next((form for form in _FORMS if form in used), None)
        if form is None:
            return self._weights(key, node)
        words = self._words(node, f"`{form}`", _FORMS[form])
        if form == "when":
            return When((self._case(key, node, words),), self._draw(key, words.get("else")))
        if form == "cases":
            listed = words["cases"].items if isinstance(words["cases"], Items) else [words["cases"]]
            cases = tuple(self._case(key, case, self._words(case, "a case", ("when", "then"))) for case in listed)
            return When(cases, self._draw(key, words.get("else")))
        if form == "follow":
            return self._follow(key, words)
        return self._between(words["range"]) if form == "range" else self._weights(key, words["weights"])

    def _case(self, key: Key, node: Node, words: Mapping[str, Node]) -> Case:
        if "when" not in words:
            raise self._refuse(node.place, f"{key.name}: a case needs a `when`, with its conditions.")
        if "then" not in words:
            raise self._refuse(node.place, f"{key.name}: `when` needs a `then`, with the draw to make.")
        return self._conditions(words["when"]), self._draw(key, words["then"])

    def _weights(self, key: Key, node: Node) -> Weights:
        before = self._mistakes.count
        if key.option:
            draw = choice_draw(read_value(key.option, node, self._mistakes, self._other_names))
        elif isinstance(node, Entries):
            weights = read_weights(node, key.name, self._mistakes)
            draw = Weights(blended((self._untyped(key, _unquoted(value)), amount) for value, amount in weights))
        else:
            draw = Weights(self._untyped(key, node))
        if member := key.member:
            drawn = [(member.read(value, node.place, self._mistakes), chance) for value, chance in draw.fixed.items()]
            draw = Weights(blended((always(value).fixed, chance) for value, chance in drawn))
        if self._mistakes.count > before:
            raise _Unreadable
        return draw

    def _untyped(self, key: Key, node: Node) -> Chances:
        if isinstance(node, Text) and not node.quoted:
            if span := whole_range(node.text):
                return evenly(span)
            if node.text == "unset":
                return always(UNSET).fixed
        return always(encoded(plain_data(node, key.name, self._mistakes))).fixed

    def _conditions(self, node: Node) -> tuple[Condition, ...]:
        conditions = []
        for name, wanted in self._mistakes.by_key(node, "`when`").values():
            variable, option = self._earlier(name)
            negated = isinstance(wanted, Entries)
            listed = self._words(wanted, "a condition", ("not",)).get("not", wanted) if negated else wanted
            nodes = listed.items if isinstance(listed, Items) else [listed]
            texts = [text for text in nodes if isinstance(text, Text)]
            if not texts or len(texts) < len(nodes):
                raise self._refuse(wanted.place, "a condition is a value, a list of values, or {not: ...} of either.")
            conditions.append(read_condition(variable, option, texts, negated, self._mistakes))
        if not conditions:
            raise self._refuse(node.place, "`when` needs a condition, such as {goal: ganon}.")
        return tuple(conditions)

    def _between(self, node: Node) -> Between:
        if not isinstance(node, Items) or len(node.items) != 2:
            raise self._refuse(node.place, "`range` takes its two ends, such as [1, pieces - 1].")
        return Between(*map(self._end, node.items))

    def _end(self, node: Node) -> End:
        text = node.text if isinstance(node, Text) else ""
        if (number := whole_number(text)) is not None:
            return End(None, number)
        match = _END.fullmatch(text)
        if match is None or loose(text) in self.keys:
            return End(self._earlier(node)[0].name, 0)
        return End(self._earlier(Text(node.place, match[1]))[0].name, int(match[2] + match[3]) if match[2] else 0)

    def _follow(self, key: Key, words: Mapping[str, Node]) -> Follow:
        leader, option = self._earlier(words["follow"])
        chance = weight(words["chance"]) if "chance" in words else Fraction(1)
        if chance is None or not 0 <= chance <= 1:
            raise self._refuse(words["chance"].place, "`chance` must be from 0 to 1, such as 1/2, 0.5 or 50%.")
        renames: dict[Value, Value] = {}
        for old, new in self._mistakes.by_key(words["as"], "`as`").values() if "as" in words else ():
            values = list(self._weights(key, new).fixed)
            if len(values) != 1:
                raise self._refuse(new.place, "`as` turns one value into one other.")
            if value := read_known_value(leader, option, old, self._mistakes):
                renames[value] = values[0]
        if "else" in words:
            if chance == 1:
                raise self._refuse(words["else"].place, "this `else` is never drawn. Add a `chance` below 1.")
            return Follow(leader.name, renames, chance, self._draw(key, words["else"]))
        if chance < 1 and not isinstance(leader.draw, Weights):
            raise self._refuse(words["follow"].place, f"{leader.name} has no plain weights to draw again. Add `else`.")
        fresh = leader.draw.chances({}) if chance < 1 else {}
        renamed = blended(({renames.get(value, value): Fraction(1)}, amount) for value, amount in fresh.items())
        return Follow(leader.name, renames, chance, Weights(renamed))

    def _declare_group(self, name: Text, node: Entries) -> None:
        words = self._words(node, "`group`", ("group", "members"))

        def mode(key: Key) -> Draw:
            self._words(words["group"], "`group`", _MODES)
            if not isinstance(words["group"], Entries):
                raise self._refuse(node.place, "`group` takes weights, such as {off: 1, on: 1, alone: 2}.")
            weights = read_weights(words["group"], key.name, self._mistakes)
            if not any(amount for _, amount in weights):
                raise _Unreadable
            return Weights(blended((always(encoded(loose(word.text))).fixed, amount) for word, amount in weights))

        self._declare(name, mode, is_helper=True)
        members = words.get("members")
        if isinstance(members, Entries):
            listed = members.entries
        elif isinstance(members, Items) and all(isinstance(member, Text) for member in members.items):
            listed = [(member, Text(member.place, "")) for member in members.items if isinstance(member, Text)]
        else:
            listed = []
        if not listed:
            self._mistakes.add(node.place, f"the group {shown(name)} needs `members`: a list or a map of keys.")
        for member, draws in listed:
            self._declare(member, partial(self._member, group=name, node=draws))

    def _member(self, key: Key, group: Text, node: Node) -> Draw:
        mode = self._earlier(group)[0].name
        words = self._words(node, "a member", _MODES)
        off, on = (self._draw(key, words.get(word, Text(key.place, word))) for word in ("off", "on"))
        if "alone" in words:
            alone = self._draw(key, words["alone"])
        elif isinstance(off, Weights) and isinstance(on, Weights):
            alone = Weights(blended([(off.fixed, Fraction(1)), (on.fixed, Fraction(1))]))
        else:
            raise self._refuse(node.place, f"{key.name} needs `alone`, because its `off` or `on` is not plain weights.")
        is_off, is_on = ((Condition(mode, frozenset([encoded(word)])),) for word in ("off", "on"))
        return When(((is_off, off), (is_on, on)), alone)
