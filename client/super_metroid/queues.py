"""The inbox and outbox that the standalone engine and Z3M3's keep in cartridge RAM."""

from collections.abc import Mapping
from itertools import takewhile

from moonpearl.client.adapter import Adapter, Delivery, Rom
from moonpearl.client.devices.device import Address, Chunk, Device
from moonpearl.client.snes import running_name
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import parse_rom_name
from moonpearl.rom_layouts.super_metroid import equipment, ram


def word(number: int) -> bytes:
    return number.to_bytes(2, "little")


def number(data: bytes | bytearray) -> int:
    return int.from_bytes(data, "little")


class QueueAdapter(Adapter):
    """A subclass says where the queues are, and reads the save's flags."""

    console = "snes"
    has_death_link = True
    base: Address
    title: Address
    item_codes: Mapping[int, int]
    """The engine's code for each network id."""
    locations: Mapping[int, int]
    """The network id for each `place` of the outbox."""

    async def identify(self, device: Device) -> Rom | None:
        name = await running_name(device, self.title, self.base + ram.NAME)
        return Rom(name) if name and parse_rom_name(name) else None

    async def received(self, device: Device) -> int:
        """The inbox keeps every row, and the game takes them again from where its save left off."""
        (written,) = await device.read([(self.base + ram.INBOX_WRITTEN, 2)])
        return number(written)

    async def has_won(self, device: Device) -> bool:
        """The game notes its ending in cartridge RAM, so one reached with the client off is not lost."""
        (mark,) = await device.read([(self.base + ram.WON, 2)])
        return number(mark) == ram.HAS_WON

    async def kill_samus(self, device: Device, rom: Rom, *guards: Chunk) -> bool:
        """The Reserve Tanks are emptied first, or they would save her."""
        playing = (Address("ram", ram.GAME_STATE), word(ram.GameState.PLAYING))
        return await device.write_if(
            [(self.base + ram.NAME, rom.name), *guards, playing],
            [(Address("ram", equipment.RESERVE), word(0)), (Address("ram", equipment.ENERGY), word(0))],
        )

    async def _unread(self, device: Device) -> tuple[int, list[int | None]]:
        (counts,) = await device.read([(self.base + ram.OUTBOX_READ, 4)])
        first, end = number(counts[:2]), min(number(counts[2:]), ram.OUTBOX_ROWS)
        if first >= end:
            return first, []
        size = ram.OUTBOX_ROW.sizeof()
        (rows,) = await device.read([(self.base + ram.OUTBOX + first * size, (end - first) * size)])
        # The standalone engine wipes rows 288 to 337 at each boot, and a row of zeros would name a real location.
        parsed = ram.OUTBOX_ROW[end - first].parse(rows)
        return first, [self.locations.get(row.place) if row.owner else None for row in parsed]

    async def sent(self, device: Device) -> frozenset[int]:
        """Return the finds for other players that no room has stored. They outlast a death and a reset."""
        _, locations = await self._unread(device)
        return frozenset(location for location in locations if location is not None)

    async def acknowledge(self, device: Device, rom: Rom, stored: frozenset[int]) -> None:
        first, locations = await self._unread(device)
        if done := len(list(takewhile(lambda location: location is None or location in stored, locations))):
            count = self.base + ram.OUTBOX_READ
            await device.write_if(
                [(self.base + ram.NAME, rom.name), (count, word(first))], [(count, word(first + done))]
            )

    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        if delivery.item not in self.item_codes:
            raise CheckFailed(f"The room sent item {delivery.item}, which this game does not have.")
        if delivery.index >= ram.INBOX_ROWS:
            raise CheckFailed(f"The game can take {ram.INBOX_ROWS} items from a room, and this room has sent more.")
        sender = delivery.sender if 0 <= delivery.sender <= 0xFF else 0
        row = ram.INBOX_ROW.build({"sender": sender, "item": self.item_codes[delivery.item]})
        count = self.base + ram.INBOX_WRITTEN
        # The count goes last and in one piece: a row beyond it is not yet an item.
        return await device.write_if(
            [(self.base + ram.NAME, rom.name), (count, word(delivery.index))],
            [(self.base + delivery.index * len(row), row), (count, word(delivery.index + 1))],
        )
