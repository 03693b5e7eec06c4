"""Which locations the settings shuffle, and what the others give."""

from moonpearl.generator.oot.items import GANONS_KEY, GERUDO_CARD, HIDEOUT_KEY, TOKEN, TRADE_ITEMS, dungeon_rule
from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.seed import Settings

DUNGEONS = (
    *("Deku Tree", "Dodongo's Cavern", "Jabu Jabu's Belly", "Forest Temple", "Fire Temple", "Water Temple"),
    *("Spirit Temple", "Shadow Temple", "Bottom of the Well", "Ice Cavern", "Gerudo Training Ground"),
    "Ganon's Castle",
)
SAGES_GIFT = "Gift from Sages"
ZELDAS_GIFT = "ToT Light Arrows Cutscene"
REWARD_SPOTS = tuple(name for name, place in LOCATIONS.items() if place.kind == "Boss")
SONG_SPOTS = {
    "song": tuple(name for name, place in LOCATIONS.items() if place.kind == "Song"),
    "dungeon": (
        *(name for name, place in LOCATIONS.items() if place.kind == "BossHeart"),
        *("Sheik in Ice Cavern", "Song from Impa"),
        *("Gerudo Training Ground Maze Path Final Chest", "Bottom of the Well Lens of Truth Chest"),
    ),
    "any": (),
}

_IN_DUNGEON = tuple(dungeon.replace("'", "") for dungeon in DUNGEONS)
_NEVER_SHUFFLED = (
    *(SAGES_GIFT, "HC Malon Egg", "HC Zeldas Letter", "LH Loach Fishing", "Market Bombchu Bowling Bomb"),
    *("Market Treasure Chest Game Salesman", "Market Treasure Chest Game Room"),
)
_SHUFFLED_BY = {
    "KF Kokiri Sword Chest": "shuffle_kokiri_sword",
    "ZR Magic Bean Salesman": "shuffle_beans",
    **dict.fromkeys(("LW Gift from Saria", "HF Ocarina of Time Item"), "shuffle_ocarinas"),
    **dict.fromkeys(
        ("GC Medigoron", "Kak Granny Buy Blue Potion", "Wasteland Bombchu Salesman"), "shuffle_expensive_merchants"
    ),
    **{name: "shuffle_cows" for name, place in LOCATIONS.items() if place.vanilla == "Milk"},
    **{
        name: "shuffle_frog_song_rupees"
        for name, place in LOCATIONS.items()
        if name.startswith("ZR Frogs") and place.vanilla == "Rupees (50)"
    },
}

PLACES = {
    name: place.vanilla
    for name, place in LOCATIONS.items()
    if place.vanilla and not name.startswith(_NEVER_SHUFFLED) and place.vanilla not in TRADE_ITEMS[1:]
}
"""Every location that some settings shuffle, with its original item."""
EXCLUDABLE = tuple(name for name in PLACES if name not in REWARD_SPOTS)


def _is_shuffled(location: str, item: str, settings: Settings) -> bool:
    fortress = settings["gerudo_fortress"]
    if location in _SHUFFLED_BY:
        return bool(settings[_SHUFFLED_BY[location]])
    if item == TOKEN:
        return settings["tokensanity"] in ("all", "dungeons" if location.startswith(_IN_DUNGEON) else "overworld")
    if item.startswith("Buy "):
        return bool(settings["shuffle_scrubs"] != "off")
    if item == GERUDO_CARD:
        return bool(settings["shuffle_gerudo_card"] and fortress != "open")
    if item == HIDEOUT_KEY and not (fortress == "normal" or (fortress == "fast" and "1 Torch" in location)):
        return False
    return dungeon_rule(item, settings) != "vanilla"


def shuffled(settings: Settings) -> list[str]:
    return [location for location, item in PLACES.items() if _is_shuffled(location, item, settings)]


def fixed(settings: Settings) -> dict[str, str]:
    """Return the locations that hold an item set by the settings, which is not their original one."""
    return {ZELDAS_GIFT: GANONS_KEY} if settings["shuffle_ganon_bosskey"] == "on_lacs" else {}


def unshuffled(settings: Settings) -> dict[str, str]:
    """Return what the locations outside the seed give."""
    in_seed = set(shuffled(settings))
    gifts = {name: place.vanilla for name, place in LOCATIONS.items() if place.vanilla and name not in in_seed}
    if settings["gerudo_fortress"] != "normal":
        gifts = {name: item for name, item in gifts.items() if item != HIDEOUT_KEY or "1 Torch" in name}
    if settings["gerudo_fortress"] == "open":
        gifts = {name: item for name, item in gifts.items() if item not in (HIDEOUT_KEY, GERUDO_CARD)}
    if settings["triforce_hunt"] or settings["shuffle_ganon_bosskey"] in ("stones", "medallions", "dungeons", "tokens"):
        gifts[SAGES_GIFT] = GANONS_KEY
    return gifts
