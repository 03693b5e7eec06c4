"""Describes worlds in the engine's own terms: its settings, and its placement file, the plando."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.model.identity import hash_icons
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, STONES, TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Pearl, World
from moonpearl.patcher.oot import entrances, items, texts
from moonpearl.patcher.oot.settings import engine_settings
from moonpearl.rom_layouts.oot import text

Json = dict[str, Any]

_SONGS = {name: location.vanilla for name, location in LOCATIONS.items() if location.kind == "Song"}
_MOVABLE_CHESTS = (
    "Ganons Castle Light Trial Lullaby Chest",
    "Spirit Temple Compass Chest",
    "Spirit Temple Silver Gauntlets Chest",
)
"""The engine shifts these by their size, so that they stay in reach."""
_LARGE, _SMALL = "Lens of Truth", "Rupees (5)"
_SIZED_BY_SETTINGS = ("Small Key", "Gold Skulltula Token", "Bombchus")
_DRAWN = (
    *("Arrows (", "Bombs (", "Bottle", "Deku Nuts", "Deku Seeds", "Deku Shield", "Deku Stick (", "Ice Trap"),
    *("Recovery Heart", "Rupee (1)", "Rupees ("),
)
_MARKUP = "&^@$"


class Description(NamedTuple):
    settings: Json
    plando: Json


def check_world(pearl: Pearl) -> None:
    """Refuse names that the game does not have. The engine would read some of them as patterns."""
    items.overrides_of(pearl)
    entrances.check_names(pearl.world.entrances)
    texts.messages_of(pearl.world)


def says_the_same(line: texts.Line) -> bool:
    """Whether a plando can hold the line. It has no way to write its own marks as plain characters."""
    words = text.showable(line.words)
    return not any(mark in words for mark in _MARKUP) and words.count("#") % 2 == 0


def _stone(line: texts.Line) -> Json:
    words = text.showable(line.words)
    if not says_the_same(line):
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
        "gossip_stones": {STONES[spot].plando_name: _stone(line) for spot, line in texts.stone_lines(world).items()},
    }


def _own_locations(pearl: Pearl) -> dict[str, Json]:
    world, models = pearl.world, items.disguises(pearl)
    own = {name: placed for name, placed in world.placements.items() if placed.owner == world.slot}
    in_pool = {placed.item for placed in own.values()}
    return {
        name: {"item": placed.item} | ({"model": models[name]} if models.get(name) in in_pool else {})
        for name, placed in own.items()
    }


def _common(pearl: Pearl) -> Description:
    icons = [CATALOG.icons[index] for index in hash_icons(pearl.seed_id)]
    return Description(engine_settings(pearl.world) | {"seed": pearl.seed_id}, {"file_hash": icons})


def for_base(pearl: Pearl) -> Description:
    """Describe the world for the engine to build our base from. The player is always its first."""
    settings, plando = _common(pearl)
    # The stones are all given, and a distribution would only add rules of the engine's own version to its logic.
    settings["hint_dist"] = "useless"
    if settings.get("shuffle_scrubs") == "random":
        settings["shuffle_scrubs"] = "low"
    locations = _own_locations(pearl)
    if len(pearl.players) > 1:
        chests = [name for name in _MOVABLE_CHESTS if name in pearl.world.placements and name not in locations]
        others = {name: {"item": _item_of_same_size(pearl, name), "player": 2} for name in chests}
        # The engine fails when it must take room for one world's item from another world's pool.
        added = Counter(each["item"] for each in others.values())
        plando["item_pool"] = {"World 2": {item: {"type": "add", "count": count} for item, count in added.items()}}
        settings |= _as_multiworld(pearl, settings, locations)
        locations = {"World 1": locations | others}
    return Description(settings, plando | _layout(pearl.world) | {"locations": locations})


def _as_multiworld(pearl: Pearl, settings: Json, locations: dict[str, Json]) -> Json:
    """The engine names an item's owner only in a game of several worlds, so a second stands for everyone else.

    It fills the locations that hold others' items as it likes, and we write over them.
    """
    # Its other hints would speak of what it made up. Ganondorf's is written again by us.
    true_hints = {"altar", "warp_songs_and_owls"} | ({"ganondorf"} if pearl.world.texts else set())
    changes = {
        "world_count": 2,
        "logic_rules": "none",
        "misc_hints": [kind for kind in settings["misc_hints"] if kind in true_hints],
    }
    if any(locations.get(name, {}).get("item") not in _SONGS.values() for name in _SONGS):
        # A song's own cutscene can only teach a song, and only to this player.
        changes["shuffle_song_items"] = "any"
    return changes


def _item_of_same_size(pearl: Pearl, location: str) -> str:
    """Most large items become one plain one, because the engine has special rules for songs, bottles and trades."""
    if stand_in := items.stand_in_at(pearl, location):
        return _LARGE if CATALOG.item_classes[stand_in.looks_like] == "progression" else _SMALL
    item = pearl.world.placements[location].item
    is_large = CATALOG.item_classes[item] in ("progression", "trap") and not item.startswith(_SIZED_BY_SETTINGS)
    return _LARGE if is_large else item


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
            locations.setdefault(name, {"item": placed.item, "player": placed.owner})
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
        theirs = engine_settings(pearl.world)
        trade_items += theirs.pop("adult_trade_start", [])
        if different := [name for name, value in theirs.items() if settings.get(name) != value]:
            raise BadInput(
                f"OoT Randomizer gives every world the same settings, and {pearl.world.name}'s differ from "
                f"{pearls[0].world.name}'s in {', '.join(different[:5])}."
            )
    return settings | {"world_count": len(pearls), "adult_trade_start": list(dict.fromkeys(trade_items))}


def _by_world(sections: list[Json]) -> Json:
    return {key: {f"World {slot}": each[key] for slot, each in enumerate(sections, 1)} for key in sections[0]}
