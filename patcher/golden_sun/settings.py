"""The settings that the patcher reads, checked, because a world comes from a file."""

from typing import Literal

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl


class _PatchSettings(msgspec.Struct):
    ship: Literal["vanilla", "door_unlocked", "from_start"] = "vanilla"
    class_psynergy: Literal["vanilla", "class_line", "group", "element", "fully_random"] = "vanilla"
    hints: bool = True
    adjust_equipment_stats: bool = False
    adjust_equipment_prices: bool = False
    adjust_djinn_power: bool = False
    adjust_summon_power: bool = False
    adjust_psynergy_levels: bool = False
    adjust_psynergy_power: bool = False
    adjust_psynergy_cost: bool = False
    adjust_character_stats: bool = False


def with_checked_settings(pearl: Pearl) -> Pearl:
    try:
        settings = msgspec.structs.asdict(msgspec.convert(pearl.world.settings, _PatchSettings))
    except msgspec.ValidationError as error:
        raise BadInput(
            f"The world's settings cannot be used ({error}). Upgrade Moonpearl, or get a fresh copy."
        ) from error
    return msgspec.structs.replace(pearl, world=msgspec.structs.replace(pearl.world, settings=settings))
