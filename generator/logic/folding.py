"""Writes a rule as it reads under one world's settings, for people."""

import ast
from collections.abc import Sequence

from moonpearl.generator.logic.parser import Parser
from moonpearl.generator.logic.rules import AllOf, AnyOf, Branch, Fact, Facts, Rule, Total

_LONGEST_HELPER = 60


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


def folded_text(text: str, parser: Parser, facts: Facts, every_form: Sequence[Facts] = ()) -> str:
    """Leave out each part that the settings decide, put their numbers in, and write short helpers out.

    An open rule gives nothing. What is inside `at` or `here` may be done in any form.
    """

    def verdict(node: ast.expr, forms: Sequence[Facts]) -> bool | None:
        verdicts = {_verdict(parser.parse(ast.unparse(node)), form) for form in forms}
        return verdicts.pop() if len(verdicts) == 1 else None

    def fold(node: ast.expr, forms: Sequence[Facts]) -> ast.expr:
        if (body := parser.helper_body(node)) and len(ast.unparse(body := fold(body, forms))) <= _LONGEST_HELPER:
            return body
        match node:
            case ast.BoolOp():
                parts = [fold(part, forms) for part in node.values if verdict(part, forms) is None] or node.values
                return parts[0] if len(parts) == 1 else ast.BoolOp(node.op, _flattened(parts, node.op))
            case ast.IfExp() if (holds := verdict(node.test, forms)) is not None:
                return fold(node.body if holds else node.orelse, forms)
            case ast.Call(func=ast.Name(id="at" | "here"), args=[*where, inner]) if not isinstance(inner, ast.Constant):
                decided = verdict(inner, any_form := every_form or forms)
                shown = fold(inner, any_form) if decided is None else ast.Name("open" if decided else "never")
                return ast.Call(node.func, [*where, shown], [])
            case ast.Call():
                return ast.Call(node.func, list(map(with_number, node.args)), [])
        return node

    def with_number(node: ast.expr) -> ast.expr:
        is_number = isinstance(node, ast.Name) and type(facts.get(node.id)) is int
        return ast.Constant(facts[ast.unparse(node)]) if is_number else node

    tree = ast.parse(" ".join(text.split()), mode="eval").body
    return ast.unparse(fold(tree, [facts])) if verdict(tree, [facts]) is None else ""


def _flattened(parts: Sequence[ast.expr], op: ast.boolop) -> list[ast.expr]:
    nested = (part.values if isinstance(part, ast.BoolOp) and type(part.op) is type(op) else [part] for part in parts)
    return list({ast.unparse(each): each for group in nested for each in group}.values())
