"""What the library holds, as the pages list it."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from moonpearl.games import catalog_of
from moonpearl.generator.tables.table import Table
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl
from moonpearl.model.storage import read_pearl
from moonpearl.roms.patching import read_patchable
from moonpearl.seeds.stored_seeds import SEALED_FILE
from moonpearl.seeds.tables import load_table
from moonpearl.web import library

_MOST_WORLDS = 6
_MOST_NAMES = 4


class Entry(NamedTuple):
    name: str
    title: str
    detail: str


def _when(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %Y, %H:%M}"


@lru_cache(maxsize=1024)
def _games(pearl: Path) -> str:
    with suppress(BadInput):
        return ", ".join(dict.fromkeys(catalog_of(player.game).title for player in read_pearl(pearl).players))
    return ""


def recent_seeds() -> list[Entry]:
    entries = []
    for path in library.kept_seeds():
        pearls = sorted(path.parent.glob("*.pearl"))
        names = [pearl.stem for pearl in pearls]
        who = ", ".join(names) if len(names) <= _MOST_NAMES else f"{len(names)} players"
        details = [who, *map(_games, pearls[:1]), "race" if path.name == SEALED_FILE else "", _when(path)]
        entries.append(Entry(path.parent.name, f"Seed {path.parent.name}", " · ".join(filter(None, details))))
    return entries


def recent_worlds() -> list[Entry]:
    entries = []
    for name, path in [each for each in library.kept_worlds().items() if each[1].suffix == ".pearl"][:_MOST_WORLDS]:
        with suppress(BadInput):
            if isinstance(pearl := read_patchable(path), Pearl):
                title = f"{pearl.world.name}, {catalog_of(pearl.world.game).title}"
                entries.append(Entry(name, title, f"Seed {pearl.seed_id} · {_when(path)}"))
    return entries


@lru_cache(maxsize=32)
def _loaded(source: str, changed_at: int) -> Table:
    return load_table(source)


def table_named(name: str) -> Table:
    source = library.kept_table(name)
    return _loaded(source, 0 if source == name else Path(source).stat().st_mtime_ns)


def tables() -> dict[str, Table]:
    """Leave out any that has been damaged since it was kept."""
    found = {}
    for name in library.kept_tables():
        with suppress(BadInput):
            found[name] = table_named(name)
    return found
