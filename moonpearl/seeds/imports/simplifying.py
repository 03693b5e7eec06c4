"""Boils a ruleset down to our settings, and the few helpers that tie them together."""

import json
import re
from collections.abc import Mapping
from functools import reduce

from moonpearl.generator.settings.schema import Choice, Names, Number, Option, Toggle, default_of
from moonpearl.generator.settings.values import spelled
from moonpearl.generator.tables.draws import UNSET, Value, always, encoded
from moonpearl.model.matching import words_in
from moonpearl.seeds.imports.ruleset import Ruleset
from moonpearl.seeds.imports.trees import Split, Tree, names_in, relabelled, values_in, with_values

_WORD = re.compile(r"[a-z][a-z0-9_]{0,40}")
_TAKEN = frozenset(
    ("when", "cases", "follow", "range", "weights", "group", "members", "unset", "null", "true", "false")
)
_TRUTHS = frozenset(("on", "off", "yes", "no"))


def simplified(ruleset: Ruleset) -> dict[str, Tree]:
    """Return the draws of a table: helpers, whose names start with `_`, and settings that are not at their default."""
    settings = {name: _whole(ruleset, name, trees) for name, trees in ruleset.settings.items()}
    # The file's keys and our settings may have the same names.
    trees = {f"={name}": tree for name, tree in settings.items()}
    helpers = _shared_draws(ruleset, trees)
    for name in helpers:
        _name_helper(name, trees, ruleset.options)
    return _without_defaults({name[1:]: tree for name, tree in trees.items()}, ruleset.options)


def _whole(ruleset: Ruleset, name: str, trees: list[Tree]) -> Tree:
    """Join what several rules say of a setting. Copies in a list add up, and otherwise the later rule wins."""
    option = ruleset.options.get(name.partition(".")[0])
    adds = "." in name and isinstance(option, Names)

    def joined(first: Tree, second: Tree) -> Tree:
        def on_top(value: Value) -> Tree:
            if value == UNSET:
                return first
            totals = {each: encoded((json.loads(each) or 0) + json.loads(value)) for each in values_in(first) if adds}
            return with_values(first, totals) if adds else always(value).fixed

        return ruleset.folder.summed_out(Split("", {value: on_top(value) for value in values_in(second)}), "", second)

    tree = reduce(joined, trees)
    if isinstance(option, Names) and adds:
        most = max(json.loads(value) or 0 for value in values_in(tree)) if option.repeats else 1
        return with_values(tree, {value: encoded(min(json.loads(value) or 0, most)) for value in values_in(tree)})
    return tree if option is None or "." in name else with_values(tree, {UNSET: encoded(default_of(option))})


def _shared_draws(ruleset: Ruleset, trees: dict[str, Tree]) -> list[str]:
    """Fold each of the file's draws into its one reader. Add those with more readers to `trees`, and return them."""
    reads = {name: names_in(tree) for name, tree in trees.items()}
    shared = []
    for name, draw in reversed(ruleset.draws.items()):
        readers = [reader for reader, names in reads.items() if name in names]
        is_alias = isinstance(draw, Split) and all(_only_value(branch) for branch in draw.branches.values())
        if len(readers) > 1 and not is_alias:
            trees[name], reads[name] = draw, names_in(draw)
            shared.append(name)
            continue
        for reader in readers:
            trees[reader] = ruleset.folder.summed_out(trees[reader], name, draw)
            reads[reader] = names_in(trees[reader])
    return shared


def _only_value(tree: Tree) -> Value | None:
    return next(iter(tree)) if not isinstance(tree, Split) and len(tree) == 1 else None


def _name_helper(name: str, trees: dict[str, Tree], options: Mapping[str, Option]) -> None:
    """Let a setting that mirrors the draw stand for it. If none does, give it a helper's name and plain values."""
    draw = trees.pop(name)
    values = values_in(draw)
    for new_name, tree in trees.items():
        if isinstance(options.get(new_name[1:]), Choice | Toggle | Number) and isinstance(tree, Split):
            labels = {value: only for value, branch in tree.branches.items() if (only := _only_value(branch))}
            if new_name[0] == "=" and tree.name == name and len(set(labels.values())) == len(tree.branches):
                break
    else:
        stem = "=_" + "_".join(re.findall(r"[a-z0-9]+", name.partition("#")[0].lower()))[:60]
        new_name = next(
            each for n in range(1, len(trees) + 2) if (each := f"{stem}_{n}" if n > 1 else stem) not in trees
        )
        labels = _plain_labels(values)
    trees[new_name] = with_values(draw, labels)
    for reader, tree in trees.items():
        trees[reader] = relabelled(tree, name, new_name[1:], labels)


def _plain_labels(values: list[Value]) -> dict[Value, Value]:
    decoded = [json.loads(value) for value in values]
    if len({type(each) for each in decoded}) == 1 and isinstance(decoded[0], int):
        return {value: value for value in values}
    words = ["none" if each is None else "_".join(words_in(spelled(each))) for each in decoded]
    words = [word if _WORD.fullmatch(word) and word not in _TAKEN | _TRUTHS else f"is_{word}" for word in words]
    if len({word.replace("_", "") for word in words}) < len(words) or not all(map(_WORD.fullmatch, words)):
        words = [f"case_{number}" for number in range(1, len(words) + 1)]
    return {value: encoded(word) for value, word in zip(values, words, strict=True)}


def _without_defaults(trees: dict[str, Tree], options: Mapping[str, Option]) -> dict[str, Tree]:
    """Also move each member that is always the same into its list or map. Helpers come first, then our order."""
    for name in [name for name in trees if "." in name and name[0] != "_"]:
        setting, _, member = name.partition(".")
        whole = _only_value(trees.get(setting, always(encoded(default_of(options[setting]))).fixed))
        if whole and (drawn := _only_value(trees[name])):
            del trees[name]
            if drawn != UNSET:
                trees[setting] = always(encoded(_with(json.loads(whole), member, json.loads(drawn)))).fixed
    order = {name: number for number, name in enumerate(options)}
    kept = [
        name for name in trees if name not in options or _only_value(trees[name]) != encoded(default_of(options[name]))
    ]
    return {name: trees[name] for name in sorted(kept, key=lambda name: order.get(name.partition(".")[0], -1))}


def _with(whole: list[str] | dict[str, object], member: str, drawn: int) -> object:
    return whole + [member] * drawn if isinstance(whole, list) else whole | {member: drawn}
