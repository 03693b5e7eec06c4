"""Steps that start a file, save it and load it again."""

from collections.abc import Iterator
from functools import partial

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.doors import Doors, expect_outside, walk_out
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.alttp.gear import give_rupees
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.places import DUNGEON_ENTRANCES
from moonpearl.playtest.steps import Step, expect, require

_HOUSE, _SANCTUARY, _CHAPEL, _MOUNTAIN_CAVE = 0x104, 0x12, 0x112, 0xE4
_END_OF_OLD_MANS_CAVE = 0xF1
_WAYS_OUT = {
    _SANCTUARY: "Sanctuary Exit",
    _MOUNTAIN_CAVE: "Old Man House Exit (Bottom)",
    _END_OF_OLD_MANS_CAVE: "Old Man Cave Exit (East)",
}
_DOORS_FROM_THE_LEFT = {_HOUSE: 0x178, _SANCTUARY: 0xF8}
_GAME_OVER_MENU = 9
_MARK = 123
"""A sum of rupees by which a step knows its own save."""


def name_a_file(driver: Driver) -> None:
    """From power on to the file screen, with a new file under the cursor."""
    require(driver.run_until(lambda: driver.mode == Mode.FILE_SELECT, 900, tap="start"), "no file screen appears")
    require(driver.run_until(lambda: driver.mode == Mode.NAMING, 200, tap="a"), "no file can be made")
    driver.run(40)
    driver.tap("a")
    require(driver.run_until(lambda: driver.mode == Mode.FILE_SELECT, 200, tap="start"), "the file cannot be named")


def choose_start(driver: Driver, choice: int = 0) -> None:
    """Answer the menu of starting places, if the game shows it, and wait until the room has loaded."""
    started = driver.run_until(lambda: driver.mode in (Mode.START_MENU, Mode.INDOORS, Mode.OUTDOORS), 900)
    require(started, "the file does not load")
    if driver.mode == Mode.START_MENU:
        driver.run(60)
        for _ in range(choice):
            driver.tap("down")
        require(driver.run_until(lambda: driver.mode != Mode.START_MENU, 200, tap="a"), "the start menu hangs")


def load_file(driver: Driver, choice: int = 0) -> None:
    """From the title or the file screen."""
    on_the_way = (Mode.TITLE, Mode.FILE_SELECT)
    require(driver.run_until(lambda: driver.mode not in on_the_way, 1200, tap="start"), "the file does not load")
    choose_start(driver, choice)


def reset_and_load(driver: Driver) -> None:
    driver.emulator.reset()
    # For a while after a reset, memory still shows the game that was being played.
    require(driver.run_until(lambda: driver.mode == Mode.TITLE, 200), "the game does not restart")
    load_file(driver)
    driver.wait_until_free()


def save_and_quit(driver: Driver) -> None:
    require(driver.run_until(lambda: driver.mode == Mode.TEXT, 60, tap="select"), "Select opens no menu")
    driver.run(60)
    driver.tap("down")
    require(driver.run_until(lambda: driver.mode == Mode.TITLE, 600, tap="a"), "the game does not quit")


def die(driver: Driver) -> None:
    driver.protected = False
    driver.write({at.INVULNERABLE: 0, at.BLINK_TIMER: 0, at.HEALTH: 0, at.PENDING_DAMAGE: 8})
    require(driver.run_until(lambda: driver.mode == Mode.DYING, 300), "Link does not die")


def continue_after_death(driver: Driver) -> None:
    require(driver.run_until(lambda: driver.ram[at.SUBMODE] == _GAME_OVER_MENU, 900), "no game-over menu appears")
    require(driver.run_until(lambda: driver.mode != Mode.DYING, 200, tap="a"), "Continue does nothing")
    choose_start(driver)
    driver.wait_until_free()


