"""Our room rules against the traversal oracle, and our facts against the layout extract."""

import gzip
import json
from collections import Counter, defaultdict
from functools import cache
from itertools import groupby
from operator import itemgetter

import pytest

from moonpearl.generator.super_metroid.costs import budget
from moonpearl.generator.super_metroid.doors import door_pool
from moonpearl.generator.super_metroid.graph import refills_energy, refills_power_bombs
from moonpearl.generator.super_metroid.interiors import EVENTS, load_interiors, room_of
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.rules import Has, Spend, leaves, net
from moonpearl.generator.super_metroid.techniques import techniques_of
from moonpearl.generator.super_metroid.walk import costs_of
from moonpearl.model.super_metroid import SHORT_NAMES
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS
from tests.support.needs import oracle

FLAGS = {
    "MaridiaTubeBroken": "Tube",
    "ShaktoolDoneDigging": "Shaktool",
    "UsedAcidChozoStatue": "AcidStatue",
    "TourianOpen": "Statues",
}
# The only links where we go beyond the oracle: (room, entry, exit).
COLOSSEUM_WITH_HI_JUMP = {(189, 1, 3), (189, 1, 2), (189, 3, 1), (189, 2, 1)}
BIG_BOY_DRAIN = (232, 2, 1)


def read(name):
    path = oracle("super-metroid") / name
    return json.loads(gzip.decompress(path.read_bytes()) if name.endswith(".gz") else path.read_bytes())


