"""The whole path on a synthetic ROM, with an engine from a loopback server."""

import hashlib
import json
import struct
import zipfile
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import moonpearl.patcher.super_metroid
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Placement, Player
from moonpearl.model.storage import encode_pearl
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.zebes import DOORS, SPOTS
from moonpearl.patcher.game import Job
from moonpearl.patcher.super_metroid import PATCHER
from moonpearl.patcher.super_metroid.image import SuperMetroidPatcher
from moonpearl.patcher.super_metroid.items import shown_names
from tests.patcher.super_metroid import expectations
from tests.patcher.super_metroid.synthetic import (
    Reader,
    metroid_rom,
    metroid_source,
    pinned,
    sample,
    standalone_engine,
)
from tests.support.downloads import serving

PEARL = sample("super_metroid")
SAMPLE_DIGEST = "1526f5d026fa894589c5c77f3bc5617d989cbcee092bd1e56bd9c57b4eba1816"
STAND_INS = {"progression": "Screw Attack", "useful": "Reserve Tank", "filler": "Missile", "trap": "X-Ray Scope"}


def with_world(pearl=PEARL, **changes):
    return replace(pearl, world=replace(pearl.world, **changes))


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    """With the engine alone, and finished."""
    folder = tmp_path_factory.mktemp("engine")
    (folder / "sm.ips.gz").write_bytes(standalone_engine())
    ours = SuperMetroidPatcher(metroid_source(), pinned("sm.ips.gz", standalone_engine()))
    job = Job(PEARL, [metroid_rom()], engine=[folder])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOONPEARL_HOME", str(folder))
        return bytes(ours.apply_engine(job)), ours.build(job)


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sm.sfc").write_bytes(metroid_rom())
    Path("Ann.pearl").write_bytes(encode_pearl(PEARL))
    with serving({"/sm.ips.gz": standalone_engine()}, monkeypatch) as running:
        engine = pinned("sm.ips.gz", standalone_engine(), running.url)
        monkeypatch.setattr(moonpearl.patcher.super_metroid, "PATCHER", SuperMetroidPatcher(metroid_source(), engine))
        yield running


@pytest.mark.parametrize("expectation", expectations.ALL, ids=lambda expectation: expectation.__name__)
def test_zebes(images, expectation):
    expectation(PEARL.world, *map(Reader, images))


def test_the_engine_and_the_rest_of_the_rom_are_in_place(images):
    image = images[1]
    assert image[0x200000:0x270000] == metroid_rom()[0x200000:0x270000]
    assert image[0x30FFFF:0x31012D] == b"\0" + b"\x5a" * 300 + b"\0"
    assert (len(image), image[-3:]) == (4 << 20, b"end")
    assert struct.unpack_from("<HH", image, 0x7FDC) == (sum(image) & 0xFFFF ^ 0xFFFF, sum(image) & 0xFFFF)


def test_the_item_table_has_owners_and_stand_ins(images):
    image = images[1]
    for name, spot in SPOTS.items():
        placed = PEARL.world.placements[name]
        item = placed.item if placed.owner == 1 else STAND_INS[PEARL.foreign_classes[name]]
        row = struct.unpack_from("<4H", image, 0x1C6000 + 8 * spot.bit)
        assert row == (placed.owner != 1, ITEMS.index(item), placed.owner, 0)
    assert image[0x1C5010:0x1C5030] == b"    ANN     \0\0\0\0    ZOE     \0\0\0\0"
    assert image[0x277F00:0x277F02] == b"\1\0"


def test_a_name_that_the_message_box_cannot_spell_still_tells_who_is_meant():
    names = {1: "Zoë", 2: "勇者リンク", 3: "żółw_{1}", 4: "Speedrunner_Ann", 5: "Speedrunner_Bob"}
    shown = [name.decode().strip() for name in shown_names(names).values()]
    assert shown == ["ZOE", "PLAYER 2", "P3 ZOW 1", "P4 SPEEDRUNN", "P5 SPEEDRUNN"]


