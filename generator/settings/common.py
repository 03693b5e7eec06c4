"""The settings that every game has, and the check of the settings stored in a seed."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

import msgspec

from moonpearl.generator.game import Game
from moonpearl.generator.plando import Group
from moonpearl.generator.settings.schema import Counts, Document, Names, Number, Option, Pairs, Toggle, default_of
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.seed import Settings


def _common_options(game: Game) -> Iterator[Option]:
    catalog = game.catalog
    items = partial(Names, valid=catalog.item_classes, groups=catalog.item_groups)
    shuffled = [location for location in game.locations if location not in game.never_shuffled]
    locations = partial(Names, valid=shuffled, groups=catalog.location_groups)
    if game.startable:
        about = "Items held from the start. Junk takes their places in the item pool."
        yield Names("starting_items", about, game.startable, repeats=True, groups=catalog.item_groups)
    yield locations("excluded_locations", "Locations that hold nothing that any player needs.")
    yield locations("priority_locations", "Locations that each hold a progression item.")
    yield items("start_hints", "Your items whose locations you are told at the start.")
    yield locations("start_location_hints", "Your locations whose items you are told at the start.")
    yield items("local_items", "In a multiworld, your items that stay in your own world.")
    yield items("non_local_items", "In a multiworld, your items that go to other worlds.")
    yield Number(
        "progression_balancing",
        "In a multiworld, your progression moves earlier whenever the share of your locations in reach is below this "
        "percentage of the leading players' share. 0 moves none.",
        default=50,
        lowest=0,
        highest=99,
    )
    about = "Locations, each with the item of your own that it must hold."
    yield Pairs("plando_items", about, game.locations, catalog.item_classes)
    about = "Groups of your `items` and `locations`, paired at random: `count` of them, or as many as there are."
    yield Document("plando_groups", about, list[Group], verbatim=True, default=[])
    about = "In a multiworld, other players, each with locations of theirs and the item of yours that each holds."
    yield Document("plando_other_worlds", about, dict[str, dict[str, str]], verbatim=True, default={})
    if game.movable_entrances[0]:
        yield Pairs("plando_entrances", "Entrances, each with where it must lead.", *game.movable_entrances)


def options_of(game: Game) -> list[Option]:
    own = {option.name for option in game.options}
    return [*game.options, *(option for option in _common_options(game) if option.name not in own)]


OTHER_NAMES = {
    "start_inventory": "starting_items",
    "start_inventory_from_pool": "starting_items",
    "starting_equipment": "starting_items",
    "exclude_locations": "excluded_locations",
    "disabled_locations": "excluded_locations",
    "plando_connections": "plando_entrances",
}
"""What other tools call the common settings."""


def _all_in(names: Iterable[object], valid: Collection[str]) -> bool:
    return all(isinstance(name, str) and name in valid for name in names)


def allows(option: Option, value: object) -> bool:
    """Say whether a stored value has exactly the type, and one of the values, that the option takes."""
    match option:
        case Number():
            return type(value) is int and option.lowest <= value <= option.highest
        case Names():
            return isinstance(value, list) and _all_in(value, option.valid)
        case Counts():
            return (
                isinstance(value, dict)
                and _all_in(value, option.valid)
                and all(type(count) is int and option.lowest <= count <= option.highest for count in value.values())
            )
        case Pairs():
            return isinstance(value, dict) and _all_in(value, option.keys) and _all_in(value.values(), option.values)
        case Document():
            try:
                return value == option.default or msgspec.convert(value, option.shape) is not None
            except msgspec.ValidationError:
                return False
    values = (False, True) if isinstance(option, Toggle) else option.values
    return any(type(value) is type(valid) and value == valid for valid in values)


def complete(game: Game, settings: Settings) -> Settings:
    """Return a seed's settings, checked, with the default of each one that it leaves out."""
    options = {option.name: option for option in options_of(game)}
    for name, value in settings.items():
        if name not in options:
            fault = f"there is no setting {name[:80]!r}.{suggestion(name, options)}"
        elif not allows(options[name], value):
            fault = f"{name} cannot be {repr(value)[:80]}."
        else:
            continue
        raise BadInput(
            f"The stored settings for {game.catalog.game} cannot be used: {fault} "
            "Get a fresh copy, or upgrade Moonpearl if a later release made it."
        )
    settings = {**game.stored_defaults, **settings}
    return {name: settings[name] if name in settings else default_of(option) for name, option in options.items()}
