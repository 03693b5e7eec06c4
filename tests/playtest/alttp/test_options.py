"""What settings and patch options do in the running game, where no step looks."""

from itertools import product

import pytest

from moonpearl.model.alttp import CATALOG
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, outdoor_spot
from moonpearl.playtest.alttp.gear import lend
from moonpearl.playtest.alttp.hints import expect_hint
from moonpearl.playtest.alttp.places import DUNGEON_ENTRANCES
from moonpearl.rom_layouts.alttp import ram
from tests.playtest.alttp.support import new_game, pearl_of

FLASH_TIMER, COLOR_MATH, BOW, COUNTER_SLASH = 0xFF9, 0x9A, 0xF340, 0xC798
BACKGROUND_COLORS = slice(0xC540, 0xC600)
DARK_MOUNTAIN, MIRE, LINKS_YARD, EAST_OF_THE_YARD = 0x43, 0x70, 0x2C, 0x2D
SIGN_TILE = 0x101


def go_outside(driver, area, x=0x100, y=0x100):
    driver.go_inside(HOUSE_ENTRANCE)
    lend(driver, "Moon Pearl", "Flippers")
    driver.come_out_at(outdoor_spot(area, x, y))
    driver.run(60)


def looks_seen(driver, frames):
    seen = set()
    for _ in range(frames):
        driver.run()
        seen.add((bytes(driver.ram[BACKGROUND_COLORS]), driver.ram[COLOR_MATH]))
    return len(seen)


@pytest.mark.parametrize(("flashing", "flashes"), [("reduced", False), ("original", True)])
def test_lightning_and_spells(flashing, flashes):
    with new_game(pearl_of(), flashing=flashing) as driver:
        for area in (DARK_MOUNTAIN, MIRE):
            go_outside(driver, area)
            assert (looks_seen(driver, 260) > 1) == flashes
        driver.go_inside(DUNGEON_ENTRANCES["Eastern Palace"])
        before = bytes(driver.ram[BACKGROUND_COLORS])
        driver.ram[FLASH_TIMER] = 0x20
        brightened = 0
        for _ in range(8):
            driver.run()
            now = bytes(driver.ram[BACKGROUND_COLORS])
            brightened = max(brightened, sum(old != new for old, new in zip(before, now, strict=True)))
        assert (brightened > len(before) // 2) == flashes


def test_shuffled_palettes_change_dungeons_and_the_overworld():
    def colors(palettes):
        with new_game(pearl_of(), palettes=palettes) as driver:
            driver.go_inside(DUNGEON_ENTRANCES["Eastern Palace"])
            inside = bytes(driver.ram[BACKGROUND_COLORS])
            go_outside(driver, LINKS_YARD)
            return inside, bytes(driver.ram[BACKGROUND_COLORS])

    assert all(one != other for one, other in zip(colors("original"), colors("shuffled"), strict=True))


def receive(driver, item):
    driver.ram[ram.SAVE + ram.MAILBOX_AT + 2] = CATALOG.item_ids[item]
    driver.run(240)


def test_the_silver_bow_is_a_bow_even_where_silvers_work_only_on_ganon():
    with new_game(pearl_of("item_functionality=hard")) as driver:
        receive(driver, "Silver Bow")
        assert driver.ram[BOW]


def test_a_lower_level_never_replaces_a_higher_and_caps_hold():
    with new_game(pearl_of("item_limits={shields: 1}")) as driver:
        for item in ("Tempered Sword", "Fighter Sword", "Titans Mitts", "Power Glove", "Silver Bow", "Bow"):
            receive(driver, item)
        assert (driver.ram[at.SWORD], driver.ram[0xF354], driver.ram[0xF38E] & 0xC0) == (3, 2, 0xC0)
    with new_game(pearl_of("item_limits={swords: 2}")) as driver:
        for _ in range(3):
            receive(driver, "Progressive Sword")
        assert (driver.ram[at.SWORD], driver.emulator.word(at.RUPEES)) == (2, 20)


@pytest.mark.parametrize(("setting", "shown"), [("always", True), ("with_compass", False)])
def test_dungeon_counters(setting, shown):
    with new_game(pearl_of(f"dungeon_counters={setting}")) as driver:
        driver.go_inside(DUNGEON_ENTRANCES["Eastern Palace"])
        driver.run(10)
        assert (driver.emulator.word(COUNTER_SLASH) == 0x2830) == shown


def test_the_sign_east_of_links_house_tells_of_the_boots():
    pearl = pearl_of("boots_hint=true")
    (sign,) = (text for text in pearl.world.texts if text.spot == "sign_east_of_links_house")
    with new_game(pearl) as driver:
        go_outside(driver, EAST_OF_THE_YARD)
        row, column = next(
            (row, column)
            for row, column in product(range(32), repeat=2)
            if driver.emulator.word(at.MAP_TILES + 0x80 * row + 2 * column) == SIGN_TILE
        )
        go_outside(driver, EAST_OF_THE_YARD, 16 * column, 16 * row + 16)
        driver.remove_sprites()
        expect_hint(driver, sign)
