"""Questions about a table, as typed on a command line, and their exact answers."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod

from moonpearl.generator.settings.nodes import Mistakes, Text
from moonpearl.generator.settings.values import run_together, whole_number
from moonpearl.generator.tables.conditions import read_condition
from moonpearl.generator.tables.draws import UNSET, Condition, Value
from moonpearl.generator.tables.inference import Case, joint, probability
from moonpearl.generator.tables.network import Variable
from moonpearl.generator.tables.table import Table
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream
from moonpearl.model.text import loose

MOST_ROWS = 3000

_TERM = re.compile(r"([^!=]*)(?:(!=|==?)(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Answer:
    keys: tuple[str, ...]
    """Those asked about without a value."""
    rows: dict[Case, Fraction]
    """The chance of each possible case of those keys, together with the values asked about."""

    @property
    def probability(self) -> Fraction:
        return sum(self.rows.values(), Fraction(0))

    def as_data(self) -> dict[str, object]:
        if not self.keys:
            return {"probability": str(self.probability)}
        rows = [
            {"values": dict(zip(self.keys, map(json.loads, case), strict=True)), "probability": str(chance)}
            for case, chance in self.rows.items()
        ]
        return {"keys": list(self.keys), "rows": rows}


def _read_terms(table: Table, terms: Sequence[str], flag: str, mistakes: Mistakes) -> tuple[list[str], list[Condition]]:
    variables = {
        spell(name): variable for spell in (run_together, loose) for name, variable in table.network.variables.items()
    }
    keys, conditions = [], []
    for term in terms:
        place = flag + term[:80]
        match = _TERM.fullmatch(term)
        if match is None or (flag and not match[2]):
            mistakes.add(place, "write KEY=VALUE or KEY!=VALUE.")
        elif (variable := variables.get(loose(match[1])) or variables.get(run_together(match[1]))) is None:
            nearest = mistakes.nearest(match[1], [*table.settings, *table.options])
            mistakes.add(place, f"the table has no key {match[1][:80]!r}.{nearest}")
        elif match[2]:
            texts = [Text(place, part.strip()) for part in match[3].split(",")]
            option = table.options.get(variable.name)
            conditions.append(read_condition(variable, option, texts, match[2] == "!=", mistakes))
        else:
            keys.append(variable.name)
    return list(dict.fromkeys(keys)), conditions


def _in_order(variable: Variable) -> list[Value]:
    """Order numbers by size, and other values after them as the table lists them."""
    numbers = {value: number for value in variable.values if (number := whole_number(value)) is not None}
    return sorted(numbers, key=numbers.__getitem__) + [value for value in variable.values if value not in numbers]


def ask(table: Table, terms: Sequence[str], given: Sequence[str] = ()) -> Answer:
    """Answer for terms such as `KEY=VALUE`, `KEY=A,B`, `KEY=3..7`, `KEY!=VALUE` or a bare `KEY`."""
    mistakes = Mistakes()
    keys, asked = _read_terms(table, terms, "", mistakes)
    _, known = _read_terms(table, given, "given ", mistakes)
    mistakes.raise_any()
    evidence = probability(table.network, known)
    if not evidence:
        raise BadInput(
            f"The table never rolls {' with '.join(given)}: that has probability zero.", Change("given"), field="given"
        )
    variables = [table.network.variables[key] for key in keys]
    if prod(len(variable.values) for variable in variables) > MOST_ROWS:
        raise BadInput(f"That joint table passes the limit of {MOST_ROWS:,} rows. Ask for fewer keys, or give values.")
    rows = joint(table.network, keys, [*asked, *known], out_of=evidence)
    return Answer(tuple(keys), {case: rows[case] for case in product(*map(_in_order, variables)) if case in rows})


def roll_given(table: Table, given: Sequence[str], stream: Stream) -> Settings:
    """Roll once among the outcomes that fit what is given, each with its true chance, however rare they are."""
    ask(table, [], given)
    _, known = _read_terms(table, given, "given ", Mistakes())
    rolled = {}
    for key in table.settings:
        chances = joint(table.network, [key], known)
        total = sum(chances.values())
        (value,) = stream.weighted({case: float(chance / total) for case, chance in sorted(chances.items())})
        known.append(Condition(key, frozenset([value])))
        if value != UNSET:
            rolled[key] = json.loads(value)
    return rolled
