"""Generate A Link to the Past seeds of random settings, with custom pools, and count those that fail.

python -m benchmarks.alttp_sweep [--seeds N] [--first N] [--worlds N] [--reference] [--keep DIR]

Settings that are refused by name before any item is placed are counted apart. With --reference, only settings that
MultiWorld-Utilities' logic can judge are drawn. With --keep, each seed.json is saved for such a judge.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.items import GEAR, LEVELS, STARTABLE
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.generator.settings.schema import Choice, Toggle
from moonpearl.model.alttp.rulesets import HIGHEST_LIMITS
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.storage import encode_seed
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed

_UNKNOWN_TO_THE_REFERENCE = (
    "maps",
    "compasses",
    "small_keys",
    "big_keys",
    "universal_keys",
    "rupee_bow",
    "dark_rooms_need_lamp",
)
_COUNTED = (
    *GEAR,
    *(level for levels in LEVELS.values() for level in levels),
    "Piece of Heart",
    "Boss Heart Container",
    "Sanctuary Heart Container",
    "Rupoor",
    "Big Key (Eastern Palace)",
    "Small Key (Palace of Darkness)",
    "Map (Ice Palace)",
)


def _custom_pool(stream: Stream) -> dict[str, object]:
    caps = stream.sample(HIGHEST_LIMITS._fields, stream.below(3))
    return {
        "item_counts": {item: stream.below(4) for item in stream.sample(_COUNTED, stream.below(4))},
        "item_limits": {cap: stream.between(0, getattr(HIGHEST_LIMITS, cap)) for cap in caps},
        "starting_items": stream.sample(STARTABLE, stream.below(4)),
    }


def drawn_settings(stream: Stream, reference: bool) -> dict[str, object]:
    choices: dict[str, object] = {}
    for option in GAME.options:
        if isinstance(option, Choice):
            choices[option.name] = stream.choice(
                [value for value in option.values if option.name != "logic" or value != "none"]
            )
        elif isinstance(option, Toggle):
            choices[option.name] = bool(stream.below(2))
    # An entrance shuffle turns glitches and Crowd Control off, so half of the seeds go without.
    if stream.below(2):
        choices["entrances"] = "none"
    if choices["goal"] == "triforce_hunt":
        choices["triforce_pieces_available"] = available = stream.between(1, 110)
        choices["triforce_pieces_required"] = stream.between(1, available)
    if not reference:
        return choices | (_custom_pool(stream) if stream.below(2) else {})
    choices["item_pool"] = stream.choice(("normal", "hard", "expert"))
    return {name: value for name, value in choices.items() if name not in _UNKNOWN_TO_THE_REFERENCE}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=1000, metavar="N")
    parser.add_argument("--first", type=int, default=0, metavar="N")
    parser.add_argument("--worlds", type=int, default=1, metavar="N")
    parser.add_argument("--reference", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    given = parser.parse_args()
    tally, started = Counter[str](), time.process_time()
    for number in range(given.first, given.first + given.seeds):
        requests: list[Request] = []
        stream = Stream("alttp sweep", number)
        while len(requests) < given.worlds:
            request = Request(None, "alttp", drawn_settings(stream, given.reference))
            try:
                resolve(request, GAME, stream)
                requests.append(request)
            except BadInput:
                tally["refused by name, and drawn again"] += 1
        try:
            seed = generate_seed(requests, number).seed
        except MoonpearlError as error:
            tally["failed"] += 1
            print(f"Seed {number}: {error}", *(f"  {request.choices}" for request in requests), sep="\n", flush=True)
            continue
        tally["made"] += 1
        if given.keep:
            given.keep.mkdir(parents=True, exist_ok=True)
            (given.keep / f"{number}.json").write_bytes(encode_seed(seed))
    print(f"{dict(tally)} in {time.process_time() - started:.0f} CPU s")
    raise SystemExit(bool(tally["failed"]))


if __name__ == "__main__":
    main()
