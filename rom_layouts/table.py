"""A `construct` layout at a fixed place in an image."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from construct import Construct, ConstructError

from moonpearl.model.errors import BadInput

Image = bytes | bytearray


@dataclass(frozen=True)
class RomTable:
    name: str
    offset: int
    layout: Construct[Any, Any]
    room: int | None = None
    """The most bytes that the table may take. Needed only where the layout has no fixed size."""

    @property
    def size(self) -> int:
        return self.layout.sizeof() if self.room is None else self.room

    def read(self, image: Image) -> Any:
        try:
            return self.layout.parse(bytes(image[self.offset : self.offset + self.size]))
        except ConstructError as error:
            raise BadInput(f"The image's table of {self.name} is damaged. Patch the ROM again.") from error

    def write(self, image: bytearray, value: Any) -> None:
        try:
            data = self.layout.build(value)
        except ConstructError as error:
            detail = str(error).splitlines()[-1]
            raise BadInput(f"The game's table of {self.name} cannot hold this world ({detail}).") from error
        if len(data) > self.size or self.offset + len(data) > len(image):
            raise BadInput(
                f"This world needs {len(data):,} bytes for its {self.name}, more than the game has room for."
            )
        image[self.offset : self.offset + len(data)] = data


Writes = dict[RomTable, Any]
"""The value for each table, in the form in which it also reads back."""
