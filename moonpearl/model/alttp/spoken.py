"""How a hint words each item, location and dungeon."""

import re

from moonpearl.model.text import unaccented

DUNGEONS = {
    "Hyrule Castle": "Hyrule Castle",
    "Sewers": "the sewers",
    "Eastern Palace": "the Eastern Palace",
    "Desert Palace": "the Desert Palace",
    "Tower of Hera": "the Tower of Hera",
    "Agahnims Tower": "Agahnim's Tower",
    "Castle Tower": "Agahnim's Tower",
    "Palace of Darkness": "the Palace of Darkness",
    "Swamp Palace": "the Swamp Palace",
    "Skull Woods": "Skull Woods",
    "Thieves Town": "Thieves' Town",
    "Thieves' Town": "Thieves' Town",
    "Ice Palace": "the Ice Palace",
    "Misery Mire": "Misery Mire",
    "Turtle Rock": "Turtle Rock",
    "Ganons Tower": "Ganon's Tower",
}

_ITEMS = {
    "Progressive Sword": "a sword",
    "Progressive Shield": "a shield",
    "Progressive Mail": "a suit of mail",
    "Progressive Bow": "a bow",
    "Progressive Bow (Alt)": "a bow",
    "Progressive Glove": "a pair of gloves",
    "Fighter Sword": "the Fighter's Sword",
    "Titans Mitts": "the Titan's Mitts",
    **{name: f"the {name} medallion" for name in ("Bombos", "Ether", "Quake")},
    "Activated Flute": "the Flute",
    "Magic Upgrade (1/2)": "half magic",
    "Magic Upgrade (1/4)": "quarter magic",
    "Boss Heart Container": "a heart container",
    "Sanctuary Heart Container": "a heart container",
    "Piece of Heart": "a piece of heart",
    "Small Heart": "a small heart",
    "Triforce Piece": "a Triforce piece",
    "Single Arrow": "one arrow",
    "Single Bomb": "one bomb",
    "Rupee (1)": "one rupee",
    "Rupoor": "a Rupoor",
    "Magic Jar": "a jar of magic",
    "Small Key (Universal)": "a small key",
    "Nothing": "nothing at all",
}
_DUNGEON_ITEMS = {
    "Small Key": "a small key to",
    "Big Key": "the big key to",
    "Map": "the map of",
    "Compass": "the compass of",
}

_LOCATIONS = {
    "Bottle Merchant": "the bottle merchant",
    "Maze Race": "the race through the maze",
    "Flute Spot": "the ground of the haunted grove",
    "Sunken Treasure": "the drained pond by the dam",
    "Purple Chest": "the purple chest",
    "Link's Uncle": "Link's uncle",
    "Secret Passage": "the castle's secret passage",
    "Zora's Ledge": "the ledge in Zora's river",
    "King's Tomb": "the king's tomb",
    "Floodgate Chest": "the chest in the dam",
    "Kakariko Tavern": "the back of the tavern",
    "Blacksmith": "the blacksmith",
    "Magic Bat": "the magic bat",
    "Sick Kid": "the sick kid",
    "Hobo": "the man under the bridge",
    "Lost Woods Hideout": "the hideout in the Lost Woods",
    "Lumberjack Tree": "the cave under the lumberjacks' tree",
    "Cave 45": "the cave south of the haunted grove",
    "Graveyard Cave": "the cave above the graveyard",
    "Bonk Rock Cave": "the cave under the bonk rocks",
    "Library": "the library's shelf",
    "Potion Shop": "the witch who wants a mushroom",
    "Lake Hylia Island": "the island in Lake Hylia",
    "Desert Ledge": "the ledge in the desert",
    "Old Man": "the lost old man",
    "Pyramid": "the ledge on the pyramid",
    "Peg Cave": "the cave under the hammer pegs",
    "Brewery": "the bombable hut in the Village of Outcasts",
    "Bumper Cave Ledge": "the ledge above the Bumper Cave",
    "Tower of Hera - Basement Cage": "the cage under the Tower of Hera",
    "Desert Palace - Torch": "the torch in the Desert Palace",
    "Hyrule Castle - Zelda's Chest": "the chest in Zelda's cell",
    "Castle Tower - Room 03": "the first chest in Agahnim's Tower",
    "Swamp Palace - Entrance": "the first chest in the Swamp Palace",
    "Thieves' Town - Blind's Cell": "the cell in Thieves' Town",
    "Ganons Tower - Bob's Torch": "the torch in Ganon's Tower",
    "Ganons Tower - Bob's Chest": "the chest by the cracked floor in Ganon's Tower",
    "Ganons Tower - Pre-Moldorm Chest": "the last chest before the top of Ganon's Tower",
    "Ganons Tower - Validation Chest": "the chest at the top of Ganon's Tower",
    "Palace of Darkness - The Arena - Bridge": "the arena's bridge in the Palace of Darkness",
    "Palace of Darkness - The Arena - Ledge": "the arena's ledge in the Palace of Darkness",
}
_NEED_NO_ARTICLE = ("King Zora", "Sahasrahla", "Stumpy", "Spectacle Rock", "Link's House", "Aginah's Cave")
_CAVES = {
    "Blind's Hideout": "Blind's hideout",
    "Sahasrahla's Hut": "Sahasrahla's hut",
    "Kakariko Well": "the well in Kakariko",
    "Waterfall Fairy": "the cave behind the waterfall",
    "Pyramid Fairy": "the pyramid's fairy pond",
    "Paradox Cave Lower": "the lower Paradox Cave",
    "Paradox Cave Upper": "the upper Paradox Cave",
}
_ROOMS = {
    "DMs Room": "four-chest room",
    "Iced T Room": "icy T room",
    "Dark Cross": "dark crossing",
    "Chain Chomps": "chain chomps' room",
}


def spoken_item(name: str) -> str:
    kind, _, detail = name.removesuffix(")").partition(" (")
    if name in _ITEMS:
        return _ITEMS[name]
    if detail in DUNGEONS:
        return f"{_DUNGEON_ITEMS[kind]} {DUNGEONS[detail]}"
    if kind == "Bottle":
        return "a bottle"
    if kind.endswith(" Upgrade"):
        return f"room for more {kind.split()[0].lower()}s"
    if detail:
        return f"{detail} {kind.lower()}"
    return name if re.fullmatch(r"Crystal \d", name) else f"the {name}"


def spoken_location(name: str) -> str:
    if name in _LOCATIONS:
        return _LOCATIONS[name]
    whole, *parts = name.split(" - ")
    if not parts:
        return name if name in _NEED_NO_ARTICLE else f"the {name}"
    part = _ROOMS.get(parts[0], parts[0].lower())
    if whole not in DUNGEONS:
        thing = "generous man" if part == "generous guy" else f"{part} chest"
        return f"the {thing} in {_CAVES.get(whole, f'the {whole}')}"
    if part in ("boss", "prize"):
        return f"the {part} of {DUNGEONS[whole]}"
    side = f"{parts[1].lower()} chest of the " if len(parts) > 1 else ""
    return f"the {side}{part} in {DUNGEONS[whole]}"


def spoken_player(name: str, slot: int) -> str:
    """The game has only Latin letters, digits and a few marks. A name that needs others gives way to a number."""
    words = re.findall("[A-Za-z0-9]+", unaccented(name))
    is_whole = words and all(letter.isascii() for letter in unaccented(name) if letter.isalnum())
    return name if is_whole else " ".join([f"Player {slot}", *words])
