"""Random-settings tables: load one, roll it, and show its rolls and odds."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from moonpearl import games
from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.reference import as_yaml
from moonpearl.generator.settings.values import matching
from moonpearl.generator.tables.draws import written
from moonpearl.generator.tables.handover import encode_string
from moonpearl.generator.tables.questions import Answer
from moonpearl.generator.tables.table import Table, check_clashes, read_table, shipped_tables
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream
from moonpearl.seeds.imports.formats import format_of
from moonpearl.seeds.settings_files import documents_in

MOST_ROLLS = 1_000_000
_BAR = 30


def load_table(table: str | Path) -> Table:
    """Load a shipped table by its name, or a file by its path."""
    shipped = shipped_tables()
    name = matching(table, shipped) if isinstance(table, str) else None
    path = shipped[str(name)] if name else Path(table)
    if isinstance(table, str) and not name and table.replace("-", "_").isidentifier() and not _exists(path):
        raise BadInput(
            f"There is no table or file {table[:80]!r}.{suggestion(table, shipped)} "
            f"The shipped tables are {', '.join(shipped)}."
        )
    root = nodes.parse_file(path, "table")
    if format_of(root) == "mystery":
        root = documents_in(path, str(table))[0].root
    loaded = read_table(root, str(name or table), games.GAMES, games.generator_of)
    # The trial rolls can take longer than a seed does, and the tests make them for the shipped tables.
    if loaded.game and not name:
        check_clashes(loaded, games.generator_of(loaded.game))
    return loaded


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def roll_table(table: Table, seed: int, count: int = 1, kept: Settings | None = None) -> Iterator[Settings]:
    """Return `count` rolls, each with the `kept` settings added. A smaller count gives the first of the same rolls."""
    if not 1 <= count <= MOST_ROLLS:
        raise BadInput(f"The count must be from 1 to {MOST_ROLLS:,}, not {count}.")
    rolls = table.rolls(Stream("roll", seed), count)
    return (roll | kept for roll in rolls) if kept else rolls


def roll_text(table: Table, roll: Settings) -> str:
    """Write a roll as a settings file, followed by its settings string if the table has one."""
    headings = {word: value for word, value in (("game", table.game), ("preset", table.preset)) if value}
    lines = [f"{key}: {as_yaml(value)}" for key, value in (headings | roll).items()]
    if table.string_prefix is not None:
        lines += [
            "",
            "Settings string, to import into the game's own generator:",
            encode_string(roll, table.string_prefix),
        ]
    return "\n".join(lines)


def _percent(chance: Fraction) -> str:
    return f"{float(chance * 100):.4g}%"


def answer_text(answer: Answer, bars: bool) -> str:
    if not (answer.keys and answer.rows):
        return f"{answer.probability} ({_percent(answer.probability)})"
    cells = [[*answer.keys, "chance", ""]]
    cells += [[*map(written, case), str(chance), _percent(chance)] for case, chance in answer.rows.items()]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in cells]
    if bars:
        likeliest = max(answer.rows.values())
        for number, chance in enumerate(answer.rows.values(), 1):
            lines[number] += "  " + "\N{FULL BLOCK}" * max(1, round(_BAR * chance / likeliest))
    return "\n".join(line.rstrip() for line in lines)
