"""What a player can do inside each room, worked out from a checkout of sm-json-data. It imports nothing of ours.

sm-json-data (CC BY 4.0) is by the A Link to the Past Randomizer and Super Metroid Randomizer communities. The method is
that of the traversal oracle: Samus enters with no momentum, caps are open, frame counts have no leniency, notable
strats are left out, and only Varia stops heat. Energy is not limited, and nothing refills.
"""

import json
import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

FREE, IMPOSSIBLE = ((0, 0),), ()
# Energy for each frame or hit: with no suit, Varia, Gravity, and both.
RATES = {
    **dict.fromkeys(("heatFrames", "simpleHeatFrames", "gravitylessHeatFrames"), (1 / 4, 0, 1 / 4, 0)),
    "suitlessHeatFrames": (1 / 4,) * 4,
    "lavaFrames": (1 / 2, 1 / 4, 0, 0),
    "gravitylessLavaFrames": (1 / 2, 1 / 4, 1 / 2, 1 / 4),
    "acidFrames": (3 / 2, 3 / 4, 3 / 8, 3 / 8),
    "gravitylessAcidFrames": (3 / 2, 3 / 4, 3 / 2, 3 / 4),
    "metroidFrames": (3 / 4, 3 / 8, 3 / 16, 3 / 16),
    "draygonElectricityFrames": (1, 1 / 2, 1 / 4, 1 / 4),
    "samusEaterCycles": (16, 8, 4, 4),
    "spikeHits": (60, 30, 15, 15),
    "hibashiHits": (30, 15, 7, 7),
    "thornHits": (16, 8, 4, 4),
    "electricityHits": (30, 15, 7, 7),
}
ALWAYS = {"noBlueSuit", "noFlashSuit", "ammoDrain", "cycleFrames", "simpleCycleFrames", "shineChargeFrames"}
ALWAYS |= {"doorUnlockedAtNode", "itemNotCollectedAtNode", "resourceAtMost", "refill", "partialRefill", "resetRoom"}


class Player(NamedTuple):
    held: frozenset
    """Items, flags and techs, as the data names them."""
    capacity: dict
    tiles_to_charge: int


class Left(NamedTuple):
    door: int


def least(costs):
    kept = []
    for cost in sorted(costs):
        if not kept or cost[1] < kept[-1][1]:
            kept.append(cost)
    return tuple(kept)


def added(first, second):
    return least((energy + more, bombs + extra) for energy, bombs in first for more, extra in second)


class Data:
    def __init__(self, folder):
        def read(name):
            return json.loads((folder / name).read_bytes())

        def within(techs):
            return [each for tech in techs for each in (tech, *within(tech.get("extensionTechs", ())))]

        self.helpers = {
            helper["name"]: helper["requires"]
            for category in read("helpers.json")["helperCategories"]
            for helper in category["helpers"]
        }
        self.helpers["h_heatProof"] = ["Varia"]
        self.techs = {
            tech["name"]: tech for category in read("tech.json")["techCategories"] for tech in within(category["techs"])
        }
        self.numbers = {
            number["name"]: number["value"]
            for category in read("numerics.json")["numericCategories"]
            for number in category["numerics"]
        }
        self.weapons = read("weapons/main.json")["weapons"]
        enemies = [*read("enemies/main.json")["enemies"], *read("enemies/bosses/main.json")["enemies"]]
        self.enemies = {enemy["name"]: enemy for enemy in enemies}
        rooms = (json.loads(path.read_bytes()) for path in folder.glob("region/*/*/*.json"))
        self.rooms = {room["id"]: room for room in rooms if "strats" in room}

    def number(self, value):
        if isinstance(value, str):
            return self.number(self.numbers[value])
        if isinstance(value, dict):
            ((operator, terms),) = value.items()
            first, *others = map(self.number, terms)
            return {"add": first + sum(others), "sub": first - sum(others), "mul": first * math.prod(others)}[operator]
        return value

    def with_prerequisites(self, names):
        """A player who knows a tech knows those that it is built on."""
        known = set(names)
        for name in names:
            known |= self.with_prerequisites(
                [each for each in self.techs[name]["techRequires"] if isinstance(each, str)]
            )
        return known


