"""Reads the CSV files in which games keep their names and numbers, and writes CSV for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path


def rows_beside(module_file: str, name: str) -> list[list[str]]:
    """Return the rows below the header."""
    return list(csv.reader(Path(module_file).with_name(name).read_text("utf-8").splitlines()[1:]))


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # A spreadsheet would run a name such as =1+1 as a formula.
    csv.writer(text).writerows([f"'{cell}" if str(cell)[:1] in tuple("=+-@") else cell for cell in row] for row in rows)
    # Excel takes a file for UTF-8 only by its byte order mark.
    return text.getvalue().encode("utf-8-sig", "backslashreplace")
