"""Writes the doors that keycards open, and the plaque that says how many bosses open Tourian."""

from moonpearl.model.seed import World
from moonpearl.model.super_metroid.keycards import keycard_doors
from moonpearl.model.super_metroid.zebes import DOORS
from moonpearl.patcher.super_metroid.doors import EXITS
from moonpearl.patcher.super_metroid.zebes import settings_of
from moonpearl.rom_layouts.table import Image, Writes
from moonpearl.rom_layouts.z3m3 import keycards
from moonpearl.rom_layouts.z3m3.cartridge import COMBO

_END = {"room": 0, "type": 0, "x": 0, "y": 0, "argument": 0}


def keycard_writes(world: World, image: Image) -> Writes:
    """The image's doors must be linked already, as each cap's place is read from the record that arrives there."""
    plms = []
    for number, (key, card) in enumerate(keycard_doors(world.settings).items()):
        door = DOORS[key]
        record = COMBO.door(EXITS[world.entrances.get(key, door.partner)]).read(image)
        plms += [(door.room, plm) for plm in keycards.door_plms(card, number, door.facing, record.cap_x, record.cap_y)]
    if (bosses := settings_of(world).tourian_bosses) < 4:
        plms.append((keycards.STATUES_HALLWAY, keycards.tourian_plaque(bosses)))
    rows = [*({"room": COMBO.rooms[room], **plm._asdict()} for room, plm in plms), _END]
    return {keycards.added_plms(len(rows)): rows}
