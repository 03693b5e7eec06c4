from collections import Counter

import pytest

from moonpearl.model.errors import BadInput
from tests.support.seeds import generated, where

HUNT = "goal=triforce_hunt"


def world_of(*settings, **how):
    return generated(*settings, **how).seed.worlds[0]


def items_of(*settings):
    return Counter(placed.item for placed in world_of(*settings).placements.values())


def test_junk_makes_up_for_counts():
    items, usual = items_of("item_counts={Hookshot: 3, Cape: 0, Rupoor: 10}"), items_of()
    assert (items["Hookshot"], items["Cape"], items["Rupoor"]) == (3, 0, 10)
    assert items["Piece of Heart"] == usual["Piece of Heart"]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (["item_counts={Rupoor: 200}"], "200 of Rupoor do not fit"),
        (["item_counts={Small Key (Eastern Palace): 1}"], "Small Key"),
        (["item_counts={Map (Eastern Palace): 9}"], r"9 of Map \(Eastern Palace\) do not fit: its dungeon"),
        (["item_counts={Moon Pearl: 0, Cape: 2}"], "Moon Pearl: 0 in item_counts, the goal cannot"),
        (["item_counts={Shovel: 0}", "accessibility=locations"], "Shovel: 0 in item_counts, Flute Spot"),
        (["item_counts={Magic Mirror: 0}", "goal=all_dungeons", "accessibility=beatable"], "Mirror: 0 in item_counts"),
        (["item_limits={swords: 1}"], "swords: 1 in item_limits, the goal"),
        (["item_counts={Red Clock: 1}"], "Red Clock, which does nothing"),
        (["item_counts={Red Mail: 1}", "item_pool=hard"], "Red Mail, which is beyond the cap"),
        (["countdown_seconds=5"], "countdown_seconds does nothing"),
        ([HUNT, "triforce_pieces_available=200"], "200 of Triforce Piece do not fit"),
        ([HUNT, "triforce_pieces_available=0"], "nothing to hunt"),
        (["goal=pedestal", "plando_items={Hobo: Triforce}"], "the one Triforce lies there"),
        (["glitches=none"], "logic: no_glitches"),
    ],
)
def test_what_cannot_be_is_refused_by_name(settings, complaint):
    with pytest.raises(BadInput, match=complaint):
        generated(*settings)


@pytest.mark.parametrize("entrances", ["none", "crossed"])
def test_a_dungeon_that_cannot_be_entered_keeps_its_keys_if_only_the_goal_is_promised(entrances):
    world = world_of("item_counts={Flippers: 0}", "goal=pedestal", "accessibility=beatable", f"entrances={entrances}")
    assert world.placements["Swamp Palace - Prize"].item.startswith("Crystal")
    assert where(world, "Small Key (Swamp Palace)").startswith("Swamp Palace")


@pytest.mark.parametrize("number", range(3))
def test_a_pedestal_without_the_dark_world_has_its_pendants_in_the_light(number):
    world = world_of("item_counts={Moon Pearl: 0}", "goal=pedestal", "accessibility=beatable", number=number)
    homes = {where(world, f"{color} Pendant").removesuffix(" - Prize") for color in ("Green", "Blue", "Red")}
    assert homes == {"Eastern Palace", "Desert Palace", "Tower of Hera"}


def test_doors_are_shuffled_though_a_cap_keeps_some_locations_out_of_reach():
    made = generated(HUNT, "item_limits={swords: 1}", "entrances=crossed")
    assert "Ether Tablet" not in made.multiverse.sweep().finish().reached[1]


def test_a_hunt_can_take_all_but_the_gear():
    settings = (HUNT, "triforce_pieces_available=111", "triforce_pieces_required=111")
    assert (items_of(*settings)["Triforce Piece"], items_of(*settings)["Hookshot"]) == (111, 1)


def test_a_whole_triforce_is_the_only_goal_of_a_hunt_without_pieces():
    made = generated(HUNT, "triforce_pieces_available=0", "plando_items={Turtle Rock - Boss: Triforce}")
    puzzle = made.multiverse.puzzles[1]
    for search in (puzzle.search(), puzzle.second_search()):
        search.collect(puzzle.pool)
        assert not search.won
        search.collect(["Triforce"])
        assert search.won
    assert any("whole Triforce" in text.text for text in made.seed.worlds[0].texts)


def test_crowd_control_has_none_of_four_items():
    items = items_of("item_pool=crowd_control")
    assert not items.keys() & {"Bug Catching Net", "Magic Upgrade (1/2)", "Cane of Byrna", "Cape"}
    assert world_of("item_pool=crowd_control", "placement=basic").settings["placement"] == "advanced"


def test_fixed_levels_stop_at_the_cap():
    items = items_of("progressive=false", "item_limits={swords: 3}")
    assert not any(item.startswith("Progressive") for item in items)
    assert (items["Tempered Sword"], items["Golden Sword"], items["Titans Mitts"]) == (1, 0, 1)


@pytest.mark.parametrize(
    ("settings", "loose"),
    [(("big_keys=anywhere",), "B"), (("dungeon_items=keysanity", "compasses=own_dungeon"), "MSB")],
)
def test_each_kind_of_dungeon_item_has_its_own_setting(settings, loose):
    made = generated(*settings)
    areas, kinds = made.multiverse.puzzles[1].areas, ("Map (", "Compass (", "Small Key (", "Big Key (")
    placements = made.seed.worlds[0].placements.items()
    assert {p.item[0] for name, p in placements if p.item.startswith(kinds) and areas[name] not in p.item} == set(loose)


def test_bosses_can_be_kept_from_dungeon_items():
    for setting, is_allowed in (("true", True), ("false", False)):
        puzzle = generated(f"bosses_hold_dungeon_items={setting}").multiverse.puzzles[1]
        assert puzzle.takes_own("Ice Palace - Boss", "Map (Ice Palace)") == is_allowed


@pytest.mark.parametrize(
    ("mode", "pendant", "crystal"),
    [("all", 10, 10), ("same_kind", 3, 7), ("pendants", 3, 1), ("crystals", 1, 7), ("none", 1, 1)],
)
def test_prizes_trade_as_far_as_the_setting_lets_them(mode, pendant, crystal):
    allowed = generated(f"prize_shuffle={mode}").multiverse.puzzles[1].allowed_locations
    assert (len(allowed["Green Pendant"]), len(allowed["Crystal 5"])) == (pendant, crystal)
    assert "Ice Palace - Prize" in allowed["Crystal 5"]


def test_overworld_glitches_start_with_the_boots():
    settings = ("logic=overworld_glitches", "boots_hint=true")
    assert world_of(*settings).rolls["start_inventory"] == ["Pegasus Boots"]
    assert items_of(*settings)["Pegasus Boots"] == 0


def test_the_sign_tells_where_the_boots_are():
    world = world_of("boots_hint=true")
    (sign,) = (text for text in world.texts if text.spot == "sign_east_of_links_house")
    assert (sign.claim.location, sign.claim.item) == (where(world, "Pegasus Boots"), "Pegasus Boots")


def test_groups_and_other_names():
    world = world_of("mode=inverted", "weapons=assured", "excluded_locations=[Tablets]", "start_hints=[Boots]")
    assert (world.settings["world"], world.settings["swords"]) == ("inverted", "assured")
    assert sorted(world.settings["excluded_locations"]) == ["Bombos Tablet", "Ether Tablet"]
    assert [hint.claim.location for hint in world.start_hints] == [where(world, "Pegasus Boots")]
