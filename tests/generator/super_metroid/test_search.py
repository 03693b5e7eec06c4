"""Round trips: both searches on small maps of our own making, and against each other on whole layouts."""

from itertools import pairwise

import pytest

from moonpearl.generator.search import holding
from moonpearl.generator.super_metroid import GAME
from moonpearl.generator.super_metroid.costs import EVERYTHING, budget
from moonpearl.generator.super_metroid.doors import vanilla_links
from moonpearl.generator.super_metroid.graph import build_graph, refills_energy, refills_power_bombs, way_in
from moonpearl.generator.super_metroid.layout import layout_of, open_graph
from moonpearl.generator.super_metroid.options import Setup, setup_of
from moonpearl.generator.super_metroid.puzzles import zebes_puzzle
from moonpearl.generator.super_metroid.rules import OPEN, Has, Runway
from moonpearl.generator.super_metroid.runways import run_ups
from moonpearl.generator.super_metroid.search import RoundTripSearch
from moonpearl.generator.super_metroid.walk import Walk, costs_of
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, SPOTS
from tests.generator.super_metroid.support import laid_out, shared_world

TANKS = "Energy Tank, Terminator"
BUBBLES = "Missile (bubble Norfair)"
ICE_CLIMBER = ["Varia Suit", "Morph Ball", "Bomb", "Super Missile", "Power Bomb", "Hi-Jump Boots", "Ice Beam"]


def reached(route, *items, **settings):
    """Lay doors out in pairs from the Landing Site's bottom right door, and ask both searches."""
    doors = f"8:4 {route}".split()
    links = dict(zip(doors[::2], doors[1::2], strict=True))
    links |= {partner: door for door, partner in links.items()}
    graph = build_graph(Setup(**settings), links, dict.fromkeys(links, "blue"))
    found = RoundTripSearch.of(graph).collect(items)
    assert found == Walk(graph).collect(items)
    return found


def test_a_drop_counts_only_with_the_way_out():
    missile = "Missile (green Brinstar below super missile)"
    assert missile not in reached("45:1", "Morph Ball")
    assert missile in reached("45:1", "Morph Ball", "Bomb")


def test_a_loop_is_a_way_back():
    shaft = "55:1 55:2 20:1 20:2 21:3"
    assert "Missile (Crateria gauntlet left)" not in reached(shaft, "Morph Ball", "Charge Beam")
    assert "Missile (Crateria gauntlet left)" in reached("21:3 21:1 8:2", "Morph Ball", "Charge Beam")
    assert "Missile (Crateria gauntlet left)" not in reached("21:3 21:1 8:2", "Charge Beam")


def tanks_needed(route, **settings):
    return next(tanks for tanks in range(11) if TANKS in reached(route, *["Energy Tank"] * tanks, **settings))


def test_heat_adds_up_across_rooms_there_and_back():
    # A crossing of the Trippers Room takes 117 energy and one of the Lower Norfair Elevator 33.
    assert tanks_needed("107:1 107:2 20:1", energy_margin=0) == 2
    assert tanks_needed("107:1 107:2 309:1 309:2 20:1", energy_margin=0) == 3
    assert TANKS in reached("107:1 107:2 309:1 309:2 20:1", "Varia Suit")


def test_a_refill_or_farm_starts_the_count_again():
    assert tanks_needed("107:1 107:2 308:1 308:2 309:1 309:2 20:1", energy_margin=0) == 1
    assert tanks_needed("107:1 107:2 74:1 74:2 20:1", energy_margin=0) == 1


def test_the_margin_and_the_skill_change_the_energy_asked_for():
    assert tanks_needed("107:1 107:2 20:1", energy_margin=100) == 4
    assert tanks_needed("107:1 107:2 20:1", energy_margin=0, skill="medium") == 1


def test_power_bombs_add_up_there_and_back():
    one_wall, three_walls = "47:1 47:2 20:1", "47:1 47:2 156:1 156:3 58:1 58:3 20:1"
    assert TANKS in reached(one_wall, "Morph Ball", "Power Bomb")
    assert TANKS not in reached(one_wall, "Morph Ball", "Power Bomb", spare_power_bombs=4)
    assert TANKS not in reached(three_walls, "Morph Ball", "Power Bomb")
    assert TANKS in reached(three_walls, "Morph Ball", "Power Bomb", "Power Bomb")


def test_a_run_up_comes_from_the_room_that_is_really_next_door():
    moat = "Missile (Crateria moat)"
    assert moat in reached("7:1")
    assert DOORS["305:1"].runway < 4
    assert moat not in reached("36:2 36:1 305:2 305:1 7:1", "Morph Ball", "Ice Beam")
    assert moat in reached("36:2 36:1 305:2 305:1 7:1", "Morph Ball", "Ice Beam", "Grappling Beam")


@pytest.mark.parametrize(
    ("route", "red_doors", "start"),
    [
        ("8:4 9:1", (), "8:4"),
        ("8:4 218:1 218:2 9:1", (), "8:4"),
        ("305:1 9:1", (), None),
        ("10:4 9:1", (), None),
        ("8:4 9:1", ("9:2",), None),
    ],
)
def test_a_run_up_goes_on_through_rooms_with_a_level_floor(route, red_doors, start):
    """A charge takes 33 tiles, and the Crateria Tube has 13 before its right door."""
    doors = route.split()
    links = dict(zip(doors[1::2], doors[::2], strict=True))
    found = run_ups(
        "9:2", Runway("charge", 0), "basic", links, lambda door: Has("Missile") if door in red_doors else OPEN
    )
    assert [door for door, _ in found] == ([start] if start else [])


