from collections import Counter

import pytest

from moonpearl.generator.alttp.items import EVERY_ITEM
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.model.alttp import PRIZES
from moonpearl.model.errors import BadInput
from tests.support.seeds import generated, where


def world_of(*settings):
    return generated(*settings).seed.worlds[0]


def items_of(*settings):
    return Counter(placed.item for placed in world_of(*settings).placements.values())


def reached(items, *settings):
    return set(generated(*settings).multiverse.puzzles[1].search().collect(items))


@pytest.mark.parametrize(
    ("asked", "notice"),
    [
        ("placement=basic", "placement from basic to advanced"),
        ("dungeon_items=mc", "dungeon_items from mc to standard"),
        ("dungeon_items=mcs", "dungeon_items from mcs to standard"),
        ("item_pool=crowd_control", "item_pool from crowd_control to expert"),
        ("logic=major_glitches", "logic from major_glitches to no_glitches"),
        ("logic=overworld_glitches", "logic from overworld_glitches to no_glitches"),
    ],
)
def test_a_shuffle_forces_settings_and_says_so(asked, notice):
    made = generated("entrances=simple", asked)
    assert made.notices == [f"entrances: simple changes {notice}."]
    assert made.seed.worlds[0].settings[asked.split("=")[0]] == notice.split()[-1]


def test_all_dungeons_needs_seven_crystals():
    assert generated("goal=all_dungeons", "ganon_crystals=3").notices == [
        "goal: all_dungeons changes ganon_crystals from 3 to 7."
    ]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (["logic=major_glitches"], "not supported"),
        (["swords=swordless", "starting_items=[Progressive Sword]"], "starting_items.*swords: swordless"),
        (["goal=triforce_hunt", "triforce_pieces_required=31"], "triforce_pieces_required.*triforce_pieces_available"),
        (["triforce_pieces_required=5"], "does nothing"),
        (["plando_entrances={Dam: Library}"], "entrances: none"),
        (["excluded_locations=[Swamp Palace - Entrance]"], "excluded_locations has Swamp Palace - Entrance"),
        (["plando_items={Hobo: Lamp, Flute Spot: Shovel, Library: Cape}"], "`Flute Spot: Shovel` blocks it"),
        (["plando_items={Hobo: Lamp, Library: Lamp}"], "`Library: Lamp` blocks it: the item pool has no Lamp left"),
        (["plando_items={Hobo: Crystal 1}"], "do not let Hobo hold Crystal 1"),
        (["entrances=simple", "plando_entrances={Dam: Ice Palace Exit}"], "`Dam: Ice Palace Exit` blocks it"),
    ],
)
def test_impossible_settings_are_refused_by_name(settings, complaint):
    with pytest.raises(BadInput, match=complaint):
        generated(*settings)


def test_a_plando_is_filled_around():
    world = world_of(
        "entrances=crossed",
        "plando_items={Link's House: Moon Pearl, Hobo: Bottle (Fairy), Ice Palace - Prize: Crystal 5}",
        "plando_entrances={Dam: Ice Palace Exit, Library: Desert Healer Fairy}",
    )
    assert (where(world, "Moon Pearl"), where(world, "Crystal 5")) == ("Link's House", "Ice Palace - Prize")
    assert world.placements["Hobo"].item == "Bottle (Fairy)"
    assert (world.entrances["Dam"], world.entrances["Library"]) == ("Ice Palace Exit", "Desert Healer Fairy")


@pytest.mark.parametrize(
    ("swords", "placed", "held"), [("randomized", 4, 0), ("assured", 3, 1), ("vanilla", 4, 0), ("swordless", 0, 0)]
)
def test_swords(swords, placed, held):
    assert items_of(f"swords={swords}")["Progressive Sword"] == placed
    assert world_of(f"swords={swords}").rolls["start_inventory"] == ["Progressive Sword"] * held


