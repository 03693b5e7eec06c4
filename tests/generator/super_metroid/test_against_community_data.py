"""Each technique, alone and with others, against what sm-json-data allows with the techs that it stands for.

MOONPEARL_SM_JSON_DATA names a checkout of vg-json-data/sm-json-data at 96c3d12. The tiers of its techs are
MapRandomizer's. MOONPEARL_LOADOUTS=200 gives the long form.
"""

import os
import random
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest

from moonpearl.generator.super_metroid.interiors import load_interiors
from moonpearl.generator.super_metroid.rules import net
from moonpearl.generator.super_metroid.techniques import TECHNIQUES, techniques_of
from moonpearl.model.super_metroid import SHORT_NAMES, UPGRADES
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS
from tests.generator.super_metroid.sm_json_data import Data, Player, Visit
from tests.oracles.test_super_metroid import BIG_BOY_DRAIN, COLOSSEUM_WITH_HI_JUMP, FLAGS, read, room_walker

BASIC = """StopOnADime TrivialMidAirMorph UseGrapple TurnaroundSpinJump UseEnemies TrivialUseFrozenEnemies
EscapeEnemyGrab SpecialBeamAttack Dash HeatRun MidAirMorph WallJump UseFrozenEnemies Shinespark AwakenZebes"""
TECHS = {
    "careful_jumps": "CarefulJump CrouchJump DownGrab DisableEquipment PseudoScrew",
    "wall_jump_chains": "ConsecutiveWallJump PreciseWallJump",
    "bomb_jumps": "IBJ BombHorizontally",
    "spring_ball_jumps": "SpringBallJumpMidAir",
    "speedy_jumps": "SpeedyJump",
    "gravity_jumps": "GravityJump",
    "suitless_water": "SuitlessMaridia SpaceJumpWaterBounce CrouchJump DownGrab",
    "spark_control": "HorizontalShinespark ShinechargeMovement",
    "tricky_wall_jumps": "TrickyWallJump WallJumpInstantMorph SunkenTileWideWallClimb ConsecutiveWallJump",
    "long_bomb_jumps": "LongIBJ JumpIntoIBJ PowerBombMidIBJ BombHorizontally",
    "tricky_spring_ball_jumps": "TrickySpringBallJump",
    "frozen_enemy_climbs": "TrickyUseFrozenEnemies MochtroidIceClimb",
    "gate_glitch": "GateGlitch",
    "mockball": "Mockball",
    "lava_dive": "SuitlessLavaDive",
    "sand_jumps": "PlayInSand",
    "snail_climb": "SnailClimb",
    "precise_grapple": "PreciseGrapple",
    "dodging": "DodgeWhileShooting UseIFrames Hitbox NeutralDamageBoost",
}
BOSSES = ("SporeSpawn", "Kraid", "Crocomire", "Phantoon", "Botwoon", "Draygon", "GoldenTorizo", "Ridley")
EVENTS = {f"f_Defeated{boss}": boss for boss in BOSSES} | {f"f_{flag}": event for flag, event in FLAGS.items()}
PACKS = {"Missile": "Missile", "Super": "Super Missile", "PowerBomb": "Power Bomb"}
TILES = {"basic": 33, "medium": 25, "hard": 25}
SPORE_SPAWN, TOILET_BOWL = 57, 321
"""We go beyond the data in the first. Samus only passes through the second, which this reading does not follow."""
PLENTY = (9999, 15)
LOADOUTS = int(os.environ.get("MOONPEARL_LOADOUTS", 12))


@cache
def data():
    if not (folder := os.environ.get("MOONPEARL_SM_JSON_DATA")):
        pytest.skip("MOONPEARL_SM_JSON_DATA names no checkout")
    return Data(Path(folder))


def players(skill, techniques, items, events):
    """Return one player in our terms, and in the data's."""
    held = Counter([*items, *events, *techniques, *map(net, load_interiors().nets), "tourian_at_4"])
    held.update({"basic": [], "medium": ["medium"], "hard": ["medium", "hard"]}[skill])
    techs = [f"can{tech}" for tech in " ".join([BASIC, *map(TECHS.get, techniques)]).split()]
    theirs = {short for short, item in SHORT_NAMES.items() if held[item]} | data().with_prerequisites(techs)
    theirs |= {"PowerBeam", "f_ZebesAwake", *(flag for flag, event in EVENTS.items() if held[event])}
    capacity = {name: 5 * held[item] for name, item in PACKS.items()} | {"Energy": 1499, "RegularEnergy": 1499}
    return held, Player(frozenset(theirs), capacity, TILES[skill])


