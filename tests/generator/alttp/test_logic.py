"""Rows of location, items and verdict. They stand alone, so a changed rule or key count fails here."""

from collections import Counter

import pytest

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.items import EVERY_ITEM
from moonpearl.model.alttp import PRIZES
from moonpearl.model.alttp.bosses import ARENAS
from tests.support.seeds import fresh

EVERYTHING = Counter([*EVERY_ITEM, *PRIZES])
SWORD, GLOVE, BOW = "Progressive Sword", "Progressive Glove", "Progressive Bow"


def reaches(location, items, *settings, bosses=None):
    world = fresh(*settings).worlds[0]
    if bosses:
        world.rolls["bosses"] = {name: arena.boss for name, arena in ARENAS.items()} | bosses
    puzzle, items = GAME.puzzle(world), list(items)
    fast, plain = (location in search().collect(items) for search in (puzzle.search, puzzle.second_search))
    assert fast == plain
    return fast


def without(*lacking):
    return [item for item in EVERYTHING.elements() if item not in lacking]


KEY_COUNTS = {
    "Hyrule Castle": {"Hyrule Castle - Map Chest": 0, "Hyrule Castle - Zelda's Chest": 1},
    "Desert Palace": {"Desert Palace - Big Chest": 0, "Desert Palace - Compass Chest": 1, "Desert Palace - Boss": 1},
    "Tower of Hera": {"Tower of Hera - Boss": 0, "Tower of Hera - Big Key Chest": 1},
    "Agahnims Tower": {"Castle Tower - Room 03": 0, "Castle Tower - Dark Maze": 1, "Lumberjack Tree": 2},
    "Palace of Darkness": {
        "Palace of Darkness - The Arena - Bridge": 0,
        "Palace of Darkness - Compass Chest": 4,
        "Palace of Darkness - Big Key Chest": 6,
        "Palace of Darkness - Harmless Hellway": 6,
        "Palace of Darkness - Dark Maze - Top": 6,
        "Palace of Darkness - Boss": 6,
    },
    "Swamp Palace": {"Swamp Palace - Entrance": 0, "Swamp Palace - Map Chest": 1, "Swamp Palace - Boss": 1},
    "Skull Woods": {"Skull Woods - Bridge Room": 0, "Skull Woods - Boss": 3},
    "Thieves Town": {
        "Thieves' Town - Blind's Cell": 0,
        "Thieves' Town - Attic": 1,
        "Thieves' Town - Big Chest": 1,
        "Thieves' Town - Boss": 1,
    },
    "Ice Palace": {"Ice Palace - Spike Room": 0, "Ice Palace - Boss": 1},
    "Misery Mire": {"Misery Mire - Boss": 0, "Misery Mire - Compass Chest": 3},
    "Turtle Rock": {
        "Turtle Rock - Compass Chest": 0,
        "Turtle Rock - Chain Chomps": 1,
        "Mimic Cave": 2,
        "Turtle Rock - Crystaroller Room": 2,
        "Turtle Rock - Eye Bridge - Top Left": 3,
        "Turtle Rock - Big Key Chest": 4,
        "Turtle Rock - Boss": 4,
    },
    "Ganons Tower": {
        "Ganons Tower - DMs Room - Top Left": 0,
        "Ganons Tower - Firesnake Room": 3,
        "Ganons Tower - Bob's Chest": 3,
        "Ganons Tower - Pre-Moldorm Chest": 3,
        "Ganons Tower - Map Chest": 4,
        "Ganons Tower - Randomizer Room - Top Left": 4,
        "Ganons Tower - Compass Room - Top Left": 4,
        "Ganons Tower - Validation Chest": 4,
    },
}


@pytest.mark.parametrize(
    ("dungeon", "location", "count"),
    [(dungeon, *row) for dungeon, rows in KEY_COUNTS.items() for row in rows.items()],
)
def test_small_keys(dungeon, location, count):
    key = f"Small Key ({dungeon})"
    assert reaches(location, without(key) + [key] * count)
    assert not count or not reaches(location, without(key) + [key] * (count - 1))


