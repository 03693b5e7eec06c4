"""The named techniques that the room rules may ask for, and the skill at which each comes on."""

from collections.abc import Collection

SKILLS = ("basic", "medium", "hard")
TECHNIQUES = {
    "careful_jumps": "medium",
    "wall_jump_chains": "medium",
    "bomb_jumps": "medium",
    "spring_ball_jumps": "medium",
    "speedy_jumps": "medium",
    "gravity_jumps": "medium",
    "suitless_water": "medium",
    "spark_control": "medium",
    "tricky_wall_jumps": "hard",
    "long_bomb_jumps": "hard",
    "tricky_spring_ball_jumps": "hard",
    "frozen_enemy_climbs": "hard",
    "gate_glitch": "hard",
    "mockball": "hard",
    "lava_dive": "hard",
    "sand_jumps": "hard",
    "snail_climb": "hard",
    "precise_grapple": "hard",
    "dodging": "hard",
}


def techniques_of(skill: str, added: Collection[str], removed: Collection[str]) -> tuple[str, ...]:
    included = SKILLS[: SKILLS.index(skill) + 1]
    return tuple(
        name for name, tier in TECHNIQUES.items() if name in added or (tier in included and name not in removed)
    )
