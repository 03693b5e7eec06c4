"""Plays A Link to the Past."""

from collections.abc import Sequence

from moonpearl.model.seed import Pearl
from moonpearl.patcher.alttp.inventory import inventory_writes
from moonpearl.patcher.alttp.world import typed
from moonpearl.playtest.alttp.delivery import client_steps
from moonpearl.playtest.alttp.doors import Doors
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.alttp.enemies import enemy_steps
from moonpearl.playtest.alttp.files import Files
from moonpearl.playtest.alttp.goal import Goal
from moonpearl.playtest.alttp.hints import hint_steps
from moonpearl.playtest.alttp.locations import Locations
from moonpearl.playtest.alttp.shops import shop_steps
from moonpearl.playtest.alttp.timer import timer_steps
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.game import Playtest, SuiteSeed
from moonpearl.playtest.steps import Step
from moonpearl.rom_layouts.alttp.switches import STARTING_EQUIPMENT

WORLD_STATES = ("open", "standard", "inverted", "retro")
ENTRANCE_MODES = ("none", "simple", "restricted", "full", "crossed", "insanity")
_GOALS = ("ganon", "fast_ganon", "all_dungeons", "pedestal", "triforce_hunt")
_BOSSES_AND_ENEMIES = (
    "world=standard",
    "boss_shuffle=full",
    "enemy_shuffle=shuffled",
    "enemy_health=hard",
    "enemy_damage=shuffled",
)
_CUSTOM_POOL = (
    "goal=fast_ganon",
    "progressive=false",
    "logic=overworld_glitches",
    "universal_keys=true",
    "timer=countdown_ohko",
    "item_counts={Red Clock: 2, Green Clock: 2, Rupoor: 2, Hookshot: 2, Bomb Upgrade (+5): 2}",
    "item_limits={heart_pieces: 0}",
    "limit_replacements={heart_pieces: Nothing}",
)
_WHOLE_TRIFORCE = (
    "goal=triforce_hunt",
    "triforce_pieces_available=0",
    "plando_items={Turtle Rock - Boss: Triforce}",
    "item_pool=crowd_control",
    "logic=none",
    "rupee_bow=true",
    "dungeon_counters=always",
    "boots_hint=true",
    "ganon_rng=false",
)


def pair(world: str, mode: str) -> SuiteSeed:
    """Return a seed of that world state and entrance mode. The goals take turns."""
    goal = _GOALS[(WORLD_STATES.index(world) + ENTRANCE_MODES.index(mode)) % len(_GOALS)]
    return SuiteSeed(f"{world}, {mode}", (f"world={world}", f"entrances={mode}", f"goal={goal}"))


class AlttpPlaytest(Playtest):
    suite = (
        SuiteSeed("bosses and enemies", _BOSSES_AND_ENEMIES),
        SuiteSeed("nightmare", ("preset=nightmare",)),
        SuiteSeed("custom pool", _CUSTOM_POOL, options={"palettes": "shuffled", "flashing": "original"}),
        SuiteSeed("whole Triforce", _WHOLE_TRIFORCE),
        SuiteSeed("multiworld with keysanity", ("dungeon_items=full", "entrances=crossed"), players=3),
        pair("retro", "simple"),
        pair("standard", "restricted"),
        pair("inverted", "full"),
        pair("open", "restricted"),
    )

    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        world = pearl.world
        settings, rolls = typed(world)
        driver = Driver(emulator, settings.inverted)
        doors = Doors(driver, world, rolls)
        equipment = inventory_writes(rolls.start_inventory, settings)[STARTING_EQUIPMENT]
        files = Files(driver, doors, settings.world, equipment)
        enemies_moved = settings.enemy_shuffle != "none"
        return [
            Step("new file", "Start a file", files.new_file, essential=True),
            *client_steps(driver, client),
            *doors.steps(),
            *Locations(driver, client, doors, pearl, settings, rolls).steps(),
            *hint_steps(driver, world.hints),
            *shop_steps(driver, client, doors, rolls),
            *files.steps(),
            *timer_steps(driver, settings),
            *(enemy_steps(driver, emulator.image, settings.swords == "swordless") if enemies_moved else ()),
            *Goal(driver, client, settings, rolls).steps(),
        ]


PLAYTEST = AlttpPlaytest()
