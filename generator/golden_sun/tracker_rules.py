"""No door moves, and no roll bears on the logic: it counts the Djinn's places, whoever stands in them."""

from types import MappingProxyType

from moonpearl.generator.tracking.rules import TrackerRules
from moonpearl.model.golden_sun.rolls import djinn_of
from moonpearl.model.golden_sun.tables import DJINN_FLAGS
from moonpearl.model.seed import World


class GoldenSunTrackerRules(TrackerRules):
    legend = "A check is named for the item or Djinni that it has in the original game, not in your seed."
    side_checks = MappingProxyType(dict.fromkeys(DJINN_FLAGS, "Djinn"))

    def found_at(self, side_check: str, world: World) -> str:
        return djinn_of(world)[side_check]


TRACKER_RULES = GoldenSunTrackerRules()
