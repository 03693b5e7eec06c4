"""Writes an imported player as a settings file or a table of ours."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby
from math import gcd, lcm

from moonpearl.generator.settings.reference import as_yaml
from moonpearl.generator.settings.schema import Names
from moonpearl.generator.tables.draws import UNSET, Chances, Value, always
from moonpearl.model.text import printable
from moonpearl.seeds.imports.ruleset import Player, Ruleset
from moonpearl.seeds.imports.simplifying import simplified
from moonpearl.seeds.imports.trees import Split, Tree

_WIDTH = 100
_FORM_WORDS = frozenset(("when", "cases", "follow", "range", "weights", "group", "members"))

_Conditions = dict[str, list[Value]]


def comment(text: str) -> list[str]:
    """The text may be a user's, so it is never let out of the comment."""
    return [f"# {line}" for line in textwrap.wrap(printable(" ".join(text.split())), _WIDTH, max_lines=6)]


def _word(value: Value) -> str:
    return "unset" if value == UNSET else _text(json.loads(value))


def _text(value: object) -> str:
    if isinstance(value, str) and value[:1].isalnum() and value[-1] != " " and value.isascii():
        is_plain = all(char.isalnum() or char in " _-'()." for char in value)
        return value if is_plain and value.lower() not in ("null", "unset") else as_yaml(value)
    # JSON escapes fewer characters than YAML needs.
    return as_yaml(value) if as_yaml(value).isprintable() else json.dumps(value)


def _spans(weights: Mapping[Value, int]) -> Iterator[tuple[str, int]]:
    """Write runs of numbers that are equally likely as ranges."""
    numbers = sorted((json.loads(value), weight) for value, weight in weights.items() if type(json.loads(value)) is int)
    for (_, weight), group in groupby(enumerate(numbers), lambda each: (each[1][0] - each[0], each[1][1])):
        run = [number for _, (number, _) in group]
        if len(run) > 2:
            yield f"{run[0]}..{run[-1]}", weight * len(run)
        else:
            yield from ((str(number), weight) for number in run)
    yield from ((_word(value), weight) for value, weight in weights.items() if type(json.loads(value)) is not int)


def _weights(chances: Chances) -> str:
    scale = lcm(*(chance.denominator for chance in chances.values()))
    spans = list(_spans({value: int(chance * scale) for value, chance in chances.items()}))
    if len(spans) == 1:
        return spans[0][0]
    common = gcd(*(weight for _, weight in spans))
    text = "{" + ", ".join(f"{word}: {weight // common}" for word, weight in spans) + "}"
    return f"{{weights: {text}}}" if any(word in _FORM_WORDS for word, _ in spans) else text


def _cases(tree: Tree, conditions: _Conditions) -> Iterator[tuple[_Conditions, str]]:
    """The first case that holds is drawn, so the commonest branch can come last and ask nothing."""
    if not isinstance(tree, Split):
        yield conditions, _weights(tree)
        return
    if len(tree.branches) > 2 and all(branch == always(value).fixed for value, branch in tree.branches.items()):
        yield conditions, f"{{follow: {tree.name}}}"
        return
    alike: list[tuple[Tree, list[Value]]] = []
    for value, branch in tree.branches.items():
        if (values := next((values for other, values in alike if other == branch), None)) is None:
            alike.append((branch, values := []))
        values.append(value)
    *named, (rest, _) = sorted(alike, key=lambda entry: len(entry[1]))
    for branch, values in named:
        yield from _cases(branch, conditions | {tree.name: values})
    yield from _cases(rest, conditions)


def _when(conditions: _Conditions) -> str:
    listed = {name: [word for word, _ in _spans(dict.fromkeys(values, 1))] for name, values in conditions.items()}
    terms = (
        f"{name}: {words[0] if len(words) == 1 else '[' + ', '.join(words) + ']'}" for name, words in listed.items()
    )
    return "when: {" + ", ".join(terms) + "}"


def _fixed_lines(key: str, value: object, counted: bool) -> list[str]:
    if isinstance(value, list) and counted and len(set(value)) < len(value):
        value = dict(Counter(value))
    if isinstance(value, dict):
        parts, marks, dash = [f"{_text(name)}: {_text(each)}" for name, each in value.items()], "{}", ""
    else:
        assert isinstance(value, list)
        parts, marks, dash = list(map(_text, value)), "[]", "- "
    line = f"{key}: {marks[0]}{', '.join(parts)}{marks[1]}"
    return [line] if len(line) <= _WIDTH else [f"{key}:", *(f"  {dash}{part}" for part in parts)]


def _setting_lines(name: str, tree: Tree, ruleset: Ruleset) -> list[str]:
    key = name if name[0] == "_" else _text(name)
    if (
        not isinstance(tree, Split)
        and len(tree) == 1
        and isinstance(value := json.loads(next(iter(tree))), list | dict)
    ):
        option = ruleset.options[name]
        return _fixed_lines(key, value, isinstance(option, Names) and option.repeats)
    *cases, (_, otherwise) = _cases(tree, {})
    if not cases:
        return [f"{key}: {otherwise}"]
    if len(cases) == 1:
        return [f"{key}: {{{_when(cases[0][0])}, then: {cases[0][1]}, else: {otherwise}}}"]
    listed = [f"    - {{{_when(conditions)}, then: {draw}}}" for conditions, draw in cases]
    return [f"{key}:", "  cases:", *listed, f"  else: {otherwise}"]


def _name_line(names: Mapping[str | None, Fraction]) -> list[str]:
    given = {Value(json.dumps(name)): chance for name, chance in names.items() if name is not None}
    return [f"name: {_weights(given)}"] if given else []


def _game_lines(ruleset: Ruleset, names: Mapping[str | None, Fraction]) -> list[str]:
    lines = [f"game: {ruleset.game.catalog.game}", *_name_line(names)]
    return lines + [line for name, tree in simplified(ruleset).items() for line in _setting_lines(name, tree, ruleset)]


def player_text(player: Player, origin: str) -> str:
    lines = [*comment(f"Imported from {origin}."), *comment(player.about)]
    names: dict[Ruleset, dict[str | None, Fraction]] = {}
    for ruleset, name, chance in player.one_of:
        names.setdefault(ruleset, {})[name] = chance
    for ruleset in names:
        lines += [line for note in ruleset.notes for line in comment(f"Note: {note}")]
        for key, reasons in ruleset.unsupported.items():
            lines += [
                *comment(f"not supported: {key}"),
                *(f"#  {line[1:]}" for each in reasons for line in comment(each)),
            ]
    lines += [f"quantity: {player.quantity}"] if player.quantity > 1 else []
    if len(names) == 1:
        return "\n".join([*lines, *_game_lines(*names.popitem()), ""])
    lines.append("one_of:")
    for ruleset, chances in names.items():
        lines += [f"  - weight: {sum(chances.values())}", *(f"    {line}" for line in _game_lines(ruleset, chances))]
    return "\n".join([*lines, ""])
