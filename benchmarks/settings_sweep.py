"""Generate many seeds with settings drawn at random, and count those that fail.

python benchmarks/settings_sweep.py GAME... [--seeds N] [--first N] [--worlds N] [--keep DIR]

The games take turns. Settings that clash at once are drawn again, and a refusal that comes later and names the settings
to change is counted apart. With --keep, each seed.json is saved for a judge.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from moonpearl.games import generator_of
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.generator.settings.schema import Choice, Names, Number, Toggle
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.storage import encode_seed
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed

_NAMES_SETTINGS = re.compile("These settings clash|Ask less of|(excluded|priority)_locations|(local|starting)_items")


def drawn_request(name: str, stream: Stream) -> tuple[Request, int]:
    """Return settings that the game accepts, and how many draws it refused on the way."""
    game = generator_of(name)
    for refused in range(10_000):
        choices: dict[str, object] = {}
        for option in options_of(game):
            if isinstance(option, Choice):
                choices[option.name] = stream.choice(option.values)
            elif isinstance(option, Toggle):
                choices[option.name] = bool(stream.below(2))
            elif isinstance(option, Number) and stream.below(2):
                choices[option.name] = stream.between(option.lowest, option.highest)
            elif isinstance(option, Names) and not stream.below(3):
                choices[option.name] = stream.sample(sorted(option.valid), stream.between(1, 6))
        try:
            settings, _ = resolve(Request(None, name, choices), game, stream)
        except BadInput:
            continue
        if game.is_proved(settings):
            return Request(None, name, choices), refused
    raise SystemExit(f"{name} refuses every draw")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", metavar="GAME")
    parser.add_argument("--seeds", type=int, default=1000, metavar="N")
    parser.add_argument("--first", type=int, default=0, metavar="N")
    parser.add_argument("--worlds", type=int, default=1, metavar="N")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    tally, started = Counter[str](), time.process_time()
    for number in range(arguments.first, arguments.first + arguments.seeds):
        turns = range(number * arguments.worlds, (number + 1) * arguments.worlds)
        drawn = [drawn_request(arguments.games[turn % len(arguments.games)], Stream("sweep", turn)) for turn in turns]
        tally["drawn again"] += sum(refused for _, refused in drawn)
        try:
            seed = generate_seed([request for request, _ in drawn], number).seed
        except MoonpearlError as error:
            tally["refused" if _NAMES_SETTINGS.search(str(error)) else "failed"] += 1
            print(f"Seed {number}: {error}", *(f"  {request}" for request, _ in drawn), sep="\n", flush=True)
            continue
        tally["made"] += 1
        if arguments.keep:
            arguments.keep.mkdir(parents=True, exist_ok=True)
            (arguments.keep / f"{number}.json").write_bytes(encode_seed(seed))
    print(f"{dict(tally)} in {time.process_time() - started:.0f} CPU s")
    raise SystemExit(bool(tally["failed"]))


if __name__ == "__main__":
    main()
