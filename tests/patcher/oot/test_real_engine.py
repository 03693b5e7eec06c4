"""OoT Randomizer itself builds a base from a synthetic image, and our bytes must equal its bytes.

Set MOONPEARL_OOTR to a checkout or a zip of the pinned engine. The few steps that need the game's own code and
pictures are replaced; everything that depends on the settings or the plando runs as it is.
"""

import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.oot import GAME
from moonpearl.generator.pipeline import Entrant, make_seed
from moonpearl.generator.settings.common import complete
from moonpearl.model.files import write_whole
from moonpearl.model.progress import no_progress
from moonpearl.model.storage import encode_seed
from moonpearl.patcher.oot import PATCHER, engine, patcher
from moonpearl.rom_layouts.oot import container, messages, tables, text
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.generator.oot.mixed import mixed_settings
from tests.patcher.oot.worlds import job

STUBS = b"""
import Messages, Patches
for name in "patch_cutscenes patch_files insert_space add_relocations move_audiobank_table".split():
    setattr(Patches, name, lambda *arguments: None)
Patches.ci4_rgba16patch_to_ci8 = lambda *arguments: bytearray(4096)
add_message = Messages.add_message
Messages.add_message = lambda messages, text, id, box: add_message(messages, text, id, box or 0)
"""
FILE_STARTS = (0xB8AD30, 0xC004E0, 0xC02E00, 0x28E4000, 0x290D7B0, 0x3470000)
ENDS_OF_MODELS = {
    0x145A000: (0x1240, 0x10E0, 0x20A0, 0x1FB0, 0x3530, 0x3370),
    0x14BB000: (0x5220, 0xE18, 0xCB0, 0x1AF0, 0x2830, 0x4330, 0x3610),
}
SHOP_MESSAGES_AT = 0xC022DA
SCRUB_PRICES = dict(zip(tables.SCRUB_MESSAGES.values(), (20, 15, 10, 40, 50, 40, 0, 40, 40, 40, 40), strict=True))
ENGLISH_TABLE_AT = 0xB849EC


def synthetic_original():
    image = PATCHER.blank(None)[: tables.PAYLOAD.start].ljust(container.LARGEST_IMAGE, b"\0")
    container.LABEL.write(image, {**container.LABEL.read(image), "title": b"SYNTHETIC".ljust(0x1B)})
    container.CHECKSUM.write(image, bytes.fromhex("93522E7BE506D427"))
    files = container.read_files(image)
    spans = {index: (0x10000 + 16 * index, 0x10010 + 16 * index) for index in range(1496) if not files[index].present}
    spans |= {3: (0x20000, 0x8EB000), 1007: (0x10000, 0x10010), 1496: (0, 0)}
    spans |= enumerate(pairwise(FILE_STARTS), 28)
    for index, (start, end) in spans.items():
        files[index] = container.File(start, end, start, 0)
    container.write_files(image, files)
    for start, ends in ENDS_OF_MODELS.items():
        for end in ends:
            image[start + end] = 0xDF
    for item in range(100):
        at = SHOP_MESSAGES_AT + 32 * item
        image[at : at + 4] = (0x1200 + 2 * item).to_bytes(2) + (0x1201 + 2 * item).to_bytes(2)

    said = {number: text.encode(f"{price} Rupees") for number, price in SCRUB_PRICES.items()}
    others = [0x706F, *range(0x7091, 0x7096), messages.GANONDORF, *range(0x1100, 0x1800)]
    messages.write_empty_table(image)
    messages.write_messages(image, said | dict.fromkeys(others, text.encode("some words " * 10)))
    english = messages.TABLE.layout.build([{**entry, "bank": 7} for entry in messages.TABLE.read(image)])
    image[0x92D000:0x966000] = image[0x8EB000:0x924000]
    messages.write_empty_table(image)
    messages.write_messages(image, {0xFFFC: b"font\2"})
    image[ENGLISH_TABLE_AT : ENGLISH_TABLE_AT + len(english)] = english
    return bytes(image)


def pinned_files():
    return engine.get_engine(engine.OOTR_8_2, [Path(os.environ["MOONPEARL_OOTR"])], no_progress)


@pytest.fixture
def original(monkeypatch):
    files = pinned_files()
    files["OoTRandomizer.py"] = files["OoTRandomizer.py"].replace(b"if __name__", STUBS + b"if __name__")
    image = synthetic_original()
    monkeypatch.setattr(patcher, "get_engine", lambda *arguments: files)
    # Decompressing would replace the retail checksum that the engine looks for.
    monkeypatch.setattr(patcher, "decompressed", lambda rom: image)
    return image


ALL_ENTRANCES = (
    "open_forest=open shuffle_interior_entrances=all shuffle_grotto_entrances=true shuffle_dungeon_entrances=simple "
    "shuffle_overworld_entrances=true owl_drops=true warp_songs=true spawn_positions=child,adult"
)
ALL_ITEMS = (
    "tokensanity=all shuffle_scrubs=random shuffle_cows=true shuffle_song_items=any shuffle_smallkeys=keysanity "
    "item_pool_value=plentiful triforce_hunt=true trials_random=true hint_dist=tournament"
)


def assert_built(seed, original):
    pearl = pearls_of(seed)[-1]
    found = PATCHER.inspect(PATCHER.build(job(pearl, [original])), [original])
    placements = {name: each for name, each in pearl.world.placements.items() if name not in pearl.foreign_classes}
    assert placements.items() <= found.placements.items()
    assert found.entrances == pearl.world.entrances
    assert len(found.hints) == len(pearl.world.hints)


def seed_of(settings, players):
    return generate_seed(load_requests(game="oot", overrides=settings.split(), players=players), 1).seed


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("settings", ["", ALL_ENTRANCES, ALL_ITEMS], ids=["default", "entrances", "items"])
def test_the_engine_accepts_a_world_and_agrees_with_us(original, settings, players):
    assert_built(seed_of(settings, players), original)


@pytest.mark.parametrize("number", range(12))
def test_the_engine_accepts_drawn_settings_alone_or_beside_another_game(original, number):
    partners = [Entrant("Ann", generator_of("alttp"), complete(generator_of("alttp"), {}))] * (number % 2)
    seed, _ = make_seed([*partners, Entrant("Bo", GAME, mixed_settings(number))], number, False, no_progress)
    assert_built(seed, original)


@pytest.mark.parametrize(("settings", "players"), [(ALL_ENTRANCES, 1), (ALL_ITEMS, 1), ("", 2)])
def test_the_unchanged_engine_reproduces_an_export(cli, tmp_path, settings, players):
    seed = seed_of(settings, players)
    (tmp_path / "seed.json").write_bytes(encode_seed(seed))
    assert cli("export", tmp_path / "seed.json", "--to", "ootr", "--out", tmp_path / "ootr.json").status == 0
    for name, data in pinned_files().items():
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
