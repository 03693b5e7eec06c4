"""What a game gives the playtest: its steps, and the seeds that the suite plays."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from moonpearl.model.seed import Pearl
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.steps import Step


class SuiteSeed(NamedTuple):
    name: str
    settings: Sequence[str] = ()
    """Each as KEY=VALUE."""
    players: int = 1
    """The first player's world is played."""
    options: Mapping[str, str | bool] = {}
    """Patch options."""


class Playtest(ABC):
    suite: Sequence[SuiteSeed]
    caveat: str = ""
    """Shown with every result, if the steps themselves have never been run in the game."""

    @abstractmethod
    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        """List the steps in their order, and play none. The console has just been switched on, with no save."""
