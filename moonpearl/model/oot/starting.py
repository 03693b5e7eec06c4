"""What a player starts with. The names in the three lists are those of OoT Randomizer 8.2."""

from collections import Counter

from moonpearl.model.oot.tables import CHILD_TRADE_ITEMS, TRADE_ITEMS
from moonpearl.model.seed import Settings

LETTER = "Zeldas Letter"
FIRST_HEARTS, MOST_HEARTS = 3, 20
_BEANS = 10


def _copies(key: str, item: str, count: int) -> dict[str, str]:
    """A second copy is spelled `bow2`."""
    return {key if number == 1 else f"{key}{number}": item for number in range(1, count + 1)}


def _own_names(*items: str) -> dict[str, str]:
    return {item.lower().replace(" ", "_"): item for item in items}


EQUIPMENT_LIST = {
    **_own_names("Kokiri Sword", "Giants Knife", "Biggoron Sword", "Deku Shield", "Hylian Shield", "Mirror Shield"),
    **_own_names("Goron Tunic", "Zora Tunic", "Iron Boots", "Hover Boots"),
    **_copies("magic", "Magic Meter", 2),
    **_copies("strength", "Progressive Strength Upgrade", 3),
    **_copies("scale", "Progressive Scale", 2),
    **_copies("wallet", "Progressive Wallet", 3),
    "stone_of_agony": "Stone of Agony",
    "defense": "Double Defense",
}
SONG_LIST = {
    "lullaby": "Zeldas Lullaby",
    **_own_names("Eponas Song", "Sarias Song", "Suns Song", "Song of Time", "Song of Storms"),
    "minuet": "Minuet of Forest",
    "bolero": "Bolero of Fire",
    "serenade": "Serenade of Water",
    "requiem": "Requiem of Spirit",
    "nocturne": "Nocturne of Shadow",
    "prelude": "Prelude of Light",
}
INVENTORY_LIST = {
    **_copies("deku_stick", "Deku Stick Capacity", 2),
    **_copies("deku_nut", "Deku Nut Capacity", 2),
    **_copies("bombs", "Bomb Bag", 3),
    **_copies("bow", "Bow", 3),
    "fire_arrow": "Fire Arrows",
    "dins_fire": "Dins Fire",
    **_copies("slingshot", "Slingshot", 3),
    **_copies("ocarina", "Ocarina", 2),
    "bombchus": "Bombchus",
    **_copies("hookshot", "Progressive Hookshot", 2),
    "ice_arrow": "Ice Arrows",
    **_own_names("Farores Wind", "Boomerang"),
    "lens": "Lens of Truth",
    "beans": "Magic Bean",
    "megaton_hammer": "Megaton Hammer",
    "light_arrow": "Light Arrows",
    "nayrus_love": "Nayrus Love",
    **_copies("bottle", "Bottle", 3),
    "letter": "Rutos Letter",
    **_own_names(*TRADE_ITEMS, *CHILD_TRADE_ITEMS),
    **_own_names("Ocarina A Button", *(f"Ocarina C {way} Button" for way in ("up", "down", "left", "right"))),
}
LISTS = {"starting_equipment": EQUIPMENT_LIST, "starting_songs": SONG_LIST, "starting_inventory": INVENTORY_LIST}


def _hearts(settings: Settings) -> dict[str, int]:
    """Extra hearts come out of the pool: half as pieces, unless the pool has hardly any of those."""
    extra = settings.get("starting_hearts", FIRST_HEARTS) - FIRST_HEARTS
    if settings.get("item_pool_value") == "plentiful":
        containers = min(extra, MOST_HEARTS - FIRST_HEARTS - 1)
    else:
        containers = extra // 2
    return {"Heart Container": containers, "Piece of Heart": 4 * (extra - containers)}


def starting_items(settings: Settings) -> Counter[str]:
    """Return `starting_items`, the three lists and the extra hearts together."""
    held = Counter[str](settings.get("starting_items", {}))
    if not held.keys() & _hearts(settings).keys():
        held.update(_hearts(settings))
    for setting, items in LISTS.items():
        held.update(items[name] for name in settings.get(setting, ()))
    if held["Magic Bean"]:
        held["Magic Bean"] = _BEANS
    if settings.get("zora_fountain") == "open":
        held["Bottle"] += held.pop("Rutos Letter", 0)
    if settings.get("blue_fire_arrows"):
        held["Blue Fire Arrows"] += held.pop("Ice Arrows", 0)
    return +held


def skips_zelda(settings: Settings) -> bool:
    """Whether the child starts as if Zelda had been visited, with her letter and what Impa gives."""
    has_letter = "zeldas_letter" in settings.get("starting_inventory", ()) or LETTER in settings.get(
        "starting_items", ()
    )
    return has_letter and LETTER not in settings.get("shuffle_child_trade", ())
