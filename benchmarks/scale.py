"""Time `generate` for 25 and for 250 worlds, and time `--help`. It needs a Unix system.

python -m benchmarks.scale [GAME...]

Each figure is a whole process at the default settings, with hints, verification and spoilers.
"""

import sys
from statistics import median_low

from benchmarks.archipelago import ours
from benchmarks.measure import cost_of


def main() -> None:
    print(f"--help: {median_low(cost_of([sys.executable, '-m', 'moonpearl', '--help']) for _ in range(9))}")
    for game in sys.argv[1:] or ["alttp", "oot"]:
        few, many = median_low(ours(game, 25, number) for number in (1, 2, 3)), ours(game, 250, 1)
        print(f"{game}: 25 worlds {few}; 250 worlds {many}; {many.seconds / few.seconds:.1f} times", flush=True)


if __name__ == "__main__":
    main()
