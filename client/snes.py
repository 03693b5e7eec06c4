"""Finds out which ROM a SNES is running, for engines that copy its name into cartridge RAM."""

import re

from moonpearl.client.devices.device import Address, Device, OutOfReach
from moonpearl.model.identity import ROM_NAME_SIZE

_RANDOMIZED = re.compile(rb"[MA]P\d")
"""How our titles begin, and Archipelago's."""


async def running_name(device: Device, title: Address, copy: Address, extra: int = 0) -> bytes | None:
    """Return the name in cartridge RAM and the `extra` bytes after it, unless the ROM's own title is another."""
    try:
        (own,) = await device.read([(title, ROM_NAME_SIZE)])
    except OutOfReach:
        # Some emulator cores show cartridge RAM and no ROM.
        own = b""
    # Another game's save may be smaller, and a read beyond it makes a bridge drop all its clients.
    if own and not _RANDOMIZED.match(own):
        return None
    (stored,) = await device.read([(copy, ROM_NAME_SIZE + extra)])
    # A flash cart's RAM can still hold the name of the game that ran before.
    return stored if stored.startswith(own) else None
