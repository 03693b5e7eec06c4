from fractions import Fraction

import pytest
import yaml

from moonpearl.games import generator_of
from moonpearl.generator.settings.common import options_of
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.imports.archipelago.names import Names, _renamed
from moonpearl.seeds.settings import load_requests
from tests.support.importer import OCARINA, ZELDA, archipelago


def test_values_are_renamed_and_missing_keys_take_its_defaults(importer):
    ours = importer.settings(archipelago(goal="crystals", mode="inverted", accessibility="minimal", heartbeep="off"))
    assert (ours["goal"], ours["world"], ours["accessibility"]) == ("fast_ganon", "inverted", "beatable")
    assert ours["dungeon_counters"] == "with_compass"
    assert importer.settings(archipelago(OCARINA))["open_forest"] == "open"


def test_every_key_that_cannot_be_honoured_is_named_at_once(importer):
    data = archipelago(pot_shuffle=True, shop_item_slots={0: 1, 5: 1}, bush_shuffle=False, key_drop_shuffle=True)
    with pytest.raises(BadInput) as refusal:
        importer.text(data)
    assert all(key in str(refusal.value) for key in ("pot_shuffle", "shop_item_slots", "key_drop_shuffle"))
    assert "bush_shuffle" not in str(refusal.value) and not importer.out.exists()
    assert "# not supported: pot_shuffle\n" in importer.text(data, lenient=True)


def test_a_value_of_weight_zero_counts_for_nothing(importer):
    assert importer.settings(archipelago(pot_shuffle={"true": 0, "false": 5}))["game"] == "alttp"


def test_a_default_that_we_lack_is_told_with_the_seed(importer):
    assert any("key_drop_shuffle" in notice for notice in importer.seed(archipelago()).notices)


@pytest.mark.parametrize(
    ("written", "value", "chance"),
    [
        ({3: 1, 7: 3}, 3, Fraction(1, 4)),
        ([2, 4], 2, Fraction(1, 2)),
        ("random", 0, Fraction(1, 8)),
        ("random-range-2-5", 5, Fraction(1, 4)),
        # A triangle from 0 to 2 with its peak at 0, rounded: 1 - (1.5 / 2) ** 2.
        ("random-range-low-0-2", 0, Fraction(7, 16)),
        ({"random-range-high-0-2": 1, 0: 1}, 0, Fraction(17, 32)),
    ],
)
def test_draws_keep_their_exact_odds(importer, written, value, chance):
    assert importer.odds(archipelago(crystals_needed_for_gt=written), f"tower_crystals={value}") == chance


def test_triggers_and_linked_options_keep_their_odds(importer):
    trigger = {"option_category": ZELDA, "option_name": "goal", "option_result": "pedestal", "percentage": 50}
    trigger["options"] = {ZELDA: {"swordless": True, "+local_items": ["Hammer"]}}
    linked = {"name": "hard", "percentage": 10, "options": {ZELDA: {"item_pool": "hard", "enemy_health": "hard"}}}
    root = {"triggers": [trigger], "linked_options": [linked]}
    data = archipelago(root=root, goal={"ganon": 3, "pedestal": 1}, local_items=["Lamp"])
    assert importer.odds(data, "swords=swordless") == Fraction(1, 8)
    assert importer.odds(data, "goal=pedestal", given=["swords=swordless"]) == 1
    assert importer.odds(data, "item_pool=hard", "enemy_health=hard") == Fraction(1, 10)
    worlds = [importer.seed(data, number).seed.worlds[0].settings for number in range(24)]
    assert {(each["swords"], *sorted(each["local_items"])) for each in worlds} == {
        ("randomized", "Lamp"),
        ("swordless", "Hammer", "Lamp"),
    }


def test_documents_quantities_and_weighted_games_become_players(importer):
    first = archipelago(root={"name": "Ann{number}", "quantity": 2})
    second = {"name": {"P{player}": 1, "Q": 0}, "game": {"SMZ3": 0, "Super Metroid": 1}, "Super Metroid": {}}
    worlds = importer.seed(yaml.safe_dump_all([first, second])).seed.worlds
    assert [(world.name, world.game) for world in worlds] == [
        ("Ann1", "alttp"),
        ("Ann2", "alttp"),
        ("P3", "super_metroid"),
    ]


