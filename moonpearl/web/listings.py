"""What the library holds, as the pages list it."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from moonpearl.games import catalog_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl
from moonpearl.model.storage import read_pearl
from moonpearl.roms.patching import read_patchable
from moonpearl.rooms.hosting import ROOM_FILE
from moonpearl.seeds.stored_seeds import SEALED_FILE
from moonpearl.web import library

_MOST_WORLDS = 6
_MOST_NAMES = 4


class Entry(NamedTuple):
    name: str
    title: str
    detail: str
    hosted_at: float = 0
    """When a seed's room was last written, or 0 if it has none."""
    players: int = 0


def _when(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %Y, %H:%M}"


@lru_cache(maxsize=1024)
def _players(seed_id: str, changed_at: float) -> list[tuple[str, str]]:
    """Return each one's name and game. One `.pearl` lists them all, and is quicker to read than the seed."""
    with suppress(BadInput):
        pearl = next(library.seed_folder(seed_id).glob("*.pearl"), None)
        players = read_pearl(pearl).players if pearl else library.kept_seed(seed_id).worlds
        return [(player.name, catalog_of(player.game).title) for player in players]
    return []


def _seed_entry(path: Path) -> Entry:
    seed_id, room = path.parent.name, path.with_name(ROOM_FILE)
    players = _players(seed_id, path.stat().st_mtime)
    who = ", ".join(name for name, _ in players[:_MOST_NAMES])
    who += f" and {len(players) - _MOST_NAMES} more" if len(players) > _MOST_NAMES else ""
    games = ", ".join(dict.fromkeys(game for _, game in players))
    hosted_at = room.stat().st_mtime if room.exists() else 0
    details = [who, games, "race" if path.name == SEALED_FILE else "", "has a room" if hosted_at else "", _when(path)]
    return Entry(seed_id, f"Seed {seed_id}", " · ".join(filter(None, details)), hosted_at, len(players))


def recent_seeds() -> list[Entry]:
    return list(map(_seed_entry, library.kept_seeds()))


def recent_worlds(seed_id: str | None = None) -> list[Entry]:
    """Return the newest few, or all of one seed."""
    pearls = [(name, path) for name, path in library.kept_worlds().items() if path.suffix == ".pearl"]
    shown = sorted(each for each in pearls if each[0].startswith(f"{seed_id}-")) if seed_id else pearls[:_MOST_WORLDS]
    entries = []
    for name, path in shown:
        with suppress(BadInput):
            if isinstance(pearl := read_patchable(path), Pearl):
                title = f"{pearl.world.name}, {catalog_of(pearl.world.game).title}"
                entries.append(Entry(name, title, f"Seed {pearl.seed_id} · {_when(path)}"))
    return entries
