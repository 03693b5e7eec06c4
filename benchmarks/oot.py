"""Ocarina of Time's generator: python -m benchmarks.oot {time,soak,share}. It needs a Unix system.

`time` gives the CPU seconds for a seed with hints, verification and spoilers, in turns with the `--peer`.
`soak` makes seeds of mixed settings, and with `--out` keeps them for a judge.
`share` says how many of the required items a seed of over ten worlds can hint as on the Way of the Hero.
"""

import argparse
import json
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, cost_of
from moonpearl.generator.hints.guards import MOST_WORLDS_REPLAYED
from moonpearl.generator.oot import GAME
from moonpearl.generator.oot.hints.importance import Importance
from moonpearl.generator.pipeline import Entrant, Unfinishable, make_seed, place_items
from moonpearl.generator.settings.common import complete
from moonpearl.model.errors import CheckFailed
from moonpearl.model.storage import encode_seed
from tests.generator.oot.mixed import ALL_ENTRANCES, mixed_settings

# Settings, worlds, and the seeds in our batch and in the reference's.
CASES = {
    "one": ({}, 1, 30, 3),
    "entrances": (ALL_ENTRANCES | {"open_forest": "open"}, 1, 30, 3),
    "three": ({}, 3, 6, 1),
    "ten": ({}, 10, 1, 1),
}
TURNS = 3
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
        file.write_text(json.dumps(settings | PEER_SETTINGS | job))
        batch = cost_of([sys.executable, "OoTRandomizer.py", "--no_log", "--settings", file], cwd=peer)
    return Cost((batch.seconds - start_up.seconds) / seeds, batch.megabytes)


def time_case(name: str, peer: Path | None) -> str:
    settings, worlds, our_seeds, their_seeds = CASES[name]
    our_turns, their_turns = [], []
    for turn in range(1, TURNS + 1):
        our_turns.append(ours(settings, worlds, our_seeds, turn))
        if peer:
            their_turns.append(theirs(peer, settings, worlds, their_seeds, turn))
    line = f"{name}: {median(our_turns)}"
    if peer:
        ratios = sorted(b.seconds / a.seconds for a, b in zip(our_turns, their_turns, strict=True))
        line += f"; reference {median(their_turns)}; times as fast: {', '.join(f'{each:.1f}' for each in ratios)}"
    return line


def time_cases(names: list[str], peer: Path | None) -> None:
    with TemporaryDirectory() as bytecode:
        # Both sides start from cached bytecode, which is kept out of the reference's checkout.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        ours({}, 1, 1, 0)
        if peer:
            print(f"The reference alone, once: {theirs(peer, {}, 1, 1, 0)}", flush=True)
        for name in names:
            print(time_case(name, peer), flush=True)


def soak(numbers: range, worlds: int, out: Path | None) -> int:
    failures, started = 0, time.process_time()
    for number in numbers:
        entrants = [Entrant(f"P{slot}", GAME, mixed_settings(number * worlds + slot)) for slot in range(worlds)]
        try:
            seed, _ = make_seed(entrants, number, False, lambda *_: None)
        except (Unfinishable, CheckFailed) as error:
            failures += 1
            print(f"seed {number}: {error}", flush=True)
            continue
        if out:
            out.mkdir(parents=True, exist_ok=True)
            (out / f"{number}.json").write_bytes(encode_seed(seed))
    print(f"{failures} of {len(numbers)} seeds failed, in {time.process_time() - started:.0f} CPU s")
    return failures


def share() -> None:
    entrants = [Entrant(f"P{slot}", GAME, complete(GAME, {})) for slot in range(MOST_WORLDS_REPLAYED + 1)]
    multiverse = place_items(entrants, 1, lambda *_: None)
    importance = Importance(multiverse)
    majors = filter(importance.is_major, (spot for slot in multiverse.worlds for spot in multiverse.spots_of(slot)))
    required = importance.required(majors)
    found = sum(importance.is_on_path(spot, gold=False) for spot in required)
    print(f"{len(entrants)} worlds: {found} of {len(required)} required major items can be hinted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["time", "soak", "share"])
    parser.add_argument("--peer", type=Path, help="a checkout of OoT Randomizer 8.2")
    parser.add_argument("--cases", nargs="+", choices=list(CASES), default=list(CASES))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--worlds", type=int, default=1)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    if arguments.job == "soak":
        numbers = range(arguments.first, arguments.first + arguments.count)
        sys.exit(bool(soak(numbers, arguments.worlds, arguments.out)))
    if arguments.job == "share":
        share()
    else:
        time_cases(arguments.cases, arguments.peer and arguments.peer.resolve())


if __name__ == "__main__":
    main()
