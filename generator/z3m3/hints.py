"""What Hyrule's telepathic tiles, tablets and pedestal say about both worlds."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from moonpearl.generator.alttp import wording
from moonpearl.generator.data_files import read_data
from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue, deal_hints
from moonpearl.generator.hints.plan import Plan
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Hint, World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import AMMUNITION, TANKS


class _Data(msgspec.Struct, forbid_unknown_fields=True):
    spots: list[str]
    plan: Plan
    far_locations: list[str]
    engravings: dict[str, str]
    junk: list[str]


_DATA = read_data(Path(__file__).with_suffix(".yaml"), _Data)
_TOO_COMMON = (*AMMUNITION, *TANKS, "Small Key", "Map", "Compass")


def _clue(words: str, spot: Spot, world: World, multiverse: Multiverse) -> Clue:
    item, place = wording.item_at(spot, world.slot, multiverse), wording.place(spot, world.slot, multiverse)
    return Clue(
        wording.sentence(words.format(item=item, place=place)),
        claim_about(spot, world.slot, multiverse),
        subjects=(spot,),
    )


def _needed_items(world: World, multiverse: Multiverse) -> Iterator[Spot]:
    """Yield the spots of the player's upgrades that could have been anywhere."""
    puzzle = multiverse.puzzles[world.slot]
    for spot in multiverse.spots_of(world.slot):
        item = multiverse.at(spot).item
        is_fixed = item in puzzle.allowed_locations or (spot[0] == world.slot and spot[1] in puzzle.fixed)
        if item in puzzle.progression and not is_fixed and not item.startswith(_TOO_COMMON):
            yield spot


def tile_hints(world: World, multiverse: Multiverse, stream: Stream) -> list[Hint]:
    far = stream.shuffled((world.slot, location) for location in _DATA.far_locations)
    needed = stream.shuffled(_needed_items(world, multiverse))
    sources: dict[str, Iterable[Clue]] = {
        "location": (_clue("{place} has {item}", spot, world, multiverse) for spot in far),
        "item": (_clue("Look for {item} at {place}", spot, world, multiverse) for spot in needed),
        "junk": map(Clue, stream.shuffled(_DATA.junk)),
    }
    return deal_hints(_DATA.plan, sources, _DATA.spots, world.slot, multiverse, stream)


def engravings(world: World, multiverse: Multiverse) -> list[Hint]:
    """The Book of Mudora reads these, whether or not the tiles have hints."""
    clues = {
        spot: _clue("Here rests {item}", (world.slot, location), world, multiverse)
        for spot, location in _DATA.engravings.items()
    }
    return [Hint(spot, "location", clue.text, clue.claim) for spot, clue in clues.items()]


def hint_faults(world: World) -> Iterator[str]:
    yield from (f"there is no hint spot {hint.spot[:60]}" for hint in world.hints if hint.spot not in _DATA.spots)
    if world.hints and not world.settings["hints"]:
        yield "the tiles have hints, which the settings turn off"
