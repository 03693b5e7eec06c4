"""No door moves, and no roll bears on the logic."""

from moonpearl.generator.tracking.rules import TrackerRules


class GoldenSunTrackerRules(TrackerRules):
    legend = "A check is named for what it holds in the original game, not in your seed."


TRACKER_RULES = GoldenSunTrackerRules()
