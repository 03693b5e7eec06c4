"""Names that stand for several items or locations, and the community's other names for single ones."""

from collections.abc import Collection

from moonpearl.model.alttp.spoken import DUNGEONS

OTHER_NAMES = {
    "Boots": "Pegasus Boots",
    "Book": "Book of Mudora",
    "Mirror": "Magic Mirror",
    "Pearl": "Moon Pearl",
    "Powder": "Magic Powder",
    "Net": "Bug Catching Net",
    "Bug Net": "Bug Catching Net",
    "Somaria": "Cane of Somaria",
    "Byrna": "Cane of Byrna",
    "Magic Cape": "Cape",
    "Lantern": "Lamp",
    "Ocarina": "Flute",
    "Half Magic": "Magic Upgrade (1/2)",
    "Quarter Magic": "Magic Upgrade (1/4)",
    "Heart Container": "Boss Heart Container",
    "Heart Piece": "Piece of Heart",
    "Progressive Armor": "Progressive Mail",
    "Silvers": "Silver Arrows",
    "Mitts": "Titans Mitts",
    "Pedestal": "Master Sword Pedestal",
    "Uncle": "Link's Uncle",
    "Race Game": "Maze Race",
    "Hammer Pegs": "Peg Cave",
    "Pegasus Rocks": "Bonk Rock Cave",
    "Graveyard Ledge": "Graveyard Cave",
    "Bumper Cave": "Bumper Cave Ledge",
}

_GROUPS_BY_PART_OF_NAME = {
    "Swords": "Sword",
    "Shields": "Shield",
    "Mails": "Mail",
    "Bottles": "Bottle",
    "Boomerangs": "Boomerang",
    "Rods": " Rod",
    "Canes": "Cane of",
    "Rupees": "Rupee",
    "Heart Containers": "Heart Container",
    "Clocks": "Clock",
    "Crystals": "Crystal",
    "Pendants": "Pendant",
    "Small Keys": "Small Key",
    "Big Keys": "Big Key",
    "Maps": "Map (",
    "Compasses": "Compass (",
}


def item_groups(items: Collection[str]) -> dict[str, list[str]]:
    return {
        **{group: [item for item in items if part in item] for group, part in _GROUPS_BY_PART_OF_NAME.items()},
        "Bows": ["Progressive Bow", "Bow", "Silver Bow", "Silver Arrows"],
        "Gloves": ["Progressive Glove", "Power Glove", "Titans Mitts"],
        "Medallions": ["Bombos", "Ether", "Quake"],
    }


def location_groups(locations: Collection[str]) -> dict[str, list[str]]:
    """Each dungeon or cave with several locations goes by the name that they all begin with."""
    groups: dict[str, list[str]] = {}
    for location in locations:
        if " - " in location:
            groups.setdefault(location.partition(" - ")[0], []).append(location)
    return groups | {
        "Agahnims Tower": groups["Castle Tower"],
        "Paradox Cave": groups["Paradox Cave Lower"] + groups["Paradox Cave Upper"],
        "Dungeons": [location for name in DUNGEONS for location in groups.get(name, ())],
        "Bosses": [location for location in locations if location.endswith(" - Boss")],
        "Big Chests": [location for location in locations if location.endswith(" - Big Chest")],
        "Tablets": ["Ether Tablet", "Bombos Tablet"],
        "Minigames": ["Maze Race", "Chest Game", "Digging Game"],
    }
