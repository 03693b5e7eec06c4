"""The ranges of the adjustments, and what each class shuffle keeps."""

from collections import Counter

import pytest
from construct import Container
from hypothesis import given, settings
from hypothesis import strategies as st

from moonpearl.model.streams import Stream
from moonpearl.patcher.golden_sun.adjustments import Percent, adjust_equipment_stats, adjusted_growth, adjusted_levels
from moonpearl.patcher.golden_sun.psynergy import SERIES, STAGES, Lesson, group_of, shuffle_psynergy

streams = st.integers().map(Stream)
ELEMENTS = [number // 3 % 5 for number in range(734)]


@st.composite
def class_lines(draw):
    """A line whose higher classes add groups and move on through stages, as the game's do."""
    size, room = draw(st.integers(1, 6)), 16
    line = [[] for _ in range(size)]
    groups = st.sampled_from([*SERIES, *STAGES, (99,), (100,), (150,)])
    for group in draw(st.lists(groups, min_size=1, max_size=9, unique=True)):
        if (room := room - (1 if group in STAGES else len(group))) < 0:
            break
        level = draw(st.integers(1, 54))
        for rank in range(draw(st.integers(0, size - 1)), size):
            learned = [group[rank * len(group) // size]] if group in STAGES else group
            line[rank] += [Lesson(ability, level) for ability in learned]
    return line


tables = st.lists(class_lines(), min_size=2, max_size=6)


def taught(lines, name_of=lambda ability: ability):
    """Count the lines that teach each thing."""
    return Counter(name for line in lines for name in {name_of(each.ability) for lessons in line for each in lessons})


@given(st.integers(0, 0xFFFF), st.sampled_from([(50, 150), (80, 120), (60, 140), (75, 125)]), streams)
def test_a_roll_keeps_to_its_range_and_its_field(value, bounds, stream):
    result = Percent(*bounds).draw(value, stream, 0xFFFF)
    assert value * bounds[0] <= result * 100 <= value * bounds[1] and result <= 0xFFFF


def test_a_roll_reaches_both_ends():
    stream = Stream("ends")
    assert {Percent(60, 140).draw(10, stream, 255) for _ in range(200)} == set(range(6, 15))


@given(st.sampled_from([1, 2, 9]), st.integers(0, 255), st.integers(0, 127), st.integers(0, 0xFFFF), streams)
def test_equipment_stats_and_the_price_that_follows(kind, attack, defence, price, stream):
    row = Container(type=kind, attack=attack, defence=defence, price=price)
    adjust_equipment_stats([row], stream)
    assert attack / 2 <= row.attack <= min(attack * 1.5, 255)
    assert defence / 2 <= row.defence <= min(defence * 1.5, 127)
    old, new = (attack, row.attack) if kind == 1 or not defence else (defence, row.defence)
    change = (new - old) / old if old else 0
    assert row.price == pytest.approx(min(price * (1 + change * 2 / 3), 0xFFFF), abs=1)
    assert bool(row.price) == bool(price)


@given(st.lists(st.integers(1, 999), min_size=6, max_size=6).map(sorted), streams)
def test_growth_keeps_both_ranges_and_never_falls(points, stream):
    grown = adjusted_growth(points, 999, stream)
    assert points[0] * 0.5 <= grown[0] <= points[0] * 1.5
    assert points[5] * 0.75 <= grown[5] <= min(points[5] * 1.25, 999)
    assert grown == sorted(grown)


@given(class_lines(), streams)
def test_levels_keep_their_range_and_agree_along_a_line(line, stream):
    levels = {}
    for before, after in zip(line, adjusted_levels(line, stream), strict=True):
        for old, new in zip(before, after, strict=True):
            assert old.ability == new.ability and old.level / 2 <= new.level <= old.level * 1.5
            name = group_of(new.ability) if any(new.ability in stages for stages in STAGES) else new.ability
            assert levels.setdefault(name, new.level) == new.level


@settings(max_examples=25)
@pytest.mark.parametrize("mode", ["class_line", "group", "element", "fully_random"])
@given(lines=tables, stream=streams)
def test_each_shuffle_keeps_its_promise(mode, lines, stream):
    shuffled = shuffle_psynergy(lines, mode, ELEMENTS, stream)
    assert [len(line) for line in shuffled] == [len(line) for line in lines]
    classes = [[lesson.ability for lesson in lessons] for line in shuffled for lessons in line]
    assert all(len(set(abilities)) == len(abilities) <= 16 for abilities in classes)
    original = {lesson for line in lines for lessons in line for lesson in lessons}
    assert {lesson for line in shuffled for lessons in line for lesson in lessons} <= original
    if mode == "class_line":
        assert sorted(line[-1] for line in shuffled) == sorted(line[-1] for line in lines)
        assert all(any(all(lessons in donor for lessons in line) for donor in lines) for line in shuffled)
    elif mode == "group":
        assert taught(shuffled, group_of) == taught(lines, group_of)
        assert all(len(set(group) & set(known)) in (0, len(group)) for group in SERIES for known in classes)
    else:
        kind = ELEMENTS.__getitem__ if mode == "element" else bool
        assert taught(shuffled) == taught(lines)
        assert [[Counter(kind(each.ability) for each in lessons) for lessons in line] for line in shuffled] == [
            [Counter(kind(each.ability) for each in lessons) for lessons in line] for line in lines
        ]
