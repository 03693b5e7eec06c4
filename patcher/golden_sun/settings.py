"""The settings that the patcher reads, checked, because a world comes from a file."""

from typing import Annotated, Literal

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.seed import Pearl

_Boost = Annotated[int, msgspec.Meta(ge=1, le=15)]


class _PatchSettings(msgspec.Struct):
    ship: Literal["vanilla", "door_unlocked", "from_start"] = "vanilla"
    class_psynergy: Literal["vanilla", "class_line", "group", "element", "fully_random"] = "vanilla"
    hints: bool = True
    starting_items: list[str] = []
    character_shuffle: bool = False
    skip_cutscenes: bool = False
    starting_level: Annotated[int, msgspec.Meta(ge=1, le=99)] = 5
    experience_boost: _Boost = 1
    coin_boost: _Boost = 1
    encounter_rate: Literal["normal", "half"] = "normal"
    shuffle_character_stats: bool = False
    shuffle_character_elements: bool = False
    shuffle_summon_costs: bool = False
    shuffle_enemy_weaknesses: bool = False
    shuffle_equipment_wearers: bool = False
    shuffle_weapon_effects: bool = False
    shuffle_armour_effects: bool = False
    adjust_equipment_stats: bool = False
    adjust_equipment_prices: bool = False
    adjust_djinn_power: bool = False
    adjust_summon_power: bool = False
    adjust_psynergy_levels: bool = False
    adjust_psynergy_power: bool = False
    adjust_psynergy_cost: bool = False
    adjust_character_stats: bool = False


SETTINGS_READ = _PatchSettings.__struct_fields__


def with_checked_settings(pearl: Pearl) -> Pearl:
    try:
        settings = msgspec.structs.asdict(msgspec.convert(pearl.world.settings, _PatchSettings))
    except msgspec.ValidationError as error:
        raise BadInput(
            f"The world's settings cannot be used ({error}). Upgrade Moonpearl, or get a fresh copy."
        ) from error
    for item in settings["starting_items"]:
        if item not in ITEMS:
            raise BadInput(f"Golden Sun has no item {item[:80]!r} to start with. Get a fresh copy of the world.")
    return msgspec.structs.replace(pearl, world=msgspec.structs.replace(pearl.world, settings=settings))
