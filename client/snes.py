"""Finds out which ROM a SNES is running, for engines that copy its name into cartridge RAM."""

from moonpearl.client.devices.device import Address, Device, OutOfReach
from moonpearl.model.identity import ROM_NAME_SIZE


async def running_name(device: Device, title: Address, copy: Address, extra: int = 0) -> bytes | None:
    """Return the name in cartridge RAM and the `extra` bytes after it, unless the ROM's own title is another."""
    try:
        own, stored = await device.read([(title, ROM_NAME_SIZE), (copy, ROM_NAME_SIZE + extra)])
    except OutOfReach:
        # Some emulator cores show cartridge RAM and no ROM.
        (stored,) = await device.read([(copy, ROM_NAME_SIZE + extra)])
        return stored
    # A flash cart's RAM can still hold the name of the game that ran before.
    return stored if stored.startswith(own) else None
