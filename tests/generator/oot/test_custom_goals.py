"""Goals of the user's own, in the reference's format."""

import json

import pytest

from tests.generator.oot.seeds import deal, faults, of_kind, placed, settled


def goal(name, quantity=1, **fields):
    return {"name": name, "hint_text": f"path of #{name}#", "items": [{"name": name, "quantity": quantity, **fields}]}


def mix(*goals, usual=False, **category):
    return {
        "distribution": {"goal": {"order": 1, "weight": 1, "fixed": 0, "copies": 1}},
        "use_default_goals": usual,
        "custom_goals": [{"category": "mine", "goals": list(goals), **category}],
    }


def paths(given, **changes):
    """Return the goal and the item of each path hint."""
    multiverse = placed(**changes)
    hints = of_kind(deal(multiverse, hint_dist_user=given), "goal")
    assert faults(multiverse) == []
    return {(hint.claim.target, hint.claim.item) for hint in hints}


def test_a_goal_needs_its_minimum_in_reach():
    assert ("Magic Meter", "Magic Meter") in paths(mix(goal("Magic Meter", 5, minimum=2)))
    assert paths(mix(goal("Magic Meter", 5, minimum=3))) == set()


def test_an_item_that_is_not_hintable_stays_off_its_own_path():
    every = paths(mix(goal("Bow", 3)))
    assert paths(mix(goal("Bow", 3, hintable=False))) == every - {("Bow", "Bow")} != every


def test_goals_met_at_the_start_count_towards_the_categorys_minimum():
    goals, start = (goal("Bow"), goal("Magic Meter", 2)), {"starting_items": {"Bow": 1}}
    assert paths(mix(*goals, minimum_goals=1), **start) == set()
    assert {target for target, _ in paths(mix(*goals, minimum_goals=2), **start)} == {"Magic Meter"}


@pytest.mark.parametrize(("priority", "is_first"), [(1, True), (90, False)])
def test_priority_places_a_category_among_the_usual_ones(priority, is_first):
    found = paths(mix(goal("Megaton Hammer"), usual=True, priority=priority))
    assert (("Megaton Hammer", "Megaton Hammer") in found) == is_first


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (mix(goal("Bow"), lock_entrances=["Kokiri Forest -> KF Links House"]), "lock_entrances"),
        (mix(goal("Bow"), count_override=2), "count_override"),
        (mix(goal("Bow", minimun=2)), "minimun"),
        (mix(goal("Bow")) | {"one_hint_per_goal": False}, "one_hint_per_goal"),
    ],
)
def test_what_would_do_nothing_is_refused_by_name(given, name, cli, tmp_path):
    file = tmp_path / "mix.json"
    file.write_text(json.dumps({"game": "oot", "hint_dist_user": given}))
    result = cli("generate", file, "--out", tmp_path / "run")
    assert result.status != 0 and name in result.err


def test_the_references_own_values_are_accepted():
    given = mix(goal("Bow") | {"color": "Green"}, lock_entrances=[]) | {"one_hint_per_goal": True}
    assert settled(hint_dist_user=given)["hint_dist_user"]["custom_goals"][0]["category"] == "mine"
