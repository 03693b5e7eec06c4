"""Time a seed of 20 mixed worlds against the same worlds generated alone: python -m benchmarks.mixed

Both are first timed in this process, with verification and after each game's rules are loaded, since 20 start-ups
flatter the ratio. The garbage collector is set as the command sets it, and the median of three turns counts. The last
line times whole `generate` processes.
"""

import gc
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import cost_of
from moonpearl.cli.commands.generate import OBJECTS_BETWEEN_COLLECTIONS
from moonpearl.games import GAMES
from tests.support.live_seeds import mixed_seed, mixed_settings

WORLDS = [GAMES[index % len(GAMES)] for index in range(20)]
NUMBERS = (1, 2, 3)
TURNS = 5


def seconds(games: list[str], number: int) -> float:
    began = time.process_time()
    mixed_seed(games, number)
    return time.process_time() - began


def turn(number: int) -> tuple[float, float]:
    alone = sum(seconds([game], 100 * number + index) for index, game in enumerate(WORLDS))
    return alone, seconds(WORLDS, number)


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    mixed_seed(GAMES, 0)
    for number in NUMBERS:
        alone, together = map(median, zip(*(turn(number) for _ in range(TURNS)), strict=True))
        print(
            f"seed {number}: {together:.1f} CPU s together, {alone:.1f} alone, {together / alone:.2f} times", flush=True
        )
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.json") for index in range(len(WORLDS))]
        for path, settings in zip(files, mixed_settings(WORLDS), strict=True):
            path.write_text(settings)
        command = [sys.executable, "-m", "moonpearl", "generate", "--seed", 1, "--out"]
        alone = sum(cost_of([*command, path.with_suffix(""), path]).seconds for path in files)
        print(f"whole commands: {cost_of([*command, Path(folder, 'all'), *files])} together, {alone:.1f} alone")


if __name__ == "__main__":
    main()
