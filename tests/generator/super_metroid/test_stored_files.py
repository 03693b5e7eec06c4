"""Release 0.1 stored short item names and the setting `homing_saves`."""

import json
import shutil

import msgspec

from moonpearl.model.seed import Claim, Hint, Placement, Seed, World
from moonpearl.model.storage import decode_seed, read_pearl, read_seed
from moonpearl.model.z3m3 import CATALOG
from moonpearl.multiworld.ledger import Ledger
from tests.support.needs import ROOT

SAMPLES = ROOT / "tests" / "samples"


def test_a_seed_and_a_pearl_open_with_the_real_names():
    assert '"ETank"' in (SAMPLES / "z3m3-seed-1.json").read_text()
    for world in (read_seed(SAMPLES / "z3m3-seed-1.json").worlds[0], read_pearl(SAMPLES / "super_metroid.pearl").world):
        items = {placed.item for placed in world.placements.values()}
        assert "Energy Tank" in items and "ETank" not in items
        assert "homing_saves" not in world.settings


def test_only_the_items_of_a_metroid_player_are_renamed():
    claim = Claim(item="Super", owner=2, also=(Claim(item="Bombs"),))
    placements = {"A": Placement("Bombs", 1), "B": Placement("Bombs", 2)}
    settings = {"local_items": ["Morph"], "plando_items": {"Bomb": "Ice"}}
    worlds = [
        World(1, "Ann", "oot", {}, placements, hints=[Hint("stone", "item", "It is Super.", claim)]),
        World(2, "Bob", "super_metroid", settings),
    ]
    ann, bob = decode_seed(msgspec.json.encode(Seed(id="Abc", worlds=worlds)), "seed").worlds
    assert [placed.item for placed in ann.placements.values()] == ["Bombs", "Bomb"]
    assert ann.hints[0].claim == Claim(item="Super Missile", owner=2, also=(Claim(item="Bombs"),))
    assert bob.settings == {"local_items": ["Morph Ball"], "plando_items": {"Bomb": "Ice Beam"}}


def test_a_room_opens_with_its_gift(tmp_path):
    path = shutil.copy(SAMPLES / "z3m3-room-1.sqlite", tmp_path / "room.sqlite")
    ledger = Ledger(read_seed(SAMPLES / "z3m3-seed-1.json"), {"z3m3": CATALOG}, path)
    items = [transfer.item for transfer in ledger.items_to_send(ledger.slots[1], own_too=False)]
    ledger.file.close()
    assert items == [CATALOG.item_ids["Energy Tank"]]


def test_a_settings_file_makes_a_seed(cli, tmp_path):
    done = cli("generate", str(SAMPLES / "super_metroid-settings-1.yaml"), "--seed", "1", "--out", str(tmp_path))
    assert done.status == 0, done.err
    (world,) = json.loads((tmp_path / "seed.json").read_text())["worlds"]
    assert sorted(world["settings"]["local_items"]) == ["Energy Tank", "Morph Ball"]
    assert world["placements"]["Charge Beam"]["item"] == "Super Missile"
