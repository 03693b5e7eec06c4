"""What `generate` says once its seed is written."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from moonpearl.games import catalog_of, generator_of
from moonpearl.model.seed import Seed
from moonpearl.model.text import printable
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.permalinks import permalink_of
from moonpearl.seeds.seed_folder import Written
from moonpearl.seeds.stored_seeds import SEALED_FILE

if TYPE_CHECKING:
    from moonpearl.seeds.batches import Batch


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def show_batch(batch: "Batch", folder: Path) -> None:
    numbers, kept = batch.numbers, len(batch.numbers) - batch.made
    _say(f"Notice: {notice}" for notice in batch.notices)
    earlier = f", and kept {kept} from an earlier run" if kept else ""
    _say([f"Wrote {batch.made} verified seeds in {folder}{earlier}: numbers {numbers[0]} to {numbers[-1]}."])


def show_seed(generated: Generated, written: Written, folder: Path) -> None:
    seed = generated.seed
    games = {world.slot: generator_of(world.game) for world in seed.worlds}
    unproved = [world.name for world in seed.worlds if not games[world.slot].is_proved(world.settings)]
    verdict = f"UNPROVED for {', '.join(unproved)}, who play without logic" if unproved else "verified beatable"
    lines = [*(f"Notice: {notice}" for notice in generated.notices), f"Seed {seed.id}: {verdict}."]
    for game in dict.fromkeys(world.game for world in seed.worlds):
        if icons := (catalog := catalog_of(game)).icons_of(seed.id):
            lines.append(f"Icons ({catalog.title}): {', '.join(icons)}")
    if seed.race:
        lines += [f"Commitment: {written.commitment}", f"Key: {written.key} (keep it from the racers until the end)"]
    else:
        lines += [f"Seed number: {seed.number}", f"Permalink: {permalink_of(seed)}"]
    names = [path.name for path in written.files if len(seed.worlds) < 9 or path.suffix != ".pearl"]
    _say([*lines, f"Wrote in {folder}: {', '.join(names)}"])


def show_next_step(seed: Seed, folder: Path) -> None:
    if len(seed.worlds) == 1:
        _say([f"Next: moonpearl patch {folder / seed.worlds[0].name}.pearl YOUR-ROM --out GAME"])
    else:
        hosted = f"{folder / SEALED_FILE} --key KEY" if seed.race else folder / "seed.json"
        _say([f"Next: send {folder / 'players.zip'} to the players, and run: moonpearl host {hosted}"])


def show_patched(paths: Iterable[Path]) -> None:
    _say(f"Patched and read back: {path}" for path in paths)
