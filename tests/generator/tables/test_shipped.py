"""The shipped tables for our own games."""

import json
from copy import deepcopy
from fractions import Fraction

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.settings.common import complete
from moonpearl.generator.tables import rolling
from moonpearl.generator.tables.questions import ask
from moonpearl.generator.tables.table import shipped_tables
from moonpearl.model.streams import Stream
from moonpearl.seeds.tables import load_table

OURS = [name for name in shipped_tables() if name != "ootmm"]


def chances(table, keys, given=()):
    return list(ask(table, keys, given).rows.values())


@pytest.mark.parametrize("name", OURS)
def test_the_game_forces_nothing_so_the_odds_are_those_of_the_seed(name):
    table = load_table(name)
    game = generator_of(table.game)
    for roll in rolling.rolls(table.network, table.settings, Stream(name), 300, level=True):
        settings = complete(game, roll)
        before = deepcopy(settings)
        assert (game.settle(settings), settings) == ([], before)


def test_daily_entrances_and_crystals():
    table = load_table("alttp-daily")
    modes = "none", "simple", "restricted", "full", "crossed", "insanity"
    assert [ask(table, [f"entrances={mode}"]).probability * 100 for mode in modes] == [92, 2, 2, 2, 1, 1]
    assert ask(table, ["tower_crystals=7"]).probability == Fraction(50, 100) + Fraction(15, 800)


def test_oot_has_the_odds_of_ootmm():
    ours, theirs = load_table("oot"), load_table("ootmm")
    for keys, their_keys in [
        ("triforce_hunt", "goal"),
        ("shuffle_silver_rupees shuffle_child_trade", "silverRupeeShuffle eggShuffle"),
        ("reachable_locations item_pool_value", "logic itemPool"),
        ("shuffle_ocarinas shuffle_song_items shuffle_gerudo_card", "shuffleOcarinasOot songs shuffleGerudoCard"),
        ("shuffle_expensive_merchants shuffle_frog_song_rupees", "shuffleMerchantsOot shuffleFrogsRupeesOot"),
        ("shuffle_scrubs shuffle_cows", "scrubShuffleOot cowShuffleOot"),
        ("tokensanity shuffle_mapcompass", "goldSkulltulaTokens mapCompassShuffle"),
        ("shuffle_smallkeys shuffle_hideoutkeys", "smallKeyShuffleOot smallKeyShuffleHideout"),
        ("shuffle_bosskeys shuffle_ganon_bosskey", "bossKeyShuffleOot ganonBossKey"),
    ]:
        expected = chances(theirs, their_keys.split(), ["goal!=triforce3"])
        assert sorted(chances(ours, keys.split())) == sorted(expected), keys
    hunt = chances(ours, ["triforce_count_per_world", "triforce_goal_per_world"], ["triforce_hunt=true"])
    assert hunt == chances(theirs, ["triforcePieces", "triforceGoal"], ["goal=triforce"])


@pytest.mark.parametrize("name", OURS)
def test_a_secret_roll_is_in_the_seed_and_spoiler_alone(name, cli, tmp_path):
    generated = cli("generate", "--random-settings", name, "--seed", 1, "--out", tmp_path / "run")
    assert generated.status == 0, generated.err
    (world,) = json.loads((tmp_path / "run" / "seed.json").read_bytes())["worlds"]
    assert world["secret_settings"]
    (pearl,) = (tmp_path / "run").glob("*.pearl")
    patched = cli("patch", pearl, "--blank", "--out", tmp_path / "blank")
    assert patched.status == 0, patched.err
    visible = " ".join([generated.out, generated.err, patched.out, patched.err, pearl.read_text()])
    words = set(visible.replace(str(tmp_path), "").translate(str.maketrans('":,.', "    ")).split())
    spoiler = (tmp_path / "run" / "spoiler.txt").read_text(encoding="utf-8")
    for key in load_table(name).settings:
        assert key in spoiler
        assert "_" not in key or key not in words
        assert not isinstance(world["settings"][key], str) or world["settings"][key] not in words - {"beatable"}
