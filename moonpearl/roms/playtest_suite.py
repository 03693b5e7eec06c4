"""From original ROMs: makes, patches and plays each game's spread of seeds."""

import platform
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from moonpearl import games
from moonpearl.games import adapter_of, catalog_of, patcher_of, playtest_of
from moonpearl.model.errors import BadInput
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.seed import Pearl
from moonpearl.model.version import VERSION
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.patcher.roms import find_roms
from moonpearl.playtest.cores import find_core
from moonpearl.playtest.game import SuiteSeed
from moonpearl.roms.playtesting import Report, playtest_world
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests


class Played(NamedTuple):
    seed: SuiteSeed
    number: int
    report: Report


def suite_pearl(game: str, seed: SuiteSeed, number: int) -> Pearl:
    requests = load_requests(game=game, overrides=seed.settings, players=seed.players)
    return pearls_of(generate_seed(requests, number).seed)[0]


def originals_by_game(paths: Sequence[Path]) -> dict[str, list[bytes]]:
    """Return each game whose ROMs are all among `paths`."""
    sources = {game: patcher_of(game).sources for game in games.GAMES}
    found = find_roms(list(dict.fromkeys(source for own in sources.values() for source in own)), paths)
    return {game: [found[each].data for each in own] for game, own in sources.items() if found.keys() >= set(own)}


def play_suite(
    paths: Sequence[Path],
    *,
    engine: Sequence[Path] = (),
    core: Path | None = None,
    screenshots: Path | None = None,
    progress: Progress = no_progress,
) -> Iterator[Played]:
    originals = originals_by_game(paths)
    consoles = {adapter_of(game).console for game in originals}
    if core and len(consoles) > 1:
        raise BadInput("One core plays one console. Give the ROMs of one console at a time.")
    for console in consoles:
        find_core(console, core)
    for game, roms in originals.items():
        patcher, suite = patcher_of(game), playtest_of(game).suite
        for number, seed in enumerate(suite, 1):
            report = _prefixed(progress, f"{catalog_of(game).title}, seed {number} of {len(suite)}")
            pearl = suite_pearl(game, seed, number)
            image = patcher.build(Job(pearl, roms, resolve_options(patcher.options, seed.options), engine, report))
            pictures = screenshots and screenshots / f"{game}-{number}"
            played = playtest_world(pearl, image, core=core, screenshots=pictures, progress=report)
            yield Played(seed, number, played)


def _prefixed(progress: Progress, prefix: str) -> Progress:
    return lambda step, done, total: progress(f"{prefix}: {step}", done, total)


def summary_of(report: Report) -> list[str]:
    """Return the counts by kind, then a line for each failure. No line holds a path or any of the game's data."""
    played = Counter(step.kind for step in report.steps)
    passed = Counter(step.kind for step in report.steps if step.passed)
    counts = ", ".join(f"{kind} {passed[kind]}/{count}" for kind, count in played.items())
    lines = [f"{passed.total()} of {played.total()} steps passed: {counts}."]
    lines += [f"FAILED {step.kind}, {step.name}: {step.problem}." for step in report.steps if not step.passed]
    if report.not_played:
        lines.append(f"{report.not_played} later steps could not be played.")
    return lines


def suite_text(results: Sequence[Played], core: Path | None) -> str:
    system = f"{platform.system()} {platform.machine()}"
    lines = [f"Moonpearl {VERSION} playtest on {system}, with {core.name if core else 'the cores of stable-retro'}"]
    for seed, number, report in results:
        settings = " ".join(seed.settings) or "default settings"
        lines += ["", f"{report.game}, {seed.name} (seed {number}, {seed.players} worlds, {settings})"]
        lines += [f"  {line}" for line in summary_of(report)]
    return "\n".join([*lines, "", *dict.fromkeys(each.report.caveat for each in results if each.report.caveat), ""])
