"""What the client needs to know about one game's memory.

An adapter keeps no state: the client may be killed, and the game reset or swapped, between any two calls.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from moonpearl.client.devices.device import Console, Device
from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.catalog import Catalog
from moonpearl.model.seed import Pearl


@dataclass(frozen=True)
class Rom:
    """The game that is running."""

    name: bytes
    """Its base64 form logs in to a room. For our own ROMs it is `model.identity.rom_name`."""
    death_link: bool = False
    """The ROM itself asks for DeathLink."""


@dataclass(frozen=True)
class Snapshot:
    """The state of a save that is being played."""

    checks: frozenset[int]
    """The ids of the locations that the player has emptied, whoever owned the item."""
    received: int
    """How many items from the room the game has been handed, counting any that it has yet to take."""
    can_receive: bool
    goal: bool
    dying: bool = False
    clock: int | None = None
    """A frame counter, read before the flags. Give one if memory outlasts a reset: only a running game is believed."""
    local_checks: frozenset[str] = frozenset()
    """For trackers: the names of finished locations that have no id, such as djinn."""
    local_items: frozenset[str] = frozenset()
    """For trackers: the items held that come from a location with no id and no flag, such as dungeon prizes."""


@dataclass(frozen=True)
class Delivery:
    index: int
    """The item's place in the room's list, from 0. It equals the snapshot's `received`."""
    item: int
    sender: int
    """The slot that found the item, or 0 for the host."""
    receiver: int


class Adapter(ABC):
    """The game grants the player's own finds itself, so only items from elsewhere are delivered."""

    catalog: Catalog
    console: Console
    has_death_link = False

    @abstractmethod
    async def identify(self, device: Device) -> Rom | None:
        """Return None for any other game, and while this one is starting. `OutOfReach` may escape, and means None."""

    @abstractmethod
    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        """Return None unless a save is being played both before and after the read."""

    @abstractmethod
    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        """Hand over one item, guarded by the count and the play state. Return False if the guard held it back.

        Raise CheckFailed for an item that the game cannot take.
        """

    @abstractmethod
    def simulate(self, pearl: Pearl) -> SimulatedGame:
        """Return a stand-in for this world's patched game, switched on and being played."""

    async def snapshot(self, device: Device, rom: Rom) -> Snapshot | None:
        """Read the game that `identify` has just named, and trust the result only if it is still the same game."""
        snapshot = await self.read(device, rom)
        return snapshot if snapshot is not None and await self.identify(device) == rom else None

    async def acknowledge(self, device: Device, rom: Rom, stored: frozenset[int]) -> None:
        """Empty the game's outbox of checks that the room has stored. Called at each poll, so read first."""
        return None

    async def kill(self, device: Device, rom: Rom) -> bool:
        """Kill the player for DeathLink. Return False if that cannot be done just now."""
        return False
