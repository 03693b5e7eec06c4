"""What the stones of one world could say, by kind."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.always import always_told_entrances
from moonpearl.generator.oot.hints.goals import Goal
from moonpearl.generator.oot.hints.importance import importance_in
from moonpearl.generator.oot.hints.mix import LOCATION_GROUPS
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.hints.subjects import Subjects
from moonpearl.generator.oot.hints.wording import (
    area_name,
    interior_name,
    item_name,
    location_phrase,
    place_name,
    sentence,
)
from moonpearl.generator.oot.items import BOTTLES
from moonpearl.generator.oot.places import DUNGEON_AREAS
from moonpearl.generator.sweep import Spot
from moonpearl.model.matching import listed
from moonpearl.model.oot.names import player_name
from moonpearl.model.oot.tables import TRIALS
from moonpearl.model.seed import Claim, World
from moonpearl.model.streams import Stream

_MOST_ACTIVE_NAMED = 3


def trial_clues(world: World, joined: bool = False) -> list[Clue]:
    """A claim's `count` is how many trials are active: in all, or of the one that `target` names."""
    active = world.rolls["trials"]
    if len(active) in (0, len(TRIALS)):
        barrier = "#Ganon's Tower# is protected by a powerful barrier."
        text = barrier if active else "Sheik dispelled the barrier around #Ganon's Tower#."
        return [Clue(text, Claim(count=len(active)))] if world.settings["trials_random"] else []
    stands = len(active) <= _MOST_ACTIVE_NAMED
    claims = [Claim(target=trial, count=int(stands)) for trial in TRIALS if (trial in active) == stands]
    if joined and len(claims) > 1:
        names = listed([str(claim.target) for claim in claims], "and")
        text = f"They say that the #{names} Trials# " + ("protect Ganon's Tower." if stands else "were dispelled.")
        return [Clue(text, replace(claims[0], also=tuple(claims[1:])))]
    deed = "protects Ganon's Tower" if stands else "was dispelled by Sheik"
    return [Clue(f"They say that the #{claim.target} Trial# {deed}.", claim) for claim in claims]


