"""Each keycard's doors, which open for it and for no other."""

from collections.abc import Iterator
from functools import partial

from moonpearl.model.super_metroid.keycards import KEYCARDS, keycard_doors
from moonpearl.model.super_metroid.zebes import DOORS, door_name
from moonpearl.patcher.super_metroid.doors import EXITS
from moonpearl.patcher.super_metroid.rooms import cap_of
from moonpearl.playtest.steps import Step, require
from moonpearl.playtest.z3m3.tour import JoinedTour
from moonpearl.rom_layouts.super_metroid import equipment, ram, tables

_EVERY_CARD = 0xFFFF


def _opens(tour: JoinedTour, door: str, cards: int) -> bool:
    samus = tour.samus
    tour.visit(DOORS[door].room)
    samus.set_word(equipment.CARDS, cards)
    record = tour.cartridge.door(EXITS[tour.links[door]]).read(tour.emulator.image)
    there = [plm for plm in samus.plms() if plm.x == record.cap_x and 0 <= plm.y - record.cap_y < 4]
    require(not any(cap_of(plm.type) or plm.type in tables.EYE_DOOR_PLMS for plm in there), "the old cap is there too")
    require(there, "the door has no lock")

    def is_open() -> int:
        samus.shoot(there[0])
        return tour.emulator.ram[ram.OPENED_DOORS + there[0].argument // 8] >> there[0].argument % 8 & 1

    return tour.emulator.run_until(is_open, 60)


def _try_cards(tour: JoinedTour, door: str, card: str) -> None:
    bit = 1 << KEYCARDS.index(card)
    require(not _opens(tour, door, _EVERY_CARD ^ bit), f"it opens without the {card}")
    require(_opens(tour, door, bit), f"the {card} does not open it")


def keycard_steps(tour: JoinedTour) -> Iterator[Step]:
    for door, card in keycard_doors(tour.world.settings).items():
        yield Step("keycard", door_name(door), partial(_try_cards, tour, door, card))
