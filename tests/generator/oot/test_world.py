from collections import Counter

import pytest

from moonpearl.generator.oot import GAME, hyrule, places
from moonpearl.generator.oot.drawing import first_rolls, resolved
from moonpearl.generator.oot.items import GANONS_KEY
from moonpearl.generator.oot.pool import JUNK, item_pool
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.pipeline import Entrant, make_seed
from moonpearl.model.errors import BadInput
from moonpearl.model.oot.tables import LOCATIONS, REWARDS, SONGS, STONES, TOKEN
from moonpearl.model.streams import Stream
from tests.generator.oot.mixed import mixed_settings
from tests.generator.oot.seeds import OPEN, faults, placed, search_under, settled


def pool(**changes):
    settings = settled(**changes)
    return Counter(item_pool(settings, first_rolls(settings, Stream("pool"))))


def search(trials=(), **changes):
    return search_under(settled(**changes), Rolls(trials=list(trials), trade_items=["Claim Check"]))


def all_but(*left_out):
    return [item for item in pool().elements() if item not in left_out]


@pytest.mark.parametrize("number", range(4))
def test_mixed_settings_give_a_verified_seed(number):
    seed, _ = make_seed([Entrant("Link", GAME, mixed_settings(number))], number, False, lambda *_: None)
    (world,) = seed.worlds
    assert list(world.placements) == list(places.shuffled(world.settings, world.rolls["mq_dungeons"]))
    assert len(world.rolls["trials"]) == world.settings["trials"]


def test_the_map_has_every_location_and_stone():
    assert hyrule.location_regions(with_mq=True).keys() >= {*LOCATIONS, *STONES}


def test_the_weekly_preset_generates_and_verifies(cli, tmp_path):
    assert cli("generate", "--game", "oot", "--preset", "weekly", "--seed", 1, "--out", tmp_path).status == 0
    assert cli("verify", tmp_path / "seed.json").status == 0
    spoiler = (tmp_path / "spoiler.txt").read_text("utf-8").splitlines()
    said = [line for line in spoiler if "is on the way of the hero" in line]
    assert len(said) == 10
    assert all(any(f"{location}:" in line for location in LOCATIONS) for line in said)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [("logic_rules=glitched", "knows no glitches"), ("bingosync_url=x", "nothing is fetched")],
)
def test_what_is_not_offered_is_refused_by_name(cli, tmp_path, setting, reason):
    outcome = cli("generate", "--game", "oot", "--set", setting, "--out", tmp_path)
    assert outcome.status == 2
    assert reason in outcome.err


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"triforce_hunt": True, "triforce_goal_per_world": 31}, "above triforce_count_per_world"),
        ({"triforce_hunt": True, "triforce_count_per_world": 200}, "more locations"),
        ({"adult_trade_start": ["Odd Mushroom"]}, "no start"),
        ({"starting_items": {"Bow": 4}}, "at most 3"),
        ({"disabled_locations": ["Song from Impa"]}, "must hold a song"),
    ],
)
def test_settings_that_clash_are_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        settled(**changes)


def test_a_forced_setting_names_its_old_value():
    settings = settled() | {"warp_songs": True}
    (notice,) = GAME.settle(settings)
    assert "closed_deku instead of closed" in notice
    assert settings["open_forest"] == "closed_deku"


@pytest.mark.parametrize(
    ("value", "bows", "containers"), [("plentiful", 4, 16), ("balanced", 3, 8), ("scarce", 2, 0), ("minimal", 1, 0)]
)
def test_item_pools(value, bows, containers):
    items = pool(item_pool_value=value)
    assert (items["Bow"], items["Heart Container"], items.total()) == (bows, containers, 266)


def test_starting_items_leave_the_pool_and_count_in_logic():
    assert pool(starting_items={"Bow": 2, "Bottle": 1})["Bow"] == 1
    assert "LW Target in Woods" in search(starting_items={"Slingshot": 1}).collect([])
    assert "LW Target in Woods" not in search().collect([])


def test_ice_traps():
    assert pool(junk_ice_traps="off")["Ice Trap"] == 0 < pool()["Ice Trap"]
    assert pool(junk_ice_traps="onslaught").keys() & {*JUNK} == {"Ice Trap"}


