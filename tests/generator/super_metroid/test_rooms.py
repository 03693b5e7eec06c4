"""The room files and their language."""

import pytest

from moonpearl.generator.super_metroid.costs import MAX_NEEDED
from moonpearl.generator.super_metroid.interiors import load_interiors, parse_rooms, room_of
from moonpearl.generator.super_metroid.rules import Has, RuleError, Runway, leaves
from moonpearl.generator.super_metroid.walk import costs_of
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS


def cost(text, **held):
    return list(costs_of(parse_rooms({"Cathedral": {"1>2": text}}, {}).paths["91:1", "91:2"], held))


def test_every_room_with_somewhere_to_go_has_rules():
    interiors = load_interiors()
    nodes = {node for ends in interiors.paths for node in ends} | {*interiors.arrivals, *interiors.arrivals.values()}
    fixtures = [*DOORS, *(spot.key for spot in SPOTS.values())]
    alone = {node for node in fixtures if sum(room_of(other) == room_of(node) for other in fixtures) == 1}
    assert set(fixtures) - nodes - alone == {"161:1", "238:1"}  # a closed nook, and the wall behind Mother Brain
    assert {node for node in nodes if node.partition(":")[2].isdigit()} <= set(fixtures)
    assert set(map(room_of, nodes | alone)) == set(ROOMS)


def test_no_junction_is_a_slip_of_the_pen():
    interiors = load_interiors()
    sources = {source for source, _ in interiors.paths}
    targets = {target for _, target in interiors.paths} | set(interiors.arrivals.values())
    assert {node for node in sources ^ targets if not node.partition(":")[2].isdigit()} == {"238:Victory"}
    assert set(interiors.nets) <= sources | targets


def test_every_grey_door_has_a_lock():
    assert {key for key, door in DOORS.items() if door.cap == "grey"} <= load_interiors().locks.keys() <= DOORS.keys()


def test_no_rule_asks_for_more_than_the_fill_provides_or_for_a_runway_within_a_room():
    interiors = load_interiors()
    for rule in [*interiors.paths.values(), *interiors.locks.values()]:
        for leaf in leaves(rule):
            assert not isinstance(leaf, Runway)
            assert not isinstance(leaf, Has) or leaf.copies <= MAX_NEEDED.get(leaf.name, 1)


@pytest.mark.parametrize(
    ("text", "held", "costs"),
    [
        ("heat(100)", {}, [(60, 0)]),
        ("heat(100)", {"medium": 1}, [(40, 0)]),
        ("heat(100)", {"Gravity Suit": 1}, [(60, 0)]),
        ("heat(100)", {"Varia Suit": 1}, [(0, 0)]),
        ("lava(100)", {"Varia Suit": 1}, [(60, 0)]),
        ("lava(100)", {"Gravity Suit": 1}, [(0, 0)]),
        ("hit(80) and hit(20)", {"Varia Suit": 1}, [(50, 0)]),
        ("hit(80)", {"Varia Suit": 1, "Gravity Suit": 1}, [(20, 0)]),
        ("spark(40)", {"Gravity Suit": 1}, [(69, 0)]),
        ("pbs(2)", {"Power Bomb": 1}, []),
        ("pbs(2) or hit(30) or hit(40)", {"Power Bomb": 1, "Morph Ball": 1}, [(0, 2), (30, 0)]),
        ("missiles(6)", {"Missile": 1}, []),
        ("missiles(6)", {"Missile": 2}, [(0, 0)]),
    ],
)
def test_costs(text, held, costs):
    assert cost(text, **held) == costs


@pytest.mark.parametrize("text", ["Morf", "not Morph", "heat(Morph)", "__import__('os')", "boil(3)", "Morph and"])
def test_a_bad_rule_is_refused_with_its_place(text):
    with pytest.raises(RuleError, match="Cathedral, 1>2"):
        cost(text)
