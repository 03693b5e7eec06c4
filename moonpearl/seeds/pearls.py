"""Each player's part of a seed: their world, and their `.pearl`."""

from msgspec.structs import replace

from moonpearl.games import catalog_of
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.remedies import Give
from moonpearl.model.seed import Claim, Pearl, Player, Seed, World


def pearls_of(seed: Seed) -> list[Pearl]:
    players = [Player(world.slot, world.name, world.game) for world in seed.worlds]
    pearls = []
    for world in seed.worlds:
        foreign = {
            location: catalog_of(game).item_classes[placed.item]
            for location, placed in world.placements.items()
            if (game := players[placed.owner - 1].game) != world.game
        }
        if seed.race:
            hints, texts = ([replace(hint, claim=Claim()) for hint in each] for each in (world.hints, world.texts))
            world = replace(world, hints=hints, texts=texts)
        pearls.append(Pearl(seed_id=seed.id, world=world, players=players, foreign_classes=foreign, race=seed.race))
    return pearls


def world_named(seed: Seed, player: str | None) -> World:
    names = [world.name for world in seed.worlds]
    if player is None and len(names) > 1:
        raise BadInput(
            f"This seed has {len(names)} worlds.", Give("player", names[0], when="To choose the first"), field="player"
        )
    for world in seed.worlds:
        if player is None or player.casefold() == world.name.casefold():
            return world
    raise BadInput(f"No player is named {str(player)[:40]!r}.{suggestion(str(player), names)}")
