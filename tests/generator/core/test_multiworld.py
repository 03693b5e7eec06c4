import pytest

from moonpearl.model.errors import BadInput
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.verification import verify_seed
from tests.support.seeds import generated


def seed_of(*players):
    return generate_seed(load_requests(players, game="alttp"), 3).seed


def spots_of(seed, item, owner):
    return [
        w.slot for w in seed.worlds for placed in w.placements.values() if (placed.item, placed.owner) == (item, owner)
    ]


def test_each_world_has_its_own_settings_and_keeps_or_sends_what_it_asks():
    seed = seed_of(
        {"name": "Ann", "entrances": "crossed", "local_items": ["Progressive Sword", "Piece of Heart"]},
        {"name": "Bo", "world": "inverted", "non_local_items": ["Progressive Sword", "Piece of Heart"]},
        {"name": "Cy", "accessibility": "beatable"},
    )
    assert [bool(world.entrances) for world in seed.worlds] == [True, False, False]
    assert set(spots_of(seed, "Progressive Sword", 1) + spots_of(seed, "Piece of Heart", 1)) == {1}
    assert 2 not in spots_of(seed, "Progressive Sword", 2) + spots_of(seed, "Piece of Heart", 2)
    assert verify_seed(seed) == []
    for world in seed.worlds:
        about_others = [hint for hint in [*world.hints, *world.texts] if hint.claim.owner or hint.claim.world]
        assert about_others
        assert all(seed.worlds[(h.claim.owner or h.claim.world) - 1].name in h.text for h in about_others)


def test_nobody_depends_on_a_world_without_logic():
    made = generate_seed(load_requests([{"logic": "none"}, {}], game="alttp"), 3)
    theirs = [placed for placed in made.seed.worlds[0].placements.values() if placed.owner == 2]
    assert theirs
    assert not any(made.multiverse.is_progression(placed) for placed in theirs)


def test_items_that_cannot_leave_are_refused_as_non_local():
    with pytest.raises(BadInput, match="non_local_items"):
        seed_of({"non_local_items": ["Crystal 1"]}, {})


def spheres_spent_waiting(balancing):
    waiting = 0
    for number in (1, 2):
        spheres = generated(f"progression_balancing={balancing}", players=6, number=number).multiverse.spheres
        for slot in range(1, 7):
            active = [index for index, sphere in enumerate(spheres) if any(spot[0] == slot for spot in sphere)]
            waiting += active[-1] + 1 - len(active)
    return waiting


def test_balancing_shortens_the_waiting():
    assert spheres_spent_waiting(99) < 0.75 * spheres_spent_waiting(0)


def test_a_pruned_playthrough_wins_and_has_nothing_to_spare():
    multiverse = generated().multiverse
    kept = [spot for sphere in multiverse.playthrough for spot in sphere]
    dropped = [(1, location) for location in multiverse.loot[1] if (1, location) not in kept]
    assert dropped
    assert multiverse.sweep(dropped).wins()
    assert not any(multiverse.sweep([*dropped, spot]).wins() for spot in kept)
