"""Steps that walk through each door, fall into each hole and leave by each exit."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from moonpearl.generator.alttp.doors import is_mouth
from moonpearl.generator.alttp.wiring import layout_of
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import World
from moonpearl.patcher.alttp.entrances import CLEAR_OF_ALL_SEALS
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver, outdoor_spot
from moonpearl.playtest.alttp.gear import lend
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.places import HOLES
from moonpearl.playtest.emulator import Button
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.rom_layouts.alttp.entrances import ENTRANCE_IDS, doors

_BACK_DOOR = "Tavern North"
_BOMBED_AND_UNSEALED = 0x22
_TURTLE_ROCK_WALLS_BOMBED = {at.ROOM_FLAGS + 2 * room + 1: 0xF0 for room in (0x23, 0xD5)}
"""Unless doors are shuffled, these two ways out must first be bombed from within."""
_HOULIHAN_ENTRANCE = 0x82
_HOLE_TILE = 0xDC6
SHOPKEEPERS = (0xBB, 0xE9)
_POND = 0x72
"""It makes the keeper of the upgrade shop."""
_OVER_A_PIT = 0x01


def expect_outside(driver: Driver, door: str) -> None:
    """Link has come out of this door, and no other."""
    spot, (x, y) = doors(driver.inverted)[door].outside, driver.position
    heights = (spot["link_y"], CLEAR_OF_ALL_SEALS.get(spot["room"], spot["link_y"]))
    leeway = 64 if door == _BACK_DOOR else 40
    near = abs(x - spot["link_x"]) <= 16 and any(abs(y - height) <= leeway for height in heights)
    here = driver.mode == Mode.OUTDOORS and driver.ram[at.AREA] == spot["area"] and near
    require(here, f"Link does not come out at {door}")
    expect(driver.ram[at.DARK_WORLD], spot["area"] & 0x40, "the flag for the Dark World")


def walk_out(driver: Driver, way: Button = "down") -> None:
    driver.remove_sprites()
    require(driver.run_until(lambda: driver.mode != Mode.INDOORS, 400, way), "Link cannot walk out")
    require(driver.run_until(lambda: driver.mode == Mode.OUTDOORS, 600), "the overworld does not load")


class Doors:
    def __init__(self, driver: Driver, world: World, rolls: Rolls) -> None:
        self._driver, self._doors = driver, doors(driver.inverted)
        self.targets, self.exits = layout_of(world.settings, world.entrances, world.exits)
        self.shuffled = world.settings["entrances"] != "none"
        self._ids = ENTRANCE_IDS | {name: cave.entrance_id for name, cave in rolls.take_any.items()}

    def steps(self) -> Iterator[Step]:
        for door, target in self.targets.items():
            if not self._doors[door].outside:
                yield Step("hole", door, partial(self._fall_in, door))
                continue
            yield Step("door", door, partial(self.go_through, door))
            yield Step("exit", target if is_mouth(target) else f"Back out of {door}", partial(self._leave, door))
        for mouth in sorted(self.exits.keys() - self.targets.values()):
            yield Step("exit", mouth, partial(self._leave_houlihan_room, mouth))

    def door_to(self, interior: str) -> str | None:
        return next((door for door, target in self.targets.items() if target == interior), None)

    def number_of_door_to(self, interior: str) -> int:
        door = self.door_to(interior)
        return (door and self._doors[door].number) or 0

    def go_through(self, door: str) -> None:
        self._driver.remembered(("door", door), partial(self._walk_in, door))

    def _stand_at(self, spot: Mapping[str, int]) -> None:
        driver = self._driver
        driver.go_inside(HOUSE_ENTRANCE)
        lend(driver, "Moon Pearl", "Titans Mitts", "Pegasus Boots", "Flippers")
        driver.write({at.PROGRESS: 3, at.CRYSTALS: 0x7F})
        driver.set_bits({at.AREA_FLAGS + spot["area"]: _BOMBED_AND_UNSEALED, at.AREA_FLAGS + 0x43: 0x20})
        driver.set_bits(_TURTLE_ROCK_WALLS_BOMBED)
        driver.come_out_at(spot)

    def _walk_in(self, door: str) -> None:
        driver, spot = self._driver, self._doors[door].outside
        self._stand_at(spot)
        driver.wait_until_free()
        driver.remove_sprites()
        way: Button = "down" if door == _BACK_DOOR else "up"

        def going_in() -> bool:
            return driver.mode == Mode.IRIS_CLOSING

        if not driver.run_until(going_in, 90, way):
            self._uncover(spot)
            require(driver.run_until(going_in, 200, way), "the door does not let Link in")
        self._expect_behind(door)

    def _uncover(self, spot: Mapping[str, int]) -> None:
        """Lift or dash into whatever stands on the door."""
        driver = self._driver
        driver.put(spot["link_x"], spot["link_y"] + 40)
        driver.run(24, "up")
        driver.run_until(lambda: driver.mode != Mode.OUTDOORS, 70, "up", "a")
        driver.run_until(lambda: driver.mode != Mode.OUTDOORS or driver.is_free(), 100)

    def _fall_in(self, hole: str) -> None:
        driver, place = self._driver, HOLES[hole]
        # The game tells holes apart by Link's X and the camera's Y.
        camera_y = place.y + 24
        self._stand_at(outdoor_spot(place.area, place.x, camera_y + 0x60, camera_y))
        driver.remove_sprites()
        # Most holes are hidden, so the ground under Link is opened as lifting a bush opens it.
        row, column = (camera_y + 0x60) // 16, place.x // 16
        for tile in product(range(row, row + 3), range(column - 1, column + 2)):
            driver.emulator.set_word(at.MAP_TILES + 0x80 * tile[0] + 2 * tile[1], _HOLE_TILE)
        driver.write({at.SUBMODE: 0, at.LINK_STATE: _OVER_A_PIT})
        require(driver.run_until(lambda: driver.mode == Mode.FALLING_IN, 200), "Link does not fall")
        self._expect_behind(hole)

    def _expect_behind(self, door: str) -> None:
        driver, target = self._driver, self.targets[door]
        require(driver.run_until(lambda: driver.mode == Mode.INDOORS, 900), "no room loads")
        require(driver.ram[at.ENTRANCE] == self._ids[target], f"it does not lead to {target}")
        driver.remove_sprites(*SHOPKEEPERS, _POND)
        driver.wait_until_free()

    def _leave(self, door: str) -> None:
        driver, target = self._driver, self.targets[door]
        self.go_through(door)
        driver.forget(("door", door))
        walk_out(driver, "up" if door == _BACK_DOOR else "down")
        expect_outside(driver, self.exits.get(target, door))
        driver.wait_until_free()

    def _leave_houlihan_room(self, mouth: str) -> None:
        """A fall that matches no hole ends here."""
        driver = self._driver
        driver.go_inside(_HOULIHAN_ENTRANCE)
        driver.warp(driver.room, 0x78, 0x1C0)
        walk_out(driver)
        expect_outside(driver, self.exits[mouth])
