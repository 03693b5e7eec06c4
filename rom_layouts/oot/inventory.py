"""How many of an item a save holds. Offsets count from the start of the save."""

from collections.abc import Callable

from moonpearl.model.oot.tables import TRIFORCE_PIECE
from moonpearl.rom_layouts.oot import ram

Count = Callable[[bytes], int]

_SLOTS, _EQUIPMENT, _UPGRADES, _QUEST, _TOKENS = 0x74, 0x9C, 0xA0, 0xA4, 0xD0
_HAS_MAGIC, _DOUBLE_MAGIC, _DOUBLE_DEFENSE, _BIGGORON_SWORD = 0x3A, 0x3C, 0x3D, 0x3E
_EMPTY = 0xFF
_BOTTLE_SLOTS = range(18, 22)


def _field(offset: int, size: int, shift: int = 0, width: int = 32) -> Count:
    return lambda save: int.from_bytes(save[offset : offset + size]) >> shift & (1 << width) - 1


def _slot(slot: int, *levels: int) -> Count:
    return lambda save: levels.index(save[_SLOTS + slot]) + 1 if save[_SLOTS + slot] in levels else 0


def _bits(offset: int, size: int, first: int, names: str) -> dict[str, Count]:
    return {name: _field(offset, size, bit, 1) for bit, name in enumerate(names.split(", "), first)}


COUNTS: dict[str, Count] = {
    "Fire Arrows": _slot(4, 0x04),
    "Dins Fire": _slot(5, 0x05),
    "Ocarina": _slot(7, 0x07, 0x08),
    "Progressive Hookshot": _slot(9, 0x0A, 0x0B),
    "Ice Arrows": _slot(10, 0x0C),
    "Blue Fire Arrows": _slot(10, 0x0C),
    "Farores Wind": _slot(11, 0x0D),
    "Boomerang": _slot(12, 0x0E),
    "Lens of Truth": _slot(13, 0x0F),
    "Megaton Hammer": _slot(15, 0x11),
    "Light Arrows": _slot(16, 0x12),
    "Nayrus Love": _slot(17, 0x13),
    "Bottle": lambda save: sum(save[_SLOTS + slot] != _EMPTY for slot in _BOTTLE_SLOTS),
    "Bow": _field(_UPGRADES, 4, 0, 3),
    "Bomb Bag": _field(_UPGRADES, 4, 3, 3),
    "Progressive Strength Upgrade": _field(_UPGRADES, 4, 6, 3),
    "Progressive Scale": _field(_UPGRADES, 4, 9, 3),
    "Progressive Wallet": _field(_UPGRADES, 4, 12, 2),
    "Slingshot": _field(_UPGRADES, 4, 14, 3),
    "Magic Meter": lambda save: save[_HAS_MAGIC] + save[_DOUBLE_MAGIC],
    "Double Defense": _field(_DOUBLE_DEFENSE, 1),
    "Biggoron Sword": _field(_BIGGORON_SWORD, 1),
    "Gold Skulltula Token": _field(_TOKENS, 2),
    TRIFORCE_PIECE: _field(ram.TRIFORCE_PIECES - ram.SAVE, 4),
    **_bits(_EQUIPMENT, 2, 0, "Kokiri Sword"),
    **_bits(_EQUIPMENT, 2, 4, "Deku Shield, Hylian Shield, Mirror Shield"),
    **_bits(_EQUIPMENT, 2, 9, "Goron Tunic, Zora Tunic"),
    **_bits(_EQUIPMENT, 2, 13, "Iron Boots, Hover Boots"),
    **_bits(_QUEST, 4, 0, "Forest Medallion, Fire Medallion, Water Medallion, Spirit Medallion"),
    **_bits(_QUEST, 4, 4, "Shadow Medallion, Light Medallion"),
    **_bits(_QUEST, 4, 6, "Minuet of Forest, Bolero of Fire, Serenade of Water, Requiem of Spirit"),
    **_bits(_QUEST, 4, 10, "Nocturne of Shadow, Prelude of Light"),
    **_bits(_QUEST, 4, 12, "Zeldas Lullaby, Eponas Song, Sarias Song, Suns Song, Song of Time, Song of Storms"),
    **_bits(_QUEST, 4, 18, "Kokiri Emerald, Goron Ruby, Zora Sapphire, Stone of Agony, Gerudo Membership Card"),
}
"""Ammunition, hearts, trade items and what belongs to a dungeon are left out."""
