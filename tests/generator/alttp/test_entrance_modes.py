"""The guide's rules, checked on drawn layouts without the pools that made them."""

from collections import defaultdict
from functools import cache

import pytest

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.doors import DOORS, merged, unshuffled
from moonpearl.generator.alttp.map import is_dark
from moonpearl.generator.settings.common import complete
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream

MODES = ("simple", "restricted", "full", "crossed", "insanity")
CAVES = [*DOORS.two_door_caves, *DOORS.mountain_caves]
BUILDINGS = [list(cave.values()) for cave in CAVES] + [list(block.values())[:3] for block in DOORS.blocks]


@cache
def layouts(mode, state="open"):
    worlds = [World(1, "Ann", "alttp", complete(GAME, {"world": state, "entrances": mode})) for _ in range(5)]
    for number, world in enumerate(worlds):
        GAME.lay_out(world, Stream(number))
    return worlds


def stay_among(links, mode, state="open"):
    return all({world.entrances[door] for door in links} == set(links.values()) for world in layouts(mode, state))


def joins_worlds(world):
    door_of = {interior: door for door, interior in world.entrances.items()}
    return any(len({is_dark(door_of[mouth]) for mouth in mouths}) > 1 for mouths in BUILDINGS)


@pytest.mark.parametrize("mode", MODES)
def test_what_every_mode_keeps(mode):
    for world in layouts(mode):
        assert sorted(world.entrances.values()) == sorted(unshuffled(False).values())
        assert (world.entrances["Links House"], world.entrances["Tavern North"]) == ("Links House Exit", "Tavern")
        assert world.exits["Chris Houlihan Room Exit"] == world.exits["Links House Exit"] == "Links House"
    for door in ("Ganons Tower", "Pyramid Hole", "Old Man Cave (West)", "Old Man Cave (East)"):
        assert any(world.entrances[door] != unshuffled(False)[door] for world in layouts(mode))


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_drops_the_next_restriction(mode):
    worlds, step = layouts(mode), MODES.index(mode)
    assert stay_among(DOORS.caves, mode) == (step < 1)
    assert stay_among(DOORS.one_door_dungeons, mode) == stay_among(merged(*DOORS.blocks), mode) == (step < 2)
    assert any(map(joins_worlds, worlds)) == (step >= 3)
    assert all(w.exits.get(to, door) == door for w in worlds for door, to in w.entrances.items()) == (step < 4)
    assert stay_among(DOORS.skull_doors, mode) == stay_among(DOORS.skull_holes, mode) == (step < 4)
    pairs = [list(pair.values()) for pair in DOORS.hole_pairs]
    assert all([w.entrances[door] for door in pair] in pairs for w in worlds for pair in DOORS.hole_pairs) == (step < 4)


def test_simple_keeps_shapes():
    blocks, caves = [list(block.values()) for block in DOORS.blocks], [set(cave.values()) for cave in CAVES]
    for world in layouts("simple"):
        for block in DOORS.blocks:
            main, west, *rest = (world.entrances[door] for door in block)
            assert any(each[:2] == [main, west] and set(each[2:]) == set(rest) for each in blocks)
        assert all({world.entrances[door] for door in pair} in caves for pair in DOORS.two_door_caves)
        assert {world.exits[f"Old Man Cave Exit ({side})"] for side in ("West", "East")} <= {
            *merged(*DOORS.mountain_caves)
        }


@pytest.mark.parametrize("mode", MODES)
def test_standard_keeps_the_escape(mode):
    castle = DOORS.blocks[0]
    kept = DOORS.hole_pairs[0] | dict([next(iter(castle.items()))])
    assert all(kept.items() <= world.entrances.items() for world in layouts(mode, "standard"))
    assert stay_among(castle, mode, "standard") == (mode in ("simple", "restricted"))


@pytest.mark.parametrize("mode", MODES)
def test_inverted_moves_the_house_the_shop_and_the_sanctuary(mode):
    doors = defaultdict(set)
    for world in layouts(mode, "inverted"):
        assert world.entrances[world.exits["Inverted Links House Exit"]] == "Inverted Links House Exit"
        for door, interior in world.entrances.items():
            doors[interior].add(door)
    assert all(len(doors[name]) > 1 for name in ("Inverted Links House Exit", "Inverted Big Bomb Shop"))
    assert all(map(is_dark, doors["Inverted Dark Sanctuary"]))
    if mode in ("simple", "restricted"):
        assert doors["Inverted Ganons Tower Exit"] <= {*merged(*DOORS.blocks), "Inverted Ganons Tower"}
        assert doors["Inverted Agahnims Tower Exit"] <= {*DOORS.one_door_dungeons, "Inverted Agahnims Tower"}
