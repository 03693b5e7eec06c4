"""The item pool, and what Link starts with."""

from collections import Counter

from moonpearl.generator.alttp.dungeons import DUNGEON_ITEMS, dungeon_item_locations
from moonpearl.model.alttp import PRIZES
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys, limits_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings

SWORD, BOW, BOOTS, TRIFORCE = "Progressive Sword", "Progressive Bow", "Pegasus Boots", "Triforce"
BOTTLES = (
    "Bottle",
    "Bottle (Red Potion)",
    "Bottle (Green Potion)",
    "Bottle (Blue Potion)",
    "Bottle (Bee)",
    "Bottle (Good Bee)",
    "Bottle (Fairy)",
)
LEVELS = {
    SWORD: ("Fighter Sword", "Master Sword", "Tempered Sword", "Golden Sword"),
    "Progressive Shield": ("Blue Shield", "Red Shield", "Mirror Shield"),
    "Progressive Mail": ("Blue Mail", "Red Mail"),
    BOW: ("Bow", "Silver Bow"),
    "Progressive Glove": ("Power Glove", "Titans Mitts"),
}
"""Each progressive item, with the items that it stands for."""
_ONE_OF_EACH = (
    "Blue Boomerang, Red Boomerang, Hookshot, Mushroom, Magic Powder, Fire Rod, Ice Rod, Bombos, Ether, Quake, Lamp, "
    "Hammer, Shovel, Flute, Bug Catching Net, Book of Mudora, Cane of Somaria, Cane of Byrna, Cape, Magic Mirror, "
    "Pegasus Boots, Flippers, Moon Pearl, Magic Upgrade (1/2)"
)
GEAR = Counter(
    {item: len(levels) for item, levels in LEVELS.items()} | {"Bottle": 4} | dict.fromkeys(_ONE_OF_EACH.split(", "), 1)
)
_HEARTS = Counter({"Boss Heart Container": 10, "Sanctuary Heart Container": 1, "Piece of Heart": 24})
_RESERVE = Counter({"Rupees (300)": 5, "Rupees (100)": 1, "Bombs (10)": 1, "Single Arrow": 1})
_SPARE = Counter(
    {"Rupee (1)": 2, "Rupees (5)": 4, "Rupees (20)": 28, "Bombs (3)": 16, "Arrows (10)": 12, "Rupees (50)": 7}
)
_FULL_POOL = GEAR + _HEARTS + _RESERVE + _SPARE + DUNGEON_ITEMS
_JUNK = "Rupees (20)"
_FIRST_TO_GO = (*_SPARE, *reversed(_RESERVE), "Piece of Heart", "Boss Heart Container")
"""What makes room for added items, in order."""
_NOT_IN_CROWD_CONTROL = ("Bug Catching Net", "Magic Upgrade (1/2)", "Cane of Byrna", "Cape")
UNIVERSAL_KEY = "Small Key (Universal)"
_UNIVERSAL_KEYS = 19

_STARTING_EXTRAS = (
    *_RESERVE,
    *_SPARE,
    *(f"{kind} Upgrade (+{more})" for kind in ("Bomb", "Arrow") for more in (5, 10)),
    *(level for levels in LEVELS.values() for level in levels),
    "Single Bomb",
    "Silver Arrows",
    "Activated Flute",
    "Magic Upgrade (1/4)",
)
"""Link can start with these without their leaving the pool."""
# The engine does not count a starting shield, so the next one found would be the first again.
STARTABLE = tuple(
    item for item in (*GEAR, *BOTTLES[1:], *_HEARTS, *DUNGEON_ITEMS, *_STARTING_EXTRAS) if item != "Progressive Shield"
)
_TAKEN_FROM_POOL_AS = dict.fromkeys(BOTTLES, "Bottle") | {"Activated Flute": "Flute"}
EVERY_ITEM = tuple((GEAR + DUNGEON_ITEMS + Counter(["Sanctuary Heart Container"])).elements())
"""All that can open anything, apart from prizes and Triforce pieces."""


