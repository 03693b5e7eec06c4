"""Time ten worlds of each game against Archipelago 0.5.1, as whole processes in CPU time. It needs a Unix system.

python -m benchmarks.archipelago [--peer DIR --peer-python PYTHON] [--games alttp oot] [--turns 3] [--worlds 10]

DIR is a checkout of cjmang/Archipelago at 618564c6, and PYTHON has its requirements. Each side runs in turn, at its own
defaults. Archipelago skips its output, hints and playthrough. We write hints, verify, and write every file.
"""

import argparse
import sys
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, cost_of

THEIR_NAMES = {
    "alttp": "A Link to the Past",
    "oot": "Ocarina of Time",
    "super_metroid": "Super Metroid",
    "z3m3": "SMZ3",
}
# Its own script would first look for package updates, and wait for a key at the end.
THEIR_SCRIPT = """
import ModuleUpdate
ModuleUpdate.update_ran = True
import Generate, Main
Main.main(*Generate.main())
"""


def ours(game: str, worlds: int, number: int) -> Cost:
    with TemporaryDirectory() as folder:
        flags = ["--game", game, "--players", worlds, "--seed", number, "--out", Path(folder, "run")]
        return cost_of([sys.executable, "-m", "moonpearl", "generate", *flags])


def theirs(game: str, worlds: int, number: int, peer: Path, python: str) -> Cost:
    with TemporaryDirectory() as folder:
        for slot in range(worlds):
            name = THEIR_NAMES[game]
            Path(folder, f"{slot}.yaml").write_text(f"name: Player{slot}\ngame: {name}\n{name}: {{}}\n")
        flags = ["--player_files_path", folder, "--outputpath", folder, "--seed", number, "--skip_output"]
        return cost_of([python, "-O", "-c", THEIR_SCRIPT, *flags, "--spoiler", 0], cwd=peer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", type=Path, metavar="DIR")
    parser.add_argument("--peer-python", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--games", nargs="+", choices=THEIR_NAMES, default=list(THEIR_NAMES))
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--worlds", type=int, default=10)
    given = parser.parse_args()
    for game in given.games:
        # The first run of each writes its bytecode.
        ours(game, 1, 0)
        if given.peer:
            theirs(game, 1, 0, given.peer, given.peer_python)
        us, them = [], []
        for number in range(1, given.turns + 1):
            us.append(ours(game, given.worlds, number))
            them += [theirs(game, given.worlds, number, given.peer, given.peer_python)] if given.peer else []
        line = f"{THEIR_NAMES[game]}: {median_low(us)}"
        if them:
            ratios = ", ".join(f"{a.seconds / b.seconds:.1f}" for a, b in zip(them, us, strict=True))
            line += f"; Archipelago {median_low(them)}; ratios {ratios}"
        print(line, flush=True)


if __name__ == "__main__":
    main()
