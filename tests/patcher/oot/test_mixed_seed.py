"""A generated seed of two games, read back out of Ocarina of Time's tables."""

import pytest

from moonpearl.games import catalog_of
from moonpearl.patcher.oot import PATCHER
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.patcher.oot.worlds import job


@pytest.fixture(scope="module")
def world_and_found():
    seed = generate_seed([*load_requests(game="alttp"), *load_requests(game="oot")], 1).seed
    pearl = pearls_of(seed)[1]
    return pearl.world, PATCHER.inspect(PATCHER.build(job(pearl)), [])


def test_another_games_item_stands_in_by_its_class(world_and_found):
    world, found = world_and_found
    classes, seen = catalog_of("alttp").item_classes, set()
    for location, placed in world.placements.items():
        if placed.owner == 1:
            shown = found.placements[location]
            assert shown.owner == 1 and shown.item == f"Another game's {classes[placed.item]} item"
            seen.add(classes[placed.item])
    assert seen >= {"progression", "filler"}


def test_stones_name_another_games_item_and_its_owner(world_and_found):
    world, found = world_and_found
    said = {hint.spot: hint.text for hint in found.hints}
    foreign = [hint for hint in world.hints if hint.claim.owner == 1 and hint.kind != "woth"]
    assert len(foreign) > 3
    for hint in foreign:
        assert f"#{catalog_of('alttp').spoken(hint.claim.item)}# for Player1".lower() in said[hint.spot].lower()
