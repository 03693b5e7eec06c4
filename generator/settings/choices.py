"""Reads a map of settings for one game, and the game's presets, which are such maps."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from msgspec import Struct

from moonpearl.generator.game import Game
from moonpearl.generator.plando import spell_names
from moonpearl.generator.settings.common import OTHER_NAMES, options_of
from moonpearl.generator.settings.nodes import Items, Mistakes, Node, Text, parse_file, shown
from moonpearl.generator.settings.schema import Option, default_of
from moonpearl.generator.settings.values import matching, read_value
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.model.remedies import Run
from moonpearl.model.seed import Settings
from moonpearl.model.text import loose

Choices = Mapping[str, object]
"""Each setting that was given, with its value or its `Weighted`."""

HEADINGS = ("game", "name", "preset", "quantity", "world_count")
"""`world_count` is OoT Randomizer's word for `quantity`."""
_OPPOSITES = (("local_items", "non_local_items", "item"), ("excluded_locations", "priority_locations", "location"))


class Preset(Struct, frozen=True):
    about: str
    choices: Choices
    notice: str
    quantity: int
    """How many players it is for."""
    other_names: tuple[str, ...]


@cache
def _options_by_key(game: Game) -> dict[str, Option]:
    return {loose(option.name): option for option in options_of(game)}


def read_one_of(what: str, node: Node, valid: Sequence[str], mistakes: Mistakes) -> str | None:
    """Read the name of a game or a preset."""
    if not (isinstance(node, Text) and node.text):
        mistakes.add(node.place, f"{what} takes one name, not {shown(node)}.")
    elif name := matching(node.text, valid):
        return str(name)
    else:
        known = f"The {what}s are {', '.join(valid)}." if valid else f"This game has no {what}s."
        mistakes.add(node.place, f"there is no {what} {shown(node)}.{mistakes.nearest(node.text, valid)} {known}")
    return None


def read_preset(game: Game, node: Node, mistakes: Mistakes) -> str | None:
    presets = presets_of(game)
    by_other_name = {other: name for name, preset in presets.items() for other in preset.other_names}
    if isinstance(node, Text) and node.text and (other := matching(node.text, by_other_name)):
        return by_other_name[str(other)]
    return read_one_of("preset", node, list(presets), mistakes)


@cache
def _setting_names(game: Game) -> NameIndex:
    names = [option.name for option in _options_by_key(game).values()]
    return NameIndex([*names, *game.unsupported, *HEADINGS], {**OTHER_NAMES, **game.other_names})


def has_setting(game: Game, key: str) -> bool:
    """Say whether `key` is a setting's whole name, or another of its names."""
    return loose(_setting_names(game).named(key) or "") in _options_by_key(game)


def find_option(game: Game, key: Text, mistakes: Mistakes) -> Option | None:
    if loose(key.text) in game.catalog.former_settings:
        return None
    options = _options_by_key(game)
    name = key.text if loose(key.text) in options else _setting_names(game).find(key.text) or ""
    if option := options.get(loose(name)):
        return option
    if name in game.unsupported:
        mistakes.add(key.place, f"{name} is not supported: {game.unsupported[name].rstrip('.')}.")
    else:
        nearest = mistakes.nearest(key.text, [*options, *HEADINGS])
        remedies = [] if nearest else [Run("options", game.catalog.game, when="To see its settings")]
        mistakes.add(key.place, f"{game.catalog.game} has no setting {shown(key)}.{nearest}", *remedies)
    return None


def read_choices(game: Game, entries: Iterable[tuple[Text, Node]], mistakes: Mistakes) -> Choices:
    choices: dict[str, object] = {}
    keys: dict[str, Text] = {}
    for key, value in entries:
        if option := find_option(game, key, mistakes):
            if (first := keys.setdefault(option.name, key)) is not key:
                mistakes.add(
                    key.place, f"{shown(key)} sets {option.name} again; it is first at {first.place}. Keep one."
                )
            choices[option.name] = read_value(option, value, mistakes, game.catalog.other_names)
    return choices


@cache
def presets_of(game: Game) -> dict[str, Preset]:
    if game.presets is None:
        return {}
    mistakes = Mistakes()
    presets = {}
    for name, body in mistakes.by_key(parse_file(game.presets, "preset file"), "a preset file").values():
        parts = {key: value for key, (_, value) in mistakes.by_key(body, name.text).items()}
        lines = {key: value.text for key, value in parts.items() if isinstance(value, Text)}
        settings = mistakes.by_key(parts["settings"], "settings") if "settings" in parts else {}
        choices = read_choices(game, settings.values(), mistakes)
        listed = names.items if isinstance(names := parts.get("other_names"), Items) else []
        other_names = tuple(each.text for each in listed if isinstance(each, Text))
        quantity = int(lines.get("quantity", 1))
        presets[name.text] = Preset(lines.get("about", ""), choices, lines.get("notice", ""), quantity, other_names)
    mistakes.raise_any()
    return presets


def base_choices(game: Game, preset: str | None) -> Choices:
    """Return every setting as it is before the player's own choices."""
    defaults = {option.name: default_of(option) for option in _options_by_key(game).values()}
    return {**defaults, **presets_of(game)[preset].choices} if preset else defaults


def settle(game: Game, settings: Settings) -> list[str]:
    """Apply forced settings in place and return their notices, or raise `BadInput` for settings that clash."""
    for first, second, kind in _OPPOSITES:
        if both := [name for name in settings[first] if name in settings[second]]:
            raise BadInput(f"{first} and {second} both list {', '.join(both)}. Keep each {kind} in one of them.")
    spell_names(game, settings)
    return game.settle(settings)
