"""The verifier's proof of each kind of hint, tried on hints that are made false."""

import pytest
from msgspec.structs import replace

from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.importance import Importance
from moonpearl.model.seed import Claim
from tests.generator.oot.mixed import ALL_ENTRANCES
from tests.generator.oot.seeds import HUNT, deal, faults, placed


def tampered(kind, change, **changes):
    """Return the verifier's faults after changing the first hint of a kind."""
    multiverse = placed(**changes)
    hints = deal(multiverse, custom_hint_dist={"steps": [{"kind": "woth" if "gold" in kind else kind, "count": 2}]})
    hints[0] = change(hints[0], multiverse)
    return " / ".join(faults(multiverse))


def about(multiverse, test):
    spot = next(spot for spot in multiverse.spots_of(1) if test(spot) and spot[1] not in places.REWARD_SPOTS)
    return Claim(location=spot[1], item=multiverse.at(spot).item, area=multiverse.puzzles[1].areas[spot[1]])


def pointing_at(item):
    return lambda hint, seed: replace(hint, claim=about(seed, lambda spot: seed.at(spot).item == item))


def test_verify_passes_true_hints():
    assert tampered("woth", lambda hint, _: hint) == ""


@pytest.mark.parametrize(
    ("kind", "item", "changes"),
    [("woth", "Farores Wind", {}), ("item", "Rupees (5)", {}), ("path_of_gold", "Triforce Piece", HUNT)],
)
def test_verify_rejects_a_hint_at_the_wrong_item(kind, item, changes):
    assert f"no true {kind} hint" in tampered(kind, pointing_at(item), **changes)


def test_verify_rejects_a_false_foolish_area():
    def lie(hint, seed):
        return replace(hint, claim=Claim(area=pointing_at("Light Arrows")(hint, seed).claim.area))

    assert "no true foolish hint" in tampered("foolish", lie)


def test_verify_rejects_a_false_trial():
    assert "no true trial hint" in tampered(
        "trial", lambda hint, _: replace(hint, claim=replace(hint.claim, count=0)), trials=2
    )


def test_verify_rejects_a_hint_behind_its_own_item():
    multiverse = placed()
    hints = deal(multiverse, hint_dist="useless")
    index = next(index for index, hint in enumerate(hints) if hint.spot == "ZF Jabu Gossip Stone")
    hints[index] = replace(pointing_at("Rutos Letter")(hints[index], multiverse), kind="item")
    (fault,) = faults(multiverse)
    assert "can be read before its item is needed" in fault


def test_verify_rejects_a_location_hinted_twice_and_a_silent_stone():
    def again(hint, seed):
        return replace(hint, kind="random", claim=seed.worlds[1].hints[1].claim)

    assert "2 different hints point at" in tampered("item", again)
    assert "has no hint" in tampered("item", lambda hint, _: replace(hint, spot="A Rock"))


@pytest.mark.parametrize("kind", ["always", "song", "minigame", "overworld", "dungeon", "sometimes"])
def test_verify_rejects_a_location_outside_its_group(kind):
    def elsewhere(hint, seed):
        return replace(hint, claim=replace(about(seed, lambda spot: spot[1] == "ZD Chest"), area=None))

    assert f"no true {kind} hint" in tampered(kind, elsewhere)


@pytest.mark.parametrize(
    ("kind", "lie", "changes"),
    [
        ("always", {"item": "Triforce Piece"}, {}),
        ("item", {"area": "Link's Pocket"}, {}),
        ("entrance", {"target": "Market -> ToT Entrance"}, ALL_ENTRANCES),
    ],
)
def test_verify_rejects_a_wrong_item_area_or_destination(kind, lie, changes):
    assert "is false" in tampered(kind, lambda hint, _: replace(hint, claim=replace(hint.claim, **lie)), **changes)


def test_verify_rejects_a_hint_at_an_excluded_location():
    def excluded(hint, seed):
        return replace(hint, claim=about(seed, lambda spot: spot[1] == "Wasteland Chest"))

    assert "no true random hint" in tampered("random", excluded, disabled_locations=["Wasteland Chest"])


def test_verify_rejects_a_hint_into_an_area_already_called_foolish():
    multiverse = placed()
    hints = deal(multiverse, custom_hint_dist={"steps": [{"kind": "foolish", "count": 1}]})
    inside = about(multiverse, lambda spot: multiverse.puzzles[1].areas[spot[1]] == hints[0].claim.area)
    hints[1] = replace(hints[1], kind="random", claim=inside)
    assert "already called foolish" in " ".join(faults(multiverse))


def test_verify_rejects_a_third_dungeon_on_the_way_of_the_hero():
    multiverse = placed(shuffle_song_items="dungeon")
    hints, importance = deal(multiverse, hint_dist="useless"), Importance(multiverse)
    in_dungeons = [(1, name) for name, area in multiverse.puzzles[1].areas.items() if area in places.DUNGEON_AREAS]
    for index, spot in enumerate(importance.required(filter(importance.is_major, in_dungeons))[:3]):
        hints[index] = replace(hints[index], kind="woth", claim=about(multiverse, spot.__eq__))
    assert "3 woth hints name dungeons" in " ".join(faults(multiverse))
