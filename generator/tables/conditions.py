"""Reads the values that a condition names, in a table's `when` and in a question alike."""

import json
from collections.abc import Sequence

from moonpearl.generator.settings.nodes import Mistakes, Text, shown
from moonpearl.generator.settings.schema import Choice, Number, Option, Toggle
from moonpearl.generator.settings.values import matching, read_scalar, whole_number, whole_range
from moonpearl.generator.tables.draws import Condition, Value, encoded, written
from moonpearl.generator.tables.network import Variable

_MOST_LISTED = 12


def _is_numeric(variable: Variable) -> bool:
    return any(whole_number(value) is not None for value in variable.named)


def read_known_value(variable: Variable, option: Option | None, text: Text, mistakes: Mistakes) -> Value | None:
    """Find the value of an earlier draw that `text` means. A valid value need not be one that the table can roll."""
    if isinstance(option, Choice | Toggle | Number):
        scalar = read_scalar(option, text, mistakes)
        return None if scalar is None else encoded(scalar)
    named = {written(value): value for value in variable.named}
    if "true" in named or "false" in named:
        named = {"true": encoded(True), "false": encoded(False)} | named
    if (number := whole_number(text.text)) is not None and _is_numeric(variable):
        return encoded(number)
    if (spelling := matching(text.text, named)) is not None:
        return named[str(spelling)]
    words = [word for word, value in named.items() if type(json.loads(value)) is not int]
    takes = words if len(words) <= _MOST_LISTED else [*words[:_MOST_LISTED], "..."]
    if _is_numeric(variable):
        takes = ["a whole number", *takes]
    nearest = mistakes.nearest(text.text, words)
    mistakes.add(text.place, f"{variable.name} cannot be {shown(text)}.{nearest} It takes {', '.join(takes)}.")
    return None


def read_condition(
    variable: Variable, option: Option | None, texts: Sequence[Text], negated: bool, mistakes: Mistakes
) -> Condition:
    values = set()
    ranges = []
    for text in texts:
        if (span := whole_range(text.text)) and _is_numeric(variable):
            ranges.append(span)
        elif value := read_known_value(variable, option, text, mistakes):
            values.add(value)
    return Condition(variable.name, frozenset(values), tuple(ranges), negated)