class Files:
    def __init__(self, driver: Driver, doors: Doors, world_state: str, equipment: bytes) -> None:
        self._driver, self._doors, self._standard = driver, doors, world_state == "standard"
        self._equipment = equipment

    def new_file(self) -> None:
        driver = self._driver
        name_a_file(driver)
        load_file(driver)
        if self._standard:
            require(driver.run_until(driver.is_free, 1500, "down", tap="a"), "Link does not get out of bed")
        driver.wait_until_free()
        expect(driver.room, _HOUSE, "the first room")
        expect(driver.ram[at.PROGRESS] >= 2, not self._standard, "whether Zelda has been rescued")
        found = driver.ram[at.INVENTORY]
        for offset, wanted in enumerate(self._equipment, at.INVENTORY.start):
            # The game fills in the dungeon's keys, and marks the lack of a sword in two ways.
            if offset != at.KEYS and (offset, driver.ram[offset]) != (at.SWORD, 0xFF):
                expect(found[offset - at.INVENTORY.start], wanted, f"the starting equipment's byte {offset:X}")
        # The other steps take place after the escape.
        driver.write({at.PROGRESS: 2, at.START_POINT: 1})
        driver.set_bits({at.PROGRESS_FLAGS: 0x14})
        driver.start_here()

    def steps(self) -> Iterator[Step]:
        second = ("Dark Chapel", _CHAPEL) if self._driver.inverted else ("Sanctuary", _SANCTUARY)
        # Inverted starts Link on the dark side of the mountain, unless the doors are shuffled.
        third = _END_OF_OLD_MANS_CAVE if self._driver.inverted and not self._doors.shuffled else _MOUNTAIN_CAVE
        for choice, (name, room) in enumerate([("Link's House", _HOUSE), second, ("Mountain Cave", third)]):
            yield Step("save and quit", f"Start again at {name}", partial(self._start_again, choice, room))
        yield Step("death", "Continue in a dungeon", self._die_in_a_dungeon)
        yield Step("death", "Continue outdoors", self._die_outdoors)

    def _start_again(self, choice: int, room: int) -> None:
        driver = self._driver

        def quit_game() -> None:
            driver.go_inside(DUNGEON_ENTRANCES["Eastern Palace"])
            give_rupees(driver, _MARK)
            # The old man has been led home, which adds the third place.
            driver.set_bits({at.PEOPLE_FLAGS: 0x01})
            save_and_quit(driver)
            require(driver.run_until(lambda: driver.mode == Mode.FILE_SELECT, 900, tap="start"), "no file screen")

        driver.remembered("saved and quit", quit_game)
        give_rupees(driver, 0)
        load_file(driver, choice)
        driver.wait_until_free()
        expect(driver.emulator.word(at.RUPEES), _MARK, "the saved sum of rupees")
        expect(driver.room, room, "the room")
        exits = self._doors.exits
        if room == _CHAPEL:
            door = str(self._doors.door_to("Inverted Dark Sanctuary"))
        elif room == _HOUSE:
            door = exits["Inverted Links House Exit" if driver.inverted else "Links House Exit"]
        else:
            door = exits[_WAYS_OUT[room]]
        # There Link starts in the doorway, and leaves by himself.
        if room != _END_OF_OLD_MANS_CAVE:
            left, top = driver.position[0] & ~0x1FF, driver.position[1] & ~0x1FF
            driver.put(left + _DOORS_FROM_THE_LEFT.get(room, 0x78), top + 0x1B0)
            walk_out(driver)
        expect_outside(driver, door)

    def _die_in_a_dungeon(self) -> None:
        driver = self._driver
        self._doors.go_through(str(self._doors.door_to("Eastern Palace Exit")))
        room = driver.room
        give_rupees(driver, _MARK)
        die(driver)
        continue_after_death(driver)
        expect((driver.room, driver.emulator.word(at.RUPEES)), (room, _MARK), "the room and the sum of rupees")
        walk_out(driver)
        expect_outside(driver, self._doors.exits["Eastern Palace Exit"])

    def _die_outdoors(self) -> None:
        driver = self._driver
        driver.go_inside(1)
        walk_out(driver)
        driver.wait_until_free()
        give_rupees(driver, _MARK)
        die(driver)
        continue_after_death(driver)
        expect((driver.room, driver.emulator.word(at.RUPEES)), (_HOUSE, _MARK), "the room and the sum of rupees")
