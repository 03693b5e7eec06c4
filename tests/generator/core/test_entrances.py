import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.generator.entrances.pool import Pool, pinned, pool_faults
from moonpearl.generator.entrances.shuffler import Verdict, shuffle
from moonpearl.generator.game import DeadEnd
from moonpearl.model.streams import Stream

POOL = Pool(
    "doors",
    list("abcdef"),
    list("UVWXYZ"),
    choices={"a": "UVZ"},
    places={"Z": "af"},
    groups=["UV"],
    side=dict(zip("abcdef", "lllddd", strict=True)),
)


@given(st.integers())
def test_a_layout_keeps_its_constraints_and_satisfies_the_judge(number):
    layout = shuffle([POOL], lambda layout: Verdict(int(layout["c"] != "W"), ["c"]), Stream(number))
    door = {target: source for source, target in layout.items()}
    assert sorted(door) == list("UVWXYZ")
    assert (layout["c"], layout["a"] in "UVZ", door["Z"] in "af") == ("W", True, True)
    assert POOL.side[door["U"]] == POOL.side[door["V"]]
    assert list(pool_faults([POOL], layout)) == []


@pytest.mark.parametrize(
    ("targets", "fault"),
    [
        ("WVUXYZ", "a may not lead to W"),
        ("UVWWYZ", "both lead to W"),
        ("UWXVYZ", "must stay together"),
        ("UVWXY", "f leads nowhere"),
    ],
)
def test_each_broken_constraint_is_named(targets, fault):
    assert any(fault in found for found in pool_faults([POOL], dict(zip("abcdef", targets, strict=False))))


def test_a_pin_holds_and_an_impossible_one_is_named():
    assert shuffle(pinned([POOL], {"e": "U"}), lambda _: Verdict(0), Stream(1))["e"] == "U"
    with pytest.raises(DeadEnd, match="do not let b lead to Z"):
        pinned([POOL], {"b": "Z"})


def test_a_judge_that_is_never_content_ends_the_search():
    with pytest.raises(DeadEnd):
        shuffle([POOL], lambda _: Verdict(1), Stream(1), patience=10)
