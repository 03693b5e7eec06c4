"""Lends Link the items that a step needs."""

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import Driver

_SLOTS = {
    "Bow": (0xF340, 2),
    "Silver Bow": (0xF340, 4),
    "Hookshot": (0xF342, 1),
    "Bombs": (at.BOMBS, 10),
    "Mushroom": (0xF344, 1),
    "Magic Powder": (0xF344, 2),
    "Fire Rod": (0xF345, 1),
    "Ice Rod": (0xF346, 1),
    "Lamp": (0xF34A, 1),
    "Hammer": (0xF34B, 1),
    "Shovel": (0xF34C, 1),
    "Book of Mudora": (0xF34E, 1),
    "Titans Mitts": (0xF354, 2),
    "Pegasus Boots": (0xF355, 1),
    "Flippers": (0xF356, 1),
    "Moon Pearl": (0xF357, 1),
    "Fighter Sword": (at.SWORD, 1),
    "Master Sword": (at.SWORD, 2),
    "Tempered Sword": (at.SWORD, 3),
    "Bottle": (at.BOTTLES, 2),
}
_FLAGS = {
    "Pegasus Boots": {at.ABILITIES: 0x04},
    "Flippers": {at.ABILITIES: 0x02},
    "Mushroom": {0xF38C: 0x28},
    "Magic Powder": {0xF38C: 0x10},
    "Shovel": {0xF38C: 0x04},
    "Bow": {0xF38E: 0x80},
    "Silver Bow": {0xF38E: 0xC0},
    "Bottle": {0xF34F: 0x01},
}
_IN_HAND = {
    "Bow": (0x03, 1),
    "Silver Bow": (0x03, 1),
    "Hookshot": (0x0E, 3),
    "Bombs": (0x01, 4),
    "Mushroom": (0x0A, 5),
    "Magic Powder": (0x0A, 5),
    "Fire Rod": (0x05, 6),
    "Ice Rod": (0x06, 7),
    "Hammer": (0x04, 12),
    "Shovel": (0x08, 13),
    "Book of Mudora": (0x0C, 15),
}
"""Each item's number when it is used, and its place in the menu."""


def lend(driver: Driver, *items: str) -> None:
    """The last of them that is used with Y is put in Link's hand."""
    for item in items:
        driver.write(dict([_SLOTS[item]]))
        driver.set_bits(_FLAGS.get(item, {}))
        if item in _IN_HAND:
            driver.write(dict(zip((at.ITEM_IN_HAND, at.MENU_CURSOR), _IN_HAND[item], strict=True)))


def give_rupees(driver: Driver, rupees: int) -> None:
    driver.emulator.set_word(at.RUPEES, rupees)
    driver.emulator.set_word(at.RUPEES_SHOWN, rupees)


def refill(driver: Driver) -> None:
    """Fill the magic meter and the quiver. In Retro an arrow costs rupees."""
    driver.write({at.MAGIC: 0x80, at.ARROWS: 30})
    give_rupees(driver, 999)
