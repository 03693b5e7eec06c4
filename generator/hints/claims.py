"""Claims and phrases that every game's hints share."""

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Claim


def claim_about(spot: Spot, slot: int, multiverse: Multiverse, *, area: bool = False) -> Claim:
    """Return the claim, as made in `slot`'s world, that `spot` holds what it holds."""
    placed = multiverse.at(spot)
    return Claim(
        location=spot[1],
        item=placed.item,
        area=multiverse.puzzles[spot[0]].areas[spot[1]] if area else None,
        world=None if spot[0] == slot else spot[0],
        owner=None if placed.owner == slot else placed.owner,
    )
