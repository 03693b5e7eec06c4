"""Figures on a folder of seeds, by which an organiser can judge a preset."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import mean, median

from moonpearl.games import catalog_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import refuse_existing, write_together
from moonpearl.model.progress import Progress
from moonpearl.model.remedies import Change, Run
from moonpearl.seeds.stats import sheets
from moonpearl.seeds.stats.chart import chart_of
from moonpearl.seeds.stats.measures import measure
from moonpearl.seeds.stats.tally import Tally
from moonpearl.seeds.workers import on_cores

CHART = "chart.svg"
FILES = (*sheets.NAMES, CHART)


def _seed_files(folder: Path) -> list[Path]:
    # A hidden folder is a seed that was being written when its batch was killed.
    paths = [*folder.glob("seed.json"), *folder.glob("[!.]*/seed.json")]
    if not paths:
        raise BadInput(f"{folder} holds no seed.json, nor do its folders.", Run("generate", when="To make a batch"))
    return sorted(paths)


def write_stats(folder: Path, out: Path, jobs: int | None, force: bool, progress: Progress) -> dict[str, Tally]:
    """Write `FILES` in `out`, and return each game's tally."""
    paths, found = _seed_files(folder), defaultdict[str, Tally](Tally)
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, not a folder.", Change("out"), field="out")
    for name in FILES:
        refuse_existing(out / name, force)
    with on_cores(measure, paths, jobs) as results:
        for done, worlds in enumerate(results, 1):
            for world in worlds:
                found[world.game].add(world)
            progress("Playing seeds", done, len(paths))
    if not found:
        raise BadInput(f"No world in {folder} has logic, so there is no playthrough to measure.")
    tallies = dict(sorted(found.items()))
    write_together(out, sheets.sheets_of(tallies) | {CHART: chart_of(tallies)})
    return tallies


def summary(tallies: Mapping[str, Tally]) -> Iterator[str]:
    for game, tally in tallies.items():
        depths, hints = tally.depths.values(), tally.all_hints
        spheres = [depth.spheres for depth in depths]
        yield f"{catalog_of(game).title}: {tally.worlds:,} world{'s' * (tally.worlds > 1)}"
        yield f"  Spheres before the goal: median {median(spheres):g}, from {min(spheres)} to {max(spheres)}"
        yield f"  Items in a playthrough: median {median(depth.playthrough_items for depth in depths):g}"
        yield f"  Locations open by the goal: {mean(depth.open_by_goal / depth.locations for depth in depths):.0%}"
        if total := hints["hints"]:
            leads, rules_out = hints["leads"] / total, hints["rules_out"] / total
            yield f"  Hints: {leads:.0%} lead to a needed item, and {rules_out:.0%} rule a place out"
