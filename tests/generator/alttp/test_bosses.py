from collections import Counter

import pytest

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.bosses import shuffle_bosses
from moonpearl.generator.alttp.items import EVERY_ITEM
from moonpearl.generator.alttp.tracker_rules import TRACKER_RULES
from moonpearl.generator.tracking.rules import Knowledge
from moonpearl.generator.tracking.tracker import Tracker
from moonpearl.model.alttp.bosses import ARENAS, BOSSES
from moonpearl.model.streams import Stream
from moonpearl.seeds.verification import verify_seed
from tests.support.seeds import fresh, generated


def deals(mode):
    return [shuffle_bosses(mode, Stream("test", number)) for number in range(150)]


@pytest.mark.parametrize("mode", ["simple", "full", "random"])
def test_every_boss_comes_to_every_room_that_it_fits_and_to_no_other(mode):
    seen = {pair for deal in deals(mode) for pair in deal.items()}
    assert seen == {(name, boss) for name, arena in ARENAS.items() for boss in arena.allowed}


def test_the_modes_differ_in_who_appears_twice():
    def twice(deal):
        return frozenset(boss for boss, count in Counter(deal.values()).items() if count == 2)

    assert {twice(deal) for deal in deals("simple")} == {frozenset(["Armos Knights", "Lanmolas", "Moldorm"])}
    assert {len(twice(deal)) for deal in deals("full")} == {3}
    assert frozenset().union(*map(twice, deals("full"))) == set(BOSSES)
    assert any(len(set(deal.values())) < len(BOSSES) for deal in deals("random"))


@pytest.mark.parametrize(
    ("mode", "bosses", "fault"),
    [
        ("random", {"Tower of Hera": "Blind"}, "Blind cannot stand in Tower of Hera"),
        ("simple", dict.fromkeys(ARENAS, "Mothula"), "not those of boss_shuffle: simple"),
        ("none", {"Ice Palace": "Blind"}, "the boss of Ice Palace must not move"),
    ],
)
def test_verify_checks_the_deal(mode, bosses, fault):
    seed = fresh(f"boss_shuffle={mode}")
    seed.worlds[0].rolls["bosses"] |= bosses
    assert fault in " ".join(verify_seed(seed))


def test_the_spoiler_names_each_boss():
    world = generated("boss_shuffle=full").seed.worlds[0]
    assert {(f"{name} boss", world.rolls["bosses"][name]) for name in ARENAS} <= set(GAME.describe_rolls(world))


@pytest.mark.parametrize(
    ("noted", "is_certain", "is_possible"), [(None, False, True), ("Mothula", True, False), ("Trinexx", False, False)]
)
def test_the_tracker_knows_a_boss_only_once_it_is_noted(noted, is_certain, is_possible):
    settings = generated("boss_shuffle=random").seed.worlds[0].settings
    known = Knowledge(settings, answers={"Desert Palace boss": noted} if noted else {})
    reach = Tracker(GAME, TRACKER_RULES, known).reach([item for item in EVERY_ITEM if item != "Ice Rod"], {})
    location = "Desert Palace - Boss"
    assert (location in reach.locations, location in reach.maybe) == (is_certain, is_possible)
