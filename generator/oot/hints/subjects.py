"""What one world's stones may speak of, by kind of hint. Both the writing and the proof go by this."""

from functools import cached_property

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.always import always_hinted, always_paired
from moonpearl.generator.oot.hints.distributions import mix_of
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.hints.texts import told_elsewhere
from moonpearl.generator.oot.items import ROAMING, dungeon_rule
from moonpearl.generator.oot.rolls import rolls_of
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.seed import Settings, World

_CARD_ITEMS = (
    "Progressive Hookshot",
    "Bow",
    "Bomb Bag",
    "Progressive Strength Upgrade",
    "Progressive Strength Upgrade",
    "Bottle",
    "Magic Meter",
    "Boomerang",
    "Megaton Hammer",
    "Mirror Shield",
    "Iron Boots",
    "Hover Boots",
    "Zeldas Lullaby",
)
"""What most bingo cards need."""
_LOOPS_WITH_SKULLTULAS = (
    "Fire Temple Lower Loop",
    "Water Temple River Loop Chests",
    "Water Temple MQ Lower Checks",
    "Spirit Temple Child Lower",
    "Spirit Temple Adult Lower",
    "Shadow Temple Invisible Blades Chests",
)


def _misleading(settings: Settings) -> list[str]:
    """Return the locations and pairs whose words would mislead, or leave out half, under these settings."""
    tokens, frog = (
        settings["tokensanity"],
        settings["adult_trade_shuffle"] and "Eyeball Frog" in settings["adult_trade_start"],
    )
    moved_indoors = ["HC Great Fairy Reward", "OGC Great Fairy Reward", "Castle Fairy Checks"]
    conditions = [
        (settings["shuffle_grotto_entrances"], ["HC GS Storms Grotto", "HF GS Cow Grotto"]),
        (settings["shuffle_interior_entrances"] != "off", [*moved_indoors, "LH Adult Bean Destination Checks"]),
        (settings["shuffle_frog_song_rupees"], ["ZR Frogs in the Rain"]),
        (settings["shuffle_cows"] or tokens in ("overworld", "all"), ["GV Pieces of Heart Ledges"]),
        (tokens in ("dungeons", "all"), _LOOPS_WITH_SKULLTULAS),
        (not frog, ["King Zora Items"]),
    ]
    return [name for applies, names in conditions if applies for name in names]


def silent_locations(world: World) -> set[str]:
    """Return the locations whose items are no choice of the player's: junk for certain, fixed, or held already."""
    settings, rolls = world.settings, rolls_of(world)
    silent = {*settings["disabled_locations"], *settings["excluded_locations"], *rolls.stock, *rolls.skipped_locations}
    return silent.union(places.REWARD_SPOTS if settings["shuffle_dungeon_rewards"] in ("vanilla", "reward") else ())


class Subjects:
    def __init__(self, world: World, multiverse: Multiverse) -> None:
        self._world, self._settings = world, world.settings
        self.mix = mix_of(world.settings)
        self.areas = multiverse.puzzles[world.slot].areas
        self.completed = {places.AREA_OF[dungeon] for dungeon in world.rolls.get("empty_dungeons", ())}
        silent = silent_locations(world).union(places.fixed(world.settings))
        self.hintable = {
            name: None for name, area in self.areas.items() if name not in silent and area not in self.completed
        }
        """The locations that a hint may point at, in order."""

    @cached_property
    def worth_a_hint(self) -> dict[str, None]:
        """Those of them that no other text names, without the keys, maps and compasses kept in their dungeon."""
        world, told = self._world, told_elsewhere(self._settings)

        def stays_home(location: str) -> bool:
            placed = world.placements[location]
            return placed.owner == world.slot and dungeon_rule(placed.item, self._settings) not in (None, *ROAMING)

        return {name: None for name in self.hintable if name not in told and not stays_home(name)}

    def _holding(self, items: list[str]) -> list[str]:
        return [name for name in self.hintable if self._world.placements[name].item in items] if items else []

    def removed(self, kind: str) -> set[str]:
        return {*self.mix.removed.get(kind, ()), *self._holding(self.mix.removed_items.get(kind, []))}

    def _with_changes(self, kind: str, names: list[str]) -> list[str]:
        added = [*self.mix.added.get(kind, ()), *self._holding(self.mix.added_items.get(kind, []))]
        removed = self.removed(kind)
        return [name for name in dict.fromkeys([*names, *added]) if name not in removed]

    @cached_property
    def always(self) -> list[str]:
        return self._with_changes("always", always_hinted(self._settings, self.mix))

    def members(self, group: str) -> list[str]:
        if self.mix.classic_lists:
            names = [name for name, remark in phrases().locations.items() if group in remark.groups]
        else:
            groups = ("song", "overworld", "dungeon") if group == "sometimes" else (group,)
            names = [name for each in groups for name in phrases().groups.get(each, ())]
        return self._with_changes(group, names)

    def group(self, group: str) -> list[str]:
        left_out = {*self.always, *_misleading(self._settings)}
        return [name for name in self.members(group) if name in self.worth_a_hint and name not in left_out]

    def pairs(self, kind: str) -> list[str]:
        if kind == "dual_always":
            names = always_paired(self._settings, self.mix)
        else:
            left_out = _misleading(self._settings)
            names = self._with_changes("dual", [name for name in phrases().pairs if name not in left_out])
        return [
            name
            for name in names
            if name in phrases().pairs and all(location in self.worth_a_hint for location in phrases().pairs[name].at)
        ]

    def entrances(self) -> list[str]:
        return phrases().classic_entrances if self.mix.classic_lists else phrases().groups["entrance"]

    def named_items(self) -> list[str]:
        """Return a name for each copy that is to be hinted, without those that the player starts with."""
        settings, items = self._settings, list(self._settings["item_hints"])
        if not items and settings["hint_dist"] == "bingo" and not settings["hint_dist_user"]:
            items = list(_CARD_ITEMS)
            items += ["Suns Song"] if settings["tokensanity"] in ("overworld", "all") else []
            items += ["Progressive Wallet"] if settings["shopsanity"] != "off" else []
        items += self.mix.added_items.get("named_item", ())
        for item in starting_items(settings).elements():
            if item in items:
                items.remove(item)
        return items
