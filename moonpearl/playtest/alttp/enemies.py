"""Steps for shuffled enemies: each room and area loads their graphics, and a blade wins each shutter and key."""

from collections.abc import Callable, Iterator
from functools import partial

from moonpearl.patcher.alttp.enemies import can_draw
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, LARGE_AREAS, Driver, Sprite, outdoor_spot
from moonpearl.playtest.alttp.fights import strike
from moonpearl.playtest.alttp.files import load_file, save_and_quit
from moonpearl.playtest.alttp.gear import lend
from moonpearl.playtest.alttp.places import DUNGEON_ENTRANCES
from moonpearl.playtest.steps import Step, require
from moonpearl.rom_layouts.alttp.bosses import ARENA_ROOMS
from moonpearl.rom_layouts.alttp.enemies import ENEMIES, SHUTTER_TAGS
from moonpearl.rom_layouts.alttp.rooms import read_headers
from moonpearl.rom_layouts.alttp.sprites import RoomSprites, read_rooms
from moonpearl.rom_layouts.table import Image

_ANY_DUNGEON = DUNGEON_ENTRANCES["Eastern Palace"]
_NEED_THEIR_DOOR = (0xFF, 0x109, 0x10F, 0x110, 0x112, 0x115, 0x11F)
"""Shops, which the engine sets up by the door that Link came through. The doors' steps load them."""
_KEYS = (0xE4, 0xE5)
_ALIVE, _DOES_NOT_COUNT = 9, 0x40
_WEST, _EAST, _NORTH, _SOUTH = 0x78, 0x178, 0x78, 0x178
_TAGGED_QUARTERS = {
    1: (_WEST, _NORTH),
    2: (_EAST, _NORTH),
    3: (_WEST, _SOUTH),
    4: (_EAST, _SOUTH),
    5: (_WEST, _SOUTH),
    6: (_EAST, _SOUTH),
    7: (_WEST, _NORTH),
    8: (_WEST, _SOUTH),
}
"""Where Link must be for a shutter's tag to act. The other tags act anywhere."""
_FRAMES_TO_KILL = 900


def _expect_drawable(driver: Driver, listed: set[int]) -> None:
    sheets = bytes(driver.ram[at.SPRITE_SHEETS])
    for kind in {sprite.kind for sprite in driver.sprites(*ENEMIES)} & listed:
        require(can_draw(sheets, kind), f"the graphics of the {ENEMIES[kind].name} are not loaded")


def _load_room(driver: Driver, number: int, room: RoomSprites) -> None:
    driver.go_to_room(_ANY_DUNGEON, number)
    _expect_drawable(driver, {sprite.kind for sprite in room.sprites if not sprite.is_spawner})
    driver.ram[at.THROUGH_WALLS] = 1
    driver.run(20)


def _load_area(driver: Driver, area: int, progress: int) -> None:
    def load_file_at_that_stage() -> None:
        # The game looks up each area's graphics for the stage only as it loads a file or warps.
        driver.go_inside(HOUSE_ENTRANCE)
        driver.ram[at.PROGRESS] = progress
        save_and_quit(driver)
        load_file(driver)
        driver.wait_until_free()
        lend(driver, "Moon Pearl", "Flippers")

    driver.remembered(("stage", progress), load_file_at_that_stage)
    driver.come_out_at(outdoor_spot(area, 0x100, 0x100))
    _expect_drawable(driver, set(ENEMIES))
    driver.ram[at.THROUGH_WALLS] = 1
    driver.run(20)


def _kill(driver: Driver, left: Callable[[], list[Sprite]], swordless: bool) -> None:
    """Plain enemies fall to the weakest blade. The others are the original game's, and are removed."""
    for frame in range(_FRAMES_TO_KILL):
        if not (targets := left()):
            return
        target = targets[0]
        if target.kind not in ENEMIES or not ENEMIES[target.kind].plain:
            driver.ram[at.SPRITE_STATE + target.slot] = 0
            continue
        driver.ram[at.SPRITE_HEALTH + target.slot] = min(driver.ram[at.SPRITE_HEALTH + target.slot], 1)
        driver.ram[at.LAYER] = target.layer & 1
        weapon = "Hammer" if swordless else "Fighter Sword"
        # Some turn a shield or a mask towards Link.
        strike(driver, weapon, target.x, target.y - 8, frame, swordless, both_sides=True)
    require(not left(), f"the {ENEMIES[target.kind].name if target.kind in ENEMIES else 'enemy'} cannot be killed")