@pytest.mark.parametrize(
    ("flags", "offset", "data"),
    [
        (("--buttons", "y-b-a-x-select"), 0xB331, b"\x00\x40"),
        (("--moonwalk",), 0xB35D, b"\x8d"),
        (("--energy-beep", "off"), 0x86A9B, b"\x80"),
        (("--no-music",), 0xF27, b"\x9c\x40\x21"),
        (("--flashing", "original"), 0x40D85, metroid_rom()[0x40D85:][:96]),
        (("--shaking", "on"), 0x1006A1, metroid_rom()[0x1006A1:][:3]),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_patch_option_changes_its_bytes(cli, server, images, flags, offset, data):
    assert cli("patch", "Ann.pearl", "sm.sfc", "--out", "game.sfc", *flags).status == 0
    assert Path("game.sfc").read_bytes()[offset:][: len(data)] == data != images[1][offset:][: len(data)]


def test_patch_and_inspect_from_the_command_line(cli, server, images):
    with zipfile.ZipFile("sm.zip", "w") as archive:
        archive.writestr("Super Metroid.SMC", bytes(0x200) + metroid_rom())
    done = cli("patch", "Ann.pearl", "sm.zip", "--out", "game.sfc")
    assert done.status == 0, done.err
    assert Path("game.sfc").read_bytes() == images[1]
    assert server.requests == ["/sm.ips.gz"]

    found, world = json.loads(cli("inspect", "game.sfc", "--json").out), PEARL.world
    assert (found["game"], found["seed_id"], found["slot"]) == ("super_metroid", PEARL.seed_id, 1)
    assert found["entrances"] == world.entrances
    assert found["rolls"] == {"caps": world.rolls["caps"]}
    own = {name: placed for name, placed in world.placements.items() if placed.owner == 1}
    assert {name: found["placements"][name] for name in own} == msgspec.to_builtins(own)


def test_inspect_reads_the_records_and_not_the_seed(images):
    image, (one, other) = bytearray(images[1]), (DOORS[door] for door in ("7:1", "237:1"))
    image[other.exit_record : other.exit_record + 12] = image[one.exit_record : one.exit_record + 12]
    assert PATCHER.inspect(bytes(image), ()).entrances["237:1"] == PEARL.world.entrances["7:1"]
    with pytest.raises(CheckFailed, match=r"doors \(237:1\)"):
        PATCHER.check(bytes(image), Job(PEARL))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rom: rom[:0x7FD9] + b"\2" + rom[0x7FDA:], "the European release"),
        (lambda rom: bytes(0x200) + rom[:0x123456], "a truncated Super Metroid"),
        (lambda rom: rom[:-1] + b"!", "a modified or damaged copy"),
        (lambda rom: rom[:0x7FC0] + b"MP001_Abc" + rom[0x7FC9:], "already randomized"),
        (lambda rom: b"hello", "not a ROM"),
    ],
)
def test_a_wrong_rom_is_named_before_any_download(cli, server, change, message):
    Path("wrong.sfc").write_bytes(change(metroid_rom()))
    done = cli("patch", "Ann.pearl", "wrong.sfc", "--out", "game.sfc")
    assert (done.status, server.requests, Path("game.sfc").exists()) == (2, [], False)
    assert message in done.err


def test_a_corrupt_engine_is_refused(cli, server):
    server.files["/sm.ips.gz"] += b"\0"
    done = cli("patch", "Ann.pearl", "sm.sfc", "--out", "game.sfc")
    assert (done.status, Path("game.sfc").exists()) == (2, False)
    assert "SHA-256" in done.err


def test_a_world_played_alone_keeps_the_games_own_items_and_doors():
    placements = {name: Placement(spot.vanilla, 1) for name, spot in SPOTS.items()}
    placements["Morphing Ball"], placements["Charge Beam"] = Placement("Charge Beam", 1), Placement("Morph Ball", 1)
    alone = replace(PEARL, players=[Player(1, "Ann", "super_metroid")], foreign_classes={})
    job = Job(with_world(alone, placements=placements, entrances={}, rolls={}))
    image, blank = PATCHER.build(job), PATCHER.blank(job)
    assert (image[0x786DE:0x786E0], image[0x78614:0x78616]) == (b"\xeb\xee", b"\x77\xef")
    assert image[0x18000:0x1C000] == blank[0x18000:0x1C000]
    found = PATCHER.inspect(image, ())
    assert (found.placements, found.entrances, found.rolls) == (placements, {}, {"caps": {}})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"entrances": {"7:1": "nowhere"}}, "cannot join"),
        ({"entrances": {"7:1": "9:1", "9:1": "7:1"}}, "do not face each other"),
        ({"entrances": {"7:1": "9:2", "9:2": "7:1"}}, "no way back"),
        ({"placements": {}}, "no item"),
        ({"placements": PEARL.world.placements | {"Charge Beam": Placement("Hookshot", 1)}}, "no such item"),
        ({"placements": PEARL.world.placements | {"Charge Beam": Placement("Morph Ball", 9)}}, "without an owner"),
        ({"rolls": {"caps": {"23:2": "red"}}}, "cannot have one"),
        ({"rolls": {"caps": {"7:1": "purple"}}}, "rolls are damaged"),
    ],
)
def test_a_world_that_the_game_cannot_hold_is_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        PATCHER.build(Job(with_world(**changes)))


def test_the_stored_sample_gives_the_item_table_of_release_0_1():
    assert hashlib.sha256(PATCHER.build(Job(PEARL))[0x1C6000:0x1C6800]).hexdigest() == SAMPLE_DIGEST
