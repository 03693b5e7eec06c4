"""The engine's side of the queues and the portals. To empty a location in the other game, the player crosses over."""

from moonpearl.client.super_metroid.simulation import SimulatedQueues, read_word, write_word
from moonpearl.model.identity import rom_name
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.model.z3m3 import CATALOG
from moonpearl.rom_layouts.alttp import ram as zelda
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.z3m3 import ram
from moonpearl.rom_layouts.z3m3.cartridge import COMBO, LOW_HEADER

_ZELDA_PLAYED = slice(zelda.SAVE, zelda.SAVE + zelda.SAVE_SIZE)
_ZELDA_SAVED = slice(ram.ZELDA_SAVE, ram.ZELDA_SAVE + zelda.SAVE_SIZE)
_METROID_PLAYED = slice(metroid.SAVED, metroid.SAVED + metroid.SAVED_SIZE)
_METROID_SAVED = slice(ram.METROID_SAVE, ram.METROID_SAVE + metroid.SAVED_SIZE)
_TAKEN = ram.QUEUES + metroid.INBOX_TAKEN
_TAKEN_AT_SAVE = ram.QUEUES + metroid.INBOX_TAKEN_AT_SAVE
_FILES_SIZE = _METROID_SAVED.stop


class SimulatedZ3m3(SimulatedQueues):
    cartridge = COMBO
    base = ram.QUEUES
    item_ids = CATALOG.item_ids

    @property
    def running(self) -> int:
        return self.device.save[ram.RUNNING]

    def rom_image(self) -> bytes:
        name = rom_name(self.pearl.seed_id, self.pearl.world.slot)
        return (bytes(LOW_HEADER.offset) + name).ljust(0x10000, b"\0")

    def boot(self, saved: bytes | None) -> None:
        self.open_queues()
        saved, save = saved or bytes(_FILES_SIZE + 2), self.device.save
        save[:_FILES_SIZE] = saved[:_FILES_SIZE]
        write_word(save, _TAKEN_AT_SAVE, read_word(bytearray(saved), _FILES_SIZE))
        self._enter(ram.Running.METROID)

    def saved_bytes(self) -> bytes:
        memory, save = self.device.ram, self.device.save
        if self.running == ram.Running.ZELDA:
            save[_ZELDA_SAVED] = memory[_ZELDA_PLAYED]
        elif self.running == ram.Running.METROID:
            save[_METROID_SAVED] = memory[_METROID_PLAYED]
        write_word(save, _TAKEN_AT_SAVE, read_word(save, _TAKEN))
        return bytes(save[:_FILES_SIZE] + save[_TAKEN_AT_SAVE : _TAKEN_AT_SAVE + 2])

    def run_frame(self) -> None:
        if self.running == ram.Running.CREDITS:
            return
        if self.running == ram.Running.ZELDA:
            self.device.ram[zelda.FRAME_COUNTER] = (self.device.ram[zelda.FRAME_COUNTER] + 1) % 0x100
        else:
            self.tick_on_zebes()
        self.take_item(self.device.save, _TAKEN)

    def find(self, location: str) -> None:
        wanted = ram.Running.METROID if location in SPOTS else ram.Running.ZELDA
        if self.playing and location not in self.found and self.running != wanted:
            self.save()
            self._enter(wanted)
        super().find(location)

    def pick_up(self, location: str) -> None:
        if location in SPOTS:
            self.pick_up_on_zebes(location)
        elif location in ram.ZELDA_PLACES:
            self.device.ram[zelda.SAVE + zelda.FLAGS[location].offset] |= zelda.FLAGS[location].mask
            self.send_if_foreign(location, ram.ZELDA_PLACES[location])

    def reach_goal(self) -> None:
        self.save()
        self.mark_won()
        self.device.save[ram.RUNNING] = ram.Running.CREDITS

    def reset(self) -> None:
        """The first thing that the engine does is to name Metroid, whatever work RAM still holds."""
        self.device.save[ram.RUNNING] = ram.Running.METROID
        super().reset()

    def _enter(self, game: ram.Running) -> None:
        memory, save = self.device.ram, self.device.save
        memory[:] = bytes(len(memory))
        save[ram.RUNNING] = game
        write_word(save, _TAKEN, read_word(save, _TAKEN_AT_SAVE))
        if game == ram.Running.ZELDA:
            memory[_ZELDA_PLAYED], memory[zelda.MODE] = save[_ZELDA_SAVED], zelda.Mode.OUTDOORS
        else:
            memory[_METROID_PLAYED], memory[metroid.GAME_STATE] = save[_METROID_SAVED], metroid.GameState.PLAYING
