"""What a shuffled layout promises, and that `verify` notices when it does not."""

import copy
from collections import Counter

import pytest

from moonpearl.generator.fill.local import fill_local
from moonpearl.generator.settings.common import complete
from moonpearl.generator.super_metroid import GAME, layout
from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.super_metroid.doors import BOSS_ROOMS, GUARDS, OPPOSITE, SAVE_ROOMS, dead_end_doors
from moonpearl.generator.super_metroid.graph import reach
from moonpearl.generator.super_metroid.interiors import load_interiors, room_of
from moonpearl.generator.super_metroid.layout import layout_of, open_graph
from moonpearl.generator.super_metroid.proof import layout_faults
from moonpearl.generator.super_metroid.rules import net
from moonpearl.generator.super_metroid.techniques import techniques_of
from moonpearl.generator.super_metroid.walk import costs_of
from moonpearl.generator.sweep import Sweep
from moonpearl.generator.verify import faults_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, ROOMS
from tests.generator.super_metroid.support import laid_out, make_world, shared_world


def moved(world):
    return {door for door, partner in world.entrances.items() if partner != DOORS[door].partner}


def links(world, portals=False):
    return dict(layout_of(world, portals).links)


def cap(world, door):
    return world.rolls["caps"].get(door, DOORS[door].cap)


def test_no_shuffle_changes_nothing():
    world = shared_world("none")
    assert world.entrances == {}
    assert not any(world.rolls.values())


def test_a_full_shuffle_joins_opposite_doors_and_spares_bosses_and_tourian():
    world = shared_world("rooms")
    assert len(moved(world)) >= 300
    for door, partner in world.entrances.items():
        assert world.entrances[partner] == door
        assert (DOORS[partner].facing, DOORS[partner].kind) == (OPPOSITE[DOORS[door].facing], DOORS[door].kind)
        assert room_of(door) not in BOSS_ROOMS
        assert ROOMS[room_of(door)].area != "Tourian"
    assert not {"11:1", "11:2", "10:4", "10:7", "8:2"} & world.entrances.keys()
    assert any(DOORS[door].kind == "elevator" for door in moved(world))


def test_areas_moves_only_doors_between_areas_and_no_elevator_unless_asked():
    world = shared_world("areas", "medium")
    assert len(moved(world)) >= 20
    for door in world.entrances:
        assert DOORS[door].kind == "door"
        assert ROOMS[room_of(door)].district != ROOMS[room_of(DOORS[door].partner)].district


@pytest.mark.parametrize("percent", [1, 30])
def test_door_percent(percent):
    world = laid_out(1, doors="rooms", door_percent=percent)
    share = 100 * len(moved(world)) / len(world.entrances)
    assert percent * 0.7 <= share <= percent + 0.5
    assert layout_faults(world) == []


def test_portal_doors_stay_out_of_the_shuffle():
    world = laid_out(1, portals=True, doors="rooms")
    assert len(moved(world)) >= 280
    assert not {14, 15, 87, 188} & set(map(room_of, links(world, True)))
    assert not {portal.door for portal in PORTALS} & moved(world)
    assert cap(world, "10:6") == cap(world, "86:2") == "blue"
    assert layout_faults(world, portals=True) == []


@pytest.mark.parametrize(("doors", "skill"), [("areas", "medium"), ("rooms", "basic")])
def test_both_sides_of_a_door_have_one_colour_except_into_a_dead_end(doors, skill):
    world = shared_world(doors, skill)
    joined = links(world)
    for door, partner in joined.items():
        rooms = {room_of(door), room_of(partner)}
        if rooms & {27, *BOSS_ROOMS} or ROOMS[room_of(door)].area == "Tourian" or door in (*GUARDS, "11:2"):
            continue
        if cap(world, door) not in ("blue", cap(world, partner)):
            ways = {}
            for here, there in joined.items():
                if here != door:
                    ways.setdefault(room_of(here), []).append(room_of(there))
            assert room_of(partner) not in reach(ways, 8)
        if cap(world, door) == "grey":
            assert door in ("79:2", "155:3", "155:5", "187:1", "197:4", "213:2")


