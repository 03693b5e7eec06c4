"""The playtest's emulator, client and runner, on cartridges of our own."""

import struct
import sys
import threading
import zlib
from contextlib import ExitStack

import pytest

from moonpearl.client.alttp import ADAPTER
from moonpearl.client.devices.device import Address, OutOfReach
from moonpearl.model.errors import BadInput
from moonpearl.model.identity import rom_name
from moonpearl.model.progress import no_progress
from moonpearl.playtest import cores, runner
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.libretro import Picture
from moonpearl.playtest.screenshots import png_of
from moonpearl.playtest.steps import Step, StepFailed, expect
from moonpearl.rom_layouts.alttp import ram
from moonpearl.seeds.pearls import pearls_of
from tests.support import snes_cartridge
from tests.support.mips import assemble
from tests.support.needs import ROOT, libretro_core
from tests.support.seeds import generated

FRAME_COUNTER, PAD = 0x1A, 0x60


@pytest.fixture
def pearl():
    return pearls_of(generated().seed)[0]


def start(pearl, core="snes9x", flags=()):
    return Emulator("snes", snes_cartridge.cartridge(rom_name(pearl.seed_id, 1), flags), libretro_core(core))


@pytest.mark.parametrize("core", ["snes9x", "bsnes_mercury_performance"])
def test_the_pad_states_and_reset(pearl, core):
    with start(pearl, core) as emulator:
        emulator.run(10)
        emulator.run(3, "a", "up")
        assert emulator.word(PAD) == 0x0880
        before, state = emulator.ram[FRAME_COUNTER], emulator.state()
        emulator.ram[snes_cartridge.SAVE_NOW] = 1
        emulator.run(20)
        assert (emulator.word(PAD), emulator.ram[FRAME_COUNTER]) == (0, before + 20)
        assert emulator.read(Address("save", 0x2020), 2) == b"\xfe\x5a"
        emulator.restore(state)
        assert emulator.ram[FRAME_COUNTER] == before
        assert emulator.read(Address("save", 0x2020), 2) != b"\xfe\x5a"
        emulator.reset()
        emulator.run(3)
        assert emulator.ram[FRAME_COUNTER] < before
        assert emulator.screenshot().startswith(b"\x89PNG")
        with pytest.raises(OutOfReach):
            emulator.read(Address("save", 0x8000), 1)


def test_the_n64_is_read_in_its_own_byte_order():
    image = assemble(ROOT / "tests" / "support" / "cartridges" / "n64.s")
    with Emulator("n64", image, libretro_core("parallel_n64")) as emulator:
        emulator.write(Address("ram", 0x200001), b"\x11\x22\x33")
        assert emulator.read(Address("ram", 0x200000), 4) == b"\x00\x11\x22\x33"
        assert bytes(emulator.ram[0x200000:0x200004]) == (0x112233).to_bytes(4, sys.byteorder)


def test_the_real_adapter_delivers_each_item_once_across_a_reset(pearl):
    with start(pearl) as emulator:
        client = Client(ADAPTER, pearl, emulator)

        def granted():
            for _ in range(6):
                client.deliver_next()
            at = snes_cartridge.GRANTED
            return list(emulator.ram[at : at + emulator.word(snes_cartridge.GRANTED_COUNT)])

        emulator.run(5)
        client.expect_identity()
        client.expect_checks([])
        client.items += ["Hookshot"]
        assert granted() == [ADAPTER.catalog.item_ids["Hookshot"]]
        emulator.ram[snes_cartridge.SAVE_NOW] = 1
        emulator.run(5)
        client.items += ["Hammer"]
        both = granted()
        emulator.reset()
        assert granted() == both == [ADAPTER.catalog.item_ids[item] for item in client.items]
        emulator.ram[ram.MODE] = 0
        with pytest.raises(StepFailed, match="does not see a game"):
            client.look()


def test_a_failed_step_leaves_a_picture_and_only_an_essential_one_ends_the_run(pearl, tmp_path):
    def steps(emulator):
        def wrong():
            expect(emulator.ram[ram.MODE], 9, "the mode")

        return [
            Step("boot", "Runs", lambda: emulator.run(5), essential=True),
            Step("door", "../Link's House", wrong),
            Step("door", "Next", emulator.run),
            Step("file", "Essential", wrong, essential=True),
            Step("door", "Never", emulator.run),
        ]

    # Without the core this skips, which the steps' own thread could not.
    libretro_core("snes9x")
    results, not_played = runner.play_steps(lambda: start(pearl), steps, tmp_path, no_progress)
    assert ([result.passed for result in results], not_played) == ([True, False, True, False], 1)
    assert results[1].problem == "the mode is 7, and should be 9"
    assert sorted(path.name for path in tmp_path.glob("*.png")) == [
        "0002-door-link-s-house.png",
        "0004-file-essential.png",
    ]


def test_a_core_that_never_returns_fails_its_step(pearl, monkeypatch):
    monkeypatch.setattr(runner, "STALL_SECONDS", 0.05)
    released = threading.Event()
    with ExitStack() as stack:
        stack.callback(released.set)
        emulator = start(pearl)
        steps = [Step("door", "Stuck", released.wait), Step("door", "Never", emulator.run)]
        results, not_played = runner.play_steps(lambda: emulator, lambda _: steps, None, no_progress)
    assert [(result.name, result.passed) for result in results] == [("Stuck", False)]
    assert not_played == 1


@pytest.mark.parametrize(("pixel_format", "pixel"), [(0, b"\x01\x7c"), (1, b"\x08\x00\xf8\x00"), (2, b"\x01\xf8")])
def test_a_screenshot_has_the_colours_of_each_pixel_format(pixel_format, pixel):
    png = png_of(Picture(1, 2, 8, pixel_format, pixel.ljust(8, b"\xff") * 2))
    assert struct.unpack_from(">II", png, 16) == (1, 2)
    assert zlib.decompress(png[png.index(b"IDAT") + 4 : -16]) == b"\0\xf8\0\x08" * 2


def test_with_no_emulator_the_error_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(cores, "find_spec", lambda name: None)
    with pytest.raises(BadInput, match=r"\[playtest\].*snes9x core in RetroArch"):
        cores.find_core("snes")
    (tmp_path / "notes.so").write_text("not a library")
    with pytest.raises(BadInput, match="cannot be loaded as a libretro core"):
        Emulator("snes", b"", tmp_path / "notes.so")
