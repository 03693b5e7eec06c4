"""Every save station, the way back to the ship, and the three files."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from moonpearl.model.super_metroid.zebes import AREAS, ROOMS, TRAP_ROOMS
from moonpearl.playtest.steps import Step, StepFailed, expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.items import own_item, pick_up
from moonpearl.playtest.super_metroid.samus import BLOCK, HALF_HEIGHT
from moonpearl.playtest.super_metroid.tour import LANDING_SITE, Tour
from moonpearl.rom_layouts.super_metroid import equipment

_STATION_PLM, _SHIP = 0xB76F, 0xD07F
_ASKS_TO_SAVE, _SAVED = (0x17, 0x1C), 0x18
_EXPLORED_BY_AREA, _EXPLORED = 0xCD52, 0x07F7
_PROGRESS = 0xD8A0
"""A word of the item bits that no item has. It stands for all that a file keeps."""
_FIRST_FIND, _FIRST_FIND_ROOM = "Morphing Ball", 38


def step_into_ship(tour: Tour) -> None:
    if (ship := tour.samus.enemy(_SHIP)) is None:
        raise StepFailed("the ship is not there")
    tour.samus.put(ship[0], ship[1] - 3 * HALF_HEIGHT)
    tour.samus.free_camera()
    tour.emulator.run(40)


def save(tour: Tour, room: int) -> None:
    samus = tour.samus
    samus.set_word(game.MESSAGE, 0)
    if room == LANDING_SITE:
        step_into_ship(tour)
    elif station := next((plm for plm in samus.plms() if plm.type == _STATION_PLM), None):
        samus.put(BLOCK * station.x + 12, BLOCK * station.y - HALF_HEIGHT - 2)
    else:
        raise StepFailed("the room has no save station")
    asked = "the game does not offer to save"
    samus.wait(
        lambda: samus.word(game.MESSAGE) in _ASKS_TO_SAVE, 900, asked, tap="down" if room == LANDING_SITE else None
    )
    samus.wait(lambda: samus.word(game.MESSAGE) == _SAVED, 600, "the game does not save", tap="a")
    samus.expect_running("the game does not go on after saving")


def _after_saving(tour: Tour, room: int) -> None:
    """Be just past a save, with progress both before and after it."""
    if not tour.has_kept(f"saved in {room}"):
        tour.visit(room)
        tour.samus.set_word(equipment.ENERGY, tour.samus.word(equipment.MOST_ENERGY))
        tour.samus.set_word(_PROGRESS, 1)
        save(tour, room)
        tour.samus.set_word(_PROGRESS, 2)
        tour.keep(f"saved in {room}")
    tour.restore(f"saved in {room}")


def _expect_loaded(tour: Tour, room: int, progress: int) -> None:
    tour.expect_room(room, "the room that loads")
    expect(tour.samus.word(game.AREA), AREAS.index(ROOMS[room].area), "the area's number")
    expect(tour.samus.word(_PROGRESS), progress, "the mark of progress")
    tour.samus.expect_running("the game stops after loading")


def _continue(tour: Tour, room: int) -> None:
    _after_saving(tour, room)
    tour.samus.wait_until_free()
    tour.samus.die()
    tour.samus.load()
    _expect_loaded(tour, room, 1)


def _reset(tour: Tour, room: int) -> None:
    _after_saving(tour, room)
    tour.samus.reset()
    _expect_loaded(tour, room, 1)


def _from_trap(tour: Tour, room: int) -> None:
    tour.visit(room)
    tour.samus.set_word(_PROGRESS, 3)
    tour.samus.pause_and_go_to_ship()
    _expect_loaded(tour, LANDING_SITE, 3)


def _with_a_find(tour: Tour, by_dying: bool) -> None:
    samus, memory = tour.samus, tour.emulator.ram
    tour.visit(_FIRST_FIND_ROOM)
    pick_up(tour, _FIRST_FIND)
    samus.set_word(_PROGRESS, 4)
    brinstar, crateria = bytes(memory[_EXPLORED:][:0x100]), bytes(memory[_EXPLORED_BY_AREA:][:0x100])
    if by_dying:
        samus.die()
        tour.emulator.tap("down")
        samus.load()
    else:
        samus.pause_and_go_to_ship()
    _expect_loaded(tour, LANDING_SITE, 4)
    require(memory[_EXPLORED_BY_AREA + 0x100 :][:0x100] == brinstar, "Brinstar's explored map is lost")
    is_kept = all(now & before == before for now, before in zip(memory[_EXPLORED:][:0x100], crateria, strict=True))
    require(is_kept and memory[_EXPLORED:][:0x100] != brinstar, "Crateria's explored map is lost")
    samus.wait_until_free()
    tour.leave_by("8:2")
    samus.reset()
    _expect_loaded(tour, LANDING_SITE, 4)
    tour.expect_holdings(own_item(tour, _FIRST_FIND), "what the player holds after a reset")
    tour.client.expect_checks([_FIRST_FIND])


def play_another_file(tour: Tour, file: int) -> None:
    """A new file takes the room's items from the first, and keeps them."""
    samus, gift = tour.samus, "Super Missile"
    tour.restore("new")
    tour.client.items = [gift]
    tour.client.deliver_next()
    samus.expect_running("the game does not go on after a gift")
    samus.pause_and_go_to_ship()
    tour.emulator.reset()
    tour.emulator.run(20)
    samus.open_file_menu()
    for _ in range(file):
        tour.emulator.tap("down")
    samus.load()
    expect(samus.word(game.FILE), file, "the file's number")
    samus.wait_until_free()
    samus.expect_running("the game does not go on after a gift")
    samus.set_word(_PROGRESS, 5)
    samus.pause_and_go_to_ship()
    samus.reset()
    _expect_loaded(tour, LANDING_SITE, 5)
    tour.expect_holdings(Counter([gift]), "what the player holds")


def save_steps(tour: Tour) -> Iterator[Step]:
    for room in ROOMS.values():
        if {"save", "ship"} & set(room.stations):
            yield Step("continue", room.name, partial(_continue, tour, room.id))
            yield Step("reset", room.name, partial(_reset, tour, room.id))
    yield Step("way back", "From the pause screen, with an unsaved item", partial(_with_a_find, tour, False))
    yield Step("way back", "From the game-over screen, with an unsaved item", partial(_with_a_find, tour, True))
    for trap in TRAP_ROOMS:
        yield Step("trap", ROOMS[trap].name, partial(_from_trap, tour, trap))
