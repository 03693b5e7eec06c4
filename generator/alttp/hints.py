"""What the telepathic tiles and the storytellers say."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from moonpearl.generator.alttp import wording
from moonpearl.generator.alttp.doors import DOORS, as_in, merged, unshuffled
from moonpearl.generator.alttp.items import BOTTLES, GEAR, LEVELS, TRIFORCE
from moonpearl.generator.alttp.modes import mode_of
from moonpearl.generator.data_files import read_data
from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue, deal_hints
from moonpearl.generator.hints.plan import Plan
from moonpearl.generator.multiverse import Multiverse
from moonpearl.model.alttp.rulesets import shuffled_dungeon_items
from moonpearl.model.seed import Claim, Hint, World
from moonpearl.model.streams import Stream

MOST_DOOR_HINTS = 8


class _Data(msgspec.Struct, forbid_unknown_fields=True):
    spots: list[str]
    plans: dict[str, Plan]
    awkward_dungeon_doors: list[str]
    awkward_doors: list[str]
    way_out_doors: list[str]
    awkward_locations: list[list[str]]
    awkward_unshuffled_locations: list[list[str]]
    junk: list[str]
    tile_junk: list[str]


_DATA = read_data(Path(__file__).with_suffix(".yaml"), _Data)
_USEFUL = {
    *GEAR,
    *BOTTLES,
    *(level for levels in LEVELS.values() for level in levels),
    "Silver Arrows",
    "Triforce Piece",
    TRIFORCE,
}


def _door_sources(world: World, stream: Stream) -> dict[str, Iterator[Clue]]:
    mode, inverted = world.settings["entrances"], world.settings["world"] == "inverted"
    silent = set(mode_of(world.settings["world"], mode).fixed)
    dungeon, awkward, others = _DATA.awkward_dungeon_doors, _DATA.awkward_doors, [DOORS.caves]
    if mode != "simple":
        others += [*DOORS.two_door_caves, *DOORS.mountain_caves]
    if mode not in ("simple", "restricted"):
        awkward = dungeon + awkward
        others += [DOORS.one_door_dungeons, *DOORS.blocks]
    if mode == "insanity":
        others += [DOORS.skull_doors, *(dict([list(pair.items())[1]]) for pair in DOORS.hole_pairs)]
    else:
        silent.update(_DATA.way_out_doors)

    def clues(doors: Iterable[str]) -> Iterator[Clue]:
        for door in stream.shuffled(door for door in doors if door in unshuffled(inverted) and door not in silent):
            target = world.entrances[door]
            yield Clue(wording.door_hint(door, target), Claim(entrance=door, target=target), subjects=(door,))

    every = dict.fromkeys([*awkward, *as_in(inverted, merged(*others))])
    return {"dungeon door": clues(dungeon), "awkward door": clues(awkward), "door": clues(every)}


def _location_clues(world: World, multiverse: Multiverse, stream: Stream) -> Iterator[Clue]:
    unmoved = _DATA.awkward_unshuffled_locations if world.settings["entrances"] == "none" else []
    for locations in stream.shuffled(_DATA.awkward_locations + unmoved):
        spots = tuple((world.slot, location) for location in locations)
        said = (
            wording.sentence(
                f"{wording.place(spot, world.slot, multiverse)} has {wording.item_at(spot, world.slot, multiverse)}"
            )
            for spot in spots
        )
        first, *also = (claim_about(spot, world.slot, multiverse) for spot in spots)
        yield Clue(" ".join(said), replace(first, also=tuple(also)), subjects=spots)


def _item_clues(world: World, multiverse: Multiverse, stream: Stream) -> Iterator[Clue]:
    puzzle = multiverse.puzzles[world.slot]
    loose_keys = tuple(f"{kind} (" for kind in shuffled_dungeon_items(world.settings) if kind.endswith("Key"))
    for spot in stream.shuffled(multiverse.spots_of(world.slot)):
        item = multiverse.at(spot).item
        is_fixed = spot[0] == world.slot and spot[1] in puzzle.fixed
        if not is_fixed and (item in _USEFUL or (item.startswith(loose_keys) and item in puzzle.progression)):
            what, where = wording.item_at(spot, world.slot, multiverse), wording.place(spot, world.slot, multiverse)
            yield Clue(f"You can get {what} from {where}.", claim_about(spot, world.slot, multiverse), subjects=(spot,))


def tile_hints(world: World, multiverse: Multiverse, stream: Stream) -> list[Hint]:
    mode = world.settings["entrances"]
    doors = {} if mode == "none" else _door_sources(world, stream)
    sources: dict[str, Iterable[Clue]] = {
        **doors,
        "location": _location_clues(world, multiverse, stream),
        "item": _item_clues(world, multiverse, stream),
        "junk": map(Clue, stream.shuffled(_DATA.junk)),
    }
    hints = deal_hints(_DATA.plans[mode], sources, _DATA.spots, world.slot, multiverse, stream)
    tile_junk = iter(stream.shuffled(_DATA.tile_junk))
    for index, hint in enumerate(hints):
        if hint.kind in doors:
            hints[index] = replace(hint, kind="entrance")
        elif hint.kind == "junk" and hint.spot.startswith("telepathic_tile") and index % 2:
            hints[index] = replace(hint, text=next(tile_junk, hint.text))
    return hints


def hint_faults(world: World) -> Iterator[str]:
    for hint in world.hints:
        if hint.spot not in _DATA.spots:
            yield f"there is no hint spot {hint.spot}"
    if sum(hint.claim.entrance is not None for hint in world.hints) > MOST_DOOR_HINTS:
        yield f"more than {MOST_DOOR_HINTS} hints are about doors"
