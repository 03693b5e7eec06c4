"""A room's finishes as a table. It is read from the room's file alone, so it needs no seed and no key."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, structs

from moonpearl.model.sheets import as_csv
from moonpearl.multiworld.clock import duration, finish_in


class Result(Struct):
    room: str
    seed: str
    place: int | None
    player: str
    game: str
    time: str | None
    seconds: float | None
    finished_at: str | None


def results_in(settings: Mapping[str, Any], room: str = "") -> list[Result]:
    """Return those who have finished, in order, and then the others."""
    seed_id, players = settings.get("seed", ""), dict(enumerate(settings.get("players", []), 1))
    finishes = {slot: finish for slot in players if (finish := finish_in(settings, slot))}
    results = []
    for place, slot in enumerate(sorted(finishes, key=lambda slot: finishes[slot].at), 1):
        (name, game), seconds = players[slot], finishes[slot].seconds
        at = datetime.fromtimestamp(finishes[slot].at, UTC).isoformat(timespec="seconds")
        time, seconds = (None, None) if seconds is None else (duration(seconds), round(seconds, 2))
        results.append(Result(room, seed_id, place, name, game, time, seconds, at))
    unfinished = [player for slot, player in players.items() if slot not in finishes]
    return results + [Result(room, seed_id, None, name, game, None, None, None) for name, game in unfinished]


def results_csv(results: Iterable[Result]) -> bytes:
    return as_csv([Result.__struct_fields__, *map(structs.astuple, results)])
