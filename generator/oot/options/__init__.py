"""The settings. Names, values and defaults are those of OoT Randomizer 8.2, whose engine builds the ROM."""

from moonpearl.generator.oot.options.extras import HINTS, LOOKS, PLANDO, SEED, TIME_SAVERS
from moonpearl.generator.oot.options.rules import DUNGEON_OPTIONS, ENTRANCES, GOAL, LOGIC, WORLD
from moonpearl.generator.oot.options.shuffles import DUNGEON_ITEMS, POOL, SHUFFLES, START

_SECTIONS = {
    "Goal": GOAL,
    "World": WORLD,
    "Logic": LOGIC,
    "Dungeons": DUNGEON_OPTIONS,
    "Entrances": ENTRANCES,
    "Dungeon items": DUNGEON_ITEMS,
    "Shuffles": SHUFFLES,
    "Item pool": POOL,
    "Start": START,
    "Hints": HINTS,
    "Time savers": TIME_SAVERS,
    "Looks": LOOKS,
    "Seed": SEED,
    "Plando": PLANDO,
}
OPTIONS = tuple(option for section in _SECTIONS.values() for option in section)
HEADINGS = {section[0].name: title for title, section in _SECTIONS.items()}
UNSUPPORTED = {"bingosync_url": "nothing is fetched from the network. List the items of your card in item_hints"}
