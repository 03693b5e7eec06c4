"""Reads Lantern Keep's checks from memory, and delivers items through its mailbox."""

from construct import Int16ul
from moonpearl.client.lantern.simulation import SimulatedKeep
from moonpearl.model.lantern import CATALOG
from moonpearl.rom_layouts.lantern import HEADER, MAILBOX, PLAYING, RECEIVED, SIGNATURE, STATE

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Address, Device
from moonpearl.model.errors import CheckFailed
from moonpearl.model.seed import Pearl

_RAM = Address("ram", 0)


class LanternAdapter(Adapter):
    catalog = CATALOG
    console = "gba"

    async def identify(self, device: Device) -> Rom | None:
        (data,) = await device.read([(Address("rom", HEADER.offset), HEADER.size)])
        header = HEADER.layout.parse(data)
        return Rom(header.name) if header.signature == SIGNATURE else None

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        data, after = await device.read([(_RAM, STATE.sizeof()), (_RAM + PLAYING, 1)])
        state = STATE.parse(data)
        if not (state.playing and any(after)):
            return None
        return Snapshot(
            checks=frozenset(number for number, opened in enumerate(state.opened, 1) if opened),
            received=state.received + (state.mailbox != 0),
            can_receive=state.mailbox == 0,
            goal=state.won,
        )

    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        if delivery.item not in CATALOG.item_ids.values():
            raise CheckFailed(f"The room sent item {delivery.item}, which {CATALOG.title} does not have.")
        guards = [
            (Address("rom", HEADER.offset), SIGNATURE + rom.name),
            (_RAM + PLAYING, b"\1"),
            (_RAM + MAILBOX, b"\0"),
            (_RAM + RECEIVED, Int16ul.build(delivery.index)),
        ]
        return await device.write_if(guards, [(_RAM + MAILBOX, bytes([delivery.item]))])

    def simulate(self, pearl: Pearl) -> SimulatedKeep:
        return SimulatedKeep(pearl)


ADAPTER = LanternAdapter()
