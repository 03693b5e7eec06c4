"""Zebes and Hyrule as one world."""

from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from moonpearl.generator import alttp
from moonpearl.generator.alttp.items import EVERY_ITEM
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.generator.settings.common import complete
from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.super_metroid.graph import way_in
from moonpearl.generator.verify import faults_of
from moonpearl.generator.z3m3 import GAME, hyrule
from moonpearl.model.alttp import PRIZES
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.zebes import DOORS, SPOTS
from moonpearl.model.z3m3 import CATALOG
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from tests.support.seeds import fresh, generated, swap, where

GLOVE, SWORD = "Progressive Glove", "Progressive Sword"
LINKS_ITEMS = [*(item for item in EVERY_ITEM if item != "Progressive Bow"), "Bow", "Silver Arrows", *PRIZES]
TO_NORFAIR = ["Morph Ball", "Power Bomb", "Super Missile"]


def world_of(*settings):
    return generated(*settings, game="z3m3").seed.worlds[0]


def play(items, world=None):
    """Ask both searches."""
    puzzle = GAME.puzzle(world or world_of())
    fast, plain = puzzle.search(), puzzle.second_search()
    found = set(fast.collect(items))
    assert (found, fast.won) == (set(plain.collect(items)), plain.won)
    return found, fast.won


def reached(*items):
    return play(items)[0]


def without(items, *missing):
    return [item for item in items if item not in missing]


def test_one_pool_fills_both_games():
    placements = world_of().placements
    pool = Counter(placed.item for placed in placements.values())
    assert len(placements) == 316 + len(PRIZES)
    assert pool.keys() == CATALOG.item_classes.keys() - set(CATALOG.item_groups["Keycards"])
    assert [pool[item] for item in ("Missile", "Super Missile", "Power Bomb", "Energy Tank", "Bow", "Bottle")] == [
        40,
        16,
        10,
        14,
        1,
        4,
    ]
    in_zebes = {placements[name].item for name in SPOTS}
    in_hyrule = {placed.item for name, placed in placements.items() if name not in SPOTS}
    assert in_zebes & set(LINKS_ITEMS)
    assert in_hyrule & set(EVERYTHING)
    assert not any(item.startswith(("Small Key", "Big Key", "Map", "Compass", "Crystal")) for item in in_zebes)
    assert placements["Skull Woods - Pinball Room"].item == "Small Key (Skull Woods)"


def test_the_light_world_is_open_from_the_start():
    assert {"Morphing Ball", "Link's House", "Sanctuary"} <= reached() <= set(GAME.locations)


@pytest.mark.parametrize(
    ("location", "own", "other"),
    [
        ("Old Man", ["Lamp"], TO_NORFAIR),
        ("Pyramid", ["Moon Pearl", "Flippers"], EVERYTHING),
        ("Mire Shed - Left", ["Moon Pearl"], EVERYTHING),
        ("Hi-Jump Boots", ["Morph Ball", "Bomb", "Missile"], ["Flute"]),
        ("Screw Attack", ["Morph Ball", "Power Bomb", "Varia Suit"], ["Flute", GLOVE, GLOVE]),
        (
            "Missile (Draygon)",
            ["Morph Ball", "Gravity Suit", "Space Jump", "Super Missile"],
            ["Moon Pearl", "Flippers", GLOVE, "Hammer"],
        ),
    ],
)
def test_one_game_opens_a_portal_into_the_other(location, own, other):
    assert location not in reached(*own) | reached(*other)
    assert location in reached(*own, *other)


def test_link_reaches_a_portal_exactly_when_he_can_walk_to_its_door_in_his_own_game():
    world = World(1, "", "alttp", complete(alttp.GAME, {}), rolls={"medallions": world_of().rolls["medallions"]})
    alone = Wired(world.settings, {}, {}, rolls_of(world)).search
    joined = hyrule.puzzle_of(world_of())
    agahnim = [SWORD, SWORD, "Lamp", *["Small Key (Agahnims Tower)"] * 2]
    kits = [["Flute"], [GLOVE], [GLOVE], ["Lamp"], ["Hammer"], ["Moon Pearl"], ["Flippers"], ["Magic Mirror"], agahnim]
    for chosen in product(*([[], kit] for kit in kits)):
        items, search = [item for kit in chosen for item in kit], alone.copy()
        search.collect(items)
        # That Samus has come through every portal herself must make no difference.
        found = joined.search().collect([*items, *hyrule.PORTAL_DOORS])
        for portal, door in hyrule.PORTAL_DOORS.items():
            assert (way_in(portal) in found) == search.can_pass(door), (portal, items)


def test_silver_arrows_are_no_bow():
    boss = "Eastern Palace - Boss"
    assert boss not in reached(*without(LINKS_ITEMS, "Bow"))
    assert boss in reached(*without(LINKS_ITEMS, "Silver Arrows"))


def test_both_final_bosses_must_fall():
    both = [*LINKS_ITEMS, *EVERYTHING]
    assert play(both) == (set(GAME.locations), True)
    for missing in ("Charge Beam", "Silver Arrows", "Crystal 1"):
        assert not play(without(both, missing))[1]


