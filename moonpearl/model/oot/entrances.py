"""Every entrance that the engine can redirect. Names and numbers are those of OoT Randomizer 8.2 (MIT)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from moonpearl.model.sheets import rows_beside


class Grotto(NamedTuple):
    number: int
    entrance: int = 0
    content: int = 0
    scene: int = 0
    """With `content`, this finds the hole in the ground. The way out has only a number."""


@dataclass(frozen=True)
class Entrance:
    name: str
    kind: str
    inward: bool
    """False for the way back through a two-way entrance."""
    reverse: str | None
    index: int
    """The game's number for where this entrance leads."""
    child_index: int
    """The same, but safe for a child: an adult's blue warp has a cutscene that a child would crash in."""
    addresses: tuple[int, ...]
    """Places in the code that hold the index."""
    save_warps: tuple[int, ...]
    """For a boss's door: places that say where a game saved in that room starts."""
    grotto: Grotto | None


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number, 16) for number in text.split())


def _load() -> dict[str, Entrance]:
    table = rows_beside(__file__, "entrances.csv")
    entrances = {}
    for at, (name, kind, side, index, child_index, addresses, save_warps, grotto) in enumerate(table):
        reverse = None if side == "one way" else table[at + 1 if side == "in" else at - 1][0]
        entrances[name] = Entrance(
            name,
            kind,
            side != "out",
            reverse,
            int(index, 16),
            int(child_index or index, 16),
            _numbers(addresses),
            _numbers(save_warps),
            Grotto(*_numbers(grotto)) if grotto else None,
        )
    return entrances


ENTRANCES = _load()
"""Patched ROMs refer to entrances by their place in this order."""

BOSS_KINDS = ("ChildBoss", "AdultBoss")


def leading_in(*kinds: str) -> list[Entrance]:
    return [entrance for entrance in ENTRANCES.values() if entrance.kind in kinds and entrance.inward]


class Boss(NamedTuple):
    door: Entrance
    dungeon: Entrance
    blue_warp: Entrance


# The table lists all three in the same order of dungeons.
BOSSES = [
    Boss(*row) for row in zip(leading_in(*BOSS_KINDS), leading_in("Dungeon"), leading_in("BlueWarp"), strict=False)
]
_WAY_OUT = {str(boss.door.reverse): str(boss.dungeon.reverse) for boss in BOSSES}
_WARP_PAD = {str(boss.dungeon.reverse): boss.blue_warp.name for boss in BOSSES}


def blue_warps(links: Mapping[str, str]) -> dict[str, str]:
    """A blue warp leads out of the dungeon that its boss is now in, to that entrance's warp pad if it has one.

    `links` has every entrance that is known, moved or not. A warp whose way out is unknown is left out.
    """
    warps = {}
    for boss in BOSSES:
        way_out = _WAY_OUT.get(links.get(str(boss.door.reverse), ""))
        if outside := links.get(way_out or ""):
            warps[boss.blue_warp.name] = _WARP_PAD.get(outside, outside)
    return warps