@cache
def links_of(room):
    doors = [door.node for door in DOORS.values() if door.room == room]
    exits = [node for node in doors if (DOORS[f"{room}:{node}"].kind, DOORS[f"{room}:{node}"].facing) != ("sand", "up")]
    items = [spot.node for spot in SPOTS.values() if spot.room == room]
    ends = [*((item, None) for item in items), *((item, door) for item in (None, *items) for door in exits)]
    return tuple((room, entry, item, leave) for entry in doors for item, leave in ends)


def too_easy(room, held, player):
    """Yield each link that we allow and the data does not, or that costs less with us."""
    limit = (PLENTY[0], 5 * held["Power Bomb"])
    ours = list(room_walker(room)._answer(links_of(room), held, limit))
    explore = cache(Visit(data(), room, player).explore)
    for link, costs in zip(links_of(room), ours, strict=True):
        _, entry, item, leave = link
        if (
            not costs
            or room in (SPORE_SPAWN, TOILET_BOWL)
            or (room, entry, leave) in (*COLOSSEUM_WITH_HI_JUMP, BIG_BOY_DRAIN)
        ):
            continue
        theirs = explore(entry).get((item, leave), ())
        if not theirs:
            yield link, "impossible"
        elif any(min(cost[part] for cost in costs) < int(min(cost[part] for cost in theirs)) for part in (0, 1)):
            yield link, f"{min(costs)} < {theirs}"


def random_items(chance):
    share = chance.choice([0.1, 0.25, 0.5, 0.75])
    packs = [item for item in PACKS.values() for _ in range(chance.choice([0, 0, 1, 2, 4]))]
    return [*(item for item in UPGRADES if chance.random() < share), *packs]


def faults(rooms, skill, techniques_for, count, seed):
    chance, found = random.Random(seed), defaultdict(list)
    for _ in range(count):
        items, techniques = random_items(chance), techniques_for(chance)
        events = [event for event in EVENTS.values() if chance.random() < 0.7]
        for room in rooms:
            for link, fault in too_easy(room, *players(skill, techniques, items, events)):
                found[ROOMS[room].name, *link[1:]].append((fault, items, techniques))
    return {link: min(cases, key=lambda case: len(case[1]) + len(case[2])) for link, cases in found.items()}


@pytest.mark.parametrize("skill", ["basic", "medium", "hard"])
def test_no_link_of_a_skill_is_easier_than_in_the_data(skill):
    assert faults(ROOMS, skill, lambda _: techniques_of(skill, (), ()), LOADOUTS, 1) == {}


def test_no_link_is_easier_than_in_the_data_with_any_techniques():
    def any_techniques(chance):
        share = chance.choice([0.1, 0.3, 0.6])
        return [name for name in TECHNIQUES if chance.random() < share]

    assert faults(ROOMS, "hard", any_techniques, 3 * LOADOUTS, 2) == {}


def test_this_reading_of_the_data_agrees_with_the_traversal_oracle():
    traversal, tally = read("traversal.json.gz"), Counter()
    for loadout in traversal["loadouts"][:: 200 // min(LOADOUTS, 200)]:
        items = [SHORT_NAMES[item] for item in loadout["items"]]
        for item, key in zip(PACKS.values(), ("missiles", "supers", "power_bombs"), strict=True):
            items += [item] * (loadout[key] // 5)
        events = [EVENTS[f"f_{flag}"] for flag in loadout["flags"] if f"f_{flag}" in EVENTS]
        _, player = players(loadout["tier"], techniques_of(loadout["tier"], (), ()), items, events)
        explore = cache(lambda room, entry, player=player: Visit(data(), room, player).explore(entry))
        most = 98 + 100 * loadout["energy_tanks"], loadout["power_bombs"]
        for (room, entry, item, leave), energy in zip(traversal["links"], loadout["energy_spent"], strict=True):
            costs = explore(room, entry).get((item, leave), ())
            tally[any(e <= most[0] and p <= most[1] for e, p in costs) == (energy is not None)] += 1
    print(f"{tally[True]} of {tally.total()} verdicts agree")
    assert tally[False] < tally.total() / 400
