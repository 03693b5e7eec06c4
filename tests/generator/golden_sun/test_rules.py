"""Rows of location, items and verdict, and what the settings that bear on the logic do to a seed."""

from collections import Counter

import pytest

from moonpearl.generator.golden_sun import GAME
from moonpearl.generator.golden_sun.rules import PROGRESSION, logic, setup_for
from moonpearl.generator.settings.choices import base_choices
from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.names import SUPERBOSS_LOCATIONS
from moonpearl.model.golden_sun.tables import CHARACTERS, DJINN_FLAGS, LOCATIONS
from moonpearl.seeds.verification import verify_seed
from tests.generator.golden_sun.seeds import generate

SAILING = {"ship": "from_start"}
PARTY = {"character_shuffle": True}


def all_but(*items):
    return [item for item in PROGRESSION if item not in items]


@pytest.mark.parametrize(
    ("location", "settings", "items", "verdict"),
    [
        ("Kandorean Temple - Lash Pebble", {}, [], False),
        ("Kandorean Temple - Lash Pebble", {}, ["Whirlwind"], True),
        ("Kandorean Temple - Lash Pebble", {"starting_items": ["Whirlwind"]}, [], True),
        ("Madra Catacombs - Ruin Key", {}, ["Reveal", "Lash Pebble", "Frost Jewel"], False),
        ("Madra Catacombs - Ruin Key", {}, ["Reveal", "Lash Pebble", "Frost Jewel", "Tremor Bit"], True),
        ("Champa - Trident", {}, all_but("Left Prong"), False),
        ("Champa - Trident", {}, all_but("Trident"), True),
        ("Izumo - Elixir", {}, all_but("Black Crystal"), False),
        ("Izumo - Elixir", {"ship": "door_unlocked"}, all_but("Black Crystal"), True),
        ("Lemuria - Eclipse", SAILING, [], False),
        ("Lemuria - Eclipse", SAILING, ["Grindstone"], True),
        ("Lemuria - Eclipse", SAILING, ["Trident"], False),
        ("Lemuria - Eclipse", SAILING | {"boss_logic": False}, ["Trident"], True),
        ("Contigo - Carry Stone", {}, all_but("Red Key"), False),
        ("Contigo - Carry Stone", {}, all_but("Blue Key"), False),
        ("Anemos Inner Sanctum - Charon", {}, all_but("Healing Fungus"), False),
        ("Anemos Inner Sanctum - Charon", {}, all_but(), True),
        ("Contigo - Carry Stone", PARTY, ["Mia"], True),
        ("Contigo - Carry Stone", PARTY, all_but("Mia"), False),
        ("Contigo - Mia", PARTY, all_but("Mia"), True),
        ("Idejima - Whirlwind", PARTY, ["Jenna"], False),
        ("Izumo - Elixir", PARTY, all_but("Piers"), False),
        ("Djinni Spring", PARTY, ["Ivan"], False),
        ("Djinni Spring", PARTY, ["Ivan", "Mia"], True),
        ("Djinni Ground", PARTY, all_but("Garet"), False),
    ],
)
def test_a_location_needs_its_items(location, settings, items, verdict):
    setup = setup_for(base_choices(GAME, None) | settings)
    for search in (logic().search(setup), logic().walk(setup)):
        assert (location in search.collect(items)) == verdict


def behind_superbosses(world):
    return {world.placements[name].item for name in SUPERBOSS_LOCATIONS} & set(PROGRESSION)


def test_nothing_needed_lies_behind_a_superboss_unless_asked_for():
    assert not any(behind_superbosses(generate(number).seed.worlds[0]) for number in range(95, 125))
    seeds = (generate(number, require_superbosses=True, item_shuffle="key_items").seed for number in range(40))
    seed = next(seed for seed in seeds if behind_superbosses(seed.worlds[0]))
    # The first release had no such setting, and its seeds stay sound.
    del seed.worlds[0].settings["require_superbosses"]
    assert verify_seed(seed) == []
    seed.worlds[0].settings["require_superbosses"] = False
    assert "may not hold" in verify_seed(seed)[0]


@pytest.mark.parametrize("settings", [{}, {"item_shuffle": "key_items"}, {"major_minor": True, "players": 2}])
def test_shuffled_characters_and_djinn(settings):
    made = generate(character_shuffle=True, djinn_shuffle=True, **settings)
    world = made.seed.worlds[0]
    first = world.placements["Idejima - Jenna"]
    assert first.item in CHARACTERS and first.owner == 1
    assert made.multiverse.puzzles[1].areas["Contigo - Carry Stone"] == "Mia's pack"
    assert sorted(world.rolls["djinn"].values()) == sorted(DJINN_FLAGS) != list(world.rolls["djinn"].values())
    world.rolls["djinn"]["Djinni Echo"] = world.rolls["djinn"]["Djinni Fog"]
    assert "not each in one place" in verify_seed(made.seed)[0]


def test_a_starting_item_leaves_the_pool_and_must_fit():
    placed = generate(starting_items="Prongs, Reveal").seed.worlds[0].placements.values()
    assert not {"Left Prong", "Reveal"} & {each.item for each in placed}
    for settings in ({"starting_items": "Psynergy"}, {"starting_items": "Reveal", "item_shuffle": "vanilla"}):
        with pytest.raises(BadInput, match="starting_items has"):
            generate(**settings)


def test_most_item_hints_name_something_in_the_playthrough():
    helpful, items = Counter(), Counter()
    for number in range(15):
        made = generate(number)
        needed = {location for sphere in made.multiverse.playthrough for _, location in sphere}
        for hint in made.seed.worlds[0].hints:
            if hint.kind == "item":
                helpful[hint.claim.location in needed] += 1
                items[hint.claim.item] += 1
    assert helpful[True] > 0.9 * helpful.total() and max(items.values()) < items.total() / 4


def test_a_location_is_spoken_as_a_place():
    assert CATALOG.spoken("Ankohl Ruins - Empty 5") == "a chest in Ankohl Ruins"
    assert CATALOG.spoken("Madra Catacombs - Ruin Key") == "a chest in Madra Catacombs"
    assert not any(" - " in CATALOG.spoken(name) for name in LOCATIONS)
