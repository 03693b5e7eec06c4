"""Every moved door and elevator, and the doors that have code of their own."""

from collections.abc import Iterator
from functools import partial

from moonpearl.model.super_metroid.keycards import keycard_doors
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import AREAS, DOORS, ROOMS, door_name
from moonpearl.patcher.super_metroid.doors import EXITS
from moonpearl.patcher.super_metroid.rooms import cap_of
from moonpearl.patcher.super_metroid.zebes import settings_of
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.samus import SCREEN
from moonpearl.playtest.super_metroid.tour import ELEVATOR, LANDING_SITE, Tour
from moonpearl.rom_layouts.super_metroid import ram, tables
from moonpearl.rom_layouts.super_metroid.cartridge import pointer_to

_ROOM_MUSIC, _MUSIC_PLAYING = 0x07CB, 0x07F3
_EXPLORED, _EXPLORED_BY_AREA, _LAST_MAP_BYTE = 0x07F7, 0xCD52, 0xFF
_WATER_DELAY, _LAYER_FROM_CAMERA = 0x0A9C, 0x091D
_CROCOMIRE_FRONT, _CROCOMIRE_BACK = "122:2", "122:1"
_LAST_SPRITE_OBJECT = 0xEF78
_SHOT_X, _SHOT_Y, _SHOT_SCRIPT = 0x1A5B, 0x1AA3, 0x1B57
# The ninth enemy projectile: its kind, its code, its door's bit, its script, the script's timer and its picture.
_EYE_DOOR_SHOT = {0x19A7: 0xB743, 0x1A13: 0xB6B9, 0x1B33: 8, _SHOT_SCRIPT: 0, 0x1B9F: 50, 0x1B7B: 0x8000}
_STATUES_HALLWAY = "26:1"


def _expect_arrival(tour: Tour, door: str, key: str) -> None:
    samus, partner = tour.samus, DOORS[key]
    x, y = samus.position
    screen_x, screen_y = tables.SCREENS[key]
    # An elevator's rider starts just beyond the screen's edge.
    is_near = x // SCREEN == screen_x and (y + 48 - screen_y * SCREEN) % 0x10000 < SCREEN + 96
    require(is_near, f"Samus arrives on screen {x // SCREEN, y // SCREEN}, and the door is on {screen_x, screen_y}")
    expect(samus.word(game.AREA), AREAS.index(ROOMS[partner.room].area), "the area's number")
    require(samus.word(_ROOM_MUSIC), "the room goes on playing the last room's music")
    expect(samus.word(_MUSIC_PLAYING), samus.word(_ROOM_MUSIC), "the set of music")
    require(samus.word(ram.INVINCIBLE) >= ram.SAFE_FRAMES_ON_ARRIVAL - 1, "Samus can be hurt as soon as she arrives")
    wanted = rolls_of(tour.world).caps.get(key, partner.cap)
    if wanted not in ("grey", "eye") and partner.kind == "door" and key not in keycard_doors(tour.world.settings):
        record = tour.cartridge.door(EXITS[door]).read(tour.emulator.image)
        caps = [cap_of(plm.type) for plm in samus.plms() if (plm.x, plm.y) == (record.cap_x, record.cap_y)]
        expect(next(filter(None, caps), "blue"), wanted, "the cap behind Samus")


def _take(tour: Tour, door: str) -> None:
    samus, memory, partner = tour.samus, tour.emulator.ram, tour.links[door]
    here, there = (AREAS.index(ROOMS[DOORS[end].room].area) for end in (door, partner))
    tour.visit(DOORS[door].room)
    # No room lies in the map's last corner, so a mark there shows whose map is in use.
    memory[_EXPLORED_BY_AREA + 0x100 * there + _LAST_MAP_BYTE], memory[_EXPLORED + _LAST_MAP_BYTE] = 0, 1
    tour.leave_by(door)
    _expect_arrival(tour, door, partner)
    require(bool(memory[_EXPLORED + _LAST_MAP_BYTE]) == (here == there), "the explored map is another area's")
    if DOORS[door].kind == "elevator":
        samus.shield()
        samus.wait(lambda: not samus.word(ram.ELEVATOR), 900, "the elevator never stops")
        pad = samus.enemy(ELEVATOR)
        require(pad and abs(pad[0] - samus.position[0]) < 16, "Samus is not on the elevator")
    else:
        samus.expect_running("the game stops in the next room")
        if not tour.has_kept(DOORS[partner].room):
            tour.keep(DOORS[partner].room)


