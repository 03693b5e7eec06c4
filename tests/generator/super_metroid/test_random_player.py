"""A player who takes any door they can open, and goes back to the ship when stuck, never holds a lost game.

They know every technique whatever the seed's skill, keep no margin, and ignore which paths the logic avoids.
In Z3M3 a portal saves too, and Link takes some of what he can reach from it.
MOONPEARL_LAYOUTS=200 gives the long form.
"""

import os
from collections import Counter
from typing import NamedTuple

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.super_metroid.doors import SAVE_ROOMS
from moonpearl.generator.super_metroid.graph import event_nodes, refills_energy, refills_power_bombs, way_in
from moonpearl.generator.super_metroid.interiors import SHIP, load_interiors
from moonpearl.generator.super_metroid.layout import layout_of, open_graph
from moonpearl.generator.super_metroid.rules import net
from moonpearl.generator.super_metroid.techniques import techniques_of
from moonpearl.generator.super_metroid.walk import costs_of
from moonpearl.generator.z3m3 import hyrule
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, SPOTS
from tests.generator.super_metroid.support import make_world, shared_world

STROLLS = 400
STATIONS = {f"{room}:1": room for room in SAVE_ROOMS}
PORTAL_NODES = {f"{DOORS[portal.door].room}:portal": portal.name for portal in PORTALS}


class Samus(NamedTuple):
    node: str
    taken: frozenset
    energy: int
    bombs: int


class Game:
    def __init__(self, world):
        self.hyrule = hyrule.puzzle_of(world) if world.game == "z3m3" else None
        graph = open_graph(layout_of(world, bool(self.hyrule)))
        self.puzzle, self.facts = generator_of(world.game).puzzle(world), graph.facts
        self.nodes = {name: SPOTS[name].key if name in SPOTS else name for name in world.placements}
        self.tokens = holding_tokens(self.puzzle, 1, world.placements)
        self.leaving = {}
        for edge in graph.edges:
            self.leaving.setdefault(edge.source, []).append(edge)
        self.prizes = {node: world.placements[name].item for name, node in self.nodes.items()}
        self.prizes |= {node: event for event, node in event_nodes().items()}
        self.inventories, self.verdicts = {}, {}

    def link_reaches(self, taken, *portal):
        return (
            self.hyrule.search().collect([*map(self.prizes.get, taken), *self.tokens, *portal]) if self.hyrule else []
        )

    def visit_hyrule(self, samus, stream):
        left = sorted(set(self.link_reaches(samus.taken, PORTAL_NODES[samus.node])) & self.nodes.keys() - samus.taken)
        return samus._replace(node=SHIP, taken=samus.taken.union(stream.sample(left, min(len(left), 8))))

    def inventory(self, taken, *skill):
        if (taken, skill) not in self.inventories:
            held = Counter([*self.facts, *skill, *map(net, load_interiors().nets), *map(self.prizes.get, taken)])
            held.update(set(map(way_in, PORTAL_NODES.values())).intersection(self.link_reaches(taken)))
            self.inventories[taken, skill] = held, {}
        return self.inventories[taken, skill]

    def moves(self, samus, *skill):
        held, prices = self.inventory(samus.taken, *skill)
        for _, node, rule, _ in self.leaving.get(samus.node, ()):
            if rule not in prices:
                prices[rule] = costs_of(rule, held)
            for energy, bombs in prices[rule]:
                if energy < samus.energy and bombs <= samus.bombs:
                    yield Samus(
                        node,
                        samus.taken,
                        99 + 100 * held["Energy Tank"] if refills_energy(node) else samus.energy - energy,
                        5 * held["Power Bomb"] if refills_power_bombs(node) else samus.bombs - bombs,
                    )

    def pick_up(self, samus):
        item = self.prizes[samus.node]
        samus = samus._replace(taken=samus.taken | {samus.node}, bombs=samus.bombs + 5 * (item == "Power Bomb"))
        return (
            samus._replace(energy=99 + 100 * self.inventory(samus.taken)[0]["Energy Tank"])
            if item == "Energy Tank"
            else samus
        )

    def gets_home(self, samus):
        best, stack = {}, [samus]
        while stack:
            samus = stack.pop()
            known = best.setdefault(samus.node, [])
            if samus.node == SHIP:
                return True
            if not any(energy >= samus.energy and bombs >= samus.bombs for energy, bombs in known):
                known.append(samus[2:])
                stack += self.moves(samus)
        return False

    def can_be_finished(self, save):
        if save.taken not in self.verdicts:
            search = self.puzzle.search()
            items = self.tokens + [self.prizes[node] for node in self.nodes.values() if node in save.taken]
            while not search.won and (found := search.collect(items)):
                items = [self.prizes[node] for node in map(self.nodes.get, found) if node not in save.taken]
            self.verdicts[save.taken] = search.won
        return self.verdicts[save.taken] and self.gets_home(save)

    def stroll(self, samus, stream):
        """Return a walk to somewhere in reach, with no thought for the way back."""
        trail, queue = {samus.node: None}, [samus]
        for here in queue:
            for move in self.moves(here, *techniques_of("hard", (), ())):
                if move.node not in trail:
                    trail[move.node] = here
                    queue.append(move)
        prizes = [end for end in queue if end.node in self.prizes and end.node not in samus.taken]
        stations = [end for end in queue if end.node in STATIONS or end.node in PORTAL_NODES]
        walk = [stream.choice(stream.choice([prizes[:3], prizes, stations, queue]) or queue)]
        while trail[walk[-1].node]:
            walk.append(trail[walk[-1].node])
        return walk[::-1], SHIP in trail


