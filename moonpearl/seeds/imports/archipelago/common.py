"""The options that every game has in Archipelago."""

from collections import Counter
from collections.abc import Callable, Mapping

from moonpearl.seeds.imports.archipelago import plando
from moonpearl.seeds.imports.archipelago.names import Names
from moonpearl.seeds.imports.archipelago.options import Option, Range, Whole
from moonpearl.seeds.imports.data import as_list, as_number, only
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule, Ruleset

_LISTS = {
    "local_items": "local_items",
    "non_local_items": "non_local_items",
    "start_hints": "start_hints",
    "start_location_hints": "start_location_hints",
    "exclude_locations": "excluded_locations",
    "priority_locations": "priority_locations",
}
_INVENTORIES = ("start_inventory", "start_inventory_from_pool")

OPTIONS: dict[str, Option] = {
    "progression_balancing": Range(0, 99, 50, {"disabled": 0, "normal": 50, "extreme": 99}),
    **dict.fromkeys((*_LISTS, *_INVENTORIES, "item_links", "plando_items", "plando_connections"), Whole()),
}


def _counted(value: object, key: str) -> Mapping[str, int]:
    if isinstance(value, dict):
        return {
            name: as_number(int(n) if isinstance(n, bool) else n, f"{key}: {name}", 0, 999) for name, n in value.items()
        }
    return Counter(map(str, [value] if isinstance(value, str) and value else as_list(value, key)))


def _list_rule(key: str, setting: str, renamed: Callable[[str], list[str]]) -> Rule:
    def rule(read: Reading) -> Changes:
        # A set is written as a map with no values.
        value = read(key)
        listed = list(value) if isinstance(value, dict) and not any(value.values()) and key in _LISTS else value
        counts = {f"{setting}.{ours}": n for name, n in _counted(listed, key).items() if n for ours in renamed(name)}
        if counts and key == "start_inventory":
            read.note("The items of `start_inventory` leave the item pool here, and junk takes their places.")
        return counts

    return rule


def add_rules(ruleset: Ruleset) -> None:
    names = Names(ruleset.game)
    ruleset.rule("progression_balancing", lambda read: {"progression_balancing": read("progression_balancing")})
    for key, setting in (_LISTS | dict.fromkeys(_INVENTORIES, "starting_items")).items():
        ruleset.rule(key, _list_rule(key, setting, names.locations if "location" in key else names.items))
    ruleset.rule("item_links", only("item_links", None, [], reason="players cannot share items"))
    plando.add_rules(ruleset, names)
