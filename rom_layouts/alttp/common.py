"""What the game's layouts share."""

import json
from importlib.resources import files
from typing import Any

from construct import Bytes, Int8ul, Int16ul

from moonpearl.rom_layouts.table import RomTable

IMAGE_SIZE = 4 << 20


def load(name: str) -> Any:
    return json.loads(files(__package__).joinpath("data", f"{name}.json").read_bytes())


def byte(name: str, offset: int) -> RomTable:
    return RomTable(name, offset, Int8ul)


def word(name: str, offset: int) -> RomTable:
    return RomTable(name, offset, Int16ul)


def block(name: str, offset: int, size: int) -> RomTable:
    return RomTable(name, offset, Bytes(size))
