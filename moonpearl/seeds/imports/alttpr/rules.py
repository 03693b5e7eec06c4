"""What alttpr.com's settings mean here. A key is its path in a preset, such as `crystals.ganon`."""

from collections.abc import Iterable, Mapping
from typing import Any

from moonpearl.model.text import loose
from moonpearl.seeds.imports.alttpr.names import item_name
from moonpearl.seeds.imports.data import NOT_HERE, any_of, as_number, only, renaming, same, shown
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule, Ruleset

_LIMITS = {
    "sword": "swords",
    "shield": "shields",
    "armor": "mail",
    "bottle": "bottles",
    "bow": "bows",
    "bossheartcontainer": "heart_containers",
    "pieceofheart": "heart_pieces",
}
_WILD = {"maps": "wildmaps", "compasses": "wildcompasses", "small_keys": "wildkeys", "big_keys": "wildbigkeys"}
_WILD_UNDER = {"standard": 0, "mc": 2, "mcs": 3, "full": 4}
"""How many of those four kinds leave their dungeons."""
_GLITCHES_IN_OVERWORLD_LOGIC = (
    "bootsclip bunnyrevive bunnysurf dungeonrevive fakeflipper mirrorclip superbunny superspeed waterwalk"
)
_OTHER_GLITCHES = "bombjump mirrorwrap oneframeclipow oneframeclipuw owyba waterfairyrevive"
CLOCKS = ("red", "blue", "green")

DEFAULTS: dict[str, object] = {
    "glitches": "none",
    "item_placement": "basic",
    "dungeon_items": "standard",
    "accessibility": "items",
    "goal": "ganon",
    "crystals.tower": 7,
    "crystals.ganon": 7,
    "mode": "standard",
    "entrances": "none",
    "hints": True,
    "weapons": "randomized",
    "item.pool": "normal",
    "item.functionality": "normal",
    "enemizer.boss_shuffle": "none",
    "enemizer.enemy_shuffle": "none",
    "enemizer.enemy_damage": "default",
    "enemizer.enemy_health": "default",
    "enemizer.pot_shuffle": False,
    "pseudoboots": False,
}
CUSTOM_DEFAULTS: dict[str, object] = {
    **dict.fromkeys(("prize.crossworld", "prize.shufflecrystals", "prize.shufflependants"), True),
    "region.bossnormallocation": True,
    **{f"region.{name}": False for name in _WILD.values()},
    **{f"can{name}": False for name in f"{_GLITCHES_IN_OVERWORLD_LOGIC} {_OTHER_GLITCHES}".split()},
    **dict.fromkeys(("item.require.lamp", "spoil.bootslocation", "customprizepacks"), False),
    **dict.fromkeys(("rom.dungeoncount", "rom.timermode", "rom.maponpickup", "rom.generickeys", "rom.rupeebow"), False),
    **dict.fromkeys(("item.goal.required", "item.value.rupoor", "rom.timerstart", "rom.logicmode", "rom.ganonagrng")),
    **{f"item.value.{colour}clock": None for colour in CLOCKS},
    **{f"item.overflow.{part}.{name}": None for part in ("count", "replacement") for name in _LIMITS},
}
"""Those under `custom`, in lower case."""
ONLY_SHOWN = ("rom.freeitemmenu", "rom.freeitemtext", "allow_quickswap", "spoil.hints")

