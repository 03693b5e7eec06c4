"""Reads one player's document, with the flags over it, into a request."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from moonpearl import games
from moonpearl.generator.settings.choices import (
    HEADINGS,
    has_setting,
    presets_of,
    read_choices,
    read_one_of,
    read_preset,
)
from moonpearl.generator.settings.nodes import Entries, Items, Mistakes, Node, Text, shown
from moonpearl.generator.settings.request import Request
from moonpearl.generator.settings.values import read_weights, weight, whole_number
from moonpearl.model.errors import BadInput
from moonpearl.model.names import name_fault
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.text import loose
from moonpearl.seeds.player_names import filled_in
from moonpearl.seeds.settings_files import Document

Lines = dict[str, tuple[Text, Node]]

_MOST_ALTERNATIVES = 1000


class Alternative(Struct, frozen=True):
    """One of the sets of settings that a player's world may get. Most players have just one."""

    game: str
    lines: Lines
    weight: Fraction


def value_of(lines: Lines, key: str) -> Node | None:
    node = lines[key][1] if key in lines else None
    return None if isinstance(node, Text) and node.is_empty else node


def weighted_lines(root: Node, mistakes: Mistakes) -> list[tuple[Lines, Fraction]]:
    """Return each entry of `one_of` over the lines that they share, or else the lines alone."""
    if not isinstance(root, Entries) and not (isinstance(root, Text) and root.is_empty):
        mistakes.by_key(root, "the settings")
        return []
    shared = mistakes.by_key(root, "the settings")
    if "one_of" not in shared:
        return [(shared, Fraction(1))]
    listed = shared.pop("one_of")[1]
    entries = []
    for entry in listed.items if isinstance(listed, Items) else []:
        lines = mistakes.by_key(entry, "an entry of one_of")
        amount = weight(lines.pop("weight")[1]) if "weight" in lines else Fraction(1)
        if amount is None or amount < 0:
            mistakes.add(entry.place, "weight must be a number, 0 or more.")
        elif amount:
            entries.append((shared | lines, amount))
    if not entries:
        mistakes.add(listed.place, "one_of takes a list of settings, at least one with a weight above 0.")
    return entries


def read_game(label: str, mentions: Sequence[Node | None], mistakes: Mistakes) -> str | None:
    given = [node for node in mentions if node is not None]
    if not given:
        mistakes.add(label, f"no game is named. Write `game:` with one of {', '.join(games.GAMES)}.")
        return None
    names = [read_one_of("game", node, games.GAMES, mistakes) for node in given]
    for node, name in zip(given, names, strict=True):
        if name and names[0] and name != names[0]:
            mistakes.add(node.place, f"the game is {name} here, but {given[0].place} says {names[0]}. Keep one.")
    return names[-1]


def flags_for(game: str, flags: Lines, in_seed: Collection[str]) -> Lines:
    """Leave out the settings that only the seed's other games have."""

    def applies(key: str) -> bool:
        having = [each for each in in_seed if has_setting(games.generator_of(each), key)]
        return game in having or not having

    return {key: line for key, line in flags.items() if len(in_seed) == 1 or applies(key)}


def _read_names(node: Node | None, mistakes: Mistakes) -> list[tuple[str | None, Fraction]]:
    if isinstance(node, Items) or (
        isinstance(node, Entries) and not all(weight(each) is not None for _, each in node.entries)
    ):
        mistakes.add(node.place, f"name takes one name, not {shown(node)}. Quote a name that has brackets.")
        node = None
    if node is None:
        return [(None, Fraction(1))]
    weights = [(node, Fraction(1))] if isinstance(node, Text) else read_weights(node, "name", mistakes)
    for name, _ in weights:
        if fault := name_fault(filled_in(name.text)):
            mistakes.add(name.place, f"the player name {shown(name)} {fault}. Choose another.")
    total = sum(amount for _, amount in weights)
    valid = [(name.text, amount / total) for name, amount in weights if amount and not name_fault(filled_in(name.text))]
    return [*valid] or [(None, Fraction(1))]


def _is_table(lines: Lines) -> bool:
    """Say whether the settings have what only a table can: a helper, a member, or a draw in one of its forms."""

    def is_a_form(node: Node) -> bool:
        words = {loose(word.text) for word, _ in node.entries} if isinstance(node, Entries) else set()
        return words in ({"range"}, {"weights"}) or not words.isdisjoint(("when", "cases", "follow", "members"))

    return any(key.text.startswith("_") or "." in key.text or is_a_form(node) for key, node in lines.values())


def _read_settings(document: Document, alternative: Alternative, flags: Lines, mistakes: Mistakes) -> Request:
    game = games.generator_of(alternative.game)
    request = Request(None, alternative.game, notices=document.notices, secret=document.secret)
    for lines in (alternative.lines, flags):
        if (preset := value_of(lines, "preset")) and not (lines is flags and document.took_preset):
            request = replace(request, preset=read_preset(game, preset, mistakes))
    own = {key: line for key, line in alternative.lines.items() if key not in HEADINGS}
    if _is_table(own):
        from moonpearl.generator.tables.table import read_table

        place = document.root.place
        headings = {"game": request.game, "preset": request.preset}
        entries = [(Text(place, word), Text(place, value)) for word, value in headings.items() if value]
        try:
            table = read_table(
                Entries(place, [*entries, *own.values()]), document.label, games.GAMES, games.generator_of
            )
        except BadInput as error:
            mistakes.add_error(error)
        else:
            request = replace(request, table=table)
        own = {}
    overrides = (line for key, line in flags.items() if key not in HEADINGS)
    choices = {**read_choices(game, own.values(), mistakes), **read_choices(game, overrides, mistakes)}
    return replace(request, choices=choices)


def read_request(
    document: Document, alternatives: Sequence[Alternative], flags: Lines, in_seed: Collection[str], mistakes: Mistakes
) -> Request:
    one_of = []
    for alternative in alternatives:
        request = _read_settings(document, alternative, flags_for(alternative.game, flags, in_seed), mistakes)
        names = _read_names(value_of(alternative.lines, "name"), mistakes)
        if name := value_of(flags, "name"):
            names = _read_names(name, mistakes)
        one_of += [(replace(request, name=name), alternative.weight * share) for name, share in names]
        if len(one_of) > _MOST_ALTERNATIVES:
            raise BadInput(f"{document.label} passes the limit of {_MOST_ALTERNATIVES:,} names and games for a player.")
    first = one_of[0][0]
    return replace(first, one_of=tuple(one_of)) if len(one_of) > 1 else first


def read_quantity(request: Request, lines: Lines, mistakes: Mistakes) -> int:
    """Return how many players have these settings."""
    node = value_of(lines, "quantity") or value_of(lines, "world_count")
    if node is None:
        return presets_of(games.generator_of(request.game))[request.preset].quantity if request.preset else 1
    quantity = whole_number(node.text) if isinstance(node, Text) else None
    if quantity is None or not 1 <= quantity <= MOST_WORLDS:
        mistakes.add(node.place, f"the number of players must be from 1 to {MOST_WORLDS}, not {shown(node)}.")
        return 1
    return quantity
