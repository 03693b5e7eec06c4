"""The figures as CSV files."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from moonpearl.model.sheets import as_csv
from moonpearl.seeds.stats.measures import USES, Depth
from moonpearl.seeds.stats.tally import Tally

Row = Sequence[str | int | float | None]


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _depths(tally: Tally) -> Iterator[Row]:
    for world in sorted(tally.depths, key=lambda world: (len(world[0]), world)):
        yield *world, *tally.depths[world]


def _locations(tally: Tally) -> Iterator[Row]:
    for names, place in sorted(tally.places.items()):
        shares = _share(place.progression, place.worlds), _share(place.playthrough, place.worlds)
        yield *names, place.worlds, *shares, _share(place.sphere_sum, place.reached)


def _items(tally: Tally) -> Iterator[Row]:
    return iter(
        sorted(
            (*item, *names, times, _share(times, place.worlds))
            for names, place in tally.places.items()
            for item, times in place.items.items()
        )
    )


def _hints(tally: Tally) -> Iterator[Row]:
    for kind, counts in sorted(tally.hints.items()):
        shares = (_share(counts[use], counts["hints"]) for use in USES)
        yield kind, counts["hints"], *shares, _share(counts["in_time"], counts["timed"])


_SHEETS: dict[str, tuple[Sequence[str], Callable[[Tally], Iterator[Row]]]] = {
    "depth.csv": (("seed", "slot", "player", *Depth._fields), _depths),
    "locations.csv": (("area", "location", "worlds", "progression", "playthrough", "mean_sphere"), _locations),
    "items.csv": (("item_game", "item", "area", "location", "worlds", "share"), _items),
    "hints.csv": (("kind", "hints", *USES, "in_time"), _hints),
}
NAMES = tuple(_SHEETS)


def sheets_of(tallies: Mapping[str, Tally]) -> dict[str, bytes]:
    return {
        name: as_csv([("game", *header), *((game, *row) for game, tally in tallies.items() for row in rows(tally))])
        for name, (header, rows) in _SHEETS.items()
    }
