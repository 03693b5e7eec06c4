"""What the stones of one world could say, by kind."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.always import always_hinted
from moonpearl.generator.oot.hints.distributions import LOCATION_GROUPS
from moonpearl.generator.oot.hints.importance import importance_in
from moonpearl.generator.oot.hints.wording import area_name, interior_name, item_name, phrases, sentence
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot.tables import TRIALS
from moonpearl.model.seed import Claim, World
from moonpearl.model.streams import Stream

_MOST_ACTIVE_NAMED = 3


def hintable(world: World, multiverse: Multiverse) -> list[Spot]:
    """Return the locations that a hint may point at: shuffled, not excluded, and not a dungeon's reward."""
    puzzle = multiverse.puzzles[world.slot]
    silent = puzzle.excluded.union(places.REWARD_SPOTS, places.fixed(world.settings))
    return [(world.slot, location) for location in puzzle.locations if location not in silent]


def trial_clues(world: World) -> list[Clue]:
    """A claim's `count` is how many trials are active: in all, or of the one that `target` names."""
    active = world.rolls["trials"]
    if len(active) in (0, len(TRIALS)):
        barrier = "#Ganon's Tower# is protected by a powerful barrier."
        text = barrier if active else "Sheik dispelled the barrier around #Ganon's Tower#."
        return [Clue(text, Claim(count=len(active)))] if world.settings["trials_random"] else []
    if len(active) <= _MOST_ACTIVE_NAMED:
        return [
            Clue(f"They say that the #{trial} Trial# protects Ganon's Tower.", Claim(target=trial, count=1))
            for trial in active
        ]
    skipped = [trial for trial in TRIALS if trial not in active]
    return [
        Clue(f"They say that the #{trial} Trial# was dispelled by Sheik.", Claim(target=trial, count=0))
        for trial in skipped
    ]


class Clues:
    def __init__(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        self._world, self._multiverse, self._stream = world, multiverse, stream
        self._importance = importance_in(multiverse)
        self._areas = multiverse.puzzles[world.slot].areas
        self._spots = hintable(world, multiverse)
        self._majors = [spot for spot in self._spots if self._importance.is_major(spot)]

    def _about(self, spot: Spot, text: str, *, area: bool = False, quota: str | None = None) -> Clue:
        claim = claim_about(spot, self._world.slot, self._multiverse, area=area)
        return Clue(sentence(text), claim, (spot,), guards=spot if spot in self._majors else None, quota=quota)

    def _item(self, spot: Spot) -> str:
        return item_name(self._multiverse.at(spot), self._world.slot, self._multiverse)

    def _area(self, spot: Spot) -> str:
        return f"#{area_name(self._areas[spot[1]])}#"

    def _locations(self, kind: str, locations: Iterable[str]) -> Iterator[Clue]:
        for location in self._stream.fork(kind).shuffled(locations):
            if (spot := (self._world.slot, location)) in self._spots:
                yield self._about(spot, f"{phrases().locations[location].says} {self._item(spot)}")

    def _group(self, group: str) -> Iterator[Clue]:
        left_out = always_hinted(self._world.settings)
        if self._world.settings["shuffle_grotto_entrances"]:
            # Their words would send the player to the hole where the grotto used to be.
            left_out += ["HC GS Storms Grotto", "HF GS Cow Grotto"]
        members = (name for name, remark in phrases().locations.items() if group in remark.groups)
        return self._locations(group, (name for name in members if name not in left_out))

    def _items(self, kind: str, spots: list[Spot]) -> Iterator[Clue]:
        for spot in self._stream.fork(kind).shuffled(spots):
            item, area = self._item(spot), self._area(spot)
            in_dungeon = self._areas[spot[1]] in places.DUNGEONS
            yield self._about(
                spot, f"{area} hoards {item}" if in_dungeon else f"{item} can be found at {area}", area=True
            )

    def _path(self) -> Iterator[Clue]:
        hunt = self._world.settings["triforce_hunt"]
        for spot in self._stream.fork("woth").shuffled(self._majors):
            if not self._importance.is_on_path(spot, gold=hunt):
                continue
            text = f"{self._area(spot)} is on the {'path of gold' if hunt else 'way of the hero'}"
            yield self._about(spot, text, area=True, quota="woth" if self._areas[spot[1]] in places.DUNGEONS else None)

    def _foolish(self) -> Iterator[Clue]:
        areas, stream = self._importance.areas_of(self._world.slot), self._stream.fork("foolish")
        # A large area is worth more to skip, and so is drawn more often.
        weights = {area: len(spots) for area, spots in areas.items()}
        while weights:
            del weights[area := stream.weighted(weights)]
            if self._importance.may_be_called_foolish(areas[area]):
                text = sentence(f"#{area_name(area)}# is a foolish choice")
                quota = "foolish" if area in places.DUNGEONS else None
                yield Clue(text, Claim(area=area), covers=tuple(areas[area]), quota=quota)

    def _entrances(self) -> Iterator[Clue]:
        for entrance in self._stream.fork("entrance").shuffled(phrases().entrances):
            if target := self._world.entrances.get(entrance):
                text = sentence(f"{phrases().entrances[entrance]} leads to #{interior_name(target)}#")
                yield Clue(text, Claim(entrance=entrance, target=target))

    def by_kind(self) -> dict[str, Iterable[Clue]]:
        always = self._locations("always", always_hinted(self._world.settings))
        return {
            "trial": trial_clues(self._world),
            "always": (replace(clue, is_owed=True) for clue in always),
            "woth": self._path(),
            "foolish": self._foolish(),
            "item": self._items("item", self._majors),
            **{group: self._group(group) for group in LOCATION_GROUPS},
            "entrance": self._entrances(),
            "random": self._items("random", self._spots),
            "junk": map(Clue, self._stream.fork("junk").shuffled(phrases().junk)),
        }
