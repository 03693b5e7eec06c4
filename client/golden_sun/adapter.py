"""Reads checks from the save's flags and delivers items through the engine's mailbox."""

from construct import Int16ul

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Address, Device
from moonpearl.client.golden_sun.simulation import SimulatedGoldenSun
from moonpearl.model.errors import CheckFailed
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import DJINN_FLAGS, EMPTY
from moonpearl.model.identity import ROM_NAME_SIZE, parse_rom_name
from moonpearl.model.seed import Pearl
from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import OUR_TITLE, SEED, TITLE

_NAME = Address("rom", SEED.offset)
_MAP = Address("ram", ram.MAP)
_RECEIVED = Address("ram", ram.RECEIVED)
_MAILBOX = Address("ram", ram.MAILBOX)
_CODES = frozenset(CATALOG.item_ids.values())


def _is_playing(map_number: bytes) -> bool:
    return bool(Int16ul.parse(map_number) > ram.LAST_MENU_MAP)


class GoldenSunAdapter(Adapter):
    catalog = CATALOG
    console = "gba"

    async def identify(self, device: Device) -> Rom | None:
        if await device.read([(Address("rom", TITLE.offset), TITLE.size)]) != [OUR_TITLE]:
            return None
        (name,) = await device.read([(_NAME, ROM_NAME_SIZE)])
        return Rom(name) if parse_rom_name(name) else None

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        before, flags, counters, after = await device.read(
            [(_MAP, 2), (Address("ram", ram.FLAGS), ram.FLAGS_SIZE), (_RECEIVED, ram.DELIVERY.sizeof()), (_MAP, 2)]
        )
        if not (_is_playing(before) and _is_playing(after)):
            return None
        delivery = ram.DELIVERY.parse(counters)
        done = {name for name, flag in ram.FLAG_OF.items() if ram.is_set(flags, flag)}
        return Snapshot(
            checks=frozenset(CATALOG.location_ids[name] for name in done.difference(DJINN_FLAGS)),
            received=delivery.received + (delivery.mailbox != 0),
            can_receive=delivery.mailbox == 0,
            goal=ram.is_set(flags, ram.GOAL_FLAG),
            local_checks=frozenset(done.intersection(DJINN_FLAGS)),
        )

    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        if delivery.item not in _CODES:
            raise CheckFailed(f"The room sent item {delivery.item}, which {CATALOG.title} does not have.")
        (map_number,) = await device.read([(_MAP, 2)])
        if not _is_playing(map_number):
            return False
        # The mailbox is compared before the count: once it is seen empty, the engine has done its counting.
        guards = [
            (_NAME, rom.name),
            (_MAP, map_number),
            (_MAILBOX, bytes(2)),
            (_RECEIVED, Int16ul.build(delivery.index)),
        ]
        if delivery.item == CATALOG.item_ids[EMPTY]:
            # Its code is that of an empty mailbox, so the engine would never count it.
            return await device.write_if(guards, [(_RECEIVED, Int16ul.build(delivery.index + 1))])
        return await device.write_if(guards, [(_MAILBOX, Int16ul.build(delivery.item))])

    def simulate(self, pearl: Pearl) -> SimulatedGoldenSun:
        return SimulatedGoldenSun(pearl)
