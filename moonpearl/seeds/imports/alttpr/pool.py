"""The customizer's item counts and starting equipment, as changes to our usual pool.

It counts what is hidden, whatever Link starts with. We take a starting item out of the pool unless it is counted.
"""

from collections import Counter
from collections.abc import Iterable

from moonpearl.seeds.imports.alttpr.names import BOTTLES, GEAR, JUNK, item_name
from moonpearl.seeds.imports.alttpr.rules import has_timer
from moonpearl.seeds.imports.data import as_number
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule, Ruleset

USUAL_GEAR = Counter({item_name(name): count for name, count in GEAR.items()})
USUAL = USUAL_GEAR + Counter({item_name(name): count for name, count in JUNK.items()})
HEART, PIECE, FILLER = "Boss Heart Container", "Triforce Piece", "Rupees (20)"
FIRST_HEARTS = 3

_SWORDS = ("Progressive Sword", "Fighter Sword", "Master Sword", "Tempered Sword", "Golden Sword")
_SHIELDS = ("Blue Shield", "Red Shield", "Mirror Shield")


def pool_name(item: str) -> str:
    """Return the item of the usual pool that a starting item stands for."""
    return "Bottle" if item in BOTTLES.values() else "Flute" if item == "Activated Flute" else item


def _start(item: str) -> Rule:
    def rule(read: Reading) -> Changes:
        count = read(f"start {item}")
        if not count or (item in _SWORDS and read("weapons") == "swordless"):
            return {}
        if item == "Progressive Shield":
            return {f"starting_items.{_SHIELDS[min(count, 3) - 1]}": 1}
        return {f"starting_items.{item}": count} if _has_a_use(item, read) else {}

    return rule


def _has_a_use(item: str, read: Reading) -> bool:
    if item.startswith("Small Key ("):
        return not (read("mode") == "retro" or read("custom.rom.generickeys"))
    return has_timer(read) if item.endswith(" Clock") else True


def _hidden(item: str, kinds: list[str]) -> Rule:
    """`kinds` are the starting items that stand for it."""

    def rule(read: Reading) -> Changes:
        hidden = read(f"hidden {item}")
        if hidden is None:
            return {}
        held = sum(read(f"start {each}") for each in kinds) if item in USUAL_GEAR else 0
        if item == "Progressive Shield":
            held = 0
        if item == "Pegasus Boots" and hidden and read("glitches") == "overworld_glitches":
            return {}
        if item in _SWORDS and read("weapons") != "randomized":
            given = {"assured": 1, "vanilla": 4}.get(read("weapons"))
            is_usual = hidden + held == USUAL[item] and (not held or held + (given or 0) <= 4)
            if given is None or (is_usual if item == _SWORDS[0] else not hidden):
                return {}
            return {f"item_counts.{item}": max(hidden - given, 0) if item == _SWORDS[0] else hidden}
        # Twenty rupees make up the difference here, so more of them need no count.
        if hidden + held == USUAL[item] or (item == FILLER and hidden > USUAL[item]) or not _has_a_use(item, read):
            return {}
        return {f"item_counts.{item}": hidden}

    return rule


def _hunt(read: Reading) -> Changes:
    if read("goal") != "triforce_hunt":
        is_also_a_hunt = read("custom.item.goal.required") and read(f"hidden {PIECE}")
        return read.refuse("custom.item.Goal.Required", "a seed has one goal") if is_also_a_hunt else {}
    return {"triforce_pieces_required": as_number(read("custom.item.goal.required") or 20, "item.Goal.Required", 1)}


def _pieces(usual: int) -> Rule:
    return lambda read: (
        {"triforce_pieces_available": read(f"hidden {PIECE}") or usual} if read("goal") == "triforce_hunt" else {}
    )


def add_rules(ruleset: Ruleset, started: Iterable[str], counted: Iterable[str]) -> None:
    """`start ITEM` must be defined for each item of `started`, and `hidden ITEM` for each of `counted`.

    A `hidden` of None leaves the pool to follow the starting items.
    """
    started, counted = list(started), list(counted)
    for item in started:
        ruleset.rule("eq", _start(item))
    for item in counted:
        if item != PIECE:
            ruleset.rule("custom.item.count", _hidden(item, [each for each in started if pool_name(each) == item]))
    ruleset.rule("custom.item.Goal.Required", _hunt)
    # A hunt with no pieces is for a whole Triforce, if one is placed.
    ruleset.rule("custom.item.count.TriforcePiece", _pieces(0 if "Triforce" in counted else 30))
