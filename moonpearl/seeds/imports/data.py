"""Reads the plain data of another tool's file, where any value may be of the wrong kind."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from moonpearl.generator.settings.nodes import Text
from moonpearl.generator.settings.values import spelled, truth, weight, whole_number
from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.imports.ruleset import Odds, Reading, Rule

NOT_HERE = "Moonpearl does not have it"


def shown(value: object) -> str:
    return spelled(value)[:60] if value not in ("", None) else "nothing"


def as_map(value: object, what: str) -> dict[str, Any]:
    """PHP writes an empty map as `[]`."""
    if value in (None, "", []):
        return {}
    if not isinstance(value, dict):
        raise BadInput(f"{what} must be a map of `key: value` lines, not {shown(value)!r}.")
    return value


def as_list(value: object, what: str) -> list[Any]:
    if value in (None, "", {}):
        return []
    if not isinstance(value, list):
        raise BadInput(f"{what} must be a list, not {shown(value)!r}.")
    return value


def as_number(value: object, what: str, lowest: int = 0, highest: int = 9999) -> int:
    number = whole_number(spelled(value))
    if number is None or not lowest <= number <= highest:
        raise BadInput(f"{what} must be a whole number from {lowest} to {highest}, not {shown(value)!r}.")
    return number


def as_weight(value: object, what: str) -> Fraction:
    amount = weight(Text("", spelled(value)))
    if amount is None or amount < 0:
        raise BadInput(f"{what} must be a number, 0 or more, not {shown(value)!r}.")
    return amount


def word(value: object) -> Any:
    """Return a number as a number, a truth value as one, and other text in one spelling. YAML's keys are all text."""
    if not isinstance(value, str):
        return value
    return next(each for each in (whole_number(value), truth(value), loose(value)) if each is not None)


def weighted(weights: Mapping[str, object], what: str) -> list[tuple[str, Fraction]]:
    """Return the values that can be drawn."""
    amounts = [(value, as_weight(amount, f"{what}: the weight of {shown(value)}")) for value, amount in weights.items()]
    if not any(amount for _, amount in amounts):
        raise BadInput(f"{what}: every weight is zero. Give at least one value a weight above 0.")
    return [(value, amount) for value, amount in amounts if amount]


def renaming(key: str, setting: str, values: Mapping[Any, object]) -> Rule:
    """Return the rule for a key whose values each stand for one of ours."""

    def rule(read: Reading) -> Mapping[str, object]:
        value = read(key)
        if isinstance(value, list | dict) or value not in values:
            return read.refuse(key, f"{shown(value)} is not offered")
        return {setting: values[value]}

    return rule


def unchanged(key: str, setting: str = "") -> Rule:
    """Return the rule for a key whose values are ours too."""
    return lambda read: {setting or key: read(key)}


def only(key: str, *harmless: object, reason: str = NOT_HERE) -> Rule:
    """Return the rule for a key that we do not have, with the values at which it does nothing."""
    return lambda read: {} if read(key) in harmless else read.refuse(key, reason)


def same(*words: str) -> dict[str, str]:
    return {each: each for each in words}


def percent(given: object) -> Odds:
    chance = min(as_weight(given, "percentage"), Fraction(100))
    return Odds([(True, chance), (False, 100 - chance)])


def any_of(lowest: int, highest: int) -> Odds:
    return Odds.evenly(range(lowest, highest + 1))