def test_a_portal_is_a_second_way_into_a_dead_end():
    plain, joint = (layout_of(laid_out(1, portals), portals) for portals in (False, True))
    assert "151:2" in dead_end_doors(plain.setup, dict(plain.links))
    assert "151:2" not in dead_end_doors(joint.setup, dict(joint.links))


@pytest.mark.parametrize(("doors", "skill"), [("areas", "medium"), ("rooms", "basic")])
def test_no_door_is_an_instant_soft_lock(doors, skill):
    world, interiors = shared_world(doors, skill), load_interiors()
    graph = open_graph(layout_of(world, False))
    keys = {"red": ["Missile"], "green": ["Super Missile"], "yellow": ["Morph Ball", "Power Bomb"], "eye": ["Missile"]}
    keys["grey"] = ["Kraid", "Phantoon", "Draygon"]
    for door, partner in links(world).items():
        room = room_of(partner)
        known = room in BOSS_ROOMS or ROOMS[room].area == "Tourian" or ROOMS[room_of(door)].area == "Tourian"
        if known or DOORS[door].kind == "sand" or cap(world, door) == "sealed" or door in ("59:5", "106:1"):
            continue
        # A cap on the far side alone is one that Samus has opened on her way in.
        held = Counter([*techniques_of("medium", (), ()), "medium", "gates_open", *map(net, interiors.nets)])
        held.update(item for end in (door, partner) for item in keys.get(cap(world, end), []))
        ways = {}
        for edge in graph.edges:
            if room_of(edge.source) == room and costs_of(edge.rule, held):
                ways.setdefault(edge.source, []).append(edge.target)
        escapes = {node for node in reach(ways, interiors.arrival(partner)) if room_of(node) != room}
        # Leaving a boss's room, or the door that it stands behind, takes the way in again.
        assert escapes or room_of(door) in BOSS_ROOMS, f"{door} into {ROOMS[room].name}"


def test_saves_are_spread_out():
    joined = links(shared_world("rooms"))
    hubs = Counter(room_of(partner) for door, partner in joined.items() if room_of(door) in SAVE_ROOMS)
    assert max(hubs.values()) == 1
    assert not hubs.keys() & set(SAVE_ROOMS)


def test_nothing_behind_an_unfair_one_way_path_opens_while_anything_is_left_to_find():
    world = shared_world("rooms")
    puzzle = GAME.puzzle(world)
    assert "Missile (Crateria gauntlet left)" in puzzle.local_spots
    search = puzzle.search()
    found = search.collect(item for item in EVERYTHING if item != "Spazer")
    assert search.won
    assert "Missile (Crateria gauntlet left)" not in found
    assert "Missile (Crateria gauntlet left)" in search.collect(["Spazer"])


def test_the_same_number_gives_the_same_world():
    assert make_world(1, doors="areas", skill="medium") == shared_world("areas", "medium")


def cross(world, door, other):
    entrances = world.entrances
    entrances[door], entrances[other] = entrances[other], entrances[door]
    entrances[entrances[door]], entrances[entrances[other]] = door, other


def hide_morph(world):
    spot = next(name for name, placed in world.placements.items() if placed.item == "Morph Ball")
    world.placements[spot], world.placements["Charge Beam"] = (
        world.placements["Charge Beam"],
        Placement("Morph Ball", 1),
    )


def crowd_saves(world):
    cross(world, "86:1", world.entrances["16:1"])
    cross(world, "86:3", world.entrances["307:1"])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda world: world.entrances.pop("8:4"), "door 8:4 leads nowhere"),
        (lambda world: world.entrances.update({"8:4": "nonsense"}), "do not join 8:4 to nonsense"),
        (lambda world: world.entrances.update({"84:1": "83:3"}), "do not join 84:1"),
        (lambda world: world.entrances.update({"8:4": world.entrances["8:3"]}), "does not lead back"),
        (lambda world: cross(world, "8:4", "8:1"), "do not face each other"),
        (lambda world: world.settings.update(door_percent=50), "more than door_percent allows"),
        (lambda world: world.rolls["caps"].pop("197:1"), "door 197:1 must be yellow"),
        (lambda world: world.rolls["caps"].pop("219:1"), "may not be"),
        (lambda world: world.rolls.update(caps=[1]), "rolls are damaged"),
        (lambda world: world.rolls.update(open_gates=[999]), "that Zebes does not have"),
        (lambda world: world.rolls["avoided_paths"].pop(), "has no fair way back"),
        (lambda world: world.rolls["avoided_paths"].append("x"), "x is no one-way path"),
        (lambda world: world.rolls["open_gates"].pop(), "green gates"),
        (crowd_saves, "Business Center is the hub of two save stations"),
        (hide_morph, "Charge Beam (Morph Ball) cannot be reached"),
    ],
)
def test_verify_names_the_fault(damage, fault):
    world = copy.deepcopy(shared_world("rooms"))
    damage(world)
    assert any(fault in found for found in faults_of([world], {1: GAME}))


