"""The engine's side of the mailbox and the save's flags."""

from construct import Int16ul

from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.rolls import djinn_of
from moonpearl.model.golden_sun.tables import DJINN_FLAGS, EMPTY
from moonpearl.model.identity import rom_name
from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import DJINN_MAP, OUR_TITLE, SEED, TITLE

_IDEJIMA = 9
_FRAMES_PER_MESSAGE = 3


class SimulatedGoldenSun(SimulatedGame):
    console = "gba"
    _frames_shown = 0

    @property
    def _name(self) -> bytes:
        return rom_name(self.pearl.seed_id, self.pearl.world.slot)

    def rom_image(self) -> bytes:
        image = bytearray(SEED.offset + SEED.size)
        TITLE.write(image, OUR_TITLE)
        SEED.write(
            image, {"name": self._name, "race": False, "hints": False, "stamps_saves": True, "characters": False}
        )
        djinn = [divmod(DJINN_FLAGS[name] - ram.djinni_flag(0, 0), 20) for name in djinn_of(self.pearl.world).values()]
        image[DJINN_MAP.offset : DJINN_MAP.offset + DJINN_MAP.size] = b"".join(bytes(pair[::-1]) for pair in djinn)
        return bytes(image)

    def _number(self, offset: int) -> int:
        return int.from_bytes(self.device.ram[offset : offset + 2], "little")

    def _store(self, offset: int, number: int) -> None:
        self.device.ram[offset : offset + 2] = Int16ul.build(number)

    def boot(self, saved: bytes | None) -> None:
        self.device.ram[: ram.SAVE_END] = saved or bytes(ram.SAVE_END)
        self._store(ram.MAP, _IDEJIMA)
        if saved is None:
            stamp = ram.stamp_of(self._name)
            for offset, half in zip(ram.STAMP, (stamp[:2], stamp[2:]), strict=True):
                self.device.ram[offset : offset + 2] = half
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
        ram.set_flag(self.device.ram, ram.FLAG_OF[djinn_of(self.pearl.world).get(location, location)])
        # A character hands over everything at once.
        self.found.update(name for name, flag in ram.FLAG_OF.items() if flag == ram.FLAG_OF[location])

    def reach_goal(self) -> None:
        ram.set_flag(self.device.ram, ram.GOAL_FLAG)
