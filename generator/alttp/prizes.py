"""Where each pendant and crystal may lie."""

from moonpearl.generator.alttp.items import all_items
from moonpearl.generator.alttp.map import PRIZE_SPOTS
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.model.seed import Settings

_PENDANTS = {
    "Green Pendant": "Eastern Palace - Prize",
    "Blue Pendant": "Desert Palace - Prize",
    "Red Pendant": "Tower of Hera - Prize",
}
_CRYSTALS = {
    "Crystal 1": "Palace of Darkness - Prize",
    "Crystal 2": "Swamp Palace - Prize",
    "Crystal 3": "Skull Woods - Prize",
    "Crystal 4": "Thieves' Town - Prize",
    "Crystal 5": "Ice Palace - Prize",
    "Crystal 6": "Misery Mire - Prize",
    "Crystal 7": "Turtle Rock - Prize",
}
"""Each where the original game has it."""
_PRIZES_THAT_TRADE = {
    "all": [_PENDANTS | _CRYSTALS],
    "same_kind": [_PENDANTS, _CRYSTALS],
    "pendants": [_PENDANTS],
    "crystals": [_CRYSTALS],
    "none": [],
}


def _as_shuffled(settings: Settings) -> dict[str, frozenset[str]]:
    allowed = {prize: frozenset([home]) for prize, home in (_PENDANTS | _CRYSTALS).items()}
    for group in _PRIZES_THAT_TRADE[settings["prize_shuffle"]]:
        allowed |= dict.fromkeys(group, frozenset(group.values()))
    return allowed


def prize_locations(settings: Settings, search: FastSearch) -> dict[str, frozenset[str]]:
    """A custom pool may shut dungeons for good. The prizes that the goal needs least are then the ones left in them."""
    allowed = _as_shuffled(settings)
    if settings["accessibility"] != "beatable" or not (settings["item_counts"] or settings["item_limits"]):
        return allowed
    in_reach = PRIZE_SPOTS.intersection(search.copy().collect(all_items(settings).elements()))
    free = set(in_reach)
    for prize in _PENDANTS | _CRYSTALS if settings["goal"] == "pedestal" else _CRYSTALS | _PENDANTS:
        if spots := allowed[prize] & free:
            free.remove(min(spots))
            allowed[prize] &= in_reach
        else:
            allowed[prize] -= in_reach
    return allowed
