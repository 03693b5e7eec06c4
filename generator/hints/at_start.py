"""The hints that a player asks for in their settings, and is given before starting."""

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Hint, World


def _hint(spot: Spot, slot: int, multiverse: Multiverse) -> Hint:
    placed, worlds = multiverse.at(spot), multiverse.worlds
    whose = "Your" if placed.owner == slot else f"{worlds[placed.owner].name}'s"
    where = "" if spot[0] == slot else f" in {worlds[spot[0]].name}'s world"
    return Hint("Start", "start", f"{whose} {placed.item} is at {spot[1]}{where}.", claim_about(spot, slot, multiverse))


def start_hints(world: World, multiverse: Multiverse) -> list[Hint]:
    items, locations = set(world.settings["start_hints"]), world.settings["start_location_hints"]
    spots = [spot for spot in multiverse.spots_of(world.slot) if multiverse.at(spot).item in items] if items else []
    spots += [(world.slot, location) for location in locations if location in world.placements]
    return [_hint(spot, world.slot, multiverse) for spot in dict.fromkeys(spots)]
