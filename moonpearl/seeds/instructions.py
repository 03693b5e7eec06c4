"""What a player is told to do with their `.pearl`."""

import re
from pathlib import Path

from moonpearl.games import catalog_of
from moonpearl.model.seed import Seed, World


def _quoted(name: str) -> str:
    # Double quotes are the ones that Windows knows too, and a name cannot hold one.
    if re.fullmatch(r"[\w.-]+", name):
        return f"./{name}" if name.startswith("-") else name
    return "'" + name.replace("'", "'\\''") + "'" if re.search("[$`!]", name) else f'"{name}"'


def rom_placeholders(game: str) -> str:
    count = len(catalog_of(game).roms)
    return "YOUR-ROM" if count == 1 else " ".join(f"YOUR-ROM-{number + 1}" for number in range(count))


def patch_arguments(world: World) -> str:
    return f"{_quoted(f'{world.name}.pearl')} {rom_placeholders(world.game)}"


def roms_needed(game: str) -> str:
    return " and ".join(catalog_of(game).roms)


def how_to_join(seed: Seed) -> str:
    frame, each_player = Path(__file__).with_name("how-to-join.txt").read_text("utf-8").split("---\n")
    steps = [
        each_player.format(
            name=world.name,
            title=catalog_of(world.game).title,
            roms=roms_needed(world.game),
            arguments=patch_arguments(world),
        )
        for world in seed.worlds
    ]
    return frame.format(id=seed.id, players="\n".join(steps))
