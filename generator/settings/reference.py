"""Describes a game's settings four ways: as data, as a listing, as a settings file and as a Markdown page."""

import json
import textwrap
from typing import Any

import msgspec

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.schema import (
    Choice,
    Counts,
    Document,
    Names,
    Number,
    Option,
    Pairs,
    Toggle,
    default_of,
)
from moonpearl.generator.settings.values import Weighted, spelled, values_of

_WIDTH = 100
_MOST_LISTED = 16


def _limits(option: Option) -> dict[str, Any]:
    match option:
        case Choice():
            return {"values": list(option.values), "refused": dict(option.refused)}
        case Toggle():
            return {"values": list(values_of(option))}
        case Number():
            return {"lowest": option.lowest, "highest": option.highest}
        case Names():
            return {"values": sorted(option.valid), "repeats": option.repeats}
        case Counts():
            return {"keys": sorted(option.valid), "highest": option.highest}
        case Pairs():
            return {"keys": sorted(option.keys), "values": sorted(option.values)}
        case Document():
            return {"schema": msgspec.json.schema(option.shape)}


def _preset_value(choice: object) -> object:
    if not isinstance(choice, Weighted):
        return choice
    return {spelled(value): float(weight / len(span)) for span, weight in choice.spans for value in span}


def describe(game: Game) -> dict[str, Any]:
    """Return the settings, presets and refusals as JSON data, from which a form can be built."""
    return {
        "game": game.catalog.game,
        "title": game.catalog.title,
        "options": [
            {"name": option.name, "kind": type(option).__name__.lower(), "help": option.help}
            | {"default": default_of(option)}
            | _limits(option)
            for option in options_of(game)
        ],
        "presets": {
            name: {
                "about": preset.about,
                "notice": preset.notice,
                "settings": {key: _preset_value(choice) for key, choice in preset.choices.items()},
            }
            for name, preset in presets_of(game).items()
        },
        "unsupported": dict(game.unsupported),
    }


def _takes(option: Option) -> str:
    match option:
        case Choice() | Toggle():
            return ", ".join(map(spelled, values_of(option)))
        case Number():
            return f"{option.lowest} to {option.highest}"
        case Names() if len(option.valid) <= _MOST_LISTED:
            return f"a list of any of {', '.join(sorted(option.valid))}"
        case Names():
            return "a list of names"
        case Counts():
            return "a map of names to counts"
        case Pairs():
            return "a map of names to names"
    return "text" if isinstance(option.default, str) else "nested data"


def as_yaml(value: object) -> str:
    """Write a value so that it reads back the same."""
    is_word = isinstance(value, str) and value.replace("_", "").isalnum() and value != "null"
    return str(value) if is_word else json.dumps(value, ensure_ascii=False)


def _refusals(game: Game) -> list[tuple[str, str]]:
    choices = [option for option in game.options if isinstance(option, Choice)]
    values = [(f"{option.name}: {value}", why) for option in choices for value, why in option.refused.items()]
    return [*values, *game.unsupported.items()]


def _presets(game: Game) -> list[tuple[str, str]]:
    return [(name, f"{preset.about} {preset.notice}".strip()) for name, preset in presets_of(game).items()]


def _wrapped(text: str, margin: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)


def listing(game: Game) -> str:
    lines = [f"Settings for {game.catalog.title}.", ""]
    for option in options_of(game):
        lines.append(f"{option.name} (default: {as_yaml(default_of(option))})")
        lines += [_wrapped(option.help, "    "), _wrapped(f"Takes: {_takes(option)}", "    ")]
    for heading, rows in ("Presets", _presets(game)), ("Not supported", _refusals(game)):
        if rows:
            lines += ["", heading, *(f"  {name}\n{_wrapped(text, '      ')}" for name, text in rows)]
    return "\n".join(lines) + "\n"


def template(game: Game) -> str:
    lines = [
        f"# Moonpearl settings for {game.catalog.title}. Every value here is the default.",
        "# A setting with one value also takes `random`, or weights such as {one_value: 3, another: 1}.",
        f"game: {game.catalog.game}",
        "# name: YourName",
    ]
    if presets := _presets(game):
        lines += ["", "# A setting in this file overrides the preset, so delete those that the preset should decide."]
        lines += [_wrapped(f"{name}: {about}", "#   ") for name, about in presets]
        lines.append(f"# preset: {presets[0][0]}")
    for option in options_of(game):
        lines += ["", _wrapped(option.help, "# "), _wrapped(f"Takes: {_takes(option)}", "# ")]
        lines.append(f"{option.name}: {as_yaml(default_of(option))}")
    return "\n".join(lines) + "\n"


def _row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"


def markdown(game: Game, source: str) -> str:
    lines = [
        f"# Settings for {game.catalog.title}",
        "",
        source,
        "[Settings files](../settings.md) explains the format.",
        "",
        _row("Setting", "Default", "Takes", "Meaning"),
        "|---|---|---|---|",
    ]
    for option in options_of(game):
        lines.append(_row(f"`{option.name}`", f"`{as_yaml(default_of(option))}`", _takes(option), option.help))
    sections = ("Presets", "Preset", "Meaning", _presets(game)), ("Not supported", "Setting", "Reason", _refusals(game))
    for heading, first, second, rows in sections:
        if rows:
            lines += ["", f"## {heading}", "", _row(first, second), "|---|---|"]
            lines += [_row(f"`{key}`", text) for key, text in rows]
    return "\n".join(lines) + "\n"
