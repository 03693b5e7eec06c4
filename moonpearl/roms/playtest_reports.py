"""Play-tests the user's files, and sums up what was found."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from moonpearl.model.files import write_whole
from moonpearl.model.progress import Progress
from moonpearl.model.storage import read_pearl
from moonpearl.roms.playtest_suite import play_suite, suite_text, summary_of
from moonpearl.roms.playtesting import Report, playtest_world, read_patched


@dataclass(frozen=True)
class Outcome:
    reports: list[Report]
    text: str

    @property
    def passed(self) -> bool:
        return all(report.passed for report in self.reports)


def playtest_files(
    files: Sequence[Path], out: Path, *, kinds: Collection[str], core: Path | None, progress: Progress
) -> Outcome:
    """`files` are a `.pearl` and its patched ROM, in either order."""
    world, rom = sorted(files, key=lambda path: path.suffix.lower() != ".pearl")
    pearl = read_pearl(world)
    image, pictures = read_patched(rom, pearl.world.game), out / f"{pearl.seed_id}-{pearl.world.slot}"
    report = playtest_world(pearl, image, core=core, screenshots=pictures, kinds=kinds, progress=progress)
    lines = summary_of(report)
    if any(step.screenshot for step in report.steps):
        lines.append(f"Screenshots are in {pictures}.")
    return Outcome([report], "\n".join(filter(None, [*lines, report.caveat])))


def playtest_originals(
    roms: Sequence[Path], out: Path, *, engine: Sequence[Path], core: Path | None, progress: Progress
) -> Outcome:
    results, written = [], out / "report.txt"
    for played in play_suite(roms, engine=engine, core=core, screenshots=out, progress=progress):
        results.append(played)
        # The suite is long, so what it has found survives an interruption.
        write_whole(written, suite_text(results, core).encode(), force=True)
    text = f"{suite_text(results, core)}Wrote {written}. It holds no game data, so you can send it."
    return Outcome([played.report for played in results], text)
