"""Presets for SMZ3's randomizer (samus.link) and its Super Metroid one, as SahasrahBot keeps them."""

from collections.abc import Mapping
from typing import Any

from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.text import loose
from moonpearl.seeds.imports.data import NOT_HERE, any_of, as_map, as_number, renaming, same, word
from moonpearl.seeds.imports.ruleset import Player, Ruleset

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def _counts(one: str, several: str, most: int) -> dict[Any, object]:
    named = {f"{_NUMBERS[count]}{one if count == 1 else several}": count for count in range(most + 1)}
    return {**named, **{count: count for count in range(most + 1)}, "random": any_of(0, most)}


GOALS = {
    "defeatboth": "ganon",
    "fastganondefeatmotherbrain": "fast_ganon",
    "alldungeonsdefeatmotherbrain": "all_dungeons",
}
SKILLS = {"normal": "medium", "hard": "hard"}

_Keys = Mapping[str, tuple[object, str, Mapping[Any, object]]]
"""Each key's default, our setting, and our values for its own."""

_SMZ3: _Keys = {
    "smlogic": ("normal", "skill", SKILLS),
    "goal": ("defeatboth", "goal", GOALS),
    "opentower": (7, "tower_crystals", _counts("crystal", "crystals", 7)),
    "ganonvulnerable": (7, "ganon_crystals", _counts("crystal", "crystals", 7)),
    "opentourian": (4, "tourian_bosses", _counts("boss", "bosses", 4)),
    "swordlocation": ("randomized", "sword_location", same("randomized", "early", "uncle")),
    "morphlocation": ("randomized", "morph_location", same("randomized", "early", "original")),
    "keyshuffle": ("none", "key_shuffle", same("none", "keysanity")),
}
_SUPER_METROID: _Keys = {
    "logic": ("tournament", "skill", {"casual": "medium", "tournament": "hard"}),
    "placement": ("split", "item_split", {"full": "full", "split": "major_minor"}),
}
_NOT_GAMEPLAY = ("seed", "race", "gamemode", "players", "password")
_ITEMS = {"boots": "Pegasus Boots", "morph": "Morph Ball"}


def _add_initial_items(ruleset: Ruleset, listed: object) -> None:
    for entry in filter(None, (part.strip() for part in str(listed or "").split(","))):
        name, _, count = (part.strip() for part in entry.partition(":"))
        if name.lower() == "random":
            ruleset.refuse("initialitems", "a random starting item is not offered")
        else:
            amount = as_number(count or 1, f"the count of {name}", 0, 999)
            ruleset.set("initialitems", {f"starting_items.{_ITEMS.get(name.lower(), name)}": amount})


def players_in(data: object, preset: str | None) -> list[Player]:
    document = {loose(key): value for key, value in as_map(data, "the file").items()}
    settings = {loose(key): value for key, value in as_map(document.get("settings", document), "settings").items()}
    is_smz3 = word(document.get("randomizer", "smz3")) != "sm"
    ruleset, keys = (Ruleset("z3m3"), _SMZ3) if is_smz3 else (Ruleset("super_metroid"), _SUPER_METROID)
    for key, (default, setting, values) in keys.items():
        ruleset.give(key, word(settings.get(key, default)))
        ruleset.rule(key, renaming(key, setting, values))
    _add_initial_items(ruleset, settings.get("initialitems"))
    for key, value in settings.items():
        is_known = key in (*keys, *_NOT_GAMEPLAY, "initialitems") or (key, word(value)) == ("goal", "defeatmb")
        if not is_known and word(value):
            ruleset.refuse(key, NOT_HERE)
    is_shared = word(settings.get("gamemode")) == "multiworld"
    quantity = as_number(settings.get("players", 1), "players", 1, MOST_WORLDS) if is_shared else 1
    return [Player.alone(ruleset, document.get("description"), quantity=quantity)]