def _on_screen(driver: Driver, sprite: Sprite) -> bool:
    right, down = sprite.x - driver.emulator.word(at.CAMERA_X), sprite.y - driver.emulator.word(at.CAMERA_Y)
    return 0 <= right < 0x100 and 0 <= down < 0x100


def _open_shutter(driver: Driver, number: int, room: RoomSprites, tag: int, swordless: bool) -> None:
    ram, first = driver.ram, room.sprites[0]
    x, y = _TAGGED_QUARTERS.get(tag, ((first.x & 0x10) * 16 + _WEST, (first.y & 0x10) * 16 + _NORTH))
    driver.go_to_room(_ANY_DUNGEON, number, x, y)
    home = driver.position
    ram[at.SPRITE_SPAWNERS] = bytes(8)

    def left() -> list[Sprite]:
        counted = [each for each in driver.sprites() if not ram[at.SPRITE_FLAGS + each.slot] & _DOES_NOT_COUNT]
        for sprite in counted:
            # Off the screen a sprite stands still, and cannot be hit.
            if not _on_screen(driver, sprite):
                ram[at.SPRITE_STATE + sprite.slot] = 0
        return [each for each in counted if ram[at.SPRITE_STATE + each.slot] == _ALIVE]

    ram[at.SHUTTERS_SHUT] = 1
    _kill(driver, left, swordless)
    driver.put(*home)
    require(driver.run_until(lambda: not left() and not ram[at.SHUTTERS_SHUT], 300), "the shutters stay shut")


def _take_key(driver: Driver, number: int, room: RoomSprites, swordless: bool) -> None:
    index = next(index for index, sprite in enumerate(room.sprites) if sprite.is_key) - 1
    listed, ram = room.sprites[index], driver.ram
    driver.go_to_room(_ANY_DUNGEON, number, (listed.x & 0x10) * 16 + _WEST, (listed.y & 0x10) * 16 + _NORTH)
    carriers = [sprite.slot for sprite in driver.sprites(listed.kind) if ram[at.SPRITE_KEY + sprite.slot]]
    require(carriers, "no enemy carries the key")

    def left() -> list[Sprite]:
        alive = (each for each in driver.sprites(listed.kind) if ram[at.SPRITE_STATE + each.slot] == _ALIVE)
        return [each for each in alive if each.slot in carriers]

    home = driver.position
    _kill(driver, left, swordless)
    driver.put(*home)
    require(driver.run_until(lambda: next(driver.sprites(*_KEYS), None), 120), "no key is dropped")


def _areas() -> list[int]:
    covered = {area + step for area in LARGE_AREAS for step in (1, 8, 9)}
    return [area for area in range(0x80) if area & 0x3F not in covered]


def enemy_steps(driver: Driver, image: Image, swordless: bool) -> Iterator[Step]:
    arenas, headers = {arena.room for arena in ARENA_ROOMS.values()}, read_headers(image)
    for number, room in read_rooms(image).items():
        if number in arenas or number in _NEED_THEIR_DOOR:
            continue
        yield Step("room", f"Room {number:03X}", partial(_load_room, driver, number, room))
        for tag in (headers[number].tag_1, headers[number].tag_2):
            if tag in SHUTTER_TAGS and room.sprites:
                name = f"Room {number:03X}, shutter {tag}"
                yield Step("shutter", name, partial(_open_shutter, driver, number, room, tag, swordless))
        carriers = [before for before, sprite in zip(room.sprites, room.sprites[1:], strict=False) if sprite.is_key]
        if carriers and carriers[0].kind in ENEMIES and ENEMIES[carriers[0].kind].plain:
            yield Step("key", f"Room {number:03X}", partial(_take_key, driver, number, room, swordless))
    for area in _areas():
        yield Step("area", f"Area {area:02X}", partial(_load_area, driver, area, 2))
        if area < 0x40:
            yield Step("area", f"Area {area:02X} after Agahnim", partial(_load_area, driver, area, 3))