def held_by(loadout):
    held = Counter(SHORT_NAMES[item] for item in loadout["items"])
    held.update(FLAGS.get(flag, flag.removeprefix("Defeated")) for flag in loadout["flags"])
    held.update(map(net, load_interiors().nets))
    held.update({"Energy Tank": loadout["energy_tanks"], "medium": loadout["tier"] == "medium"})
    held.update(["tourian_at_4", *techniques_of(loadout["tier"], (), ())])
    packs = {"Missile": "missiles", "Super Missile": "supers", "Power Bomb": "power_bombs"}
    held.update({item: loadout[key] // 5 for item, key in packs.items()})
    return +held


class Room:
    """Every route through one room in one visit, with events done on the way."""

    def __init__(self, paths):
        self.leaving = defaultdict(list)
        for (source, target), rule in paths:
            self.leaving[source].append((target, rule))
        used = [leaf for _, rule in paths for leaf in leaves(rule)]
        self.spends = any(isinstance(leaf, Spend) for leaf in used)
        self.reads = [leaf for leaf in used if isinstance(leaf, Has)]
        self.reads += [Has("Varia Suit"), Has("Gravity Suit"), Has("medium")] * self.spends
        self.answers = {}

    def answer(self, links, held, limit):
        key = links, self.spends and limit, tuple(held[name] >= copies for name, copies in self.reads)
        if key not in self.answers:
            self.answers[key] = list(self._answer(links, held, limit))
        return self.answers[key]

    def _answer(self, links, held, limit):
        prices, explored = {}, {}
        refills = any(map(refills_energy, self.leaving))
        for room, entry, item, leave in links:
            if entry not in explored:
                start = load_interiors().arrival(f"{room}:{entry}")
                plain = self.explore(start, held, limit, prices, False)
                explored[entry] = plain, self.explore(start, held, limit, prices, True) if refills else plain
            plain, refilled = explored[entry]
            goal = f"{room}:{leave or item}", item and f"{room}:{item}"
            yield plain.get(goal, set() if goal in refilled else None) if f"{room}:{entry}" in DOORS else None

    def explore(self, entry, held, limit, prices, refill):
        """Map each (node, item passed or None) to the costs of getting there."""
        found = defaultdict(set)
        best = defaultdict(list)
        stack = [(entry, None, (), 0, 0)]
        while stack:
            node, item, events, energy, bombs = stack.pop()
            if refill and refills_energy(node):
                energy, bombs = 0, 0 if refills_power_bombs(node) else bombs
            known = best[node, item, events]
            if any(e <= energy and p <= bombs for e, p in known):
                continue
            known.append((energy, bombs))
            found[node, item].add((energy, bombs))
            place = node.partition(":")[2]
            if place in EVENTS and place not in held and place not in events:
                events = (*events, place)
            if item is None and node in ITEM_NODES:
                stack.append((node, node, events, energy, bombs))
            for target, rule in self.leaving[node]:
                if (rule, events) not in prices:
                    prices[rule, events] = costs_of(rule, held + Counter(events) if events else held)
                for e, p in prices[rule, events]:
                    if energy + e <= limit[0] and bombs + p <= limit[1]:
                        stack.append((target, item, events, energy + e, bombs + p))
        return found


ITEM_NODES = {spot.key for spot in SPOTS.values()}


@cache
def room_walker(room):
    return Room([(ends, rule) for ends, rule in load_interiors().paths.items() if room_of(ends[0]) == room])


def our_links(links, loadout, margin):
    """Yield, for each link, None if we refuse it, an empty set if it takes a refill, or else our costs."""
    held = held_by(loadout)
    limit = budget(Setup(energy_margin=margin), held["Energy Tank"], held["Power Bomb"])
    for room, group in groupby(links, key=itemgetter(0)):
        yield from room_walker(room).answer(tuple(map(tuple, group)), held, limit)


@pytest.fixture(scope="module")
def traversal():
    return read("traversal.json.gz")


def is_excused(link, loadout):
    room, entry, _, leave = link
    if room == 57:  # Spore Spawn with Missiles
        return loadout["missiles"] > 0 and "DefeatedSporeSpawn" not in loadout["flags"]
    if (room, entry, leave) in COLOSSEUM_WITH_HI_JUMP:
        return loadout["tier"] == "basic" and {"Gravity", "HiJump"} <= set(loadout["items"])
    return False


def test_no_link_is_allowed_or_cheaper_than_in_the_oracle(traversal):
    wrong = defaultdict(list)
    for loadout in traversal["loadouts"]:
        ours = our_links(traversal["links"], loadout, margin=0)
        theirs = zip(loadout["energy_spent"], loadout["power_bombs_spent"], strict=True)
        for link, costs, (energy, bombs) in zip(traversal["links"], ours, theirs, strict=True):
            if costs is None or is_excused(link, loadout):
                continue
            if energy is None:
                wrong[ROOMS[link[0]].name, *link].append(f"{loadout['id']} cannot")
            elif costs and (link[0], link[1], link[3]) != BIG_BOY_DRAIN:
                least = min(e for e, _ in costs), min(p for _, p in costs)
                if -1 in (energy, bombs) or least[0] < energy or least[1] < bombs:
                    wrong[ROOMS[link[0]].name, *link].append(f"{loadout['id']} {least} < {energy, bombs}")
    assert not wrong, "\n".join(f"{link}: {len(cases)}: {cases[:2]}" for link, cases in wrong.items())


def test_nine_in_ten_basic_links_are_allowed(traversal):
    allowed = possible = 0
    for loadout in traversal["loadouts"]:
        if loadout["tier"] == "basic":
            ours = our_links(traversal["links"], loadout, Setup().energy_margin)
            for costs, energy in zip(ours, loadout["energy_spent"], strict=True):
                possible += energy is not None
                allowed += energy is not None and costs is not None
    print(f"{allowed} of {possible} basic links: {allowed / possible:.1%}")
    assert allowed >= 0.9 * possible


def test_no_door_that_moves_shuts_in_a_player_with_nothing(traversal):
    entries = {f"{room}:{entry}" for room, entry, _, _ in traversal["links"]}
    movable = entries.intersection(door_pool(Setup(doors="rooms", elevators=True)))
    for loadout in traversal["loadouts"]:
        if loadout["tier"] == "medium" and not loadout["items"]:
            spent = zip(traversal["links"], loadout["energy_spent"], strict=True)
            stuck = movable - {
                f"{room}:{entry}" for (room, entry, _, leave), cost in spent if leave and cost is not None
            }
            # Heat ends the wait by itself, and the last save loads.
            assert all(ROOMS[room_of(door)].heated for door in stuck), stuck


def test_doors_and_items_are_the_extracts():
    layout = read("layout.json")
    for door in layout["doors"]:
        if ours := DOORS.get(f"{door['room']}:{door['node']}"):
            records = [door[key] and int(door[key], 16) for key in ("exit_record", "entry_record")]
            assert [ours.exit_record, ours.entry_record] == records
            assert (ours.facing, ours.partner) == (door["orientation"], "{}:{}".format(*door["partner"]))
        else:
            assert door["room"] not in ROOMS or (door["room"], door["node"]) in ((32, 7), (32, 8))
    spots = {(spot.room, spot.node, spot.address, spot.bit, spot.vanilla) for spot in SPOTS.values()}
    for item in layout["items"]:
        assert (
            item["room"],
            item["node"],
            int(item["address"], 16),
            item["bit"],
            SHORT_NAMES[item["vanilla"]],
        ) in spots


def test_no_runway_is_longer_than_the_oracles():
    for row in read("runways.json")["runways"]:
        if door := DOORS.get(f"{row['room']}:{row['node']}"):
            assert door.runway <= (row["effective"] or 0)
            assert door.underwater or not row["underwater"]
            assert ROOMS[door.room].heated or not row["heated"] or not door.runway, row


def test_doors_that_never_open_stay_shut_in_the_original_map():
    locks = load_interiors().locks
    everything = Counter(dict.fromkeys([*EVENTS, *(spot.vanilla for spot in SPOTS.values())], 99))
    for row in read("hazards.json")["locked_doors"]:
        door = f"{row['room']}:{row['node']}"
        if row["opened_by"] == "never" and door in DOORS:
            assert not costs_of(locks[door], everything), door
