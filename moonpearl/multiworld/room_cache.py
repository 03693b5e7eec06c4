"""Many rooms behind one port. A room is in memory only while it is in use."""

import time
from collections.abc import Callable

from moonpearl.model.errors import MoonpearlError
from moonpearl.multiworld.room import Room

IDLE_SECONDS = 300.0


class RoomCache:
    def __init__(self, load: Callable[[str], Room | None], on_trouble: Callable[[str, MoonpearlError], None]) -> None:
        """`load` opens the room of a name, or returns None if there is none. Names come from strangers."""
        self._load = load
        self._on_trouble = on_trouble
        self.loaded: dict[str, Room] = {}
        self._last_used: dict[str, float] = {}

    def room(self, name: str) -> Room | None:
        """One room's trouble is reported, and leaves the others alone."""
        if name not in self.loaded:
            try:
                room = self._load(name)
            except MoonpearlError as error:
                self._on_trouble(name, error)
                return None
            if room is None:
                return None
            self.loaded[name] = room
        self._last_used[name] = time.monotonic()
        return self.loaded[name]

    def tidy(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Unload the rooms that have failed, or have been empty for so long."""
        now = time.monotonic()
        for name, room in list(self.loaded.items()):
            if room.failure is not None:
                self._on_trouble(name, room.failure)
                self.unload(name)
            elif room.visitors or room.everyone() or room.clock.is_counting:
                self._last_used[name] = now
            elif now - self._last_used[name] >= idle_seconds:
                self.unload(name)

    def close(self) -> None:
        for name in list(self.loaded):
            self.unload(name)

    def unload(self, name: str) -> None:
        del self._last_used[name]
        self.loaded.pop(name).close()
