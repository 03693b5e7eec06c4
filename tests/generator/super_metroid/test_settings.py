"""What each of the settings about items and bosses does to a seed."""

from collections import Counter

import pytest

from moonpearl.generator.settings.request import Request
from moonpearl.generator.super_metroid import GAME
from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.super_metroid.interiors import load_interiors
from moonpearl.generator.super_metroid.rules import Has, leaves
from moonpearl.generator.super_metroid.techniques import TECHNIQUES
from moonpearl.generator.verify import faults_of
from moonpearl.model.errors import BadInput
from moonpearl.model.super_metroid import AMMUNITION, ITEMS, MAJOR_SPOTS
from moonpearl.seeds.generation import generate_seed
from tests.support.seeds import fresh, generated, swap, where


def world_of(*settings, **how):
    return generated(*settings, game="super_metroid", **how).seed.worlds[0]


def test_the_counts_make_the_pool_and_missiles_fill_the_rest():
    world = world_of("energy_tanks=9", "reserve_tanks=0", "super_packs=19", "power_bomb_packs=3")
    pool = Counter(placed.item for placed in world.placements.values())
    assert [pool[item] for item in ("Energy Tank", "Reserve Tank", *AMMUNITION)] == [9, 0, 53, 19, 3]


@pytest.mark.parametrize(("players", "tanks"), [(1, 14), (2, 14), (3, 9)])
def test_the_split_keeps_upgrades_and_tanks_to_the_major_locations(players, tanks):
    made = fresh("item_split=major_minor", f"energy_tanks={tanks}", game="super_metroid", players=players)
    assert len(MAJOR_SPOTS) == 34
    for world in made.worlds:
        minor = [placed for name, placed in world.placements.items() if name not in MAJOR_SPOTS]
        assert all(placed.item in AMMUNITION and placed.owner == world.slot for placed in minor)
        assert sum(world.placements[name].item in AMMUNITION for name in MAJOR_SPOTS) == 14 - tanks
    swap(made.worlds[0], "Morphing Ball", "Missile (Draygon)")
    faults = faults_of(made.worlds, dict.fromkeys((1, 2, 3), GAME))
    assert any("Missile (Draygon) may not hold" in fault for fault in faults)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_split_finds_a_start_among_shuffled_elevators_and_fills_a_minor_priority_location(number):
    minor = "Missile (Crateria gauntlet right)"
    settings = ("item_split=major_minor", "doors=areas", "elevators=true", f"priority_locations=[{minor}]")
    world = world_of(*settings, number=number)
    assert set(GAME.puzzle(world).search().collect([])).intersection(MAJOR_SPOTS)
    assert world.placements[minor].item in AMMUNITION


def test_the_split_finds_a_start_where_one_pack_of_power_bombs_opens_nothing():
    world = world_of("item_split=major_minor", "doors=areas", "spare_power_bombs=5", "morph_location=early")
    assert where(world, "Morph Ball") == "Morphing Ball"


def test_no_other_item_takes_the_only_early_location_from_the_morph_ball():
    world = world_of("item_split=major_minor", "skill=hard", "starting_items=[Missile]", "morph_location=early")
    assert where(world, "Morph Ball") == "Morphing Ball"


def test_the_morph_ball_is_early_or_where_it_always_was():
    assert where(world_of("morph_location=original", "doors=areas"), "Morph Ball") == "Morphing Ball"
    for number in range(3):
        world = world_of("morph_location=early", "doors=rooms", number=number)
        assert where(world, "Morph Ball") in GAME.puzzle(world).second_search().collect([])


def test_a_starting_item_is_held_and_leaves_the_pool():
    made = generated("starting_items=[Morph, Missile]", "morph_location=early", game="super_metroid")
    world = made.seed.worlds[0]
    assert "Morph Ball" not in {placed.item for placed in world.placements.values()}
    assert "Missile (blue Brinstar bottom)" in GAME.puzzle(world).search().collect([])
    assert "morph_location changes from early" in made.notices[0]


@pytest.mark.parametrize(("bosses", "won"), [(4, False), (3, True)])
def test_tourian_waits_for_as_many_bosses_as_are_asked(bosses, won):
    puzzle = GAME.puzzle(world_of(f"tourian_bosses={bosses}"))
    for search in (puzzle.search(), puzzle.second_search()):
        found = search.collect(item for item in EVERYTHING if item != "Plasma Beam")
        assert ("Energy Tank, Ridley" in found, search.won) == (False, won)


def test_every_technique_is_read_by_some_rule():
    interiors = load_interiors()
    rules = [*interiors.paths.values(), *(carry.rule for carries in interiors.carries.values() for carry in carries)]
    assert {leaf.name for rule in rules for leaf in leaves(rule) if isinstance(leaf, Has)} >= TECHNIQUES.keys()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (("techniques_on=mockball", "techniques_off=mockball"), "both list mockball"),
        (("energy_tanks=5", "starting_items=[Energy Tank]"), "Raise the first or lower the second"),
        (("energy_tanks=4",), "Raise the first or lower the second"),
    ],
)
def test_a_clash_is_refused_by_name(settings, message):
    with pytest.raises(BadInput, match=message):
        world_of(*settings)


def test_a_world_whose_items_are_all_listed_can_start_and_fills_the_location_that_takes_only_its_own():
    away = ["Speed Booster", "Super Missile"]
    lists = {"local_items": [item for item in ITEMS if item not in away], "non_local_items": away}
    choosy = Request("Ann", GAME.catalog.game, lists | {"excluded_locations": ["Missile (blue Brinstar bottom)"]})
    world = generate_seed([choosy, Request("Bob", "alttp", {})], 1).seed.worlds[0]
    assert world.placements["Missile (green Maridia shinespark)"].owner == 1
