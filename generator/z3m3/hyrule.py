"""Hyrule as Z3M3 has it: an open, unshuffled world with four portals and SMZ3's item pool."""

from collections import Counter
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from moonpearl.generator import alttp
from moonpearl.generator.alttp.items import BOW
from moonpearl.generator.alttp.map import LOGIC
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.schema import default_of
from moonpearl.model.seed import World
from moonpearl.model.z3m3 import ZELDA_ITEMS
from moonpearl.model.z3m3.rolls import medallions_of

PORTAL_DOORS = {
    "Parlor Portal": "Lake Hylia Fortune Teller",
    "Business Center Portal": "Old Man House (Top)",
    "Halfie Climb Portal": "Dark Lake Hylia Ledge Hint",
    "Golden Torizo Portal": "Dark Desert Fairy",
}
BOW_STEPS = {"First bow": BOW, "Second bow": BOW}
STARTABLE = ("Bow", "Silver Arrows", *(item for item in alttp.GAME.startable if item in ZELDA_ITEMS))

_CHOSEN = ("goal", "tower_crystals", "ganon_crystals")
# Every location is promised, as Zebes' rules for the way back leave no room for less.
_FIXED = {option.name: default_of(option) for option in options_of(alttp.GAME)} | {"accessibility": "locations"}
_TAKEN_OUT = Counter({BOW: 2, "Bombs (10)": 1, "Bombs (3)": 3, "Arrows (10)": 4})
_PUT_IN = Counter({"Bow": 1, "Silver Arrows": 1, "Bomb Upgrade (+5)": 4, "Arrow Upgrade (+5)": 4})
# As in SMZ3. Link can drop into this room, and its door takes a key.
_PINBALL = {"Skull Woods - Pinball Room": "Small Key (Skull Woods)"}

_LOGIC = LOGIC.extended([Path(__file__).with_name("portals.yaml")], PORTAL_DOORS)


def as_alttp_world(world: World) -> World:
    """Return the world of A Link to the Past that has this Hyrule, without its items."""
    settings = _FIXED | {name: world.settings[name] for name in _CHOSEN}
    settings["dungeon_items"] = "full" if world.settings["key_shuffle"] == "keysanity" else "standard"
    rolls = {"medallions": msgspec.to_builtins(medallions_of(world))}
    return World(world.slot, world.name, "alttp", settings, rolls=rolls)


def puzzle_of(world: World) -> Puzzle:
    """Its searches also report `BOW_STEPS` and each portal that Link can enter."""
    alone = as_alttp_world(world)
    puzzle, setup = alttp.GAME.puzzle(alone), Wired(alone.settings, {}, {}, rolls_of(alone)).setup
    doors = {door: region for door, region in setup.doors.items() if door not in PORTAL_DOORS.values()}
    setup = replace(setup, start=("Start", "link"), doors=doors, grants=BOW_STEPS)
    pool = Counter(puzzle.pool) - _TAKEN_OUT - Counter(_PINBALL.values()) + _PUT_IN
    return replace(
        puzzle,
        pool=list(pool.elements()),
        progression={*puzzle.progression, "Bow", "Silver Arrows"} - {BOW},
        search=_LOGIC.search(setup).small(),
        second_search=partial(_LOGIC.walk, setup),
        fixed=puzzle.fixed | _PINBALL,
        alike={},
        route=partial(_LOGIC.route, setup),
    )
