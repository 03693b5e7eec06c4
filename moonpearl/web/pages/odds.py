"""Odds: what a table rolls, given what the player has learned."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from moonpearl.generator.tables.draws import written
from moonpearl.generator.tables.questions import ask
from moonpearl.generator.tables.table import Table
from moonpearl.seeds.generation import fresh_number
from moonpearl.seeds.tables import roll_table, roll_text
from moonpearl.web import library, shelves
from moonpearl.web.desk import Desk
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


def _context(desk: Desk, query: Query) -> Context:
    name = query.get("table") or next(iter(library.kept_tables()))
    table = shelves.table_named(name)
    known = {key: query[_KNOWN + key] for key in table.settings if _KNOWN + key in query}
    given = [f"{key}={value}" for key, value in known.items()]

    def knowing(changes: dict[str, str | None]) -> str:
        learned = {_KNOWN + key: value for key, value in {**known, **changes}.items() if value is not None}
        return address("odds", table=name, **learned)

    return {
        "name": name,
        "table": table,
        "tables": list(library.kept_tables()),
        "known": known,
        "knowing": knowing,
        "together": ask(table, given).probability,
        "bars": {key: _bars(table, key, given) for key in table.settings},
    }


PAGE = Page("odds", _context)


@PAGE.action
async def load(call: Call) -> Reply:
    with beside("table_file"):
        return Reply(go=address("odds", table=library.keep_table(call.file("table_file"))))


@PAGE.action
async def roll(call: Call) -> Reply:
    table = shelves.table_named(call.text("table"))
    return Reply(dialog=render("roll", text=roll_text(table, next(roll_table(table, fresh_number())))))
