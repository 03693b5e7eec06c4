"""Groups of items that the pool, the fill and the hints share."""

from moonpearl.model.oot.tables import (
    CHILD_TRADE_ITEMS,
    ITEMS,
    MEDALLIONS,
    REWARDS,
    SONGS,
    TOKEN,
    TRADE_ITEMS,
    TRIFORCE_PIECE,
)
from moonpearl.model.seed import Settings

_CONTENTS = ("Milk", "Red Potion", "Green Potion", "Blue Potion", "Fairy", "Fish", "Blue Fire", "Bugs", "Poe")
PLAIN_BOTTLES = ("Bottle", *(f"Bottle with {contents}" for contents in _CONTENTS))
"""Those that can be emptied anywhere."""
BOTTLES = (*PLAIN_BOTTLES, "Bottle with Big Poe")
BOMBCHUS = ("Bombchus (5)", "Bombchus (10)", "Bombchus (20)")
BUTTONS = tuple(item for item in ITEMS if item.endswith(" Button"))
QUARTER_HEARTS = {"Heart Container": 4, "Piece of Heart": 1, "Piece of Heart (Treasure Chest Game)": 1}
GANONS_KEY = "Boss Key (Ganons Castle)"
HIDEOUT_KEY = "Small Key (Thieves Hideout)"
GAME_KEY = "Small Key (Treasure Chest Game)"
GERUDO_CARD = "Gerudo Membership Card"
ROAMING = ("fortress", "regional", "overworld", "any_dungeon", "keysanity", "anywhere")
"""The values of a setting under which its items can leave their dungeon."""

EQUIPMENT = {
    **dict.fromkeys(("Bow", "Slingshot", "Bomb Bag", "Progressive Strength Upgrade"), 3),
    **dict.fromkeys(("Progressive Hookshot", "Progressive Scale", "Progressive Wallet", "Magic Meter"), 2),
    **dict.fromkeys(("Boomerang", "Lens of Truth", "Megaton Hammer", "Iron Boots", "Hover Boots", "Mirror Shield"), 1),
    **dict.fromkeys(("Goron Tunic", "Zora Tunic", "Fire Arrows", "Light Arrows", "Dins Fire"), 1),
    **dict.fromkeys(("Biggoron Sword", "Double Defense"), 1),
}
"""What a plentiful pool has one more of, with the number in the original game."""
OTHER_GEAR = (
    "Kokiri Sword",
    "Ice Arrows",
    "Blue Fire Arrows",
    "Farores Wind",
    "Nayrus Love",
    "Stone of Agony",
    GERUDO_CARD,
)
CAPACITIES = ("Deku Stick Capacity", "Deku Nut Capacity")


def home_of(item: str) -> str:
    """Return the dungeon, puzzle or other place that an item's name has in brackets."""
    return item.partition(" (")[2].removesuffix(")")


KEY_RING_PLACES = tuple(home_of(item) for item in ITEMS if item.startswith("Small Key Ring ("))
PUZZLES = tuple(home_of(item) for item in ITEMS if item.startswith("Silver Rupee ("))

_SETTING_BY_HOME = {
    "Small Key (Thieves Hideout)": "shuffle_hideoutkeys",
    "Small Key Ring (Thieves Hideout)": "shuffle_hideoutkeys",
    "Small Key (Treasure Chest Game)": "shuffle_tcgkeys",
    "Small Key Ring (Treasure Chest Game)": "shuffle_tcgkeys",
    GANONS_KEY: "shuffle_ganon_bosskey",
}
_SETTING_BY_KIND = {
    "Boss Key": "shuffle_bosskeys",
    "Small Key": "shuffle_smallkeys",
    "Small Key Ring": "shuffle_smallkeys",
    "Map": "shuffle_mapcompass",
    "Compass": "shuffle_mapcompass",
    "Silver Rupee": "shuffle_silver_rupees",
    "Silver Rupee Pouch": "shuffle_silver_rupees",
}
DUNGEON_ITEMS = {
    item: _SETTING_BY_HOME.get(item, _SETTING_BY_KIND[kind])
    for item in ITEMS
    if home_of(item) and (kind := item.partition(" (")[0]) in _SETTING_BY_KIND
}
"""Each key, map, compass and silver rupee, with the setting that says where it may lie."""

