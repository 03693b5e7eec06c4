"""Writes a rule as it reads under one world's settings, for people."""

import ast
from collections.abc import Callable

from moonpearl.generator.logic.rules import AllOf, AnyOf, Branch, Fact, Facts, Rule, Total


def _verdict(rule: Rule, facts: Facts) -> bool | None:
    """Return whether the settings alone make the rule hold or fail, or None if it hangs on items."""
    match rule:
        case Fact():
            return bool(rule.value(facts))
        case Total():
            return True if rule.amount(facts) <= 0 else None
        case Branch():
            return _verdict(rule.then if rule.condition(facts) else rule.otherwise, facts)
        case AllOf() | AnyOf():
            deciding = isinstance(rule, AnyOf)
            verdicts = {_verdict(part, facts) for part in rule.parts}
            return deciding if deciding in verdicts else None if None in verdicts else not deciding
    return None


def folded_text(text: str, parse: Callable[[str], Rule], facts: Facts) -> str:
    """Leave out each part that the settings decide, and put their numbers in. An open rule gives nothing."""

    def verdict(node: ast.expr) -> bool | None:
        return _verdict(parse(ast.unparse(node)), facts)

    def fold(node: ast.expr) -> ast.expr:
        match node:
            case ast.BoolOp():
                parts = [fold(part) for part in node.values if verdict(part) is None]
                return parts[0] if len(parts) == 1 else ast.BoolOp(node.op, parts)
            case ast.IfExp():
                return fold(node.body if verdict(node.test) else node.orelse)
            case ast.Call(func=ast.Name(id="at" | "here"), args=[*where, inner]) if not isinstance(inner, ast.Constant):
                decided = verdict(inner)
                shown = fold(inner) if decided is None else ast.Name("open" if decided else "never")
                return ast.Call(node.func, [*where, shown], [])
            case ast.Call():
                return ast.Call(node.func, list(map(with_number, node.args)), [])
        return node

    def with_number(node: ast.expr) -> ast.expr:
        is_number = isinstance(node, ast.Name) and type(facts.get(node.id)) is int
        return ast.Constant(facts[ast.unparse(node)]) if is_number else node

    tree = ast.parse(" ".join(text.split()), mode="eval").body
    return ast.unparse(fold(tree)) if verdict(tree) is None else ""
