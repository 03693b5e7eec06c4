"""Times whole `generate` processes for Super Metroid and Z3M3 beside VARIA's, and counts the door ends moved.

    python benchmarks/super_metroid.py [--seeds 10] [--peer RandomMetroidSolver]

CPU time and peak memory come from `os.wait4`, so timing needs Linux or macOS.
"""

import argparse
import os
import statistics
import sys
import tempfile
from itertools import product
from pathlib import Path

from measure import Cost, cost_of

from moonpearl.model.storage import decode_seed
from moonpearl.model.super_metroid.zebes import DOORS

GAMES = ("super_metroid", "z3m3")
PEER = "VARIA, areas"
BATCH = 10


def generating(game: str, doors: str, seed: int, out: Path, *flags: object) -> Cost:
    settings = ["--game", game, "--set", f"doors={doors}", "--seed", seed]
    return cost_of([sys.executable, "-m", "moonpearl", "generate", *settings, "--out", out, *flags])


def ends_moved(path: Path) -> int:
    entrances = decode_seed(path.read_bytes(), path.name).worlds[0].entrances
    return sum(DOORS[door].partner != partner for door, partner in entrances.items())


def measure(seed: int, peer: Path | None, out: Path) -> dict[str, Cost]:
    costs = {
        f"{game}, {doors}": generating(game, doors, seed, out / game / doors)
        for game, doors in product(GAMES, ("none", "areas", "rooms"))
    }
    batch = generating(GAMES[0], "areas", seed * BATCH, out / "batch", "--count", BATCH, "--jobs", 1)
    costs[f"{GAMES[0]}, areas, each of a batch of {BATCH}"] = batch._replace(seconds=batch.seconds / BATCH)
    if peer:
        command = [sys.executable, "randomizer.py", "--param", "standard_presets/regular.json", "--seed", str(seed)]
        costs[PEER] = cost_of([*command, "--areaRandomization", "full", "--output", out / "varia.json"], peer)
    return costs


def compare(seeds: int, peer: Path | None, folder: Path) -> None:
    # Both programs run from compiled bytecode, as installed ones do. Seed 0 compiles it and is not counted.
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    # In turns, so that a change in the machine's load falls on all alike.
    rounds = [measure(seed, peer, folder / str(seed)) for seed in range(seeds + 1)][1:]
    medians = {name: statistics.median(costs[name].seconds for costs in rounds) for name in rounds[0]}
    for name, median in medians.items():
        seconds, megabytes = zip(*(costs[name] for costs in rounds), strict=True)
        ratio = f", {medians[PEER] / median:.1f} times VARIA's speed" if peer else ""
        print(f"{name}: median {median:.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), ", end="")
        print(f"at most {max(megabytes):.0f} MB{ratio}")
    for game in GAMES:
        fewest = min(map(ends_moved, folder.glob(f"*/{game}/rooms/seed.json")))
        print(f"{game}: a full room shuffle moved at least {fewest} door ends")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=10, help="seeds to time in each mode")
    parser.add_argument("--peer", type=Path, help="a checkout of theonlydude/RandomMetroidSolver")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as out:
        compare(arguments.seeds, arguments.peer, Path(out))