def _moved_doors(tour: Tour) -> list[str]:
    """Put each room's doors after a door that leads there, which saves entering the room for their sake."""
    waiting: dict[int, list[str]] = {}
    for door, partner in tour.world.entrances.items():
        if partner != DOORS[door].partner:
            waiting.setdefault(DOORS[door].room, []).append(door)
    ordered: list[str] = []
    for start in (LANDING_SITE, *list(waiting)):
        doors = waiting.pop(start, [])
        for door in doors:
            doors += waiting.pop(DOORS[tour.links[door]].room, [])
        ordered += doors
    return ordered


def _leave_crocomire_alive(tour: Tour) -> None:
    tour.restore("new")
    tour.warp(_CROCOMIRE_FRONT)
    tour.emulator.run(20)
    samus = tour.samus
    samus.shield()
    tour.walk_into(pointer_to(EXITS[_CROCOMIRE_BACK]), tables.SCREENS[_CROCOMIRE_BACK], "left")
    old_room = samus.word(game.ROOM)
    samus.wait(lambda: samus.word(game.ROOM) != old_room, 300, "the next room never starts")
    # Crocomire asks for this on only some of his frames.
    samus.set_word(ram.BOSS_BACKGROUND_PENDING, 1)
    samus.set_word(_LAST_SPRITE_OBJECT, 0xFFFF)
    samus.wait(lambda: samus.word(game.DOOR_FUNCTION) == game.FADING_IN, 600, "the next room never fades in")
    require(not samus.word(ram.BOSS_BACKGROUND_PENDING), "Crocomire is about to be drawn over the next room")
    require(samus.word(_LAST_SPRITE_OBJECT) != 0xFFFF, "a sprite of the last room is left to crash the game")


def _leave_water_between_screens(tour: Tour, door: str) -> None:
    samus = tour.samus
    tour.visit(DOORS[door].room)
    tour.walk_into(pointer_to(EXITS[door]), tables.SCREENS[door], DOORS[door].facing)
    samus.set_word(_WATER_DELAY, 3)
    samus.set_word(_LAYER_FROM_CAMERA, samus.word(_LAYER_FROM_CAMERA) + 5)
    samus.wait(lambda: samus.word(game.DOOR_FUNCTION) == game.FADING_IN, 600, "the next room never fades in")
    require(not samus.word(_WATER_DELAY), "Samus would move as if under water")
    samus.finish_transition()
    tour.emulator.run(2)
    require((samus.word(game.LAYER_X) - samus.word(game.CAMERA_X)) % 16 == 0, "the room is drawn out of line")


def _outlive_an_eye_door(tour: Tour) -> None:
    samus = tour.samus
    tour.restore("new")
    x, y = samus.position
    for offset, value in {**_EYE_DOOR_SHOT, _SHOT_X: x, _SHOT_Y: y - 48}.items():
        samus.set_word(offset, value)
    tour.emulator.ram[ram.OPENED_DOORS + 1] |= 1
    tour.emulator.run(2)
    require(samus.word(_SHOT_SCRIPT), "the shot flies on, and its end is written into another's memory")


def _open_tourian(tour: Tour, dead: int) -> None:
    tour.restore("new")
    for boss in list(ram.BOSS_FLAGS)[len(ram.BOSS_FLAGS) - dead :]:
        tour.emulator.ram[ram.BOSS_FLAGS[boss]] |= 1
    # Z3M3 counts the tokens that the bosses give.
    tour.emulator.ram[ram.BOSS_TOKENS] = (1 << dead) - 1
    tour.warp(_STATUES_HALLWAY)
    is_open = bool(tour.samus.word(ram.EVENTS) & ram.TOURIAN_OPEN)
    require(is_open == (dead >= settings_of(tour.world).tourian_bosses), f"Tourian is {'open' if is_open else 'shut'}")


def door_steps(tour: Tour) -> Iterator[Step]:
    moved = _moved_doors(tour)
    for door in moved:
        yield Step(DOORS[door].kind, door_name(door), partial(_take, tour, door))
    yield Step("room fix", "Leaving a living Crocomire", partial(_leave_crocomire_alive, tour))
    yield Step("room fix", "An eye door that dies with its shot in the air", partial(_outlive_an_eye_door, tour))
    if sideways := next((door for door in moved if DOORS[door].facing in ("left", "right")), None):
        name = "Leaving water, with the picture out of line"
        yield Step("room fix", name, partial(_leave_water_between_screens, tour, sideways))
    needed = settings_of(tour.world).tourian_bosses
    for dead in range(max(0, needed - 1), needed + 1):
        yield Step("tourian", f"With {dead} of the four bosses dead", partial(_open_tourian, tour, dead))
