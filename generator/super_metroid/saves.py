"""Which save stations can never strand a player, whatever they hold when they get there.

All inventories are searched at once: a truth table over the items, held in one integer, says which inventories reach a
node. The way out is judged generously (medium skill, no costs, every boss dead) and the way home strictly (the seed's
skill, no energy or Power Bomb to spend, no boss dead).
"""

from collections import deque
from collections.abc import Iterable

from moonpearl.generator.super_metroid.doors import SAVE_ROOMS
from moonpearl.generator.super_metroid.graph import Graph
from moonpearl.generator.super_metroid.interiors import SHIP
from moonpearl.generator.super_metroid.rules import OPEN, AllOf, AnyOf, Has, Rule, Spend, net

_ITEMS = (
    "Morph",
    "Bombs",
    "SpringBall",
    "HiJump",
    "SpaceJump",
    "SpeedBooster",
    "ScrewAttack",
    "Grapple",
    "Gravity",
    "Varia",
    "Ice",
    "Wave",
    "Missile",
    "Super",
)
"""Any other item is taken as held on the way out, and as missing on the way home."""
_ALL = (1 << (1 << len(_ITEMS))) - 1
_HOLDS = {item: _ALL // ((1 << (1 << index)) + 1) for index, item in enumerate(_ITEMS)}
_SPARED_BY = {"heat": _HOLDS["Varia"], "lava": _HOLDS["Gravity"]}


def _table(rule: Rule, generous: bool, facts: tuple[str, ...]) -> int:
    if isinstance(rule, AllOf):
        table = _ALL
        for part in rule.parts:
            table &= _table(part, generous, facts)
        return table
    if isinstance(rule, AnyOf):
        table = 0
        for part in rule.parts:
            table |= _table(part, generous, facts)
        return table
    if isinstance(rule, Spend):
        return _ALL if generous else _SPARED_BY.get(rule.kind, 0)
    assert isinstance(rule, Has)
    if rule.name in _HOLDS:
        return _HOLDS[rule.name] if generous or rule.copies == 1 else 0
    # A missed move costs a player who has just saved nothing but a reset.
    return _ALL if generous or rule.name in facts or rule.name.startswith(net("")) else 0


def _inventories(steps: Iterable[tuple[str, str, Rule]], generous: bool, facts: tuple[str, ...]) -> dict[str, int]:
    tables: dict[Rule, int] = {}
    leaving: dict[str, list[tuple[str, Rule]]] = {}
    for here, there, rule in steps:
        leaving.setdefault(here, []).append((there, rule))
    reached, queue = {SHIP: _ALL}, deque([SHIP])
    while queue:
        here = queue.popleft()
        for there, rule in leaving.get(here, ()):
            table, before = reached[here], reached.get(there, 0)
            if rule is not OPEN:
                if rule not in tables:
                    tables[rule] = _table(rule, generous, facts)
                table &= tables[rule]
            if table is not before and (after := before | table if before else table) != before:
                reached[there] = after
                queue.append(there)
    return reached


def safe_nodes(graph: Graph, nodes: Iterable[str]) -> set[str]:
    """Return those nodes from which every inventory that can get there gets home for nothing."""
    out = _inventories((edge[:3] for edge in graph.edges), True, graph.facts)
    back = ((edge.target, edge.source, edge.rule) for edge in graph.edges if not edge.outward_only)
    home = _inventories(back, False, graph.facts)
    return {node for node in nodes if not out.get(node, 0) & ~home.get(node, 0)}


def unsafe_saves(graph: Graph) -> list[int]:
    safe = safe_nodes(graph, (f"{room}:1" for room in SAVE_ROOMS))
    return [room for room in SAVE_ROOMS if f"{room}:1" not in safe]
