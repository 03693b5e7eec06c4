"""A value's exact chances, as a tree that asks about other values first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from moonpearl.generator.tables.draws import MOST_CELLS, Chances, Known, TooLarge, Value, blended


@dataclass(frozen=True)
class Split:
    name: str
    branches: Mapping[Value, "Tree"]


Tree = Chances | Split


def split(name: str, branches: Mapping[Value, Tree]) -> Tree:
    """Leave the question out if its answer does not matter."""
    first, *others = branches.values()
    return first if all(branch == first for branch in others) else Split(name, branches)


def leaves(tree: Tree) -> Iterator[tuple[Known, Chances]]:
    if not isinstance(tree, Split):
        yield {}, tree
        return
    for value, branch in tree.branches.items():
        for known, chances in leaves(branch):
            yield {tree.name: value, **known}, chances


def values_in(tree: Tree) -> list[Value]:
    return list(dict.fromkeys(value for _, chances in leaves(tree) for value in chances))


def names_in(tree: Tree) -> set[str]:
    return {tree.name}.union(*map(names_in, tree.branches.values())) if isinstance(tree, Split) else set()


def relabelled(tree: Tree, name: str, new_name: str, labels: Mapping[Value, Value]) -> Tree:
    """Ask about `new_name` in place of `name`, whose values it has under other `labels`."""
    if not isinstance(tree, Split):
        return tree
    branches = {value: relabelled(branch, name, new_name, labels) for value, branch in tree.branches.items()}
    if tree.name != name:
        return Split(tree.name, branches)
    return Split(new_name, {labels[value]: branch for value, branch in branches.items() if value in labels})


def with_values(tree: Tree, labels: Mapping[Value, Value]) -> Tree:
    if isinstance(tree, Split):
        return split(tree.name, {value: with_values(branch, labels) for value, branch in tree.branches.items()})
    return blended(({labels.get(value, value): Fraction(1)}, chance) for value, chance in tree.items())


class Folder:
    """Folds one tree into another, within a limit on the work for a whole file."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > 5 * MOST_CELLS:
            raise TooLarge

    def given(self, tree: Tree, name: str, value: Value) -> Tree:
        self.spend()
        if not isinstance(tree, Split):
            return tree
        if tree.name == name:
            return tree.branches[value]
        return split(tree.name, {each: self.given(branch, name, value) for each, branch in tree.branches.items()})

    def mixed(self, parts: Sequence[tuple[Tree, Fraction]]) -> Tree:
        first = next((tree for tree, _ in parts if isinstance(tree, Split)), None)
        if first is None:
            plain = [(tree, chance) for tree, chance in parts if not isinstance(tree, Split)]
            self.spend(sum(len(tree) for tree, _ in plain))
            return blended(plain)
        given = {
            value: self.mixed([(self.given(tree, first.name, value), chance) for tree, chance in parts])
            for value in first.branches
        }
        return split(first.name, given)

    def summed_out(self, tree: Tree, name: str, source: Tree) -> Tree:
        """Return `tree` without its questions about `name`, which `source` draws."""
        if not isinstance(source, Split):
            return self.mixed([(self.given(tree, name, value), chance) for value, chance in source.items()])
        asks = source.name in names_in(tree)
        branches = {
            value: self.summed_out(self.given(tree, source.name, value) if asks else tree, name, branch)
            for value, branch in source.branches.items()
        }
        return split(source.name, branches)
