"""What the game's hazards take, and how much a player may spend."""

from collections.abc import Iterable

from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.rules import PACK, Spend
from moonpearl.model.super_metroid import CATALOG

Cost = tuple[int, int]
"""Energy and Power Bombs."""

MAX_NEEDED = {"Energy Tank": 10, "Missile": 4, "Super Missile": 3, "Power Bomb": 3}
"""The copies of each pickup that the logic counts. More are a bonus."""
PROGRESSION = tuple(item for item, kind in CATALOG.item_classes.items() if kind == "progression")
EVERYTHING = tuple(item for item in PROGRESSION for _ in range(MAX_NEEDED.get(item, 1)))
"""All that the logic can use."""

# Sixteenths of a unit of energy: without a suit, with Varia, with Gravity. Gravity alone does not stop heat.
_RATES = {"heat": (4, 0, 4), "lava": (8, 4, 0), "acid": (24, 12, 6), "hit": (16, 8, 4), "drain": (16, 16, 16)}
# The room files give the frames of clean play, and nobody plays an unknown map cleanly.
_SLOWNESS_PERCENT = {"basic": 240, "medium": 160, "hard": 135}


def skill_of(medium: bool, hard: bool) -> str:
    return "hard" if hard else "medium" if medium else "basic"


def price(spend: Spend, varia: bool, gravity: bool, skill: str) -> Cost:
    if spend.kind == "pbs":
        return 0, spend.amount
    bare, with_varia, with_gravity = _RATES[spend.kind]
    rate = min(with_varia if varia else bare, with_gravity if gravity else bare)
    percent = 100 if spend.kind in ("hit", "drain") else _SLOWNESS_PERCENT[skill]
    return -(-spend.amount * rate * percent // 1600), 0


def budget(setup: Setup, tanks: int, packs: int) -> Cost:
    """Return the most that may be spent between refills. One unit of energy always stays."""
    energy = (98 + 100 * min(tanks, MAX_NEEDED["Energy Tank"])) * 100 // (100 + setup.energy_margin)
    return energy, max(0, PACK * min(packs, MAX_NEEDED["Power Bomb"]) - setup.spare_power_bombs)


def cheapest(costs: Iterable[Cost]) -> tuple[Cost, ...]:
    """Drop each cost that another matches or beats in both energy and Power Bombs."""
    kept: list[Cost] = []
    for cost in sorted(costs):
        if not kept or cost[1] < kept[-1][1]:
            kept.append(cost)
    return tuple(kept)
