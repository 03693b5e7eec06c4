"""The settings that every game has, each met in a whole seed and proved by `verify`."""

import pytest

from moonpearl.games import catalog_of, generator_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Claim, Hint
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.verification import verify_seed
from tests.support.seeds import swap


def test_excluded_and_priority_locations_and_start_hints(game):
    plain = generate_seed(load_requests(game=game), 1)
    puzzle, world = plain.multiverse.puzzles[1], plain.seed.worlds[0]
    special = {*puzzle.fixed, *puzzle.allowed_items, *puzzle.excluded, *generator_of(game).never_shuffled}
    placed = {name: each.item for name, each in world.placements.items() if name not in special}
    free = [name for name, item in placed.items() if item not in puzzle.allowed_locations]
    needed = set(puzzle.progression) - puzzle.expendable
    held_progression = next(name for name in reversed(free) if placed[name] in needed)
    held_junk = next(name for name in free if placed[name] not in puzzle.progression)
    item = placed[held_progression]
    asked = {
        "game": game,
        "excluded_locations": [held_progression],
        "priority_locations": [held_junk],
        "start_hints": [item],
        "start_location_hints": [held_progression],
    }

    made = generate_seed(load_requests([asked]), 1)
    world, progression = made.seed.worlds[0], made.multiverse.puzzles[1].progression
    assert world.placements[held_junk].item in progression
    assert world.placements[held_progression].item not in needed
    told = {hint.claim.location for hint in world.start_hints}
    assert told == {held_progression, *(name for name, each in world.placements.items() if each.item == item)}

    world.start_hints = [Hint("Start", "start", "A lie.", Claim(location=held_progression, item=item))]
    assert any("A lie." in fault for fault in verify_seed(made.seed))
    swap(world, held_progression, next(name for name in free if world.placements[name].item == item))
    swap(world, held_junk, next(name for name in free if world.placements[name].item not in progression))
    faults = " ".join(verify_seed(made.seed))
    assert f"{held_junk} may not hold" in faults and f"{held_progression} may not hold" in faults


def test_groups_and_other_names_stand_for_real_names(game):
    catalog, generator = catalog_of(game), generator_of(game)
    for groups, valid in (catalog.item_groups, catalog.item_classes), (catalog.location_groups, generator.locations):
        for group, members in groups.items():
            assert members and set(members) <= set(valid), group
    assert set(catalog.other_names.values()) <= {*catalog.item_classes, *generator.locations}


def test_a_location_cannot_be_both_excluded_and_a_priority(game):
    location = next(name for name in generator_of(game).locations if name not in generator_of(game).never_shuffled)
    with pytest.raises(BadInput, match="both list"):
        generate_seed(
            load_requests([{"game": game, "excluded_locations": location, "priority_locations": location}]), 1
        )
