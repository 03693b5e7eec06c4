"""Each kind of step passes on a sound image, and fails once a table or an instruction behind it is broken."""

import re

import pytest

from moonpearl.rom_layouts.alttp import shops, sprites, switches, text
from moonpearl.rom_layouts.alttp.common import byte, word
from moonpearl.rom_layouts.alttp.entrances import EXIT_ROWS, doors
from moonpearl.rom_layouts.alttp.items import LOCATIONS, PRIZE_SLOTS
from tests.playtest.alttp.support import failures, image_of, pearl_of

SETTINGS = ("boss_shuffle=full", "enemy_shuffle=random", "timer=countdown_ohko")
MINI_MOLDORM_CAVE = 0x123
DOORS = doors(inverted=False)
HOLE = "Skull Woods First Section Hole (North)"
FIRST_PRICE = byte("first ware's price", shops.STOCK.offset + 2)

# Each replaces one opcode. The addresses are from spannerisms/jpdasm.
RTL, BRA, LDA_INDEXED = 0x6B, 0x80, 0xBD
NEVER_SAVES = {byte("start of SaveGameFile", 0x94A): RTL}
DUNGEONS_COUNT_AS_CAVES = {byte("Continue's branch for a death in a cave", 0x4F5BC): BRA}
NOTHING_DROPS = {byte("store that turns an enemy into its drop", 0x379D7): LDA_INDEXED}


def changed(table, bits=1):
    return lambda image: {table: table.read(image) ^ bits}


def with_idle_tag(image):
    """The cave's tag gets the routine of a room that has none."""
    routines = 0xC27D
    return {word("tag's routine", routines + 2 * 3): word("no tag's routine", routines).read(image)}


def rooms_with(room, change):
    def writes(image):
        rooms = sprites.read_rooms(image)
        rooms[room] = rooms[room]._replace(sprites=change(rooms[room].sprites))
        return sprites.room_writes(image, rooms)

    return writes


def without_graphics(image):
    return {sprites.GRAPHICS_SETS: [[1, 1, 1, 1]] * len(sprites.GRAPHICS_SETS.read(image))}


def other_words(image):
    return {text.MESSAGES: [text.encode_script("No.")] * text.MESSAGE_COUNT}


@pytest.mark.parametrize(
    ("kind", "name", "broken", "said"),
    [
        ("chest", "^Link's House", changed(LOCATIONS["Link's House"].item), "the item is not"),
        ("item", "^Library", changed(LOCATIONS["Library"].item), "the item is not"),
        ("boss", "^Eastern Palace", rooms_with(0xC8, lambda _: ()), "does not appear"),
        ("prize", "^Eastern", lambda _: dict.fromkeys(PRIZE_SLOTS["Eastern Palace - Prize"].cells[:1], 0), "prizes"),
        ("hint", "tile_eastern_palace", other_words, "not the hint's"),
        ("room", f"{MINI_MOLDORM_CAVE:03X}", without_graphics, "are not loaded"),
        ("area", "Area 2B$", without_graphics, "are not loaded"),
        ("shutter", f"{MINI_MOLDORM_CAVE:03X}", with_idle_tag, "stay shut"),
        ("timer", "", lambda _: {switches.TIMER: "countdown"}, "whether a scratch kills"),
        ("goal", "want of a crystal", lambda _: {switches.GANON_CRYSTALS: 0}, "Ganon falls"),
        ("door", "^Eastern Palace$", changed(DOORS["Eastern Palace"].cells[0]), "does not lead to"),
        ("exit", "^Eastern Palace", changed(EXIT_ROWS["Eastern Palace Exit"]["link_x"], 0x40), "does not come out"),
        ("hole", re.escape(HOLE), changed(DOORS[HOLE].cells[0]), "does not lead to"),
        ("shop", "Dark Death Mountain", changed(FIRST_PRICE), "the price of"),
        ("save and quit", "Link's House", lambda _: NEVER_SAVES, "the saved sum of rupees"),
        ("death", "in a dungeon", lambda _: DUNGEONS_COUNT_AS_CAVES, "the room and the sum"),
        ("client", "across a save", lambda _: NEVER_SAVES, "items received after the reset"),
        ("key", "Room 072", lambda _: NOTHING_DROPS, "no key is dropped"),
    ],
)
def test_a_step_can_fail(kind, name, broken, said):
    pearl = pearl_of(*SETTINGS)
    sound = image_of(pearl)
    assert failures(pearl, sound, kind, name) == []
    image = bytearray(sound)
    for table, value in broken(sound).items():
        table.write(image, value)
    assert said in " ".join(failures(pearl, bytes(image), kind, name))