class Visit:
    """One player in one room."""

    def __init__(self, data, room, player):
        self.data, self.room, self.player = data, data.rooms[room], player
        self.suits = ("Varia" in player.held) + 2 * ("Gravity" in player.held)
        self.nodes = {node["id"]: node for node in self.room["nodes"]}
        self.leaving = defaultdict(list)
        for strat in self.room["strats"]:
            if set(strat.get("exitCondition", ())) <= {"leaveNormally"} and not strat.get("startsWithShineCharge"):
                self.leaving[strat["link"][0]].append(strat)
        self.named = cache(self._named)
        self.strat_costs = {}

    def all_of(self, requirements, done):
        costs = FREE
        for requirement in requirements:
            if not (more := self.cost(requirement, done)):
                return IMPOSSIBLE
            costs = costs if more == FREE else added(costs, more)
        return costs

    def _named(self, name, done):
        if name in self.data.helpers:
            return self.all_of(self.data.helpers[name], done)
        if tech := self.data.techs.get(name):
            needs = [*tech["techRequires"], *tech["otherRequires"]]
            return self.all_of(needs, done) if name in self.player.held else IMPOSSIBLE
        return FREE if name == "free" or name in self.player.held or name in done else IMPOSSIBLE

    def cost(self, requirement, done):
        """`done` holds the obstacles cleared and the flags set in this visit."""
        if isinstance(requirement, str):
            return self.named(requirement, done)
        ((kind, value),) = requirement.items()
        number, capacity = self.data.number, self.player.capacity
        if kind in RATES:
            return ((number(value) * RATES[kind][self.suits], 0),)
        match kind:
            case "and":
                return self.all_of(value, done)
            case "or":
                return least(cost for each in value for cost in self.cost(each, done))
            case "heatFramesWithEnergyDrops" | "lavaFramesWithEnergyDrops":
                return self.cost({kind.removesuffix("WithEnergyDrops"): value["frames"]}, done)
            case "enemyDamage":
                attacks = self.data.enemies[value["enemy"]]["attacks"]
                damage = next(attack["baseDamage"] for attack in attacks if attack["name"] == value["type"])
                return ((damage // (1, 2, 4, 4)[self.suits] * number(value["hits"]), 0),)
            case "enemyKill":
                return self.kill(value, done)
            case "ammo" if number(value["count"]) <= capacity[value["type"]]:
                return ((0, number(value["count"]) if value["type"] == "PowerBomb" else 0),)
            case "shinespark":
                return added(self.named("canShinespark", done), ((number(value["frames"]), 0),))
            case "canShineCharge" | "getBlueSpeed":
                tiles = value["usedTiles"] - (2 - value["openEnd"]) * 9 / 16
                tiles += value.get("steepUpTiles", 0) * 3 / 4 + value.get("steepDownTiles", 0) / 3
                tiles += value.get("gentleUpTiles", 0) * 5 / 27 + value.get("gentleDownTiles", 0) * 5 / 27
                holds = "SpeedBooster" in self.player.held and tiles >= self.player.tiles_to_charge
            case "resourceCapacity" | "resourceAvailable":
                holds = all(capacity.get(each["type"], 0) >= number(each["count"]) for each in value)
            case "obstaclesCleared":
                holds = done >= set(value)
            case "obstaclesNotCleared":
                holds = done.isdisjoint(value)
            case "not":
                holds = not self.cost(value, done)
            case "tech":
                holds = value in self.player.held
            case "disableEquipment":
                holds = value not in self.player.held or "canDisableEquipment" in self.player.held
            case "ridleyKill":
                holds = "Charge" in self.player.held
            case _:
                holds = kind in ALWAYS
        return FREE if holds else IMPOSSIBLE

    def kill(self, kill, done):
        def is_among(weapon, names):
            return not {weapon["name"], *weapon["categories"]}.isdisjoint(names)

        def shots(weapon, enemy):
            factors = [each["value"] for each in enemy["damageMultipliers"] if is_among(weapon, [each["weapon"]])]
            return math.ceil(enemy["hp"] / (weapon["damage"] * math.prod(factors)))

        weapons = [
            weapon
            for weapon in self.data.weapons
            if (is_among(weapon, kill["explicitWeapons"]) if "explicitWeapons" in kill else not weapon["situational"])
            and not is_among(weapon, kill.get("excludedWeapons", ()))
        ]
        costs = FREE
        for group in kill["enemies"]:
            enemies, ways = [self.data.enemies[name] for name in group], []
            for weapon in weapons:
                if not any(is_among(weapon, enemy["invul"]) for enemy in enemies):
                    count = (max if weapon["hitsGroup"] else sum)(shots(weapon, enemy) for enemy in enemies)
                    ammo = [
                        {"ammo": {**each["ammo"], "count": each["ammo"]["count"] * count}}
                        for each in weapon.get("shotRequires", ())
                    ]
                    ways += self.all_of([*weapon["useRequires"], *ammo], done)
            costs = added(costs, least(ways))
        return costs

    def _strat(self, strat, done):
        key = id(strat), done
        if key not in self.strat_costs:
            self.strat_costs[key] = self.all_of(strat["requires"], done)
        after = done.union(strat.get("clearsObstacles", ()), strat.get("setsFlags", ()))
        return self.strat_costs[key], after.difference(strat.get("resetsObstacles", ()))

    def _unlock(self, node, done):
        """Return the cost of a node's locks, and what is done after them."""
        costs, flags = FREE, list(node.get("yields", ()))
        # The other locked items wait for Zebes to wake, or for it to sleep, and the patch keeps them there.
        is_always_open = node["nodeType"] == "door" or (
            node["nodeType"] == "item" and self.room["area"] != "Wrecked Ship"
        )
        for lock in () if is_always_open else node.get("locks", ()):
            if self.all_of(lock.get("lock", ()), done):
                costs = added(
                    costs, least(cost for way in lock["unlockStrats"] for cost in self.all_of(way["requires"], done))
                )
                flags += lock.get("yields", ())
        return costs, done.union(flags)

    def _moves(self, at, item, done):
        if isinstance(at, Left):
            return
        node = self.nodes[at]
        if node["nodeType"] in ("door", "exit") and node.get("useImplicitLeaveNormally", True):
            yield FREE, (Left(at), item, frozenset())
        costs, after = self._unlock(node, done)
        yield costs, (at, item, after)
        if node["nodeType"] == "item" and item is None:
            yield costs, (at, at, after)
        for strat in self.leaving[at]:
            if "entranceCondition" not in strat:
                costs, after = self._strat(strat, done)
                if "exitCondition" in strat:
                    yield costs, (Left(strat["link"][1]), item, frozenset())
                    continue
                yield costs, (strat["link"][1], item, after)
                for taken in strat.get("collectsItems", ()) if item is None else ():
                    yield costs, (strat["link"][1], taken, after)

    def _entries(self, door):
        if self.nodes[door].get("useImplicitComeInNormally", True):
            yield FREE, (self.nodes[door].get("spawnAt", door), None, frozenset())
        for strat in self.leaving[door]:
            if "comeInNormally" in strat.get("entranceCondition", ()):
                costs, after = self._strat(strat, frozenset())
                yield costs, (strat["link"][1], None, after)

    def explore(self, door):
        """Map each (item taken or None, door left by or None) to the least energy and Power Bombs that it takes."""
        best, found = {}, defaultdict(tuple)
        queue = list(self._entries(door))
        for costs, state in queue:
            merged = least((*best.get(state, ()), *costs))
            if merged != best.get(state, ()):
                best[state] = merged
                queue += [(added(merged, more), after) for more, after in self._moves(*state) if more]
        for (at, item, _), costs in best.items():
            for key in ((item, at.door if isinstance(at, Left) else None), (item, None)):
                found[key] = least((*found[key], *costs))
        return found
