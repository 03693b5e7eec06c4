"""Items, locations and Djinn.

Codes, flags, offsets, types and original contents are facts from cjmang/Archipelago and Karanum/gs2-randomiser2 (MIT).
"""

from typing import Literal, NamedTuple, cast

from moonpearl.model.catalog import ItemClass
from moonpearl.model.sheets import rows_beside

Tier = Literal["key", "major", "minor"]

EMPTY = "Empty"
CHEST, MIMIC_CHEST, TABLET = 0x80, 0x81, 0x84
FIRST_MIMIC, FIRST_CHARACTER, FIRST_PSYNERGY, FIRST_SUMMON, COINS = 0xA01, 0xD00, 0xE00, 0xF00, 0x8000
SPECIAL_SLOTS = 0xFA00A0


class Item(NamedTuple):
    code: int
    """What the engine's mailbox takes."""
    tier: Tier
    progression: bool
    held_as: int | None
    """For Psynergy, the item that gives it in the original game."""

    @property
    def is_mimic(self) -> bool:
        return self.code >> 8 == FIRST_MIMIC >> 8

    @property
    def is_character(self) -> bool:
        return self.code >> 8 == FIRST_CHARACTER >> 8

    @property
    def is_psynergy(self) -> bool:
        return self.code >> 8 == FIRST_PSYNERGY >> 8

    @property
    def is_summon(self) -> bool:
        return self.code >> 8 == FIRST_SUMMON >> 8

    @property
    def is_coins(self) -> bool:
        return self.code >= COINS

    @property
    def item_class(self) -> ItemClass:
        if self.progression:
            return "progression"
        return "trap" if self.is_mimic else "filler" if self.tier == "minor" else "useful"


class Row(NamedTuple):
    offset: int
    type: int

    @property
    def is_special(self) -> bool:
        """A slot of the engine's, for what a script hands over. It has contents, and no type of its own in the ROM."""
        return self.offset >= SPECIAL_SLOTS


class Location(NamedTuple):
    flag: int
    area: str
    vanilla: str
    hidden: bool
    rows: tuple[Row, ...]
    """A room that has several states has a row for each."""


ITEMS = {
    name: Item(int(code, 16), cast("Tier", tier), bool(progression), int(held_as, 16) if held_as else None)
    for code, name, tier, progression, held_as in rows_beside(__file__, "items.csv")
}
LOCATIONS = {
    name: Location(
        int(flag, 16),
        name.partition(" - ")[0],
        vanilla,
        bool(hidden),
        tuple(Row(*(int(number, 16) for number in row.split(":"))) for row in rows.split()),
    )
    for flag, name, vanilla, hidden, rows in rows_beside(__file__, "locations.csv")
}
MIMICS = tuple(name for name, item in ITEMS.items() if item.is_mimic)
"""From the weakest up."""

PARTY = ("Isaac", "Garet", "Ivan", "Mia", "Felix", "Jenna", "Sheba", "Piers")
"""By the game's numbers."""
CHARACTERS = tuple(name for name, item in ITEMS.items() if item.is_character)
CHARACTER_LOCATIONS = tuple(name for name, place in LOCATIONS.items() if place.vanilla in CHARACTERS)
FIRST_COMPANION = "Idejima - Jenna"
"""The engine takes whatever is here for a character, who joins at once."""


def locations_with(character_shuffle: bool) -> list[str]:
    return [name for name in LOCATIONS if character_shuffle or name not in CHARACTER_LOCATIONS]


_PARTY_FLAGS = {0x1: 4, 0x4: 4, 0x2: 6, 0x3: 6, 0x101: 3, 0x102: 2, 0x103: 1, 0x104: 0, 0x105: 7, 0x106: 7}
CARRIED = {name: _PARTY_FLAGS[place.flag] for name, place in LOCATIONS.items() if place.flag in _PARTY_FLAGS}
"""What a character joins with has no flag of its own. These are the flags that say that the character has joined."""

_DJINN_BY_ELEMENT = (
    "Flint Granite Quartz Vine Sap Ground Bane Echo Iron Steel Mud Flower Meld Petra Salt Geode Mold Crystal",
    "Fizz Sleet Mist Spritz Hail Tonic Dew Fog Sour Spring Shade Chill Steam Rime Gel Eddy Balm Serac",
    "Forge Fever Corona Scorch Ember Flash Torch Cannon Spark Kindle Char Coal Reflux Core Tinder Shine Fury Fugue",
    "Gust Breeze Zephyr Smog Kite Squall Luff Breath Blitz Ether Waft Haze Wheeze Aroma Whorl Gasp Lull Gale",
)
DJINN_FLAGS = {
    f"Djinni {name}": 0x30 + 20 * element + index
    for element, names in enumerate(_DJINN_BY_ELEMENT)
    for index, name in enumerate(names.split())
}
