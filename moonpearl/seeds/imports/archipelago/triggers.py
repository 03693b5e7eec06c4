"""A player's weights, as Archipelago changes them through linked options and triggers before it draws."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.imports.data import as_list, as_map, as_weight, percent, weighted, word
from moonpearl.seeds.imports.ruleset import Odds, Reading, Ruleset

ROOT = ""
"""The category of the keys outside every game's section."""

_NO_CATEGORY = ("", "null", "none", "~")


def choice(weights: object, key: str) -> object:
    """A list is drawn from evenly and a map by weight. An empty one gives nothing, which stands for the default."""
    if not isinstance(weights, list | dict):
        return weights
    if not weights:
        return None
    return Odds.evenly(weights) if isinstance(weights, list) else Odds(weighted(weights, key))


def _updated(old: object, sign: str, new: Any, key: str) -> object:
    if not sign or old is None:
        return None if sign == "-" else new
    if isinstance(old, list) and isinstance(new, list):
        return old + new if sign == "+" else [each for each in old if each not in new]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        raise BadInput(f"{sign}{key} needs a list beside a list, or a map beside a map.")
    first, second = (Counter({name: int(as_weight(n, key)) for name, n in each.items()}) for each in (old, new))
    return dict(first + second if sign == "+" else first - second)


def _category(name: object) -> str:
    return ROOT if name is None or str(name).lower() in _NO_CATEGORY else loose(str(name))


class Weights:
    """Each key's weights after the steps so far. They are a draw themselves once a step may change them."""

    def __init__(self, ruleset: Ruleset, document: Mapping[str, Any], game: str) -> None:
        """`game` is the one that was drawn, as the file spells it."""
        self._ruleset = ruleset
        self._document = {loose(key): value for key, value in document.items()} | {"game": game}
        self.section = loose(game)
        self._draws: dict[tuple[str, str], str] = {}
        self.changed: dict[str, None] = {}
        """The keys of the game's section that a step may change."""
        self.watched: set[str] = set()
        """Those that a trigger looks at, which may be the player's own inventions."""
        for number, linked in enumerate(as_list(self._document.get("linked_options"), "linked_options"), 1):
            linked = as_map(linked, f"linked option {number}")
            self._apply(ruleset.give(self._fresh(str(linked.get("name", "linked"))), self._chance(linked)), linked)
        for category in (ROOT, self.section):
            for number, trigger in enumerate(as_list(self.written(category).get("triggers"), "triggers"), 1):
                self._trigger(as_map(trigger, f"trigger {number}"), number)

    def written(self, category: str) -> dict[str, Any]:
        lines = self._document if category == ROOT else as_map(self._document.get(category), category)
        return {loose(key): value for key, value in lines.items()}

    def draw_of(self, category: str, key: str) -> str:
        """Return the name under which the ruleset has this key's weights."""
        if (category, key) not in self._draws:
            self._draws[category, key] = self._ruleset.give(self._fresh(key), self.written(category).get(key))
        return self._draws[category, key]

    def _fresh(self, name: str) -> str:
        return f"{name}#{len(self._ruleset.draws)}"

    @staticmethod
    def _chance(step: Mapping[str, Any]) -> Odds:
        given = step.get("percentage", 100)
        percentages = weighted(given, "percentage") if isinstance(given, dict) else [(given, 1)]
        return Odds([(percent(each), amount) for each, amount in percentages])

    def _trigger(self, trigger: Mapping[str, Any], number: int) -> None:
        if not isinstance(trigger.get("option_name"), str) or "option_result" not in trigger:
            raise BadInput(f"trigger {number} needs an option_name and an option_result.")
        category, key = _category(trigger.get("option_category")), loose(trigger["option_name"])
        self.watched.add(key)
        weights = self.draw_of(category, key)
        # The value is drawn now, and keeps.
        drawn = self._ruleset.define(self._fresh(key), lambda read: choice(read(weights), key))
        self._draws[category, key] = drawn
        wanted = self._ruleset.give(self._fresh("result"), choice(trigger["option_result"], "option_result"))
        chance = self._chance(trigger)
        fired = self._ruleset.define(
            self._fresh(f"trigger {number}"), lambda read: word(read(drawn)) == word(read(wanted)) and chance
        )
        self._apply(fired, trigger)

    def _apply(self, fired: str, step: Mapping[str, Any]) -> None:
        for name, options in as_map(step.get("options"), "options").items():
            for signed, new in as_map(options, f"the options for {name}").items():
                sign = signed[0] if signed[:1] in ("+", "-") else ""
                self._update(fired, _category(name), loose(signed.lstrip("+-")), sign, new)

    def _update(self, fired: str, category: str, key: str, sign: str, new: object) -> None:
        if key == "triggers" or (category, key) == (ROOT, "game"):
            reason = f"a trigger or linked option cannot change `{key}` here"
            self._ruleset.rule("triggers", lambda read: read.refuse("triggers", reason) if read(fired) else {})
            return
        old = self.draw_of(category, key)

        def updated(read: Reading) -> object:
            return _updated(read(old) if sign else None, sign, new, key) if read(fired) else read(old)

        self._draws[category, key] = self._ruleset.define(self._fresh(key), updated)
        if category == self.section:
            self.changed[key] = None
