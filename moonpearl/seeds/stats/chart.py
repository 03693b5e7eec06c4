"""The figures as one SVG chart, with three panels for each game."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from moonpearl.games import catalog_of
from moonpearl.model.text import printable
from moonpearl.seeds.stats.measures import USES
from moonpearl.seeds.stats.tally import Tally

_MOST_COLUMNS = 24
_MOST_AREAS = 40


def _histogram(depths: list[int]) -> list[tuple[str, int]]:
    lowest, highest = min(depths), max(depths)
    width = (highest - lowest) // _MOST_COLUMNS + 1
    counts = Counter(depth - (depth - lowest) % width for depth in depths)
    return [(str(start), counts[start]) for start in range(lowest, highest + 1, width)]


def _panels(game: str, tally: Tally) -> dict[str, Any]:
    depths = [depth.spheres for depth in tally.depths.values()]
    areas = sorted({area for area, _ in tally.places}, key=lambda area: (-tally.visits[area], area))
    kinds = sorted(tally.hints.items(), key=lambda pair: (-pair[1]["leads"] / pair[1]["hints"], pair[0]))
    return {
        "title": catalog_of(game).title,
        "worlds": tally.worlds,
        "median": median(depths),
        "histogram": _histogram(depths),
        "areas": [(area, tally.visits[area] / tally.worlds) for area in areas[:_MOST_AREAS]],
        "areas_left_out": max(0, len(areas) - _MOST_AREAS),
        "hints": [
            (printable(kind), counts["hints"] / tally.worlds, [(use, counts[use] / counts["hints"]) for use in USES])
            for kind, counts in kinds
        ],
    }


def chart_of(tallies: Mapping[str, Tally]) -> bytes:
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    games = [_panels(game, tally) for game, tally in tallies.items()]
    return jinja.get_template("chart.svg.jinja").render(games=games).encode()
