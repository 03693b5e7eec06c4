"""What each parameter can take: games, presets, settings and tables. A game is imported only when it is asked about."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from moonpearl import games
from moonpearl.cli.wording import flag_of
from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose

if TYPE_CHECKING:
    from moonpearl.generator.game import Game
    from moonpearl.patcher.options import Option

Words = dict[str, str]
"""Each word with its meaning."""
Given = dict[str, list[str]]
"""What the line has given so far, by parameter. One that it has not given is an empty list."""


def values_for(parameter: Any, given: Given, word: str) -> Words:
    match parameter.name:
        case "game":
            return dict.fromkeys(games.GAMES, "")
        case "preset":
            return _presets(given)
        case "overrides":
            return _settings(given, word)
        case "table" | "random_settings":
            return _tables(for_a_game=parameter.name != "table")
        case "terms" | "given" if given["table"]:
            return _terms(given["table"][0], word, "=" if parameter.name == "given" else "")
    return dict.fromkeys(map(str, getattr(parameter.type, "choices", ())), "")


def game_flags() -> dict[str, "Option"]:
    return {flag_of(option.name): option for game in games.GAMES for option in games.patcher_of(game).options}


def _game_in(path: Path) -> str | None:
    """Read the `game:` of a settings file or a table, whatever else is wrong in it."""
    from moonpearl.generator.settings.nodes import Mistakes, Text, parse_file

    with suppress(BadInput, OSError, RuntimeError):
        # Reading a pipe would use it up, or wait for ever.
        if path.expanduser().is_file():
            line = Mistakes().by_key(parse_file(path.expanduser(), "file"), "").get("game")
            return line[1].text if line and isinstance(line[1], Text) else None
    return None


def _games(given: Given) -> list["Game"]:
    """Return the game that the line names by a flag, a file or a table, or else every game."""
    files = list(map(Path, given["settings"][:1]))
    if given["random_settings"]:
        from moonpearl.generator.tables.table import shipped_tables

        files += [shipped_tables().get(name, Path(name)) for name in given["random_settings"]]
    named = [loose(name) for name in (*given["game"], *map(_game_in, files)) if name]
    return [games.generator_of(name) for name in [name for name in named if name in games.GAMES][:1] or games.GAMES]


def _presets(given: Given) -> Words:
    from moonpearl.generator.settings.choices import presets_of

    return {name: preset.about for game in _games(given) for name, preset in presets_of(game).items()}


def _after_equals(word: str, values: Iterable[tuple[str, Iterable[str]]]) -> Words:
    key = word.partition("=")[0]
    return {f"{key}={value}": "" for name, taken in values if loose(name) == loose(key) for value in taken}


def _settings(given: Given, word: str) -> Words:
    from moonpearl.generator.settings.common import options_of
    from moonpearl.generator.settings.schema import Choice, Toggle
    from moonpearl.generator.settings.values import spelled, values_of

    options = [option for game in _games(given) for option in options_of(game)]
    if "=" not in word:
        return {f"{option.name}=": option.help for option in options}
    listed = (option for option in options if isinstance(option, Choice | Toggle))
    return _after_equals(word, ((option.name, [*map(spelled, values_of(option)), "random"]) for option in listed))


def _tables(for_a_game: bool) -> Words:
    from moonpearl.generator.tables.table import shipped_tables

    return {name: "" for name, path in shipped_tables().items() if not for_a_game or _game_in(path)}


def _terms(name: str, word: str, ending: str) -> Words:
    from moonpearl.generator.tables.draws import written
    from moonpearl.seeds.tables import load_table

    table = load_table(name)
    if "=" not in word:
        return {key + ending: table.options[key].help if key in table.options else "" for key in table.settings}
    return _after_equals(word, ((key, map(written, table.network.variables[key].values)) for key in table.settings))
