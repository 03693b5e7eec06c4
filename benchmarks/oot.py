"""Ocarina of Time: python -m benchmarks.oot {time,presets,patch,exact}. It needs a Unix system.

`time` gives the CPU seconds for a seed with hints, verification and spoilers, in turns with the `--peer`.
`presets` makes seeds of each preset. With `--out` it keeps them for a judge.
`patch` has the `--peer`, which is the engine, build the seeds that are in `--out` on a synthetic image.
`exact` checks the Way of the Hero of many worlds, of this game or of all, against playing again without each item.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, cost_of
from moonpearl.games import GAMES
from moonpearl.generator.hints.required import required_among
from moonpearl.generator.oot import GAME
from moonpearl.generator.oot.hints.importance import Importance
from moonpearl.generator.pipeline import Entrant, Unfinishable, make_seed
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.request import resolve
from moonpearl.generator.sweep import Sweep
from moonpearl.model.errors import CheckFailed
from moonpearl.model.files import write_whole
from moonpearl.model.storage import encode_seed, read_seed
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.generator.oot.mixed import ALL_ENTRANCES
from tests.support.live_seeds import mixed_settings
from tests.support.oot_engine import assert_built

# Settings or the name of a preset, worlds, and the seeds in our batch and in the reference's.
CASES = {
    "one": ({}, 1, 30, 3),
    "entrances": (ALL_ENTRANCES | {"open_forest": "open"}, 1, 30, 3),
    "tournament": ({"preset": "S8 Tournament"}, 1, 30, 2),
    "hell": ({"preset": "Hell Mode"}, 1, 20, 2),
    "three": ({}, 3, 6, 1),
    "ten": ({}, 10, 1, 1),
}
PEER_SETTINGS = {
    "check_version": True,  # True turns the online check off.
    "create_spoiler": True,
    **dict.fromkeys(
        ("create_patch_file", "create_compressed_rom", "create_uncompressed_rom", "create_wad_file"), False
    ),
}


def ours(settings: dict[str, object], worlds: int, seeds: int, turn: int) -> Cost:
    """Return the cost of a seed, with its share of the start-up."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "settings.json")
        file.write_text(json.dumps({"game": "oot", **settings}))
        flags = ("--players", worlds, "--seed", 100 * turn, "--count", seeds, "--jobs", 1, "--out", Path(folder, "out"))
        batch = cost_of([sys.executable, "-m", "moonpearl", "generate", file, *flags])
    return Cost(batch.seconds / seeds, batch.megabytes)


def theirs(peer: Path, settings: dict[str, object], worlds: int, seeds: int, turn: int) -> Cost:
    """Return the cost of a seed, without the start-up."""
    start_up = cost_of([sys.executable, "-c", "import Main"], cwd=peer)
    with TemporaryDirectory() as folder:
        file = Path(folder, "settings.json")
        job = {"world_count": worlds, "count": seeds, "output_dir": folder, "seed": f"SEED{turn}"}
        if "preset" in settings:
            settings = json.loads((peer / "data/presets_default.json").read_bytes())[settings["preset"]]
        file.write_text(json.dumps(settings | PEER_SETTINGS | job))
        batch = cost_of([sys.executable, "OoTRandomizer.py", "--no_log", "--settings", file], cwd=peer)
    return Cost((batch.seconds - start_up.seconds) / seeds, batch.megabytes)


def time_case(name: str, peer: Path | None, turns: int) -> str:
    settings, worlds, our_seeds, their_seeds = CASES[name]
    our_turns, their_turns = [], []
    for turn in range(1, turns + 1):
        our_turns.append(ours(settings, worlds, our_seeds, turn))
        if peer:
            their_turns.append(theirs(peer, settings, worlds, their_seeds, turn))
    line = f"{name}: {median(our_turns)}"
    if peer:
        ratios = sorted(b.seconds / a.seconds for a, b in zip(our_turns, their_turns, strict=True))
        line += f"; reference {median(their_turns)}; times as fast: {', '.join(f'{each:.1f}' for each in ratios)}"
    return line


def time_cases(names: list[str], peer: Path | None, turns: int) -> None:
    with TemporaryDirectory() as bytecode:
        # Both sides start from cached bytecode, which is kept out of the reference's checkout.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        ours({}, 1, 1, 0)
        if peer:
            print(f"The reference alone, once: {theirs(peer, {}, 1, 1, 0)}", flush=True)
        for name in names:
            print(time_case(name, peer, turns), flush=True)


def _keep(name: str, entrants: list[Entrant], number: int, out: Path | None) -> bool:
    try:
        seed, _ = make_seed(entrants, number, False, lambda *_: None)
    except (Unfinishable, CheckFailed) as error:
        print(f"{name}: {error}", flush=True)
        return False
    if out:
        write_whole(out / f"{name}.json", encode_seed(seed), force=True)
    return True


def presets(numbers: range, out: Path | None) -> Iterator[bool]:
    """A preset for a team gives one world, which is what the judge takes."""
    for (name, preset), number in product(presets_of(GAME).items(), numbers):
        if preset.other_names:
            settings, _ = resolve(load_requests(game="oot", preset=name)[0], GAME, Stream(number))
            yield _keep(f"{name}-{number}", [Entrant("P", GAME, settings)], number, out)


def patch(files: list[Path], peer: Path) -> Iterator[bool]:
    for file in files:
        try:
            assert_built(pearls_of(read_seed(file))[-1], peer)
        except (CheckFailed, AssertionError) as error:
            print(f"{file.name}: {error}", flush=True)
            yield False
        else:
            yield True


def exact(games: Sequence[str], number: int) -> Iterator[bool]:
    multiverse = generate_seed(load_requests(mixed_settings(games)), number).multiverse
    importance = Importance(multiverse)
    worlds = [world for world in multiverse.worlds.values() if world.game == "oot"]
    majors = [spot for world in worlds for name in world.placements if importance.is_major(spot := (world.slot, name))]
    required = required_among(multiverse, majors, Sweep.wins)
    print(f"{len(games)} worlds: {len(majors)} major items can be hinted, and {len(required)} are required", flush=True)
    return (importance.is_on_path(spot, gold=False) == (spot in required) for spot in majors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["time", "presets", "patch", "exact"])
    parser.add_argument("--peer", type=Path, help="a checkout of OoT Randomizer 8.2")
    parser.add_argument("--cases", nargs="+", choices=list(CASES), default=list(CASES))
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    numbers, out = range(arguments.first, arguments.first + arguments.count), arguments.out
    match arguments.job:
        case "time":
            return time_cases(arguments.cases, arguments.peer and arguments.peer.resolve(), arguments.turns)
        case "presets":
            results = list(presets(numbers, out))
        case "patch":
            results = list(patch(sorted(out.glob("*.json"))[numbers.start : numbers.stop], arguments.peer))
        case _:
            results = [*exact(["oot"] * 11, arguments.first), *exact([*GAMES] * 4, arguments.first)]
    print(f"{sum(results)} of {len(results)} passed, in {time.process_time():.0f} CPU s")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
