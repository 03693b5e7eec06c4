"""The settings that every game has, and the check of the settings stored in a seed."""

from collections.abc import Collection, Iterable

import msgspec

from moonpearl.generator.game import Game
from moonpearl.generator.settings.schema import Counts, Document, Names, Number, Option, Pairs, Toggle, default_of
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.seed import Settings


def options_of(game: Game) -> list[Option]:
    items = game.catalog.item_classes
    options: list[Option] = [
        *game.options,
        Names("local_items", "In a multiworld, your items that stay in your own world.", items),
        Names("non_local_items", "In a multiworld, your items that go to other worlds.", items),
        Number(
            "progression_balancing",
            "In a multiworld, how hard to move your items earlier when you would otherwise wait. 0 moves none.",
            default=50,
            lowest=0,
            highest=99,
        ),
        Pairs("plando_items", "Locations, each with the item of your own that it must hold.", game.locations, items),
    ]
    if game.movable_entrances[0]:
        options.append(Pairs("plando_entrances", "Entrances, each with where it must lead.", *game.movable_entrances))
    return options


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
                and all(type(count) is int and 0 < count <= option.highest for count in value.values())
            )
        case Pairs():
            return isinstance(value, dict) and _all_in(value, option.keys) and _all_in(value.values(), option.values)
        case Document():
            try:
                return value is None or msgspec.convert(value, option.shape) is not None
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
    return {name: settings[name] if name in settings else default_of(option) for name, option in options.items()}
