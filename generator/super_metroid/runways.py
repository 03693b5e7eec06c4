"""Run-ups for the moves that start behind a door, through as many rooms as Samus can run straight across."""

from collections.abc import Callable, Iterator

from moonpearl.generator.super_metroid.doors import Links
from moonpearl.generator.super_metroid.interiors import room_of
from moonpearl.generator.super_metroid.rules import NEVER, OPEN, AllOf, Has, Rule, Runway, Spend
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS

_TILES_TO_CHARGE = {"basic": 33, "medium": 29, "hard": 25}
_HEAT_FRAMES_TO_TURN, _HEAT_FRAMES_PER_TILE = 60, 15
_LEVEL_FLOORS = (
    ("9:1", "9:2"),
    ("21:3", "21:4"),
    ("44:5", "44:6"),
    ("66:3", "66:4"),
    ("86:3", "86:5"),
    ("133:2", "133:3"),
    ("137:1", "137:4"),
    ("162:1", "162:2"),
    ("169:1", "169:2"),
    ("198:1", "198:2"),
    ("200:1", "200:2"),
    ("202:1", "202:2"),
    ("218:1", "218:2"),
    ("309:1", "309:2"),
    ("313:1", "313:2"),
)
"""The doors between which a clear floor runs across one screen. No longer room needs more runway than it has."""
ACROSS = dict(_LEVEL_FLOORS) | {right: left for left, right in _LEVEL_FLOORS}
TILES_ACROSS = 14


def _running(door: str, tiles: int) -> list[Rule]:
    """Return what it takes to run this far towards a door."""
    parts: list[Rule] = [Has("Gravity Suit")] if DOORS[door].underwater else []
    if ROOMS[room_of(door)].heated:
        parts.append(Spend("heat", _HEAT_FRAMES_TO_TURN + tiles * _HEAT_FRAMES_PER_TILE))
    return parts


def run_ups(
    door: str, runway: Runway, skill: str, links: Links, opening: Callable[[str], Rule]
) -> Iterator[tuple[str, Rule]]:
    """Yield the door at which a long enough run out through `door` starts, if any, and what it takes."""
    is_charge = runway.kind == "charge"
    tiles = _TILES_TO_CHARGE[skill] - runway.tiles if is_charge else runway.tiles
    parts: list[Rule] = [Has("Speed Booster")] if is_charge else []
    while DOORS[door].runway < tiles:
        # Samus shoots each cap as she runs, which only a blue one allows.
        if opening(door) is not OPEN or ACROSS.get(door) not in links:
            return
        parts += _running(door, TILES_ACROSS)
        door, tiles = links[ACROSS[door]], tiles - TILES_ACROSS
    if opening(door) is not NEVER:
        yield door, AllOf(opening(door), *parts, *_running(door, tiles))
