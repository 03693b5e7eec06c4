"""What a Super Metroid world changes besides its doors' destinations and its items."""

from typing import Literal

import msgspec
from msgspec import Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.seed import World
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS

Cap = Literal["blue", "red", "green", "yellow", "sealed"]


class Rolls(Struct):
    caps: dict[str, Cap] = {}
    """The doors whose cap differs from the original game's. A sealed door is grey and never opens."""
    open_gates: list[int] = []
    """The rooms whose green gate is taken out."""
    avoided_paths: list[str] = []
    """The one-way paths that the player is never asked to take."""
    spare_majors: list[str] = []
    """Under the major/minor split, the major locations that hold ammunition."""


def rolls_of(world: World) -> Rolls:
    try:
        rolls = msgspec.convert(world.rolls, Rolls)
    except msgspec.ValidationError as error:
        raise BadInput(f"The world's rolls are damaged: {error}. Generate the seed again.") from error
    if not DOORS.keys() >= rolls.caps.keys() or not ROOMS.keys() >= set(rolls.open_gates):
        raise BadInput("The world's rolls name a door or room that Zebes does not have. Generate the seed again.")
    return rolls
