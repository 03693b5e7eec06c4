"""Which locations the settings shuffle, and what the others give."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from moonpearl.generator.oot.items import (
    DUNGEON_ITEMS,
    GANONS_KEY,
    GERUDO_CARD,
    HIDEOUT_KEY,
    dungeon_rule,
    ring_has_boss_key,
)
from moonpearl.model.oot.starting import skips_zelda
from moonpearl.model.oot.tables import (
    CHILD_TRADE_ITEMS,
    DUNGEONS,
    ITEMS,
    LOCATIONS,
    NEVER_SHUFFLED,
    TOKEN,
    TRADE_ITEMS,
    Location,
)
from moonpearl.model.seed import Settings

_APOSTROPHES = {"Dodongos": "Dodongo's", "Jabus": "Jabu's", "Ganons": "Ganon's"}
AREA_OF = {dungeon: " ".join(_APOSTROPHES.get(word, word) for word in dungeon.split()) for dungeon in DUNGEONS}
"""Each dungeon as settings and items spell it, with its name as an area."""
DUNGEON_AREAS = frozenset(AREA_OF.values())

SAGES_GIFT = "Gift from Sages"
ZELDAS_GIFT = "ToT Light Arrows Cutscene"
RAURUS_GIFT = "ToT Reward from Rauru"
IMPAS_GIFT = "Song from Impa"
REWARD_SPOTS = tuple(name for name, place in LOCATIONS.items() if place.kind == "Boss")
SHELVES = tuple(name for name, place in LOCATIONS.items() if place.kind == "Shop")
SONG_SPOTS = {
    "song": frozenset(name for name, place in LOCATIONS.items() if place.kind == "Song"),
    "dungeon": frozenset(name for name, place in LOCATIONS.items() if place.kind == "BossHeart")
    | {
        "Sheik in Ice Cavern",
        IMPAS_GIFT,
        "Gerudo Training Ground Maze Path Final Chest",
        "Gerudo Training Ground MQ Ice Arrows Chest",
        "Bottom of the Well Lens of Truth Chest",
        "Bottom of the Well MQ Lens of Truth Chest",
    },
    "any": frozenset[str](),
}

PLACES = {name: place.vanilla for name, place in LOCATIONS.items() if place.vanilla and name not in NEVER_SHUFFLED}
"""Every location that some settings shuffle, with its original item."""

MINOR_KINDS = {
    "Pot": "shuffle_pots",
    "FlyingPot": "shuffle_pots",
    "Crate": "shuffle_crates",
    "SmallCrate": "shuffle_crates",
    "Freestanding": "shuffle_freestanding_items",
    "RupeeTower": "shuffle_freestanding_items",
    "Beehive": "shuffle_beehives",
    "Wonderitem": "shuffle_wonderitems",
}
"""The kinds of location that give nothing to count on unless they are shuffled, each with its setting."""
_SWITCHED_BY = {
    "KF Kokiri Sword Chest": "shuffle_kokiri_sword",
    "ZR Magic Bean Salesman": "shuffle_beans",
    "LH Loach Fishing": "shuffle_loach_reward",
    "LW Gift from Saria": "shuffle_ocarinas",
    "HF Ocarina of Time Item": "shuffle_ocarinas",
    "GC Medigoron": "shuffle_expensive_merchants",
    "Kak Granny Buy Blue Potion": "shuffle_expensive_merchants",
    "Wasteland Bombchu Salesman": "shuffle_expensive_merchants",
    **dict.fromkeys(SHELVES, "shopsanity"),
    **{name: "shuffle_cows" for name, item in PLACES.items() if item == "Milk"},
    **{
        name: "shuffle_frog_song_rupees"
        for name, item in PLACES.items()
        if name.startswith("ZR Frogs") and item == "Rupees (50)"
    },
}
_GAME_ROOMS = ("Market Treasure Chest Game Salesman", "Market Treasure Chest Game Room")
_READ = (
    *dict.fromkeys([*MINOR_KINDS.values(), *_SWITCHED_BY.values(), *DUNGEON_ITEMS.values()]),
    "shuffle_empty_pots",
    "shuffle_empty_crates",
    "tokensanity",
    "shuffle_scrubs",
    "shuffle_gerudo_card",
    "gerudo_fortress",
    "shuffle_child_trade",
    "adult_trade_shuffle",
    "adult_trade_start",
    "triforce_hunt",
    "key_rings",
    "keyring_give_bk",
)


class Places(NamedTuple):
    shuffled: Mapping[str, str]
    """The locations of the seed, in either form of each dungeon, with their original items."""
    granted: Mapping[str, str]
    """The other locations whose item the logic may count on."""


def _trade_step_is_shuffled(item: str, settings: Settings) -> bool:
    """An egg's location is also shuffled for the bird that hatches from it."""
    if item in CHILD_TRADE_ITEMS:
        listed = settings["shuffle_child_trade"]
        if item == "Weird Egg":
            return not settings["skips_zelda"] and (item in listed or "Chicken" in listed)
        return item in listed
    listed = settings["adult_trade_start"]
    if not settings["adult_trade_shuffle"]:
        return item == "Pocket Egg" and bool(listed)
    return item in listed or (item == "Pocket Egg" and "Pocket Cucco" in listed)


