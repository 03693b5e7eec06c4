"""Names as the game's text box can show them."""

import re

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot

_SAID_AS = {
    "Progressive Sword": "a sword",
    "Progressive Shield": "a shield",
    "Progressive Mail": "a suit of mail",
    "Progressive Bow": "a bow",
    "Progressive Glove": "a pair of gloves",
    "Magic Upgrade (1/2)": "half magic",
    "Boss Heart Container": "a heart container",
    "Sanctuary Heart Container": "a heart container",
    "Piece of Heart": "a piece of heart",
    "Triforce Piece": "a Triforce piece",
    "Single Arrow": "one arrow",
    "Rupee (1)": "one rupee",
    "Small Key (Universal)": "a small key",
}
_PATTERNS = (
    (re.compile(r"(Rupees|Bombs|Arrows) \((\d+)\)"), r"\2 \1"),
    (re.compile(r"Small Key \((.+)\)"), r"a small key of \1"),
    (re.compile(r"(Big Key|Map|Compass) \((.+)\)"), r"the \1 of \2"),
    (re.compile(r"Bottle.*"), "a bottle"),
    (re.compile(r"(.+)"), r"the \1"),
)


def plain(name: str) -> str:
    """Say a name without the brackets and other signs that the game has no letters for."""
    return " ".join(re.sub(r"[^\w ',.?!-]|_", " ", name.replace(" - ", ", ")).split())


def _item(name: str) -> str:
    return _SAID_AS.get(name) or next(
        match.expand(said) for pattern, said in _PATTERNS if (match := pattern.fullmatch(name))
    )


def item_at(spot: Spot, slot: int, multiverse: Multiverse) -> str:
    placed = multiverse.at(spot)
    owner = multiverse.worlds[placed.owner]
    said = _item(placed.item) if owner.game == multiverse.worlds[slot].game else placed.item
    return plain(said if placed.owner == slot else f"{said} for {owner.name}")


def place(spot: Spot, slot: int, multiverse: Multiverse) -> str:
    return plain(spot[1] if spot[0] == slot else f"{spot[1]} in the world of {multiverse.worlds[spot[0]].name}")


def door(name: str) -> str:
    return plain(
        name.removeprefix("Inverted ").replace(" Exit", "").replace("Tree Tree", "Tree").replace("Cave Cave", "Cave")
    )
