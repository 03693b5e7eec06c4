"""What `generate` says once its seed is written."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from moonpearl.cli.wording import command_line
from moonpearl.games import catalog_of, generator_of
from moonpearl.model.seed import Seed
from moonpearl.model.text import printable
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.instructions import rom_placeholders
from moonpearl.seeds.permalinks import permalink_of
from moonpearl.seeds.seed_folder import BUNDLE, Written
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE

if TYPE_CHECKING:
    from moonpearl.roms.patching import Patched
    from moonpearl.seeds.batches import Batch


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def show_batch(batch: "Batch", folder: Path, race: bool, keys: Path | None) -> None:
    numbers, kept = batch.numbers, len(batch.numbers) - batch.made
    _say(f"Notice: {notice}" for notice in batch.notices)
    earlier = f", and kept {kept} from an earlier run" if kept else ""
    _say([f"Wrote {batch.made} verified seeds in {folder}{earlier}: numbers {numbers[0]} to {numbers[-1]}."])
    if race:
        from moonpearl.model.folders import race_key_path
        from moonpearl.seeds.batches import COMMITMENTS

        where = keys or race_key_path("").parent
        _say([f"Publish {folder / COMMITMENTS} before the start. Keep the keys in {where} until the end."])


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


def show_next_step(seed: Seed, written: Written, folder: Path) -> None:
    if len(seed.worlds) == 1:
        pearl = folder / f"{seed.worlds[0].name}.pearl"
        _say([f"Next: {command_line('patch', pearl)} {rom_placeholders(seed.worlds[0].game)}"])
    elif written.key:
        host = command_line("host", folder / SEALED_FILE, "--key", written.key)
        _say([f"Next: send each racer their own .pearl and no other, and run: {host}"])
    else:
        _say([f"Next: send {folder / BUNDLE} to the players, and run: {command_line('host', folder / SEED_FILE)}"])


def show_patched(patched: Sequence["Patched"]) -> None:
    _say(f"Patched and read back: {each.path}" for each in patched)
    _say(dict.fromkeys(line for each in patched for line in each.briefing))
