"""What is rolled for a world as it is generated."""

from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun.tables import DJINN_FLAGS
from moonpearl.model.seed import World


def djinn_of(world: World) -> dict[str, str]:
    """Return, for the place of each Djinni in the original game, the one that is there now."""
    rolled = world.rolls.get("djinn") or {name: name for name in DJINN_FLAGS}
    names = sorted(DJINN_FLAGS)
    if not isinstance(rolled, dict) or sorted(rolled) != names or sorted(map(str, rolled.values())) != names:
        raise BadInput("The world's Djinn are not each in one place. Get a fresh copy.")
    return {place: rolled[place] for place in DJINN_FLAGS}
