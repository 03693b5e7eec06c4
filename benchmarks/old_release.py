"""Open what an earlier release makes: python -m benchmarks.old_release CHECKOUT [--seeds N] [--games GAME...]"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from moonpearl.games import GAMES
from tests.support.stored_seeds import assert_opens_whole

CHANGES_A_SEED = 6


def run_old(checkout: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "moonpearl", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
    return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True, check=False)


def choices_of(checkout: Path, game: str) -> dict[str, list[str]]:
    options = json.loads(run_old(checkout, "options", game, "--json").stdout)["options"]
    values = {"choice": lambda option: option["values"], "toggle": lambda option: ["true", "false"]}
    return {option["name"]: values[option["kind"]](option) for option in options if option["kind"] in values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seeds", type=int, default=20, help="for each game")
    parser.add_argument("--games", nargs="+", default=GAMES)
    arguments = parser.parse_args()
    for game in arguments.games:
        choices, outcomes = choices_of(arguments.checkout, game), Counter[str]()
        for number in range(arguments.seeds):
            draw = random.Random(number)
            names = draw.sample(sorted(choices), min(len(choices), CHANGES_A_SEED * (1 + number % 3)))
            changes = [f"--set={name}={draw.choice(choices[name])}" for name in names]
            with TemporaryDirectory() as folder:
                request = ["generate", f"--game={game}", f"--seed={number}", f"--players={1 + number % 2}", *changes]
                if run_old(arguments.checkout, *request, "--out", folder).returncode:
                    outcomes["refused by the old release"] += 1
                    continue
                try:
                    assert_opens_whole(Path(folder))
                    outcomes["opened whole"] += 1
                except Exception as error:
                    outcomes["FAILED"] += 1
                    print(" ".join(request), f"\n  {repr(error)[:400]}", flush=True)
        print(f"{game}: {dict(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