def fixed_items(settings: Settings) -> dict[str, str]:
    fixed = {}
    if settings["swords"] == "vanilla":
        fixed = dict.fromkeys(("Link's Uncle", "Master Sword Pedestal", "Blacksmith", "Pyramid Fairy - Left"), SWORD)
    if settings["world"] == "standard" and has_universal_keys(settings):
        # The escape needs a key, and comes before any shop.
        fixed["Sewers - Dark Cross"] = UNIVERSAL_KEY
    return fixed | ({"Master Sword Pedestal": TRIFORCE} if settings["goal"] == "pedestal" else {})


def _chosen_and_implied(settings: Settings) -> list[str]:
    chosen = list(settings["starting_items"])
    return [BOOTS, *chosen] if settings["logic"] == "overworld_glitches" and BOOTS not in chosen else chosen


def start_inventory(settings: Settings) -> list[str]:
    items = _chosen_and_implied(settings)
    return [SWORD, *items] if settings["swords"] == "assured" else items


def cave_has_sword(settings: Settings) -> bool:
    """Whether Retro's old man has a sword to give. The logic never counts on it."""
    hidden = settings["swords"] in ("randomized", "assured") and SWORD not in settings["item_counts"]
    return hidden and start_inventory(settings).count(SWORD) < GEAR[SWORD]


def _replace(pool: Counter[str], item: str, count: int, instead: str = _JUNK) -> None:
    pool[item] -= count
    pool[instead] += count


def _usual_pool(settings: Settings) -> Counter[str]:
    pool, swords = _FULL_POOL.copy(), settings["swords"]
    if swords == "swordless":
        _replace(pool, SWORD, pool[SWORD])
    elif swords == "assured":
        _replace(pool, SWORD, 1, "Rupees (50)")
    elif swords == "vanilla":
        del pool[SWORD]
    if settings["goal"] == "pedestal" and swords != "vanilla":
        pool[_JUNK] -= 1
    for item in _NOT_IN_CROWD_CONTROL if settings["item_pool"] == "crowd_control" else ():
        _replace(pool, item, 1)
    if settings["goal"] == "triforce_hunt":
        for item in list(_SPARE.elements())[: settings["triforce_pieces_available"]]:
            _replace(pool, item, 1, "Triforce Piece")
    if has_rupee_bow(settings):
        for item in ("Single Arrow", "Arrows (10)"):
            _replace(pool, item, pool[item], "Rupees (5)")
    if has_universal_keys(settings):
        for item in [item for item in pool if item.startswith("Small Key")]:
            _replace(pool, item, pool[item])
        _replace(pool, _JUNK, _UNIVERSAL_KEYS, UNIVERSAL_KEY)
        pool[UNIVERSAL_KEY] -= list(fixed_items(settings).values()).count(UNIVERSAL_KEY)
    if settings["world"] == "retro" and cave_has_sword(settings):
        _replace(pool, SWORD, 1)
    return pool


def _take_out_starting_items(pool: Counter[str], settings: Settings) -> None:
    starting = Counter(_TAKEN_FROM_POOL_AS.get(item, item) for item in _chosen_and_implied(settings))
    left_out = _NOT_IN_CROWD_CONTROL if settings["item_pool"] == "crowd_control" else ()
    for item, count in starting.items():
        if item in _STARTING_EXTRAS or item in settings["item_counts"] or item in left_out:
            continue
        if count > pool[item]:
            raise BadInput(
                f"starting_items has {count} of {item}, but with world: {settings['world']} and swords: "
                f"{settings['swords']} the item pool has {pool[item]}. Start with fewer, or change those settings."
            )
        _replace(pool, item, count)


def _level_caps(settings: Settings) -> dict[str, int]:
    limits = limits_of(settings)
    caps = {SWORD: limits.swords, "Progressive Shield": limits.shields, "Progressive Mail": limits.mail}
    return caps if limits.bows else caps | {BOW: 0}


