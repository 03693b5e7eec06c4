"""What a Z3M3 world draws for Hyrule. Zebes' rolls lie beside these in the same map."""

import msgspec

from moonpearl.model.alttp.rolls import Medallions
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import World
from moonpearl.model.z3m3 import CATALOG


def medallions_of(world: World) -> Medallions:
    try:
        return msgspec.convert(world.rolls.get("medallions"), Medallions)
    except msgspec.ValidationError as error:
        raise BadInput(f"The world's medallions are damaged: {error}. Generate the seed again.") from error


def early_sword_of(world: World) -> str | None:
    """Return the location that was drawn for the first sword, under `sword_location: early`."""
    location = world.rolls.get("early_sword")
    return location if isinstance(location, str) and location in CATALOG.location_ids else None
