"""Where the settings let each item lie."""

from collections.abc import Iterable, Mapping

from moonpearl.generator.oot import hyrule, places, pool
from moonpearl.generator.oot.items import DUNGEON_ITEMS, dungeon_rule, home_of, is_major
from moonpearl.generator.oot.places import AREA_OF, DUNGEON_AREAS, RAURUS_GIFT
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.oot.tables import CHILD_TRADE_ITEMS, ITEMS, LOCATIONS, REWARDS, SONGS, TRADE_ITEMS, TRIFORCE_PIECE
from moonpearl.model.seed import Settings

_REGIONS = (
    ("Kokiri Forest", "Deku Tree", "Lost Woods", "Sacred Forest Meadow", "Forest Temple"),
    ("Death Mountain Trail", "Dodongo's Cavern", "Goron City", "Death Mountain Crater", "Fire Temple"),
    (
        "Zora's River",
        "Zora's Domain",
        "Zora's Fountain",
        "Jabu Jabu's Belly",
        "Ice Cavern",
        "Lake Hylia",
        "Water Temple",
    ),
    ("Kakariko Village", "Bottom of the Well", "Graveyard", "Shadow Temple"),
    (
        "Gerudo Valley",
        "Gerudo's Fortress",
        "Thieves' Hideout",
        "Gerudo Training Ground",
        "Haunted Wasteland",
        "Desert Colossus",
        "Spirit Temple",
    ),
    (
        "Hyrule Field",
        "Lon Lon Ranch",
        "Market",
        "Temple of Time",
        "Hyrule Castle",
        "Outside Ganon's Castle",
        "Ganon's Castle",
    ),
)
"""The parts of Hyrule to which `regional` keeps an item."""
_OTHER_HOMES = {"Thieves Hideout": "Thieves' Hideout", "Treasure Chest Game": "Market"}
_REWARD_HOMES = {
    "Kokiri Emerald": "Deku Tree",
    "Goron Ruby": "Dodongo's Cavern",
    "Zora Sapphire": "Jabu Jabu's Belly",
    "Light Medallion": "Temple of Time",
    **{f"{name} Medallion": f"{name} Temple" for name in ("Forest", "Fire", "Water", "Shadow", "Spirit")},
}
_FIRST_MQ_FOREST_CHEST = "Forest Temple MQ First Room Chest"
Spots = frozenset[str]


