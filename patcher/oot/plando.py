"""Describes a seed in OoT Randomizer's own terms: its settings, and its placement file, the plando."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.model.identity import hash_icons
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import ITEMS, STONES, TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Pearl, Placement, World
from moonpearl.patcher.oot import items, texts
from moonpearl.patcher.oot.base import check_world
from moonpearl.patcher.oot.settings import engine_settings
from moonpearl.rom_layouts.oot import text

Json = dict[str, Any]

_SMALL = "Rupees (5)"
_DRAWN = (
    "Arrows (",
    "Bombs (",
    "Bottle",
    "Deku Nuts",
    "Deku Seeds",
    "Deku Shield",
    "Deku Stick (",
    "Ice Trap",
    "Recovery Heart",
    "Rupee (1)",
    "Rupees (",
)
_MARKUP = "&^@$"
_OURS_ALONE = re.compile(
    r"plando_.*|.*local_items|start_.*hints|(excluded|priority)_locations|custom_hint_dist|progression_balancing"
)
_SPOILER_ONLY = {
    # True turns the online check off.
    "check_version": True,
    "enable_distribution_file": True,
    "create_spoiler": True,
    "create_patch_file": False,
    "create_compressed_rom": False,
    "create_uncompressed_rom": False,
    "create_cosmetics_log": False,
}
_OUR_OWN_MIXES = {"tournament_s8": "tournament", "bingo": "balanced"}
"""The reference's bingo goes online."""


class Description(NamedTuple):
    settings: Json
    plando: Json


def _says_the_same(line: texts.Line) -> bool:
    """Whether a plando can hold the line. It has no way to write its own marks as plain characters."""
    words = text.showable(line.words)
    return not any(mark in words for mark in _MARKUP) and words.count("#") % 2 == 0


def _stone(line: texts.Line) -> Json:
    words = text.showable(line.words)
    if not _says_the_same(line):
        return {"text": words.translate(dict.fromkeys(map(ord, _MARKUP + "#")))}
    parts, colours = [], []
    for part, colour in text.spans(words, line.colours):
        if colour is None:
            parts.append(part)
        elif part.startswith(text.ARTICLES):
            # Between marks, the engine would leave the article uncoloured.
            parts.append(f"${{05 {text.COLOURS[colour]:02X}}}{part}${{05 0F}}")
        else:
            parts.append(f"#{part}#")
            colours.append(colour)
    return {"text": "".join(parts), "colors": colours}


def _layout(world: World) -> Json:
    moved = {}
    for name, target in world.entrances.items():
        # The engine works out the way back for itself, except between two outdoor areas.
        if ENTRANCES[name].kind == "Overworld" or (ENTRANCES[name].inward and ENTRANCES[name].kind != "BlueWarp"):
            origin, _, region = target.partition(" -> ")
            moved[name] = {"region": region, "from": origin}
    return {
        "entrances": moved,
        "trials": {name: "active" if name in world.rolls.get("trials", TRIALS) else "inactive" for name in TRIALS},
        "songs": world.rolls.get("songs", {}),
        "gossip_stones": {STONES[spot].plando_name: _stone(line) for spot, line in texts.stone_lines(world).items()},
    }


def _entry(placed: Placement) -> Json:
    return {"item": placed.item} if placed.price is None else {"item": placed.item, "price": placed.price}


def _own_locations(pearl: Pearl) -> dict[str, Json]:
    world, models = pearl.world, items.disguises(pearl)
    own = {name: placed for name, placed in world.placements.items() if placed.owner == world.slot}
    in_pool = {placed.item for placed in own.values()}
    return {
        name: _entry(placed) | ({"model": models[name]} if models.get(name) in in_pool else {})
        for name, placed in own.items()
    }


def _settings(world: World) -> Json:
    settings = {name: value for name, value in engine_settings(world).items() if not _OURS_ALONE.fullmatch(name)}
    mix = settings.get("hint_dist", "balanced")
    return settings | _SPOILER_ONLY | {"hint_dist": _OUR_OWN_MIXES.get(mix, mix)}


def _common(pearl: Pearl) -> Description:
    icons = [CATALOG.icons[index] for index in hash_icons(pearl.seed_id)]
    return Description(_settings(pearl.world) | {"seed": pearl.seed_id}, {"file_hash": icons})


def for_export(pearls: Sequence[Pearl]) -> Description:
    """Describe a whole seed, for the engine to generate again."""
    if other := next((pearl.world for pearl in pearls if pearl.world.game != CATALOG.game), None):
        raise BadInput(f"{other.name} plays {other.game}, and OoT Randomizer takes only worlds of {CATALOG.title}.")
    settings, plando = _common(pearls[0])
    sections = []
    for pearl in pearls:
        check_world(pearl)
        locations = _own_locations(pearl)
        for name, placed in pearl.world.placements.items():
            locations.setdefault(name, _entry(placed) | {"player": placed.owner})
        sections.append(_layout(pearl.world) | {"locations": locations})
    if len(pearls) == 1:
        return Description(settings, plando | sections[0])
    sections = [each | {"item_pool": _pool(pearl.world, pearls)} for each, pearl in zip(sections, pearls, strict=True)]
    return Description(_shared_settings(pearls, settings), plando | _by_world(sections))


def _pool(world: World, pearls: Sequence[Pearl]) -> dict[str, int]:
    """Count the items that the engine would draw for itself. It cannot swap them when they lie in another world."""
    placed = (each for pearl in pearls for each in pearl.world.placements.values())
    # It takes starting items out of the pool afterwards.
    owned = Counter(each.item for each in placed if each.owner == world.slot)
    owned.update(world.settings.get("starting_items", {}))
    # It replaces a trade item that is ruled out with one that is not.
    ruled_out = {name: 0 for name in TRADE_ITEMS if not owned[name]}
    # It fails if every kind of junk is counted by its own name, so two are counted by a pattern.
    patterns = {name: f"*{name}" for name in (_SMALL, items.ICE_TRAP)}
    return ruled_out | {patterns.get(name, name): owned[name] for name in ITEMS if name.startswith(_DRAWN)}


def _shared_settings(pearls: Sequence[Pearl], settings: Json) -> Json:
    trade_items = []
    for pearl in pearls:
        theirs = _settings(pearl.world)
        trade_items += theirs.pop("adult_trade_start", [])
        if different := [name for name, value in theirs.items() if settings.get(name) != value]:
            raise BadInput(
                f"OoT Randomizer gives every world the same settings, and {pearl.world.name}'s differ from "
                f"{pearls[0].world.name}'s in {', '.join(different[:5])}."
            )
    return settings | {"world_count": len(pearls), "adult_trade_start": list(dict.fromkeys(trade_items))}


def _by_world(sections: list[Json]) -> Json:
    return {key: {f"World {slot}": each[key] for slot, each in enumerate(sections, 1)} for key in sections[0]}
