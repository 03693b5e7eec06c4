"""Seeds for rooms. A scattered one has no logic: any item of any player may lie anywhere."""

import json

from moonpearl.games import catalog_of
from moonpearl.model.seed import Placement, Seed, World
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests

NAMES = ("Ann", "Bob", "Cy")
ENTRANCES = {
    "alttp": {"entrances": "crossed"},
    "oot": {"shuffle_dungeon_entrances": "simple", "shuffle_grotto_entrances": True},
    "super_metroid": {"doors": "areas"},
    "z3m3": {"doors": "areas"},
}
# These minigame prizes of Ocarina of Time leave no flag in the save, so a reset can lose them.
UNFLAGGED = (
    "Market Treasure Chest Game Room",
    "Market Treasure Chest Game Salesman",
    "LH Loach",
    "Market Bombchu Bowling Bomb",
)


def scattered_seed(games, number=0, locations=None):
    stream = Stream("scattered", number)
    # To the game, Blue Fire Arrows and Ice Arrows are one item, and no world has both.
    items = [[item for item in catalog_of(game).item_ids if item != "Blue Fire Arrows"] for game in games]
    worlds = []
    for slot, game in enumerate(games, 1):
        placements = {}
        flagged = [name for name in catalog_of(game).location_ids if not name.startswith(UNFLAGGED)]
        # The two forms of a dungeon share their flags, and no world has both.
        flagged = [name for name in flagged if " MQ " not in name]
        for location in stream.shuffled(flagged)[:locations]:
            owner = stream.below(len(games))
            placements[location] = Placement(stream.choice(items[owner]), owner + 1)
        worlds.append(World(slot, NAMES[slot - 1] if slot <= len(NAMES) else f"P{slot}", game, {}, placements))
    return Seed(id=f"Seed{number}", worlds=worlds)


def mixed_settings(games):
    return [json.dumps({"game": game, **ENTRANCES.get(game, {})}) for game in games]


def mixed_seed(games, number):
    """A real seed, with the entrances shuffled in each game that can."""
    return generate_seed(load_requests(mixed_settings(games)), number).seed


def small_seed(seed_id="Small", race=False):
    ann = {
        "Link's House": Placement("Hookshot", 2),
        "Mushroom": Placement("Hammer", 1),
        "Sanctuary": Placement("Progressive Sword", 2),
        "Library": Placement("Progressive Sword", 2),
        "Eastern Palace - Prize": Placement("Green Pendant", 1),
    }
    bob = {
        "Link's House": Placement("Lamp", 1),
        "Mushroom": Placement("Moon Pearl", 1),
        "Sanctuary": Placement("Bombs (3)", 2),
    }
    return Seed(id=seed_id, race=race, worlds=[World(1, "Ann", "alttp", {}, ann), World(2, "Bob", "alttp", {}, bob)])
