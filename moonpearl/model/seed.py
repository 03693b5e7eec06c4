"""A seed, and the one world of it that a player receives."""

from typing import Any

from msgspec import Struct

from moonpearl.model.catalog import ItemClass
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream

FORMAT = 1
MOST_WORLDS = 255

Settings = dict[str, Any]


def check_world_count(worlds: int) -> None:
    if not 1 <= worlds <= MOST_WORLDS:
        raise BadInput(f"A seed has 1 to {MOST_WORLDS} worlds, and this asks for {worlds}.")


class Placement(Struct, frozen=True, omit_defaults=True, gc=False):
    item: str
    owner: int
    price: int | None = None


class Claim(Struct, frozen=True, omit_defaults=True):
    """What a hint asserts. `verify` proves every field that is set."""

    location: str | None = None
    item: str | None = None
    area: str | None = None
    entrance: str | None = None
    target: str | None = None
    count: int | None = None
    world: int | None = None
    """The slot whose world holds the location, area or entrance, if not the hint's own."""
    owner: int | None = None
    """The slot that the item belongs to, if not the hint's own."""
    also: tuple["Claim", ...] = ()
    """Further claims made by the same text."""


class Hint(Struct, frozen=True):
    spot: str
    kind: str
    text: str
    claim: Claim = Claim()


class World(Struct):
    slot: int
    name: str
    game: str
    settings: Settings
    placements: dict[str, Placement] = {}
    entrances: dict[str, str] = {}
    exits: dict[str, str] = {}
    hints: list[Hint] = []
    rolls: dict[str, Any] = {}
    texts: list[Hint] = []
    """Lines that always stand in one place, such as a sign or a pedestal. They are proved like hints."""
    start_hints: list[Hint] = []
    """What the player has asked to be told before starting. They are proved like hints, and are not in the ROM."""
    secret_settings: bool = False
    """The settings were rolled, and nothing but the seed and its spoiler may show them."""


class Seed(Struct, kw_only=True):
    format: int = FORMAT
    id: str
    version: str = ""
    number: str = ""
    """The seed number, as text because JSON readers round large integers."""
    race: bool = False
    withheld_settings: dict[int, list[str]] = {}
    """For each slot of a race, the settings that its `.pearl` leaves out."""
    amended: bool = False
    """A setting was changed afterwards, so the number and the settings no longer give this seed."""
    worlds: list[World]


class Player(Struct, frozen=True):
    slot: int
    name: str
    game: str


class Pearl(Struct, kw_only=True):
    """One world with all that patching it needs."""

    seed_id: str
    world: World
    players: list[Player]
    """Everyone in the seed, in slot order."""
    foreign_classes: dict[str, ItemClass] = {}
    """For each location that holds an item of another game, that item's class, to choose a stand-in by."""
    race: bool = False
    world_digests: list[bytes] = []
    """In a race, a hash of each player's world. Together they give the seed's id."""

    def stream(self, stage: str) -> Stream:
        """Return the stream for a roll made at patch time. Put a version in `stage`, and never change its draws."""
        return Stream("patch", self.seed_id, self.world.slot, stage)
