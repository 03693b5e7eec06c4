"""Reads checks from the item bits and the outbox, and delivers items through the inbox."""

from types import MappingProxyType

from moonpearl.client.adapter import Rom, Snapshot
from moonpearl.client.devices.device import Address, Device
from moonpearl.client.super_metroid.queues import QueueAdapter, number
from moonpearl.client.super_metroid.simulation import SimulatedSuperMetroid
from moonpearl.model.seed import Pearl
from moonpearl.model.super_metroid import CATALOG
from moonpearl.rom_layouts.super_metroid import ram
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE

_STATE = (Address("ram", ram.GAME_STATE), 2)
_CLOCK = (Address("ram", ram.FRAME_COUNTER), 2)
_ITEM_BITS = (Address("ram", ram.ITEM_BITS), ram.ITEM_BITS_SIZE)


class SuperMetroidAdapter(QueueAdapter):
    catalog = CATALOG
    base = Address("save", ram.STANDALONE_QUEUES)
    title = Address("rom", STANDALONE.header.offset)
    item_codes = MappingProxyType({CATALOG.item_ids[item]: code for item, code in STANDALONE.item_codes.items()})
    locations = MappingProxyType({place: CATALOG.location_ids[name] for name, place in ram.PLACES.items()})

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        sent, received, won = await self.sent(device), await self.received(device), await self.has_won(device)
        before, clock, bits, after = await device.read([_STATE, _CLOCK, _ITEM_BITS, _STATE])
        states = {number(before), number(after)}
        if states <= ram.DYING:
            return Snapshot(sent, received, can_receive=False, goal=won, dying=True, clock=number(clock))
        # The title screen's demos set item bits too.
        if not states <= ram.PLAYING | ram.ENDING:
            return None
        return Snapshot(
            checks=sent | {CATALOG.location_ids[name] for name in ram.emptied_locations(bits)},
            received=received,
            can_receive=states <= ram.PLAYING,
            goal=won or states <= ram.ENDING,
            clock=number(clock),
        )

    async def kill(self, device: Device, rom: Rom) -> bool:
        return await self.kill_samus(device, rom)

    def simulate(self, pearl: Pearl) -> SimulatedSuperMetroid:
        return SimulatedSuperMetroid(pearl)
