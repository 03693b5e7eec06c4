"""Shuffles what classes learn. Nothing appears or vanishes: class lines trade what they have.

Stored worlds depend on every draw here. The groups are facts from Karanum/gs2-randomiser2 (MIT).
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from moonpearl.model.streams import Stream
from moonpearl.rom_layouts.golden_sun.tables import CLASS_SLOTS

T = TypeVar("T")


class Lesson(NamedTuple):
    ability: int
    level: int


Line = list[list[Lesson]]
"""What each class of a line learns, from the lowest class up."""

_THREES = (3, 6, 9, 12, 15, *range(24, 42, 3), *range(45, 81, 3), *range(87, 99, 3), 164, 167, *range(179, 191, 3))
_TWOS = (*range(102, 114, 2), 170, 172, 174)
SERIES = (
    *(tuple(range(first, first + 3)) for first in (*_THREES, 587, 629, 632)),
    *((first, first + 1) for first in _TWOS),
    *(tuple(range(first, first + 4)) for first in (590, 594)),
)
"""Psynergy that a class learns side by side, such as Spire, Clay Spire and Stone Spire."""
STAGES = (
    *((160, 205), (161, 206), (162, 207), (176, 204)),
    *((192, 198), (193, 200), (194, 199), (195, 201), (196, 202), (197, 203)),
    *((600, 604, 610, 618), (601, 605, 611, 619), (602, 606, 612, 620), (603, 607, 613, 621)),
    *((608, 614, 622), (609, 615, 623), (616, 625), (617, 627)),
)
"""Psynergy that a higher class has in a higher form, such as Ragnarok and Odyssey."""

_GROUP_OF = {ability: group[0] for group in (*SERIES, *STAGES) for ability in group}
_FIRST_STAGE_OF = {ability: stages[0] for stages in STAGES for ability in stages}
_TRADES_PER_PARCEL = 12


def group_of(ability: int) -> int:
    return _GROUP_OF.get(ability, ability)


def first_stage_of(ability: int) -> int:
    return _FIRST_STAGE_OF.get(ability, ability)


class _Parcel(NamedTuple):
    """What one line has of a group, or of one ability."""

    name: int
    forms: list[list[Lesson]]
    """Its lessons in each class that has it whole, from the lowest class up."""

    @property
    def width(self) -> int:
        return len(self.forms[0])


def _stretched(forms: Sequence[T], count: int) -> list[T]:
    """Spread forms over `count` classes, the lowest to the lowest and the highest to the highest."""
    steps = count - 1
    return [forms[(2 * rank * (len(forms) - 1) + steps) // (2 * steps) if steps else -1] for rank in range(count)]


def _trade(
    lines: list[Line], name_of: Callable[[int], int], kind_of: Callable[[int], Hashable], stream: Stream
) -> list[Line]:
    """Swap parcels of a kind between lines. A parcel's new owners are the classes that had the old one."""
    places: list[tuple[int, list[int]]] = []
    parcels: list[_Parcel] = []
    held: list[dict[int, int]] = []
    for number, line in enumerate(lines):
        held.append({})
        for name in dict.fromkeys(name_of(lesson.ability) for lessons in reversed(line) for lesson in lessons):
            by_rank = [[lesson for lesson in lessons if name_of(lesson.ability) == name] for lessons in line]
            held[number][name] = width = max(map(len, by_rank))
            places.append((number, [rank for rank, lessons in enumerate(by_rank) if lessons]))
            parcels.append(_Parcel(name, [lessons for lessons in by_rank if len(lessons) == width]))
    kinds: dict[Hashable, list[int]] = {}
    for index, parcel in enumerate(parcels):
        kinds.setdefault(kind_of(parcel.name), []).append(index)

    def can_take(index: int, new: _Parcel) -> bool:
        own, growth = held[places[index][0]], new.width - parcels[index].width
        return new.name not in own and (growth <= 0 or sum(own.values()) + growth <= CLASS_SLOTS)

    for one in list(range(len(parcels))) * _TRADES_PER_PARCEL:
        other = stream.choice(kinds[kind_of(parcels[one].name)])
        if can_take(one, parcels[other]) and can_take(other, parcels[one]):
            parcels[one], parcels[other] = parcels[other], parcels[one]
            for index, old in ((one, parcels[other]), (other, parcels[one])):
                del held[places[index][0]][old.name]
                held[places[index][0]][parcels[index].name] = parcels[index].width
    traded: list[Line] = [[[] for _ in line] for line in lines]
    for (number, ranks), parcel in zip(places, parcels, strict=True):
        for rank, lessons in zip(ranks, _stretched(parcel.forms, len(ranks)), strict=True):
            traded[number][rank] += lessons
    return traded


def shuffle_psynergy(lines: list[Line], mode: str, elements: Sequence[int], stream: Stream) -> list[Line]:
    """`mode` is a value of `class_psynergy` other than vanilla, and `elements` has each ability's."""
    if mode == "class_line":
        return [_stretched(donor, len(line)) for line, donor in zip(lines, stream.shuffled(lines), strict=True)]
    name_of = group_of if mode == "group" else lambda ability: ability
    return _trade(lines, name_of, lambda name: elements[name] if mode == "element" else None, stream)
