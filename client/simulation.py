"""A stand-in for a patched game: it keeps the engine's memory contract, and nothing else of the game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from moonpearl.client.devices.device import Console
from moonpearl.client.devices.memory import MemoryDevice
from moonpearl.model.seed import Pearl


@dataclass(frozen=True)
class _Save:
    data: bytes
    found: frozenset[str]
    granted: tuple[int, ...]


class SimulatedGame(ABC):
    """A game's subclass moves bytes in `device`. This class keeps the saves, and rolls its records back with them."""

    console: Console
    boot_frames = 0
    """For how many frames after a reset work RAM still holds what was there before."""

    def __init__(self, pearl: Pearl) -> None:
        self.pearl = pearl
        self.device = MemoryDevice(self.console, self.rom_image())
        self.found: set[str] = set()
        """The locations emptied in the save being played."""
        self.granted: list[int] = []
        """The ids of the items that the save being played has taken from the client, in order."""
        self._saves: list[_Save] = []
        self._booting = 0
        self._start()

    @abstractmethod
    def rom_image(self) -> bytes:
        """Return as much of the ROM as the adapter reads. Only `pearl` is set by then."""

    @abstractmethod
    def boot(self, saved: bytes | None) -> None:
        """Fill work RAM, which is all zero, for playing on from what `saved_bytes` gave, or for a new game."""

    @abstractmethod
    def saved_bytes(self) -> bytes:
        """Do what the game does when it saves, and return what `boot` needs."""

    @abstractmethod
    def run_frame(self) -> None:
        """Play one frame. Append to `granted` the catalog's id of any item taken from the client."""

    @abstractmethod
    def pick_up(self, location: str) -> None:
        """Change memory as emptying the location does. It may be any of the world's placements."""

    @abstractmethod
    def reach_goal(self) -> None:
        """Change memory as winning does."""

    @property
    def playing(self) -> bool:
        """False while the console boots. `find`, `save` and `win` then do nothing."""
        return self._booting == 0

    def frame(self, count: int = 1) -> None:
        for _ in range(count):
            if self.playing:
                self.run_frame()
            else:
                self._booting -= 1
                if self.playing:
                    self._start()

    def find(self, location: str) -> None:
        if self.playing and location not in self.found:
            self.found.add(location)
            self.pick_up(location)

    def win(self) -> None:
        if self.playing:
            self.reach_goal()

    def save(self) -> None:
        if self.playing:
            self._saves.append(_Save(self.saved_bytes(), frozenset(self.found), tuple(self.granted)))

    def reset(self) -> None:
        """Lose everything since the last save."""
        self._booting = self.boot_frames
        if self.playing:
            self._start()

    def load_older_save(self, steps_back: int = 1) -> None:
        """Go back past the newest saves at once, as loading an emulator's state does."""
        del self._saves[max(0, len(self._saves) - steps_back) :]
        self._booting = 0
        self._start()

    def replace(self, previous: "SimulatedGame") -> None:
        """Start in the console that `previous` was running in, with whatever it left in work RAM."""
        if previous.console == self.console:
            self.device.ram[:] = previous.device.ram
        self.reset()

    def _start(self) -> None:
        last = self._saves[-1] if self._saves else None
        self.found = set(last.found if last else ())
        self.granted = list(last.granted if last else ())
        self.device.ram[:] = bytes(len(self.device.ram))
        self.boot(last.data if last else None)