_PLAIN: dict[str, tuple[str, Mapping[Any, object]]] = {
    "glitches": ("logic", {"none": "no_glitches", "overworld_glitches": "overworld_glitches", "no_logic": "none"}),
    "item_placement": ("placement", same("basic", "advanced")),
    "dungeon_items": ("dungeon_items", same(*_WILD_UNDER)),
    "accessibility": ("accessibility", {**same("items", "locations"), "none": "beatable"}),
    "goal": ("goal", {**same("ganon", "fast_ganon", "pedestal", "triforce_hunt"), "dungeons": "all_dungeons"}),
    "mode": ("world", same("standard", "open", "inverted", "retro")),
    "entrances": ("entrances", same("none", "simple", "restricted", "full", "crossed", "insanity")),
    "hints": ("hints", {True: True, False: False}),
    "weapons": ("swords", same("randomized", "assured", "vanilla", "swordless")),
    "item.pool": ("item_pool", same("normal", "hard", "expert", "crowd_control")),
    "item.functionality": ("item_functionality", same("normal", "hard", "expert")),
    "enemizer.boss_shuffle": ("boss_shuffle", same("none", "simple", "full", "random")),
    "enemizer.enemy_shuffle": ("enemy_shuffle", same("none", "shuffled", "random")),
    "enemizer.enemy_damage": ("enemy_damage", same("default", "shuffled", "random")),
    "enemizer.enemy_health": ("enemy_health", same("default", "easy", "hard", "expert")),
    "custom.region.bossnormallocation": ("bosses_hold_dungeon_items", {True: True, False: False}),
    "custom.spoil.bootslocation": ("boots_hint", {True: True, False: False}),
}
_TIMERS = {False: "none", "none": "none", "stopwatch": "stopwatch", "countdown_continue": "countdown"}


def _crystals(key: str, setting: str) -> Rule:
    return lambda read: {setting: any_of(0, 7) if read(key) == "random" else read(key)}


def _is_wild(kind: str, read: Reading) -> bool:
    return bool(read(f"custom.region.{_WILD[kind]}")) or _is_wild_by_mode(kind, read)


def _is_wild_by_mode(kind: str, read: Reading) -> bool:
    return list(_WILD).index(kind) < _WILD_UNDER.get(str(read("dungeon_items")), 0)


def _wild(kind: str) -> Rule:
    return lambda read: (
        {kind: "anywhere"} if read(f"custom.region.{_WILD[kind]}") and not _is_wild_by_mode(kind, read) else {}
    )


def _prizes(read: Reading) -> Changes:
    pendants, crystals = read("custom.prize.shufflependants"), read("custom.prize.shufflecrystals")
    if pendants and crystals:
        return {"prize_shuffle": "all" if read("custom.prize.crossworld") else "same_kind"}
    return {"prize_shuffle": "pendants" if pendants else "crystals" if crystals else "none"}


def _timer(read: Reading) -> Changes:
    mode = read("custom.rom.timermode")
    timer = "countdown_ohko" if mode == "countdown_ohko" else _TIMERS.get(mode if isinstance(mode, str | bool) else "")
    if timer is None:
        return read.refuse("custom.rom.timerMode", f"{shown(mode)} is not offered")
    if not timer.startswith("countdown"):
        return {"timer": timer}
    return {"timer": timer, "countdown_seconds": as_number(read("custom.rom.timerstart") or 0, "timerStart", 0, 36000)}


def has_timer(read: Reading) -> bool:
    return read("custom.rom.timermode") not in (False, "none")


def _clock(colour: str) -> Rule:
    def rule(read: Reading) -> Changes:
        if not has_timer(read):
            return {}
        return {f"{colour}_clock_seconds": read(f"custom.item.value.{colour}clock") or 0}

    return rule


def _counters(read: Reading) -> Changes:
    # A timer takes the counter's place on the screen, and shuffled compasses bring it whatever this says.
    if has_timer(read) or _is_wild_by_mode("compasses", read):
        return {}
    counters = {True: "always", "pickup": "with_compass"}.get(read("custom.rom.dungeoncount"))
    return {"dungeon_counters": counters or ("never" if _is_wild("compasses", read) else "auto")}


def _map_on_pickup(read: Reading) -> Changes:
    if _is_wild_by_mode("maps", read) or bool(read("custom.rom.maponpickup")) == _is_wild("maps", read):
        return {}
    return {"prizes_on_map": "with_map" if read("custom.rom.maponpickup") else "always"}


def _retro_part(key: str, setting: str) -> Rule:
    return lambda read: {setting: True} if read(key) and read("mode") != "retro" else {}


