"""The engine's side of the mailbox and the save flags."""

from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.identity import ROM_NAME_SIZE, rom_name
from moonpearl.rom_layouts.alttp import ram

_ITEM = ram.SAVE + ram.MAILBOX_AT + 2
_HEALTH = ram.SAVE + ram.HEALTH
_THREE_HEARTS = 0x18
_DYING_FRAMES = 60


class SimulatedAlttp(SimulatedGame):
    console = "snes"
    boot_frames = 80
    _dying_for = 0

    def rom_image(self) -> bytes:
        return (bytes(ram.NAME_IN_ROM) + rom_name(self.pearl.seed_id, self.pearl.world.slot)).ljust(0x8000, b"\0")

    def boot(self, saved: bytes | None) -> None:
        name = self.device.rom[ram.NAME_IN_ROM :][:ROM_NAME_SIZE]
        self.device.save[ram.NAME_IN_CARTRIDGE_RAM : ram.NAME_IN_CARTRIDGE_RAM + ROM_NAME_SIZE] = name
        self.device.ram[ram.SAVE : ram.SAVE + ram.SAVE_SIZE] = saved or bytes(ram.SAVE_SIZE)
        self._stand_up()

    def saved_bytes(self) -> bytes:
        return bytes(self.device.ram[ram.SAVE : ram.SAVE + ram.SAVE_SIZE])

    def run_frame(self) -> None:
        memory = self.device.ram
        memory[ram.FRAME_COUNTER] = (memory[ram.FRAME_COUNTER] + 1) % 0x100
        if memory[ram.MODE] == ram.Mode.DYING:
            self._dying_for -= 1
            if not self._dying_for:
                self._stand_up()
        elif memory[ram.MODE] not in ram.PLAYING:
            return
        elif memory[ram.PENDING_DAMAGE] and not memory[_HEALTH]:
            self.die()
        elif memory[_ITEM]:
            self.granted.append(memory[_ITEM])
            memory[_ITEM] = 0

    def pick_up(self, location: str) -> None:
        if flag := ram.FLAGS.get(location):
            self.device.ram[ram.SAVE + flag.offset] |= flag.mask
        elif (placed := self.pearl.world.placements.get(location)) and placed.item in ram.PRIZE_FLAGS:
            offset, mask = ram.PRIZE_FLAGS[placed.item]
            self.device.ram[ram.SAVE + offset] |= mask

    def reach_goal(self) -> None:
        self.device.ram[ram.SAVE + ram.GOAL] = 1
        self.device.ram[ram.MODE] = ram.Mode.TRIFORCE_ROOM

    def die(self) -> None:
        self.device.ram[ram.MODE] = ram.Mode.DYING
        self.device.ram[ram.PENDING_DAMAGE] = 0
        self._dying_for = _DYING_FRAMES

    def _stand_up(self) -> None:
        self.device.ram[ram.MODE] = ram.Mode.OUTDOORS
        self.device.ram[_HEALTH] = _THREE_HEARTS
