"""The goals to which a path hint can lead."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from moonpearl.generator.hints.needs import Aim
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.mix import GoalStage, Mix
from moonpearl.generator.oot.hints.wording import own_item_name, plain
from moonpearl.generator.oot.items import GANONS_KEY, QUARTER_HEARTS, ROAMING, win_conditions
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.oot.tables import MEDALLIONS, REWARDS, SPIRITUAL_STONES, TOKEN, TRIFORCE_PIECE
from moonpearl.model.seed import World

_EVERY_COPY = 999
_PRIORITIES = {
    "door_of_time": 5,
    "rainbow_bridge": 10,
    "ganon_bosskey": 20,
    "trials": 30,
    "triforce_hunt": 30,
    "ganon": 40,
}
_REWARDS_FOR = {
    "stones": SPIRITUAL_STONES,
    "medallions": MEDALLIONS,
    "dungeons": REWARDS,
    "vanilla": ("Shadow Medallion", "Spirit Medallion"),
}


class Goal(NamedTuple):
    name: str
    path: str
    stage: str
    """An item is hinted only for the first stage that needs it."""
    aim: Aim
    unhinted: tuple[str, ...] = ()


class _Goals:
    def __init__(self, world: World, multiverse: Multiverse, reached: Mapping[int, set[str]]) -> None:
        self._world, self._multiverse, self._reached = world, multiverse, reached
        self._held = starting_items(world.settings)
        self._skipped = {(world.slot, location) for location in world.rolls.get("skipped_locations", ())}

    def _copies(self, item: str) -> list[Spot]:
        slot, multiverse = self._world.slot, self._multiverse
        spots = [spot for spot in multiverse.spots_of(slot) if multiverse.at(spot).item == item]
        if item == TOKEN:
            granted = places.places_of(self._world.settings).granted
            spots += [(slot, location) for location, gift in granted.items() if gift == TOKEN]
        return [spot for spot in spots if spot[1] in self._reached[spot[0]]]

    def of_items(self, name: str, path: str, stage: str, wanted: Mapping[str, int]) -> Iterator[Goal]:
        """Yield the goal of getting so many of each item, or all that are in reach, unless it is met at the start."""
        targets, spare = list[Spot](), 0
        for item, count in wanted.items():
            copies = self._copies(item)
            missing = count - self._held[item] - len(self._skipped.intersection(copies))
            if missing > 0:
                further = [spot for spot in copies if spot not in self._skipped]
                targets += further
                spare += max(len(further) - missing, 0)
        if targets:
            numerous = tuple(item for item, count in wanted.items() if count == _EVERY_COPY)
            yield Goal(name, path, stage, Aim(tuple(targets), spare), unhinted=numerous)

    def at(self, name: str, path: str, stage: str, spot: str) -> Iterator[Goal]:
        if spot in self._reached[self._world.slot]:
            yield Goal(name, path, stage, Aim(((self._world.slot, spot),)))

    def _reward(self, reward: str, stage: str) -> Iterator[Goal]:
        for goal in self.of_items(reward, f"path to #{own_item_name(reward)}#", stage, {reward: 1}):
            slot, location = goal.aim.targets[0]
            at_boss = len(goal.aim.targets) == 1 and slot == self._world.slot and location in places.REWARD_SPOTS
            yield goal._replace(path=f"path to #{location}#") if at_boss and location != places.RAURUS_GIFT else goal

    def _for_condition(self, condition: str, stage: str) -> Iterator[Goal]:
        for reward in _REWARDS_FOR.get(condition, ()):
            yield from self._reward(reward, stage)
        if condition == "tokens":
            yield from self.of_items("Skulls", "path of #tokens#", stage, {TOKEN: _EVERY_COPY})
        if condition == "hearts":
            yield from self.of_items("hearts", "path of #hearts#", stage, dict.fromkeys(QUARTER_HEARTS, _EVERY_COPY))

    def _has(self, counts: Mapping[str, int], *, at_start: bool) -> bool:
        return all(
            self._held[item] + sum(not at_start or spot in self._skipped for spot in self._copies(item)) >= count
            for item, count in counts.items()
        )

    def of_stage(self, stage: GoalStage) -> Iterator[Goal]:
        if sum(self._has(own.items, at_start=True) for own in stage.goals) >= stage.enough:
            return
        for own in stage.goals:
            if self._has(own.minimums, at_start=False):
                path = own.path if own.path.count("#") == 2 else f"#{plain(own.path)}#"
                for goal in self.of_items(own.name, path, stage.name, own.items):
                    yield goal._replace(unhinted=tuple(own.unhinted))

    def usual(self) -> Iterator[Goal]:
        settings = self._world.settings
        if settings["triforce_hunt"]:
            yield from self.of_items("gold", "path of #gold#", "triforce_hunt", {TRIFORCE_PIECE: _EVERY_COPY})
            return
        if settings["starting_age"] == "child":
            yield from self.at("Door of Time", "path of #time#", "door_of_time", "Master Sword Pedestal")
        conditions = win_conditions(settings)
        if settings["shuffle_dungeon_entrances"] != "all":
            yield from self._for_condition(conditions["bridge"], "rainbow_bridge")
            if settings["bridge"] == "vanilla":
                yield from self.of_items(
                    "Evil's Bane", "path to the #Light Arrows#", "rainbow_bridge", {"Light Arrows": 1}
                )
        key = conditions["ganon_bosskey"]
        if key == "dungeon" or key in ROAMING:
            yield from self.of_items("the Key", "path to #Ganondorf's key#", "ganon_bosskey", {GANONS_KEY: 1})
        elif key != "vanilla":
            yield from self._for_condition(conditions.get("lacs", key), "ganon_bosskey")
        if self._world.rolls["trials"]:
            yield from self.at("the Tower", "path to #Ganon's Tower#", "trials", "Trials Passed")
        yield Goal("the hero", "path of #the hero#", "ganon", Aim())


def goals_of(world: World, mix: Mix, multiverse: Multiverse, reached: Mapping[int, set[str]]) -> dict[str, Goal]:
    """Return the goals by name, the earliest stage first. `reached` is all that a whole playthrough reaches."""
    maker = _Goals(world, multiverse, reached)
    goals = [goal for goal in maker.usual() if goal.stage not in mix.left_out_goals] if mix.usual_goals else []
    goals += (goal for stage in mix.goal_stages for goal in maker.of_stage(stage))
    priorities = {stage.name: stage.priority for stage in mix.goal_stages} | _PRIORITIES
    by_name: dict[str, Goal] = {}
    for goal in sorted(goals, key=lambda goal: priorities[goal.stage]):
        by_name.setdefault(goal.name, goal)
    return by_name
