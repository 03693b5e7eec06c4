"""Groups of items and locations, and what else players call them."""

import unicodedata
from collections.abc import Sequence

from moonpearl.model.oot import tables
from moonpearl.model.oot.tables import ITEMS, LOCATIONS

_AREA_PREFIXES = {
    "KF": "Kokiri Forest",
    "LW": "Lost Woods",
    "SFM": "Sacred Forest Meadow",
    "HF": "Hyrule Field",
    "LLR": "Lon Lon Ranch",
    "Market": "Market",
    "ToT": "Temple of Time",
    "HC": "Hyrule Castle",
    "OGC": "Outside Ganon's Castle",
    "Kak": "Kakariko Village",
    "Graveyard": "Graveyard",
    "DMT": "Death Mountain Trail",
    "GC": "Goron City",
    "DMC": "Death Mountain Crater",
    "ZR": "Zora's River",
    "ZD": "Zora's Domain",
    "ZF": "Zora's Fountain",
    "LH": "Lake Hylia",
    "GV": "Gerudo Valley",
    "GF": "Gerudo's Fortress",
    "Hideout": "Thieves' Hideout",
    "Wasteland": "Haunted Wasteland",
    "Colossus": "Desert Colossus",
}
AREAS = tuple(_AREA_PREFIXES.values())
_KIND_GROUPS = {
    "Chest": "Chests",
    "GS Token": "Gold Skulltulas",
    "Song": "Song Spots",
    "Shop": "Shops",
    "Scrub": "Deku Scrubs",
    "GrottoScrub": "Deku Scrubs",
    "Pot": "Pots",
    "FlyingPot": "Pots",
    "Crate": "Crates",
    "SmallCrate": "Crates",
    "Freestanding": "Freestanding Items",
    "RupeeTower": "Freestanding Items",
    "Beehive": "Beehives",
    "Wonderitem": "Wonder Items",
    "SilverRupee": "Silver Rupee Spots",
    "BossHeart": "Boss Hearts",
}


def spelled_out(location: str) -> str:
    """Return a location's name with its area in full, as in "Kokiri Forest Midos Top Left Chest"."""
    prefix, _, rest = location.partition(" ")
    return f"{_AREA_PREFIXES.get(prefix, prefix)} {rest}".strip()


def player_name(name: str, slot: int) -> str:
    """The game has only Latin letters, so a name in another script gives way to the player's number."""
    name = name.replace("#", "")
    letters = (part for part in unicodedata.normalize("NFKD", name) if not unicodedata.combining(part))
    return name if name.strip() and all(" " <= letter <= "}" for letter in letters) else f"Player {slot}"


def _location_groups() -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, place in LOCATIONS.items():
        if not place.vanilla or name in tables.NEVER_SHUFFLED:
            continue
        area = place.dungeon or _AREA_PREFIXES.get(name.partition(" ")[0])
        for group in (area, _KIND_GROUPS.get(place.kind), "Cows" if place.vanilla == "Milk" else None):
            if group:
                groups.setdefault(group, []).append(name)
    return groups


def _starting_with(*starts: str) -> list[str]:
    return [item for item in ITEMS if item.startswith(starts)]


LOCATION_GROUPS = _location_groups()
ITEM_GROUPS: dict[str, Sequence[str]] = {
    "Songs": tables.SONGS,
    "Warp Songs": tables.SONGS[6:],
    "Rewards": tables.REWARDS,
    "Stones": tables.SPIRITUAL_STONES,
    "Medallions": tables.MEDALLIONS,
    "Bottles": _starting_with("Bottle", "Rutos Letter"),
    "Adult Trade Items": tables.TRADE_ITEMS,
    "Child Trade Items": tables.CHILD_TRADE_ITEMS,
    "Spells": ("Dins Fire", "Farores Wind", "Nayrus Love"),
    "Small Keys": _starting_with("Small Key (", "Small Key Ring ("),
    "Boss Keys": _starting_with("Boss Key ("),
    "Maps": _starting_with("Map ("),
    "Compasses": _starting_with("Compass ("),
    "Silver Rupees": _starting_with("Silver Rupee"),
    "Ocarina Buttons": _starting_with("Ocarina A", "Ocarina C"),
}
OTHER_NAMES = {
    "Hookshot": "Progressive Hookshot",
    "Longshot": "Progressive Hookshot",
    "Strength": "Progressive Strength Upgrade",
    "Goron Bracelet": "Progressive Strength Upgrade",
    "Silver Gauntlets": "Progressive Strength Upgrade",
    "Golden Gauntlets": "Progressive Strength Upgrade",
    "Scale": "Progressive Scale",
    "Wallet": "Progressive Wallet",
    "Magic": "Magic Meter",
    "Hammer": "Megaton Hammer",
    "Hovers": "Hover Boots",
    "Irons": "Iron Boots",
    "Lens": "Lens of Truth",
    "Rang": "Boomerang",
    "Fairy Bow": "Bow",
    "Fairy Slingshot": "Slingshot",
    "Gerudo Card": "Gerudo Membership Card",
    "Token": "Gold Skulltula Token",
    "BGS": "Biggoron Sword",
    "ZL": "Zeldas Lullaby",
    "Ganons Boss Key": "Boss Key (Ganons Castle)",
    "Links Pocket": "ToT Reward from Rauru",
}