def test_the_command_line_from_settings_to_proof(cli, tmp_path):
    made = cli("generate", "--game", "super_metroid", "--set", "doors=areas", "--seed", 3, "--out", tmp_path)
    assert made.status == 0, made.err
    assert cli("verify", tmp_path / "seed.json").status == 0
    assert "Crocomire Speedway" in (tmp_path / "spoiler.html").read_text("utf-8")


@pytest.mark.parametrize("setting", ["door_percent=40", "elevators=on"])
def test_a_setting_that_needs_a_shuffle_is_refused_without_one(cli, tmp_path, setting):
    made = cli("generate", "--game", "super_metroid", "--set", setting, "--out", tmp_path)
    assert made.status == 2
    assert "does nothing with doors: none" in made.err


@pytest.mark.parametrize("percent", [100, 10])
def test_planned_doors_hold_in_both_directions(percent):
    world = laid_out(1, doors="rooms", door_percent=percent, plando_entrances={"8:4": "86:3", "16:1": "59:3"})
    assert [world.entrances[door] for door in ("8:4", "86:3", "16:1", "59:3")] == ["86:3", "8:4", "59:3", "16:1"]
    assert layout_faults(world) == []
    world.settings["plando_entrances"] = {"8:4": "86:1"}
    assert "door 8:4 does not lead to 86:1, as plando_entrances asks" in layout_faults(world)


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({"doors": "none"}, "does not move with doors: none"),
        ({"doors": "areas"}, "does not move with doors: areas"),
        ({"plando_entrances": {"8:4": "8:3"}}, "Landing Site, Bottom Right Door. does not face"),
        ({"plando_entrances": {"8:4": "86:3", "8:3": "86:3"}}, "joined to two doors"),
        ({"plando_entrances": {"8:4": "86:3", "86:3": "8:3"}}, "joined to two doors"),
        ({"plando_entrances": {"8:4": "86:3", "8:3": "86:1"}, "door_percent": 1}, "Raise door_percent"),
    ],
)
def test_planned_doors_that_cannot_be_are_refused(settings, fault):
    with pytest.raises(BadInput, match=fault):
        GAME.settle(complete(GAME, {"doors": "rooms", "plando_entrances": {"8:4": "86:3"}} | settings))


def test_the_first_items_open_the_next_locations():
    world, pool = shared_world("none"), GAME.puzzle(shared_world("none")).pool
    openers = set()
    for number in range(8):
        placed, left = fill_local(puzzle := GAME.puzzle(world), 1, Stream(number))
        assert sorted([*left, *(each.item for each in placed.values())]) == sorted(pool)
        reached = Sweep({1: puzzle.search()}, {1: placed}, {1: []}).finish().reached[1]
        assert reached >= placed.keys()
        assert len(reached - placed.keys()) >= puzzle.min_open_locations
        openers.add(placed["Morphing Ball"].item)
    assert len(openers) > 1


@pytest.mark.parametrize("settings", [{"doors": "rooms"}, {"doors": "areas", "elevators": True}])
def test_most_layouts_pass_at_the_first_try(settings, monkeypatch):
    flaws, flaw_of = [], layout._flaw
    monkeypatch.setattr(layout, "_flaw", lambda drawn: flaws.append(flaw_of(drawn)) or flaws[-1])
    for number in range(10):
        laid_out(number, **settings)
    assert len(flaws) <= 12