_AMMUNITION = ("Deku Sticks", "Deku Nuts", "Deku Seeds", "Bombs", "Arrows", "Bombchus", "Rupees")
STARTING_LIMITS = {
    **EQUIPMENT,
    **dict.fromkeys((*OTHER_GEAR, *SONGS, *TRADE_ITEMS, *CHILD_TRADE_ITEMS, *BUTTONS, *REWARDS), 1),
    **dict.fromkeys(("Deku Shield", "Hylian Shield", "Giants Knife", "Rutos Letter"), 1),
    **{item: 10 if item.startswith(("Small Key (", "Silver Rupee (")) else 1 for item in DUNGEON_ITEMS},
    **dict.fromkeys(("Ocarina", *CAPACITIES), 2),
    **dict.fromkeys((*_AMMUNITION, TRIFORCE_PIECE), 999),
    "Progressive Wallet": 3,
    "Bottle": 4,
    "Magic Bean": 10,
    "Heart Container": 17,
    "Piece of Heart": 68,
    TOKEN: 100,
}
_ALWAYS_MAJOR = frozenset(
    (*EQUIPMENT, *OTHER_GEAR, *SONGS, *TRADE_ITEMS, *BOTTLES, *BUTTONS, "Rutos Letter", "Ocarina", "Magic Bean Pack")
).union(item for item in (*CHILD_TRADE_ITEMS, TRIFORCE_PIECE) if ITEMS[item].item_class == "progression")


def dungeon_rule(item: str, settings: Settings) -> str | None:
    """Return the value of the setting that says where a key, map, compass or silver rupee may lie."""
    return str(settings[DUNGEON_ITEMS[item]]) if item in DUNGEON_ITEMS else None


def has_ring(place: str, settings: Settings) -> bool:
    if place == "Thieves Hideout" and settings["gerudo_fortress"] != "normal":
        return False
    return place in settings["key_rings"] and dungeon_rule(f"Small Key ({place})", settings) != "vanilla"


def ring_has_boss_key(place: str, settings: Settings) -> bool:
    return bool(settings["keyring_give_bk"]) and place.endswith("Temple") and has_ring(place, settings)


def win_conditions(settings: Settings) -> dict[str, str]:
    """Return what the bridge and Ganon's key ask for, each under the first word of its counts' settings."""
    conditions = {"bridge": settings["bridge"], "ganon_bosskey": settings["shuffle_ganon_bosskey"]}
    if settings["shuffle_ganon_bosskey"] == "on_lacs":
        conditions["lacs"] = settings["lacs_condition"]
    return conditions


def needed_to_win(counted: str, settings: Settings) -> int:
    """Return how many `stones`, `medallions`, `tokens` or `hearts` the bridge and Ganon's key cannot do without."""
    conditions = win_conditions(settings)
    if settings["shuffle_dungeon_entrances"] == "all":
        # The castle may stand elsewhere than behind its bridge.
        del conditions["bridge"]
    other_rewards = {"stones": len(MEDALLIONS), "medallions": len(REWARDS) - len(MEDALLIONS)}
    needs = [0]
    for prefix, condition in conditions.items():
        if condition == counted:
            needs.append(settings[f"{prefix}_{counted}"])
        elif condition == "dungeons" and counted in other_rewards:
            needs.append(settings[f"{prefix}_rewards"] - other_rewards[counted])
    return max(needs)


def is_major(item: str, settings: Settings) -> bool:
    """Whether players count an item when they speak of major items, and so hints may."""
    if item in _ALWAYS_MAJOR:
        return True
    if item in BOMBCHUS:
        return bool(settings["free_bombchu_drops"])
    if item == TOKEN or item in QUARTER_HEARTS:
        return ("tokens" if item == TOKEN else "hearts") in win_conditions(settings).values()
    if item in REWARDS:
        return settings["shuffle_dungeon_rewards"] in ROAMING
    return dungeon_rule(item, settings) in ROAMING and not item.startswith(("Map", "Compass"))
