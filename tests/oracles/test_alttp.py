"""Reachability against the cases recorded from the reference generator."""

import gzip
import json

import pytest

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.doors import unshuffled
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.generator.settings.common import complete
from moonpearl.generator.verify import faults_of
from moonpearl.model.seed import Placement, World
from tests.support.needs import oracle

FOLDER = oracle("alttp")
RECORDED = json.loads(gzip.decompress((FOLDER / "logic.json.gz").read_bytes()))
GOALS = {"crystals": "fast_ganon", "dungeons": "all_dungeons", "triforcehunt": "triforce_hunt"}
RENAMED = {"random": "randomized", "none": "beatable"}


def our_settings(theirs):
    return complete(
        GAME,
        {
            "world": "retro" if theirs["retro"] else theirs["mode"],
            "entrances": "none" if theirs["entrances"] == "vanilla" else theirs["entrances"],
            "goal": GOALS.get(theirs["goal"], theirs["goal"]),
            "tower_crystals": theirs["crystals_gt"],
            "ganon_crystals": theirs["crystals_ganon"],
            "dungeon_items": "full" if theirs["keysanity"] else "standard",
            "item_pool": theirs["item_pool"],
            "item_functionality": theirs["item_functionality"],
        }
        | {name: RENAMED.get(theirs[name], theirs[name]) for name in ("swords", "accessibility")},
    )


def our_world(recorded, settings):
    world = World(1, "Ann", "alttp", our_settings(settings))
    kept = ("medallions", "shops", "take_any", "start_inventory", "triforce_pieces_required")
    world.rolls = {name: recorded[name] for name in kept if recorded.get(name)}
    if layout := recorded["entrances"]:
        unmoved = {} if settings["entrances"] == "vanilla" else unshuffled(settings["mode"] == "inverted")
        world.entrances = layout["doors"] | {door: to for door, to in unmoved.items() if door not in layout["doors"]}
        world.exits = layout["exits"]
    return world


@pytest.mark.parametrize("recorded", RECORDED["worlds"], ids=lambda recorded: recorded["id"])
def test_both_searches_reach_what_the_reference_does(recorded):
    world = our_world(recorded, recorded["settings"])
    puzzle, wired = GAME.puzzle(world), Wired(world.settings, world.entrances, world.exits, rolls_of(world))
    events = set(RECORDED["locations"]) - set(puzzle.locations)
    for case in recorded["cases"]:
        items = [item for item, count in case["inventory"].items() for _ in range(count)]
        fast, plain = wired.search.copy(), puzzle.second_search()
        reached = set(fast.collect(items)) | {event for event in events if fast.has_event(event)}
        assert set(plain.collect(items)) | (events & plain.held.keys()) == reached
        assert set(puzzle.search().collect(items)) == reached - events
        assert reached - set(case["reachable"]) == set()
        if case["keys"] == "all":
            assert set(case["reachable"]) - reached == set()


@pytest.mark.parametrize("path", sorted((FOLDER / "writes").glob("*.json")), ids=lambda path: path.stem)
def test_the_recorded_seeds_can_be_finished_in_our_logic(path):
    recorded = json.loads(path.read_bytes())
    worlds = []
    for slot, player in enumerate(recorded["players"], 1):
        world = our_world(player, player.get("settings") or recorded["settings"])
        world.slot = slot
        world.placements = {name: Placement(*placed) for name, placed in player["placements"].items()}
        world.placements |= {name: Placement(prize, slot) for name, prize in player["prizes"].items()}
        worlds.append(world)
    faults = faults_of(worlds, dict.fromkeys(range(1, len(worlds) + 1), GAME))
    # The reference draws its filler at random, and in Inverted Insanity it may lead two exits to one door.
    assert [fault for fault in faults if "item pool" not in fault and "both lead to" not in fault] == []
