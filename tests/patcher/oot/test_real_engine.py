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
from moonpearl.generator.oot.hints.distributions import mix_of
from moonpearl.generator.oot.items import STARTING_LIMITS
from moonpearl.generator.pipeline import Entrant, make_seed
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.request import resolve
from moonpearl.model.files import write_whole
from moonpearl.model.oot.tables import ITEMS
from moonpearl.model.progress import no_progress
from moonpearl.model.storage import encode_seed
from moonpearl.model.streams import Stream
from moonpearl.patcher.oot import cosmetics
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.generator.oot.mixed import mixed_settings
from tests.support.oot_engine import assert_built, pinned_files

IN_NO_POOL = {"Blue Potion", "Bomb (1)", "Boss Key", "Compass", "Map", "Milk", "Small Key"}
CHECKOUT = Path(os.environ["MOONPEARL_OOTR"])
ALL_ENTRANCES = (
    "open_forest=open shuffle_interior_entrances=all shuffle_grotto_entrances=true shuffle_dungeon_entrances=simple "
    "shuffle_overworld_entrances=true owl_drops=true warp_songs=true spawn_positions=child,adult"
)
ALL_ITEMS = (
    "tokensanity=all shuffle_scrubs=random shuffle_cows=true shuffle_song_items=any shuffle_smallkeys=keysanity "
    "item_pool_value=plentiful triforce_hunt=true trials_random=true hint_dist=tournament"
)


def _in_order(value):
    return sorted(value) if isinstance(value, list) else value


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


def test_cosmetics_change_the_rom_in_the_same_way_each_time_and_never_the_seed():
    (pearl,) = pearls_of(seed_of("", 1))
    chosen = {option.name: option.choices[-1] if option.choices else True for option in cosmetics.OPTIONS}
    drawn = {option.name: "random" for option in cosmetics.OPTIONS if "random" in option.choices}
    quiet = {"background_music": "off", "fanfares": "off", "randomize_all_sfx": False, "randomize_all_cosmetics": False}
    images = [assert_built(pearl, CHECKOUT, **options) for options in ({}, chosen | quiet, drawn, drawn)]
    assert len(set(images)) == 3 and images[2] == images[3]


def test_the_engine_knows_every_cosmetic_value_and_can_put_any_item_in_a_new_save(tmp_path):
    values = [cosmetics.for_engine({each.name: value}) for each in cosmetics.OPTIONS for value in each.choices]
    held = sorted(item for item in {*ITEMS, *STARTING_LIMITS} - IN_NO_POOL if "Key Ring" not in item)
    for name, data in pinned_files(CHECKOUT).items():
        write_whole(tmp_path / name, data)
    write_whole(tmp_path / "engine_script.py", Path(cosmetics.__file__).with_name("engine_script.py").read_bytes())
    script = f"""
import engine_script as ours, SaveContext
world = ours.World(0, ours.Settings({{}}))
[ours._choice(*pair) for value in {values} for pair in value.items()]
[SaveContext.SaveContext().give_item(world, item) for item in {held}]
"""
    subprocess.run([sys.executable, "-"], input=script, text=True, cwd=tmp_path, check=True)


def test_each_of_the_references_presets_is_a_settings_file_and_the_same_as_ours(tmp_path):
    for name, preset in json.loads(pinned_files(CHECKOUT)["data/presets_default.json"]).items():
        (tmp_path / "preset.json").write_text(json.dumps(preset | {"game": "oot"}))
        both = load_requests([tmp_path / "preset.json"]), load_requests(game="oot", preset=name)
        assert len(both[0]) == len(both[1]) == preset["world_count"]
        from_file, by_name = (resolve(requests[0], GAME, Stream(1))[0] for requests in both)
        differs = [key for key, value in from_file.items() if _in_order(value) != _in_order(by_name[key])]
        assert differs == [], name


def test_each_of_the_references_mixes_is_a_settings_file(tmp_path):
    for name, data in pinned_files(CHECKOUT).items():
        if name.startswith("data/Hints/") and name.endswith(".json"):
            (tmp_path / "mix.json").write_bytes(data)
            (request,) = load_requests([tmp_path / "mix.json"])
            assert mix_of(resolve(request, GAME, Stream(1))[0]).last, name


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
