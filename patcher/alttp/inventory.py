"""Builds the equipment of a new save file from the starting items. Offsets are into the save."""

from collections import Counter

from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.worlds import unusable
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.alttp.items import DUNGEON_BITS
from moonpearl.rom_layouts.table import Writes

_BOW, _BOMBS, _BOTTLE_COUNT, _GLOVE, _SWORD, _SHIELD, _MAIL = 0x340, 0x343, 0x34F, 0x354, 0x359, 0x35A, 0x35B
_BOTTLES, _RUPEES, _RUPEES_SHOWN, _HEART_PIECES, _MOST_HEALTH, _HEALTH = 0x35C, 0x360, 0x362, 0x36B, 0x36C, 0x36D
_MAGIC, _ARROWS, _ABILITIES, _MAGIC_RATE, _UNIVERSAL_KEYS = 0x36E, 0x377, 0x379, 0x37B, 0x38B
_SHARED_SLOTS, _BOW_FLAGS = 0x38C, 0x38E
_SMALL_KEYS_FROM_TOP_BIT = 0x37C
_DUNGEON_WORDS = {"Compass": 0x364, "Big Key": 0x366, "Map": 0x368}
_HAS_ARROWS, _HAS_SILVERS, _HAS_FIRST_BOW = 0x80, 0x40, 0x20

_SLOTS = {
    "Blue Boomerang": (0x341, 1),
    "Red Boomerang": (0x341, 2),
    "Hookshot": (0x342, 1),
    "Mushroom": (0x344, 1),
    "Magic Powder": (0x344, 2),
    "Fire Rod": (0x345, 1),
    "Ice Rod": (0x346, 1),
    "Bombos": (0x347, 1),
    "Ether": (0x348, 1),
    "Quake": (0x349, 1),
    "Lamp": (0x34A, 1),
    "Hammer": (0x34B, 1),
    "Shovel": (0x34C, 1),
    "Flute": (0x34C, 3),
    "Activated Flute": (0x34C, 3),
    "Bug Catching Net": (0x34D, 1),
    "Book of Mudora": (0x34E, 1),
    "Cane of Somaria": (0x350, 1),
    "Cane of Byrna": (0x351, 1),
    "Cape": (0x352, 1),
    "Magic Mirror": (0x353, 2),
    "Pegasus Boots": (0x355, 1),
    "Flippers": (0x356, 1),
    "Moon Pearl": (0x357, 1),
}
_FLAGS = {
    "Blue Boomerang": (_SHARED_SLOTS, 0x80),
    "Red Boomerang": (_SHARED_SLOTS, 0x40),
    "Mushroom": (_SHARED_SLOTS, 0x28),
    "Magic Powder": (_SHARED_SLOTS, 0x10),
    "Shovel": (_SHARED_SLOTS, 0x04),
    "Flute": (_SHARED_SLOTS, 0x01),
    "Activated Flute": (_SHARED_SLOTS, 0x01),
    "Pegasus Boots": (_ABILITIES, 0x04),
    "Flippers": (_ABILITIES, 0x02),
}
_BOTTLE_CONTENTS = ("", " (Red Potion)", " (Green Potion)", " (Blue Potion)", " (Fairy)", " (Bee)", " (Good Bee)")


