"""The settings and rolls that the patcher reads, typed, so that a damaged world is refused before any write."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from moonpearl.model.alttp.rolls import SHELVES, Rolls, Ware
from moonpearl.model.alttp.rulesets import (
    HIGHEST_LIMITS,
    Limits,
    has_rupee_bow,
    has_universal_keys,
    limits_of,
    shuffled_dungeon_items,
)
from moonpearl.model.seed import World
from moonpearl.patcher.worlds import shaped, unusable

Level = Literal["normal", "hard", "expert"]
Whereabouts = Literal["as_dungeon_items", "own_dungeon", "anywhere"]
Capped = Literal["swords", "shields", "mail", "heart_containers", "heart_pieces", "bottles", "bows"]
Seconds = Annotated[int, Meta(ge=-36000, le=36000)]
Crystals = Annotated[int, Meta(ge=0, le=7)]


class Settings(Struct):
    world: Literal["open", "standard", "inverted", "retro"]
    entrances: Literal["none", "simple", "restricted", "full", "crossed", "insanity"]
    goal: Literal["ganon", "fast_ganon", "all_dungeons", "pedestal", "triforce_hunt"]
    tower_crystals: Crystals
    ganon_crystals: Crystals
    dungeon_items: Literal["standard", "mc", "mcs", "full"]
    swords: Literal["randomized", "assured", "vanilla", "swordless"]
    item_pool: Literal["normal", "hard", "expert", "crowd_control"]
    item_functionality: Level
    logic: Literal["no_glitches", "minor_glitches", "overworld_glitches", "none"] = "no_glitches"
    maps: Whereabouts = "as_dungeon_items"
    compasses: Whereabouts = "as_dungeon_items"
    small_keys: Whereabouts = "as_dungeon_items"
    big_keys: Whereabouts = "as_dungeon_items"
    item_counts: dict[str, int] = {}
    item_limits: dict[Capped, Annotated[int, Meta(ge=0, le=max(HIGHEST_LIMITS))]] = {}
    enemy_shuffle: Literal["none", "shuffled", "random"] = "none"
    enemy_damage: Literal["default", "shuffled", "random"] = "default"
    enemy_health: Literal["default", "easy", "hard", "expert"] = "default"
    dungeon_counters: Literal["auto", "never", "with_compass", "always"] = "auto"
    timer: Literal["none", "stopwatch", "countdown", "countdown_ohko", "ohko"] = "none"
    countdown_seconds: Seconds = 600
    red_clock_seconds: Seconds = -120
    blue_clock_seconds: Seconds = 120
    green_clock_seconds: Seconds = 240
    limit_replacements: dict[Capped, str] = {}
    universal_keys: bool = False
    rupee_bow: bool = False
    prizes_on_map: Literal["auto", "always", "with_map"] = "auto"
    ganon_rng: bool = True

    @property
    def inverted(self) -> bool:
        return self.world == "inverted"

    @property
    def has_universal_keys(self) -> bool:
        return has_universal_keys(asdict(self))

    @property
    def has_rupee_bow(self) -> bool:
        return has_rupee_bow(asdict(self))

    @property
    def silvers_only_on_ganon(self) -> bool:
        return self.item_functionality != "normal" or self.item_pool != "normal" or self.limits.bows == 1

    @property
    def shuffled(self) -> bool:
        return self.entrances != "none"

    @property
    def shuffled_dungeon_items(self) -> list[str]:
        return shuffled_dungeon_items(asdict(self))

    @property
    def prizes_hidden(self) -> bool:
        """Until Link finds each dungeon's map."""
        return self.prizes_on_map == "with_map" or (
            self.prizes_on_map == "auto" and "Map" in self.shuffled_dungeon_items
        )

    @property
    def limits(self) -> Limits:
        return limits_of(asdict(self))


def shelved(wares: list[Ware]) -> list[Ware | None]:
    return [*wares, *[None] * (SHELVES - len(wares))]


def typed(world: World) -> tuple[Settings, Rolls]:
    settings, rolls = shaped(world.settings, Settings, "settings"), shaped(world.rolls, Rolls, "rolls")
    if not rolls.shops:
        raise unusable("its rolls stock no shops")
    return settings, rolls
