"""Settings as a person hands them over: a file, a folder, text or a mapping, ours or another tool's."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.nodes import Entries, Node
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.text import loose
from moonpearl.seeds.imports.formats import format_of, spoiler_in

_ENDINGS = (".yaml", ".yml", ".json", ".txt", ".sav")


class Document(Struct, frozen=True):
    """One player's settings, in our own format."""

    root: Node
    label: str
    notices: tuple[str, ...] = ()
    secret: bool = False
    took_preset: bool = False
    """The preset that was asked for is one of this file's, and not one of the game's."""
    table: Node | None = None
    """Its `random_settings`: a shipped table's name, or a table."""


Source = Path | str | bytes | Mapping[str, object] | Document
"""Settings: a file or a folder of files, a file's text or bytes, or the mapping that it would hold."""


def without_folders(sources: Sequence[Source]) -> list[Source]:
    """Put each folder's settings files in its place, in the order of their names."""
    files: list[Source] = []
    for source in sources:
        if isinstance(source, Path) and os.path.isdir(source):  # noqa: PTH112 - Reading reports a bad path.
            files += _files_in(source)
        else:
            files.append(source)
    return files


def _files_in(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() in _ENDINGS and path.name[0] not in ".~"]
    except OSError as error:
        raise BadInput(f"Cannot read the folder {folder}: {error.strerror}. Check the path.") from error
    if not 1 <= len(files) <= MOST_WORLDS:
        raise BadInput(
            f"{folder} has {len(files)} settings files, and a seed takes 1 to {MOST_WORLDS}. "
            f"Their names end in {', '.join(_ENDINGS)}."
        )
    return sorted(files, key=lambda path: (path.name.casefold(), path.name))


def parsed(source: Path | str | bytes | Mapping[str, object], label: str) -> list[Node]:
    if isinstance(source, Path):
        source = read_limited(source, nodes.LARGEST_FILE, "settings file")
    if isinstance(source, bytes) and len(source) <= nodes.LARGEST_FILE:
        source = spoiler_in(source) or source
    return nodes.parse_documents(source, label) if isinstance(source, str | bytes) else [nodes.from_data(source, label)]


def documents_in(
    source: Source, label: str, game: str | None = None, preset: str | None = None, *, lenient: bool = False
) -> list[Document]:
    """Return a document for each player. `game` and `preset` are those that were asked for beside the file."""
    if isinstance(source, Document):
        return [source]
    roots = parsed(source, label)
    if format_of(roots[0], game):
        from moonpearl.seeds.imports.importing import import_documents

        documents = []
        for each in import_documents(roots, label, game=game, preset=preset, lenient=lenient):
            left_out = [f"Left out, as not supported: {', '.join(each.unsupported)}."] if each.unsupported else []
            root = nodes.parse(each.text, label, numbered=False)
            documents.append(Document(root, label, (*each.notes, *left_out), each.secret, each.took_preset))
        return documents
    if len(roots) > 1 and not all(map(_is_a_player, roots)):
        raise BadInput(
            f"{roots[1].place}: a second YAML document starts here. For several players, give each its `name`."
        )
    return [_own_document(root, label) for root in roots]


def _own_document(root: Node, label: str) -> Document:
    entries = root.entries if isinstance(root, Entries) else []
    table = next((entry for entry in entries if loose(entry[0].text) == "random_settings"), None)
    if table is None:
        return Document(root, label)
    return Document(Entries(root.place, [entry for entry in entries if entry is not table]), label, table=table[1])


def _is_a_player(root: Node) -> bool:
    return isinstance(root, Entries) and any(loose(key.text) in ("name", "one_of") for key, _ in root.entries)
