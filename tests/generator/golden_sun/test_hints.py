from collections import Counter

import pytest
from msgspec.structs import replace

from moonpearl.generator.golden_sun import GAME
from moonpearl.generator.golden_sun.hints import write_hints
from moonpearl.generator.verify import faults_of
from moonpearl.model.golden_sun.tables import ITEMS, LOCATIONS
from moonpearl.model.streams import Stream
from tests.generator.golden_sun.seeds import generate, mixed

OWN = {
    "Master Poi": ("Gaia Rock", {0x8C7}),
    "Master Maha": ("Air's Rock", {0x8D4}),
    "Akafubu": ("Magma Rock", {0xF93}),
    "King Hydros": ("Aqua Rock", {0x978}),
    "Corn Seller": ("Jupiter Lighthouse", {0x101, 0x102, 0x103, 0x104}),
    "Prox Elder": ("Mars Lighthouse", {0xA3A}),
}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def rerolled(made, times):
    world = made.seed.worlds[0]
    for number in range(times):
        world.hints = []
        write_hints(world, made.multiverse, Stream(number))
        yield world.hints


def test_kinds_are_rolled_60_20_20():
    kinds = Counter(hint.kind for hints in rerolled(generate(), 400) for hint in hints)
    assert {kind: count / 2400 for kind, count in kinds.items()} == pytest.approx(
        {"item": 0.6, "count": 0.2, "location": 0.2}, abs=0.03
    )


@pytest.mark.parametrize("number", range(4))
def test_the_words_are_true(number):
    made = generate(number, item_shuffle="all_items")
    placements = made.seed.worlds[0].placements
    keys = [(LOCATIONS[name], placed.item) for name, placed in placements.items() if ITEMS[placed.item].tier == "key"]
    for hints in rerolled(made, 20):
        assert [hint.spot for hint in hints] == list(OWN)
        told = [hint.claim.location for hint in hints if hint.kind == "item"]
        assert len(told) == len(set(told))
        for hint in hints:
            dungeon, flags = OWN[hint.spot]
            if hint.kind == "count":
                assert hint.text.startswith(f"{dungeon} holds {NUMBERS[sum(at.area == dungeon for at, _ in keys)]} key")
            elif hint.kind == "location":
                assert hint.text.startswith("There is a " if any(at.flag in flags for at, _ in keys) else "There is no")
            else:
                assert hint.text.replace("the Overworld", "Overworld") in [
                    f"Look for {item} in {at.area}." for at, item in keys
                ]


def test_verify_refuses_each_kind_of_false_hint():
    made = generate(2)
    (world,) = made.seed.worlds
    samples = {hint.kind: hint for hints in rerolled(made, 5) for hint in hints}
    honest = world.hints
    herb = replace(samples["item"].claim, location="Daila - Herb", item="Herb", area="Daila")
    for kind, claim in [
        ("count", replace(samples["count"].claim, count=samples["count"].claim.count + 1)),
        ("count", replace(samples["count"].claim, area="Daila")),
        ("location", replace(samples["location"].claim, count=1 - samples["location"].claim.count)),
        ("item", replace(samples["item"].claim, area="Kalt Island")),
        ("item", herb),
    ]:
        lie = replace(samples[kind], claim=claim)
        world.hints = [lie if hint.spot == lie.spot else hint for hint in honest]
        assert faults_of([world], {1: GAME}) == [f"the hint at {lie.spot} is false: {lie.text}"]
    world.hints = honest[1:]
    assert faults_of([world], {1: GAME}) == ["Master Poi has no hint"]


def test_turning_hints_off_moves_no_item():
    (quiet,), (usual,) = generate(hints=False).seed.worlds, generate().seed.worlds
    assert quiet.hints == [] and quiet.placements == usual.placements


@pytest.mark.parametrize("game", ["golden_sun", "alttp"])
def test_hints_name_other_players_and_their_items(game):
    made = mixed(1, f"{{game: {game}, name: Bob}}")
    hints = [hint for hints in rerolled(made, 20) for hint in hints if hint.kind == "item"]
    theirs, away = [hint for hint in hints if hint.claim.owner], [hint for hint in hints if hint.claim.world]
    assert theirs and all(f"Bob's {hint.claim.item} in" in hint.text for hint in theirs)
    assert away and all(f"your {hint.claim.item} in Bob's world" in hint.text for hint in away)
