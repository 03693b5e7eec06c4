"""The save flag that each location sets, whoever owns its item.

Flags are numbered as in the zeldaret/oot decompilation. Those that the engine adds or moves are from its source.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate
from typing import NamedTuple

from moonpearl.model.oot.tables import LOCATIONS, Key, Location
from moonpearl.rom_layouts.oot import ram
from moonpearl.rom_layouts.oot.shops import SCRUB_MESSAGES, deal_numbers


class Flag(NamedTuple):
    """It is set when every bit of the mask is."""

    offset: int
    mask: int


def _bit(word_at: int, word_size: int, bit: int) -> Flag:
    return Flag(word_at + word_size - 1 - bit // 8, 1 << bit % 8)


def _in_halfwords(table: int, number: int) -> Flag:
    return _bit(ram.SAVE + table + 2 * (number >> 4), 2, number & 0xF)


def _event(number: int) -> Flag:
    return _in_halfwords(0xED4, number)


def _item(number: int) -> Flag:
    return _in_halfwords(0xEF0, number)


def _info(number: int) -> Flag:
    return _in_halfwords(0xEF8, number)


_CHESTS, _SWITCHES, _COLLECTED, _SPARE = 0x00, 0x04, 0x0C, 0x10


def _scene(scene: int, field: int, bit: int) -> Flag:
    return _bit(ram.SCENE_FLAGS + scene * ram.SCENE_FLAGS_SIZE + field, 4, bit)


def _traded(step: int) -> Flag:
    return _scene(0x62, _SPARE, step)


_FISHING = ram.SAVE + 0xEC0
_TOKENS = ram.SAVE + 0xE9C
_GANONS_TOWER_ITEMS = ram.SAVE + 0xA8 + 10
_SOLD_OUT = ram.SCENE_FLAGS + 0x2C * ram.SCENE_FLAGS_SIZE + _SPARE
_ON_THE_HEAP = 6
_FIRST_GROTTO_ID = 0xD6
_FIRST_BOSS_KEY = 5
_COWS = {0x15: 24, 0x16: 25}

BY_POE_POINTS = "Market 10 Big Poes"
"""This one has no flag: it is emptied once the card shows enough points."""

_OWN_FLAGS = {
    "ToT Reward from Rauru": _event(0x45),
    "Gift from Sages": Flag(_GANONS_TOWER_ITEMS, 1),
    "Song from Impa": _event(0x59),
    "Song from Malon": _event(0x58),
    "Song from Saria": _event(0x57),
    "Song from Royal Familys Tomb": _event(0x5A),
    "Song from Ocarina of Time": _event(0xA9),
    "Song from Windmill": _event(0x5B),
    "Sheik in Forest": _event(0x50),
    "Sheik in Crater": _event(0x51),
    "Sheik in Ice Cavern": _event(0x52),
    "Sheik at Colossus": _event(0xAC),
    "Sheik in Kakariko": _event(0x54),
    "Sheik at Temple": _event(0x55),
    "LW Gift from Saria": _event(0xC1),
    "LW Ocarina Memory Game": _item(0x17),
    "LW Target in Woods": _item(0x1D),
    "LW Skull Kid": _item(0x16),
    "Deku Theater Skull Mask": _item(0x1E),
    "Deku Theater Mask of Truth": _item(0x1F),
    "HF Ocarina of Time Item": _event(0x43),
    "Market Shooting Gallery Reward": _item(0x0D),
    "Market Bombchu Bowling First Prize": _item(0x11),
    "Market Bombchu Bowling Second Prize": _item(0x12),
    "Market Lost Dog": _info(0x191),
    "Market Treasure Chest Game Reward": _item(0x1B),
    "Market Treasure Chest Game Salesman": _scene(0x10, _COLLECTED, 1),
    "ToT Light Arrows Cutscene": _event(0xC4),
    "HC Malon Egg": _event(0x12),
    "HC Zeldas Letter": _event(0x40),
    "LLR Talons Chickens": _item(0x02),
    "Kak Anju as Child": _item(0x0C),
    "Kak Anju as Adult": _item(0x2C),
    "Kak Man on Roof": _item(0x15),
    "Kak Shooting Gallery Reward": _item(0x0E),
    **{f"Kak {tens}0 Gold Skulltula Reward": _event(0xD9 + tens) for tens in range(1, 6)},
    "GC Darunias Joy": _event(0x36),
    "GC Rolling Goron as Child": _info(0x11E),
    "GC Rolling Goron as Adult": _info(0x109),
    "ZR Frogs Ocarina Game": _event(0xD0),
    "ZR Frogs Zeldas Lullaby": _event(0xD1),
    "ZR Frogs Eponas Song": _event(0xD2),
    "ZR Frogs Suns Song": _event(0xD3),
    "ZR Frogs Sarias Song": _event(0xD4),
    "ZR Frogs Song of Time": _event(0xD5),
    "ZR Frogs in the Rain": _event(0xD6),
    "ZD Diving Minigame": _event(0x38),
    "ZD King Zora Thawed": _info(0x139),
    "LH Underwater Item": _event(0x31),
    "LH Child Fishing": _bit(_FISHING, 4, 10),
    "LH Adult Fishing": _bit(_FISHING, 4, 11),
    "LH Loach Fishing": _bit(_FISHING, 4, 15),
    "LH Lab Dive": _item(0x10),
    "LH Sun": _scene(0x57, _CHESTS, 0),
    "GF HBA 1000 Points": _info(0x190),
    "GF HBA 1500 Points": _item(0x0F),
    # All four carpenters are free.
    "Hideout Gerudo Membership Card": Flag(_event(0x90).offset, 0x0F),
    "ZF Great Fairy Reward": _item(0x18),
    "HC Great Fairy Reward": _item(0x19),
    "Colossus Great Fairy Reward": _item(0x1A),
    "DMT Great Fairy Reward": _scene(0x3B, _SWITCHES, 24),
    "DMC Great Fairy Reward": _scene(0x3B, _SWITCHES, 16),
    "OGC Great Fairy Reward": _scene(0x3B, _SWITCHES, 8),
    "ZR Magic Bean Salesman": _scene(0x54, _COLLECTED, 1),
    "GC Medigoron": _scene(0x62, _COLLECTED, 1),
    "Wasteland Bombchu Salesman": _scene(0x5E, _COLLECTED, 1),
    "Kak Granny Buy Blue Potion": _scene(0x4E, _SPARE, 0),
    "Kak Anju Trade Pocket Cucco": _traded(12),
    "LW Trade Cojiro": _traded(13),
    "Kak Granny Trade Odd Mushroom": _traded(14),
    "LW Trade Odd Potion": _traded(15),
    "GV Trade Poachers Saw": _traded(16),
    "DMT Trade Broken Sword": _traded(17),
    "ZD Trade Prescription": _traded(18),
    "LH Trade Eyeball Frog": _traded(19),
    "DMT Trade Eyedrops": _traded(20),
    "DMT Biggoron": _traded(21),
}

_WHEN_SCRUBS_ARE_UNSHUFFLED = {
    "HF Deku Scrub Grotto": _item(0x0B),
    "LW Deku Scrub Near Bridge": _info(0x192),
    "LW Deku Scrub Grotto Front": _info(0x193),
}


def _scrub(key: Key, in_grotto: bool) -> Flag:
    scene = key.scene - _FIRST_GROTTO_ID if in_grotto else key.scene
    return _scene(scene, _SPARE, 1 + list(SCRUB_MESSAGES).index(key.flag))


def _flags(name: str, location: Location) -> Iterator[Flag]:
    kind, key = location.kind, location.key
    if name in _OWN_FLAGS:
        yield _OWN_FLAGS[name]
    elif kind == "Chest":
        yield _scene(key.scene, _CHESTS, key.flag)
    elif kind == "Collectable":
        yield _scene(key.scene, _COLLECTED, key.flag)
    elif kind == "BossHeart":
        yield _scene(key.scene, _COLLECTED, 0x1F)
    elif kind == "Boss":
        yield Flag(ram.REWARDS_TAKEN + key.flag - _FIRST_BOSS_KEY, 1)
    elif kind == "GS Token":
        # Four scenes to a word, the first in its lowest byte.
        yield Flag(_TOKENS + (key.scene ^ 3), key.flag)
    elif kind in ("Scrub", "GrottoScrub"):
        yield _scrub(key, kind == "GrottoScrub")
    elif location.vanilla == "Milk":
        yield _scene(key.scene, _COLLECTED, _COWS[key.flag])
    if name in _WHEN_SCRUBS_ARE_UNSHUFFLED:
        yield _WHEN_SCRUBS_ARE_UNSHUFFLED[name]


def save_flags(shuffled: Collection[str]) -> dict[str, tuple[Flag, ...]]:
    """Return the flags in the save itself. A location is emptied when any one of its flags is set."""
    flags = {name: found for name in shuffled if (found := tuple(_flags(name, LOCATIONS[name])))}
    return flags | {name: (Flag(_SOLD_OUT + at // 8, 1 << at % 8),) for name, at in deal_numbers(shuffled).items()}


def heap_flags(mq_dungeons: Collection[str]) -> dict[str, Flag]:
    """Return the flag of every pot, crate and the like, shuffled or not. Offsets count from the start of their block.

    Each actor has a bit for each thing that it can drop, which the low byte of a key numbers.
    """
    keys = {name: at.key for name, at in LOCATIONS.items() if at.key.type == _ON_THE_HEAP and at.exists(mq_dungeons)}
    widths = {(key.scene, key.flag >> 8): (key.flag & 0xFF) + 1 for key in sorted(keys.values())}
    starts = dict(zip(widths, accumulate(widths.values(), initial=0), strict=False))
    bits = {name: starts[key.scene, key.flag >> 8] + (key.flag & 0xFF) for name, key in keys.items()}
    return {name: Flag(bit // 8, 0x80 >> bit % 8) for name, bit in bits.items()}
