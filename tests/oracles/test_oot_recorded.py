"""Our logic against whole seeds recorded from OoT Randomizer 8.2, each with cases in which some items are missing."""

import gzip
import json
from collections import Counter
from functools import cache

import pytest

from moonpearl.generator import pipeline
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import GAME, places
from moonpearl.generator.oot.items import BUTTONS
from moonpearl.generator.oot.melodies import changed_songs
from moonpearl.generator.oot.options import OPTIONS
from moonpearl.generator.oot.rolls import Rolls, stored
from moonpearl.generator.settings.common import complete
from moonpearl.model.oot.tables import LOCATIONS, REWARDS, STOCK, TRADE_ITEMS
from moonpearl.model.progress import no_progress
from moonpearl.model.seed import Placement, World
from tests.support.needs import oracle

FOLDER = oracle("oot") / "recorded"
NAMES = sorted(path.name for path in FOLDER.glob("*.json*"))
each_recording = pytest.mark.parametrize("name", NAMES)


@cache
def recording(name):
    data = (FOLDER / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


def world_of(recorded):
    """A recording leaves out the rolls that its placements show."""
    given, placements = recorded["worlds"][0], recorded["worlds"][0]["placements"]
    known = {option.name for option in OPTIONS}
    settings = complete(GAME, {name: value for name, value in given["settings"].items() if name in known})
    for name in ("key_rings", "dungeon_shortcuts", "silver_rupee_pouches"):
        settings[name] = [] if settings[f"{name}_choice"] == "off" else settings[name]
    shelves = {name: placed for name, placed in placements.items() if LOCATIONS[name].kind == "Shop"}
    items = [placed["item"] for placed in placements.values()]
    rolls = Rolls(
        **given["rolls"],
        trade_items=[] if settings["adult_trade_shuffle"] else [item for item in TRADE_ITEMS if item in items],
        deals={name: placed["price"] for name, placed in shelves.items() if placed["item"] not in STOCK},
        stock={name: placed["item"] for name, placed in shelves.items() if placed["item"] in STOCK},
    )
    if settings["empty_dungeons_mode"] == "rewards":
        # The reference settles these after its logic is set up.
        rolls.empty_dungeons = []
    world = World(1, "Peer", "oot", settings, entrances=given["entrances"], rolls=stored(rolls))
    world.placements = {name: Placement(placed["item"], 1) for name, placed in placements.items()}
    return world


def multiverse_of(world, plain=False):
    puzzle = GAME.puzzle(world)
    # The recording's own pool decides what there is to find.
    puzzle.progression = {placed.item for placed in world.placements.values()}
    for location, item in puzzle.fixed.items():
        world.placements.setdefault(location, Placement(item, 1))
    return Multiverse([world], {1: GAME.catalog}, {1: puzzle}, plain=plain)


def holds_a_second_copy(world, found):
    """The one known difference: the reference counts a second copy of a reward or a button, and the game does not."""
    held = Counter(world.placements[location].item for location in found)
    return any(held[item] > 1 for item in (*REWARDS, *BUTTONS))


@cache
def differences(name):
    """Return what only we reach, what only the reference reaches, how much of that is explained, and its total."""
    recorded = recording(name)
    placed = recorded["worlds"][0]["placements"].keys()
    world = world_of(recorded)
    multiverse, only_ours, only_theirs, explained, total = multiverse_of(world), Counter(), Counter(), 0, 0
    for case in recorded["reach"] if world.settings["logic_rules"] != "none" else ():
        ours = multiverse.sweep((1, location) for location in case["emptied"]).finish().reached[1] & placed
        theirs = placed - set(case["unreached"])
        only_ours.update(ours - theirs)
        only_theirs.update(theirs - ours)
        if holds_a_second_copy(world, ours - set(case["emptied"])):
            explained += len(theirs - ours)
        total += len(theirs)
    return only_ours, only_theirs, explained, total


@each_recording
def test_we_reach_nothing_that_the_reference_cannot(name):
    assert differences(name)[0] == {}


@each_recording
def test_we_miss_hardly_anything_but_by_the_known_difference(name):
    _, missed, explained, total = differences(name)
    assert missed.total() - explained <= 0.005 * total, missed


def test_we_reach_nearly_all_that_the_reference_can():
    counts = [differences(name) for name in NAMES]
    assert sum(missed.total() for _, missed, _, _ in counts) <= 0.005 * sum(total for *_, total in counts)


@each_recording
def test_the_same_locations_are_shuffled(name):
    world = world_of(recording(name))
    ours = places.shuffled(world.settings, world.rolls["mq_dungeons"]).keys() - places.fixed(world.settings).keys()
    assert ours == world.placements.keys() - places.fixed(world.settings).keys()


@pytest.mark.parametrize("name", NAMES[::5])
def test_the_plain_search_agrees(name):
    recorded = recording(name)
    fast, plain = (multiverse_of(world_of(recorded), plain) for plain in (False, True))
    for case in recorded["reach"][:3]:
        emptied = [(1, location) for location in case["emptied"]]
        assert plain.sweep(emptied).finish().reached == fast.sweep(emptied).finish().reached


@pytest.mark.parametrize("name", NAMES[::6])
def test_a_recorded_seed_can_be_replayed_as_a_plando(name):
    given = recording(name)["worlds"][0]
    settings, rolls, placements = world_of(recording(name)).settings, given["rolls"], given["placements"]
    is_sold = {"Shop": True, "Scrub": settings["shuffle_scrubs"] == "random"}
    settings |= {
        "plando_items": {location: placed["item"] for location, placed in placements.items()},
        "plando_entrances": given["entrances"],
        "plando_trials": rolls["trials"],
        "plando_songs": {song: rolls["songs"][song] for song in changed_songs(settings)} or None,
        "plando_prices": {
            location: placed["price"]
            for location, placed in placements.items()
            if is_sold.get(LOCATIONS[location].kind.removeprefix("Grotto")) and placed["item"] not in STOCK
        },
        "trials_random": False,
        "chicken_count_random": False,
        "big_poe_count_random": False,
    }
    for kind in ("mq_dungeons", "empty_dungeons"):
        settings |= {f"{kind}_mode": "specific", f"{kind}_specific": rolls[kind]}
    for kind in ("key_rings", "dungeon_shortcuts", "silver_rupee_pouches"):
        settings[f"{kind}_choice"] = "choice"
    GAME.settle(settings)
    entrant = pipeline.Entrant("Peer", GAME, settings, layouts_tried=2)
    (world,) = pipeline.make_seed([entrant], 1, False, no_progress)[0].worlds
    assert {location: world.placements[location].item for location in placements} == settings["plando_items"]
    assert world.entrances == given["entrances"]
