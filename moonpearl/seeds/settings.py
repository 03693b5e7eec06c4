"""Settings from files, flags, text or a mapping, read into one request for each world."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from moonpearl import games
from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.choices import read_one_of
from moonpearl.generator.settings.nodes import Entries, Mistakes, Node, Text
from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput
from moonpearl.model.names import check_names
from moonpearl.model.remedies import Give, LeaveOut
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.seeds.player_names import copies, named
from moonpearl.seeds.player_settings import (
    Alternative,
    Lines,
    read_game,
    read_quantity,
    read_request,
    value_of,
    weighted_lines,
)
from moonpearl.seeds.settings_files import Document, Source, documents_in, without_folders

if TYPE_CHECKING:
    from moonpearl.generator.tables.table import Table


def load_requests(
    files: Sequence[Source] = (),
    *,
    game: str | None = None,
    preset: str | None = None,
    overrides: Sequence[str] = (),
    players: int | None = None,
    random_settings: str | None = None,
    label_of: Callable[[str], str] = str,
    numbered: bool = True,
) -> list[Request]:
    """Return a request for each player, or `players` alike. `BadInput` lists every mistake in all of them.

    A `str` among `files` is YAML or JSON text, never a path. `overrides` are `KEY=VALUE`, and apply to every world
    whose game has that setting. `random_settings` is a shipped table's name or a table's path; each world then rolls
    its own settings, in secret. `label_of` gives the front's name for a keyword, to show where a mistake is.
    Unless `numbered`, names keep their `{player}` and `{number}`, for a caller who will add more players.
    """
    files = without_folders(files)
    _check_count(len(files), players)
    mistakes = Mistakes()
    flags = _read_overrides(preset, overrides, label_of, mistakes)
    table = _read_table(random_settings, label_of("random_settings"), mistakes)
    asked = [None if game is None else Text(label_of("game"), game.strip()), value_of(flags, "game")]
    table_game = Text(f"the table {table.source}", table.game) if table and table.game else None
    known_game = next((node.text for node in (*asked, table_game) if isinstance(node, Text)), None)
    read: list[tuple[Document, list[Alternative]]] = []
    for document in _documents(files, known_game, preset, mistakes):
        alternatives = []
        for lines, weight in weighted_lines(document.root, mistakes):
            mentions = [*asked, value_of(lines, "game"), table_game]
            if (any(mentions) or random_settings is None) and (name := read_game(document.label, mentions, mistakes)):
                alternatives.append(Alternative(name, lines, weight))
        read += [(document, alternatives)] if alternatives else []
    requests = _requests(read, flags, players, mistakes)
    if table:
        requests = [_rolled(request, table, mistakes) for request in requests]
    try:
        check_names(request.name for request in named(requests) if request.name and not request.one_of)
    except BadInput as error:
        mistakes.add_error(error)
    try:
        mistakes.raise_any()
    except BadInput as error:
        if not files and game is None and table is None:
            raise BadInput(
                error.cause, *error.remedies, Give("game", when="With no settings file"), field="game"
            ) from None
        raise
    return named(requests) if numbered else requests


def _documents(files: Sequence[Source], game: str | None, preset: str | None, mistakes: Mistakes) -> list[Document]:
    documents = []
    for number, source in enumerate(files or [{}], 1):
        label = str(source) if isinstance(source, Path) else f"settings {number}" if len(files) > 1 else "settings"
        try:
            documents += documents_in(source, label, game, preset)
        except BadInput as error:
            mistakes.add_error(error)
        _check_count(len(documents), None)
    return documents


def _requests(
    read: Sequence[tuple[Document, list[Alternative]]], flags: Lines, players: int | None, mistakes: Mistakes
) -> list[Request]:
    in_seed = {alternative.game for _, alternatives in read for alternative in alternatives}
    requests = []
    for document, alternatives in read:
        request = read_request(document, alternatives, flags, in_seed, mistakes)
        if document.table and (table := _own_table(document.table, request.game, mistakes)):
            request = _rolled(request, table, mistakes)
        quantity = read_quantity(request, alternatives[0].lines | flags, mistakes)
        requests += copies(request, players if players and len(read) == 1 else quantity)
        _check_count(len(requests), None)
    if len(read) > 1 and not mistakes.count:
        _check_count(len(requests), players)
    return requests


def _own_table(node: Node, game: str, mistakes: Mistakes) -> "Table | None":
    """A file never opens another, so it names a shipped table or holds one."""
    from moonpearl.generator.tables.table import read_table, shipped_tables
    from moonpearl.seeds.tables import load_table

    try:
        if isinstance(node, Text):
            name = read_one_of("random_settings", node, list(shipped_tables()), mistakes)
            table = load_table(name) if name else None
        else:
            table = read_table(node, node.place, games.GAMES, games.generator_of)
    except BadInput as error:
        mistakes.add_error(error)
        return None
    if table and table.game != game:
        mistakes.add(node.place, f"random_settings must be a table with `game: {game}`.")
        return None
    return table


def _rolled(request: Request, table: "Table", mistakes: Mistakes) -> Request:
    if request.table:
        mistakes.add(request.table.source, f"this is a table itself, so it cannot be rolled from {table.source} too.")
    one_of = tuple((_rolled(each, table, mistakes), weight) for each, weight in request.one_of)
    return replace(request, secret=True, table=table, preset=request.preset or table.preset, one_of=one_of)


def game_named(text: str) -> str:
    """Return the game that a person means by `text`."""
    mistakes = Mistakes()
    name = read_game("GAME", [Text("GAME", text)], mistakes)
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


def _read_overrides(
    preset: str | None, overrides: Sequence[str], label_of: Callable[[str], str], mistakes: Mistakes
) -> Lines:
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
