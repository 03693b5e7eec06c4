"""Worlds for tests of tables and memory. They need not be winnable."""

from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import LOCATIONS, STONES, item_names
from moonpearl.model.seed import Hint, Pearl, Placement, Player, World
from moonpearl.model.streams import Stream
from moonpearl.patcher.game import Job
from moonpearl.rom_layouts.oot import flags

ORIGINAL = [name for name, place in LOCATIONS.items() if place.exists(()) and place.kind not in ("Shop", "MaskShop")]
SHUFFLABLE = [*flags.save_flags(ORIGINAL), flags.BY_POE_POINTS, *list(flags.heap_flags(()))[::20]]
PLAYERS = [Player(1, "Ann", "alttp"), Player(2, "Zoë the Bold", "oot"), Player(3, "Cy", "oot")]


def shuffled_entrances(stream):
    connections = {}
    for kinds in (("Dungeon",), ("Interior", "SpecialInterior"), ("Grotto", "Grave"), ("Overworld",)):
        doors = [each for each in ENTRANCES.values() if each.kind in kinds and each.inward]
        for door, target in zip(doors, stream.shuffled(doors), strict=True):
            connections |= {door.name: target.name, target.reverse: door.reverse}
    outdoors = [name for name, each in ENTRANCES.items() if each.kind == "Overworld"]
    one_way = [name for name, each in ENTRANCES.items() if each.kind in ("OwlDrop", "WarpSong", "Spawn")]
    return connections | dict(zip(one_way, stream.shuffled(outdoors), strict=False))


def solo(number=0, **settings):
    stream = Stream("test world", number)
    placements = {name: Placement(stream.choice(list(item_names(False).values())), 1) for name in SHUFFLABLE}
    hints = [Hint(spot, "item", f"#The stone {at}# speaks of #the Bow#.") for at, spot in enumerate(STONES)]
    world = World(1, "Ann", "oot", settings, placements, shuffled_entrances(stream), hints=hints)
    return Pearl(seed_id="Test1", world=world, players=[Player(1, "Ann", "oot")])


def multiworld(**settings):
    """The second of three players. Its locations hold items for each of them in turn."""
    owned = [("Lamp", 1), ("Bow", 2), ("Progressive Hookshot", 3)]
    placements = {name: Placement(*owned[at % 3]) for at, name in enumerate(SHUFFLABLE)}
    foreign = {name: "progression" for name, placed in placements.items() if placed.owner == 1}
    world = World(2, PLAYERS[1].name, "oot", settings, placements)
    return Pearl(seed_id="Test2", world=world, players=PLAYERS, foreign_classes=foreign)


def job(pearl, roms=(), engine=(), **options):
    return Job(pearl, roms, {"z_targeting": "hold", "cart": "none"} | options, engine)
