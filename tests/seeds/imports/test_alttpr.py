from collections import Counter
from fractions import Fraction

import pytest

from moonpearl.model.errors import BadInput
from tests.support.importer import alttpr, coded, mystery

HEARTS = ["BossHeartContainer"] * 3


def test_a_preset_takes_the_sites_defaults(importer):
    ours = importer.settings({"goal_name": "plain", "settings": {"glitches": "none", "accessibility": "none"}})
    assert (ours["world"], ours["placement"], ours["accessibility"]) == ("standard", "basic", "beatable")


def test_the_customizer_sets_the_start_the_pool_and_places(importer):
    custom = {"item": {"count": {"PegasusBoots": 0, "ProgressiveSword": 2}}, "region.wildKeys": True}
    data = alttpr(
        {"customizer": True}, custom=custom, eq=[*HEARTS, "PegasusBoots"], l={coded("Pegasus Rocks"): "Lamp:1"}
    )
    data["settings"]["custom"]["item"]["count"]["Lamp"] = 0
    world = importer.seed(data).seed.worlds[0]
    pool = Counter(placed.item for placed in world.placements.values())
    assert (pool["Pegasus Boots"], pool["Progressive Sword"], pool["Lamp"]) == (0, 2, 1)
    assert world.placements["Bonk Rock Cave"].item == "Lamp" and world.settings["small_keys"] == "anywhere"
    assert world.rolls["start_inventory"] == ["Pegasus Boots"]


def test_forced_items_each_get_one_of_their_locations(importer):
    places = ["Sanctuary", "Sick Kid"]
    forced = [{"item": f"{item}:1", "locations": list(map(coded, places))} for item in ("Hammer", "Hookshot")]
    custom = {"item": {"count": {"Hammer": 0, "Hookshot": 0}}}
    world = importer.seed(alttpr({"customizer": True, "forced_locations": forced}, custom=custom)).seed.worlds[0]
    assert {world.placements[place].item for place in places} == {"Hammer", "Hookshot"}


def test_what_we_lack_is_named_by_the_files_own_keys(importer):
    data = alttpr({"doors": True}, glitches="major_glitches", enemizer={"pot_shuffle": "on"}, pseudoboots=False)
    with pytest.raises(BadInput, match=r"(?s)3 settings.*doors: .*glitches: .*enemizer.pot_shuffle: "):
        importer.text(data)


def test_subweights_replace_whole_keys_with_exact_odds(importer):
    deeper = {"x": {"chance": 1, "weights": {"goals": {"dungeons": 1}}}, "y": {"chance": 1, "weights": {}}}
    parts = {
        "a": {"chance": 3, "weights": {}},
        "b": {"chance": 1, "weights": {"weapons": "vanilla", "subweights": deeper}},
    }
    data = mystery(subweights=parts, weapons={"randomized": 1})
    assert importer.odds(data, "goal=pedestal") == Fraction(7, 8) * Fraction(1, 4)
    assert importer.odds(data, "goal=all_dungeons", given=["swords=vanilla"]) == Fraction(1, 2)


def test_the_bots_rules_and_the_files_own_apply(importer):
    rule = {"conditions": [{"Key": "goals", "Value": "pedestal"}], "actions": {"item_pool": {"hard": 1, "expert": 1}}}
    data = mystery(world_state={"standard": 1, "open": 1}, enemy_shuffle={"none": 1, "random": 1}, rules=[rule])
    assert importer.odds(data, "swords=assured") == Fraction(1, 4)
    assert importer.odds(data, "item_pool=expert") == Fraction(1, 8)


def test_dark_rooms_switch_the_enemy_shuffle_off(importer):
    data = mystery(enemy_shuffle="random", customizer={"custom": {"item.require.Lamp": {True: 1, False: 3}}})
    assert importer.odds(data, "enemy_shuffle=none", "dark_rooms_need_lamp=false") == Fraction(1, 4)


def test_wide_ranges_of_clocks_fit_the_limits(importer):
    clocks = {f"{colour}Clock": {"value": [-600, 600], "pool": [0, 3]} for colour in ("Red", "Blue", "Green")}
    timed = {"custom": {"rom.timerMode": {"off": 1, "countdown-ohko": 1}}}
    data = mystery(customizer=timed | {"timed-ohko": {"timerStart": [900, 1499], "clock": clocks}})
    assert importer.odds(data, "countdown_seconds=900", given=["timer=countdown_ohko"]) == Fraction(1, 600)


def test_weights_given_as_they_are_roll_in_secret(importer):
    assert importer.seed(mystery()).seed.worlds[0].secret_settings


def test_smz3_presets(importer):
    settings = {"smlogic": "hard", "goal": "fastganondefeatmotherbrain", "opentourian": "twobosses"}
    world = importer.seed({"randomizer": "smz3", "settings": settings | {"initialitems": "Boots:1"}}).seed.worlds[0]
    wanted = {"skill": "hard", "goal": "fast_ganon", "tourian_bosses": 2, "starting_items": ["Pegasus Boots"]}
    assert world.game == "z3m3" and wanted.items() <= world.settings.items()
