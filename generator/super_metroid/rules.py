"""Rules that cost something: their tree, and the parser that builds it. The text is parsed, never run."""

import ast
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from moonpearl.model.super_metroid import SHORT_NAMES

PACK = 5
"""Missiles, Super Missiles or Power Bombs in one pickup."""
SPARK_FLOOR = 29
"""A shinespark stops at this much energy."""


class Has(NamedTuple):
    """An item, an event or a setting."""

    name: str
    copies: int = 1


class Spend(NamedTuple):
    kind: str
    """Frames of `heat`, `lava` or `acid`, damage of a `hit` without suits, a `drain` that no suit softens, or `pbs`."""
    amount: int


class Runway(NamedTuple):
    """Speed from next door: a `run` of so many tiles there, or a `charge` that ends so many tiles into this room."""

    kind: str
    tiles: int


class Group:
    """Compared by identity, so that a search can key its tables by rule at no cost."""

    __slots__ = ("parts",)

    def __init__(self, *parts: "Rule") -> None:
        self.parts = parts


class AllOf(Group):
    """Every part, with their costs added."""

    __slots__ = ()


class AnyOf(Group):
    __slots__ = ()


Rule = Has | Spend | Runway | AllOf | AnyOf
OPEN = AllOf()
NEVER = AnyOf()


class RuleError(ValueError):
    """A mistake in the room files."""


def both(first: Rule, second: Rule) -> Rule:
    return second if first is OPEN else first if second is OPEN else AllOf(first, second)


def leaves(rule: Rule) -> Iterator[Has | Spend | Runway]:
    if isinstance(rule, Group):
        for part in rule.parts:
            yield from leaves(part)
    else:
        yield rule


def assuming(rule: Rule, met: Collection[Rule]) -> Rule:
    """Return the rule with these leaves taken as met."""
    if isinstance(rule, Group):
        return type(rule)(*(assuming(part, met) for part in rule.parts))
    return OPEN if rule in met else rule


def net(node: str) -> str:
    """Return the token that a search holds once there is a way home from where a missed move lands."""
    return f"way back from {node}"


def _call(name: str, amount: int) -> Rule:
    match name:
        case "heat" | "lava" | "acid" | "hit" | "drain":
            return Spend(name, amount)
        case "spark":
            return Spend("drain", amount + SPARK_FLOOR)
        case "pbs":
            return AllOf(Has("Morph Ball"), Has("Power Bomb"), Spend("pbs", amount))
        case "missiles" | "supers":
            return Has("Missile" if name == "missiles" else "Super Missile", -(-amount // PACK))
        case "run" | "charge":
            return Runway(name, amount)
    raise RuleError(f"there is no function {name}")


class Parser:
    def __init__(self, names: Collection[str], helpers: Mapping[str, str]) -> None:
        self._known: dict[str, Rule] = {name: Has(name) for name in names}
        self._known.update({word: Has(item) for word, item in SHORT_NAMES.items()})
        self._known.update(open=OPEN, never=NEVER)
        for name, text in helpers.items():
            self._known[name] = self.parse(text)

    def parse(self, text: str, room: int = 0) -> Rule:
        if text in self._known:
            return self._known[text]
        try:
            rule = self._rule(ast.parse(" ".join(text.split()), mode="eval").body, room)
        except SyntaxError as error:
            raise RuleError(f"{text!r} is not a rule") from error
        if "net(" not in text:
            self._known[text] = rule
        return rule

    def _rule(self, syntax: ast.expr, room: int) -> Rule:
        match syntax:
            case ast.Name(id=name) if name in self._known:
                return self._known[name]
            case ast.BoolOp(op=operator, values=values):
                return (AllOf if isinstance(operator, ast.And) else AnyOf)(*(self._rule(v, room) for v in values))
            case ast.Call(func=ast.Name(id="net"), args=[node], keywords=[]):
                return Has(net(f"{room}:{ast.unparse(node)}"))
            case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=int(amount))], keywords=[]):
                return _call(name, amount)
        raise RuleError(f"{ast.unparse(syntax)!r} is not understood")
