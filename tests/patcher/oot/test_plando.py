import json

from msgspec.structs import replace

from moonpearl.model.seed import Hint, Seed
from moonpearl.model.storage import encode_seed
from moonpearl.patcher.oot import plando
from tests.patcher.oot.worlds import solo


def export(cli, folder, *worlds):
    (folder / "seed.json").write_bytes(encode_seed(Seed(id="Test1", worlds=list(worlds))))
    return cli("export", folder / "seed.json", "--to", "ootr", "--out", folder / "out" / "ootr.json")


def test_export_writes_settings_that_name_the_plando(cli, tmp_path):
    world = solo(bridge="tokens", trials_random=True, hint_dist="strong").world
    world.rolls = {"trials": ["Fire", "Light"]}
    assert export(cli, tmp_path, world).status == 0
    settings = json.loads((tmp_path / "out/ootr.json").read_text())
    assert settings["distribution_file"] == str(tmp_path / "out/ootr-plando.json")
    wanted = {"bridge": "tokens", "trials": 2, "trials_random": False, "hint_dist": "strong", "check_version": True}
    assert wanted.items() <= settings.items()
    written = json.loads((tmp_path / "out/ootr-plando.json").read_text())
    assert {name: each["item"] for name, each in written["locations"].items()} == {
        name: placed.item for name, placed in world.placements.items()
    }
    assert [name for name, state in written["trials"].items() if state == "active"] == ["Fire", "Light"]
    door = "Kokiri Forest -> KF Midos House"
    assert "{from} -> {region}".format_map(written["entrances"][door]) == world.entrances[door]
    assert "KF Midos House -> Kokiri Forest" not in written["entrances"]
    assert len(written["gossip_stones"]) == 40
    assert "already exists" in export(cli, tmp_path, world).err


def test_export_of_several_worlds(cli, tmp_path):
    first = solo().world
    second = replace(first, slot=2, name="Bo")
    assert "bridge" in export(cli, tmp_path, first, replace(second, settings={"bridge": "open"})).err
    assert "Bo plays alttp" in export(cli, tmp_path, first, replace(second, game="alttp", placements={})).err
    assert not (tmp_path / "out").exists()
    assert export(cli, tmp_path, first, second).status == 0
    locations = json.loads((tmp_path / "out/ootr-plando.json").read_text())["locations"]
    assert {each.get("player") for each in locations["World 2"].values()} == {1}


def test_export_names_its_formats(cli, tmp_path):
    assert "No game of this seed" in export(cli, tmp_path, replace(solo().world, game="alttp", placements={})).err
    assert export(cli, tmp_path, solo().world).status == 0
    outcome = cli("export", tmp_path / "seed.json", "--to", "alttpr", "--out", tmp_path / "a.json")
    assert outcome.status == 2 and "Choose ootr" in outcome.err


def test_export_never_replaces_its_input(cli, tmp_path):
    assert export(cli, tmp_path, solo().world).status == 0
    seed = (tmp_path / "seed.json").rename(tmp_path / "a-plando.json")
    before = seed.read_bytes()
    for out in (seed, tmp_path / "a.json"):
        assert "is the input" in cli("export", seed, "--to", "ootr", "--out", out, "--force").err
    assert seed.read_bytes() == before and not (tmp_path / "a.json").exists()


def test_an_export_holds_nothing_but_the_references_game_settings(cli, tmp_path):
    settings = plando.for_export([solo(hint_dist="bingo", local_items=["Bow"], plando_prices={})]).settings
    assert settings["hint_dist"] == "balanced" and settings.keys().isdisjoint(["local_items", "plando_prices"])
    assert "patch_file" in export(cli, tmp_path, solo(patch_file="other.zpf").world).err


def test_a_players_name_is_no_markup_to_the_engine():
    pearl = solo()
    pearl.world.hints = [Hint("ZD Gossip Stone", "item", "#A&B^@${02}# has it, #1")]
    stones = plando.for_export([pearl]).plando["gossip_stones"]
    assert stones["ZD (Mweep)"] == {"text": "AB{02} has it, 1"}
    assert stones["ZF (Jabu)"]["text"] == "..."
