"""The engine's side of the queues and the item bits."""

from collections.abc import Mapping

from moonpearl.client.simulation import SimulatedGame
from moonpearl.client.super_metroid.queues import number, word
from moonpearl.model.identity import rom_name
from moonpearl.model.super_metroid import CATALOG
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.rom_layouts.super_metroid import ram
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE, Cartridge

_QUEUES_SIZE = 0x1000


def read_word(memory: bytearray, offset: int) -> int:
    return number(memory[offset : offset + 2])


def write_word(memory: bytearray, offset: int, value: int) -> None:
    memory[offset : offset + 2] = word(value & 0xFFFF)


class SimulatedQueues(SimulatedGame):
    """What the standalone engine and Z3M3's have in common."""

    console = "snes"
    boot_frames = 20
    cartridge: Cartridge
    base: int
    item_ids: Mapping[str, int]

    def open_queues(self) -> None:
        """Clear the queues if they are another seed's."""
        name, save = rom_name(self.pearl.seed_id, self.pearl.world.slot), self.device.save
        at = self.base + ram.NAME
        if save[at : at + len(name)] != name:
            save[self.base : self.base + _QUEUES_SIZE] = bytes(_QUEUES_SIZE)
            save[at : at + len(name)] = name

    def take_item(self, memory: bytearray, count_at: int) -> None:
        taken, save = read_word(memory, count_at), self.device.save
        if taken < read_word(save, self.base + ram.INBOX_WRITTEN):
            at = self.base + taken * ram.INBOX_ROW.sizeof()
            code = ram.INBOX_ROW.parse(save[at : at + ram.INBOX_ROW.sizeof()]).item
            self.granted += [self.item_ids[item] for item, its in self.cartridge.item_codes.items() if its == code]
            write_word(memory, count_at, taken + 1)

    def send_if_foreign(self, location: str, place: int) -> None:
        owner, save = self.pearl.world.placements[location].owner, self.device.save
        if owner != self.pearl.world.slot:
            written = read_word(save, self.base + ram.OUTBOX_WRITTEN)
            row = ram.OUTBOX_ROW.build({"owner": owner, "item": 0, "place": place})
            at = self.base + ram.OUTBOX + written * len(row)
            save[at : at + len(row)] = row
            write_word(save, self.base + ram.OUTBOX_WRITTEN, written + 1)

    def pick_up_on_zebes(self, location: str) -> None:
        bit = SPOTS[location].bit
        self.device.ram[ram.ITEM_BITS + bit // 8] |= 1 << bit % 8
        self.send_if_foreign(location, ram.PLACES[location])

    def mark_won(self) -> None:
        write_word(self.device.save, self.base + ram.WON, ram.HAS_WON)

    def tick_on_zebes(self) -> None:
        write_word(self.device.ram, ram.FRAME_COUNTER, read_word(self.device.ram, ram.FRAME_COUNTER) + 1)


class SimulatedSuperMetroid(SimulatedQueues):
    cartridge = STANDALONE
    base = ram.STANDALONE_QUEUES
    item_ids = CATALOG.item_ids

    def rom_image(self) -> bytes:
        name = rom_name(self.pearl.seed_id, self.pearl.world.slot)
        return (bytes(STANDALONE.header.offset) + name).ljust(0x8000, b"\0")

    def boot(self, saved: bytes | None) -> None:
        self.open_queues()
        self.device.ram[ram.SAVED : ram.SAVED + ram.SAVED_SIZE] = saved or bytes(ram.SAVED_SIZE)
        self.device.ram[ram.GAME_STATE] = ram.GameState.PLAYING

    def saved_bytes(self) -> bytes:
        return bytes(self.device.ram[ram.SAVED : ram.SAVED + ram.SAVED_SIZE])

    def run_frame(self) -> None:
        self.tick_on_zebes()
        if self.device.ram[ram.GAME_STATE] == ram.GameState.PLAYING:
            self.take_item(self.device.ram, ram.TAKEN_IN_SAVE)

    def pick_up(self, location: str) -> None:
        self.pick_up_on_zebes(location)

    def reach_goal(self) -> None:
        self.mark_won()
        self.device.ram[ram.GAME_STATE] = ram.GameState.CREDITS
