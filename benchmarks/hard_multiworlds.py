"""Ask for multiworlds with demanding lists, and examine each refusal.

python -m benchmarks.hard_multiworlds [--seeds N] [--first N] [--games GAME...]

Each has 2 to 4 worlds. A world keeps or sends away up to all of its items, excludes up to four fifths of its locations,
and has priority locations and a plando. A refusal must name a player and one of those settings. It is then asked again
with other seed numbers, since settings that can be met must not depend on luck.
"""

import argparse
import time
from collections import Counter
from functools import cache

from moonpearl.games import GAMES
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed

LISTS = ("local_items", "non_local_items", "excluded_locations", "priority_locations", "plando_items")
OTHER_NUMBERS = 2


@cache
def usual_puzzle(game: str) -> Puzzle:
    return generate_seed([Request(None, game)], 0).multiverse.puzzles[1]


def hard_request(name: str, game: str, stream: Stream) -> Request:
    puzzle = usual_puzzle(game)
    items = stream.shuffled(sorted(set(puzzle.pool) - puzzle.allowed_locations.keys()))
    places = stream.shuffled(sorted(set(puzzle.locations) - puzzle.fixed.keys() - puzzle.allowed_items.keys()))

    def take(names: list[str], *percents: int) -> list[str]:
        return [names.pop() for _ in range(len(names) * stream.choice(percents) // 100)]

    # Most long lists would otherwise be refused at once for a dungeon's key.
    if stream.below(4):
        places = [place for place in places if not any(place in each for each in puzzle.allowed_locations.values())]
    choices = {
        "non_local_items": take(items, 0, 10, 30, 60, 100),
        "plando_items": {places.pop(): item for item in items[: stream.choice([0, 0, 1, 2])]},
        "local_items": take(items, 0, 0, 20, 60, 100),
        "excluded_locations": take(places, 0, 0, 10, 30, 50, 80),
        "priority_locations": [place for place in take(places, 0, 0, 3, 10, 20) if place not in puzzle.excluded],
    }
    return Request(name, game, choices)


def refusal(requests: list[Request], number: int) -> str | None:
    try:
        generate_seed(requests, number)
    except BadInput as error:
        return str(error)
    return None


def verdict(requests: list[Request], number: int, message: str) -> str:
    if not (any(str(each.name) in message for each in requests) and any(name in message for name in LISTS)):
        return "refused without a cause"
    if any(refusal(requests, number + 10**6 * turn) is None for turn in range(1, OTHER_NUMBERS + 1)):
        return "refused, but made with another number"
    return "refused with its cause"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=1000, metavar="N")
    parser.add_argument("--first", type=int, default=0, metavar="N")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    given = parser.parse_args()
    tally, waits = Counter[str](), []
    for number in range(given.first, given.first + given.seeds):
        stream = Stream("hard multiworlds", number)
        names = ("Ann", "Bob", "Cat", "Dan")[: stream.between(2, 4)]
        requests = [hard_request(name, stream.choice(given.games), stream) for name in names]
        began = time.process_time()
        if (message := refusal(requests, number)) is None:
            tally["made"] += 1
            continue
        waits.append(time.process_time() - began)
        tally[kind := verdict(requests, number, message)] += 1
        games = ", ".join(each.game for each in requests)
        print(f"{number} ({games}), {waits[-1]:.1f} s, {kind}: {message}", flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    print(f"{sum(wait > 2 for wait in waits)} refusals took over 2 CPU s, and the slowest {max(waits, default=0):.1f}")
    raise SystemExit(bool(tally["refused without a cause"]))


if __name__ == "__main__":
    main()
