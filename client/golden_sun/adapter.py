"""Reads checks from the save's flags and delivers items through the engine's mailbox."""

from construct import Int16ul

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Address, Device, DeviceLost
from moonpearl.client.golden_sun.simulation import SimulatedGoldenSun
from moonpearl.model.errors import CheckFailed
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import DJINN_FLAGS, EMPTY
from moonpearl.model.identity import ROM_NAME_SIZE, parse_rom_name
from moonpearl.model.seed import Pearl
from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import DJINN_MAP, OUR_TITLE, SEED, TITLE

_NAME = Address("rom", SEED.offset)
_MAP = Address("ram", ram.MAP)
_RECEIVED = Address("ram", ram.RECEIVED)
_MAILBOX = Address("ram", ram.MAILBOX)
_STAMP = [(Address("ram", offset), 2) for offset in ram.STAMP]
_ANOTHER_SEEDS_SAVE = (
    "This save was not started on this ROM, so its checks would be false. Start a new file, or go back to the ROM on "
    "which it was started."
)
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
        before, flags, counters, *stamp, after = await device.read(
            [
                (_MAP, 2),
                (Address("ram", ram.FLAGS), ram.FLAGS_SIZE),
                (_RECEIVED, ram.DELIVERY.sizeof()),
                *_STAMP,
                (_MAP, 2),
            ]
        )
        if not (_is_playing(before) and _is_playing(after)):
            return None
        delivery = ram.DELIVERY.parse(counters)
        seed, djinn = await device.read([(_NAME, SEED.size), (Address("rom", DJINN_MAP.offset), DJINN_MAP.size)])
        if b"".join(stamp) != ram.stamp_of(rom.name) and SEED.layout.parse(seed).stamps_saves:
            if delivery.received or any(ram.is_set(flags, flag) for flag in ram.FLAGS_OF_PLAY):
                raise DeviceLost(_ANOTHER_SEEDS_SAVE)
            # A new file is stamped as its first map loads.
            return None
        # A Djinni's flag names the one that was caught, and the ROM says in whose place it stood.
        caught = [ram.djinni_flag(element, index) for index, element in zip(djinn[::2], djinn[1::2], strict=True)]
        return Snapshot(
            checks=frozenset(
                number for name, number in CATALOG.location_ids.items() if ram.is_set(flags, ram.FLAG_OF[name])
            ),
            received=delivery.received + (delivery.mailbox != 0),
            can_receive=delivery.mailbox == 0,
            goal=ram.is_set(flags, ram.GOAL_FLAG),
            local_checks=frozenset(
                place for place, flag in zip(DJINN_FLAGS, caught, strict=True) if ram.is_set(flags, flag)
            ),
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
