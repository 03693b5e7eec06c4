"""One playtest's view of Zebes: the world, the running game, and a saved state for each room that has been entered."""

import zlib
from collections import Counter

from construct import Int16ul

from moonpearl.generator.starting_items import starting_items
from moonpearl.model.seed import Pearl
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, Door, Facing
from moonpearl.patcher.super_metroid.doors import EXITS
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Button, Emulator, State
from moonpearl.playtest.steps import StepFailed, expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.samus import BLOCK, HALF_HEIGHT, Samus
from moonpearl.rom_layouts.super_metroid import ram, tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge, pointer_to

LANDING_SITE = 8
ELEVATOR = 0xD73F
_MOST_DOORS = 12
_FRAMES_TO_LAND, _FRAMES_TO_SETTLE = 8, 40
_ALL_BOSSES = slice(0xD828, 0xD82D)
"""Those of every area but Tourian."""


class Tour:
    def __init__(self, pearl: Pearl, emulator: Emulator, client: Client, cartridge: Cartridge) -> None:
        self.pearl, self.emulator, self.client, self.cartridge = pearl, emulator, client, cartridge
        self.world, self.samus = pearl.world, Samus(emulator)
        self.links = {door: DOORS[door].partner for door in DOORS} | self.world.entrances
        self._states: dict[str | int, State] = {}

    def keep(self, key: str | int) -> None:
        state = self.emulator.state()
        self._states[key] = state._replace(core=zlib.compress(state.core, 1))

    def has_kept(self, key: str | int) -> bool:
        return key in self._states

    def restore(self, key: str | int) -> None:
        state = self._states[key]
        self.emulator.restore(state._replace(core=zlib.decompress(state.core)))
        self.client.items = []

    @property
    def room_name(self) -> str:
        pointer = self.samus.word(game.ROOM)
        return next((ROOMS[room].name for room, at in self.cartridge.rooms.items() if at == pointer), "no room")

    def expect_room(self, room: int, what: str) -> None:
        expect(self.room_name, ROOMS[room].name, what)

    def expect_holdings(self, gained: Counter[str], what: str) -> None:
        wanted = Counter(starting_items(self.world.settings)) + gained
        expect(sorted(self.samus.items().elements()), sorted(wanted.elements()), what)

    def start_new_file(self) -> None:
        """Keep the states `files`, `new` and `peaceful`, which is a new file in which the bosses are dead."""
        self.samus.open_file_menu()
        self.keep("files")
        self.samus.load()
        self.samus.wait_until_free()
        self.expect_room(LANDING_SITE, "a new file's room")
        self.samus.wait(lambda: self.samus.word(game.POSE), 60, "Samus does not turn", "right")
        self.emulator.run(_FRAMES_TO_SETTLE)
        self.keep("new")
        self.emulator.ram[_ALL_BOSSES] = b"\x07" * 5
        self.keep("peaceful")

    def warp(self, door: str) -> None:
        """Arrive at a door from wherever Samus is, by the record of the door that leads to it."""
        record = DOORS[self.links[door]].exit_record
        assert record
        self.samus.shield()
        self.samus.start_transition(pointer_to(record), self.cartridge.door(record).read(self.emulator.image).direction)
        self.samus.finish_transition()
        self.expect_room(DOORS[door].room, f"the room of door {door}")

    def way_into(self, room: int) -> str:
        ways = [
            door
            for door in DOORS.values()
            if door.room == room
            and door.key not in self.cartridge.lost_doors
            and DOORS[self.links[door.key]].exit_record
        ]
        return min(ways, key=lambda door: (door.kind != "door", door.key not in EXITS, door.facing == "down")).key

    def visit(self, room: int) -> None:
        """Be in a room, in a new file whose bosses are dead."""
        if self.has_kept(room):
            self.restore(room)
        else:
            self.restore("peaceful")
            self.warp(self.way_into(room))
            self.keep(room)
        self.samus.shield()

    def _door_number(self, record: int) -> int:
        doors = self.cartridge.in_rooms("door list", self.samus.word(game.DOOR_LIST), Int16ul[_MOST_DOORS])
        records = list(doors.read(self.emulator.image))
        require(record in records, "the room does not list the door")
        return records.index(record)

    def walk_into(self, record: int, screen: tuple[int, int], facing: Facing) -> None:
        """Take away the cap of a door of this room, and go through it by the pad until the screen starts to fade."""
        samus = self.samus
        blocks = samus.door_blocks(self._door_number(record), screen)
        require(blocks, "the room has no blocks for the door")
        x, y = min(blocks)
        sideways = range(y, y + 4)
        columns, rows, place = {
            "left": (range(x + 1, x + 4), sideways, (BLOCK * (x + 1) + 8, BLOCK * (y + 4))),
            "right": (range(x - 3, x), sideways, (BLOCK * x - 8, BLOCK * (y + 4))),
            "up": (range(x, x + 4), range(y + 1, y + 4), (BLOCK * (x + 2), BLOCK * (y + 4))),
            "down": (range(x, x + 4), range(y - 4, y), (BLOCK * (x + 2), BLOCK * y - 2)),
        }[facing]
        samus.put(place[0], place[1] - HALF_HEIGHT)

        def has_left() -> bool:
            # A cap that is still closing writes its blocks again.
            samus.make_room(columns, rows, floor=facing != "down")
            return not samus.is_playing()

        if facing == "up":
            self.emulator.run_until(has_left, _FRAMES_TO_LAND)
        pushes: dict[Facing, list[Button]] = {
            "left": ["left"],
            "right": ["right"],
            "up": [samus.button(game.JUMP_BUTTON)],
        }
        samus.wait(has_left, 120, "the door does not take Samus", *pushes.get(facing, ()))

    def _ride(self, door: Door) -> None:
        samus = self.samus
        if (pad := samus.enemy(ELEVATOR)) is None:
            raise StepFailed("the room has no elevator")
        samus.put(pad[0], pad[1] - HALF_HEIGHT - 2)
        samus.free_camera()
        way: Button = "up" if door.facing == "up" else "down"
        self.emulator.run(20)
        samus.wait(lambda: samus.word(ram.ELEVATOR), 120, "the elevator does not start", tap=way)
        samus.wait(lambda: not samus.is_playing(), 900, "the elevator never leaves the room")

    def leave_by(self, key: str) -> None:
        """Go through a door of this room, and stop on the first frame of the next."""
        door = DOORS[key]
        self.samus.shield()
        if door.kind == "elevator":
            self._ride(door)
        else:
            self.walk_into(pointer_to(EXITS[key]), tables.SCREENS[key], door.facing)
        self.samus.set_word(ram.INVINCIBLE, 0)
        self.samus.finish_transition()
        self.expect_room(DOORS[self.links[key]].room, "the room behind the door")
