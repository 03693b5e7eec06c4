"""Lists that can be met are, and those that cannot are refused before any fill."""

import pytest

from moonpearl.games import generator_of
from moonpearl.generator import pipeline
from moonpearl.model.errors import BadInput
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests

JUNK = ["Rupees (20)", "Piece of Heart", "Bombs (3)", "Arrows (10)"]


def generate(*worlds, number=1):
    return generate_seed(load_requests(worlds), number)


@pytest.mark.parametrize("number", [1, 2])
def test_eighty_items_find_room_among_a_hundred_places(number):
    metroid, zelda = generate(
        {"game": "super_metroid"}, {"game": "alttp", "non_local_items": JUNK}, number=number
    ).seed.worlds
    assert sum(placed.owner == 2 and placed.item in JUNK for placed in metroid.placements.values()) == 80
    assert not any(placed.owner == 2 and placed.item in JUNK for placed in zelda.placements.values())


@pytest.mark.parametrize(
    ("worlds", "complaint"),
    [
        (
            [
                {"game": "alttp", "name": "Ann", "non_local_items": JUNK},
                {"game": "golden_sun", "name": "Bob", "item_shuffle": "key_items"},
            ],
            r"For Ann, non_local_items sends 80 items away .*\(Bob\) have room for 58",
        ),
        (
            [
                {
                    "game": "golden_sun",
                    "name": "Cy",
                    "require_superbosses": True,
                    "priority_locations": list(generator_of("golden_sun").locations)[:100],
                }
            ],
            r"For Cy, priority_locations leaves \d+ locations",
        ),
    ],
)
def test_what_cannot_fit_is_refused_by_counting(monkeypatch, worlds, complaint):
    monkeypatch.setattr(pipeline, "place_progression", None)
    with pytest.raises(BadInput, match=complaint):
        generate(*worlds)


def test_an_unshuffled_copy_that_a_list_cannot_move_has_a_notice():
    notices = generate({"game": "golden_sun", "non_local_items": ["Lucky Medal"]}, {"game": "golden_sun"}).notices
    assert any("non_local_items moves no unshuffled copy of Lucky Medal" in notice for notice in notices)


def test_a_plando_takes_the_place_of_an_item_drawn_in_another_form():
    plando = {"Link's House": "Bottle (Fairy)", "Sanctuary": "Bottle (Fairy)", "Blind's Hideout - Top": "Bottle (Bee)"}
    for number in range(4):
        placements = generate({"game": "alttp", "plando_items": plando}, number=number).seed.worlds[0].placements
        assert {location: placements[location].item for location in plando} == plando


def test_an_excluded_location_that_a_key_needs_is_named_without_a_fill(monkeypatch):
    monkeypatch.setattr(pipeline, "fill_local", None)
    with pytest.raises(BadInput, match=r"For Ann, excluded_locations has Castle Tower - Room 03.*Agahnims Tower"):
        generate({"game": "alttp", "name": "Ann", "excluded_locations": ["Castle Tower - Room 03"]})


def test_excluded_locations_that_hide_the_only_way_in_are_named():
    front = ["Desert Palace - Map Chest", "Desert Palace - Torch"]
    with pytest.raises(BadInput, match=rf"For Ann, excluded_locations has {front[0]} and {front[1]}.*Key \(Desert"):
        generate({"game": "golden_sun"}, {"game": "alttp", "name": "Ann", "excluded_locations": front})


def test_keys_take_priority_locations_where_the_map_needs_the_others():
    listed = [f"Skull Woods - {chest}" for chest in ("Map Chest", "Compass Chest", "Pot Prison", "Big Key Chest")]
    made = generate({"game": "alttp", "priority_locations": listed})
    assert all(made.seed.worlds[0].placements[name].item in made.multiverse.puzzles[1].progression for name in listed)


@pytest.mark.parametrize("game", ["super_metroid", "z3m3"])
def test_spare_ammunition_fills_excluded_locations_and_is_not_counted_on(game):
    made = generate({"game": game, "excluded_locations": ["Maridia", "Wrecked Ship"]})
    world, multiverse = made.seed.worlds[0], made.multiverse
    excluded = world.settings["excluded_locations"]
    held = {world.placements[name].item for name in excluded}
    assert len(excluded) > 20 and "Missile" in held
    assert held.intersection(multiverse.puzzles[1].progression) <= {"Missile", "Super Missile", "Power Bomb"}
    assert multiverse.loot[1].keys().isdisjoint(excluded)


def test_a_plando_is_blamed_before_lists_that_only_partners_can_meet():
    world = {"game": "alttp", "name": "Ann", "non_local_items": JUNK[:1]}
    world["plando_items"] = {"Sanctuary": "Lamp", "Skull Woods - Map Chest": "Moon Pearl"}
    with pytest.raises(BadInput, match="`Skull Woods - Map Chest: Moon Pearl` blocks it"):
        generate(world, {"game": "alttp"})