@pytest.mark.parametrize(
    ("changes", "needed", "count"),
    [
        ({"bridge": "tokens", "bridge_tokens": 70, "tokensanity": "all"}, TOKEN, 70),
        ({"bridge": "stones", "bridge_stones": 1}, "Goron Ruby", 1),
        ({"triforce_hunt": True, "triforce_goal_per_world": 7}, "Triforce Piece", 7),
        ({"bridge": "open", "shuffle_ganon_bosskey": "dungeons", "ganon_bosskey_rewards": 1}, "Fire Medallion", 1),
    ],
)
def test_a_goal_needs_exactly_its_count(changes, needed, count):
    player = search(**changes)
    player.collect(all_but(*REWARDS, *[GANONS_KEY] * ("shuffle_ganon_bosskey" in changes)) + [needed] * (count - 1))
    assert not player.won
    player.collect([needed])
    assert player.won


def test_only_an_active_trial_must_be_passed():
    for trials, wins in ((["Spirit"], False), (["Forest", "Fire", "Water", "Shadow", "Light"], True)):
        player = search(trials)
        player.collect(all_but("Mirror Shield"))
        assert player.won == wins


def test_random_trials_take_every_count():
    settings = settled(trials_random=True)
    assert {resolved(settings, Stream(number))["trials"] for number in range(60)} == set(range(7))


@pytest.mark.parametrize(
    ("changes", "lacking", "location"),
    [
        ({"allowed_tricks": ["logic_grottos_without_agony"]}, ["Stone of Agony"], "KF Storms Grotto Chest"),
        ({"free_bombchu_drops": True}, ["Bomb Bag"], "GC Rolling Goron as Child"),
        ({"big_poe_count": 1}, ["Bow"], "Market 10 Big Poes"),
        (
            {"damage_multiplier": "normal"},
            ["Goron Tunic", "Progressive Wallet", "Nayrus Love", "Progressive Hookshot"],
            "GC Deku Scrub Grotto Left",
        ),
        ({"hints": "always"}, ["Stone of Agony"], "DMT Biggoron"),
    ],
)
def test_a_setting_opens_a_location(changes, lacking, location):
    strict = {"free_bombchu_drops": False, "damage_multiplier": "quadruple", "hints": "always"}
    strict |= {"hints": "agony"} if "hints" in changes else {}
    items = [*all_but(*lacking), "Bottle with Big Poe", "Claim Check"]
    assert location not in search(**strict).collect(items)
    assert location in search(**strict | changes).collect(items)


def test_night_must_be_brought_along_once_doors_move():
    """Kakariko's clock stands still, so a child who starts there and cannot leave needs the Sun's Song."""
    settings = settled(**OPEN, spawn_positions=["child"], shuffle_overworld_entrances=True)
    doors = {"Child Spawn -> KF Links House": "Kakariko Village"}
    for more_doors, items, is_night in [
        ({}, [], False),
        ({}, ["Ocarina", "Suns Song"], True),
        ({"Kakariko Village -> Hyrule Field": "Hyrule Field"}, [], True),
    ]:
        player = search_under(settings, Rolls(trials=[]), doors=doors | more_doors)
        assert ("Kak GS Tree" in player.collect(items)) == is_night


def test_keys_songs_and_excluded_locations_are_kept_to_their_rules():
    excluded = ["KF Midos Top Left Chest", "Deku Tree Map Chest", "LH Sun"]
    multiverse = placed(shuffle_smallkeys="overworld", shuffle_song_items="dungeon", disabled_locations=excluded)
    world, areas = multiverse.worlds[1], multiverse.puzzles[1].areas
    for location, item in ((name, each.item) for name, each in world.placements.items()):
        assert (item in SONGS) == (location in places.SONG_SPOTS["dungeon"])
        assert not (item.startswith("Small Key") and areas[location] in places.DUNGEON_AREAS)
        if item.startswith(("Boss Key", "Map (", "Compass (")):
            assert item.endswith(f"({areas[location]})".replace("'", ""))
    assert not any(multiverse.is_progression(world.placements[location]) for location in excluded)


def test_scrubs_of_a_kind_share_a_drawn_price():
    placements = placed(shuffle_scrubs="random").worlds[1].placements
    prices = {(LOCATIONS[name].key.flag, each.price) for name, each in placements.items() if "Deku Scrub" in name}
    assert len(prices) == len(dict(prices)) == 10
    assert all(0 <= price < 100 for _, price in prices)


@pytest.mark.parametrize(
    "rolls", [{"trials": ["Forest"]}, {"trials": 6}, {"junk": {"Bow": 60}}, {"bottles": []}, {"trade_items": ["Bow"]}]
)
def test_verify_names_rolls_that_do_not_fit(rolls):
    multiverse = placed()
    multiverse.worlds[1].rolls |= rolls
    (fault,) = faults(multiverse)
    assert "rolls" in fault
