"""Finds chests and telepathic tiles in the room that is loaded, and stands Link before them."""

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import Driver, room_corner
from moonpearl.playtest.steps import require

_FIRST_CHEST_TILE = 0x58
TELEPATHIC_TILE, GAME_CHEST = 0x54, 0x63
_LAYER_SIZE = 64 * 64


def _stand_below(driver: Driver, tile: int, right: int, down: int) -> None:
    """A pot, a block or deep water there gives way to floor."""
    for row in range(down // 8 + 1, down // 8 + 4):
        start = at.TILE_KINDS + tile + 64 * row + right // 8
        driver.ram[start : start + 2] = bytes(2)
    left, top = room_corner(driver.room)
    driver.put(left + tile % 64 * 8 + right, top + tile // 64 % 64 * 8 + down, layer=tile // _LAYER_SIZE)


def stand_at_chest(driver: Driver, number: int, big: bool = False) -> None:
    """Face one of this room's chests, and make it appear if a switch or a fight would have to."""
    tile = (driver.emulator.word(at.CHESTS + 2 * number) & 0x7FFF) // 2
    require(tile, "the room has no such chest")
    if big:
        driver.emulator.set_word(at.BIG_KEYS, 0xFFFC)
        _stand_below(driver, tile, 8, 18)
    else:
        for part in (0, 1, 64, 65):
            driver.ram[at.TILE_KINDS + tile + part] = _FIRST_CHEST_TILE + number
        _stand_below(driver, tile, 0, 10)


def stand_at_tile(driver: Driver, kind: int) -> None:
    tile = bytes(driver.ram[at.TILE_KINDS : at.TILE_KINDS + 2 * _LAYER_SIZE]).find(kind)
    require(tile >= 0, "the room has no such tile")
    _stand_below(driver, tile, 0, 10)
