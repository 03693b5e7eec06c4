"""A seed's spoiler, as text and as a web page."""

from moonpearl.generator.multiverse import MOST_WORLDS_PRUNED, Multiverse
from moonpearl.model.seed import Seed
from moonpearl.seeds.spoilers.page import as_page
from moonpearl.seeds.spoilers.report import report_of
from moonpearl.seeds.spoilers.text import as_text


def spoiler_files(seed: Seed, multiverse: Multiverse, playthrough: bool = False) -> dict[str, bytes]:
    """Pruning a playthrough is slow for many worlds, so there it waits for `playthrough`."""
    report = report_of(seed, multiverse, playthrough or len(seed.worlds) <= MOST_WORLDS_PRUNED)
    return {"spoiler.txt": as_text(report).encode(), "spoiler.html": as_page(report).encode()}
