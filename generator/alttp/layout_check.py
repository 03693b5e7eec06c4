"""Checks a stored entrance layout against its mode."""

from collections.abc import Iterator

from moonpearl.generator.alttp.doors import Links, coupled_exits, unshuffled
from moonpearl.generator.alttp.layout import pools_of, split_layout
from moonpearl.generator.alttp.modes import mode_of
from moonpearl.generator.alttp.rolls import SPARE_CAVES
from moonpearl.generator.entrances.pool import pool_faults
from moonpearl.generator.game import DeadEnd
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import Settings


def _unshuffled_faults(original: Links, entrances: Links, exits: Links, caves: Links) -> Iterator[str]:
    for door, interior in entrances.items():
        may_move = door in caves and original[door] in SPARE_CAVES
        if original[door] != interior and not may_move:
            yield f"{door} must not move"
    yield from (f"{mouth} must not move" for mouth, door in exits.items() if coupled_exits(original).get(mouth) != door)


def _shuffled_faults(settings: Settings, entrances: Links, exits: Links, caves: Links) -> Iterator[str]:
    mode = mode_of(settings["world"], settings["entrances"])
    yield from (f"{door} must lead to {to}" for door, to in mode.fixed.items() if entrances.get(door) != to)
    # A take-any cave stands in for a spare one, and is judged as that.
    replaced = (cave for cave in SPARE_CAVES if cave not in entrances.values())
    layout = entrances | dict(zip(caves, replaced, strict=False))
    if mode.exit_pool:
        layout |= {mouth: exits[mouth] for mouth in mode.exit_pool.sources if mouth in exits}
    try:
        yield from pool_faults(pools_of(mode, settings), layout)
    except DeadEnd as error:
        yield str(error)
    _, expected = split_layout(mode, layout)
    for mouth in expected | exits:
        if exits.get(mouth) != expected.get(mouth):
            yield f"{mouth} must lead back to {expected[mouth]}" if mouth in expected else f"there is no exit {mouth}"


def layout_faults(settings: Settings, entrances: Links, exits: Links, rolls: Rolls) -> list[str]:
    original = unshuffled(settings["world"] == "inverted")
    caves = {cave.door: name for name, cave in rolls.take_any.items()}
    faults = [f"there is no door {door}" for door in entrances if door not in original]
    faults += [f"{door} must lead to {name}" for door, name in caves.items() if entrances.get(door) != name]
    if caves and settings["world"] != "retro":
        faults.append("only Retro has take-any caves")
    if faults:
        return faults
    if settings["entrances"] == "none":
        return list(_unshuffled_faults(original, entrances, exits, caves))
    return list(_shuffled_faults(settings, entrances, exits, caves))
