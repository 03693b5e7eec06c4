"""The engine's side of the mailbox and the save's flags."""

from construct import Int16ul

from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import EMPTY
from moonpearl.model.identity import rom_name
from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import OUR_TITLE, SEED, TITLE

_IDEJIMA = 9
_FRAMES_PER_MESSAGE = 3


class SimulatedGoldenSun(SimulatedGame):
    console = "gba"
    _frames_shown = 0

    def rom_image(self) -> bytes:
        image = bytearray(SEED.offset + SEED.size)
        TITLE.write(image, OUR_TITLE)
        name = rom_name(self.pearl.seed_id, self.pearl.world.slot)
        SEED.write(image, {"name": name, "race": False, "hints": False})
        return bytes(image)

    def _number(self, offset: int) -> int:
        return int.from_bytes(self.device.ram[offset : offset + 2], "little")

    def _store(self, offset: int, number: int) -> None:
        self.device.ram[offset : offset + 2] = Int16ul.build(number)

    def boot(self, saved: bytes | None) -> None:
        self.device.ram[: ram.SAVE_END] = saved or bytes(ram.SAVE_END)
        self._store(ram.MAP, _IDEJIMA)
        self._frames_shown = 0

    def _note_empties(self) -> None:
        """The client counts an empty chest by itself, without the mailbox."""
        self.granted += [CATALOG.item_ids[EMPTY]] * (self._number(ram.RECEIVED) - len(self.granted))

    def saved_bytes(self) -> bytes:
        self._note_empties()
        return bytes(self.device.ram[: ram.SAVE_END])

    def run_frame(self) -> None:
        self._note_empties()
        if not (item := self._number(ram.MAILBOX)):
            return
        # The item stays in the mailbox for as long as its message is on the screen.
        self._frames_shown = (self._frames_shown + 1) % _FRAMES_PER_MESSAGE
        if not self._frames_shown:
            self.granted.append(item)
            self._store(ram.RECEIVED, self._number(ram.RECEIVED) + 1)
            self._store(ram.MAILBOX, 0)

    def pick_up(self, location: str) -> None:
        ram.set_flag(self.device.ram, ram.FLAG_OF[location])
        # A character hands over everything at once.
        self.found.update(name for name, flag in ram.FLAG_OF.items() if flag == ram.FLAG_OF[location])

    def reach_goal(self) -> None:
        ram.set_flag(self.device.ram, ram.GOAL_FLAG)
