"""Watches Link receive an item, and compares what he gets with the world."""

from collections.abc import Callable

from moonpearl.model.alttp import CATALOG
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.steps import expect, require
from moonpearl.rom_layouts.alttp.items import DUNGEON_BITS, GENERIC_CODES

NO_ITEM = 0xFF
_CODES = CATALOG.item_ids
_BECOMES = {
    "Progressive Sword": (0x49, 0x50, 0x02, 0x03),
    "Progressive Shield": (0x04, 0x05, 0x06),
    "Progressive Mail": (0x22, 0x23),
    "Progressive Glove": (0x1B, 0x1C),
    "Progressive Bow": (0x3A, 0x3B),
    "Magic Upgrade (1/2)": (0x4F,),
    "Piece of Heart": (0x26,),
    "Rupees (20)": (0x47,),
    "Silver Arrows": (_CODES["Single Arrow"], _CODES["Rupees (20)"]),
    "Lamp": (_CODES["Rupees (5)"],),
}
"""The other codes under which the engine hands an item over."""
_DUNGEON_WORDS = {"Map": at.MAPS, "Compass": at.COMPASSES, "Big Key": at.BIG_KEYS}
_CHANGE_BY_THEMSELVES = (at.RUPEES_SHOWN, at.RUPEES_SHOWN + 1, at.HEALTH, at.MAGIC)
_LEAVE_NO_TRACE = ("Nothing", "Small Heart", "Rupoor", "Red Clock", "Blue Clock", "Green Clock", "Triforce")


def belongings(driver: Driver) -> dict[int, int]:
    offsets = (*range(at.INVENTORY.start, at.INVENTORY.stop), at.TRIFORCE_PIECES)
    return {offset: driver.ram[offset] for offset in offsets if offset not in _CHANGE_BY_THEMSELVES}


def keys_held(driver: Driver, dungeon: str) -> int:
    index = 16 - DUNGEON_BITS[dungeon].bit_length()
    here = driver.ram[at.DUNGEON] // 2
    inside = driver.ram[at.INDOORS] and here < 16 and DUNGEON_BITS[dungeon] & 0x8000 >> here
    return driver.ram[at.KEYS if inside else at.DUNGEON_KEYS + index]


class Receipt:
    """Begins to watch at once."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        driver.ram[at.ITEM_RECEIVED] = NO_ITEM
        self.before = belongings(driver)
        self._keys = {dungeon: keys_held(driver, dungeon) for dungeon in DUNGEON_BITS}
        self._keys_in_hand = driver.ram[at.KEYS]

    def has_come(self) -> bool:
        """Call this on every frame, so that what Link pays beforehand is not taken for the item."""
        ram = self._driver.ram
        # A dungeon's own key that lies on the floor is picked up as a dropped one is.
        if ram[at.ITEM_RECEIVED] != NO_ITEM or ram[at.KEYS] == self._keys_in_hand + 1:
            return True
        self.before = belongings(self._driver)
        return False

    def wait(self, act: Callable[[int], None], most: int) -> None:
        """`act` is given the frame's number, and runs that frame."""
        for frame in range(most):
            if self.has_come():
                return
            act(frame)
        require(self.has_come(), "Link is given nothing")

    def expect(self, item: str, own: bool = True, instead: str | None = None, held: bool = False) -> None:
        """`instead`: what Link gets if he is at the item's cap. `held`: he has it, or a better one, already."""
        driver = self._driver
        code = driver.ram[at.ITEM_RECEIVED]
        kind, _, dungeon = item.removesuffix(")").partition(" (")
        codes = [_CODES[item], *_BECOMES.get(item, ())]
        if dungeon in DUNGEON_BITS and own:
            codes += [GENERIC_CODES[kind], NO_ITEM] if kind == "Small Key" else [GENERIC_CODES[kind]]
        if instead and code not in codes and code in (_CODES[instead], *_BECOMES.get(instead, ())):
            item, dungeon, codes = instead, "", [code]
        require(code in codes, f"the item is not {item}")
        if item == "Triforce" and own:
            return
        driver.run_until(lambda: at.ITEM_EFFECT not in driver.ram[at.EFFECTS] or driver.mode == at.Mode.TEXT, 300)
        changed = {offset for offset, value in belongings(driver).items() if value != self.before[offset]}
        if not own:
            # The smiths and the bottle merchant are paid afterwards.
            has_paid = driver.emulator.word(at.RUPEES) < self.before[at.RUPEES] + 0x100 * self.before[at.RUPEES + 1]
            require(
                changed <= ({at.RUPEES, at.RUPEES + 1} if has_paid else set()),
                "Link keeps an item that is another player's",
            )
        elif dungeon not in DUNGEON_BITS:
            require(changed or held or item in _LEAVE_NO_TRACE, f"Link does not keep {item}")
        elif kind == "Small Key":
            expect(keys_held(driver, dungeon), self._keys[dungeon] + 1, f"the number of keys for {dungeon}")
        else:
            bits = driver.emulator.word(_DUNGEON_WORDS[kind]) & DUNGEON_BITS[dungeon]
            require(bits == DUNGEON_BITS[dungeon], f"the {kind.lower()} does not cover all of {dungeon}")
