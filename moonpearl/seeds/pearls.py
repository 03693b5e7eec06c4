"""Each player's part of a seed: their world, and their `.pearl`."""

from msgspec.structs import replace

from moonpearl.games import catalog_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.model.race_ids import is_race_id, race_id, world_digest
from moonpearl.model.remedies import Give
from moonpearl.model.seed import Claim, Hint, Pearl, Player, Seed, World


def _players(seed: Seed) -> list[Player]:
    return [Player(world.slot, world.name, world.game) for world in seed.worlds]


def _without_claims(hints: list[Hint]) -> list[Hint]:
    return [replace(hint, claim=Claim()) for hint in hints]


def _for_racer(world: World, withheld: list[str]) -> World:
    return replace(
        world,
        settings={name: value for name, value in world.settings.items() if name not in withheld},
        hints=_without_claims(world.hints),
        texts=_without_claims(world.texts),
        start_hints=_without_claims(world.start_hints),
    )


def _racers_worlds(seed: Seed) -> list[World]:
    return [_for_racer(world, seed.withheld_settings.get(world.slot, [])) for world in seed.worlds]


def plando_settings(world: World) -> list[str]:
    return [name for name, value in world.settings.items() if name.startswith("plando_") and value]


def _withheld(world: World) -> list[str]:
    """Return the settings that a racer may not know and the ROM does not need."""
    needed = patcher_of(world.game).settings_read if world.secret_settings else None
    unneeded = [] if needed is None else [name for name in world.settings if name not in needed]
    return list(dict.fromkeys([*plando_settings(world), *unneeded]))


def as_race(seed: Seed) -> Seed:
    """Return a new race's seed, under the id that each of its `.pearl` files proves."""
    seed = replace(seed, withheld_settings={world.slot: _withheld(world) for world in seed.worlds})
    return replace(seed, id=race_id(_players(seed), list(map(world_digest, _racers_worlds(seed)))))


def pearls_of(seed: Seed) -> list[Pearl]:
    players = _players(seed)
    worlds = _racers_worlds(seed) if seed.race else seed.worlds
    digests = list(map(world_digest, worlds)) if is_race_id(seed.id) else []
    pearls = []
    for world in worlds:
        foreign = {
            location: catalog_of(game).item_classes[placed.item]
            for location, placed in world.placements.items()
            if (game := players[placed.owner - 1].game) != world.game
        }
        pearls.append(
            Pearl(
                seed_id=seed.id,
                world=world,
                players=players,
                foreign_classes=foreign,
                race=seed.race,
                world_digests=digests,
            )
        )
    return pearls


def world_named(seed: Seed, player: str | None) -> World:
    worlds = {world.name: world for world in seed.worlds}
    if player is None:
        if len(worlds) > 1:
            first = Give("player", seed.worlds[0].name, when="To choose the first")
            raise BadInput(f"This seed has {len(worlds)} worlds.", first, field="player")
        return seed.worlds[0]
    for name, world in worlds.items():
        if player.casefold() == name.casefold():
            return world
    raise BadInput(f"No player is named {player[:40]!r}.{NameIndex(worlds).advice(player)}", field="player")
