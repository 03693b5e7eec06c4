"""Reads checks from the save flags and delivers items through the engine's mailbox."""

import asyncio

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.alttp.simulation import SimulatedAlttp
from moonpearl.client.devices.device import Address, Chunk, Device
from moonpearl.client.snes import running_name
from moonpearl.model.alttp import CATALOG
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import ROM_NAME_SIZE, parse_rom_name
from moonpearl.model.seed import Pearl
from moonpearl.rom_layouts.alttp import ram

_TITLE = Address("rom", ram.NAME_IN_ROM)
_NAME = Address("save", ram.NAME_IN_CARTRIDGE_RAM)
_MODE = Address("ram", ram.MODE)
_SAVE = Address("ram", ram.SAVE)
_MAILBOX = _SAVE + ram.MAILBOX_AT
_HEALTH = _SAVE + ram.HEALTH

_ARCHIPELAGO_PREFIX = b"AP"
_STEADY_HEALTH_SECONDS = 0.25
_ONE_HEART = 8


async def kill_link(device: Device, *guards: Chunk) -> bool:
    mode, health = await device.read([(_MODE, 1), (_HEALTH, 1)])
    if mode[0] not in ram.PLAYING or health == b"\0":
        return False
    # Hearts that are still filling would undo the blow.
    await asyncio.sleep(_STEADY_HEALTH_SECONDS)
    # In a whirlpool or on the stairs the blow would land seconds late, and pass for a death of the player's own.
    at_liberty = [(Address("ram", offset), b"\0") for offset in (ram.SUBMODE, ram.HELD_STILL, ram.INVULNERABLE)]
    return await device.write_if(
        [*guards, (_MODE, mode), (_HEALTH, health), *at_liberty],
        [(_HEALTH, b"\0"), (Address("ram", ram.PENDING_DAMAGE), bytes([_ONE_HEART]))],
    )


class AlttpAdapter(Adapter):
    catalog = CATALOG
    console = "snes"
    has_death_link = True

    async def identify(self, device: Device) -> Rom | None:
        if (stored := await running_name(device, _TITLE, _NAME, extra=1)) is None:
            return None
        title = stored[:ROM_NAME_SIZE]
        if title.startswith(_ARCHIPELAGO_PREFIX):
            return Rom(title, death_link=bool(stored[-1] & ram.DEATH_LINK_OPTION))
        return Rom(title) if parse_rom_name(title) else None

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        (before,), (clock,), save, (after,) = await device.read(
            [(_MODE, 1), (Address("ram", ram.FRAME_COUNTER), 1), (_SAVE, ram.SAVE_SIZE), (_MODE, 1)]
        )
        modes = {before, after}
        mailbox = ram.MAILBOX.parse(save[ram.MAILBOX_AT :])
        if modes == {ram.Mode.DYING}:
            return Snapshot(frozenset(), mailbox.received, can_receive=False, goal=False, dying=True, clock=clock)
        if not modes <= ram.PLAYING | ram.ENDING:
            return None
        emptied = ram.emptied_locations(save)
        if not rom.name.startswith(_ARCHIPELAGO_PREFIX):
            # Only Archipelago makes checks of shop purchases and dropped keys.
            emptied = [name for name in emptied if name in CATALOG.location_ids]
        return Snapshot(
            checks=frozenset(ram.FLAGS[name].location_id for name in emptied),
            received=mailbox.received,
            can_receive=mailbox.item == 0 and modes <= ram.PLAYING,
            goal=save[ram.GOAL] != 0,
            clock=clock,
            local_items=ram.prizes_held(save),
        )

    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        if not 0 < delivery.item <= 0xFF:
            raise CheckFailed(f"The room sent item {delivery.item}, which {CATALOG.title} does not have.")
        (mode,) = await device.read([(_MODE, 1)])
        if mode[0] not in ram.PLAYING:
            return False
        sender = 0 if delivery.sender == delivery.receiver else min(max(delivery.sender, 0), 0xFF)
        empty = ram.MAILBOX.build({"received": delivery.index, "item": 0, "sender": 0})[:-1]
        filled = ram.MAILBOX.build({"received": delivery.index + 1, "item": delivery.item, "sender": sender})
        # One chunk, so that the count and the item land together or not at all.
        return await device.write_if([(_NAME, rom.name), (_MODE, mode), (_MAILBOX, empty)], [(_MAILBOX, filled)])

    async def kill(self, device: Device, rom: Rom) -> bool:
        return await kill_link(device, (_NAME, rom.name))

    def simulate(self, pearl: Pearl) -> SimulatedAlttp:
        return SimulatedAlttp(pearl)
