"""Time A Link to the Past's generation in CPU time, beside the reference generator if it is given.

python benchmarks/alttp.py [--peer DIR] [--worlds N] [--pairs] [--preset NAME]

DIR is a checkout of MultiWorld-Utilities 4.0.1; it needs PyYAML, bsdiff4 and xxtea. Both programs run as whole
processes in alternate turns, and the median turn counts.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from measure import Cost, cost_of

TURNS = 5
OUR_BATCH, PEER_BATCH = 60, 12
WORLD_STATES = ("open", "standard", "inverted", "retro")
ENTRANCE_MODES = ("none", "simple", "restricted", "full", "crossed", "insanity")


def ours(number: int, *flags: object) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        command = ["-m", "moonpearl", "generate", "--game", "alttp", "--seed", number, "--out", folder, *flags]
        return cost_of([sys.executable, *command])


def theirs(peer: Path, number: int, worlds: int = 1, *flags: object) -> Cost:
    # Its default for dark rooms is misspelt, and it wants some file as the ROM even when it writes none.
    lamps = [f"--p{player}=--dark_room_logic lamp" for player in range(1, worlds + 1)]
    with tempfile.TemporaryDirectory() as folder:
        command = ["EntranceRandomizer.py", "--suppress_rom", "--rom", "LICENSE", "--outputpath", folder, *lamps]
        return cost_of([sys.executable, *command, "--seed", number, "--multi", worlds, *flags], cwd=peer)


def per_seed(batch: Cost, single: Cost, count: int) -> Cost:
    return Cost((batch.seconds - single.seconds) / (count - 1), batch.megabytes)


def report(job: str, our_turns: list[Cost], their_turns: list[Cost]) -> None:
    line = f"{job}: {statistics.median(our_turns)}"
    if their_turns:
        ratio = statistics.median(b.seconds / a.seconds for a, b in zip(our_turns, their_turns, strict=True))
        line += f"; reference {statistics.median(their_turns)}; {ratio:.1f} times as fast"
    print(line, flush=True)


def time_solo(peer: Path | None) -> None:
    singles, batches, peer_singles, peer_batches = [], [], [], []
    for turn in range(1, TURNS + 1):
        singles.append(ours(turn))
        batches.append(per_seed(ours(turn * 1000, "--count", OUR_BATCH, "--jobs", 1), singles[-1], OUR_BATCH))
        if peer:
            peer_singles.append(theirs(peer, turn))
            peer_batches.append(per_seed(theirs(peer, turn, 1, "--count", PEER_BATCH), peer_singles[-1], PEER_BATCH))
    report("One seed, whole process", singles, peer_singles)
    report("Each seed of a batch", batches, peer_batches)


def time_beside_default(job: str, *flags: object) -> None:
    start_up = ours(1)
    default, other = (
        per_seed(ours(1, "--count", OUR_BATCH, "--jobs", 1, *each), start_up, OUR_BATCH).seconds for each in ((), flags)
    )
    print(f"{job}: {other * 1000:.0f} ms, {other / default:.1f} times the default", flush=True)


def time_pairs() -> None:
    for world in WORLD_STATES:
        for mode in ENTRANCE_MODES:
            time_beside_default(f"{world}, {mode}", "--set", f"world={world}", "--set", f"entrances={mode}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="DIR")
    parser.add_argument("--worlds", type=int, metavar="N", help="time one multiworld of N instead")
    parser.add_argument("--pairs", action="store_true", help="time each world state and entrance mode instead")
    parser.add_argument("--preset", metavar="NAME", help="time a preset beside the default instead")
    arguments = parser.parse_args()
    if arguments.preset:
        time_beside_default(arguments.preset, "--preset", arguments.preset)
    elif arguments.pairs:
        time_pairs()
    elif worlds := arguments.worlds:
        peer = [theirs(arguments.peer, 1, worlds)] if arguments.peer else []
        report(f"{worlds} worlds", [ours(1, "--players", worlds)], peer)
    else:
        time_solo(arguments.peer)


if __name__ == "__main__":
    main()
