"""What a player can find out about a world, and what may be assumed until then."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec import Struct, field

from moonpearl.generator.starting_items import starting_items
from moonpearl.model.seed import Settings, World


class Side(NamedTuple):
    """One side of a door."""

    name: str
    place: str
    """The part of the map in which it stands."""


class Door(Struct, frozen=True):
    side: Side
    leads: Mapping[str, Side]
    """Where it might lead, by the key that a world stores."""
    shared: bool = False
    """Other doors may lead to the same place."""
    usual: str | None = None
    """Where it leads in the original game, if many doors still do."""


class Question(Struct, frozen=True):
    """A roll that the game shows sooner or later, such as the medallion that opens a dungeon."""

    text: str
    answers: tuple[str, ...]


class Knowledge(Struct, frozen=True):
    settings: Settings
    links: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    clues: frozenset[str] = frozenset()
    """Those of `TrackerRules.clues` that the player holds."""


class Guess(NamedTuple):
    entrances: dict[str, str]
    exits: dict[str, str]
    rolls: dict[str, Any]
    items: tuple[str, ...] = ()
    """What the player can count on and no check gives, such as a shop's stock."""


class TrackerRules:
    """A game's part in the tracker. It is never shown the real world, so it cannot give any of it away.

    This one suits a game with no shuffled door and no roll.
    """

    clues: Collection[str] = ()
    """Items whose finding tells of a roll."""
    legend = ""
    """What a newcomer needs in order to read the list of checks."""
    side_checks: Mapping[str, str] = MappingProxyType({})
    """What the search and the client report that is no location of a seed, each with the area that lists it."""

    def doors(self, settings: Settings) -> Mapping[str, Door]:
        return {}

    def way_back(self, door: str, target: str) -> tuple[str, str] | None:
        """Return the door and target that walking back must give, if that is a door of its own."""
        return None

    def questions(self, settings: Settings) -> Mapping[str, Question]:
        return {}

    def guesses(self, known: Knowledge) -> list[Guess]:
        """Return worlds that fit, the hardest among them. A check is in logic in all, or a maybe in some."""
        return [Guess({}, {}, {})]

    def is_check(self, location: str, rolls: Mapping[str, Any]) -> bool:
        """Whether a location of a guessed world holds something to find."""
        return True

    def found_at(self, side_check: str, world: World) -> str:
        """Say what a side check held. This alone is shown the real world, and only once the check is done."""
        raise NotImplementedError

    def first_note(self, settings: Settings) -> str:
        """Say what to note first, in a world that starts behind a shuffled door."""
        return ""

    def starting_items(self, settings: Settings) -> list[str]:
        return starting_items(settings)

    def done_with(self, location: str) -> str | None:
        """For a location that no room hears of, return the one that is emptied along with it."""
        return None
