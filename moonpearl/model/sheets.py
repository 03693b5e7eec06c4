"""Reads the CSV files in which games keep their names and numbers."""

import csv
from pathlib import Path


def rows_beside(module_file: str, name: str) -> list[list[str]]:
    """Return the rows below the header."""
    return list(csv.reader(Path(module_file).with_name(name).read_text("utf-8").splitlines()[1:]))