@pytest.mark.parametrize(("goal", "won"), [("ganon", False), ("fast_ganon", True), ("all_dungeons", False)])
def test_only_fast_ganon_does_without_the_tower(goal, won):
    world = fresh(game="z3m3").worlds[0]
    world.settings["goal"] = goal
    assert play(without([*LINKS_ITEMS, *EVERYTHING], "Big Key (Ganons Tower)"), world)[1] == won


def test_a_full_shuffle_moves_280_door_ends_and_keeps_progression_off_one_way_paths():
    world = world_of("doors=rooms")
    assert sum(DOORS[door].partner != partner for door, partner in world.entrances.items()) >= 280
    puzzle = GAME.puzzle(world)
    assert puzzle.local_spots
    for location, item in product(puzzle.local_spots, ("Hammer", "Bow", "Varia Suit")):
        assert not puzzle.takes_own(location, item)
    # Beating Mother Brain does not open them while Link has a portal left to reach.
    found, _ = play(EVERYTHING, world)
    assert not found & puzzle.local_spots


def test_the_searches_agree_whatever_the_order_of_items():
    puzzle = GAME.puzzle(world_of("doors=rooms"))
    items = Stream(1).shuffled([*LINKS_ITEMS, *EVERYTHING])
    fast, plain = puzzle.search(), puzzle.second_search()
    for start in range(0, len(items), 5):
        fast, plain = fast.copy(), plain.copy()
        assert sorted(fast.collect(items[start : start + 5])) == sorted(plain.collect(items[start : start + 5]))
    assert fast.won
    assert plain.won


def test_the_tracker_can_ask_about_a_door_that_leads_nowhere_yet():
    world = fresh("doors=rooms", game="z3m3").worlds[0]
    world.entrances.clear()
    world.rolls["caps"] = {}
    search = GAME.puzzle(world).search()
    search.collect([])
    assert [search.can_pass(door) for door in ("10:3", "8:4", "86:4")] == [True, False, False]
    search.collect(["Super Missile", "Flute"])
    assert [search.can_pass(door) for door in ("10:3", "8:4", "86:4")] == [True, True, True]


def test_a_route_crosses_a_portal_in_either_direction():
    route = GAME.puzzle(world_of()).route
    lines = route(TO_NORFAIR, "Spectacle Rock Cave")
    assert lines[0].startswith("Landing Site")
    assert lines[lines.index("Through the portal to Hyrule:") - 1] == "Business Center"
    lines = route(["Flute", "Morph Ball", "Bomb", "Missile"], "Hi-Jump Boots")
    assert "Business Center Portal" in lines[0]
    assert lines[1] == "Through the portal to Zebes:"
    assert "through the portal" in lines[-1]
    assert not any("Through" in line for line in route(["Flute"], "Spectacle Rock Cave"))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (
            lambda world: swap(world, where(world, "Morph Ball"), "Charge Beam"),
            "Charge Beam (Morph Ball) cannot be reached",
        ),
        (lambda world: swap(world, where(world, "Moon Pearl"), "Catfish"), "the goal cannot be reached"),
        (lambda world: swap(world, where(world, "Map (Ice Palace)"), "Bomb"), "Bomb may not hold Map (Ice Palace)"),
        (lambda world: world.rolls.pop("medallions"), "medallions are damaged"),
        (lambda world: world.rolls["caps"].pop("10:6"), "door 10:6 must be blue"),
        (lambda world: world.entrances.update({"10:6": "14:1"}), "do not join 10:6"),
        (lambda world: world.entrances.update(Dam="Library"), "do not join Dam"),
    ],
)
def test_verify_names_the_fault(damage, fault):
    world = fresh(game="z3m3").worlds[0]
    damage(world)
    assert any(fault in found for found in faults_of([world], {1: GAME}))


def test_items_travel_between_the_three_games_that_share_their_names():
    requests = [load_requests(game=game)[0] for game in ("z3m3", "alttp", "super_metroid")]
    worlds = generate_seed(requests, 1).seed.worlds
    for side in (SPOTS.keys(), worlds[0].placements.keys() - SPOTS.keys()):
        assert {worlds[0].placements[name].owner for name in side} == {1, 2, 3}
    assert all(any(placed.owner == 1 for placed in world.placements.values()) for world in worlds)


def test_the_command_line_from_plando_to_spoiler(cli, tmp_path):
    settings, out = tmp_path / "Ann.yaml", tmp_path / "seed"
    settings.write_text("game: z3m3\ndoors: areas\nplando_items: {Morphing Ball: Hookshot, Library: Morph}\n", "utf-8")
    made = cli("generate", settings, "--seed", 1, "--out", out)
    assert made.status == 0, made.err
    assert cli("verify", out / "seed.json").status == 0
    assert "Morphing Ball holds Hookshot" in cli("explain", out / "seed.json", "Morphing Ball").out
    assert "Library holds Morph" in cli("explain", out / "seed.json", "Library").out
    assert "Dark Desert Fairy" in (out / "spoiler.html").read_text("utf-8")


def test_a_setting_of_zelda_alone_is_refused(cli, tmp_path):
    made = cli("generate", "--game", "z3m3", "--set", "entrances=crossed", "--out", tmp_path)
    assert made.status == 2
    assert "only alttp has it" in made.err


def test_a_stored_seed_still_verifies(cli):
    done = cli("verify", str(Path(__file__).parents[2] / "samples/z3m3-seed-1.json"))
    assert done.status == 0, done.out + done.err