class _Equipment:
    """Each method takes the items that it knows out of `left`."""

    def __init__(self, items: list[str], settings: Settings) -> None:
        self.left = Counter(items)
        self.settings = settings
        self.save = bytearray(switches.SAVE_START + switches.STARTING_EQUIPMENT.size)
        # Reading, talking and pulling.
        self.save[_ABILITIES] = 0x68

    def total(self, worth: dict[str, int]) -> int:
        return sum(self.left.pop(item, 0) * each for item, each in worth.items())

    def level(self, progressive: str, most: int, *fixed: str) -> int:
        best_fixed = max([level for level, item in enumerate(fixed, 1) if self.left.pop(item, 0)], default=0)
        return min(best_fixed + self.left.pop(progressive, 0), most)

    def set_word(self, offset: int, value: int) -> None:
        self.save[offset : offset + 2] = value.to_bytes(2, "little")

    def add_tools(self) -> None:
        for item, (offset, value) in _SLOTS.items():
            if self.left.pop(item, 0):
                self.save[offset] = value
                if item in _FLAGS:
                    self.save[_FLAGS[item][0]] |= _FLAGS[item][1]
        contents = [
            code for code, kind in enumerate(_BOTTLE_CONTENTS, 2) for _ in range(self.left.pop(f"Bottle{kind}", 0))
        ][: self.settings.limits.bottles]
        self.save[_BOTTLES : _BOTTLES + len(contents)] = contents
        self.save[_BOTTLE_COUNT] = len(contents)

    def add_gear(self) -> None:
        most, save = self.settings.limits, self.save
        swords = ("Fighter Sword", "Master Sword", "Tempered Sword", "Golden Sword")
        save[_SWORD] = self.level("Progressive Sword", most.swords, *swords)
        save[_SHIELD] = self.level("Progressive Shield", most.shields, "Blue Shield", "Red Shield", "Mirror Shield")
        save[_MAIL] = self.level("Progressive Mail", most.mail, "Blue Mail", "Red Mail")
        save[_GLOVE] = self.level("Progressive Glove", 2, "Power Glove", "Titans Mitts")
        save[_MAGIC_RATE] = min(self.total({"Magic Upgrade (1/2)": 1, "Magic Upgrade (1/4)": 2}), 2)
        save[_MAGIC] = 0x80 if save[_MAGIC_RATE] else 0
        bow = self.level("Progressive Bow", 2 if most.bows else 0, "Bow", "Silver Bow")
        if bow:
            save[_BOW] = 1
            save[_BOW_FLAGS] |= _HAS_FIRST_BOW | (0 if self.settings.has_rupee_bow else _HAS_ARROWS)
        if self.left.pop("Silver Arrows", 0) or bow == 2:
            save[_BOW_FLAGS] |= _HAS_SILVERS

    def add_hearts(self) -> None:
        quarters = self.total({"Piece of Heart": 1, "Boss Heart Container": 4, "Sanctuary Heart Container": 4})
        self.save[_HEART_PIECES] = quarters % 4
        self.save[_MOST_HEALTH] = self.save[_HEALTH] = 8 * min(3 + quarters // 4, 20)

    def add_dungeon_items(self) -> None:
        for kind, offset in _DUNGEON_WORDS.items():
            self.set_word(offset, sum(bits for at, bits in DUNGEON_BITS.items() if self.left.pop(f"{kind} ({at})", 0)))
        for dungeon, bits in DUNGEON_BITS.items():
            keys = min(self.left.pop(f"Small Key ({dungeon})", 0), 99)
            for index in range(16):
                if bits & 0x8000 >> index:
                    self.save[_SMALL_KEYS_FROM_TOP_BIT + index] = keys
        self.save[_UNIVERSAL_KEYS] = min(self.left.pop("Small Key (Universal)", 0), 99)

    def add_supplies(self) -> Writes:
        most_bombs = min(10 + self.total({"Bomb Upgrade (+5)": 5, "Bomb Upgrade (+10)": 10}), 50)
        most_arrows = min(30 + self.total({"Arrow Upgrade (+5)": 5, "Arrow Upgrade (+10)": 10}), 70)
        self.save[_BOMBS] = min(self.total({"Single Bomb": 1, "Bombs (3)": 3, "Bombs (10)": 10}), most_bombs)
        arrows = self.total({"Single Arrow": 1, "Arrows (10)": 10})
        # In Retro one arrow is the quiver, and shots cost rupees.
        self.save[_ARROWS] = min(arrows, 1 if self.settings.has_rupee_bow else most_arrows)
        if arrows and self.settings.has_rupee_bow:
            self.save[_BOW_FLAGS] |= _HAS_ARROWS
        rupees = min(self.total({"Rupee (1)": 1} | {f"Rupees ({n})": n for n in (5, 20, 50, 100, 300)}), 9999)
        self.set_word(_RUPEES, rupees)
        self.set_word(_RUPEES_SHOWN, rupees)
        return {switches.CAPACITIES: {"bombs": most_bombs, "arrows": most_arrows}, switches.STARTING_RUPEES: rupees}


def inventory_writes(items: list[str], settings: Settings) -> Writes:
    equipment = _Equipment(items, settings)
    equipment.add_tools()
    equipment.add_gear()
    equipment.add_hearts()
    equipment.add_dungeon_items()
    supplies = equipment.add_supplies()
    if equipment.left:
        raise unusable(f"the engine cannot start Link with {next(iter(equipment.left))[:60]!r}")
    start = bytes(equipment.save[switches.SAVE_START :])
    return supplies | {
        switches.STARTING_EQUIPMENT: start,
        switches.FILE_SCREEN_EQUIPMENT: start[: switches.FILE_SCREEN_EQUIPMENT.size],
        switches.STARTING_SWORD: switches.NO_SWORD_EVER if settings.swords == "swordless" else equipment.save[_SWORD],
    }
