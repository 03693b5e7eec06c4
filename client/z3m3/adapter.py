"""Reads the running game's checks from work RAM and the other's from its save. Both share one inbox and outbox."""

from types import MappingProxyType
from typing import NamedTuple

from moonpearl.client.adapter import Rom, Snapshot
from moonpearl.client.alttp.adapter import kill_link
from moonpearl.client.devices.device import Address, Device, Span
from moonpearl.client.super_metroid.queues import QueueAdapter, number
from moonpearl.client.z3m3.simulation import SimulatedZ3m3
from moonpearl.model.seed import Pearl
from moonpearl.model.z3m3 import CATALOG
from moonpearl.rom_layouts.alttp import ram as zelda
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.z3m3 import ram
from moonpearl.rom_layouts.z3m3.cartridge import COMBO, LOW_HEADER

_RUNNING = (Address("save", ram.RUNNING), 1)

_MODES = (Address("ram", zelda.MODE), 2)
_AT_REST_INDOORS = b"\x07\x00"
_ROOM, _ROOM_FLAGS = (Address("ram", ram.ROOM), 2), (Address("ram", ram.ROOM_FLAGS), 2)


class _Side(NamedTuple):
    """Where things are while one of the games runs."""

    state: Span
    playing: frozenset[int]
    dying: frozenset[int]
    ending: frozenset[int]
    clock: Span | None
    zelda_save: Address = Address("save", ram.ZELDA_SAVE)
    metroid_bits: Address = Address("save", ram.METROID_ITEM_BITS)


_SIDES: dict[int, _Side] = {
    ram.Running.ZELDA: _Side(
        state=(Address("ram", zelda.MODE), 1),
        playing=zelda.PLAYING,
        dying=frozenset({zelda.Mode.DYING}),
        ending=zelda.ENDING,
        clock=(Address("ram", zelda.FRAME_COUNTER), 1),
        zelda_save=Address("ram", zelda.SAVE),
    ),
    ram.Running.METROID: _Side(
        state=(Address("ram", metroid.GAME_STATE), 2),
        playing=metroid.PLAYING,
        dying=metroid.DYING,
        ending=metroid.ENDING,
        clock=(Address("ram", metroid.FRAME_COUNTER), 2),
        metroid_bits=Address("ram", metroid.ITEM_BITS),
    ),
    # The credits are a program of their own, and a reset ends them at once.
    ram.Running.CREDITS: _Side(_RUNNING, frozenset(), frozenset(), frozenset({ram.Running.CREDITS}), clock=None),
}


class Z3m3Adapter(QueueAdapter):
    catalog = CATALOG
    base = Address("save", ram.QUEUES)
    title = Address("rom", LOW_HEADER.offset)
    item_codes = MappingProxyType({network_id: COMBO.item_codes[item] for item, network_id in CATALOG.item_ids.items()})
    locations = MappingProxyType(
        {place: CATALOG.location_ids[name] for name, place in (metroid.PLACES | ram.ZELDA_PLACES).items()}
    )

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        (running,) = await device.read([_RUNNING])
        if (side := _SIDES.get(number(running))) is None:
            return None
        sent, received, won = await self.sent(device), await self.received(device), await self.has_won(device)
        flags = [(side.zelda_save, zelda.SAVE_SIZE), (side.metroid_bits, metroid.ITEM_BITS_SIZE)]
        before, clock, save, bits, after, still_running = await device.read(
            [side.state, side.clock or side.state, *flags, side.state, _RUNNING]
        )
        states = {number(before), number(after)}
        if still_running != running:
            return None
        if states <= side.dying:
            return Snapshot(sent, received, can_receive=False, goal=won, dying=True, clock=number(clock))
        if not states <= side.playing | side.ending:
            return None
        if number(running) == ram.Running.ZELDA:
            save = await self._with_this_room(device, save)
        in_hyrule = ram.emptied_in_hyrule(save)
        return Snapshot(
            checks=sent | {CATALOG.location_ids[name] for name in (*in_hyrule, *metroid.emptied_locations(bits))},
            received=received,
            can_receive=number(running) != ram.Running.CREDITS,
            # Neither game starts its ending before the other is won.
            goal=won or states <= side.ending,
            # A portal fills work RAM with the other game's before it says so. The clock stands still meanwhile.
            clock=number(clock) if side.clock else None,
            local_items=zelda.prizes_held(save),
        )

    async def _with_this_room(self, device: Device, save: bytes) -> bytes:
        """This engine stores a room's flags only as Link leaves it, so the present room's are read apart."""
        *before, flags, mode, room, running = await device.read([_MODES, _ROOM, _ROOM_FLAGS, _MODES, _ROOM, _RUNNING])
        is_settled = before == [mode, room] and mode == _AT_REST_INDOORS and number(running) == ram.Running.ZELDA
        return ram.with_room_flags(save, number(room), number(flags)) if is_settled else save

    async def kill(self, device: Device, rom: Rom) -> bool:
        (running,) = await device.read([_RUNNING])
        same_game = (_RUNNING[0], running)
        if number(running) == ram.Running.ZELDA:
            return await kill_link(device, (self.base + metroid.NAME, rom.name), same_game)
        return number(running) == ram.Running.METROID and await self.kill_samus(device, rom, same_game)

    def simulate(self, pearl: Pearl) -> SimulatedZ3m3:
        return SimulatedZ3m3(pearl)
