"""What a player finds out: Zebes' doors and caps, and Hyrule's two medallions."""

from moonpearl.generator.alttp import scout as hyrule
from moonpearl.generator.super_metroid.scout import SuperMetroidScout
from moonpearl.generator.tracking.scout import Guess, Knowledge, Question
from moonpearl.model.seed import Settings


class Z3M3Scout(SuperMetroidScout):
    def questions(self, settings: Settings) -> dict[str, Question]:
        return hyrule.SEAL_QUESTIONS | super().questions(settings)

    def guesses(self, known: Knowledge) -> list[Guess]:
        return [
            guess._replace(rolls=guess.rolls | {"medallions": seals})
            for guess in super().guesses(known)
            for seals in hyrule.hardest_seals(known)
        ]

    def done_with(self, location: str) -> str | None:
        return hyrule.SCOUT.done_with(location)


SCOUT = Z3M3Scout(portals=True)