def test_a_carried_charge_is_not_counted_on_for_the_way_back():
    # The Landing Site's runway breaks the Parlor's wall on the way in. Terminator's would on the way back.
    links = "10:1 10:4 20:1"
    assert TANKS not in reached(links, "Speed Booster")
    assert TANKS in reached(f"{links} 20:2 8:2", "Speed Booster")
    assert "Missile (Crateria moat)" not in reached("20:1 20:2 10:1 10:4 7:1", "Speed Booster", "Grappling Beam")


def test_a_move_that_can_be_missed_needs_a_way_back_from_the_fall():
    top = "Super Missile (green Brinstar top)"
    assert top not in reached("45:1", "Speed Booster")
    assert top in reached("45:1", "Speed Booster", "Morph Ball", "Bomb")


def test_an_item_in_plain_view_may_be_its_own_way_back():
    spot, items = "Missile (outside Wrecked Ship bottom)", ("Morph Ball",)
    assert spot in reached("32:1", *items, holding(spot, "Bomb"), visible_way_back=True)
    assert spot not in reached("32:1", *items, visible_way_back=True)
    assert spot not in reached("32:1", *items, holding(spot, "Bomb"))


@pytest.mark.parametrize("skill", ["basic", "medium"])
def test_the_unshuffled_map_can_be_finished(skill):
    world = shared_world("none", skill)
    walk = Walk(build_graph(setup_of(world.settings), vanilla_links(False), {}))
    found, total = walk.collect([]), 0
    while found:
        total += len(found)
        found = walk.collect(world.placements[name].item for name in found)
    assert walk.won
    assert total == 100


@pytest.mark.parametrize(
    ("doors", "skill"), [("none", "basic"), ("none", "hard"), ("areas", "medium"), ("rooms", "basic")]
)
def test_the_searches_agree_whatever_the_order_of_items(doors, skill):
    puzzle = GAME.puzzle(shared_world(doors, skill))
    for number in range(3):
        items = Stream(number).shuffled(EVERYTHING)
        fast, plain, found = puzzle.search(), puzzle.second_search(), []
        for count, item in enumerate(items, 1):
            fresh = fast.collect([item])
            assert (fresh, fast.won) == (plain.collect([item]), plain.won)
            found += fresh
            if count % 12 == 0:
                assert sorted(puzzle.second_search().collect(items[:count])) == sorted(found)
        assert sorted(found) == sorted(SPOTS)


def test_every_trip_can_be_replayed_step_by_step():
    world = shared_world("rooms")
    graph = open_graph(layout_of(world, False))
    walk = GAME.puzzle(world).second_search()
    rules = {}
    for edge in graph.edges:
        rules.setdefault(edge[:2], []).append(edge.rule)
    found = walk.collect([])
    while found:
        full = budget(graph.setup, walk.held["Energy Tank"], walk.held["Power Bomb"])
        for name in found:
            there, back = walk.trip(SPOTS[name].key)
            left = {full}
            for step in pairwise(there.nodes()[::-1] + back.nodes()[1:]):
                costs = [cost for rule in rules[step] for cost in costs_of(rule, walk.held)]
                left = {(e - de, p - dp) for e, p in left for de, dp in costs if de <= e and dp <= p}
                if refills_energy(step[1]):
                    left = {(full[0], full[1] if refills_power_bombs(step[1]) else p) for _, p in left}
            assert left, name
        found = walk.collect(world.placements[name].item for name in found)
    assert walk.won


def test_a_route_names_the_rooms_there_and_back():
    lines = GAME.puzzle(shared_world("none")).route(["Morph Ball", "Bomb", "Varia Suit"], TANKS)
    assert lines[:2] == ["Landing Site", "Parlor and Alcatraz: Morph Ball, Bomb"]
    assert lines[lines.index("The way back:") + 1] == "Terminator Room"


def test_doors_not_yet_found_lead_nowhere():
    world = laid_out(1, doors="rooms")
    world.entrances.clear()
    assert GAME.puzzle(world).search().collect(EVERYTHING) == []


def test_portals_are_ways_in_and_out():
    world = laid_out(1, portals=True)
    puzzle = zebes_puzzle(world, portals=True)
    for search in (puzzle.search(), puzzle.second_search()):
        assert search.collect([]) == ["Morphing Ball", "Parlor Portal"]
        assert "Business Center Portal" in search.collect([way_in("Business Center Portal")])
        assert {portal.name for portal in PORTALS[2:]} <= set(search.collect(EVERYTHING))


def test_a_route_names_the_suit_that_makes_a_room_free():
    route = GAME.puzzle(shared_world("none")).route
    assert "Rising Tide: Varia Suit, Ice Beam" in route(ICE_CLIMBER, BUBBLES)


def test_a_climb_that_can_be_tried_again_is_a_way_back():
    lines = GAME.puzzle(shared_world("none")).route(ICE_CLIMBER, BUBBLES)
    assert lines[lines.index("Red Tower: Ice Beam") + 1].startswith("Hellway")
