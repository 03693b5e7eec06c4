"""Reads a world back out of a patched image, and lists it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from moonpearl import games
from moonpearl.games import catalog_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Run
from moonpearl.patcher.game import Inspection
from moonpearl.patcher.roms import read_images
from moonpearl.roms.patching import identify_roms


def inspect_rom(path: Path, base: Sequence[Path] = ()) -> Inspection:
    """Read a world back out of a patched image, unless it is a race's."""
    for _, image in read_images(path):
        for game in games.GAMES:
            patcher = patcher_of(game)
            if not patcher.recognises(image):
                continue
            inspection = patcher.inspect(image, identify_roms(game, base) if base else ())
            if inspection.race:
                raise BadInput(f"{path} is a race ROM, so it is not shown.", Run("unseal", when="After the race"))
            return inspection
    raise BadInput(f"{path} is not a ROM that Moonpearl has patched.", Run("patch", when="To make one"))


def _inline(value: object, nested: bool = False) -> str:
    if isinstance(value, dict):
        text = ", ".join(f"{key} {_inline(part, True)}" for key, part in value.items() if part is not None)
    elif isinstance(value, list | tuple):
        text = ", ".join(_inline(part, True) for part in value)
    else:
        return "none" if value is None else str(value)
    return f"({text})" if nested else text or "none"


def _table_lines(tables: Mapping[str, object]) -> Iterator[str]:
    """Give each entry of a map, and each record of a list, a line of its own."""
    for name, table in msgspec.to_builtins(tables).items():
        if table and isinstance(table, dict):
            yield from [f"{name}:", *(f"  {key}: {_inline(row)}" for key, row in table.items())]
        elif table and isinstance(table, list) and isinstance(table[0], dict):
            yield from [f"{name}:", *(f"  {_inline(row)}" for row in table)]
        else:
            yield f"{name}: {_inline(table)}"


def listing(found: Inspection) -> str:
    lines = [f"{catalog_of(found.game).title}, seed {found.seed_id or 'unknown'}, player {found.slot or 'unknown'}"]
    lines += [f"File-select icons: {', '.join(found.icons)}"] if found.icons else []
    sections = {
        "Placements": [
            f"{location}: {placed.item}" + ("" if placed.owner == found.slot else f" (player {placed.owner})")
            for location, placed in found.placements.items()
        ],
        "Entrances": [f"{door}: {target}" for door, target in found.entrances.items()],
        "Exits": [f"{way}: {target}" for way, target in found.exits.items()],
        "Hints": [f"{hint.spot}: {hint.text}" for hint in found.hints],
        "Texts": [f"{text.spot}: {text.text}" for text in found.texts],
        "Other tables": list(_table_lines(found.rolls)),
    }
    for title, rows in sections.items():
        lines += ["", title, *(f"  {row}" for row in rows)] if rows else []
    return "\n".join(lines)