def _has_jailer(location: str, settings: Settings) -> bool:
    fortress = settings["gerudo_fortress"]
    return bool(fortress == "normal" or (fortress == "fast" and "1 Torch" in location))


def _is_shuffled(location: str, place: Location, item: str, settings: Settings) -> bool:
    wanted = (True, "all", "dungeons" if place.dungeon else "overworld")
    if setting := MINOR_KINDS.get(place.kind):
        with_empty = settings.get(setting.replace("shuffle_", "shuffle_empty_"), True)
        return settings[setting] in wanted and (item != "Nothing" or with_empty)
    if location in _SWITCHED_BY:
        return settings[_SWITCHED_BY[location]] not in (False, "off")
    if location.startswith(_GAME_ROOMS):
        return bool(settings["shuffle_tcgkeys"] != "vanilla")
    if item == TOKEN:
        return settings["tokensanity"] in wanted
    if item.startswith("Buy "):
        return bool(settings["shuffle_scrubs"] != "off")
    if item == GERUDO_CARD:
        return bool(settings["shuffle_gerudo_card"] and settings["gerudo_fortress"] != "open")
    if item in TRADE_ITEMS or item in CHILD_TRADE_ITEMS:
        return _trade_step_is_shuffled(item, settings)
    if item == HIDEOUT_KEY and not _has_jailer(location, settings):
        return False
    if item.startswith("Boss Key") and ring_has_boss_key(place.dungeon or "", settings):
        return True
    return dungeon_rule(item, settings) != "vanilla"


def _is_granted(location: str, place: Location, item: str, settings: Settings) -> bool:
    if item == HIDEOUT_KEY:
        return _has_jailer(location, settings)
    if item == GERUDO_CARD:
        return bool(settings["gerudo_fortress"] != "open")
    return place.kind not in MINOR_KINDS and (item not in ITEMS or ITEMS[item].item_class == "progression")


@lru_cache(maxsize=16)
def _places(values: tuple[object, ...], without_zelda: bool) -> Places:
    settings: Settings = dict(zip(_READ, values, strict=True), skips_zelda=without_zelda)
    in_seed = {name: item for name, item in PLACES.items() if _is_shuffled(name, LOCATIONS[name], item, settings)}
    granted = {
        name: place.vanilla
        for name, place in LOCATIONS.items()
        if place.vanilla and name not in in_seed and _is_granted(name, place, place.vanilla, settings)
    }
    key_is_earned = settings["shuffle_ganon_bosskey"] in ("stones", "medallions", "dungeons", "tokens", "hearts")
    if settings["triforce_hunt"] or key_is_earned:
        granted[SAGES_GIFT] = GANONS_KEY
    return Places(in_seed, granted)


def places_of(settings: Settings) -> Places:
    values = (settings[name] for name in _READ)
    return _places(tuple(tuple(each) if isinstance(each, list) else each for each in values), skips_zelda(settings))


@lru_cache(maxsize=16)
def _absent(mq_dungeons: frozenset[str]) -> frozenset[str]:
    return frozenset(name for name, place in LOCATIONS.items() if not place.exists(mq_dungeons))


def shuffled(settings: Settings, mq_dungeons: Collection[str]) -> dict[str, str]:
    """Return the locations of a world, with their original items."""
    absent = _absent(frozenset(mq_dungeons))
    return {name: item for name, item in places_of(settings).shuffled.items() if name not in absent}


def fixed(settings: Settings) -> dict[str, str]:
    """Return the locations of the seed whose item the settings decide."""
    items = {ZELDAS_GIFT: GANONS_KEY} if settings["shuffle_ganon_bosskey"] == "on_lacs" else {}
    if settings["shuffle_dungeon_rewards"] == "vanilla":
        items |= {spot: PLACES[spot] for spot in REWARD_SPOTS}
    return items


def given_at_start(settings: Settings) -> list[str]:
    """Return the locations outside dungeons that the player is spared, and whose items they start with."""
    skips = {RAURUS_GIFT: settings["skip_reward_from_rauru"], IMPAS_GIFT: skips_zelda(settings)}
    return [location for location, is_skipped in skips.items() if is_skipped]
