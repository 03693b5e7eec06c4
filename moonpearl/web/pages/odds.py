"""Odds: what a table rolls, given what the player has learned."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from moonpearl.generator.tables.draws import written
from moonpearl.generator.tables.questions import ask, roll_given
from moonpearl.generator.tables.table import Table
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import fresh_number
from moonpearl.seeds.tables import roll_text
from moonpearl.web import kept_tables
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Reply, beside
from moonpearl.web.rendering import address, render

_KNOWN = "is."
"""In the address, before the name of each setting that has been learned."""


class Bar(NamedTuple):
    value: str
    chance: Fraction


def _bars(table: Table, key: str, given: Sequence[str]) -> list[Bar]:
    bars = [Bar(written(value), chance) for (value,), chance in ask(table, [key], given).rows.items()]
    # A long run of numbers would push the other values out of sight.
    return sorted(bars, key=lambda bar: bar.value.isdecimal())


def _known(table: Table, fields: Query) -> dict[str, str]:
    return {key: fields[_KNOWN + key] for key in table.settings if _KNOWN + key in fields}


def _terms(known: dict[str, str]) -> list[str]:
    return [f"{key}={value}" for key, value in known.items()]


def _context(app: AppState, query: Query) -> Context:
    name = query.get("table") or kept_tables.table_names()[0]
    table = kept_tables.table_named(name)
    known = _known(table, query)
    given = _terms(known)

    # Those that can come out only one way are no rolls.
    values = {key: table.network.variables[key].values for key in table.settings}
    fixed = {key: written(only[0]) for key, only in values.items() if len(only) == 1 and key not in known}

    def knowing(changes: dict[str, str | None]) -> str:
        learned = {_KNOWN + key: value for key, value in {**known, **changes}.items() if value is not None}
        return address("odds", table=name, **learned)

    return {
        "name": name,
        "table": table,
        "tables": kept_tables.table_names(),
        "known": known,
        "knowing": knowing,
        "together": ask(table, given).probability,
        "bars": {key: _bars(table, key, given) for key in table.settings if key not in fixed},
        "fixed": fixed,
    }


PAGE = Page("odds", _context)


@PAGE.action
async def load(call: Call) -> Reply:
    with beside("table_file"):
        return Reply(go=address("odds", table=kept_tables.keep_table_file(call.file("table_file"))))


@PAGE.action
async def roll(call: Call) -> Reply:
    table = kept_tables.table_named(call.text("table"))
    rolled = roll_given(table, _terms(_known(table, call.fields)), Stream("roll", fresh_number()))
    return Reply(dialog=render("roll", text=roll_text(table, rolled)))
