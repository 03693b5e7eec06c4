"""What a player can note in the tracker: where each door led."""

from moonpearl.model.lantern import DOORS

from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Side, TrackerRules
from moonpearl.model.seed import Settings


class LanternTrackerRules(TrackerRules):
    def doors(self, settings: Settings) -> dict[str, Door]:
        rooms = {room: Side(room, room) for room in DOORS.values()}
        return {door: Door(Side(door, "Village"), rooms) for door in DOORS if settings["doors"] == "shuffled"}

    def guesses(self, known: Knowledge) -> list[Guess]:
        return [Guess(entrances=dict(known.links), exits={}, rolls={})]


TRACKER_RULES = LanternTrackerRules()