def play(world, stream, may_go_to_ship=True):
    game, tally, judged = Game(world), Counter(), set()
    samus = save = Samus(SHIP, frozenset(), 99, 0)
    for _ in range(STROLLS):
        walk, sees_home = game.stroll(samus, stream)
        if not sees_home and stream.below(3) == 0:
            tally["resets"] += 1
            samus = save = samus._replace(node=SHIP) if may_go_to_ship else save
            continue
        for samus in walk[1:]:
            if samus.node in PORTAL_NODES:
                samus = save = game.visit_hyrule(samus, stream)
                tally["portals"] += 1
                break
            if samus.node == SHIP or samus.node in STATIONS:
                save = samus
                tally["saves"] += 1
                if save not in judged:
                    judged.add(save)
                    tally["lost games"] += not game.can_be_finished(
                        save._replace(node=SHIP) if may_go_to_ship else save
                    )
            if samus.node in game.prizes and samus.node not in samus.taken:
                samus = game.pick_up(samus)
                break
    tally["items"] += len(save.taken & {spot.key for spot in SPOTS.values()})
    return tally


@pytest.mark.parametrize("name", ["super_metroid", "z3m3"])
def test_no_save_loses_the_seed(name):
    game, layouts, total = generator_of(name), int(os.environ.get("MOONPEARL_LAYOUTS", 2)), Counter()
    never_required = []
    for number in range(layouts):
        doors, percent = [("rooms", 100), ("areas", 100), ("rooms", 40), ("rooms", 100)][number % 4]
        skill = ("basic", "medium")[number // 4 % 2]
        world = make_world(number, game, doors=doors, door_percent=percent, skill=skill, elevators=number % 3 == 0)
        total += play(world, Stream(number))
        kind = f"{doors} {percent}%"
        total[f"{kind}: layouts"] += 1
        total[f"{kind}: rooms with an avoided path"] += len(
            {path.split(":")[0] for path in world.rolls["avoided_paths"]}
        )
        never_required.append(len(game.puzzle(world).local_spots))
        total[f"{kind}: locations never required"] += never_required[-1]
    print(*(f"{name}: {count}" for name, count in sorted(total.items())), sep="\n")
    assert total["lost games"] == 0
    assert max(never_required) <= 12
    assert (total["portals"] > 0) == (name == "z3m3")
    assert total["saves"] > 20 * layouts
    assert total["items"] > 10 * layouts


def test_the_same_player_does_lose_seeds_without_the_way_back():
    assert any(play(shared_world("rooms"), Stream(number), may_go_to_ship=False)["lost games"] for number in range(5))
