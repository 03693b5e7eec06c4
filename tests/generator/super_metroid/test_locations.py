"""Rows of location and items on the original map. Each set of items is enough, and none of them can be spared."""

from functools import cache

import pytest

from moonpearl.generator.settings.common import complete
from moonpearl.generator.super_metroid import GAME
from moonpearl.generator.super_metroid.doors import vanilla_links
from moonpearl.generator.super_metroid.graph import build_graph
from moonpearl.generator.super_metroid.interiors import load_interiors
from moonpearl.generator.super_metroid.options import setup_of
from moonpearl.generator.super_metroid.search import RoundTripSearch
from moonpearl.generator.super_metroid.walk import Walk, costs_of
from moonpearl.model.super_metroid import SHORT_NAMES

WON = "the goal"
LOWER_NORFAIR = "Morph PowerBomb Super Varia Gravity SpaceJump Charge Plasma"


def items_in(kit):
    """`ETank*2` is two."""
    counts = (word.partition("*") for word in kit.split())
    return [SHORT_NAMES[name] for name, _, count in counts for _ in range(int(count or 1))]


@cache
def searches(skill, on=(), off=()):
    settings = complete(GAME, {"skill": skill, "techniques_on": list(on), "techniques_off": list(off)})
    graph = build_graph(setup_of(settings), vanilla_links(False), {})
    return RoundTripSearch.of(graph), Walk(graph)


def opens(start, items, location):
    search = start.copy()
    return location in search.collect(items) or (location == WON and search.won)


@pytest.mark.parametrize(
    ("location", "skill", "kit"),
    [
        ("Bomb", "basic", "Morph Bombs Missile"),
        ("Spazer", "basic", "Morph PowerBomb Super Ice"),
        ("Spazer", "medium", "Morph PowerBomb Super HiJump"),
        ("Varia Suit", "medium", "Morph PowerBomb Super*2 HiJump Varia"),
        ("Ice Beam", "basic", "Morph PowerBomb Super Ice Varia SpeedBooster"),
        ("Ice Beam", "hard", "Morph Bombs Super*3 HiJump Varia"),
        ("X-Ray Scope", "basic", "Morph PowerBomb Super Ice Grapple"),
        ("Gravity Suit", "basic", "Morph PowerBomb Super Missile*3 Grapple Varia ETank"),
        ("Power Bomb (Crateria surface)", "basic", "Morph PowerBomb Super SpeedBooster ETank"),
        ("Power Bomb (Crateria surface)", "hard", "Morph PowerBomb Bombs"),
        ("Energy Tank, Gauntlet", "medium", "Morph PowerBomb*2 Super SpeedBooster"),
        ("Space Jump", "medium", "Morph PowerBomb Super Gravity SpeedBooster HiJump Charge ETank*2"),
        ("Screw Attack", "basic", f"{LOWER_NORFAIR} HiJump ETank*5"),
        ("Energy Tank, Ridley", "medium", f"{LOWER_NORFAIR} Bombs ScrewAttack ETank*4"),
        (WON, "basic", f"{LOWER_NORFAIR} Bombs ScrewAttack Ice SpeedBooster Super*2 Missile*4 ETank*6"),
    ],
)
def test_a_location_needs_each_of_its_items(location, skill, kit):
    items = items_in(kit)
    for start in searches(skill):
        assert opens(start, items, location)
        for index in map(items.index, set(items)):
            assert not opens(start, items[:index] + items[index + 1 :], location), items[index]


@pytest.mark.parametrize(
    ("technique", "easier_skill", "location", "kit"),
    [
        ("gate_glitch", "medium", "Spazer", "Morph Bombs Super*3 HiJump"),
        ("long_bomb_jumps", "medium", "Power Bomb (Crateria surface)", "Morph PowerBomb Bombs Super"),
        ("wall_jump_chains", "basic", "Spazer", "Morph PowerBomb Super HiJump"),
    ],
)
def test_a_technique_is_switched_whatever_the_skill(technique, easier_skill, location, kit):
    def verdicts(*settings):
        return {opens(start, items_in(kit), location) for start in searches(*settings)}

    assert (verdicts(easier_skill), verdicts(easier_skill, (technique,))) == ({False}, {True})
    assert verdicts("hard") == {True}
    assert verdicts("hard", (), (technique, "long_bomb_jumps", "tricky_wall_jumps", "gate_glitch")) == {False}


@pytest.mark.parametrize(("held", "energy"), [({}, 60), ({"Ice Beam": 1}, 10), ({"Missile": 1}, 0)])
def test_the_warehouse_beetoms_hurt_unless_they_can_be_killed(held, energy):
    assert list(costs_of(load_interiors().paths["80:1", "80:2"], held)) == [(energy, 0)]