class Limits:
    def __init__(self, settings: Settings, rolls: Rolls, areas: Mapping[str, str], items: Iterable[str]) -> None:
        self._settings, self._rolls, self._areas = settings, rolls, areas
        self._items = list(dict.fromkeys(items))
        self._by_area: dict[str, list[str]] = {}
        for location, area in areas.items():
            self._by_area.setdefault(area, []).append(location)
        self._in_dungeons = self._inside(DUNGEON_AREAS)
        self._song_spots = places.SONG_SPOTS[settings["shuffle_song_items"]].intersection(areas)
        self._completed = self._inside(AREA_OF[dungeon] for dungeon in rolls.empty_dungeons)
        self.excluded = frozenset(areas.keys() & settings["disabled_locations"]) - self._holding_rewards()

    def _inside(self, areas: Iterable[str]) -> Spots:
        return frozenset(location for area in areas for location in self._by_area.get(area, ()))

    def _holding_rewards(self) -> Spots:
        at_bosses = self._settings["shuffle_dungeon_rewards"] in ("vanilla", "reward")
        return frozenset(places.REWARD_SPOTS if at_bosses else ())

    def _by_rule(self, rule: str | None, home: str) -> Spots | None:
        match rule:
            case "dungeon":
                return self._inside([home])
            case "fortress":
                return self._inside(["Gerudo's Fortress", "Thieves' Hideout"])
            case "regional":
                return self._inside(next(region for region in _REGIONS if home in region))
            case "any_dungeon":
                return self._in_dungeons
            case "overworld":
                return frozenset(self._areas) - self._in_dungeons
        return None

    def _for_reward(self, reward: str) -> Spots | None:
        settings, spots = self._settings, self._holding_rewards()
        if not spots:
            return self._by_rule(settings["shuffle_dungeon_rewards"], _REWARD_HOMES[reward])
        if settings["empty_dungeons_mode"] != "rewards":
            return spots
        listed, completed = settings["empty_dungeons_rewards"], spots & self._completed
        if len(completed) < len(listed):
            completed |= {RAURUS_GIFT}
        return completed if reward in listed else spots - completed

    def _for_dungeon_item(self, item: str) -> Spots | None:
        dungeon = pool.dungeon_of(item)
        if dungeon in self._rolls.empty_dungeons:
            # A completed dungeon keeps its own items, and none of them lies in the boss's room.
            regions = hyrule.location_regions(bool(self._rolls.mq_dungeons))
            inside = self._inside([AREA_OF[str(dungeon)]])
            return frozenset(name for name in inside if not hyrule.first_room(regions[name]).endswith("Boss Room"))
        home = AREA_OF[dungeon] if dungeon else _OTHER_HOMES[home_of(item)]
        return self._by_rule(dungeon_rule(item, self._settings), home)

    def allowed_locations(self) -> dict[str, Spots]:
        allowed: dict[str, Spots | None] = {}
        for item in self._items:
            if item in REWARDS:
                allowed[item] = self._for_reward(item)
            elif item in SONGS:
                allowed[item] = self._song_spots or None
            elif item in DUNGEON_ITEMS:
                allowed[item] = self._for_dungeon_item(item)
        return {item: spots for item, spots in allowed.items() if spots is not None}

    def allowed_items(self) -> dict[str, frozenset[str]]:
        allowed = dict.fromkeys(sorted(self._holding_rewards()), frozenset(REWARDS))
        # A song held from the start frees a spot for any item.
        if not starting_items(self._settings).keys() & SONGS:
            allowed |= dict.fromkeys(sorted(self._song_spots), frozenset(SONGS))
        return allowed | dict.fromkeys(self._rolls.major_spots, frozenset(filter(self._counts_as_one, self._items)))

    def _counts_as_one(self, item: str) -> bool:
        """Whether `one_item_per_dungeon` counts an item. Songs that have spots of their own are left out."""
        return is_major(item, self._settings) and not (item in SONGS and self._song_spots)

    def spots_for_majors(self, dungeon: str, count: int) -> list[str]:
        """Return the locations among which a dungeon's major items are drawn. A plando may leave no choice."""
        taken = self.excluded | self._song_spots | self._holding_rewards() | {*self._settings["excluded_locations"]}
        spots = [location for location in self._by_area[AREA_OF[dungeon]] if location not in taken]
        planned = self._settings["plando_items"]
        chosen = [location for location in spots if location in planned and self._counts_as_one(planned[location])]
        return chosen if len(chosen) >= count else [name for name in spots if name in chosen or name not in planned]

    def _without_majors(self) -> Spots:
        """A completed dungeon has rules of its own, which leave it its keys."""
        spots = self._rolls.major_spots
        return self._in_dungeons.difference(spots, self._completed) if spots else frozenset()

    def local_spots(self) -> Spots:
        return self._completed | self._without_majors()

    def _cannot_start_with(self, item: str) -> bool:
        """A new save has room for one item of each trade, and must not be won already."""
        settings = self._settings
        if item == TRIFORCE_PIECE:
            return bool(settings["triforce_goal_per_world"] <= 2 + starting_items(settings)[item])
        if item in TRADE_ITEMS:
            return bool(settings["adult_trade_shuffle"]) or len(set(self._rolls.trade_items)) > 1
        return item in CHILD_TRADE_ITEMS

    def _planned_for(self, item: str) -> set[str]:
        """A plando may leave anything in a completed dungeon that opens nothing."""
        opens_nothing = ITEMS[item].item_class != "progression"
        return {name for name, planned in self._settings["plando_items"].items() if planned == item and opens_nothing}

    def barred(self) -> dict[str, Spots]:
        settings, barred = self._settings, dict[str, Spots]()
        at_start, without_majors = frozenset(places.given_at_start(settings)), self._without_majors()
        if settings["shuffle_song_items"] == "dungeon":
            at_start |= {name for name in self._completed if LOCATIONS[name].kind == "BossHeart"}
        for item in self._items:
            spots = at_start if self._cannot_start_with(item) else frozenset()
            if not pool.suits_completed(item, settings, self._rolls):
                spots |= self._completed - self._planned_for(item)
            if is_major(item, settings):
                spots |= self.excluded
            if self._counts_as_one(item):
                spots |= without_majors
            if item == "Boss Key (Forest Temple)" and _FIRST_MQ_FOREST_CHEST in self._areas:
                # With both kinds of key kept inside, the only chest before the first locked door holds a small one.
                keeps_keys = settings["shuffle_bosskeys"] == settings["shuffle_smallkeys"] == "dungeon"
                spots |= {_FIRST_MQ_FOREST_CHEST} if keeps_keys and settings["tokensanity"] == "off" else set()
            if spots:
                barred[item] = spots
        return barred
