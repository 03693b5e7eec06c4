"""Archipelago's names of items, locations and groups, as ours."""

import re
from collections.abc import Collection, Mapping
from fnmatch import filter as matching
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from moonpearl.generator.game import Game
from moonpearl.seeds.imports.alttpr.names import LOCATIONS, item_name

_SMZ3_DUNGEONS = {
    **{"HC": "H2", "EP": "P1", "DP": "P2", "TH": "P3", "CT": "A1", "GT": "A2"},
    **{"PD": "D1", "SP": "D2", "SW": "D3", "TT": "D4", "IP": "D5", "MM": "D6", "TR": "D7"},
}
_DUNGEON_ITEM = re.compile(r"(Map|Compass|BigKey|Key)([A-Z]{2})")


@cache
def _renamed() -> Mapping[str, Mapping[str, Mapping[str, list[str]]]]:
    renamed: dict[str, Any] = yaml.load(Path(__file__).with_name("names.yaml").read_bytes(), yaml.CBaseLoader)
    return renamed


class Names:
    def __init__(self, game: Game) -> None:
        self._game, self._is_smz3 = game, game.catalog.game == "z3m3"

    def _listed(self, kind: str, name: str, valid: Collection[str]) -> list[str]:
        entries = _renamed().get(self._game.catalog.game, {}).get(kind, {}).get(name, ())
        return [each for entry in entries for each in (matching(valid, entry) if {*"*?"} & {*entry} else [entry])]

    def items(self, name: str) -> list[str]:
        classes = self._game.catalog.item_classes
        wanted = {"Everything": (True, False), "Progression Items": (True,), "Non Progression Items": (False,)}
        if name in wanted:
            return [item for item, kind in classes.items() if (kind == "progression") in wanted[name]]
        if listed := self._listed("items", name, classes):
            return listed
        # SMZ3 has alttpr.com's names for Link's items, but for its letters for the dungeons.
        match = _DUNGEON_ITEM.fullmatch(name)
        as_on_alttpr = item_name(match[1] + _SMZ3_DUNGEONS.get(match[2], "") if match else name)
        return [as_on_alttpr if self._is_smz3 and as_on_alttpr in classes else name]

    def locations(self, name: str) -> list[str]:
        shuffled = [each for each in self._game.locations if each not in self._game.never_shuffled]
        if name == "Everywhere":
            return shuffled
        return self._listed("locations", name, shuffled) or [LOCATIONS.get(name, name) if self._is_smz3 else name]
