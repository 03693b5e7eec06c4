"""Archipelago's options for SMZ3, which is Z3M3 here."""

import re

from moonpearl.seeds.imports.archipelago.options import ACCESSIBILITY, Choice, GameOptions, Range
from moonpearl.seeds.imports.data import renaming, unchanged
from moonpearl.seeds.imports.smz3 import GOALS, SKILLS

OPTIONS = GameOptions(
    game="z3m3",
    options={
        "accessibility": ACCESSIBILITY,
        "sm_logic": Choice("*normal hard"),
        "sword_location": Choice("*randomized early uncle"),
        "morph_location": Choice("*randomized early original"),
        "goal": Choice("*" + " ".join(GOALS)),
        "key_shuffle": Choice("*none keysanity"),
        "open_tower": Range(0, 7, 7),
        "ganon_vulnerable": Range(0, 7, 7),
        "open_tourian": Range(0, 4, 4),
    },
    # Every location can be reached here, which keeps each promise of `accessibility`.
    rules={
        "sm_logic": renaming("sm_logic", "skill", SKILLS),
        "sword_location": unchanged("sword_location"),
        "morph_location": unchanged("morph_location"),
        "goal": renaming("goal", "goal", GOALS),
        "key_shuffle": unchanged("key_shuffle"),
        "open_tower": unchanged("open_tower", "tower_crystals"),
        "ganon_vulnerable": unchanged("ganon_vulnerable", "ganon_crystals"),
        "open_tourian": unchanged("open_tourian", "tourian_bosses"),
    },
    cosmetic=re.compile("spin_jumps_animation|heart_beep_speed|heart_color|quick_swap|energy_beep"),
)
