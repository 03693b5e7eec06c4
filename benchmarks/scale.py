"""Time `generate` against the number of worlds, and time `--help`. It needs a Unix system.

python -m benchmarks.scale [--plot FILE.svg]

Each figure is a whole process at the default settings, with hints, verification and spoilers. Finding and proving Way
of the Hero items is timed apart. The plot needs matplotlib.
"""

import argparse
import resource
import sys
import time
from contextlib import redirect_stdout, suppress
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import Cost, cost_of

GAMES = {"alttp": "A Link to the Past", "oot": "Ocarina of Time"}
TURNS = {1: 3, 10: 1, 25: 3, 50: 1, 100: 1, 250: 1}
"""The runs at each size, of which the middle one counts."""


class Run(NamedTuple):
    cost: Cost
    proving: float

    @property
    def rest(self) -> float:
        return self.cost.seconds - self.proving


class ProofClock:
    """Counts the CPU seconds spent on which items are required."""

    seconds = 0.0

    def attach(self) -> None:
        from moonpearl.generator.oot.hints.importance import Importance

        for name in ("required", "is_on_path", "prove"):
            setattr(Importance, name, self._timed(getattr(Importance, name)))

    def _timed(self, method):
        def run(*arguments, **keywords):
            # One method calls the other, and the inner call must not count twice.
            before, started = self.seconds, time.process_time()
            answer = method(*arguments, **keywords)
            self.seconds = before + time.process_time() - started
            return answer

        return run


def generate_here(game: str, worlds: int, number: int) -> Run:
    from moonpearl import cli

    clock = ProofClock()
    if game == "oot":
        clock.attach()
    with TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        with suppress(SystemExit):
            cli.main(["generate", "--game", game, "--players", str(worlds), "--seed", str(number), "--out", folder])
        if not Path(folder, "seed.json").exists():
            raise RuntimeError(f"{worlds} worlds of {game} were not generated")
    return Run(Cost.of(resource.getrusage(resource.RUSAGE_SELF)), clock.seconds)


def generate(game: str, worlds: int) -> Run:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        return median_low(fresh.apply(generate_here, [game, worlds, turn + 1]) for turn in range(TURNS[worlds]))


def measure(game: str) -> dict[int, Run]:
    print(GAMES[game])
    runs = {}
    for worlds in TURNS:
        runs[worlds] = run = generate(game, worlds)
        proving = f", of which Way of the Hero {run.proving:.2f} s" if run.proving else ""
        print(f"  {worlds} worlds: {run.cost}{proving}", flush=True)
    one, few, many = runs[1], runs[25], runs[250]
    print(f"  250 worlds cost {many.cost.seconds / few.cost.seconds:.1f} times 25")
    if many.proving:
        print(f"  Without Way of the Hero, {many.rest / few.rest:.1f} times")
    print(f"  Less the cost of one world too, {(many.rest - one.rest) / (few.rest - one.rest):.1f} times", flush=True)
    return runs


def plot(games: dict[str, dict[int, Run]], path: Path) -> None:
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "moonpearl"})
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.add_subplot(xlabel="Worlds", ylabel="CPU seconds")
    for game, runs in games.items():
        (line,) = axes.plot(list(runs), [run.cost.seconds for run in runs.values()], "o-", label=GAMES[game])
        if runs[250].proving:
            label = f"{GAMES[game]}, less Way of the Hero"
            axes.plot(list(runs), [run.rest for run in runs.values()], "s--", color=line.get_color(), label=label)
    axes.set(xlim=(0, None), ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    print(f"--help: {median_low(cost_of([sys.executable, '-m', 'moonpearl', '--help']) for _ in range(9))}")
    games = {game: measure(game) for game in GAMES}
    if arguments.plot:
        plot(games, arguments.plot)


if __name__ == "__main__":
    main()
