"""How a patched game, a room and a racer recognise a seed."""

import re
from typing import NamedTuple

from moonpearl.model.streams import Stream

SEED_ID = re.compile(r"[0-9A-Za-z_-]{1,15}")
ROM_NAME_SIZE = 21
_ROM_NAME = re.compile(rb"MP(\d{3})_(%b)\0*" % SEED_ID.pattern.encode())


class Identity(NamedTuple):
    seed_id: str
    slot: int


def rom_name(seed_id: str, slot: int) -> bytes:
    """Return the name written into a ROM. Its base64 form logs in to a room, as in Archipelago."""
    return f"MP{slot:03}_{seed_id}".encode("ascii").ljust(ROM_NAME_SIZE, b"\0")


def parse_rom_name(name: bytes) -> Identity | None:
    match = _ROM_NAME.fullmatch(name)
    return Identity(match[2].decode("ascii"), int(match[1])) if match else None


def hash_icons(seed_id: str, choices: int = 32) -> list[int]:
    """Return the five icons that every player of a seed sees on the file screen."""
    stream = Stream("icons", seed_id)
    return [stream.below(choices) for _ in range(5)]
