"""Tells which tool wrote a file. This is quick for our own files, which load none of the importers."""

import json
from collections.abc import Mapping

from moonpearl.generator.settings.nodes import Entries, Items, Node, Text
from moonpearl.model.text import loose

FORMATS = {
    "archipelago": "Archipelago's player YAML",
    "ootr": "OoT Randomizer's settings file, presets, settings string, plando or spoiler",
    "alttpr": "an alttpr.com preset",
    "mystery": "alttpr.com mystery weights",
    "smz3": "a preset for SMZ3's or its Super Metroid randomizer",
}
"""Each is a module here, with a function `players_in`."""

_OUR_HEADINGS = ("game", "one_of", "preset", "keeps")


def spoiler_in(data: bytes) -> dict[str, object] | None:
    """Return OoT Randomizer's spoiler without its hints and playthroughs, which would pass the limit on nodes."""
    if b'":version"' not in data[:100]:
        return None
    try:
        sections = json.loads(data).items()
    except (ValueError, AttributeError, RecursionError):
        return None
    return {key: value for key, value in sections if key == ":version" or not key.startswith((":", "gossip_stones"))}


def _by_key(node: Node | None) -> Mapping[str, Node]:
    return {loose(key.text): value for key, value in node.entries} if isinstance(node, Entries) else {}


def _games_named(node: Node) -> list[str]:
    if isinstance(node, Entries):
        return list(_by_key(node))
    return [loose(each.text) for each in (node.items if isinstance(node, Items) else [node]) if isinstance(each, Text)]


def format_of(root: Node, game: str | None = None) -> str | None:
    """Return the format's module, or None for a file of ours or of no known tool. `game` was named beside the file."""
    keys = _by_key(root)
    if "game" in keys and any(game in keys for game in _games_named(keys["game"])):
        return "archipelago"
    if isinstance(keys.get("preset"), Entries) and "game" not in keys:
        return "mystery"
    if any(heading in keys for heading in _OUR_HEADINGS) or not (keys or (isinstance(root, Text) and root.text)):
        return None
    settings = _by_key(keys.get("settings")) or keys
    if "smlogic" in settings or ("randomizer" in keys and "placement" in settings):
        return "smz3"
    if "subweights" in keys or ("glitches_required" in keys and "goals" in keys):
        return "mystery"
    if "goal_name" in keys or "glitches" in settings:
        return "alttpr"
    if game is not None and loose(game) != "oot":
        return None
    from moonpearl.seeds.imports.ootr import is_theirs

    return "ootr" if is_theirs(root, game_is_named=game is not None) else None
