"""Moves Link about the running game, by pad where that proves something and by memory writes where it saves time."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.emulator import Button, Emulator, State
from moonpearl.playtest.steps import StepFailed, require

_PLAYING = (Mode.INDOORS, Mode.OUTDOORS, Mode.SPECIAL_AREA)
_LONGEST_STALL = 300
"""Loading stops the game's frame counter for up to 170 frames. A crash stops it for good."""
_WARP_TILE, _LAST_WARP_STEP = 0x15, 0x0E
_FADING_OUT, _FADING_IN = 0x01, 0x0D
LARGE_AREAS = (0x00, 0x03, 0x05, 0x18, 0x1B, 0x1E, 0x30, 0x35)
_KEPT_STATES = 24
HOUSE_ENTRANCE = 0x01


class Sprite(NamedTuple):
    slot: int
    kind: int
    x: int
    y: int
    layer: int


def tapping(button: Button, frame: int) -> list[Button]:
    return [button] if frame % 6 < 2 else []


def area_corner(area: int) -> tuple[int, int]:
    return (area & 7) * 512, (area >> 3 & 7) * 512


def room_corner(room: int) -> tuple[int, int]:
    return (room & 15) * 512, (room >> 4) * 512


def outdoor_spot(area: int, x: int, y: int, camera_y: int | None = None) -> dict[str, int]:
    """Return an exit row for a point of an area, in pixels from its corner."""
    size = 1024 if area & 0x3F in LARGE_AREAS else 512
    left, top = area_corner(area)
    scroll_x = min(max(x - 0x78, 0), size - 0x100)
    scroll_y = min(max(y - 0x62, 0), size - 0xE2) if camera_y is None else camera_y
    return {
        "area": area,
        "vram": (scroll_y & ~15) << 3 | (scroll_x & ~15) >> 3,
        "scroll_y": top + scroll_y,
        "scroll_x": left + scroll_x,
        "link_y": top + y,
        "link_x": left + x,
        "camera_y": top + scroll_y + 0x6F,
        "camera_x": left + scroll_x + 0x85,
        **dict.fromkeys(("unknown_1", "unknown_2", "door_1", "door_2"), 0),
    }


