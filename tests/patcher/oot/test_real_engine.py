"""OoT Randomizer itself builds a base from a synthetic image, and our bytes must equal its bytes.

Set MOONPEARL_OOTR to a checkout or a zip of the pinned engine.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.oot import GAME
from moonpearl.generator.pipeline import Entrant, make_seed
from moonpearl.generator.settings.common import complete
from moonpearl.model.files import write_whole
from moonpearl.model.progress import no_progress
from moonpearl.model.storage import encode_seed
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.generator.oot.mixed import mixed_settings
from tests.support.oot_engine import assert_built, pinned_files

CHECKOUT = Path(os.environ["MOONPEARL_OOTR"])
ALL_ENTRANCES = (
    "open_forest=open shuffle_interior_entrances=all shuffle_grotto_entrances=true shuffle_dungeon_entrances=simple "
    "shuffle_overworld_entrances=true owl_drops=true warp_songs=true spawn_positions=child,adult"
)
ALL_ITEMS = (
    "tokensanity=all shuffle_scrubs=random shuffle_cows=true shuffle_song_items=any shuffle_smallkeys=keysanity "
    "item_pool_value=plentiful triforce_hunt=true trials_random=true hint_dist=tournament"
)


def seed_of(settings, players):
    return generate_seed(load_requests(game="oot", overrides=settings.split(), players=players), 1).seed


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("settings", ["", ALL_ENTRANCES, ALL_ITEMS], ids=["default", "entrances", "items"])
def test_the_engine_accepts_a_world_and_agrees_with_us(settings, players):
    assert_built(pearls_of(seed_of(settings, players))[-1], CHECKOUT)


@pytest.mark.parametrize("number", range(4))
def test_the_engine_accepts_drawn_settings_alone_or_beside_another_game(number):
    partners = [Entrant("Ann", generator_of("alttp"), complete(generator_of("alttp"), {}))] * (number % 2)
    seed, _ = make_seed([*partners, Entrant("Bo", GAME, mixed_settings(number))], number, False, no_progress)
    assert_built(pearls_of(seed)[-1], CHECKOUT)


@pytest.mark.parametrize(("settings", "players"), [(ALL_ENTRANCES, 1), (ALL_ITEMS, 1), ("", 2)])
def test_the_unchanged_engine_reproduces_an_export(cli, tmp_path, settings, players):
    seed = seed_of(settings, players)
    (tmp_path / "seed.json").write_bytes(encode_seed(seed))
    assert cli("export", tmp_path / "seed.json", "--to", "ootr", "--out", tmp_path / "ootr.json").status == 0
    for name, data in pinned_files(CHECKOUT).items():
        write_whole(tmp_path / "engine" / name, data)
    command = [sys.executable, "OoTRandomizer.py", "--no_log", "--settings", tmp_path / "ootr.json"]
    subprocess.run(command, cwd=tmp_path / "engine", check=True)
    (spoiler,) = (tmp_path / "engine" / "Output").glob("*Spoiler.json")
    locations = json.loads(spoiler.read_bytes())["locations"]
    for world in seed.worlds:
        theirs = locations.get(f"World {world.slot}", locations)
        entries = {name: each if isinstance(each, dict) else {"item": each} for name, each in theirs.items()}
        found = {name: (each["item"], each.get("player", world.slot)) for name, each in entries.items()}
        assert found == {name: (each.item, each.owner) for name, each in world.placements.items()}
