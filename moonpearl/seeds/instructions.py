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


def patch_arguments(world: World) -> str:
    """Return the `.pearl` and a placeholder for each ROM that its game needs."""
    sources = catalog_of(world.game).roms
    roms = ["YOUR-ROM"] if len(sources) == 1 else [f"YOUR-ROM-{number}" for number, _ in enumerate(sources, 1)]
    return " ".join([_quoted(f"{world.name}.pearl"), *roms])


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
