"""The settings and rolls that the patcher reads, typed, so that a damaged world is refused before any write."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from moonpearl.model.alttp.rolls import SHELVES, Rolls, Ware
from moonpearl.model.seed import World
from moonpearl.patcher.worlds import shaped, unusable

Level = Literal["normal", "hard", "expert"]
Crystals = Annotated[int, Meta(ge=0, le=7)]


class Settings(Struct):
    world: Literal["open", "standard", "inverted", "retro"]
    entrances: Literal["none", "simple", "restricted", "full", "crossed", "insanity"]
    goal: Literal["ganon", "fast_ganon", "all_dungeons", "pedestal", "triforce_hunt"]
    tower_crystals: Crystals
    ganon_crystals: Crystals
    dungeon_items: Literal["standard", "mc", "mcs", "full"]
    swords: Literal["randomized", "assured", "vanilla", "swordless"]
    item_pool: Level
    item_functionality: Level

    @property
    def inverted(self) -> bool:
        return self.world == "inverted"

    @property
    def retro(self) -> bool:
        return self.world == "retro"

    @property
    def shuffled(self) -> bool:
        return self.entrances != "none"

    @property
    def maps_shuffled(self) -> bool:
        return self.dungeon_items != "standard"


def shelved(wares: list[Ware]) -> list[Ware | None]:
    return [*wares, *[None] * (SHELVES - len(wares))]


def typed(world: World) -> tuple[Settings, Rolls]:
    settings, rolls = shaped(world.settings, Settings, "settings"), shaped(world.rolls, Rolls, "rolls")
    if not rolls.shops:
        raise unusable("its rolls stock no shops")
    return settings, rolls
