"""The random-settings tables that the pages offer: the shipped ones, and those that were loaded."""

import textwrap
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

from moonpearl.generator.settings.nodes import Node
from moonpearl.generator.tables.table import Table, shipped_tables
from moonpearl.model.errors import BadInput
from moonpearl.model.files import write_whole
from moonpearl.model.folders import data_folder
from moonpearl.seeds.settings_files import documents_in
from moonpearl.seeds.tables import load_table
from moonpearl.web.yaml_text import yaml_text


def _kept() -> dict[str, Path]:
    return {path.name: path for path in sorted((data_folder() / "tables").glob("[!.]*"))}


def table_names() -> list[str]:
    return [*shipped_tables(), *_kept()]


def source_of(name: str) -> str:
    """Return what `load_table` takes for the table of this name."""
    if name in shipped_tables():
        return name
    if name not in (kept := _kept()):
        raise BadInput("That table is not here. Choose one from the list, or load its file again.")
    return str(kept[name])


@lru_cache(maxsize=32)
def _loaded(source: str, changed_at: int) -> Table:
    return load_table(source)


def table_named(name: str) -> Table:
    source = source_of(name)
    return _loaded(source, 0 if source == name else Path(source).stat().st_mtime_ns)


def tables() -> dict[str, Table]:
    """Leave out any that has been damaged since it was kept."""
    found = {}
    for name in table_names():
        with suppress(BadInput):
            found[name] = table_named(name)
    return found


def _text_of(path: Path) -> str:
    return yaml_text(documents_in(path, path.name)[0].root)


def settings_line(name: str) -> str:
    """Return the table as a part of a settings file. A loaded one is written out, so that the file works anywhere."""
    source = source_of(name)
    value = f" {name}\n" if source == name else "\n" + textwrap.indent(_text_of(Path(source)), "  ")
    return f"random_settings:{value}"


def _keep(stem: str, data: bytes) -> str:
    """Another table of that name stays as it is."""
    stem = stem.lstrip(".")
    names = chain([f"{stem}.yaml"], (f"{stem} ({number}).yaml" for number in count(2)))
    targets = (data_folder() / "tables" / name for name in names)
    target = next(target for target in targets if not target.exists() or target.read_bytes() == data)
    write_whole(target, data, force=True)
    return target.name


def keep_table_file(path: Path) -> str:
    """Check and keep a table, and return its name."""
    load_table(path)
    return _keep(path.stem, path.read_bytes())


def keep_table_from(file_name: str, root: Node) -> str:
    """Keep a table that a settings file holds, unless it is here already, and return its name."""
    text = yaml_text(root)
    for name, path in _kept().items():
        with suppress(BadInput):
            if _text_of(path) == text:
                return name
    return _keep(Path(file_name).stem, text.encode())