def test_lists_inventories_and_groups(importer):
    data = archipelago(start_inventory={"Pegasus Boots": 1}, local_items=["Swords"])
    data[ZELDA] |= {"exclude_locations": ["Ganons Tower Climb"], "start_hints": ["Hookshot"]}
    settings = importer.seed(data).seed.worlds[0].settings
    assert settings["starting_items"] == ["Pegasus Boots"] and "Progressive Sword" in settings["local_items"]
    assert len(settings["excluded_locations"]) == 4 and settings["start_hints"] == ["Hookshot"]
    ours = importer.settings(
        archipelago("SMZ3", local_items=["KeyPD", "TenArrows"], exclude_locations=["South of Grove"])
    )
    assert ours["local_items"] == ["Small Key (Palace of Darkness)", "Arrows (10)"]
    assert ours["excluded_locations"] == ["Cave 45"]


@pytest.mark.parametrize("game", ["alttp", "oot", "z3m3"])
def test_every_renaming_leads_to_names_of_ours(game):
    options, names = {each.name: each for each in options_of(generator_of(game))}, Names(generator_of(game))
    for kind, setting in ("items", "local_items"), ("locations", "start_location_hints"):
        known = NameIndex([*options[setting].valid, *options[setting].groups])
        for theirs in _renamed()[game][kind]:
            ours = getattr(names, kind)(theirs)
            assert ours != [theirs] and all(map(known.named, ours)), theirs


def test_plando_blocks_of_each_kind(importer):
    blocks = [
        {"item": "Hookshot", "location": "Link's House"},
        {"items": {"Fire Rod": 1, "Ice Rod": 1}, "locations": ["Sanctuary", "Sick Kid", "Library"]},
        {"item": "Hammer", "location": "Morphing Ball", "world": "Bob"},
        {"item": "Lamp", "location": "Hobo", "percentage": 0},
    ]
    documents = [
        archipelago(plando_items=blocks),
        archipelago("Super Metroid", {"name": "Bob"}, morph_placement="normal"),
    ]
    zelda, metroid = importer.seed(yaml.safe_dump_all(documents)).seed.worlds
    own = {name: placed.item for name, placed in zelda.placements.items() if placed.owner == 1}
    assert own["Link's House"] == "Hookshot" and "Hobo" not in zelda.settings["plando_items"]
    assert {"Fire Rod", "Ice Rod"} <= {own.get(name) for name in blocks[1]["locations"]}
    assert (metroid.placements["Morphing Ball"].item, metroid.placements["Morphing Ball"].owner) == ("Hammer", 1)


@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        ({"item": "Lamp", "location": "Hobo", "from_pool": False}, "comes from the pool"),
        ({"item": "Lamp", "location": "Hobo", "world": True}, "one player's name"),
        ({"item": "Lamp"}, "name its locations"),
        ({"items": {"Lamp": True}, "locations": ["Hobo"]}, "must be a number"),
        ({"item": "Lamp", "locations": ["Hobo", "early_locations"]}, "early_locations"),
    ],
)
def test_other_plando_blocks_are_refused(importer, block, complaint):
    with pytest.raises(BadInput, match=f"plando_items: .*{complaint}"):
        importer.text(archipelago(plando_items=[block]))


def test_a_game_that_is_not_ours_is_named(importer):
    with pytest.raises(BadInput, match="Factorio cannot be imported"):
        importer.text(archipelago("Factorio"))


def test_a_description_stays_a_comment(importer):
    importer.text(archipelago(root={"description": "x\ngoal: pedestal\u2028world: retro\x85swords: vanilla"}))
    settings = generate_seed(load_requests([importer.out]), 1).seed.worlds[0].settings
    assert (settings["goal"], settings["world"], settings["swords"]) == ("ganon", "open", "randomized")
