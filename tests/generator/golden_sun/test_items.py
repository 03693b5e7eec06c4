from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonpearl.generator.golden_sun import GAME
from moonpearl.generator.golden_sun.rules import PROGRESSION, logic, setup_for
from moonpearl.generator.settings.common import complete
from moonpearl.generator.verify import faults_of
from moonpearl.model.golden_sun.tables import CARRIED, DJINN_FLAGS, EMPTY, ITEMS, LOCATIONS, MIMICS, locations_with
from tests.generator.golden_sun.seeds import generate

SKIPS = ("basic_skips", "easy_oob_skips", "hard_oob_skips", "gaia_rock_maze")
any_settings = st.fixed_dictionaries(
    {
        "item_shuffle": st.sampled_from(["key_items", "all_chests", "all_items"]),
        "ship": st.sampled_from(["vanilla", "door_unlocked", "from_start"]),
        **{name: st.booleans() for name in (*SKIPS, "major_minor", "boss_logic")},
    }
)


def moved(world):
    return {name for name, placed in world.placements.items() if placed.item != LOCATIONS[name].vanilla}


def reached(items, **changes):
    return set(logic().search(setup_for(complete(GAME, changes))).collect(items))


@settings(max_examples=25)
@given(any_settings, st.integers(0, 10**6), st.integers(1, 2))
def test_items_stay_where_the_engine_can_hand_them_out(chosen, number, players):
    for world in generate(number, players, **chosen).seed.worlds:
        for name in moved(world):
            item, rows = world.placements[name].item, LOCATIONS[name].rows
            assert world.settings["item_shuffle"] == "all_items" or not LOCATIONS[name].hidden
            if world.placements[name].owner != world.slot:
                assert item not in (EMPTY, *MIMICS)
            elif item in (EMPTY, *MIMICS):
                assert [row.type for row in rows] in ([0x80], [0x84], [0x80, 0x80]) and rows[0].offset < 0xFA0000
            elif item.endswith("coins"):
                assert rows[0].offset < 0xFA0000
            elif name in CARRIED:
                assert not 0xF10 <= ITEMS[item].code <= 0xF1C


@pytest.mark.parametrize("ship", ["vanilla", "door_unlocked", "from_start"])
def test_vanilla_moves_nothing_and_can_be_won(ship):
    assert moved(generate(item_shuffle="vanilla", ship=ship).seed.worlds[0]) == set()


@pytest.mark.parametrize(("mode", "size"), [("key_items", 58), ("all_chests", 220), ("all_items", 312)])
def test_each_mode_shuffles_its_own_locations(mode, size):
    made = generate(item_shuffle=mode)
    world, fixed = made.seed.worlds[0], made.multiverse.puzzles[1].fixed
    assert len(world.placements) - len(fixed) == size
    assert len(moved(world)) > 0.8 * size and moved(world).isdisjoint(fixed)
    originals = Counter(LOCATIONS[name].vanilla for name in locations_with(character_shuffle=False))
    assert Counter(placed.item for placed in world.placements.values()) == originals


@pytest.mark.parametrize("players", [1, 3])
def test_major_minor_keeps_the_pools_apart(players):
    added = {"Treasure Isle - Empty 8", "Treasure Isle - Empty 10"}
    worlds = generate(5, players, item_shuffle="all_items", major_minor=True).seed.worlds
    for world in worlds:
        for name, placed in world.placements.items():
            is_major = name in added or ITEMS[LOCATIONS[name].vanilla].tier != "minor"
            assert (ITEMS[placed.item].tier != "minor") == is_major
            assert is_major or placed.owner == world.slot
    found = Counter(placed.item for world in worlds for placed in world.placements.values())
    assert (found["Cleric's Ring"], found["Elven Shirt"], found[EMPTY]) == (players, players, 14 * players)


def test_major_minor_with_no_minor_items_is_turned_off_with_a_notice():
    made = generate(item_shuffle="key_items", major_minor=True)
    assert made.seed.worlds[0].settings["major_minor"] is False
    assert "major_minor was true" in made.notices[0]


def test_weaker_mimics_come_first():
    made = generate(3)
    lairs = {placed.item: name for name, placed in made.seed.worlds[0].placements.items()}
    depths = [made.multiverse.depths[1, lairs[mimic]] for mimic in MIMICS]
    assert depths == sorted(depths) and depths[0] < depths[-1]


def test_verify_refuses_a_mimic_in_a_jar():
    (world,) = generate(item_shuffle="all_items").seed.worlds
    lair = next(name for name, placed in world.placements.items() if placed.item == "Mimic 1")
    spots = world.placements
    spots[lair], spots["Daila - Herb"] = spots["Daila - Herb"], spots[lair]
    assert "Daila - Herb may not hold Mimic 1" in faults_of([world], {1: GAME})


def test_all_the_items_open_everything():
    assert reached(PROGRESSION, character_shuffle=True) >= {*LOCATIONS, *DJINN_FLAGS}


@pytest.mark.parametrize(
    ("setting", "without", "location"),
    [
        ("basic_skips", ["Lash Pebble"], "Kibombo - Douse Drop"),
        ("basic_skips", ["Pound Cube"], "Yampi Desert Cave - Water of Life"),
        ("easy_oob_skips", ["Frost Jewel"], "Shrine of the Sea God - Right Prong"),
        ("easy_oob_skips", ["Teleport Lapis"], "Djinni Serac"),
        ("hard_oob_skips", ["Frost Jewel", "Scoop Gem"], "Naribwe - Elixir"),
        ("gaia_rock_maze", ["Growth"], "Gaia Rock - Rusty Mace"),
    ],
)
def test_each_skip_opens_its_own_paths_alone(setting, without, location):
    items = set(PROGRESSION).difference(without, ["Sand"] if "Yampi" in location else [])
    assert [skip for skip in SKIPS if location in reached(items, **{skip: True})] == [setting]


def test_bosses_wait_for_djinn_only_under_boss_logic():
    assert "Alhafra - Lucky Medal" not in reached(["Scoop Gem"])
    assert "Alhafra - Lucky Medal" in reached(["Scoop Gem"], boss_logic=False)
    assert "Alhafra - Lucky Medal" in reached(["Scoop Gem", "Pound Cube"])
