"""Both searches against the reference's recorded answers, and the tables against its index."""

import json

import pytest

from moonpearl.generator.golden_sun.pool import never_holds
from moonpearl.generator.golden_sun.rules import PROGRESSION, logic, setup_for
from moonpearl.model.golden_sun.tables import CHARACTERS, DJINN_FLAGS, EMPTY, ITEMS, LOCATIONS, MIMICS, locations_with
from tests.support.needs import oracle

FOLDER = oracle("golden-sun")
SKIPS = {"basic": "basic_skips", "oob_easy": "easy_oob_skips", "oob_hard": "hard_oob_skips", "maze": "gaia_rock_maze"}
PARTY_MEMBERS = range(0xD00, 0xD08)
PLACES = {name: LOCATIONS[name] for name in locations_with(character_shuffle=False)}
EVENTS = {
    "Boss_AquaHydra": "Aqua Hydra Beaten",
    "Boss_Avimander": "Avimander Beaten",
    "Boss_Briggs": "Briggs Beaten",
    "Boss_Dullahan": "Dullahan Beaten",
    "Boss_FlameDragons": "Flame Dragons Beaten",
    "Boss_KingScorpion": "King Scorpion Beaten",
    "Boss_Moapa": "Moapa Beaten",
    "Boss_Parents": "Victory",
    "Boss_Poseidon": "Poseidon Beaten",
    "Boss_Sentinel": "Sentinel Beaten",
    "Boss_Serpent": "Serpent Beaten",
    "Boss_StarMagician": "Star Magician Beaten",
    "Boss_Valukar": "Valukar Beaten",
    "BriggsEscaped": "Briggs Escaped",
    "FlagPiers": "Piers Joined",
    "GabombaCleared": "Gabomba Cleared",
    "GondowanAccess": "Gondowan Reached",
    "JupiterWing": "Jupiter Wing",
    "MagmaInterior": "Magma Rock Entered",
    "MarsWing": "Mars Wing",
    "MercuryWing": "Mercury Wing",
    "Reunion": "Reunion",
    "Ship": "Ship",
    "ShipRevisit": "Ship Revisited",
    "VenusWing": "Venus Wing",
    "YampiBackside": "Yampi Desert Crossed",
}


def flags(text):
    return {int(flag, 16) for flag in text.split()}.difference(PARTY_MEMBERS)


@pytest.mark.parametrize("kind", ["search", "walk"])
def test_every_case_agrees_exactly(kind):
    lines = [line for path in sorted(FOLDER.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()]
    cases = [json.loads(line) for line in lines if line.strip()]
    assert cases
    for case in cases:
        given = case["settings"] | {"character_shuffle": False}
        assert set(given["skips"]) <= set(SKIPS)
        search = getattr(logic(), kind)(setup_for(given | {ours: s in given["skips"] for s, ours in SKIPS.items()}))
        reached = search.collect(case["inventory"])
        happened = search.has_event if kind == "search" else search.held.__contains__
        where = f"case {case['id']}"
        assert {LOCATIONS[name].flag for name in reached if name in LOCATIONS} == flags(case["locations"]), where
        assert {DJINN_FLAGS[name] for name in reached if name in DJINN_FLAGS} == flags(case["djinn"]), where
        assert {theirs for theirs, ours in EVENTS.items() if happened(ours)} == set(case["events"]), where
        assert search.won == ("Boss_Parents" in case["events"]), where


def test_the_tables_match_the_index():
    index = json.loads((FOLDER / "index.json").read_text("utf-8"))
    listed = {int(flag, 16): entry for flag, entry in index["locations"].items() if flags(flag)}
    assert {place.flag: place.area for place in PLACES.values()} == {f: e["area"] for f, e in listed.items()}
    assert set(DJINN_FLAGS.values()) == flags(" ".join(index["djinn"]))
    assert set(PROGRESSION) - set(CHARACTERS) == set(index["items"])
    assert set(EVENTS) == set(index["events"])
    banned = {"no-mimic": MIMICS, "no-empty": [EMPTY], "no-summon": [n for n, i in ITEMS.items() if i.is_summon]}
    for name, place in PLACES.items():
        for restriction in listed[place.flag]["restrictions"]:
            assert all(name in never_holds(item) for item in banned[restriction]), (name, restriction)
