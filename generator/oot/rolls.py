"""What is drawn for one world before any item is placed, as a seed stores it."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.seed import World

HIGHEST_SCRUB_PRICE = 99
"""So that no scrub needs a larger wallet."""


class Rolls(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    trials: list[str]
    mq_dungeons: list[str] = []
    unknown_dungeons: list[str] = []
    """Only a tracker has any: those whose form the player has not seen. They count as shut."""
    empty_dungeons: list[str] = []
    songs: dict[str, str] = {}
    """Every song's melody, if any is changed."""
    bottles: list[str] = []
    trade_items: list[str] = []
    """The copies of the item with which the adult's trade starts, unless the whole trade is shuffled."""
    junk: dict[str, Annotated[int, Meta(ge=1, le=len(LOCATIONS))]] = {}
    """What fills the pool up. In a ludicrous pool, that is mostly copies of major items."""
    scrub_prices: dict[str, Annotated[int, Meta(ge=0, le=HIGHEST_SCRUB_PRICE)]] = {}
    deals: dict[str, Annotated[int, Meta(ge=0, le=999)]] = {}
    """The shop shelves that hold a shuffled item, with its price."""
    stock: dict[str, str] = {}
    """What the other shelves sell, if shops are shuffled."""
    major_spots: list[str] = []
    """Under `one_item_per_dungeon`, the locations that hold those items."""
    skipped_locations: list[str] = []
    """The locations whose items the player starts with. They are known only once all items are placed."""
    reward_areas: dict[str, tuple[int, str]] = {}
    """If rewards can be anywhere, the slot and area of each, for the pause menu."""
    password: str = ""


def rolls_of(world: World) -> Rolls:
    return msgspec.convert(world.rolls, Rolls)


def stored(rolls: Rolls) -> dict[str, Any]:
    always = {"trials": rolls.trials, "mq_dungeons": rolls.mq_dungeons, "empty_dungeons": rolls.empty_dungeons}
    return {**always, **msgspec.to_builtins(rolls)}
