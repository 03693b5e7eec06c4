"""The settings that racers' presets use: shops, dungeons, starts and melodies."""

import json
from collections import Counter

import pytest

from moonpearl.generator.oot import GAME, places
from moonpearl.generator.oot.items import is_major
from moonpearl.generator.oot.melodies import are_distinct
from moonpearl.generator.settings.choices import presets_of
from moonpearl.model.errors import BadInput
from moonpearl.model.oot.tables import MELODIES, REWARDS, STOCK
from moonpearl.model.seed import Placement
from moonpearl.seeds.settings import load_requests
from tests.generator.oot.seeds import faults, placed, settled

MIDO = ("KF Midos Top Left Chest", "KF Midos Top Right Chest")


def arranged(**changes):
    multiverse = placed(hints="none", misc_hints=[], **changes)
    for world in multiverse.worlds.values():
        GAME.arrange(world, multiverse)
    return multiverse, multiverse.worlds[1]


@pytest.mark.parametrize("preset", ["S8 Tournament", "scrub", "Hell Mode"])
def test_a_preset_generates_and_patches(cli, tmp_path, preset):
    assert cli("generate", "--game", "oot", "--preset", preset, "--seed", 1, "--out", tmp_path).status == 0
    (world,) = json.loads((tmp_path / "seed.json").read_bytes())["worlds"]
    assert cli("patch", tmp_path / "Player1.pearl", "--blank", "--out", tmp_path / "a.z64").status == 0
    found = json.loads(cli("inspect", tmp_path / "a.z64", "--json").out)
    assert (found["placements"], found["entrances"]) == (world["placements"], world["entrances"])
    for part in ("hints", "texts"):
        said = {hint["spot"]: hint["text"] for hint in world.get(part, ()) if "Mask Shop" not in hint["spot"]}
        assert {hint["spot"]: hint["text"] for hint in found[part]} == said


def test_eleven_presets_have_the_references_names_and_a_teams_has_its_players():
    assert sum(bool(preset.other_names) for preset in presets_of(GAME).values()) == 11
    assert len(load_requests(game="oot", preset="Multiworld Tournament Season 4")) == 3


def test_each_shop_has_its_deals_at_prices_that_the_logic_respects():
    multiverse, world = arranged(shopsanity="3", shopsanity_prices="random_giant")
    deals = {name: each for name in places.SHELVES if (each := world.placements[name]).item not in STOCK}
    assert len(deals) == 24 and all(0 <= each.price <= 500 for each in deals.values())
    wallets = [spot for spot in multiverse.spots_of(1) if multiverse.at(spot).item == "Progressive Wallet"]
    reached = multiverse.sweep(wallets).finish().reached[1]
    assert {each.price > 99 for name, each in deals.items() if name in reached} == {False}
    name, each = next(iter(deals.items()))
    world.placements[name] = Placement(each.item, 1, each.price + 5)
    assert faults(multiverse) == [f"{name} does not cost what the rolls say"]


def test_a_completed_dungeon_gives_its_reward_and_holds_nothing_needed():
    multiverse, world = arranged(empty_dungeons_mode="count", empty_dungeons_count=3, shuffle_smallkeys="keysanity")
    areas, completed = multiverse.puzzles[1].areas, {places.AREA_OF[name] for name in world.rolls["empty_dungeons"]}
    inside = [each.item for name, each in world.placements.items() if areas[name] in completed]
    homes = tuple(f"({name})" for name in world.rolls["empty_dungeons"])
    assert len(completed) == 3 and all(item.endswith(homes) for item in inside if is_major(item, world.settings))
    given = [world.placements[name].item for name in world.rolls["skipped_locations"]]
    assert sorted(given) == sorted(item for item in inside if item in REWARDS) and faults(multiverse) == []


def test_one_item_per_dungeon_goes_with_completed_dungeons():
    changes = {"empty_dungeons_mode": "specific", "empty_dungeons_specific": ["Forest Temple"]}
    multiverse, world = arranged(one_item_per_dungeon=True, shuffle_bosskeys="keysanity", **changes)
    areas = multiverse.puzzles[1].areas
    majors = Counter(areas[name] for name, each in world.placements.items() if is_major(each.item, world.settings))
    assert (majors["Water Temple"], majors["Spirit Temple"]) == (1, 2) and faults(multiverse) == []


def test_rings_and_pouches_stand_for_their_sets():
    changes = {"key_rings_choice": "all", "keyring_give_bk": True, "silver_rupee_pouches_choice": "all"}
    _, world = arranged(**changes, shuffle_silver_rupees="anywhere")
    kinds = Counter(each.item.partition(" (")[0] for each in world.placements.values())
    assert (kinds["Small Key Ring"], kinds["Small Key"], kinds["Boss Key"]) == (8, 0, 1)
    assert (kinds["Silver Rupee Pouch"], kinds["Silver Rupee"]) == (16, 0)


def test_a_boss_key_on_a_ring_leaves_its_original_chest_to_another_item():
    _, world = arranged(key_rings_choice="all", keyring_give_bk=True, shuffle_bosskeys="vanilla")
    assert not world.placements["Fire Temple Boss Key Chest"].item.startswith("Boss Key")


def test_starting_with_the_letter_skips_zelda_and_gives_impas_item():
    _, world = arranged(starting_inventory=["zeldas_letter"], skip_reward_from_rauru=True)
    assert world.rolls["skipped_locations"] == ["ToT Reward from Rauru", "Song from Impa"]


def test_new_melodies_can_be_told_apart():
    songs = arranged(ocarina_songs="warp", plando_songs={"Bolero of Fire": "AAvv^^"})[1].rolls["songs"]
    assert are_distinct(songs) and songs["Bolero of Fire"] == "AAvv^^"
    assert [song for song in songs if songs[song] == MELODIES[song]] == list(MELODIES)[:6]


@pytest.mark.parametrize("number", range(4))
def test_the_pool_is_drawn_around_a_plando(number):
    plando = dict(zip(MIDO, ("Cojiro", "Bottle with Fairy"), strict=True))
    placements = placed(number, plando_items=plando).worlds[1].placements
    assert {name: placements[name].item for name in MIDO} == plando


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bridge": "hearts", "item_pool_value": "minimal"}, "bridge_hearts is 20"),
        ({"starting_inventory": ["cojiro", "claim_check"]}, "one item of a trade"),
        ({"plando_prices": {"KF Shop Item 7": 5}}, "deals of shopsanity"),
        ({"plando_trials": ["Fire"], "trials": 0}, "Raise trials"),
    ],
)
def test_a_clash_is_named(changes, message):
    with pytest.raises(BadInput, match=message):
        settled(**changes)