@pytest.mark.parametrize(
    ("location", "needed", "settings"),
    [
        ("Library", ["Pegasus Boots"], ()),
        ("Hobo", ["Flippers"], ()),
        ("King's Tomb", ["Pegasus Boots", GLOVE, GLOVE], ()),
        ("Old Man", [GLOVE, "Lamp"], ()),
        ("Old Man", [GLOVE], ("dark_rooms_need_lamp=false",)),
        ("Spiral Cave", ["Flute", "Hookshot"], ()),
        ("Ether Tablet", ["Flute", "Magic Mirror", "Book of Mudora", SWORD, SWORD], ()),
        ("Ether Tablet", ["Flute", "Magic Mirror", "Book of Mudora", "Master Sword"], ("progressive=false",)),
        ("Ether Tablet", ["Flute", "Magic Mirror", "Book of Mudora", "Hammer"], ("swords=swordless",)),
        ("Catfish", ["Moon Pearl", GLOVE, "Hammer"], ()),
        ("Eastern Palace - Boss", ["Big Key (Eastern Palace)", "Lamp", BOW], ()),
        ("Eastern Palace - Boss", ["Big Key (Eastern Palace)", "Lamp", "Silver Bow"], ()),
        ("Eastern Palace - Boss", ["Big Key (Eastern Palace)", "Lamp", BOW, SWORD], ("enemy_shuffle=random",)),
        ("Mini Moldorm Cave - Left", ["Hammer"], ("enemy_health=expert",)),
        ("Hobo", [], ("logic=minor_glitches",)),
        ("Hobo", ["Moon Pearl", GLOVE, GLOVE, "Flippers"], ("world=inverted",)),
        ("Spectacle Rock", [], ("logic=overworld_glitches",)),
    ],
)
def test_these_items_are_enough_and_each_is_needed(location, needed, settings):
    assert reaches(location, needed, *settings)
    for index in range(len(needed)):
        assert not reaches(location, needed[:index] + needed[index + 1 :], *settings)


def test_one_hit_knockout_never_asks_for_a_hit():
    items = without("Cape", "Cane of Byrna")
    assert reaches("Misery Mire - Spike Chest", items)
    assert not reaches("Misery Mire - Spike Chest", items, "timer=ohko")


@pytest.mark.parametrize(
    ("arena", "location", "boss", "lacking"),
    [
        ("Eastern Palace", "Eastern Palace - Prize", "Trinexx", ["Ice Rod"]),
        ("Desert Palace", "Desert Palace - Boss", "Arrghus", ["Hookshot"]),
        ("Desert Palace", "Desert Palace - Boss", "Moldorm", [SWORD, "Hammer"]),
        ("Tower of Hera", "Tower of Hera - Boss", "Kholdstare", ["Fire Rod", "Bombos"]),
        ("Ganons Tower Bottom", "Ganons Tower - Big Key Chest", "Trinexx", ["Ice Rod"]),
        ("Ganons Tower Middle", "Ganons Tower - Mini Helmasaur Room - Left", "Arrghus", ["Hookshot"]),
        ("Ganons Tower Top", "Ganons Tower - Validation Chest", "Kholdstare", ["Fire Rod", "Bombos"]),
    ],
)
def test_the_logic_follows_the_boss(arena, location, boss, lacking):
    shuffle, at_home = "boss_shuffle=random", {arena: ARENAS[arena].boss}
    assert reaches(location, without(*lacking), shuffle, bosses=at_home)
    assert not reaches(location, without(*lacking), shuffle, bosses={arena: boss})
    assert reaches(location, without(), shuffle, bosses={arena: boss})


def test_without_a_sword_bombos_melts_kholdstare_only_in_his_own_room():
    settings, items = ("boss_shuffle=random", "swords=swordless"), without("Fire Rod")
    assert reaches("Ice Palace - Boss", items, *settings, bosses={"Ice Palace": "Kholdstare"})
    assert not reaches("Swamp Palace - Boss", items, *settings, bosses={"Swamp Palace": "Kholdstare"})