def test_goals_and_starting_items_change_the_pool():
    assert where(world_of("goal=pedestal"), "Triforce") == "Master Sword Pedestal"
    assert items_of("goal=triforce_hunt")["Triforce Piece"] == 30
    assert items_of("starting_items=[Hammer]")["Hammer"] == 0
    assert "Mimic Cave" in reached([item for item in EVERY_ITEM if item != "Hammer"], "starting_items=[Hammer]")


@pytest.mark.parametrize(("mode", "loose"), [("standard", ""), ("mc", "MC"), ("mcs", "MCS"), ("full", "MCSB")])
def test_dungeon_items_leave_as_the_mode_says(mode, loose):
    made = generated(f"dungeon_items={mode}")
    areas, kinds = made.multiverse.puzzles[1].areas, ("Map (", "Compass (", "Small Key (", "Big Key (")
    placements = made.seed.worlds[0].placements.items()
    assert {p.item[0] for name, p in placements if p.item.startswith(kinds) and areas[name] not in p.item} == set(loose)


def test_retro():
    world, items = world_of("world=retro"), items_of("world=retro")
    assert (items["Small Key (Universal)"], items["Progressive Sword"], items["Arrows (10)"]) == (19, 3, 0)
    assert (
        sum(any(w and w["item"] == "Small Key (Universal)" for w in stock) for stock in world.rolls["shops"].values())
        == 5
    )
    assert sorted(world.entrances.values()) == sorted(world.rolls["take_any"])
    assert len(world.entrances) == 5


def test_standard_keeps_the_castle_key_home_and_arms_link():
    made = generated("world=standard", "dungeon_items=full")
    puzzle = made.multiverse.puzzles[1]
    assert puzzle.areas[where(made.seed.worlds[0], "Small Key (Hyrule Castle)")] == "Hyrule Castle"
    assert not puzzle.takes_own("Link's Uncle", "Lamp")
    assert generated("world=standard", "swords=assured").multiverse.puzzles[1].takes_own("Link's Uncle", "Lamp")


@pytest.mark.parametrize(
    ("lacking", "location"),
    [
        ("Hookshot", "Misery Mire - Bridge Chest"),
        ("Progressive Sword", "Tower of Hera - Boss"),
        ("Bottle", "Ice Palace - Boss"),
    ],
)
def test_basic_placement_asks_for_more(lacking, location):
    items = [item for item in (*EVERY_ITEM, *PRIZES) if item != lacking]
    assert location in reached(items) - reached(items, "placement=basic")


def test_fast_ganon_finds_the_hole_shut_under_a_shuffle():
    for entrances, is_open in (("none", True), ("simple", False)):
        world = world_of("goal=fast_ganon", f"entrances={entrances}")
        search = Wired(world.settings, world.entrances, world.exits, rolls_of(world)).search
        search.collect(item for item in EVERY_ITEM if item != "Big Key (Ganons Tower)")
        assert (search.in_region("East Dark World"), search.can_pass("Pyramid Hole")) == (True, is_open)


@pytest.mark.parametrize(
    ("entrances", "kinds"),
    [
        ("none", {"location": 5, "item": 8, "junk": 7}),
        ("simple", {"entrance": 7, "location": 3, "item": 5, "junk": 5}),
        ("crossed", {"entrance": 8, "location": 3, "item": 5, "junk": 4}),
    ],
)
def test_the_twenty_hint_slots(entrances, kinds):
    world = world_of(f"entrances={entrances}")
    assert list(Counter(hint.kind for hint in world.hints).items()) == list(kinds.items())
    assert len({hint.text for hint in world.hints}) == 20
    assert all(" leads to " in hint.text for hint in world.hints if hint.kind == "entrance")
    assert world.texts[0].text == "The telepathic tiles can have hints!"


def test_hints_can_be_turned_off_without_moving_an_item():
    assert world_of("hints=false").hints == []
    assert world_of("hints=false").placements == world_of().placements
