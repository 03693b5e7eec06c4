"""Super Metroid's settings."""

from collections.abc import Sequence
from typing import NamedTuple

from moonpearl.generator.settings.schema import Choice, Number, Option, Toggle
from moonpearl.model.seed import Settings

OPTIONS: Sequence[Option] = (
    Choice("doors", "Which doors are shuffled: none, those between areas, or all.", ("none", "areas", "rooms")),
    Number("door_percent", "The share of those doors that is shuffled.", default=100, lowest=1, highest=100),
    Toggle("elevators", "Shuffle the elevators among themselves too, when doors are shuffled."),
    Choice(
        "skill",
        "What the logic expects. Medium adds bomb jumps, chained wall jumps, suitless water and faster heat runs.",
        ("basic", "medium"),
    ),
    Number(
        "energy_margin",
        "The percentage by which your energy must exceed what a trip costs between two refills.",
        default=25,
        lowest=0,
        highest=100,
    ),
    Number("spare_power_bombs", "Power Bombs that no trip is allowed to use.", default=0, lowest=0, highest=5),
    Toggle("visible_way_back", "You may have to drop to an item in plain view that is itself your way back."),
)


class Setup(NamedTuple):
    """The settings as the logic and the shuffle read them."""

    doors: str = "none"
    door_percent: int = 100
    elevators: bool = False
    skill: str = "basic"
    energy_margin: int = 25
    spare_power_bombs: int = 0
    visible_way_back: bool = False
    portals: bool = False
    """Four doors lead to Hyrule, as in Z3M3."""

    @property
    def shuffled(self) -> bool:
        return self.doors != "none"


def setup_of(settings: Settings, portals: bool = False) -> Setup:
    return Setup(**{option.name: settings[option.name] for option in OPTIONS}, portals=portals)
