"""One thing to try in a running game, and how it fails."""

from collections.abc import Callable
from typing import NamedTuple


class StepFailed(Exception):
    """The running game differs from the world. The message says how, and holds none of the game's own data."""


def expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise StepFailed(f"{what} is {found}, and should be {wanted}")


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise StepFailed(otherwise)


class Step(NamedTuple):
    kind: str
    """One word or two, as in `door`, `chest` or `new file`."""
    name: str
    play: Callable[[], None]
    """Raises StepFailed. It starts from a state of its own choosing, so that an earlier failure does not spread."""
    essential: bool = False
    """No later step can be played if this one fails."""
