"""Archipelago's blocks of item and entrance plando."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from moonpearl.seeds.imports.archipelago.names import Names
from moonpearl.seeds.imports.data import as_list, as_map, as_number, percent, shown, word
from moonpearl.seeds.imports.ruleset import Changes, Odds, Reading, Rule, Ruleset

_Block = Mapping[str, Any]
_KEY = "plando_items"


def _blocks(ruleset: Ruleset, key: str) -> list[tuple[_Block, str]]:
    """Return every block that the list may have, with the draw that says whether it is used."""
    lists = [as_list(value, key) for value, _ in ruleset.chances_of(key)]
    blocks = list({repr(block): as_map(block, f"a block of {key}") for block in chain(*lists)}.values())

    def is_used(block: _Block, number: int) -> str:
        chance = percent(block.get("percentage", 100))
        return ruleset.define(f"{key} {number}", lambda read: block in as_list(read(key), key) and chance)

    return [(block, is_used(block, number)) for number, block in enumerate(blocks, 1)]


def _one_or_more(block: _Block, key: str) -> list[str]:
    given = block.get(f"{key}s", block.get(key))
    if isinstance(given, dict):
        return [name for name, count in given.items() for _ in range(as_number(count, f"{_KEY}: {name}", 0, 999))]
    return list(map(str, given if isinstance(given, list) else [] if given is None else [given]))


def _why_not(block: _Block) -> str | None:
    items, world = block.get("items", block.get("item")), block.get("world", False)
    if word(block.get("from_pool", True)) is not True:
        return "a placed item always comes from the pool"
    if isinstance(block.get("count"), dict) or (isinstance(items, dict) and any(n is True for n in items.values())):
        return "a count must be a number"
    if not _one_or_more(block, "location"):
        return "a block must name its locations"
    if world is not False and not isinstance(world, str):
        return "`world` must be one player's name"
    if world and not len(_one_or_more(block, "item")) == len(_one_or_more(block, "location")) == 1:
        return "a block for another world must have one item and one location"
    return None


class _ItemBlock:
    def __init__(self, block: _Block, used: str, names: Names) -> None:
        self.used, self.why_not = used, _why_not(block)
        self.world = block.get("world")
        self.items = [] if self.why_not else [names.items(name)[0] for name in _one_or_more(block, "item")]
        self.locations = [] if self.why_not else list(dict.fromkeys(_one_or_more(block, "location")))
        if not self.world:
            self.locations = [each for name in self.locations for each in names.locations(name)]
        count = None if self.why_not else block.get("count", None if "items" in block else 1)
        self.count = as_number(count, "count", 1) if count else None

    def alone(self, read: Reading) -> Changes:
        if self.why_not and read(self.used):
            return read.refuse(_KEY, self.why_not)
        if self.items and len(self.locations) == 1 and not self.world and read(self.used):
            return {f"plando_items.{self.locations[0]}": Odds.evenly(self.items)}
        return {}


def _groups(ruleset: Ruleset, blocks: list[_ItemBlock]) -> Rule:
    def rule(read: Reading) -> Changes:
        used = (block for block in blocks if block.items and len(block.locations) > 1 and read(block.used))
        groups = (ruleset.group(_KEY, block.items, block.locations, block.count, read) for block in used)
        return {"plando_groups": [group for group in groups if group]}

    return rule


def _other_worlds(blocks: list[_ItemBlock]) -> Rule:
    def rule(read: Reading) -> Changes:
        worlds: dict[str, dict[str, str]] = {}
        for block in blocks:
            if block.items and block.world and read(block.used):
                worlds.setdefault(block.world, {})[block.locations[0]] = block.items[0]
        return {"plando_other_worlds": worlds}

    return rule


def _connection(block: _Block, used: str) -> Rule:
    def rule(read: Reading) -> Changes:
        if not read(used):
            return {}
        if (direction := word(block.get("direction", "both"))) != "both":
            return read.refuse("plando_connections", f"direction: {shown(direction)} is not offered")
        return {f"plando_entrances.{block.get('entrance')}": str(block.get("exit"))}

    return rule


def add_rules(ruleset: Ruleset, names: Names) -> None:
    blocks = [_ItemBlock(block, used, names) for block, used in _blocks(ruleset, _KEY)]
    for rule in (*(block.alone for block in blocks), _groups(ruleset, blocks), _other_worlds(blocks)):
        ruleset.rule(_KEY, rule)
    for block, used in _blocks(ruleset, "plando_connections"):
        ruleset.rule("plando_connections", _connection(block, used))
