"""Archipelago's options for Super Metroid, which are VARIA's."""

import re
from fractions import Fraction

from moonpearl.seeds.imports.archipelago.options import (
    FULL_OR_MINIMAL,
    Choice,
    GameOptions,
    Range,
    Toggle,
    Whole,
    usual,
)
from moonpearl.seeds.imports.data import any_of, as_list, only, renaming, shown
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule

_SKILLS = ("basic", "medium", "hard")
_PRESETS = {"newbie": 0, "casual": 0, "regular": 1, "season_races": 1, "smrat2021": 1, "solution": 1}
_PRESETS |= dict.fromkeys(("veteran", "expert", "master", "samus"), 2)
_DIFFICULTIES = {"easy": 0, "medium": 1, "hard": 1}
_BOSSES = {"kill one g4": 1, "kill two g4": 2, "kill three g4": 3, "kill all g4": 4, "nothing": 0}
_AMMUNITION = ("missile_qty", "super_qty", "power_bomb_qty")
_PACKS = 66
_NOT_OFFERED = (
    "remote_items hide_items area_layout doors_colors_rando boss_randomization escape_rando fun_combat fun_movement "
    "fun_suits varia_tweaks nerfed_charge spin_jump_restart rando_speed infinite_space_jump refill_before_save "
    "animals custom_objective relaxed_round_robin_cf"
)


def _skill(read: Reading) -> Changes:
    preset = read("preset")
    if preset not in _PRESETS:
        return read.refuse("preset", "choose techniques here with `techniques_on` and `techniques_off`")
    read.note(
        "VARIA's skill preset and difficulty become the nearest `skill`, whose techniques are not quite the same."
    )
    return {"skill": _SKILLS[min(_PRESETS[preset], _DIFFICULTIES.get(read("max_difficulty"), 2))]}


def _objective(read: Reading) -> Changes:
    goals = [str(goal).lower() for goal in as_list(read("objective"), "objective")] or ["nothing"]
    if len(goals) > 1 or goals[0] not in _BOSSES:
        return read.refuse("objective", "only a number of the four bosses can open Tourian")
    return {"tourian_bosses": _BOSSES[goals[0]]}


def _packs(key: str, setting: str) -> Rule:
    def rule(read: Reading) -> Changes:
        packs = round(Fraction(_PACKS * read(key), sum(map(read, _AMMUNITION))))
        nearest = min(max(packs, 3), 19)
        if packs != nearest:
            read.note("Super Missiles and Power Bombs come in 3 to 19 packs each, and Missiles take the other places.")
        return {setting: nearest}

    return rule


def _tanks(read: Reading) -> Changes:
    tanks = {"vanilla": (14, 4), "medium": (any_of(6, 10), 2), "sparse": (any_of(4, 6), 0)}.get(read("energy_qty"))
    if tanks is None:
        return read.refuse(
            "energy_qty", f"{shown(read('energy_qty'))} is not offered: the pool has 4 Energy Tanks at least"
        )
    return {"energy_tanks": tanks[0], "reserve_tanks": tanks[1]}


OPTIONS = GameOptions(
    game="super_metroid",
    options={
        "accessibility": FULL_OR_MINIMAL,
        "death_link": Choice("*disable enable enable_survive", {False: "disable", True: "enable"}),
        "preset": Choice(
            "newbie casual *regular veteran expert master samus season_races smrat2021 solution custom varia_custom"
        ),
        "start_location": Choice(
            "ceres *landing_site gauntlet_top green_brinstar_elevator big_pink etecoons_supers wrecked_ship_main "
            "firefleas_top business_center bubble_mountain mama_turtle watering_hole aqueduct red_brinstar_elevator "
            "golden_four"
        ),
        "max_difficulty": Choice("easy medium hard harder *hardcore mania infinity"),
        "morph_placement": Choice("*early normal"),
        **{key: Range(10, 90, default) for key, default in zip(_AMMUNITION, (30, 20, 10), strict=True)},
        "minor_qty": Range(7, 100, 100),
        "energy_qty": Choice("ultra_sparse sparse medium *vanilla"),
        "area_randomization": Choice("*off light full", {True: "full"}),
        "gravity_behaviour": Choice("vanilla *balanced progressive"),
        "tourian": Choice("*vanilla fast disabled"),
        "objective": Whole(["kill all G4"]),
        "layout_patches": Toggle(True),
        **dict.fromkeys(_NOT_OFFERED.split(), Toggle()),
        # These matter only beside an option that is refused, or change nothing that we could do otherwise.
        **dict.fromkeys(("allow_grey_doors", "remove_escape_enemies", "strict_minors"), Toggle()),
        **dict.fromkeys(("custom_preset", "varia_custom_preset", "custom_objective_list"), Whole()),
        "custom_objective_count": Range(1, 5, 4),
        "start_inventory_removes_from_pool": Toggle(),
    },
    rules={
        "preset": _skill,
        "start_location": only("start_location", "landing_site", reason="Samus always starts at her ship"),
        "morph_placement": renaming("morph_placement", "morph_location", {"early": "early", "normal": "randomized"}),
        "super_qty": _packs("super_qty", "super_packs"),
        "power_bomb_qty": _packs("power_bomb_qty", "power_bomb_packs"),
        "minor_qty": only("minor_qty", 100, reason="no location is left empty"),
        "energy_qty": _tanks,
        "area_randomization": renaming("area_randomization", "doors", {"off": "none", "full": "areas"}),
        "gravity_behaviour": usual("gravity_behaviour", "balanced", ["vanilla"], "the suits work as in the original"),
        "layout_patches": usual(
            "layout_patches", True, [False], "rooms are unchanged, and Samus can go back to her ship"
        ),
        "tourian": only("tourian", "vanilla"),
        "objective": _objective,
        **{key: only(key, False) for key in _NOT_OFFERED.split()},
    },
    cosmetic=re.compile("hud|no_music|random_music|elevators_speed|fast_doors"),
)
