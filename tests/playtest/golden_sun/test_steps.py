"""The steps and the patcher's own routines, on a cartridge of our own in mGBA, through the command."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.golden_sun import ADAPTER
from moonpearl.model.storage import encode_pearl
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.rom_layouts.golden_sun import hooks, ram
from moonpearl.roms.playtesting import playtest_world
from moonpearl.seeds.pearls import pearls_of
from tests.support import thumb
from tests.support.gba_cartridge import cartridge
from tests.support.mips import hex_text
from tests.support.needs import libretro_core
from tests.support.seeds import generated


@pytest.fixture(scope="module")
def pearl():
    return pearls_of(generated("starting_items=Reveal,Black Crystal", game="golden_sun").seed)[0]


@pytest.fixture(scope="module")
def image(pearl):
    return cartridge(pearl)


@pytest.fixture
def play(cli, tmp_path):
    def run(pearl, image, *flags):
        (tmp_path / "Ann.pearl").write_bytes(encode_pearl(pearl))
        (tmp_path / "game.gba").write_bytes(image)
        files = (tmp_path / "Ann.pearl", tmp_path / "game.gba")
        return cli("playtest", *files, "--core", libretro_core("mgba"), "--out", tmp_path / "shots", *flags)

    return run


def test_the_shipped_routines_are_their_source():
    assert thumb.HOOKS.with_suffix(".hex").read_text() == hex_text(thumb.assemble(thumb.HOOKS))


def test_every_step_passes_and_the_json_is_all_that_is_printed(pearl, image, tmp_path):
    (tmp_path / "Ann.pearl").write_bytes(encode_pearl(pearl))
    (tmp_path / "game.gba").write_bytes(image)
    command = ["-m", "moonpearl", "playtest", "Ann.pearl", "game.gba", "--json", "--core", libretro_core("mgba")]
    done = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True, text=True, check=True)
    report = json.loads(done.stdout)
    assert [step["passed"] for step in report["steps"]] == [True] * 6 and "test cartridge" in report["caveat"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Ann.pearl", "game.gba"]
    assert (tmp_path / "game.gba").read_bytes() == image


def test_a_broken_byte_fails_its_step_by_name_with_a_picture(play, pearl, image, tmp_path):
    broken = bytearray(image)
    broken[hooks.STARTING_ITEMS.offset] ^= 1
    result = play(pearl, broken, "--only", "starting items")
    assert result.status == 1 and "FAILED starting items" in result.err and "Felix lacks Reveal" in result.err
    assert len(list((tmp_path / "shots").rglob("*.png"))) == 1


def test_a_blank_image_another_world_and_a_race_fail_by_name(play, pearl, image):
    blank = playtest_world(pearl, PATCHER.build(Job(pearl)), core=libretro_core("mgba"))
    assert [step.kind for step in blank.steps if not step.passed] == ["boot"]
    other = play(replace(pearl, seed_id="Other"), image)
    assert other.status == 1 and f"world in seed {pearl.seed_id}" in other.err
    assert "has not patched" in play(pearl, bytes(0x8000)).err
    race = play(replace(pearl, race=True), image)
    assert race.status == 2 and "race" in race.err


def test_the_game_stamps_only_a_save_that_has_not_been_played(pearl, image):
    for offset, value, is_ours in [(ram.STAMP[0], 1, True), (ram.FLAGS + 0x1E0, 2, False), (ram.RECEIVED, 1, False)]:
        with Emulator("gba", image, libretro_core("mgba")) as emulator:
            client = Client(ADAPTER, pearl, emulator)
            emulator.run(5)
            emulator.ram[offset] = value
            emulator.tap("a")
            if is_ours:
                client.expect_checks([])
            else:
                with pytest.raises(DeviceLost, match="not started on this ROM"):
                    client.look()
