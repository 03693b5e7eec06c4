"""`patch` and `inspect` as a player runs them, on a synthetic ROM and an engine from a loopback server."""

import hashlib
import json
import zipfile
from pathlib import Path

import bsdiff4
import msgspec
import pytest

import moonpearl.patcher.alttp
from moonpearl.games import catalog_of
from moonpearl.model.folders import cache_folder
from moonpearl.model.storage import encode_pearl
from moonpearl.rom_layouts.alttp import text
from tests.patcher.alttp.worlds import ENGINE_WORDS, make_pearl, make_rom, synthetic
from tests.support.downloads import serving

INPUTS = {"Ann.pearl", "zelda.sfc"}


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("zelda.sfc").write_bytes(synthetic().rom)
    Path("Ann.pearl").write_bytes(encode_pearl(make_pearl(entrances="crossed")))
    with serving({"/basepatch.bmbp": synthetic().engine}, monkeypatch) as running:
        monkeypatch.setattr(moonpearl.patcher.alttp, "PATCHER", synthetic().patcher(f"{running.url}/basepatch.bmbp"))
        yield running


def files():
    return {path.name for path in Path().iterdir()}


def write_zip(name, members):
    with zipfile.ZipFile(name, "w") as archive:
        for member, data in members.items():
            archive.writestr(member, data)


def test_the_whole_path(cli, server):
    done = cli("patch", "Ann.pearl", "zelda.sfc")
    assert done.status == 0, done.err
    assert ", ".join(catalog_of("alttp").icons_of("Test123")) in done.out
    image = Path("Test123-Ann.sfc").read_bytes()
    assert Path("zelda.sfc").read_bytes() == synthetic().rom
    assert image[0x90000:0xA0000] == synthetic().rom[0x90000:0xA0000]
    assert int.from_bytes(image[0x7FDE:0x7FE0], "little") == sum(image) & 0xFFFF
    assert text.decode_message(text.MESSAGES.read(image)[0]) == ENGINE_WORDS.upper()
    assert image[0xE7355] == 0xFB

    found, world = json.loads(cli("inspect", "Test123-Ann.sfc", "--json").out), make_pearl(entrances="crossed").world
    assert found["placements"] == msgspec.to_builtins(world.placements)
    assert world.exits.items() <= found["exits"].items()
    assert found["hints"] == [{"spot": hint.spot, "text": hint.text.upper()} for hint in world.hints]
    assert found["icons"] == catalog_of("alttp").icons_of("Test123")
    assert f"  Library: {world.placements['Library'].item}\n" in cli("inspect", "Test123-Ann.sfc").out

    # The second time, neither the ROM's path nor a download is needed.
    assert cli("patch", "Ann.pearl", "--out", "again.sfc").status == 0
    assert Path("again.sfc").read_bytes() == image
    assert len(server.requests) == 1


def test_a_headered_rom_in_a_zip_gives_the_same_bytes(cli):
    write_zip("zelda.zip", {"readme.txt": "hello", "Zelda.SMC": bytes(0x200) + synthetic().rom})
    cli("patch", "Ann.pearl", "zelda.sfc", "--out", "plain.sfc")
    cli("patch", "Ann.pearl", "zelda.zip", "--out", "zipped.sfc")
    assert Path("zipped.sfc").read_bytes() == Path("plain.sfc").read_bytes()


@pytest.mark.parametrize(
    ("rom", "found"),
    [
        (lambda: make_rom(b"THE LEGEND OF ZELDA", region=1), "the US release"),
        (lambda: make_rom(version=2), "revision 1.2"),
        (lambda: make_rom()[:700_001], "truncated: it has 700,001"),
        (lambda: (bytes(0x200) + make_rom())[:700_001], "truncated"),
        (lambda: make_rom(b"VT abcdef") * 2, "already randomized"),
        (lambda: make_rom()[:-1] + b"!", "modified or damaged"),
        (lambda: b"", "0 bytes"),
    ],
)
def test_a_wrong_rom_is_named_before_any_download(cli, server, rom, found):
    Path("zelda.sfc").write_bytes(rom())
    refused = cli("patch", "Ann.pearl", "zelda.sfc")
    assert refused.status == 2
    assert found in refused.err
    assert "Japan 1.0" in refused.err
    assert not server.requests
    assert files() == INPUTS


def test_without_the_network_the_engine_can_be_passed(cli, server):
    server.files.clear()
    refused = cli("patch", "Ann.pearl", "zelda.sfc")
    assert refused.status == 2
    assert f"Get {server.url}/basepatch.bmbp yourself. With that saved, pass --engine" in refused.err
    Path("saved").write_bytes(synthetic().engine)
    assert cli("patch", "Ann.pearl", "zelda.sfc", "--engine", "saved").status == 0


