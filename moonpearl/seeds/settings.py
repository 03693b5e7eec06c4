"""Settings from files, flags, text or a mapping, read into one request for each world."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from moonpearl import games
from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.choices import HEADINGS, presets_of, read_choices, read_one_of
from moonpearl.generator.settings.nodes import Entries, Mistakes, Node, Text, shown
from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput
from moonpearl.model.names import LONGEST_NAME, check_names, name_fault
from moonpearl.model.remedies import Give, LeaveOut
from moonpearl.model.seed import MOST_WORLDS

if TYPE_CHECKING:
    from moonpearl.generator.tables.table import Table

Source = Path | str | bytes | Mapping[str, object]
"""One player's settings: a file, its text or bytes, or the mapping that it would hold."""

_Lines = dict[str, tuple[Text, Node]]


def load_requests(
    files: Sequence[Source] = (),
    *,
    game: str | None = None,
    preset: str | None = None,
    overrides: Sequence[str] = (),
    players: int | None = None,
    random_settings: str | None = None,
    label_of: Callable[[str], str] = str,
) -> list[Request]:
    """Return a request for each source, or `players` alike. `BadInput` lists every mistake in all of them.

    A `str` among `files` is YAML or JSON text, never a path. `overrides` are `KEY=VALUE` and apply to every world.
    `random_settings` is a shipped table's name or a table's path; each world then rolls its own settings, in secret.
    `label_of` gives the front's name for one of these keywords, to show where a mistake is.
    """
    _check_count(len(files), players)
    mistakes = Mistakes()
    flags = _read_overrides(preset, overrides, label_of, mistakes)
    default_game = None if game is None else Text(label_of("game"), game.strip())
    table = _read_table(random_settings, label_of("random_settings"), mistakes)
    table_game = Text(f"the table {table.source}", table.game) if table and table.game else None
    requests = []
    for number, source in enumerate(files or [{}], 1):
        label = str(source) if isinstance(source, Path) else f"settings {number}" if len(files) > 1 else "settings"
        try:
            root = _parse(source, label)
        except BadInput as error:
            mistakes.add_error(error)
            continue
        lines = mistakes.by_key(root, "the settings")
        if isinstance(root, Entries) or (isinstance(root, Text) and root.is_empty):
            mentions = [default_game, _value(flags, "game"), _value(lines, "game"), table_game]
            if (any(mentions) or random_settings is None) and (game_name := _read_game(label, mentions, mistakes)):
                requests.append(_read_request(game_name, [lines, flags], mistakes))
    try:
        check_names(request.name for request in requests if request.name)
    except BadInput as error:
        mistakes.add_error(error)
    try:
        mistakes.raise_any()
    except BadInput as error:
        if not files and game is None and table is None:
            raise BadInput(error.cause, Give("game", when="With no settings file"), field="game") from None
        raise
    if table:
        requests = [
            replace(request, secret=True, table=table, preset=request.preset or table.preset) for request in requests
        ]
    return _alike(requests[0], players) if players and players > len(requests) else requests


def game_named(text: str) -> str:
    """Return the game that a person means by `text`."""
    mistakes = Mistakes()
    name = _read_game("GAME", [Text("GAME", text)], mistakes)
    mistakes.raise_any()
    return str(name)


def _check_count(files: int, players: int | None) -> None:
    worlds = max(files, 1) if players is None else players
    if not 1 <= worlds <= MOST_WORLDS or files > MOST_WORLDS:
        raise BadInput(f"A seed has 1 to {MOST_WORLDS} worlds, and this asks for {max(worlds, files)}.")
    if files > 1 and worlds != files:
        raise BadInput(
            f"{players} players do not match the {files} settings files.",
            "give one file",
            LeaveOut("players"),
            field="players",
        )


def _read_table(name: str | None, label: str, mistakes: Mistakes) -> "Table | None":
    if name is None:
        return None
    from moonpearl.seeds.tables import load_table

    try:
        table = load_table(name)
    except BadInput as error:
        mistakes.add_error(error)
        return None
    if table.game is None:
        mistakes.add(
            f"{label} {name}", "this table names no `game:` of Moonpearl's. It can be rolled, but makes no seed."
        )
    return table


def _parse(source: Source, label: str) -> Node:
    if isinstance(source, Path):
        return nodes.parse_file(source, "settings file")
    return nodes.parse(source, label) if isinstance(source, str | bytes) else nodes.from_data(source, label)


def _read_overrides(
    preset: str | None, overrides: Sequence[str], label_of: Callable[[str], str], mistakes: Mistakes
) -> _Lines:
    entries: list[tuple[Text, Node]] = []
    if preset is not None:
        entries.append((Text(label_of("preset"), "preset"), Text(label_of("preset"), preset.strip())))
    for override in overrides:
        key, equals, value = (part.strip() for part in override.partition("="))
        place = f"{label_of('overrides')} {override[:60]}"
        if not (key and equals):
            mistakes.add(place, "write a setting as KEY=VALUE.")
            continue
        try:
            is_yaml = value.startswith(("[", "{", '"', "'"))
            entries.append(
                (Text(place, key), nodes.parse(value, place, numbered=False) if is_yaml else Text(place, value))
            )
        except BadInput as error:
            mistakes.add_error(error)
    return mistakes.by_key(Entries(label_of("overrides"), entries), label_of("overrides"))


def _value(lines: _Lines, key: str) -> Node | None:
    node = lines[key][1] if key in lines else None
    return None if isinstance(node, Text) and node.is_empty else node


def _read_game(label: str, mentions: Sequence[Node | None], mistakes: Mistakes) -> str | None:
    given = [node for node in mentions if node is not None]
    if not given:
        mistakes.add(label, f"no game is named. Write `game:` with one of {', '.join(games.GAMES)}.")
        return None
    names = [read_one_of("game", node, games.GAMES, mistakes) for node in given]
    for node, name in zip(given, names, strict=True):
        if name and names[0] and name != names[0]:
            mistakes.add(node.place, f"the game is {name} here, but {given[0].place} says {names[0]}. Keep one.")
    return names[-1]


def _read_name(node: Node, mistakes: Mistakes) -> str | None:
    if not isinstance(node, Text):
        mistakes.add(node.place, f"name takes one name, not {shown(node)}. Quote a name that has brackets.")
    elif fault := name_fault(node.text):
        mistakes.add(node.place, f"the player name {shown(node)} {fault}. Choose another.")
    else:
        return node.text
    return None


def _read_request(game_name: str, layers: Sequence[_Lines], mistakes: Mistakes) -> Request:
    """Read each layer over the ones before it."""
    game = games.generator_of(game_name)
    request = Request(None, game_name)
    for lines in layers:
        if name := _value(lines, "name"):
            request = replace(request, name=_read_name(name, mistakes))
        if preset := _value(lines, "preset"):
            request = replace(request, preset=read_one_of("preset", preset, list(presets_of(game)), mistakes))
        choices = read_choices(game, (line for key, line in lines.items() if key not in HEADINGS), mistakes)
        request = replace(request, choices={**request.choices, **choices})
    return request


def _alike(request: Request, players: int) -> list[Request]:
    if request.name is None:
        return [request] * players
    stem = request.name[: LONGEST_NAME - len(str(players))]
    return [replace(request, name=f"{stem}{number}") for number in range(1, players + 1)]
