"""Which items are major, which lie on the way of the hero, and which areas are foolish."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from moonpearl.generator.hints.needs import Aim, Needs
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.distributions import mix_of
from moonpearl.generator.oot.hints.goals import Goal, goals_of
from moonpearl.generator.oot.hints.subjects import silent_locations
from moonpearl.generator.oot.items import BOMBCHUS, PLAIN_BOTTLES, QUARTER_HEARTS, is_major
from moonpearl.generator.oot.puzzle import as_played
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import TOKEN, TRIFORCE_PIECE
from moonpearl.model.seed import Settings

_USEFUL_UPGRADES = {
    "Progressive Hookshot": 2,
    "Progressive Wallet": 3,
    "Progressive Strength Upgrade": 3,
    "Progressive Scale": 2,
}
_EVERY_COPY_COUNTS = ("Small Key", "Silver Rupee", "Bottle with Big Poe", TOKEN, TRIFORCE_PIECE, *QUARTER_HEARTS)
TO_WIN = Aim()
_SHARED: WeakKeyDictionary[Multiverse, "Importance"] = WeakKeyDictionary()


def unlocks_nothing(item: str, settings: Settings) -> bool:
    """Whether a major item is one that a foolish area may hold under these settings."""
    interiors = settings["shuffle_interior_entrances"]
    travel = any(settings[name] for name in ("shuffle_overworld_entrances", "warp_songs", "spawn_positions"))
    match item:
        case "Double Defense" | "Ice Arrows" | "Biggoron Sword":
            return True
        case "Nayrus Love":
            beyond_dungeons = interiors != "off" or settings["shuffle_grotto_entrances"] or settings["owl_drops"]
            hurts = settings["damage_multiplier"] in ("quadruple", "ohko") or settings["deadly_bonks"] == "ohko"
            return not (hurts or beyond_dungeons or travel or settings["shuffle_scrubs"] != "off")
        case "Stone of Agony":
            return settings["hints"] != "agony" and "logic_grottos_without_agony" in settings["allowed_tricks"]
        case "Serenade of Water" | "Prelude of Light":
            return not (interiors == "all" or travel)
    return False


def _kin(item: str) -> str:
    """Return one name for all the items that do the same job."""
    return PLAIN_BOTTLES[0] if item in PLAIN_BOTTLES else BOMBCHUS[0] if item in BOMBCHUS else item


def importance_in(multiverse: Multiverse) -> "Importance":
    """Return the answers that all worlds of a seed share."""
    if multiverse not in _SHARED:
        _SHARED[multiverse] = Importance(multiverse)
    return _SHARED[multiverse]


class Importance:
    """Answers for a whole seed, as players play it. Playthroughs are made only as needed."""

    def __init__(self, multiverse: Multiverse) -> None:
        puzzles = {
            slot: as_played(world, multiverse.puzzles[slot]) if world.game == CATALOG.game else multiverse.puzzles[slot]
            for slot, world in multiverse.worlds.items()
        }
        self._multiverse = multiverse.with_puzzles(puzzles)
        proposer = importance_in(multiverse.draft).needs if multiverse.draft else None
        self.needs: Needs = Needs(self._multiverse, () if proposer else self._asked_about(), proposer)
        self._goals: dict[int, dict[str, Goal]] = {}

    def _owners_settings(self, spot: Spot) -> Settings | None:
        owner = self._multiverse.worlds[self._multiverse.at(spot).owner]
        return owner.settings if owner.game == CATALOG.game else None

    def is_major(self, spot: Spot) -> bool:
        """Whether the item at a spot is a shuffled major one. Another game's item is major if its logic reads it."""
        placed, settings = self._multiverse.at(spot), self._owners_settings(spot)
        return is_major(placed.item, settings) if settings else self._multiverse.is_progression(placed)

    def _asked_about(self) -> Iterator[Spot]:
        """Yield the items that a hint can point at, and the duplicates on which an area's foolishness can rest."""
        for slot, world in self._multiverse.worlds.items():
            if world.game == CATALOG.game:
                yield from filter(self.is_major, ((slot, location) for location in world.placements))
                for spots in self.areas_of(slot).values():
                    yield from self._copies(spots) or ()

    def required(self, spots: Iterable[Spot]) -> list[Spot]:
        """Return those of the spots without whose very item somebody cannot win."""
        return self.needs.among(TO_WIN, spots)

    def locking_gold(self, spots: Iterable[Spot]) -> list[Spot]:
        """Return those of the spots without whose very item some Triforce Piece is out of reach."""
        spots = [spot for spot in spots if not self._is_piece(spot)]
        return self.needs.among(self.all_gold, spots) if spots else []

    def is_on_path(self, spot: Spot, *, gold: bool) -> bool:
        return bool(self.locking_gold([spot]) if gold else self.required([spot]))

    @cached_property
    def all_gold(self) -> Aim:
        loot = ((slot, location) for slot, own in self._multiverse.loot.items() for location in own)
        pieces = filter(self._is_piece, loot)
        return Aim(tuple(spot for spot in pieces if spot[1] in self._multiverse.played_out.reached[spot[0]]))

    def _is_piece(self, spot: Spot) -> bool:
        return self._owners_settings(spot) is not None and self._multiverse.at(spot).item == TRIFORCE_PIECE

    def goals_of(self, slot: int) -> dict[str, Goal]:
        if slot not in self._goals:
            multiverse, world = self._multiverse, self._multiverse.worlds[slot]
            has_paths = world.game == CATALOG.game and world.settings["logic_rules"] != "none"
            self._goals[slot] = (
                goals_of(world, mix_of(world.settings), multiverse, multiverse.played_out.reached) if has_paths else {}
            )
        return self._goals[slot]

    def leads_to(self, goal: Goal, spot: Spot) -> bool:
        """Whether the goal cannot be reached without the very item at a spot, which may be one that it asks for."""
        return (spot in goal.aim.targets and not goal.aim.spare) or bool(self.needs.among(goal.aim, [spot]))

    def areas_of(self, slot: int) -> dict[str, list[Spot]]:
        """Return the locations of each area that has something to find, without those given at the start."""
        world, areas = self._multiverse.worlds[slot], dict[str, list[Spot]]()
        skipped, idle = world.rolls.get("skipped_locations", ()), silent_locations(world)
        for location, area in self._multiverse.puzzles[slot].areas.items():
            if location not in skipped:
                areas.setdefault(area, []).append((slot, location))
        return {area: spots for area, spots in areas.items() if any(location not in idle for _, location in spots)}

    def majors_in(self, spots: Iterable[Spot]) -> int:
        return sum(self.is_major(spot) and not self._is_piece(spot) for spot in spots)

    @cached_property
    def _by_kin(self) -> dict[tuple[int, str], list[Spot]]:
        spots: dict[tuple[int, str], list[Spot]] = {}
        for slot, world in self._multiverse.worlds.items():
            for location, placed in world.placements.items():
                spots.setdefault((placed.owner, _kin(placed.item)), []).append((slot, location))
        return spots

    def _duplicates(self, spot: Spot) -> tuple[list[Spot], int] | None:
        """Return the other copies of a major item, and how many must be required for this one to be spare."""
        multiverse, settings = self._multiverse, self._owners_settings(spot)
        placed = multiverse.at(spot)
        if settings is None or placed.item.startswith(_EVERY_COPY_COUNTS):
            return None
        if unlocks_nothing(placed.item, settings):
            return [], 0
        others = [other for other in self._by_kin[placed.owner, _kin(placed.item)] if other != spot]
        wanted = _USEFUL_UPGRADES.get(placed.item, 1)
        return (others, wanted) if len(others) >= wanted else None

    def _copies(self, spots: Iterable[Spot]) -> list[Spot] | None:
        """Return the other copies of an area's major items, or None if one of them has too few."""
        copies = []
        for spot in filter(self.is_major, spots):
            if (duplicates := self._duplicates(spot)) is None:
                return None
            copies += duplicates[0]
        return copies

    def doubts(self, spots: Sequence[Spot]) -> list[Spot] | None:
        """Return the spots on whose being required an area's foolishness rests, or None if it cannot be foolish."""
        if (copies := self._copies(spots)) is None:
            return None
        return [*filter(self.is_major, spots), *(copy for copy in copies if self.needs.is_evident(TO_WIN, copy))]

    def is_foolish(self, spots: list[Spot]) -> bool:
        if (doubts := self.doubts(spots)) is None:
            return False
        required = set(self.required(doubts))
        majors = filter(None, map(self._duplicates, filter(self.is_major, spots)))
        return required.isdisjoint(spots) and all(len(required & {*others}) >= wanted for others, wanted in majors)
