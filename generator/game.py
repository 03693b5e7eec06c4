"""What a game gives the generator."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.schema import Option
from moonpearl.model.catalog import Catalog
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream


class DeadEnd(Exception):
    """These random choices cannot be finished. The message says what blocked them, and the world is drawn again."""


class Game(ABC):
    catalog: Catalog
    locations: Sequence[str]
    """Every location that any settings can place an item at."""
    options: Sequence[Option]
    """The game's own settings. Those that every game has are in `settings/common.py`, unless one here has the name."""
    headings: Mapping[str, str] = MappingProxyType({})
    """For a long form, each setting that begins a section, with the section's title."""
    startable: Collection[str] = ()
    """The items that `starting_items` takes. The puzzle holds them, and takes them from its pool with `start_with`."""
    never_shuffled: Collection[str] = ()
    """Locations that `excluded_locations` and `priority_locations` do not take, such as those of dungeon prizes."""
    other_names: Mapping[str, str] = MappingProxyType({})
    """What else the community calls a setting, each with our name for it."""
    stored_defaults: Mapping[str, object] = MappingProxyType({})
    """What a stored seed means by leaving a setting out, where that is not today's default."""
    unsupported: Mapping[str, str] = MappingProxyType({})
    """Settings that players know from elsewhere, each with the reason why it is refused."""
    presets: Path | None = None
    """A YAML map from each preset's name to its `about` line, its `settings` and an optional `notice`."""
    movable_entrances: tuple[Sequence[str], Sequence[str]] = ((), ())
    """The keys and the values that the `plando_entrances` setting takes. Without any, the game has no such setting."""

    def is_proved(self, settings: Settings) -> bool:
        """Whether the settings ask for logic at all. If not, items go anywhere and no promise is made."""
        return True

    def settle(self, settings: Settings) -> list[str]:
        """Apply forced settings in place and return a notice for each. Raise `BadInput` for settings that clash."""
        return []

    @abstractmethod
    def lay_out(self, world: World, stream: Stream) -> None:
        """Draw the world's `entrances`, `exits` and `rolls`, or raise `DeadEnd`."""

    @abstractmethod
    def puzzle(self, world: World) -> Puzzle:
        """Derive the puzzle from the settings, entrances, exits and rolls alone.

        An entrance that the settings shuffle and `world.entrances` leaves out leads nowhere, as the tracker needs.
        """

    def arrange(self, world: World, multiverse: Multiverse) -> None:
        """Make choices that depend on the finished fill and move no progression. It runs before any world's hints."""
        return None

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        """Set the world's `hints` and `texts` once every item is placed."""
        return None

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        """Return the rolls as rows for the spoiler, where their stored form reads badly."""
        return []

    def describe_entrances(self, world: World) -> list[tuple[str, str]]:
        return list(world.entrances.items())

    def map_of(self, world: World) -> list[tuple[str, str]]:
        """Return the connections between named rooms, if the spoiler should draw them."""
        return []

    def layout_faults(self, world: World) -> Iterable[str]:
        """For `verify`: name each way in which the entrances, exits and rolls break the settings' rules."""
        return ()

    def faults(self, world: World, multiverse: Multiverse) -> Iterable[str]:
        """For `verify`: prove what is particular to this game, such as what a kind of hint means."""
        return ()
