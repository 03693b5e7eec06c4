"""Our logic against reachability and seeds recorded from OoT Randomizer 8.2."""

import gzip
import json
from collections import Counter

import pytest

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import GAME, hyrule, places
from moonpearl.generator.oot.drawing import first_rolls
from moonpearl.generator.oot.entrances.checks import entrance_faults
from moonpearl.generator.oot.entrances.pools import with_ways_back
from moonpearl.generator.oot.hints.importance import Importance
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.items import BOTTLES
from moonpearl.generator.oot.pool import JUNK, held_at_start, item_pool
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.settings.common import complete
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Placement, World
from moonpearl.model.streams import Stream
from tests.support.needs import oracle

FOLDER = oracle("oot")
PROFILES = json.loads(gzip.decompress((FOLDER / "logic.json.gz").read_bytes()))["profiles"]
SEEDS = json.loads((FOLDER / "seeds.json").read_bytes())["seeds"]
each_profile = pytest.mark.parametrize("profile", PROFILES, ids=lambda profile: profile["name"])
each_seed = pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: seed["id"])


def settled(changes):
    settings = complete(GAME, changes)
    GAME.settle(settings)
    return settings


def setup_of(profile):
    settings = settled(profile["settings"])
    rolls = Rolls(
        trials=profile["active_trials"], trade_items=[item for item in profile["pool"] if item in TRADE_ITEMS]
    )
    doors = hyrule.doors_of(profile["entrances"], ())
    return hyrule.logic_for(settings, rolls), hyrule.setup_of(settings, rolls, profile["entrances"], doors)


@each_profile
def test_we_reach_nearly_all_that_the_oracle_does_and_nothing_else(profile):
    logic, setup = setup_of(profile)
    start, reached, missed = logic.search(setup), 0, Counter()
    for case in profile["cases"]:
        search = start.copy()
        ours = set(search.collect(Counter(case["inventory"]).elements())) & {*profile["locations"]}
        theirs = {profile["locations"][index] for index in case["child"] + case["adult"]}
        assert ours - theirs == set(), case["id"]
        assert search.won == case["ganon"], case["id"]
        reached += len(theirs)
        missed.update(theirs - ours)
    assert missed.total() <= 0.005 * reached, missed


@each_profile
def test_the_plain_search_agrees_with_the_fast_one(profile):
    logic, setup = setup_of(profile)
    for case in profile["cases"]:
        inventory = list(Counter(case["inventory"]).elements())
        assert set(logic.walk(setup).collect(inventory)) == set(logic.search(setup).collect(inventory)), case["id"]


@each_profile
def test_pool_free_items_and_shuffled_locations_are_the_oracles(profile):
    settings = settled(profile["settings"])

    def alike(items):
        return Counter("Bottle" if item in BOTTLES else item for item in items)

    rolls = first_rolls(settings, Stream("oracle"))
    ours = alike(item_pool(settings, rolls))
    theirs = alike(Counter(profile["pool"]).elements())
    assert {item: ours[item] for item in theirs} == theirs
    assert Counter(held_at_start(settings, rolls)) == {
        k: n for k, n in profile["free_items"].items() if "Button" not in k
    }
    preset = {profile["locations"][index] for index in profile["unshuffled"]}
    stones_and_goal = {name for name in profile["locations"] if "Gossip Stone" in name or name == "Ganon"}
    shuffled = set(profile["locations"]) - preset - stones_and_goal
    assert set(places.shuffled(settings, ())) - set(places.REWARD_SPOTS) == shuffled - set(places.REWARD_SPOTS)


@each_profile
def test_the_oracles_layouts_break_none_of_our_safety_rules(profile):
    faults = entrance_faults(settled(profile["settings"]), Rolls(trials=[]), profile["entrances"])
    # We never draw a landing that the ROM cannot tell from another, and the reference does.
    assert [fault for fault in faults if "may not lead to" not in fault] == []


def entrance_named(target):
    if isinstance(target, dict):
        return f"{target['from']} -> {target['region']}"
    doors = (name for name, door in ENTRANCES.items() if door.inward and door.reverse)
    return next(name for name in doors if hyrule.destination(name) == target)


def multiverse_of(seed, plain):
    items = list(seed["locations"].values())
    world = World(
        slot=1,
        name="Link",
        game="oot",
        settings=settled(seed["settings"]),
        placements={location: Placement(item, 1) for location, item in seed["locations"].items()},
        entrances=with_ways_back({door: entrance_named(target) for door, target in seed["entrances"].items()}),
        rolls={
            "trials": list(TRIALS),
            "bottles": [item for item in items if item in BOTTLES],
            "trade_items": [item for item in items if item in TRADE_ITEMS],
            "junk": Counter(item for item in items if item in JUNK),
        },
    )
    return Multiverse([world], {1: GAME.catalog}, {1: GAME.puzzle(world)}, plain=plain)


@each_seed
def test_a_recorded_seed_has_our_pool_and_the_same_verdict(seed):
    multiverse = multiverse_of(seed, plain=True)
    assert Counter(multiverse.puzzles[1].pool) == Counter(seed["locations"].values())
    assert multiverse.sweep().wins() == seed["accepted"]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed["accepted"]], ids=lambda seed: seed["id"])
def test_the_way_of_the_hero_is_the_recorded_one(seed, plain):
    importance = Importance(multiverse_of(seed, plain))
    majors = [(1, location) for location in seed["locations"] if importance.is_major((1, location))]
    assert sorted(location for _, location in importance.required(majors)) == seed["way_of_the_hero"]


def test_hint_groups_are_those_of_the_specs_version():
    ids = json.loads(gzip.decompress((FOLDER / "ids.json.gz").read_bytes()))
    theirs = {entry["name_v8_2"]: set(entry["groups"]) - {"always"} for entry in ids["hint_locations"]}
    assert {name: set(remark.groups) for name, remark in phrases().locations.items() if name in theirs} == theirs
    assert not any(remark.groups for name, remark in phrases().locations.items() if name not in theirs)
    assert len(phrases().classic_entrances) == len(ids["hint_entrances_v5_1"])