class Driver:
    """`start_here` must be called first. Every move that begins with `go_` starts again from that moment."""

    def __init__(self, emulator: Emulator, inverted: bool = False) -> None:
        self.emulator, self.ram, self.inverted = emulator, emulator.ram, inverted
        self.protected = True
        """Whether Link is kept from harm."""
        self._start: State | None = None
        self._states: dict[object, State] = {}
        self._stalled = 0

    # Running

    def run(self, frames: int = 1, *held: Button) -> None:
        ram = self.ram
        for _ in range(frames):
            counter = ram[at.FRAME_COUNTER]
            if self.protected and ram[at.MODE] in _PLAYING:
                ram[at.INVULNERABLE] = 1
            # The iris is slow to draw and decides nothing, so it is moved on to its last frame.
            if 7 < ram[at.IRIS_RADIUS] < 0x77 and ram[at.MODE] not in (Mode.DYING, Mode.TITLE):
                ram[at.IRIS_RADIUS] = {0: 7, 2: 0x77}.get(ram[at.IRIS_KIND], ram[at.IRIS_RADIUS])
            self.emulator.run(1, *held)
            self._stalled = self._stalled + 1 if ram[at.FRAME_COUNTER] == counter else 0
            if self._stalled > _LONGEST_STALL or (self._start and ram[at.MODE] > Mode.START_MENU):
                self._stalled = 0
                raise StepFailed("the game has crashed")

    def tap(self, *buttons: Button) -> None:
        self.run(2, *buttons)
        self.run(4)

    def run_until(self, reached: Callable[[], object], most: int, *held: Button, tap: Button | None = None) -> bool:
        for frame in range(most):
            if reached():
                return True
            self.run(1, *held, *(tapping(tap, frame) if tap else []))
        return bool(reached())

    def wait_until_free(self, most: int = 900) -> None:
        """Run until Link can move, and page through any text."""
        for frame in range(most):
            if self.is_free():
                return
            self.run(1, *self.paging(frame))
        raise StepFailed(f"Link cannot move, in mode {self.mode:02X}:{self.ram[at.SUBMODE]:02X}")

    def paging(self, frame: int) -> list[Button]:
        """Return the buttons that page through a text, if one is open."""
        return tapping("a", frame) if self.mode == Mode.TEXT else []

    # Looking

    @property
    def mode(self) -> int:
        return self.ram[at.MODE]

    @property
    def room(self) -> int:
        return self.emulator.word(at.ROOM)

    @property
    def position(self) -> tuple[int, int]:
        return self.emulator.word(at.LINK_X), self.emulator.word(at.LINK_Y)

    def is_free(self) -> bool:
        ram = self.ram
        busy = ram[at.SUBMODE] or ram[at.HELD_STILL] or ram[at.HOLDING_ITEM_UP]
        return self.mode in _PLAYING and ram[at.LINK_STATE] in at.FREE_STATES and not busy

    def sprites(self, *kinds: int) -> Iterator[Sprite]:
        ram = self.ram
        for slot in at.SPRITE_SLOTS:
            if ram[at.SPRITE_STATE + slot] and (not kinds or ram[at.SPRITE_KIND + slot] in kinds):
                x = ram[at.SPRITE_X + slot] | ram[at.SPRITE_X_HIGH + slot] << 8
                y = ram[at.SPRITE_Y + slot] | ram[at.SPRITE_Y_HIGH + slot] << 8
                yield Sprite(slot, ram[at.SPRITE_KIND + slot], x, y, ram[at.SPRITE_LAYER + slot])

    def sprite(self, kind: int, name: str) -> Sprite:
        for found in self.sprites(kind):
            return found
        raise StepFailed(f"{name} does not appear")

    # States

    def start_here(self) -> None:
        """Keep this moment, at which Link is free and the rain has stopped, as the start of every later move."""
        self._start = self.emulator.state()
        self._states.clear()

    def go_to_start(self) -> None:
        if self._start is None:
            raise StepFailed("no file has been started")
        self.emulator.restore(self._start)
        self.protected = True

    def remembered(self, key: object, get_there: Callable[[], None]) -> None:
        """Go where `get_there` goes, from a saved state if it has been run lately."""
        if state := self._states.pop(key, None):
            self.emulator.restore(state)
            self.protected = True
        else:
            get_there()
        self._states[key] = state or self.emulator.state()
        if len(self._states) > _KEPT_STATES:
            del self._states[next(iter(self._states))]

    def forget(self, key: object) -> None:
        self._states.pop(key, None)

    # Moving

    def write(self, values: Mapping[int, int]) -> None:
        for offset, value in values.items():
            self.ram[offset] = value

    def set_bits(self, bits: Mapping[int, int]) -> None:
        for offset, mask in bits.items():
            self.ram[offset] |= mask

    def put(self, x: int, y: int, facing: int = at.UP, layer: int | None = None) -> None:
        self.emulator.set_word(at.LINK_X, x)
        self.emulator.set_word(at.LINK_Y, y)
        self.write({at.FACING: facing, at.IN_DOORWAY: 0})
        if layer is not None:
            self.write({at.LAYER: layer, at.FLOOR_LAYER: layer})

    def remove_sprites(self, *kept: int) -> None:
        for sprite in self.sprites():
            if sprite.kind not in kept:
                self.ram[at.SPRITE_STATE + sprite.slot] = 0
        self.ram[at.SPRITE_SPAWNERS] = bytes(8)

    def enter(self, entrance: int) -> None:
        """Do what a door does. Link is in the world in which he keeps his own shape."""
        self.emulator.set_word(at.ENTRANCE, entrance)
        self.write({at.NEXT_MODE: Mode.LOADING_INDOORS, at.MODE: Mode.IRIS_CLOSING, at.SUBMODE: 0, at.SUBMODE_STEP: 0})
        self.ram[at.DARK_WORLD] = 0x40 if self.inverted else 0
        # The game puts back the height that it noted as Link left the overworld.
        self.emulator.set_word(0xC148, self.position[1])
        self.wait_until_free()

    def go_inside(self, entrance: int) -> None:
        def get_there() -> None:
            self.go_to_start()
            self.enter(entrance)

        self.remembered(("entrance", entrance), get_there)

    def warp(self, room: int, x: int = 0x78, y: int = 0x78, corner: tuple[int, int] | None = None) -> None:
        """Load another room of this dungeon or cave as a warp tile does.

        Link and the screen's corner are so far from the room's. The screen is otherwise the quarter that he is in.
        """
        left, top = room_corner(room)
        east, south = x >= 0x100, y >= 0x100
        words = {at.ROOM: room, at.LAST_ROOM: room, at.ROOM_OF_SPRITES: room}
        screen_x, screen_y = corner or (0x100 * east, 0x100 * south)
        words |= dict.fromkeys((at.CAMERA_X, 0xE0), left + screen_x)
        words |= dict.fromkeys((at.CAMERA_Y, 0xE6), top + screen_y + 0x10)
        # The camera's limits, and the lines at which it starts to follow Link.
        words |= {0x600: top + 0x100 * south, 0x602: top, 0x604: top + 0x100 * south + 0x10, 0x606: top + 0x110}
        words |= {0x608: left + 0x100 * east, 0x60A: left, 0x60C: left + 0x100 * east, 0x60E: left + 0x100}
        words |= {0x618: screen_y + 0x88, 0x61A: screen_y + 0x8A, 0x61C: screen_x + 0x7F, 0x61E: screen_x + 0x81}
        for offset, value in words.items():
            self.emulator.set_word(offset, value)
        self.put(left + x, top + y, layer=0)
        self.remove_sprites()
        self.write({0xA9: east, 0xAA: 2 * south, at.SUBMODE: _WARP_TILE, at.SUBMODE_STEP: 0})
        # A soldier clears the submode for a moment as he appears, so the last step is waited for first.
        loaded = self.run_until(self._hurry_warp, 400)
        require(loaded and self.run_until(lambda: self.ram[at.SUBMODE] != _WARP_TILE, 100), "the room does not load")
        self.ram[at.COLORS] = self.ram[at.ROOM_COLORS]
        self.ram[at.COLORS_CHANGED] = 1

    def _hurry_warp(self) -> bool:
        """Cut the fades short, and return whether the warp is at its last step."""
        step = self.ram[at.SUBMODE_STEP]
        if step == _FADING_OUT and 0 < self.ram[at.FADE] < 0x1E:
            self.ram[at.FADE] = 0x1E
        elif step == _FADING_IN and self.ram[at.FADE] > 1:
            self.ram[at.FADE] = 1
        return step == _LAST_WARP_STEP

    def go_to_room(self, entrance: int, room: int, x: int = 0x78, y: int = 0x78) -> None:
        self.go_inside(entrance)
        self.warp(room, x, y)

    def come_out_at(self, spot: Mapping[str, int]) -> None:
        """Stand outdoors at an exit row, as when leaving a one-door cave. Link must be indoors."""
        mod_y, mod_x = (int.from_bytes(bytes([spot[name]]), signed=True) for name in ("unknown_1", "unknown_2"))
        words = {0xC140: spot["area"], 0xC14C: spot["area"], 0xC142: 0x16, 0xC14E: spot["vram"]}
        words |= {
            0xC144: spot["scroll_y"],
            0xC146: spot["scroll_x"],
            0xC150: spot["camera_y"],
            0xC152: spot["camera_x"],
        }
        words |= {0xC148: spot["link_y"] + 16, 0xC14A: spot["link_x"], 0x696: spot["door_1"], 0x698: spot["door_2"]}
        words |= {0xC16A: mod_y, 0xC16C: -mod_y, 0xC16E: mod_x, 0xC170: -mod_x, at.ROOM: 0x112}
        for offset, value in words.items():
            self.emulator.set_word(offset, value)
        self.write({at.DARK_WORLD: spot["area"] & 0x40, at.MODE: Mode.LOADING_OUTDOORS, at.SUBMODE: 0})
        require(self.run_until(lambda: self.mode == Mode.OUTDOORS, 600), "the overworld does not load")

    def walk_to(self, x: int, y: int, most: int = 1500) -> None:
        """Walk straight there through walls, so that the camera follows and the sprites on the way appear."""
        for _ in range(most):
            now_x, now_y = self.position
            ways: dict[Button, int] = {"left": now_x - x, "right": x - now_x, "up": now_y - y, "down": y - now_y}
            held = [way for way, distance in ways.items() if distance > 2]
            self.ram[at.THROUGH_WALLS] = bool(held)
            if not held:
                return
            self.run(1, *held)
        raise StepFailed("Link cannot walk to the spot")
