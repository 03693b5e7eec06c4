"""Which items are major, which lie on the way of the hero, and which areas are foolish."""

from collections.abc import Iterable
from functools import cached_property
from weakref import WeakKeyDictionary

from moonpearl.generator.hints.guards import is_large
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


def _kin(item: str) -> tuple[str, ...]:
    """Return the items that do the same job."""
    return next((group for group in (PLAIN_BOTTLES, BOMBCHUS) if item in group), (item,))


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
        proposer = importance_in(multiverse.draft)._needs if multiverse.draft else None
        self._needs: Needs = Needs(self._multiverse, proposer)
        self._goals: dict[int, dict[str, Goal]] = {}

    def _owners_settings(self, spot: Spot) -> Settings | None:
        owner = self._multiverse.worlds[self._multiverse.at(spot).owner]
        return owner.settings if owner.game == CATALOG.game else None

    def is_major(self, spot: Spot) -> bool:
        """Whether the item at a spot is a shuffled major one. Another game's item is major if its logic reads it."""
        placed, settings = self._multiverse.at(spot), self._owners_settings(spot)
        return is_major(placed.item, settings) if settings else self._multiverse.is_progression(placed)

    def required(self, spots: Iterable[Spot]) -> list[Spot]:
        """Return those of the spots without whose very item somebody cannot win."""
        return self._needs.among(TO_WIN, spots)

    def locking_gold(self, spots: Iterable[Spot]) -> list[Spot]:
        """Return those of the spots without whose very item some Triforce Piece is out of reach."""
        spots = [spot for spot in spots if not self._is_piece(spot)]
        return self._needs.among(self.all_gold, spots) if spots else []

    def prove(self, questions: Iterable[tuple[Aim, Spot]]) -> None:
        self._needs.prove(questions)

    @cached_property
    def _is_too_large(self) -> bool:
        """Whether hints keep to the items that are evidently needed, as the others would each take a playthrough."""
        return is_large(self._multiverse) and not self._needs.all_are_evident

    def _may_be_called_needed(self, aim: Aim, spot: Spot) -> bool:
        return self._needs.is_evident(aim, spot) if self._is_too_large else bool(self._needs.among(aim, [spot]))

    def is_on_path(self, spot: Spot, *, gold: bool) -> bool:
        """Whether a hint may say so."""
        return not (gold and self._is_piece(spot)) and self._may_be_called_needed(
            self.all_gold if gold else TO_WIN, spot
        )

    def _loot(self) -> list[Spot]:
        return [(slot, location) for slot, loot in self._multiverse.loot.items() for location in loot]

    @cached_property
    def _reached(self) -> dict[int, set[str]]:
        return self._multiverse.sweep().finish().reached

    @cached_property
    def all_gold(self) -> Aim:
        return Aim(tuple(spot for spot in self._loot() if self._is_piece(spot) and spot[1] in self._reached[spot[0]]))

    def _is_piece(self, spot: Spot) -> bool:
        return self._owners_settings(spot) is not None and self._multiverse.at(spot).item == TRIFORCE_PIECE

    def goals_of(self, slot: int) -> dict[str, Goal]:
        if slot not in self._goals:
            world = self._multiverse.worlds[slot]
            has_paths = world.game == CATALOG.game and world.settings["logic_rules"] != "none"
            self._goals[slot] = (
                goals_of(world, mix_of(world.settings), self._multiverse, self._reached) if has_paths else {}
            )
        return self._goals[slot]

    def leads_to(self, goal: Goal, spot: Spot, *, quickly: bool = False) -> bool:
        """Whether the goal cannot be reached without the very item at a spot, which may be one that it asks for."""
        if spot in goal.aim.targets and not goal.aim.spare:
            return True
        return self._may_be_called_needed(goal.aim, spot) if quickly else bool(self._needs.among(goal.aim, [spot]))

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

    def _duplicates(self, spot: Spot) -> tuple[list[Spot], int] | None:
        """Return the other copies of a major item, and how many must be required for this one to be spare."""
        multiverse, settings = self._multiverse, self._owners_settings(spot)
        placed = multiverse.at(spot)
        if settings is None or placed.item.startswith(_EVERY_COPY_COUNTS):
            return None
        if unlocks_nothing(placed.item, settings):
            return [], 0
        kin = _kin(placed.item)
        others = [other for other in multiverse.spots_of(placed.owner) if multiverse.at(other).item in kin]
        others.remove(spot)
        wanted = _USEFUL_UPGRADES.get(placed.item, 1)
        return (others, wanted) if len(others) >= wanted else None

    def _may_be_required(self, spot: Spot) -> bool:
        return self._needs.is_evident(TO_WIN, spot) or not self._needs.all_are_evident

    def doubts(self, spots: Iterable[Spot]) -> list[Spot] | None:
        """Return the spots on whose being required an area's foolishness rests, or None if it cannot be foolish."""
        doubts = []
        for spot in filter(self.is_major, spots):
            if (duplicates := self._duplicates(spot)) is None:
                return None
            doubts.append(spot)
            doubts += [other for other in duplicates[0] if self._may_be_required(other)]
        return doubts

    def is_foolish(self, spots: list[Spot]) -> bool:
        if (doubts := self.doubts(spots)) is None:
            return False
        required = set(self.required(doubts))
        majors = filter(None, map(self._duplicates, filter(self.is_major, spots)))
        return required.isdisjoint(spots) and all(len(required & {*others}) >= wanted for others, wanted in majors)

    def _is_idle(self, spot: Spot) -> bool:
        settings = self._owners_settings(spot)
        return settings is not None and unlocks_nothing(self._multiverse.at(spot).item, settings)

    @cached_property
    def _idle_but_required(self) -> set[Spot]:
        return set(self.required(filter(self._is_idle, self._loot())))

    def may_be_called_foolish(self, spots: list[Spot]) -> bool:
        """Too large a seed makes no exception for duplicates, each of which would take a playthrough of every world."""
        if self._is_too_large:
            return all(map(self._is_idle, filter(self.is_major, spots))) and self._idle_but_required.isdisjoint(spots)
        return self.is_foolish(spots)
