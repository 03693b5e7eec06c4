"""OoT Randomizer's plandos. A spoiler is one that settles everything."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import BOSS_DUNGEONS, DUNGEONS, LOCATIONS, MELODIES, STOCK, TRIALS
from moonpearl.seeds.imports.data import NOT_HERE, as_list, as_map, as_number, shown, word
from moonpearl.seeds.imports.ruleset import Ruleset

_SECTIONS = ("settings", "locations", "entrances", "item_pool", "dungeons", "songs", "gossip_stones", "empty_dungeons")
_OTHER_SECTIONS = ("trials", "randomized_settings", "starting_items", "file_hash", "custom_groups", "password")
_WORLD = re.compile(r"World [0-9]{1,3}")
_PATTERN = re.compile(r"^[!#*]|\*$")
_ROOMS = ("Interior", "SpecialInterior", "Grotto", "Grave")
_DRAWN_BY: dict[str, dict[str, object]] = {
    "trials": {"trials_random": False},
    "chicken_count": {"chicken_count_random": False},
    "big_poe_count": {"big_poe_count_random": False},
    **{name: {f"{name}_choice": "choice"} for name in ("key_rings", "dungeon_shortcuts", "silver_rupee_pouches")},
}
"""For a value that a spoiler reports as drawn, what stops it from being drawn again."""


def is_plando(is_a_map: Mapping[str, bool]) -> bool:
    """`is_a_map` has the file's keys. As a setting, `trials` is a number."""
    return ":version" in is_a_map or any(is_a_map.get(key) for key in (*_SECTIONS, "trials"))


def by_world(section: object) -> bool:
    return isinstance(section, dict) and any(map(_WORLD.fullmatch, section))


def player_name(number: int) -> str:
    return f"Player{number}"


class _Line(NamedTuple):
    location: str
    items: list[str]
    owner: int
    price: object


def _target(given: object) -> str:
    """Name the entrance whose destination is meant. A room alone stands for its own door."""
    record = given if isinstance(given, dict) else {"region": given}
    region = shown(record.get("region"))
    if record.get("from"):
        return f"{record['from']} -> {region}"
    leading_there = [each for name, each in ENTRANCES.items() if name.endswith(f" -> {region}")]
    doors = [each for each in leading_there if each.inward and each.kind in _ROOMS] or leading_there
    return doors[0].name if len(doors) == 1 else region


