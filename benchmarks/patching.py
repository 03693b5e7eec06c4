"""Time patching, from the ROM to the file, as a whole process with the real engine. It needs a Unix system.

python -m benchmarks.patching [--oot DIR] [--golden-sun DIR] [--turns 3]

The SNES games take their stand-ins and engines from the folder in MOONPEARL_ROMS. The other two take a checkout of
their engine, and run it on a made-up ROM. Ocarina of Time's is not compressed again, as it has none of the game's data.
"""

import argparse
import os
import sys
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory

from benchmarks.measure import cost_of
from moonpearl.games import patcher_of
from moonpearl.model.storage import encode_pearl, read_pearl
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options

ROMS = Path(os.environ.get("MOONPEARL_ROMS", "."))
SNES_FILES = {
    "alttp": ("basepatch.bmbp", "alttp.sfc"),
    "super_metroid": ("sm.ips.gz", "super_metroid.sfc"),
    "z3m3": ("zsm.ips.gz", "super_metroid.sfc", "alttp.sfc"),
}
SETTINGS = {
    "alttp": ["entrances=crossed", "boss_shuffle=full", "enemy_shuffle=random"],
    "super_metroid": ["doors=rooms"],
    "z3m3": ["doors=rooms"],
    "oot": ["preset=tournament"],
    "golden_sun": ["preset=everything"],
}


def patch(pearl_file: Path, engine: Path, *rom_files: Path) -> None:
    pearl = read_pearl(pearl_file)
    patcher, roms = patcher_of(pearl.world.game), [file.read_bytes() for file in rom_files]
    for source, rom in zip(patcher.sources, roms, strict=False):
        source.matches(source.clean(rom))
    if pearl.world.game == "alttp":
        # The released engine copies from art that a stand-in lacks, so this one is built from its source, and unpinned.
        from moonpearl.patcher.alttp.source import engine_bsdiff
        from moonpearl.patcher.delta import apply_bsdiff

        patcher.apply_engine = lambda job: bytearray(apply_bsdiff(roms[0], engine_bsdiff(engine.read_bytes()), "It"))
    if pearl.world.game == "oot":
        from tests.support.oot_engine import build

        image, _ = build(pearl, engine)
    else:
        image = patcher.build(Job(pearl, roms, resolve_options(patcher.options, {}), [engine]))
    pearl_file.with_suffix(patcher.suffix).write_bytes(image)


def time_games(files: dict[str, list[Path]], turns: int, folder: Path) -> None:
    from benchmarks.golden_sun import stand_in_rom
    from moonpearl.seeds.generation import generate_seed
    from moonpearl.seeds.pearls import pearls_of
    from moonpearl.seeds.settings import load_requests

    for game, given in files.items():
        if game == "golden_sun":
            given.append(folder / "made-up.gba")
            given[-1].write_bytes(stand_in_rom())
        seed = generate_seed(load_requests(game=game, overrides=SETTINGS[game]), 1).seed
        (pearl := folder / f"{game}.pearl").write_bytes(encode_pearl(pearls_of(seed)[0]))
        command = [sys.executable, "-m", "benchmarks.patching", "--patch", pearl, *given]
        print(f"{game} ({', '.join(SETTINGS[game])}): {median_low(cost_of(command) for _ in range(turns))}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--oot", type=Path, metavar="DIR")
    parser.add_argument("--golden-sun", type=Path, metavar="DIR")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--patch", type=Path, nargs="+", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.patch:
        return patch(*given.patch)
    files = {game: [ROMS / name for name in names] for game, names in SNES_FILES.items()}
    files |= {game: [checkout] for game in ("oot", "golden_sun") if (checkout := getattr(given, game))}
    with TemporaryDirectory() as folder:
        os.environ["MOONPEARL_HOME"] = folder
        time_games({game: its for game, its in files.items() if all(map(Path.exists, its))}, given.turns, Path(folder))


if __name__ == "__main__":
    main()
