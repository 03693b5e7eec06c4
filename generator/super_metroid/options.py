"""Super Metroid's settings."""

from collections.abc import Sequence
from typing import NamedTuple

from moonpearl.generator.settings.schema import Choice, Names, Number, Option, Toggle
from moonpearl.generator.starting_items import starting_items
from moonpearl.generator.super_metroid.techniques import SKILLS, TECHNIQUES, techniques_of
from moonpearl.model.seed import Settings
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.keycards import KEYCARDS, keycard_doors

_MOST_PACKS = 19
"""The screen has two digits for Super Missiles and for Power Bombs."""


def zebes_options(super_packs: int) -> Sequence[Option]:
    """Return the settings that Z3M3 has too. Its pool has more Super Missiles."""
    return (
        Choice(
            "doors",
            "Which doors are shuffled: none, those between areas, or all.",
            ("none", "areas", "rooms"),
            other_names={"off": "none", "vanilla": "none", "area": "areas", "room": "rooms"},
        ),
        Number("door_percent", "The share of those doors that is shuffled.", default=100, lowest=1, highest=100),
        Toggle("elevators", "Shuffle the elevators among themselves too, when doors are shuffled."),
        Choice(
            "skill",
            "What the logic expects. Medium adds bomb jumps, chained wall jumps and suitless water. Hard adds the gate "
            "glitch, the mockball and tighter jumps. Each also expects faster heat runs and shorter shinecharges.",
            SKILLS,
            other_names={"casual": "basic", "normal": "medium", "regular": "medium", "tournament": "hard"},
        ),
        Names("techniques_on", "Techniques that the logic expects, whatever the skill.", tuple(TECHNIQUES)),
        Names("techniques_off", "Techniques that the logic never expects, whatever the skill.", tuple(TECHNIQUES)),
        Number(
            "energy_margin",
            "The percentage by which your energy must exceed what a trip costs between two refills.",
            default=25,
            lowest=0,
            highest=100,
        ),
        Number("spare_power_bombs", "Power Bombs that no trip is allowed to use.", default=0, lowest=0, highest=5),
        Toggle("visible_way_back", "You may have to drop to an item in plain view that is itself your way back."),
        Choice(
            "morph_location",
            "Where the Morph Ball is: anywhere, somewhere that needs no item, or where the original game has it.",
            ("randomized", "early", "original"),
            other_names={"normal": "randomized", "vanilla": "original"},
        ),
        Number("tourian_bosses", "How many of Kraid, Phantoon, Draygon and Ridley open Tourian.", 4, 0, 4),
        Number("energy_tanks", "Energy Tanks in the pool. Missiles fill every place that is left.", 14, 4, 14),
        Number("reserve_tanks", "Reserve Tanks in the pool.", 4, 0, 4),
        Number("super_packs", "Packs of five Super Missiles in the pool.", super_packs, 3, _MOST_PACKS),
        Number("power_bomb_packs", "Packs of five Power Bombs in the pool.", 10, 3, _MOST_PACKS),
    )


OPTIONS: Sequence[Option] = (
    *zebes_options(super_packs=10),
    Choice(
        "item_split",
        "With major_minor, upgrades and tanks lie only at the 34 major locations, and the rest hold your ammunition.",
        ("full", "major_minor"),
        other_names={"major": "major_minor", "split": "major_minor"},
    ),
)
OTHER_NAMES = {
    "sm_logic": "skill",
    "logic": "skill",
    "morph_placement": "morph_location",
    "open_tourian": "tourian_bosses",
    "majors_split": "item_split",
}


class Setup(NamedTuple):
    """The settings as the logic and the shuffle read them."""

    doors: str = "none"
    door_percent: int = 100
    elevators: bool = False
    skill: str = "basic"
    energy_margin: int = 25
    spare_power_bombs: int = 0
    visible_way_back: bool = False
    energy_tanks: int = 14
    tourian_bosses: int = 4
    techniques: tuple[str, ...] = ()
    starting_items: tuple[str, ...] = ()
    is_split: bool = False
    portals: bool = False
    """Four doors lead to Hyrule, as in Z3M3."""
    keycards: tuple[tuple[str, str], ...] = ()
    """The doors that Z3M3's keysanity locks, each with its card."""

    @property
    def shuffled(self) -> bool:
        return self.doors != "none"


_AS_GIVEN = Setup._fields[: Setup._fields.index("tourian_bosses")]


def setup_of(settings: Settings, portals: bool = False) -> Setup:
    return Setup(
        **{name: settings[name] for name in _AS_GIVEN},
        # Z3M3's Ganon then waits for all four, however early Tourian opens.
        tourian_bosses=4 if settings.get("goal") == "all_dungeons" else settings["tourian_bosses"],
        techniques=techniques_of(settings["skill"], settings["techniques_on"], settings["techniques_off"]),
        starting_items=tuple(item for item in starting_items(settings) if item in (*ITEMS, *KEYCARDS)),
        is_split=settings.get("item_split") == "major_minor",
        portals=portals,
        keycards=tuple(keycard_doors(settings).items()),
    )
