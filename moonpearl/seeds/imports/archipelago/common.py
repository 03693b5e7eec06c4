"""The options that every game has in Archipelago."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from moonpearl.seeds.imports.archipelago.options import Option, Range, Whole
from moonpearl.seeds.imports.data import as_list, as_map, as_number, only, percent, shown, word
from moonpearl.seeds.imports.ruleset import Changes, Odds, Reading, Rule, Ruleset

Names = Mapping[str, str | Sequence[str]]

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


def _ours(name: object, names: Names) -> Sequence[str]:
    ours = names.get(str(name), str(name))
    return [ours] if isinstance(ours, str) else ours


def _counted(value: object, key: str) -> Mapping[str, int]:
    if isinstance(value, dict):
        return {
            name: as_number(int(n) if isinstance(n, bool) else n, f"{key}: {name}", 0, 999) for name, n in value.items()
        }
    return Counter(map(str, [value] if isinstance(value, str) and value else as_list(value, key)))


def _list_rule(key: str, setting: str, names: Names) -> Rule:
    def rule(read: Reading) -> Changes:
        # A set is written as a map with no values.
        value = read(key)
        listed = list(value) if isinstance(value, dict) and not any(value.values()) and key in _LISTS else value
        counts = {
            f"{setting}.{ours}": n for name, n in _counted(listed, key).items() if n for ours in _ours(name, names)
        }
        if counts and key == "start_inventory":
            read.note("The items of `start_inventory` leave the item pool here, and junk takes their places.")
        return counts

    return rule


def _one_or_more(block: Mapping[str, object], key: str) -> list[object]:
    given = block.get(f"{key}s", block.get(key))
    return given if isinstance(given, list) else [] if given is None else [given]


def _placed(block: Mapping[str, object], read: Reading) -> list[tuple[str, object]]:
    """Return a plando block's locations, each with its item or the `Odds` of it."""
    items, locations = block.get("items", block.get("item")), _one_or_more(block, "location")
    if word(block.get("world", False)) is not False:
        reason = "an item can be placed only in its own world"
    elif word(block.get("from_pool", True)) is not True:
        reason = "a placed item always comes from the pool"
    elif len(locations) == 1 and isinstance(locations[0], str) and block.get("count") in (None, 1, False):
        if isinstance(items, dict):
            return [(locations[0], Odds([(name, count) for name, count in _counted(items, "plando_items").items()]))]
        return [(locations[0], Odds.evenly(_one_or_more(block, "item")))] if items else []
    elif isinstance(items, dict) and list(_counted(items, "plando_items").values()) == [len(locations)]:
        return [(str(location), next(iter(items))) for location in locations]
    else:
        reason = "each location must have its own block, since the generator does not choose among several"
    read.refuse("plando_items", reason)
    return []


def _blocks(ruleset: Ruleset, key: str) -> list[tuple[Mapping[str, object], str]]:
    """Return every block that the list may have, with the draw that says whether it is used."""
    lists = [as_list(value, key) for value, _ in ruleset.chances_of(key)]
    blocks = list({repr(block): as_map(block, f"a block of {key}") for block in chain(*lists)}.values())

    def is_used(block: Mapping[str, object], number: int) -> str:
        chance = percent(block.get("percentage", 100))
        return ruleset.define(f"{key} {number}", lambda read: block in as_list(read(key), key) and chance)

    return [(block, is_used(block, number)) for number, block in enumerate(blocks, 1)]


def _item_rule(block: Mapping[str, object], used: str, names: Names) -> Rule:
    def renamed(item: object) -> object:
        return (
            Odds([(renamed(each), n) for each, n in item.weights]) if isinstance(item, Odds) else _ours(item, names)[0]
        )

    def rule(read: Reading) -> Changes:
        placed = _placed(block, read) if read(used) else []
        return {f"plando_items.{_ours(location, names)[0]}": renamed(item) for location, item in placed}

    return rule


def _connection_rule(block: Mapping[str, object], used: str) -> Rule:
    def rule(read: Reading) -> Changes:
        if not read(used):
            return {}
        if (direction := word(block.get("direction", "both"))) != "both":
            return read.refuse("plando_connections", f"direction: {shown(direction)} is not offered")
        return {f"plando_entrances.{block.get('entrance')}": shown(block.get("exit"))}

    return rule


def add_rules(ruleset: Ruleset, names: Names) -> None:
    ruleset.rule("progression_balancing", lambda read: {"progression_balancing": read("progression_balancing")})
    for key, setting in (_LISTS | dict.fromkeys(_INVENTORIES, "starting_items")).items():
        ruleset.rule(key, _list_rule(key, setting, names))
    ruleset.rule("item_links", only("item_links", None, [], reason="players cannot share items"))
    for block, used in _blocks(ruleset, "plando_items"):
        ruleset.rule("plando_items", _item_rule(block, used, names))
    for block, used in _blocks(ruleset, "plando_connections"):
        ruleset.rule("plando_connections", _connection_rule(block, used))
