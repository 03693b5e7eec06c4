"""The game's side of the mailbox and the flags."""

from typing import Any

from moonpearl.model.lantern import LOCATIONS
from moonpearl.rom_layouts.lantern import HEADER, ROM_SIZE, SIGNATURE, STATE

from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.identity import rom_name


class SimulatedKeep(SimulatedGame):
    console = "gba"

    def _state(self) -> Any:
        return STATE.parse(self.saved_bytes())

    def _change(self, **fields: object) -> None:
        self.device.ram[: STATE.sizeof()] = STATE.build({**self._state(), **fields})

    def rom_image(self) -> bytes:
        image, name = bytearray(ROM_SIZE), rom_name(self.pearl.seed_id, self.pearl.world.slot)
        HEADER.write(image, {"signature": SIGNATURE, "name": name, "race": self.pearl.race})
        return bytes(image)

    def boot(self, saved: bytes | None) -> None:
        self.device.ram[: STATE.sizeof()] = saved or bytes(STATE.sizeof())
        self._change(playing=True)

    def saved_bytes(self) -> bytes:
        return bytes(self.device.ram[: STATE.sizeof()])

    def run_frame(self) -> None:
        if (state := self._state()).mailbox:
            self.granted.append(state.mailbox)
            self._change(received=state.received + 1, mailbox=0)

    def pick_up(self, location: str) -> None:
        self._change(opened=[name in self.found for name in LOCATIONS])

    def reach_goal(self) -> None:
        self._change(won=True)