def _make_levels_fixed(pool: Counter[str], settings: Settings) -> None:
    """The engine caps only progressive items, so a level beyond a cap is left out."""
    caps, start = _level_caps(settings), start_inventory(settings)
    for item, levels in LEVELS.items():
        for level in levels[: caps.get(item)][start.count(item) :][: pool[item]]:
            _replace(pool, item, 1, level)
        _replace(pool, item, pool[item])


def _refuse_useless_items(settings: Settings) -> None:
    counts, caps = settings["item_counts"], _level_caps(settings)
    wanted = {*(item for item, count in counts.items() if count), *settings["starting_items"]}
    if settings["swords"] == "swordless" and (swords := wanted & {SWORD, *LEVELS[SWORD]}):
        setting = "item_counts" if counts.get(min(swords)) else "starting_items"
        raise BadInput(f"{setting} has {min(swords)}, which clashes with swords: swordless.")
    for item, cap in caps.items():
        if beyond := [level for level in LEVELS[item][cap:] if counts.get(level)]:
            raise BadInput(f"item_counts has {beyond[0]}, which is beyond the cap. Raise the cap in item_limits.")
    for item in sorted(wanted):
        if item.startswith("Small Key") and (item == UNIVERSAL_KEY) != has_universal_keys(settings):
            kind = "every key is" if has_universal_keys(settings) else "no key is"
            raise BadInput(f"item_counts has {item}, but with these settings {kind} universal. Leave it out.")


def _set_counts(pool: Counter[str], counts: dict[str, int]) -> None:
    size = pool.total()
    for item, count in counts.items():
        pool[item] = count
    for item in _FIRST_TO_GO:
        if item not in counts:
            pool[item] -= min(pool[item], max(pool.total() - size, 0))
    if pool.total() > size:
        item = max(counts, key=lambda item: counts[item] - GEAR[item] - DUNGEON_ITEMS[item])
        raise BadInput(
            f"{counts[item]} of {item} do not fit: the item pool would be {pool.total() - size} too large for its "
            f"{size} locations. Ask for fewer, or set other items to 0 in item_counts."
        )
    pool[next((item for item in (_JUNK, "Rupees (5)") if item not in counts), "Nothing")] += size - pool.total()


def _refuse_overfull_dungeons(pool: Counter[str], settings: Settings) -> None:
    allowed = dungeon_item_locations(settings)
    for item in settings["item_counts"].keys() & allowed.keys():
        inside = sum(pool[other] for other, locations in allowed.items() if locations == allowed[item])
        if inside > len(allowed[item]):
            raise BadInput(
                f"{pool[item]} of {item} do not fit: its dungeon has {len(allowed[item])} locations for {inside} items."
            )


def hidden_triforces(settings: Settings) -> int:
    """A whole Triforce wins at once. The one that the pedestal's goal fixes there is not counted."""
    fixed = fixed_items(settings)
    planned = sum(item == TRIFORCE != fixed.get(location) for location, item in settings["plando_items"].items())
    return max(planned, int(settings["item_counts"].get(TRIFORCE, 0)) - (TRIFORCE in fixed.values()))


def item_pool(settings: Settings) -> Counter[str]:
    """Return the items for every location but the prize spots and the fixed ones. Every bottle is a plain one."""
    _refuse_useless_items(settings)
    pool = _usual_pool(settings)
    _take_out_starting_items(pool, settings)
    if not settings["progressive"]:
        _make_levels_fixed(pool, settings)
    pieces = {"Triforce Piece": settings["triforce_pieces_available"]} if settings["goal"] == "triforce_hunt" else {}
    counts = pieces | settings["item_counts"] | {TRIFORCE: hidden_triforces(settings)}
    # A large hunt can take more twenty-rupee pieces than the other settings have left.
    counts |= {item: 0 for item, count in pool.items() if count < 0 and item not in counts}
    _set_counts(pool, counts)
    if settings["item_counts"]:
        _refuse_overfull_dungeons(pool, settings)
    return +pool


def all_items(settings: Settings) -> Counter[str]:
    """Return what the world's locations hold between them."""
    return item_pool(settings) + Counter([*fixed_items(settings).values(), *PRIZES])
