"""What a room can tell of its seed beyond the placements. Whoever opens the room knows the games, and answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from moonpearl.model.errors import BadInput


@dataclass(frozen=True)
class Standing:
    """How far every player has come, by slot and by name."""

    checked: Mapping[int, frozenset[str]]
    gifts: Mapping[int, tuple[str, ...]]
    """Items that the host sent."""


class SeedFacts:
    """This one knows nothing."""

    def advise(self, slot: int, standing: Standing) -> str:
        """Answer one slot's "am I stuck?". It runs in a thread of its own."""
        raise BadInput("This room cannot give advice.")

    def entrance_to(self, slot: int, location: str) -> str:
        """Return the shuffled door behind which a location lies, if any."""
        return ""

    def slot_data(self, slot: int) -> Mapping[str, object]:
        return {}
