"""What a player finds out: Zebes' doors and caps, and Hyrule's two medallions."""

from moonpearl.generator.alttp import tracker_rules as hyrule
from moonpearl.generator.super_metroid.tracker_rules import SuperMetroidTrackerRules
from moonpearl.generator.tracking.rules import Guess, Knowledge, Question
from moonpearl.model.seed import Settings


class Z3M3TrackerRules(SuperMetroidTrackerRules):
    def questions(self, settings: Settings) -> dict[str, Question]:
        return hyrule.SEAL_QUESTIONS | super().questions(settings)

    def guesses(self, known: Knowledge) -> list[Guess]:
        return [
            guess._replace(rolls=guess.rolls | {"medallions": seals})
            for guess in super().guesses(known)
            for seals in hyrule.hardest_seals(known)
        ]

    def done_with(self, location: str) -> str | None:
        return hyrule.TRACKER_RULES.done_with(location)


TRACKER_RULES = Z3M3TrackerRules(portals=True)
