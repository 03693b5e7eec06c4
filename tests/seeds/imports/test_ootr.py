import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.seeds.imports.ootr.layout import STARTING_LISTS, fields
from moonpearl.seeds.imports.ootr.settings_string import decode, encode

# As OoT Randomizer 8.2 prints it for settings that have those below.
STRING = "BSAWDNCAKTAAUHFCAJCUWJAAKEB3ABADEAAKANAELP9SBGAAJAAAAAAAAAAAE2FK26A86AAJNJACAAF2D"
IN_STRING = {
    "shuffle_bosses": "full",
    "spawn_positions": ["child", "adult"],
    "shopsanity": "random",
    "bridge": "random",
}


def test_a_string_is_read_in_any_case_and_written_again():
    assert IN_STRING.items() <= decode(STRING.lower()).items()
    assert encode(decode(STRING)) == STRING


@given(st.randoms())
def test_any_settings_survive_a_string(draw):
    settings = {
        name: [each for each in field.values if draw.random() < 0.5] if field.many else draw.choice(field.values)
        for name, field in fields().items()
        if name not in STARTING_LISTS and len(field.values) < 200
    }
    assert settings.items() <= decode(encode(settings)).items()


@pytest.mark.parametrize("string", [STRING[:-9], STRING + "BBB", STRING.replace("B", "0", 1)])
def test_another_versions_string_is_refused(cli, tmp_path, string):
    outcome = cli("import", string, "--out", tmp_path / "ours.yaml")
    assert outcome.status == 2 and "fits one version only" in outcome.err


def test_export_prints_a_string_that_imports_as_the_same_settings(cli, tmp_path, importer):
    cli("generate", "--game", "oot", "--set", "bridge=stones", "--set", "shuffle_cows=on", "--out", tmp_path / "run")
    printed = cli("export", tmp_path / "run", "--to", "ootr", "--out", tmp_path / "theirs.sav").out
    ours = importer.settings(printed.splitlines()[0].split()[-1])
    assert (ours["bridge"], ours["shuffle_cows"]) == ("stones", True)


def test_a_file_of_presets_needs_one_chosen(importer):
    presets = {"Weekly": {"aliases": ["w"], "bridge": "open", "world_count": 2}, "Cup": {"hint_dist": "tournament"}}
    with pytest.raises(BadInput, match="'Weekly' and 'Cup'"):
        importer.text(presets)
    assert importer.settings(presets, preset="w") == {"quantity": 2, "game": "oot", "bridge": "open"}
    assert importer.settings(presets, preset="cup")["hint_dist"] == "tournament_s8"


def test_cosmetics_pass_and_glitched_logic_is_refused(importer):
    assert importer.settings({"kokiri_color": "Red", "bridge": "open"}) == {"game": "oot", "bridge": "open"}
    with pytest.raises(BadInput, match="logic_rules: "):
        importer.text({"logic_rules": "glitched", "bridge": "open"})


def test_a_plando_settles_what_it_names(importer):
    plando = {
        "settings": {"shopsanity": "random", "shuffle_grotto_entrances": True, "trials": 2},
        "dungeons": {"Deku Tree": "mq"},
        "trials": {"Fire": "active"},
        "entrances": {"Kokiri Forest -> KF Storms Grotto": "HF Open Grotto"},
        "locations": {
            "KF Shop Item 7": {"item": "Bow", "price": 15},
            "KF Midos Top Left Chest": ["Dins Fire", "Slingshot"],
        },
    }
    world = importer.seed(plando).seed.worlds[0]
    assert world.rolls["mq_dungeons"] == ["Deku Tree"] and "Fire" in world.rolls["trials"]
    assert world.entrances["Kokiri Forest -> KF Storms Grotto"] == "Hyrule Field -> HF Open Grotto"
    assert (world.placements["KF Shop Item 7"].item, world.placements["KF Shop Item 7"].price) == ("Bow", 15)
    assert world.placements["KF Midos Top Left Chest"].item in ("Dins Fire", "Slingshot")


@pytest.mark.parametrize(
    "section",
    [
        {"locations": {"KF Midos*": "Bow"}},
        {"locations": {"KF Midos Top Left Chest": "#MajorItem"}},
        {"item_pool": {"Bow": 5}},
        {"gossip_stones": {"KF (Deku Tree Left)": {"text": "Anything"}}},
        {"trials": {"Fire": "inactive"}},
    ],
)
def test_what_a_plando_cannot_ask_is_refused(importer, section):
    with pytest.raises(BadInput, match=f": {next(iter(section))}: "):
        importer.text({"settings": {"bridge": "open"}} | section)


@pytest.mark.parametrize("settings", [{"mq_dungeons_specific": 3}, {"mq_dungeons_mode": []}])
def test_a_setting_of_the_wrong_kind_beside_dungeons_is_refused(importer, settings):
    with pytest.raises(BadInput, match="mq_dungeons"):
        importer.text({"settings": {"mq_dungeons_mode": "specific"} | settings, "dungeons": {"Deku Tree": "mq"}})


@pytest.mark.parametrize("worlds", [1, 2])
def test_a_spoiler_is_replayed_as_the_same_seed(importer, worlds):
    settings = {"world_count": worlds, "shuffle_scrubs": "low", "trials": 0}
    first = importer.seed(settings | {"kokiri_color": "Red"}).seed.worlds
    locations = {
        f"World {world.slot}": {name: {"item": at.item, "player": at.owner} for name, at in world.placements.items()}
        for world in first
    }
    # Its reports alone pass the limit on nodes, and its stones have characters that YAML does not take.
    reports = {":playthrough": list(range(20_000)), "gossip_stones": {"Any": "\x9f"}}
    spoiler = {":version": "8.2.0 Release", "settings": settings, "locations": locations, **reports}
    again = importer.seed(json.dumps(spoiler, ensure_ascii=False), number=2).seed.worlds
    assert [world.placements for world in again] == [world.placements for world in first]
