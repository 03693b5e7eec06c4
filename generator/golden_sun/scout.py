"""No door moves, and no roll bears on the logic."""

from moonpearl.generator.tracking.scout import Scout


class GoldenSunScout(Scout):
    legend = "A check is named for what it holds in the original game, not in your seed."


SCOUT = GoldenSunScout()
