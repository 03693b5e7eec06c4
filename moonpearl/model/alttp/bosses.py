"""The rooms in which bosses are fought, and who may stand in each."""

from typing import Literal, NamedTuple, get_args

Boss = Literal[
    "Armos Knights",
    "Lanmolas",
    "Moldorm",
    "Helmasaur King",
    "Arrghus",
    "Mothula",
    "Blind",
    "Kholdstare",
    "Vitreous",
    "Trinexx",
]
BOSSES: tuple[Boss, ...] = get_args(Boss)

# These move within bounds that fit only a walled room of one screen.
_NOT_ON_A_PLATFORM: tuple[Boss, ...] = ("Armos Knights", "Lanmolas", "Arrghus", "Blind", "Trinexx")


class Arena(NamedTuple):
    dungeon: str
    boss: Boss
    """The original game's."""
    location: str | None
    """How the names of its item's and its prize's locations begin. The tower's rematches have neither."""
    barred: tuple[Boss, ...] = ()

    @property
    def allowed(self) -> list[Boss]:
        return [boss for boss in BOSSES if boss not in self.barred]


ARENAS = {
    "Eastern Palace": Arena("Eastern Palace", "Armos Knights", "Eastern Palace"),
    "Desert Palace": Arena("Desert Palace", "Lanmolas", "Desert Palace"),
    "Tower of Hera": Arena("Tower of Hera", "Moldorm", "Tower of Hera", _NOT_ON_A_PLATFORM),
    "Palace of Darkness": Arena("Palace of Darkness", "Helmasaur King", "Palace of Darkness"),
    "Swamp Palace": Arena("Swamp Palace", "Arrghus", "Swamp Palace"),
    "Skull Woods": Arena("Skull Woods", "Mothula", "Skull Woods", ("Trinexx",)),
    "Thieves Town": Arena("Thieves Town", "Blind", "Thieves' Town"),
    "Ice Palace": Arena("Ice Palace", "Kholdstare", "Ice Palace"),
    "Misery Mire": Arena("Misery Mire", "Vitreous", "Misery Mire"),
    "Turtle Rock": Arena("Turtle Rock", "Trinexx", "Turtle Rock"),
    "Ganons Tower Bottom": Arena("Ganons Tower", "Armos Knights", None),
    "Ganons Tower Middle": Arena("Ganons Tower", "Lanmolas", None, ("Blind",)),
    "Ganons Tower Top": Arena("Ganons Tower", "Moldorm", None, _NOT_ON_A_PLATFORM),
}
