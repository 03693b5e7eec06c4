"""From another tool's file to the text of ours."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from moonpearl.generator.settings.nodes import Mistakes, Node
from moonpearl.generator.settings.values import plain_data
from moonpearl.generator.tables.draws import TooLarge
from moonpearl.model.errors import BadInput
from moonpearl.model.files import refuse_existing, write_whole
from moonpearl.model.matching import listed
from moonpearl.model.remedies import LeaveOut, Run
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.seeds.imports.formats import FORMATS, format_of
from moonpearl.seeds.imports.ruleset import Player
from moonpearl.seeds.imports.writing import player_text

_MOST_REASONS = 3


@dataclass(frozen=True)
class Imported:
    """One player, or several alike."""

    text: str
    notes: tuple[str, ...]
    unsupported: tuple[str, ...]
    secret: bool
    took_preset: bool


def _players(root: Node, label: str, game: str | None, preset: str | None) -> tuple[str, list[Player]]:
    name = format_of(root, game)
    if name is None:
        raise BadInput(
            f"{root.place}: this is in no format that can be imported. Those are {listed(FORMATS.values(), 'and')}."
        )
    mistakes = Mistakes()
    data = plain_data(root, "the file", mistakes)
    mistakes.raise_any()
    try:
        return FORMATS[name], import_module(f"{__package__}.{name}").players_in(data, preset)
    except BadInput as error:
        raise error.about(f"{label}: ") from None


def import_documents(
    roots: Sequence[Node], label: str, *, game: str | None = None, preset: str | None = None, lenient: bool = False
) -> list[Imported]:
    """Refuse, all at once, every gameplay setting that we cannot honour. If `lenient`, they become comments."""
    if len(roots) > MOST_WORLDS:
        raise BadInput(f"{label} has {len(roots)} documents, and a seed has at most {MOST_WORLDS} worlds.")
    imported, refusals = [], []
    for number, root in enumerate(roots, 1):
        place = f"{label}, document {number}" if len(roots) > 1 else label
        try:
            origin, players = _players(root, place, game, preset)
            texts = [player_text(player, origin.split(",")[0]) for player in players]
        except (TooLarge, RecursionError):
            raise BadInput(
                f"{place}: its weights have too many cases to work out. Narrow its ranges, or drop some triggers."
            ) from None
        for player, text in zip(players, texts, strict=True):
            rulesets = [ruleset for ruleset, _, _ in player.one_of]
            unsupported = {key: reasons for each in rulesets for key, reasons in each.unsupported.items()}
            notes = dict.fromkeys(note for each in rulesets for note in each.notes)
            refusals += [f"{place}: {key}: {_reasons(list(reasons))}" for key, reasons in unsupported.items()]
            imported.append(Imported(text, tuple(notes), tuple(unsupported), player.secret, player.took_preset))
    if refusals and not lenient:
        lines = list(dict.fromkeys(refusals))
        count = "One setting" if len(lines) == 1 else f"{len(lines)} settings"
        cause = "\n  ".join([f"{count} cannot be honoured, and a ruleset is never changed without your word.", *lines])
        raise BadInput(cause, Run("import_leniently", when="To play without " + ("it" if len(lines) == 1 else "them")))
    return imported


def _reasons(reasons: list[str]) -> str:
    more = [f"There are {len(reasons) - _MOST_REASONS} more like these."] if len(reasons) > _MOST_REASONS else []
    return " ".join(
        [*(f"{reason.rstrip('.')}." if reason[-1] != "?" else reason for reason in reasons[:_MOST_REASONS]), *more]
    )


def import_file(
    source: str, out: Path, *, preset: str | None = None, lenient: bool = False, force: bool = False
) -> list[Imported]:
    """Write a settings file of ours to `out`. `source` is a file's path, or a settings string."""
    from moonpearl.seeds.imports.ootr.settings_string import is_settings_string
    from moonpearl.seeds.settings import load_requests
    from moonpearl.seeds.settings_files import parsed

    refuse_existing(out, force)
    is_string = is_settings_string(source) and not os.path.exists(source)  # noqa: PTH110 - It is too long for a name.
    label = "the settings string" if is_string else source
    imported = import_documents(
        parsed(source if is_string else Path(source), label), label, preset=preset, lenient=lenient
    )
    if preset is not None and not any(each.took_preset for each in imported):
        raise BadInput(f"{label} is not a file of presets.", LeaveOut("preset"), field="preset")
    text = "---\n".join(each.text for each in imported)
    try:
        load_requests([text])
    except BadInput as error:
        raise error.about(f"{label} does not make a usable settings file. ") from None
    write_whole(out, text.encode(), force=force)
    return imported
