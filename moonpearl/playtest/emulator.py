"""An emulated console with a pad and open memory. It works on copies, so it changes no ROM and no save."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, Self, get_args

from moonpearl.client.devices.device import Address, Console, OutOfReach, Space
from moonpearl.playtest.libretro import SAVE_RAM, SYSTEM_RAM, Core
from moonpearl.playtest.screenshots import png_of

Button = Literal["b", "y", "select", "start", "up", "down", "left", "right", "a", "x", "l", "r"]
"""The RetroPad's, in libretro's order. On the N64, `b` is A and `y` is B."""

_BITS = {button: 1 << number for number, button in enumerate(get_args(Button))}
_SUFFIXES: dict[Console, str] = {"snes": ".sfc", "gba": ".gba", "n64": ".z64"}
_GBA_BUS: dict[Space, int] = {"ram": 0x02000000, "save": 0x0E000000}
# These need no screen.
_OPTIONS = {
    b"parallel-n64-gfxplugin": b"angrylion",
    b"parallel-n64-rspplugin": b"hle",
    b"parallel-n64-cpucore": b"cached_interpreter",
    b"parallel-n64-angrylion-multithread": b"off",
}
_FRAMES_TO_A_PICTURE = 4


class State(NamedTuple):
    core: bytes
    save: bytes
    """Not every core's state holds the cartridge's memory."""


class Emulator:
    def __init__(self, console: Console, image: bytes, library: Path) -> None:
        self.console: Console = console
        self.image = image
        self.frames = 0
        """How many have been run in all. It never goes back."""
        self._folder = tempfile.TemporaryDirectory(prefix="moonpearl-", ignore_cleanup_errors=True)
        rom = Path(self._folder.name, f"game{_SUFFIXES[console]}")
        rom.write_bytes(image)
        self._core = Core(Path(shutil.copy(library, self._folder.name)), rom, _OPTIONS)
        # Some cores lay out their memory only as they start.
        self.run()
        self.ram = self.memory("ram")
        """Work RAM. The N64's is in the host's word order, so there use `read` and `write`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._core.close()
        self._folder.cleanup()

    @property
    def save(self) -> memoryview:
        return self.memory("save")

    def memory(self, space: Space) -> memoryview:
        if space == "rom":
            return memoryview(self.image)
        if self.console == "gba" and _GBA_BUS[space] in self._core.mapped:
            return self._core.mapped[_GBA_BUS[space]]
        return self._core.memory(SYSTEM_RAM if space == "ram" else SAVE_RAM)

    def read(self, address: Address, size: int) -> bytes:
        """Return bytes in the console's own order, as a device does."""
        memory, places = self._places(address, size)
        return bytes(memory[place] for place in places) if isinstance(places, list) else bytes(memory[places])

    def write(self, address: Address, data: bytes) -> None:
        memory, places = self._places(address, len(data))
        if isinstance(places, list):
            for place, value in zip(places, data, strict=True):
                memory[place] = value
        else:
            memory[places] = data

    def _places(self, address: Address, size: int) -> tuple[memoryview, slice | list[int]]:
        memory, start = self.memory(address.space), address.offset
        if start < 0 or start + size > len(memory):
            raise OutOfReach(f"The emulated game has no {size} bytes at {address}.")
        if self.console == "n64" and address.space == "ram":
            return memory, [offset ^ 3 for offset in range(start, start + size)]
        return memory, slice(start, start + size)

    def word(self, offset: int) -> int:
        """Read 16 bits of a SNES's or GBA's work RAM."""
        return self.ram[offset] | self.ram[offset + 1] << 8

    def set_word(self, offset: int, value: int) -> None:
        self.ram[offset : offset + 2] = (value & 0xFFFF).to_bytes(2, "little")

    def run(self, frames: int = 1, *held: Button) -> None:
        self._core.buttons = sum(_BITS[button] for button in set(held))
        for _ in range(frames):
            self._core.run_frame()
            self.frames += 1

    def tap(self, *buttons: Button, down: int = 2, up: int = 4) -> None:
        self.run(down, *buttons)
        self.run(up)

    def run_until(self, reached: Callable[[], object], most: int, *held: Button, tap: Button | None = None) -> bool:
        """Run at most `most` frames, holding some buttons and tapping one. Return whether it was reached."""
        for frame in range(most):
            if reached():
                return True
            tapped = [tap] if tap and frame % 8 < 2 else []
            self.run(1, *held, *tapped)
        return bool(reached())

    def reset(self) -> None:
        """Press the console's reset button. The save stays."""
        self._core.reset()

    def state(self) -> State:
        return State(self._core.serialize(), bytes(self.save))

    def restore(self, state: State) -> None:
        self._core.unserialize(state.core)
        self.save[: len(state.save)] = state.save

    def screenshot(self) -> bytes | None:
        """Run on to the next picture and return it as a PNG, or None if the game draws nothing."""
        for _ in range(_FRAMES_TO_A_PICTURE):
            self.frames += 1
            if picture := self._core.next_picture():
                return png_of(picture)
        return None
