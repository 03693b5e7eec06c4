"""The settings. Names, values and defaults are those of OoT Randomizer 8.2, whose engine builds the ROM."""

from moonpearl.generator.oot.options.extras import HINTS, LOOKS, PLANDO, SEED, TIME_SAVERS
from moonpearl.generator.oot.options.rules import DUNGEON_OPTIONS, ENTRANCES, GOAL, LOGIC, WORLD
from moonpearl.generator.oot.options.shuffles import DUNGEON_ITEMS, POOL, SHUFFLES, START

OPTIONS = (
    *GOAL,
    *WORLD,
    *LOGIC,
    *DUNGEON_OPTIONS,
    *ENTRANCES,
    *DUNGEON_ITEMS,
    *SHUFFLES,
    *POOL,
    *START,
    *HINTS,
    *TIME_SAVERS,
    *LOOKS,
    *SEED,
    *PLANDO,
)
UNSUPPORTED = {"bingosync_url": "nothing is fetched from the network. List the items of your card in item_hints"}
