"""Turns a rule's text into a tree. The text is only ever parsed, never run."""

import ast
import copy
import operator
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from moonpearl.generator.data_files import DataError
from moonpearl.generator.logic.rules import NEVER, OPEN, AllOf, AnyOf, At, Branch, Fact, Has, Rule, Total, Value, Words
from moonpearl.generator.search import holding
from moonpearl.model.errors import suggestion

Arguments = Mapping[str, tuple[ast.expr, "Arguments"]]
Leaves = list[ast.Name | ast.Constant]
"""The facts and constants that a value is made of."""

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda member, group: member in group,
    ast.NotIn: lambda member, group: member not in group,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}


class RuleError(DataError):
    """A mistake in a rule."""


class Helper(NamedTuple):
    parameters: list[str]
    body: ast.expr


def add_helper(helpers: dict[str, Helper], head: str, body: str) -> None:
    """`head` is a name, with any parameters in brackets."""
    if not (words := re.findall(r"\w+", head)):
        raise RuleError(f"{head!r} is not the name of a helper")
    name, *parameters = words
    if name in helpers:
        raise RuleError(f"the helper {name} is given twice")
    helpers[name] = Helper(parameters, _syntax(body))


def identifier(name: str) -> str:
    """Return an item's name as rules spell it: `Small Key (Ice Palace)` is `SmallKeyIcePalace`."""
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", name.replace("'", "")))


def _syntax(text: str) -> ast.expr:
    try:
        return ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        raise RuleError(f"{text!r} is not a rule") from error


def _spelling(node: ast.expr, arguments: Arguments) -> str | None:
    """Return the text of a name, a constant or a call of such, with parameters filled in. Others have none."""
    if isinstance(node, ast.Name):
        return _spelling(*arguments[node.id]) if node.id in arguments else node.id
    if isinstance(node, ast.Constant):
        return repr(node.value)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.keywords:
        given = [_spelling(argument, arguments) for argument in node.args]
        return f"{node.func.id}({', '.join(filter(None, given))})" if all(given) else None
    return None


