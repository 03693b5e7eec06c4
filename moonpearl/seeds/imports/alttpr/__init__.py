"""alttpr.com's presets, plain or for its customizer, as SahasrahBot keeps them or as the site's API takes them."""

import base64
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.imports.alttpr import pool, rules
from moonpearl.seeds.imports.alttpr.names import LOCATIONS, item_name
from moonpearl.seeds.imports.data import NOT_HERE, as_list, as_map, as_number, word
from moonpearl.seeds.imports.ruleset import Changes, Player, Reading, Ruleset

_NOT_GAMEPLAY = ("lang", "spoilers", "spoilers_ongen", "tournament", "allow_quickswap", "name", "notes", "version")
_READ_APART = ("custom", "eq", "l", "drops")
_USUAL_DROPS = {
    **{"heart": 13, "rupeegreen": 9, "rupeeblue": 7, "rupeered": 6, "fairy": 1, "magicrefillsmall": 6},
    **{
        "bombrefill1": 7,
        "bombrefill4": 1,
        "bombrefill8": 2,
        "magicrefillfull": 3,
        "arrowrefill5": 5,
        "arrowrefill10": 3,
    },
}
_OTHER_GENERATORS = {
    "doors": "there is no door randomizer here",
    "avianart": "this only names a preset that another site keeps",
}


def flattened(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict) and value:
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _location(coded: object) -> str:
    try:
        name = base64.b64decode(str(coded), validate=True).decode().rpartition(":")[0]
    except ValueError:
        raise BadInput(f"the location {str(coded)[:60]!r} is not in base64, as the customizer writes it.") from None
    return LOCATIONS.get(name, name)


def _forced_items(ruleset: Ruleset, forced: list[Any], taken: Mapping[str, str]) -> list[str]:
    """SahasrahBot can place an item at one of several locations. Return the items that it places."""
    groups = []
    for entry in (as_map(each, "forced_locations") for each in forced):
        if entry.get("chance", 100) != 100:
            ruleset.refuse("forced_locations", "an item is always placed, or never")
        places = [name for name in map(_location, as_list(entry.get("locations"), "locations")) if name not in taken]
        count = min(as_number(entry.get("quantity", 1), "quantity"), len(places))
        groups += [([item_name(entry.get("item"))] * count, places)] if count else []

    def rule(read: Reading) -> Changes:
        entries = (ruleset.group("forced_locations", items, places, None, read) for items, places in groups)
        return {"plando_groups": [entry for entry in entries if entry]}

    ruleset.rule("forced_locations", rule)
    return [item for items, _ in groups for item in items]


def _add_customizer(
    ruleset: Ruleset, settings: Mapping[str, Any], custom: Mapping[str, Any], forced: list[Any]
) -> None:
    placed = {_location(coded): item_name(item) for coded, item in as_map(settings.get("l"), "l").items()}
    ruleset.set("l", {f"plando_items.{location}": item for location, item in placed.items()})
    hidden = Counter(map(pool.pool_name, [*placed.values(), *_forced_items(ruleset, forced, placed)]))
    counts = {key[11:]: value for key, value in custom.items() if loose(key).startswith("item.count.")}
    for name, count in counts.items():
        ours = item_name(name)
        hidden[ours if ours == "Activated Flute" else pool.pool_name(ours)] += as_number(
            count or 0, f"the count of {name}"
        )
    given = {pool.pool_name(item_name(name)) for name in counts}
    hidden.update({item: count for item, count in pool.USUAL.items() if item not in given})
    start = Counter(map(item_name, as_list(settings.get("eq", [pool.HEART] * pool.FIRST_HEARTS), "eq")))
    if start[pool.HEART] < pool.FIRST_HEARTS:
        ruleset.refuse("eq", "Link starts with three hearts at least")
    start -= Counter({pool.HEART: pool.FIRST_HEARTS})
    counted = [
        item
        for item in dict.fromkeys([*pool.USUAL, pool.PIECE, *hidden])
        if not item.startswith("Crystal") and "Pendant" not in item
    ]
    for item in start:
        ruleset.give(f"start {item}", start[item])
    for item in counted:
        ruleset.give(f"hidden {item}", hidden[item])
    pool.add_rules(ruleset, start, counted)


def _refuse_drops(ruleset: Ruleset, settings: Mapping[str, Any], custom: Mapping[str, Any]) -> None:
    counts = {
        loose(key)[11:]: word(value)
        for key, value in custom.items()
        if loose(key).startswith("drop.count.") and word(value)
    }
    chosen = [drop for _, pack in flattened(as_map(settings.get("drops"), "drops")) for drop in as_list(pack, "drops")]
    if any(drop != "auto_fill" for drop in chosen):
        ruleset.refuse("drops", "what enemies drop cannot be chosen")
    if counts not in ({}, _USUAL_DROPS) and word(
        {loose(key): value for key, value in custom.items()}.get("customprizepacks", True)
    ):
        ruleset.refuse("custom.drop.count", "what enemies drop cannot be chosen")


def players_in(data: object, preset: str | None) -> list[Player]:
    document = {loose(key): value for key, value in as_map(data, "the file").items()}
    settings = {loose(key): value for key, value in as_map(document.get("settings", document), "settings").items()}
    ruleset = Ruleset("alttp")
    players = [Player.alone(ruleset, document.get("description"))]
    for key, reason in _OTHER_GENERATORS.items():
        if word(document.get(key, False)) is not False:
            ruleset.refuse(key, reason)
    plain = dict(
        flattened({key: value for key, value in settings.items() if key not in (*_READ_APART, *_NOT_GAMEPLAY)})
    )
    for key, value in plain.items():
        if loose(key) not in rules.DEFAULTS and word(value):
            ruleset.refuse(key, NOT_HERE)
    is_custom = word(document.get("customizer", "custom" in settings)) is True
    custom = dict(flattened(as_map(settings.get("custom"), "custom"))) if is_custom else {}
    ruleset.spell([*plain, *(f"custom.{key}" for key in custom)])
    given = {loose(key): value for key, value in plain.items()} | {
        f"custom.{loose(key)}": each for key, each in custom.items()
    }
    defaults = {**rules.DEFAULTS, **{f"custom.{key}": value for key, value in rules.CUSTOM_DEFAULTS.items()}}
    for key, default in (defaults | {"custom.customprizepacks": is_custom}).items():
        ruleset.give(key, default if given.get(key) in (None, "") else word(given[key]))
    rules.add_rules(ruleset)
    if is_custom:
        others = (
            (key, word(value))
            for key, value in custom.items()
            if not loose(key).startswith(("item.count", "drop.count"))
        )
        rules.refuse_unknown(ruleset, others)
        _refuse_drops(ruleset, settings, custom)
        _add_customizer(ruleset, settings, custom, as_list(document.get("forced_locations"), "forced_locations"))
    return players