class Clues:
    def __init__(self, world: World, subjects: Subjects, multiverse: Multiverse, stream: Stream) -> None:
        self._world, self._subjects, self._multiverse, self._stream = world, subjects, multiverse, stream
        self._importance = importance_in(multiverse)
        self._spots = [(world.slot, location) for location in subjects.worth_a_hint]
        self._majors = list(filter(self._importance.is_major, self._spots))

    def _guarded(self, spot: Spot) -> Spot | None:
        has_logic = self._world.settings["logic_rules"] != "none"
        return spot if has_logic and self._importance.is_major(spot) else None

    def _about(self, spot: Spot, text: str, *, area: bool = False, quota: str | None = None) -> Clue:
        claim = claim_about(spot, self._world.slot, self._multiverse, area=area)
        return Clue(sentence(text), claim, (spot,), guards=self._guarded(spot), quota=quota)

    def _item(self, spot: Spot) -> str:
        return item_name(self._multiverse.at(spot), self._world.slot, self._multiverse)

    def _area(self, spot: Spot) -> str:
        return place_name(spot, self._world.slot, self._multiverse)

    def _in_dungeon(self, spot: Spot) -> bool:
        return spot[0] == self._world.slot and self._subjects.areas[spot[1]] in DUNGEON_AREAS

    def _drawn(self, kind: str, spots: Iterable[Spot]) -> list[Spot]:
        removed = self._subjects.removed(kind)
        return self._stream.fork(kind).shuffled(spot for spot in spots if spot[1] not in removed)

    def _pair(self, name: str) -> Clue:
        pair = phrases().pairs[name]
        first, second = ((self._world.slot, location) for location in pair.at)
        says = self._subjects.mix.phrases.get(name, pair.says)
        clue = self._about(first, f"{says} {self._item(first)} and {self._item(second)}")
        claim = replace(clue.claim, also=(claim_about(second, self._world.slot, self._multiverse),))
        return replace(clue, claim=claim, subjects=(first, second), also_guards=self._guarded(second))

    def _pairs(self, kind: str) -> Iterator[Clue]:
        return map(self._pair, self._stream.fork(kind).shuffled(self._subjects.pairs(kind)))

    def _locations(self, kind: str, locations: Iterable[str]) -> Iterator[Clue]:
        mix = self._subjects.mix
        pairs = self._subjects.pairs("dual") if mix.pairs_up and kind != "always" else []
        for location in self._stream.fork(kind).shuffled(locations):
            yield from (self._pair(name) for name in pairs if location in phrases().pairs[name].at)
            if location in self._subjects.hintable:
                spot = (self._world.slot, location)
                yield self._about(spot, f"{mix.phrases.get(location) or location_phrase(location)} {self._item(spot)}")

    def _whereabouts(self, spot: Spot) -> Clue:
        item, area = self._item(spot), self._area(spot)
        text = f"{area} hoards {item}" if self._in_dungeon(spot) else f"{item} can be found at {area}"
        return self._about(spot, text, area=True)

    def _named_items(self) -> Iterator[Clue]:
        world, multiverse, stream = self._world, self._multiverse, self._stream.fork("named")
        wanted = Counter(self._subjects.named_items())
        spots = multiverse.spots_of(world.slot) if wanted else []
        for spot in stream.shuffled(
            spot for spot in spots if spot[0] != world.slot or spot[1] in self._subjects.hintable
        ):
            item = multiverse.at(spot).item
            name = "Bottle" if item in BOTTLES and wanted[item] <= 0 else item
            if wanted[name] > 0:
                wanted[name] -= 1
                clue = self._whereabouts(spot)
                if self._subjects.mix.vague_items:
                    clue = replace(clue, text=sentence(f"something that you asked about is at {self._area(spot)}"))
                yield replace(clue, is_owed=True)

    def _path(self) -> Iterator[Clue]:
        hunt = self._world.settings["triforce_hunt"]
        for spot in self._drawn("woth", self._majors):
            if self._importance.is_on_path(spot, gold=hunt):
                text = f"{self._area(spot)} is on the {'path of gold' if hunt else 'way of the hero'}"
                yield self._about(spot, text, area=True, quota="woth" if self._in_dungeon(spot) else None)

    def _goal_at(self, name: str, spot: Spot) -> Goal | None:
        """Return the item's owner's goal of that name, if the item leads there and to no goal of an earlier stage."""
        goals = self._importance.goals_of(self._multiverse.at(spot).owner)

        def is_on_path(goal: Goal) -> bool:
            is_hinted = self._multiverse.at(spot).item not in goal.unhinted
            return is_hinted and self._importance.leads_to(goal, spot)

        if name not in goals or not is_on_path(goals[name]):
            return None
        for goal in goals.values():
            if goal.stage == goals[name].stage:
                return goals[name]
            if is_on_path(goal):
                break
        return None

    def _paths_to(self, name: str, spots: list[Spot], told: set[Spot]) -> Iterator[Clue]:
        for spot in self._stream.fork("goal", name).shuffled(spots):
            if spot not in told and (goal := self._goal_at(name, spot)):
                told.add(spot)
                owner = self._multiverse.worlds[self._multiverse.at(spot).owner]
                whose = "the" if owner is self._world else f"{player_name(owner.name, owner.slot)}'s"
                clue = self._about(spot, f"{self._area(spot)} is on {whose} {goal.path}", area=True)
                yield replace(clue, claim=replace(clue.claim, target=name))

    def _goals(self) -> Iterator[Clue]:
        """Every goal gets a hint before any gets its second, and the way to win comes last."""
        spots, told = self._drawn("goal", self._majors), set[Spot]()
        goals = self._stream.fork("goals").shuffled(self._importance.goals_of(self._world.slot).values())
        paths = [
            self._paths_to(goal.name, spots, told) for goal in sorted(goals, key=lambda goal: not goal.aim.targets)
        ]
        while paths:
            for path in paths.copy():
                if clue := next(path, None):
                    yield clue
                else:
                    paths.remove(path)

    def _areas(self) -> dict[str, list[Spot]]:
        areas = self._importance.areas_of(self._world.slot)
        return {area: spots for area, spots in areas.items() if area not in self._subjects.completed}

    def _foolish(self) -> Iterator[Clue]:
        areas, stream, removed = self._areas(), self._stream.fork("foolish"), self._subjects.removed("foolish")
        # A large area is worth more to skip, and so is drawn more often.
        weights = {area: len(spots) for area, spots in areas.items() if area not in removed}
        while weights:
            area = stream.weighted(weights)
            del weights[area]
            spots = areas[area]
            if removed.isdisjoint(name for _, name in spots) and self._importance.is_foolish(spots):
                text = sentence(f"#{area_name(area)}# is a foolish choice")
                yield Clue(
                    text, Claim(area=area), covers=tuple(spots), quota="foolish" if area in DUNGEON_AREAS else None
                )

    def _counts(self) -> Iterator[Clue]:
        for area, spots in self._stream.fork("counts").shuffled(self._areas().items()):
            count = self._importance.majors_in(spots)
            text = sentence(f"#{area_name(area)}# holds #{count or 'no'}# major item{'' if count == 1 else 's'}")
            yield Clue(text, Claim(area=area, count=count))

    def _entrances(self, kind: str, entrances: Iterable[str]) -> Iterator[Clue]:
        for entrance in self._stream.fork(kind).shuffled(entrances):
            if target := self._world.entrances.get(entrance):
                text = sentence(f"{phrases().entrances[entrance]} leads to #{interior_name(target)}#")
                yield Clue(text, Claim(entrance=entrance, target=target), (entrance,))

    def by_kind(self) -> dict[str, Iterable[Clue]]:
        subjects = self._subjects
        return {
            "trial": trial_clues(self._world, subjects.mix.joins_trials),
            "always": (replace(clue, is_owed=True) for clue in self._locations("always", subjects.always)),
            "dual_always": (replace(clue, is_owed=True) for clue in self._pairs("dual_always")),
            "entrance_always": self._entrances("entrance_always", always_told_entrances(self._world.settings)),
            "woth": self._path(),
            "goal": self._goals(),
            "foolish": self._foolish(),
            "item": map(self._whereabouts, self._drawn("item", self._majors)),
            "named_item": self._named_items(),
            **{group: self._locations(group, subjects.group(group)) for group in LOCATION_GROUPS},
            "dual": self._pairs("dual"),
            "entrance": self._entrances("entrance", subjects.entrances()),
            "important_check": self._counts(),
            "random": map(self._whereabouts, self._drawn("random", self._spots)),
            "junk": map(Clue, self._stream.fork("junk").shuffled(phrases().junk)),
        }