class Parser:
    def __init__(self, helpers: Mapping[str, Helper], facts: Words) -> None:
        self._items: dict[str, str] = {}
        self._facts, self._regions, self._locations = facts, set[str](), set[str]()
        self._helpers = helpers
        self._parsed: dict[str, Rule] = {"open": OPEN, "never": NEVER}
        self._values: dict[str, tuple[Value, Leaves]] = {}
        self.watched: set[tuple[str, str]] = set()

    def knowing(self, items: Iterable[str], regions: Iterable[str] = (), locations: Iterable[str] = ()) -> "Parser":
        """Return a parser whose rules may also name these."""
        twin = copy.copy(self)
        twin._items = self._items | {identifier(item): item for item in items}
        twin._regions, twin._locations = self._regions.union(regions), self._locations.union(locations)
        twin._parsed, twin.watched = self._parsed.copy(), self.watched.copy()
        return twin

    def parse(self, text: str) -> Rule:
        if text not in self._parsed:
            try:
                self._parsed[text] = self._rule(_syntax(text), {})
            except RecursionError as error:
                raise RuleError(f"{text!r} nests too deeply, or a helper uses itself") from error
        return self._parsed[text]

    def helper_body(self, node: ast.expr) -> ast.expr | None:
        """Return what a helper without parameters stands for."""
        parameters, body = self._helpers.get(node.id, ((), None)) if isinstance(node, ast.Name) else ((), None)
        return None if parameters else body

    def _expanded(self, node: ast.expr, arguments: Arguments) -> tuple[ast.expr, Arguments]:
        """Replace a parameter by its argument, and a helper by its body."""
        if isinstance(node, ast.Name) and node.id in arguments:
            return self._expanded(*arguments[node.id])
        head, given = (node.func, node.args) if isinstance(node, ast.Call) and not node.keywords else (node, [])
        if not isinstance(head, ast.Name) or head.id not in self._helpers:
            return node, arguments
        parameters, body = self._helpers[head.id]
        if len(given) != len(parameters):
            raise RuleError(f"{head.id} takes {len(parameters)} arguments, not {len(given)}")
        return self._expanded(body, {key: (arg, arguments) for key, arg in zip(parameters, given, strict=True)})

    def _rule(self, node: ast.expr, arguments: Arguments) -> Rule:
        if not (spelling := _spelling(node, arguments)):
            return self._plain_rule(*self._expanded(node, arguments))
        # One shared tree for each use of a helper lets the compiler fold it once.
        if spelling not in self._parsed:
            self._parsed[spelling] = self._plain_rule(*self._expanded(node, arguments))
        return self._parsed[spelling]

    def _plain_rule(self, node: ast.expr, arguments: Arguments) -> Rule:
        match node:
            case ast.Name(id="open" | "never" as name):
                return self._parsed[name]
            case ast.Name(id=name) if name not in self._facts:
                return Has(self._item(node, arguments))
            case ast.BoolOp(op=op, values=values):
                parts = tuple(self._rule(value, arguments) for value in values)
                return AllOf(parts) if isinstance(op, ast.And) else AnyOf(parts)
            case ast.IfExp(test=test, body=then, orelse=other):
                condition, reads = self._value_and_reads(test, arguments)
                return Branch(condition, self._rule(then, arguments), self._rule(other, arguments), reads)
            case ast.Call(func=ast.Name(id=name), args=given, keywords=[]):
                return self._call(name, given, arguments)
        return Fact(*self._value_and_reads(node, arguments))

    def _call(self, name: str, given: list[ast.expr], arguments: Arguments) -> Rule:
        match name, given:
            case "has", [item, amount]:
                return self._total(amount, ((self._item(item, arguments), 1),), arguments)
            case "total", [amount, *terms] if terms:
                return self._total(amount, tuple(self._term(term, arguments) for term in terms), arguments)
            case "at", [region]:
                return At(self._quoted(region, arguments, self._regions), OPEN)
            case "at", [region, rule]:
                return At(self._quoted(region, arguments, self._regions), self._rule(rule, arguments))
            case "here", [rule]:
                return At(None, self._rule(rule, arguments))
            case "holds", [location, item]:
                pair = (self._quoted(location, arguments, self._locations), self._item(item, arguments))
                self.watched.add(pair)
                return Has(holding(*pair))
        known = ["has", "total", "at", "here", "holds", *self._helpers]
        raise RuleError(f"there is no function {name} of {len(given)} arguments.{suggestion(name, known)}")

    def _total(self, amount: ast.expr, weights: tuple[tuple[str, int], ...], arguments: Arguments) -> Total:
        value, reads = self._value_and_reads(amount, arguments)
        return Total(value, weights, reads)

    def _term(self, node: ast.expr, arguments: Arguments) -> tuple[str, int]:
        match node:
            case ast.BinOp(left=ast.Constant(value=int(weight)), op=ast.Mult(), right=item):
                return self._item(item, arguments), weight
        return self._item(node, arguments), 1

    def _item(self, node: ast.expr, arguments: Arguments) -> str:
        node = self._expanded(node, arguments)[0]
        if isinstance(node, ast.Name) and node.id in self._items:
            return self._items[node.id]
        name = ast.unparse(node)
        raise RuleError(f"{name} is unknown.{suggestion(name, [*self._items, *self._helpers, *self._facts])}")

    def _quoted(self, node: ast.expr, arguments: Arguments, valid: Collection[str]) -> str:
        node = self._expanded(node, arguments)[0]
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in valid:
            return node.value
        raise RuleError(f"{ast.unparse(node)} names no such place.{suggestion(ast.unparse(node), valid)}")

    def _check_words(self, leaves: Leaves) -> None:
        """A comparison with a misspelt word would be false for ever, in both searches alike."""
        names = sorted({leaf.id for leaf in leaves if isinstance(leaf, ast.Name)})
        for leaf in leaves if names else ():
            word = leaf.value if isinstance(leaf, ast.Constant) else None
            if isinstance(word, str) and not any(word in self._facts[name] for name in names):
                valid = [each for name in names for each in self._facts[name]]
                raise RuleError(f"{word!r} is not a value of {' or '.join(names)}.{suggestion(word, valid)}")

    def _value_and_reads(self, node: ast.expr, arguments: Arguments) -> tuple[Value, frozenset[str]]:
        leaves: Leaves = []
        value = self._value(node, arguments, leaves)
        return value, frozenset([leaf.id for leaf in leaves if isinstance(leaf, ast.Name)])

    def _value(self, node: ast.expr, arguments: Arguments, leaves: Leaves) -> Value:
        """Also add the value's leaves to `leaves`."""
        if not isinstance(node, ast.Name):
            return self._plain_value(*self._expanded(node, arguments), leaves)
        if node.id in arguments:
            return self._value(*arguments[node.id], leaves)
        if node.id not in self._values:
            own: Leaves = []
            self._values[node.id] = self._plain_value(*self._expanded(node, {}), own), own
        value, own = self._values[node.id]
        leaves += own
        return value

    def _plain_value(self, node: ast.expr, arguments: Arguments, leaves: Leaves) -> Value:
        def values(*nodes: ast.expr) -> list[Value]:
            return [self._value(each, arguments, leaves) for each in nodes]

        match node:
            case ast.Constant(value=constant):
                leaves.append(node)
                return lambda _: constant
            case ast.Compare(left=a, ops=[sign], comparators=[b]) | ast.BinOp(left=a, op=sign, right=b):
                if apply := _OPERATORS.get(type(sign)):
                    first = len(leaves)
                    left, right = values(a, b)
                    if isinstance(node, ast.Compare):
                        self._check_words(leaves[first:])
                    return lambda facts: apply(left(facts), right(facts))
            case ast.Name(id=name) if name in self._facts:
                leaves.append(node)
                return operator.itemgetter(name)
            case ast.Tuple(elts=members) | ast.List(elts=members):
                parts = values(*members)
                return lambda facts: [part(facts) for part in parts]
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                (inner,) = values(operand)
                return lambda facts: not inner(facts)
            case ast.BoolOp(op=op, values=members):
                parts, combine = values(*members), all if isinstance(op, ast.And) else any
                return lambda facts: combine(part(facts) for part in parts)
            case ast.IfExp(test=test, body=body, orelse=orelse):
                condition, then, otherwise = values(test, body, orelse)
                return lambda facts: then(facts) if condition(facts) else otherwise(facts)
        name = ast.unparse(node)
        raise RuleError(
            f"{name} is not a fact, and only facts can be compared or negated.{suggestion(name, self._facts)}"
        )
