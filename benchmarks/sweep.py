"""Generate many seeds with settings drawn at random, and count those that fail.

python -m benchmarks.sweep GAME... [--seeds N] [--first N] [--worlds N] [--reference] [--keep DIR]

The games take turns. Settings that clash at once are drawn again, and a refusal that comes later and names the settings
to change is counted apart. With --reference, A Link to the Past keeps to what MultiWorld-Utilities' logic can judge.
With --keep, each seed.json is saved for a judge.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from benchmarks.drawn_settings import drawn_request
from moonpearl.games import GAMES
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.files import write_whole
from moonpearl.model.storage import encode_seed
from moonpearl.seeds.generation import generate_seed

_NAMES_SETTINGS = re.compile("These settings clash|Ask less of|(excluded|priority)_locations|(local|starting)_items")


def outcome(number: int, given: argparse.Namespace) -> str:
    turns = range(number * given.worlds, (number + 1) * given.worlds)
    requests = [drawn_request(given.games[turn % len(given.games)], turn, given.reference) for turn in turns]
    try:
        seed = generate_seed(requests, number).seed
    except (BadInput, CheckFailed) as error:
        print(f"Seed {number}: {error}", flush=True)
        if isinstance(error, CheckFailed):
            return "unsound"
        return "refused" if _NAMES_SETTINGS.search(str(error)) else "failed"
    if given.keep:
        write_whole(given.keep / f"{number}.json", encode_seed(seed), force=True)
    return "made"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--seeds", type=int, default=1000, metavar="N")
    parser.add_argument("--first", type=int, default=0, metavar="N")
    parser.add_argument("--worlds", type=int, default=1, metavar="N")
    parser.add_argument("--reference", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    given = parser.parse_args()
    tally = Counter(outcome(number, given) for number in range(given.first, given.first + given.seeds))
    print(f"{dict(tally)} in {time.process_time():.0f} CPU s")
    raise SystemExit(bool(tally["failed"] or tally["unsound"]))


if __name__ == "__main__":
    main()
