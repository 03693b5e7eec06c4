"""A world's random choices besides items and entrances, as the generator stores them and the patcher reads them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from moonpearl.model.alttp.bosses import Boss

SHELVES = 3

Medallion = Literal["Bombos", "Ether", "Quake"]
Byte = Annotated[int, Meta(ge=0, le=0xFF)]
Word = Annotated[int, Meta(ge=0, le=0xFFFF)]


class Medallions(Struct):
    mire: Medallion
    turtle_rock: Medallion


class Ware(Struct):
    item: str
    price: Word
    max: Byte = 0
    """How many are sold before `then` takes its place. 0 is no limit."""
    then: str | None = None
    then_price: Word = 0


class TakeAny(Struct):
    door: str
    entrance_id: Byte
    room: Word


Shops = dict[str, Annotated[list[Ware | None], Meta(max_length=SHELVES)]]


class Rolls(Struct):
    medallions: Medallions
    shops: Shops = {}
    take_any: dict[str, TakeAny] = {}
    start_inventory: list[str] = []
    triforce_pieces_required: Byte = 0
    bottles: list[str] = []
    alt_bow_location: str | None = None
    bosses: dict[str, Boss] = {}
    """By arena. Empty if none has moved."""

    def wares(self, shop: str) -> list[Ware]:
        return [ware for ware in self.shops[shop] if ware]
