"""Groups to draw from, and items for other worlds."""

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests

BOB = {"game": "alttp", "name": "Bob"}


def worlds(*others, number=1, **settings):
    return generate_seed(load_requests([{"game": "alttp", "name": "Ann", **settings}, *others]), number).seed.worlds


def test_a_group_draws_only_pairs_that_can_be_finished():
    group = {"items": ["moon pearl", "Lamp"], "locations": ["sick kid", "Library", "Brewery", "Hobo"], "count": 1}
    drawn = set()
    for number in range(12):
        (world,) = worlds(plando_groups=[group], number=number)
        ((location, item),) = world.settings["plando_items"].items()
        assert world.placements[location].item == item and world.settings["plando_groups"] == []
        drawn.add((location, item))
    assert len(drawn) > 3 and ("Brewery", "Moon Pearl") not in drawn


def test_items_lie_in_the_world_that_is_named():
    pins = {"Sanctuary": "Hammer", "Eastern Palace - Map Chest": "Bottle (Bee)", "Hobo": "Lamp"}
    for number in range(3):
        _, bob = worlds(BOB, plando_other_worlds={"bob": pins}, progression_balancing=99, number=number)
        assert {name: (bob.placements[name].item, bob.placements[name].owner) for name in pins} == {
            name: (item, 1) for name, item in pins.items()
        }


@pytest.mark.parametrize(
    ("settings", "bob", "complaint"),
    [
        ({"plando_groups": [{"items": ["Hookshoot"], "locations": ["Hobo"]}]}, {}, "Did you mean 'Hookshot'"),
        ({"plando_other_worlds": {"Bobb": {"Hobo": "Lamp"}}}, {}, "no other player. Did you mean 'Bob'"),
        ({"plando_other_worlds": {"Bob": {"Hobo": "Lamp", "Library": "Lamp"}}}, {}, "Library: Lamp.*none left"),
        ({"plando_other_worlds": {"Bob": {"Hobo": "Lamp"}}}, {"plando_items": {"Hobo": "Cape"}}, "another line"),
        ({"plando_other_worlds": {"Bob": {"Hobo": "Lamp"}}}, {"excluded_locations": ["Hobo"]}, "do not allow"),
        (
            {"plando_other_worlds": {"Bob": {"Hobo": "Flippers"}}},
            {"plando_other_worlds": {"Ann": {"Hobo": "Flippers"}}},
            "Hobo: Flippers.*nobody can then get there",
        ),
    ],
)
def test_what_cannot_be_met_is_named(settings, bob, complaint):
    with pytest.raises(BadInput, match=complaint):
        worlds(BOB | bob, **settings)


def test_a_set_in_the_place_of_pairs_is_explained():
    with pytest.raises(BadInput, match="takes pairs"):
        load_requests(game="alttp", overrides=['plando_items={"Hookshot"}'])