def _limit(name: str) -> Rule:
    def rule(read: Reading) -> Changes:
        count, instead = (read(f"custom.item.overflow.{part}.{name}") for part in ("count", "replacement"))
        changes: dict[str, object] = {}
        # A harder pool sets every cap but the bottles'.
        if count is not None and (name == "bottle" or read("item.pool") == "normal"):
            changes[f"item_limits.{_LIMITS[name]}"] = as_number(count, f"the overflow count of {name}")
        if instead is not None and item_name(instead) != "Rupees (20)":
            changes[f"limit_replacements.{_LIMITS[name]}"] = item_name(instead)
        return changes

    return rule


def _glitch(name: str) -> Rule:
    def rule(read: Reading) -> Changes:
        logics = ["no_logic", *(["overworld_glitches"] if name in _GLITCHES_IN_OVERWORLD_LOGIC.split() else [])]
        if read(f"custom.can{name}") and read("glitches") not in logics:
            return read.refuse(f"custom.can{name}", "glitches are chosen here by `logic`, and not one by one")
        return {}

    return rule


def _logic_mode(read: Reading) -> Changes:
    usual = {"none": "noglitches", "overworld_glitches": "overworldglitches", "no_logic": "nologic"}
    mode, glitches = read("custom.rom.logicmode"), read("glitches")
    if mode in (None, usual.get(str(glitches))) or (mode, glitches) == ("majorglitches", "no_logic"):
        return {}
    return read.refuse("custom.rom.logicMode", "the engine's glitch fixes follow `logic` here")


def _dark_rooms(read: Reading) -> Changes:
    # The customizer's switch is the wrong way round.
    return {"dark_rooms_need_lamp": not read("custom.item.require.lamp")}


def _prize_packs(read: Reading) -> Changes:
    if not read("custom.customprizepacks"):
        return {}
    return read.note("Enemies drop the usual things, but their prize packs are shuffled whole and not piece by piece.")


def add_rules(ruleset: Ruleset) -> None:
    rules: dict[str, Rule] = {
        **{key: renaming(key, *meaning) for key, meaning in _PLAIN.items()},
        "crystals.tower": _crystals("crystals.tower", "tower_crystals"),
        "crystals.ganon": _crystals("crystals.ganon", "ganon_crystals"),
        "enemizer.pot_shuffle": only("enemizer.pot_shuffle", False),
        "pseudoboots": only("pseudoboots", False),
        **{f"custom.region.{name}": _wild(kind) for kind, name in _WILD.items()},
        "custom.prize": _prizes,
        "custom.rom.timermode": _timer,
        **{f"custom.item.value.{colour}clock": _clock(colour) for colour in CLOCKS},
        "custom.rom.dungeoncount": _counters,
        "custom.rom.maponpickup": _map_on_pickup,
        "custom.rom.generickeys": _retro_part("custom.rom.generickeys", "universal_keys"),
        "custom.rom.rupeebow": _retro_part("custom.rom.rupeebow", "rupee_bow"),
        "custom.rom.logicmode": _logic_mode,
        "custom.rom.ganonagrng": lambda read: {"ganon_rng": False} if read("custom.rom.ganonagrng") == "none" else {},
        "custom.customprizepacks": _prize_packs,
        "custom.item.require.lamp": _dark_rooms,
        "custom.item.value.rupoor": only(
            "custom.item.value.rupoor", None, 10, reason="a Rupoor always takes 10 rupees"
        ),
        **{f"custom.item.overflow.{name}": _limit(name) for name in _LIMITS},
        **{f"custom.{key}": _glitch(key[3:]) for key in CUSTOM_DEFAULTS if key.startswith("can")},
    }
    for key, rule in rules.items():
        ruleset.rule(key, rule)


def refuse_unknown(ruleset: Ruleset, given: Iterable[tuple[str, object]]) -> None:
    """Refuse each of the keys under `custom` that is not ours to read, unless it is switched off."""
    for key, value in given:
        if loose(key) not in (*CUSTOM_DEFAULTS, *ONLY_SHOWN) and value:
            ruleset.refuse(f"custom.{key}", NOT_HERE)
