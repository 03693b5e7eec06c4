"""OoT Randomizer's plandos. A spoiler is one that settles everything."""

import re
from collections.abc import Mapping
from typing import Any

from moonpearl.seeds.imports.data import as_map
from moonpearl.seeds.imports.ruleset import Ruleset

_SECTIONS = ("settings", "locations", "entrances", "item_pool", "dungeons", "songs", "gossip_stones", "empty_dungeons")
_WORLD = re.compile(r"World [0-9]{1,3}")


def is_plando(is_a_map: Mapping[str, bool]) -> bool:
    """`is_a_map` has the file's keys. As a setting, `trials` is a number."""
    return ":version" in is_a_map or any(is_a_map.get(key) for key in (*_SECTIONS, "trials"))


def by_world(section: object) -> bool:
    return isinstance(section, dict) and any(map(_WORLD.fullmatch, section))


class World:
    def __init__(self, plando: Mapping[str, Any], number: int) -> None:
        self._plando, self._number = plando, number

    def _own(self, section: object, what: str) -> dict[str, Any]:
        """Return what a section says of every world, over what it says of this one."""
        lines = as_map(section, what)
        own = as_map(lines.get(f"World {self._number}"), what)
        return own | {key: value for key, value in lines.items() if not _WORLD.fullmatch(key)}

    def settings(self, given: Mapping[str, Any]) -> dict[str, Any]:
        rolled = self._own(self._plando.get("randomized_settings"), "randomized_settings")
        return {**given, "starting_items": self._own(given.get("starting_items"), "starting_items"), **rolled}

    def add_to(self, ruleset: Ruleset) -> None:
        ruleset.set("locations", {})
