"""OoT Randomizer 8.2's files. Our Ocarina of Time has its settings under the same names."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from moonpearl.generator.settings.nodes import Entries, Node, Text
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex, listed
from moonpearl.model.remedies import Change
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.text import loose
from moonpearl.seeds.imports.data import NOT_HERE, as_list, as_map, as_number, word
from moonpearl.seeds.imports.ootr import plando
from moonpearl.seeds.imports.ootr.layout import fields
from moonpearl.seeds.imports.ootr.settings_string import decode, is_settings_string
from moonpearl.seeds.imports.ruleset import Player, Ruleset

_NOT_GAMEPLAY = re.compile(
    r"aliases|seed|count|player_num|rom|compress_rom|presets?|settings_(string|version)|user_message|theme|"
    r"show_seed_info|check(ed)?_version|patch_\w+|generat\w+|output_\w+|create_\w+|web_\w+|wad_\w+|open_\w+_dir|"
    r"\w*cosmetic\w*|\w*color\w*|\w*sfx\w*|\w*music\w*|\w*fanfares|\w*dpad\w*|model_\w+|sword_trail_duration|"
    r"default_targeting|input_viewer|uninvert_\w+|display_custom_song_names|distribution_file|bingosync_url"
)
"""What only says where to write, and how the game looks and sounds."""

_ELSEWHERE = {
    "enable_distribution_file": "a file never opens another. Import the plando, with these under its `settings`",
}
_BEYOND_THE_STRING = ("starting_items", "hint_dist_user", "enable_distribution_file")


def _keys(node: Node) -> list[str]:
    return [loose(key.text) for key, _ in node.entries] if isinstance(node, Entries) else []


def _is_setting(key: str) -> bool:
    return key in fields() or key in _BEYOND_THE_STRING or bool(_NOT_GAMEPLAY.fullmatch(key))


def _are_settings(keys: list[str]) -> bool:
    return 2 * sum(map(_is_setting, keys)) > len(keys)


def _is_hint_mix(keys: Collection[str]) -> bool:
    """As in its `data/Hints`."""
    return "distribution" in keys and "add_locations" in keys


def is_theirs(root: Node, game_is_named: bool) -> bool:
    """With the game named beside it, a file that has only gameplay settings is one of ours as well."""
    if not isinstance(root, Entries):
        return isinstance(root, Text) and is_settings_string(root.text)
    keys = _keys(root)
    if plando.is_plando({loose(key.text): isinstance(value, Entries) for key, value in root.entries}):
        return True
    if _is_hint_mix(keys):
        return True
    if _are_settings(keys):
        return "name" not in keys and (not game_is_named or any(map(_NOT_GAMEPLAY.fullmatch, keys)))
    return not any(map(_is_setting, keys)) and all(_are_settings(_keys(value)) for _, value in root.entries)


def _chosen_preset(presets: Mapping[str, Any], wanted: str | None) -> str:
    aliases = {str(alias): name for name, each in presets.items() for alias in as_list(each.get("aliases"), "aliases")}
    if wanted is None and len(presets) == 1:
        return next(iter(presets))
    if found := NameIndex(presets, aliases).find(wanted or ""):
        return found
    cause = f"there is no preset {wanted[:60]!r}." if wanted else f"this file has {len(presets)} presets."
    raise BadInput(
        f"{cause} They are {listed([repr(name[:60]) for name in presets][:40], 'and')}.",
        Change("preset"),
        field="preset",
    )


def _is_default(key: str, value: object) -> bool:
    default = fields()[key].default if key in fields() else None
    return word(value) == word(default) or not (value or default)


def _ruleset(settings: Mapping[str, Any]) -> Ruleset:
    ruleset = Ruleset("oot")
    defaults = {key: field.default for key, field in fields().items()}
    for key, value in {**defaults, **settings}.items():
        if key in ruleset.options:
            # Our `tournament` is the mix of an earlier season.
            ruleset.set(key, {key: "tournament_s8" if (key, value) == ("hint_dist", "tournament") else value})
        elif (
            key != "world_count"
            and not _NOT_GAMEPLAY.fullmatch(key)
            and not (_is_setting(key) and _is_default(key, value))
        ):
            unknown = "OoT Randomizer 8.2 has no such setting"
            ruleset.refuse(
                key, _ELSEWHERE.get(key) or ruleset.game.unsupported.get(key, NOT_HERE if _is_setting(key) else unknown)
            )
    return ruleset


def players_in(data: object, preset: str | None) -> list[Player]:
    document = decode(data) if isinstance(data, str) else as_map(data, "the file")
    keys = {loose(key): value for key, value in document.items()}
    if _is_hint_mix(keys):
        ruleset = Ruleset("oot")
        ruleset.set("hint_dist_user", {"hint_dist_user": document})
        return [Player.alone(ruleset, None)]
    is_plando = plando.is_plando({key: isinstance(value, dict) for key, value in keys.items()})
    name = None if is_plando or any(map(_is_setting, keys)) else _chosen_preset(document, preset)
    given = as_map(keys.get("settings"), "settings") if is_plando else as_map(document[name], name) if name else keys
    settings = {loose(key): value for key, value in given.items()}
    worlds = as_number(settings.get("world_count", 1), "world_count", 1, MOST_WORLDS)
    if not is_plando and not plando.by_world(settings.get("starting_items")):
        return [Player.alone(_ruleset(settings), name, quantity=worlds, took_preset=name is not None)]
    players = []
    for number in range(1, worlds + 1):
        world = plando.World(keys if is_plando else {}, number, worlds)
        ruleset = _ruleset(its := world.settings(settings))
        world.add_to(ruleset, its)
        players.append(Player([(ruleset, plando.player_name(number) if worlds > 1 else None, Fraction(1))]))
    return players