class World:
    def __init__(self, plando: Mapping[str, Any], number: int, worlds: int) -> None:
        self._plando, self._number, self._worlds = plando, number, worlds

    def _own(self, section: object, what: str, number: int | None = None) -> dict[str, Any]:
        """Return what a section says of every world, over what it says of this one."""
        lines = as_map(section, what)
        own = as_map(lines.get(f"World {number or self._number}"), what)
        return own | {key: value for key, value in lines.items() if not _WORLD.fullmatch(key)}

    def _section(self, name: str) -> dict[str, Any]:
        return self._own(self._plando.get(name), name)

    def settings(self, given: Mapping[str, Any]) -> dict[str, Any]:
        rolled = self._section("randomized_settings")
        held = self._own(given.get("starting_items"), "starting_items") | self._section("starting_items")
        settings = {**given, "starting_items": held, **rolled}
        for name in rolled:
            settings |= _DRAWN_BY.get(name, {})
        return settings | {"randomize_settings": False} if rolled else settings

    def add_to(self, ruleset: Ruleset, settings: Mapping[str, Any]) -> None:
        for name in self._plando:
            if name not in (*_SECTIONS, *_OTHER_SECTIONS) and not name.startswith(":"):
                ruleset.refuse(name, NOT_HERE)
        self._add_items(ruleset, settings)
        self._add_trials(ruleset)
        self._add_dungeons(ruleset, settings, "dungeons", "mq_dungeons", {"mq": True, "vanilla": False}, "vanilla")
        self._add_dungeons(ruleset, settings, "empty_dungeons", "empty_dungeons", {True: True, False: False}, "none")
        entrances = {source: _target(given) for source, given in self._section("entrances").items()}
        ruleset.set("entrances", {"plando_entrances": entrances})
        # A spoiler also lists the melodies that stay.
        melodies = self._section("songs").items()
        songs = {song: notes for song, notes in melodies if notes not in (None, MELODIES.get(song))}
        ruleset.set("songs", {"plando_songs": songs or None})
        if ":version" in self._plando:
            ruleset.notes["The stones get new hints, of the same distribution."] = None
        elif self._section("gossip_stones"):
            ruleset.refuse("gossip_stones", "a stone says only what the generator has proved")

    def _lines(self, ruleset: Ruleset, number: int) -> Iterator[_Line]:
        for location, given in self._own(self._plando.get("locations"), "locations", number).items():
            record = given if isinstance(given, dict) else {"item": given}
            items = list(map(shown, record["item"] if isinstance(record.get("item"), list) else [record.get("item")]))
            if patterns := [name for name in (location, *items) if _PATTERN.search(name)]:
                ruleset.refuse("locations", f"a pattern such as {patterns[0][:60]} is not offered")
            elif not location.startswith(":"):
                owner = as_number(record.get("player") or number, f"the player of {location}", 1, self._worlds)
                yield _Line(location, items if record.get("item") else [], owner, record.get("price"))

    def _add_items(self, ruleset: Ruleset, settings: Mapping[str, Any]) -> None:
        lines = {number: list(self._lines(ruleset, number)) for number in range(1, self._worlds + 1)}
        own = {number: [line for line in its if line.owner == self._number] for number, its in lines.items()}
        placed = {
            number: {line.location: line.items[0] for line in its if len(line.items) == 1}
            for number, its in own.items()
        }
        drawn = {number: [line for line in its if len(line.items) > 1] for number, its in own.items()}
        groups = [{"items": line.items, "locations": [line.location]} for line in drawn.pop(self._number)]
        if any(drawn.values()):
            ruleset.refuse("locations", "a list of items to draw from must be the location's own player's")
        counts = Counter(item for its in placed.values() for item in its.values())
        if any(word(count) not in range(counts[item] + 1) for item, count in self._section("item_pool").items()):
            ruleset.refuse("item_pool", "the pool follows the settings")
        changes = {"plando_items": placed.pop(self._number), "plando_groups": groups}
        changes["plando_other_worlds"] = {player_name(number): its for number, its in placed.items() if its}
        ruleset.set("locations", changes | {"plando_prices": self._prices(lines[self._number], settings)})

    @staticmethod
    def _prices(lines: list[_Line], settings: Mapping[str, Any]) -> dict[str, object]:
        """A spoiler also gives the prices that nothing draws."""
        kinds = ("Shop", "Scrub", "GrottoScrub") if settings.get("shuffle_scrubs") == "random" else ("Shop",)
        sold = (line for line in lines if line.location in LOCATIONS and LOCATIONS[line.location].kind in kinds)
        return {line.location: line.price for line in sold if line.price is not None and not set(line.items) & {*STOCK}}

    def _add_trials(self, ruleset: Ruleset) -> None:
        given = {name: word(state) for name, state in self._section("trials").items() if word(state) != "random"}
        active = [name for name, state in given.items() if state == "active"]
        if len(given) == len(TRIALS):
            ruleset.set("trials", {"trials": len(active), "trials_random": False})
        elif len(active) < len(given):
            ruleset.refuse("trials", "to leave one out, say of every trial whether it is active")
        ruleset.set("trials", {"plando_trials": active})

    def _add_dungeons(
        self,
        ruleset: Ruleset,
        settings: Mapping[str, Any],
        section: str,
        stem: str,
        states: Mapping[Any, bool],
        off: str,
    ) -> None:
        given = {
            name: states[word(state)] for name, state in self._section(section).items() if word(state) in [*states]
        }
        mode = settings.get(f"{stem}_mode", off)
        listed = list(map(str, as_list(settings.get(f"{stem}_specific"), f"{stem}_specific")))
        others = {off: [], "mq": list(DUNGEONS), "specific": listed}
        if mode not in [*others] and 0 < len(given) < len(self._every(section)):
            ruleset.refuse(section, f"with {stem}_mode: {shown(mode)}, name every dungeon or none")
        elif given:
            chosen = [name for name, on in (dict.fromkeys(others.get(str(mode), ()), True) | given).items() if on]
            ruleset.set(section, {f"{stem}_mode": "specific" if chosen else off, f"{stem}_specific": chosen})

    @staticmethod
    def _every(section: str) -> tuple[str, ...]:
        return DUNGEONS if section == "dungeons" else BOSS_DUNGEONS
