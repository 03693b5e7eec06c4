"""A world's settings under the keys and numbers that Archipelago's own world sends to its trackers."""

from moonpearl.model.seed import World

_PRESETS = {"basic": 1, "medium": 2, "hard": 3}
_DIFFICULTIES = {"basic": 0, "medium": 1, "hard": 4}
_OBJECTIVES = ("nothing", "kill one G4", "kill two G4", "kill three G4", "kill all G4")
_LANDING_SITE, _ALL_AREAS, _VANILLA_ENERGY = 1, 2, 3
_NEVER_ON = """
    remote_items death_link hide_items strict_minors area_layout doors_colors_rando allow_grey_doors boss_randomization
    escape_rando remove_escape_enemies fun_combat fun_movement fun_suits layout_patches varia_tweaks nerfed_charge
    gravity_behaviour elevators_speed fast_doors spin_jump_restart rando_speed infinite_space_jump refill_before_save
    hud animals no_music random_music tourian custom_objective relaxed_round_robin_cf
"""


def slot_data(world: World) -> dict[str, object]:
    """The doors are left empty, since a player finds those out by playing."""
    settings = world.settings
    return dict.fromkeys(_NEVER_ON.split(), 0) | {
        "start_inventory_removes_from_pool": 1,
        "preset": _PRESETS[settings["skill"]],
        "max_difficulty": _DIFFICULTIES[settings["skill"]],
        "start_location": _LANDING_SITE,
        "morph_placement": int(settings["morph_location"] == "randomized"),
        "area_randomization": 0 if settings["doors"] == "none" else _ALL_AREAS,
        "objective": [_OBJECTIVES[settings["tourian_bosses"]]],
        "energy_qty": _VANILLA_ENERGY,
        "minor_qty": 100,
        "missile_qty": 30,
        "super_qty": 20,
        "power_bomb_qty": 10,
        "custom_objective_count": 4,
        "custom_objective_list": [],
        "custom_preset": {},
        "varia_custom_preset": [],
        "Preset": {"Knows": {}, "Settings": {}, "Controller": {}},
        "InterAreaTransitions": {},
        "Doors": {},
        "RomPatches": [],
    }
