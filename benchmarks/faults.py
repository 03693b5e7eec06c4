"""The long form of the fault test: python -m benchmarks.faults [--faults N] [--games GAME...]"""

import argparse
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from moonpearl.model.seed import Seed
from moonpearl.model.streams import Stream
from moonpearl.playing.sessions import live_adapters
from tests.support.live_faults import Ordeal
from tests.support.live_seeds import mixed_seed, scattered_seed

FAULTS_A_MULTIWORLD = 500
PATIENCE_SECONDS = 300
"""Long, so that the run may be left at a low priority on a busy machine."""


def next_seed(games: list[str], number: int) -> Seed:
    """By turns a generated room of every game, and a few games with items of every kind scattered over them."""
    if number % 2 == 0:
        return mixed_seed(games if len(games) > 1 else games * 2, number)
    stream = Stream("games", number)
    return scattered_seed([stream.choice(games) for _ in range(stream.between(2, 4))], number, locations=160)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=10_001)
    parser.add_argument("--games", nargs="+", default=[adapter.catalog.game for adapter in live_adapters()])
    parser.add_argument("--first-seed", type=int, default=100)
    arguments = parser.parse_args()
    injected: Counter[str] = Counter()
    items = 0
    for number in count(arguments.first_seed):
        seed = next_seed(arguments.games, number)
        with TemporaryDirectory() as folder:
            ordeal = Ordeal(seed, Path(folder), PATIENCE_SECONDS)
            injected += ordeal.run(FAULTS_A_MULTIWORLD)
        items += sum(len(player.game.granted) for player in ordeal.players)
        games = " + ".join(world.game for world in seed.worlds)
        print(f"seed {number}, {games}: won; {injected.total()} faults and {items} items so far", flush=True)
        if injected.total() >= arguments.faults:
            break
    print(f"Nothing was lost, doubled, reordered or false under {dict(injected)}")


if __name__ == "__main__":
    main()
