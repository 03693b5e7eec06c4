"""The six informants' hints, and their proof."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue, deal_hints
from moonpearl.generator.hints.plan import Plan, Share
from moonpearl.generator.multiverse import MOST_WORLDS_PRUNED, Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.hints import INFORMANTS, wording
from moonpearl.model.golden_sun.tables import ITEMS, LOCATIONS
from moonpearl.model.seed import Claim, Hint, World
from moonpearl.model.streams import Stream

_PLAN = Plan(weights={"item": Share(60), "count": Share(20), "location": Share(20)})
_ALWAYS_NEEDED = (
    "Mars Star",
    "Magma Ball",
    "Grindstone",
    "Burst Brooch",
    "Pound Cube",
    "Frost Jewel",
    "Cyclone Chip",
    "Blaze",
    "Reveal",
    "Teleport Lapis",
)
"""No settings can be won without these. They stand for the playthrough where there are too many worlds to prune it."""
_DUNGEONS = {
    informant.dungeon: [name for name, location in LOCATIONS.items() if location.area == informant.dungeon]
    for informant in INFORMANTS.values()
}


def _holds_key_item(spot: Spot, multiverse: Multiverse) -> bool:
    placed = multiverse.at(spot)
    catalog = multiverse.catalogs[placed.owner]
    if catalog is CATALOG:
        return ITEMS[placed.item].tier == "key"
    return catalog.item_classes[placed.item] == "progression"


def _count_claim(informant: str, slot: int, multiverse: Multiverse) -> Claim:
    dungeon = INFORMANTS[informant].dungeon
    return Claim(area=dungeon, count=sum(_holds_key_item((slot, name), multiverse) for name in _DUNGEONS[dungeon]))


def _location_claim(informant: str, slot: int, multiverse: Multiverse) -> Claim:
    first, *others = (
        replace(claim_about((slot, name), slot, multiverse), count=int(_holds_key_item((slot, name), multiverse)))
        for name in INFORMANTS[informant].locations
    )
    return replace(first, also=tuple(others))


def _helpful(spots: Sequence[Spot], multiverse: Multiverse) -> set[Spot]:
    """Return the spots that a player must visit and cannot reach at once."""
    if len(multiverse.worlds) <= MOST_WORLDS_PRUNED:
        return {spot for sphere in multiverse.playthrough[1:] for spot in sphere}
    later = [spot for spot in spots if multiverse.depths.get(spot)]
    return {spot for spot in later if multiverse.at(spot).item in _ALWAYS_NEEDED}


def write_hints(world: World, multiverse: Multiverse, stream: Stream) -> None:
    slot, depths = world.slot, multiverse.depths
    # The player's key items wherever they lie, and other players' that lie here.
    spots = dict.fromkeys([*multiverse.spots_of(slot), *((slot, name) for name in world.placements)])
    untold = stream.shuffled(spot for spot in spots if _holds_key_item(spot, multiverse))

    helpful = _helpful(untold, multiverse)

    def worth(spot: Spot, informant: str) -> tuple[bool, int]:
        """An item that comes into reach after the informant is news. Failing that, the latest one may be."""
        return spot in helpful, min(depths.get(spot, -1), depths[slot, informant] + 1)

    def clue(informant: str, kind: str, claim: Claim) -> Clue:
        return Clue(wording(informant, kind, claim, lambda other: multiverse.worlds[other].name), claim)

    def item_clues(informant: str) -> Iterator[Clue]:
        spot = max(untold, key=lambda spot: worth(spot, informant))
        untold.remove(spot)
        yield clue(informant, "item", claim_about(spot, slot, multiverse, area=True))

    for informant in INFORMANTS:
        sources = {
            "item": item_clues(informant),
            "count": iter([clue(informant, "count", _count_claim(informant, slot, multiverse))]),
            "location": iter([clue(informant, "location", _location_claim(informant, slot, multiverse))]),
        }
        world.hints = world.hints + deal_hints(_PLAN, sources, [informant], slot, multiverse, stream)


def _means_what_it_says(hint: Hint, slot: int, multiverse: Multiverse) -> bool:
    """The shared proof has shown that each named location holds the named item, in the named area."""
    claim = hint.claim
    if hint.kind == "count":
        return claim == _count_claim(hint.spot, slot, multiverse)
    if hint.kind == "location":
        return claim == _location_claim(hint.spot, slot, multiverse)
    if hint.kind != "item" or not (claim.location and claim.item and claim.area):
        return False
    return _holds_key_item((claim.world or slot, claim.location), multiverse)


def hint_faults(world: World, multiverse: Multiverse) -> Iterator[str]:
    expected = list(INFORMANTS) if world.settings["hints"] else []
    yield from (f"{spot} has no hint" for spot in expected if all(hint.spot != spot for hint in world.hints))
    for hint in world.hints:
        if hint.spot not in expected:
            yield f"no hint can stand at {hint.spot}"
        elif not _means_what_it_says(hint, world.slot, multiverse):
            yield f"the hint at {hint.spot} is false: {hint.text}"
