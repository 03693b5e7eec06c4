"""Moves Samus by the pad and by memory writes. Nothing here knows the world."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from moonpearl.playtest.emulator import Button, Emulator
from moonpearl.playtest.steps import require
from moonpearl.rom_layouts.super_metroid import equipment, ram
from moonpearl.rom_layouts.super_metroid.ram import GameState

# Offsets in work RAM that only the playtest needs.
FRAMES_PLAYED = 0x05B6
MENU = 0x0727
DOOR_RECORD, ROOM, AREA = 0x078D, 0x079B, 0x079F
ROOM_WIDTH, ROOM_HEIGHT, DOOR_LIST = 0x07A5, 0x07A7, 0x07B5
CAMERA_X, CAMERA_Y = 0x0911, 0x0915
FILE = 0x0952
SHOT_BUTTON, JUMP_BUTTON = 0x09B2, 0x09B4
POSE = 0x0A1C
X, Y = 0x0AF6, 0x0AFA
MESSAGE = 0x1C1F
LAYER_X = 0xB1
DOOR_FUNCTION, _START_OF_DOOR, FADING_IN = 0x099C, 0xE17D, 0xE737
_HANDLER, _FREE_TO_MOVE = 0x0A42, 0xE695
_PREVIOUS_X, _PREVIOUS_Y = 0x0B10, 0x0B14
_SPEEDS = (0x0B2C, 0x0B2E, 0x0B42, 0x0B44, 0x0B46, 0x0B48)
_ON_ELEVATOR_PAD = 0x0E16
_ENEMIES, _ENEMY_SIZE, _MOST_ENEMIES = 0x0F78, 0x40, 32
_PLM_TYPES, _PLM_BLOCKS, _PLM_ARGUMENTS, _MOST_PLMS = 0x1C37, 0x1C87, 0x1DC7, 40
_PLM_HITS = 0x1D77
_SCROLLS, _MOST_SCROLLS, _SCROLLS_FREELY = 0xCD20, 50, 2
_BLOCKS, _BLOCK_NUMBERS = 0x10002, 0x16402
_AIR, _SOLID, _DOOR = 0x00FF, 0x80FF, 0x9

FILE_SELECT, FILE_MENU, GAME_OVER_MENU, PAUSED = 4, 4, 4, 0x0F
BLOCK, SCREEN = 16, 256
HALF_HEIGHT = 21
_BUTTONS: dict[int, Button] = {0x8000: "b", 0x4000: "y", 0x2000: "select", 0x80: "a", 0x40: "x", 0x20: "l", 0x10: "r"}
# Where Samus leaves a screen, by the direction of a door record.
_AT_EDGE = ((0xEC, 0x8B), (0x14, 0x8B), (0x80, 0xE0), (0x80, 0x20))


class Plm(NamedTuple):
    type: int
    x: int
    y: int
    argument: int
    slot: int


class Samus:
    def __init__(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.word, self.set_word = emulator.word, emulator.set_word

    @property
    def state(self) -> int:
        return self.word(ram.GAME_STATE)

    @property
    def position(self) -> tuple[int, int]:
        return self.word(X), self.word(Y)

    def is_playing(self) -> bool:
        return self.state == GameState.PLAYING

    def items(self) -> Counter[str]:
        return equipment.items_held(self.word)

    def button(self, binding: int) -> Button:
        require(self.word(binding) in _BUTTONS, "an action has no button")
        return _BUTTONS[self.word(binding)]

    def wait(
        self, reached: Callable[[], object], most: int, fault: str, *held: Button, tap: Button | None = None
    ) -> None:
        if not self.emulator.run_until(reached, most, *held, tap=tap):
            require(False, f"{fault} (the game is in state {self.state:#x} after {most} frames)")

    def shield(self) -> None:
        """Keep enemies and heat from ending a step that is not about them."""
        self.set_word(ram.INVINCIBLE, 600)
        self.set_word(equipment.ENERGY, 1499)

    def plms(self) -> Iterator[Plm]:
        for slot in range(0, 2 * _MOST_PLMS, 2):
            if kind := self.word(_PLM_TYPES + slot):
                y, x = divmod(self.word(_PLM_BLOCKS + slot) // 2, self.word(ROOM_WIDTH))
                yield Plm(kind, x, y, self.word(_PLM_ARGUMENTS + slot), slot)

    def shoot(self, plm: Plm) -> None:
        """Tell a PLM that a shot has hit it."""
        self.set_word(_PLM_HITS + plm.slot, 0x8000)

    def enemy(self, kind: int) -> tuple[int, int] | None:
        slots = range(_ENEMIES, _ENEMIES + _MOST_ENEMIES * _ENEMY_SIZE, _ENEMY_SIZE)
        return next(((self.word(at + 2), self.word(at + 6)) for at in slots if self.word(at) == kind), None)

    def door_blocks(self, number: int, screen: tuple[int, int]) -> list[tuple[int, int]]:
        """Return the blocks of a screen that lead through the room's door of this number."""
        width, (left, top) = self.word(ROOM_WIDTH), (BLOCK * side for side in screen)
        return [
            (x, y)
            for y in range(top, top + BLOCK)
            for x in range(left, left + BLOCK)
            if self.word(_BLOCKS + 2 * (y * width + x)) >> 12 == _DOOR
            and self.emulator.ram[_BLOCK_NUMBERS + y * width + x] & 0x7F == number
        ]

    def make_room(self, columns: range, rows: range, floor: bool = True) -> None:
        """Clear these blocks, and lay a floor under them."""
        width, height = self.word(ROOM_WIDTH), self.word(ROOM_HEIGHT)
        for y in [*rows, rows.stop] if floor else rows:
            for x in columns:
                if 0 <= x < width and 0 <= y < height:
                    self.set_word(_BLOCKS + 2 * (y * width + x), _AIR if y in rows else _SOLID)

    def put(self, x: int, y: int) -> None:
        """Stand Samus here, with the camera on her screen."""
        for offset, value in ((X, x), (_PREVIOUS_X, x), (Y, y), (_PREVIOUS_Y, y), *((at, 0) for at in _SPEEDS)):
            self.set_word(offset, value)
        self.set_word(CAMERA_X, x // SCREEN * SCREEN)
        self.set_word(CAMERA_Y, y // SCREEN * SCREEN)

    def free_camera(self) -> None:
        self.emulator.ram[_SCROLLS : _SCROLLS + _MOST_SCROLLS] = bytes([_SCROLLS_FREELY]) * _MOST_SCROLLS

    def start_transition(self, record: int, direction: int) -> None:
        """Do what touching a door does, for any door record."""
        x, y = self.position
        edge_x, edge_y = _AT_EDGE[direction & 3]
        self.put(x // SCREEN * SCREEN + edge_x, y // SCREEN * SCREEN + edge_y)
        self.set_word(_ON_ELEVATOR_PAD, 0)
        self.set_word(DOOR_RECORD, record)
        self.set_word(DOOR_FUNCTION, _START_OF_DOOR)
        self.set_word(ram.GAME_STATE, GameState.PLAYING + 1)

    def finish_transition(self) -> None:
        self.wait(self.is_playing, 900, "the next room never starts")

    def expect_running(self, fault: str) -> None:
        """Close any message, and see that frames are played again."""
        counts: set[int] = set()

        def is_running() -> bool:
            counts.add(self.word(FRAMES_PLAYED))
            return self.is_playing() and len(counts) > 3

        self.wait(is_running, 600, fault, tap="l")

    def wait_until_free(self) -> None:
        self.wait(lambda: self.is_playing() and self.word(_HANDLER) == _FREE_TO_MOVE, 900, "Samus cannot move", tap="l")

    def open_file_menu(self) -> None:
        self.wait(lambda: self.state == FILE_SELECT, 1500, "the file screen never comes", tap="start")
        self.wait(lambda: self.word(MENU) == FILE_MENU, 300, "the file screen never takes a choice")

    def load(self) -> None:
        """Take the first choice of every screen, until the game is played."""
        self.wait(self.is_playing, 1500, "the game never loads", tap="a")

    def reset(self) -> None:
        self.emulator.reset()
        # Work RAM outlasts a reset until the game clears it.
        self.set_word(ram.GAME_STATE, 0)
        self.open_file_menu()
        self.load()

    def wait_for_game_over(self) -> None:
        self.wait(
            lambda: self.state == GameState.GAME_OVER and self.word(MENU) == GAME_OVER_MENU,
            900,
            "the game-over screen never comes",
        )

    def die(self) -> None:
        self.set_word(equipment.RESERVE, 0)
        self.set_word(equipment.ENERGY, 0)
        self.wait_for_game_over()

    def pause_and_go_to_ship(self) -> None:
        self.wait(lambda: self.state == PAUSED, 300, "the game does not pause", tap="start")
        self.wait(lambda: self.state != PAUSED, 30, "Select and X do nothing on the pause screen", "select", "x")
        self.wait(self.is_playing, 600, "the ship never loads")
