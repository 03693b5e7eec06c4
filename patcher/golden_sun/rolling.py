"""Applies the settings to the tables that come from the player's ROM."""

from moonpearl.model.seed import Pearl
from moonpearl.patcher.golden_sun import battles, equipment
from moonpearl.patcher.golden_sun.adjustments import adjust_tables
from moonpearl.patcher.golden_sun.game_tables import GameTables
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.table import Image

_SHUFFLES = {
    "shuffle_character_stats": battles.shuffle_character_stats,
    "shuffle_character_elements": battles.shuffle_character_elements,
    "shuffle_summon_costs": battles.shuffle_summon_costs,
    "shuffle_enemy_weaknesses": battles.shuffle_weaknesses,
    "shuffle_equipment_wearers": equipment.shuffle_wearers,
    "shuffle_weapon_effects": equipment.shuffle_weapon_effects,
    "shuffle_armour_effects": equipment.shuffle_armour_effects,
}
_POWERS = ("adjust_djinn_power", "adjust_summon_power", "adjust_psynergy_power")


def roll_tables(image: Image, pearl: Pearl) -> GameTables:
    """Each setting has a stream of its own, so none changes what another draws."""
    game, settings = GameTables(image), pearl.world.settings
    powers = [row.power for row in game.rows(tables.ABILITIES)] if any(settings[name] for name in _POWERS) else None
    equipment.correct_descriptions(game)
    adjust_tables(game, pearl)
    for setting, shuffle in _SHUFFLES.items():
        if settings[setting]:
            shuffle(game, pearl.stream(f"{setting} 1"))
    if powers:
        equipment.follow_powers(game, powers)
    equipment.give_plain_accessories_defence(game)
    battles.let_phoenixes_drop_medals(game)
    battles.boost_rewards(game, settings["experience_boost"], settings["coin_boost"])
    battles.raise_levels(game, settings["starting_level"])
    return game