def test_a_corrupt_download_leaves_nothing(cli, server):
    server.files["/basepatch.bmbp"] = synthetic().engine[:-1]
    assert "corrupt" in cli("patch", "Ann.pearl", "zelda.sfc").err
    assert files() == INPUTS
    assert not cache_folder().exists()


def test_the_engines_result_is_checked(cli, monkeypatch):
    monkeypatch.setattr(moonpearl.patcher.alttp.PATCHER, "_engine_result_md5", "0" * 32)
    assert cli("patch", "Ann.pearl", "zelda.sfc").status == 1
    assert files() == INPUTS


def test_an_interrupt_leaves_nothing(cli, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    assert cli("patch", "Ann.pearl", "--blank").status != 0
    assert files() == INPUTS


def test_only_force_replaces_a_file_and_never_an_input(cli):
    Path("old.sfc").write_bytes(b"old")
    assert "--force" in cli("patch", "Ann.pearl", "--blank", "--out", "old.sfc").err
    assert Path("old.sfc").read_bytes() == b"old"
    assert cli("patch", "Ann.pearl", "--blank", "--out", "old.sfc", "--force").status == 0
    for name in INPUTS:
        before = Path(name).read_bytes()
        assert cli("patch", "Ann.pearl", "zelda.sfc", "--out", name, "--force").status == 2
        assert Path(name).read_bytes() == before


def test_blank_needs_no_rom_or_network_and_says_what_it_is(cli, server):
    assert "not playable" in cli("patch", "Ann.pearl", "--blank").out
    assert cli("inspect", "Test123-Ann-blank.sfc").status == 0
    assert not server.requests


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--blank", "zelda.sfc"], "one or the other"),
        (["--blank", "--share", "x"], "cannot be shared"),
        ([], "needs your ROM"),
        (["--blank", "--cart"], "no patch option --cart"),
        (["--blank", "--heart-colour", "red"], "Did you mean '--heart-color'"),
        (["--blank", "--heart-color", "pink"], "--heart-color with one of red"),
        (["--blank", "--heart-color"], "needs a value"),
        (["--blank", "--sprite", "zelda.sfc"], "not a .zspr"),
        (["--blank", "--out", "zelda.sfc/game.sfc"], "Cannot write"),
        (["--blank", "--out", "."], "is a folder"),
    ],
)
def test_bad_arguments(cli, arguments, message):
    refused = cli("patch", "Ann.pearl", *arguments)
    assert (refused.status, files()) == (2, INPUTS)
    assert message in refused.err


def test_game_options_may_stand_anywhere(cli):
    cli("patch", "--heart-beep", "OFF", "Ann.pearl", "--quick-swap", "--out", "a.sfc", "--menu-speed=double", "--blank")
    image = Path("a.sfc").read_bytes()
    assert (image[0x180033], image[0x18004B], image[0x180048]) == (0, 1, 0x10)


def test_inspect_refuses_a_race_and_an_unpatched_rom(cli):
    pearl = make_pearl()
    pearl.race = True
    Path("Ann.pearl").write_bytes(encode_pearl(pearl))
    assert cli("patch", "Ann.pearl", "--blank", "--out", "race.sfc").status == 0
    for name, message in (("race.sfc", "race ROM"), ("zelda.sfc", "not a ROM that Moonpearl has patched")):
        refused = cli("inspect", name, "--json")
        assert (refused.status, refused.out) == (2, "")
        assert message in refused.err


def test_a_share_patch_gives_the_same_rom_without_the_engine(cli, server):
    made = cli("patch", "Ann.pearl", "zelda.sfc", "--out", "mine.sfc", "--share", "weekly.mpatch")
    applied = cli("patch", "weekly.mpatch")
    assert Path("weekly.sfc").read_bytes() == Path("mine.sfc").read_bytes()
    assert applied.out.splitlines()[-1] == made.out.splitlines()[-1]
    assert "patch from the .pearl" in cli("patch", "weekly.mpatch", "--quick-swap").err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({}, None),
        ({"procedure": [["apply_bsdiff4", ["delta.bsdiff4"]]]}, None),
        ({"compatible_version": 8}, "Upgrade"),
        ({"procedure": [["apply_tokens", ["x"]]]}, "other than one bsdiff4"),
        ({"base_checksum": "0" * 32}, "another release"),
    ],
)
def test_an_archipelago_patch(cli, change, message):
    result = b"their game" * 1000
    manifest = {"compatible_version": 5, "game": "A Link to the Past", "player_name": "Bo", "server": "localhost:1"}
    manifest["base_checksum"] = hashlib.md5(synthetic().rom).hexdigest()
    members = {"archipelago.json": json.dumps(manifest | change), "delta.bsdiff4": bsdiff4.diff(b"", result)}
    write_zip("Bo.aplttp", members)
    done = cli("patch", "Bo.aplttp", "zelda.sfc")
    if message:
        assert message in done.err
        assert "Bo.sfc" not in files()
    else:
        assert Path("Bo.sfc").read_bytes() == result
        assert "localhost:1" in done.out
