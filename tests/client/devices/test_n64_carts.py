"""`upload` and `save` on the SummerCart64 and the EverDrive-64."""

import asyncio
import random

import pytest

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.n64 import saves
from moonpearl.client.devices.n64.sc64 import SummerCart
from moonpearl.rom_layouts import n64_agent
from moonpearl.roms import cart_saves, uploading
from moonpearl.web.player import Player
from tests.support.devices import linked, ram, until, usb_port
from tests.support.fakes.n64 import FakeEverDrive, FakeSummerCart
from tests.support.fakes.terminal import wire_modem_lines
from tests.support.needs import ROOT
from tests.support.rigs import noisy_memory

SRAM = ("--save-type", "sram256k", "--no-watch")


def n64_rom(seed=0, size=0x2104):
    """Every seed has the same header, as two randomized ROMs may."""
    return b"\x80\x37\x12\x40" + bytes(0x3C) + random.Random(seed).randbytes(size - 0x40)


def a_save(seed):
    return random.Random(seed).randbytes(0x8000)


@pytest.fixture
def rom_file(tmp_path):
    def write(data, name="game.z64"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.fixture
def sc64(monkeypatch, usb_ports):
    with FakeSummerCart() as cart:
        wire_modem_lines(monkeypatch, cart)
        usb_ports.append(usb_port(cart.path, 0x0403, 0x6014, "SC64ABCD"))
        cart.chatty = True
        yield cart


@pytest.fixture
def ed64():
    with FakeEverDrive() as cart:
        yield cart


def backups():
    return [path.read_bytes() for path in (saves.saves_folder() / "backups").glob("*.sav")]


@pytest.mark.parametrize("group", [1, 2, 4], ids=["z64", "v64", "n64"])
def test_summercart_upload_in_any_byte_order(cli, sc64, rom_file, group):
    rom = n64_rom()
    reordered = b"".join(rom[at : at + group][::-1] for at in range(0, len(rom), group))
    result = cli("upload", rom_file(reordered), "--save-type", "FlashRAM", "--no-watch")
    assert result.status == 0, result.err
    assert (sc64.rom[:0x1C], sc64.rom[0x20:]) == (rom[:0x1C], rom[0x20:])
    assert sc64.config == {5: 1, 6: 4}
    assert sc64.save == b"\xff" * 0x20000


def test_each_rom_gets_its_own_save_back(cli, sc64, rom_file):
    first, second = rom_file(n64_rom(1), "first.z64"), rom_file(n64_rom(2), "second.z64")
    cli("upload", first, *SRAM)
    sc64.game_saves(a_save(1))
    assert "The save that was on the cart" in cli("upload", second, *SRAM).out
    assert sc64.save[:0x8000] == b"\xff" * 0x8000
    sc64.game_saves(a_save(2))
    assert "restored" in cli("upload", first, *SRAM).out
    assert sc64.save[:0x8000] == a_save(1)

    sc64.config, sc64.save = {5: 0, 6: 0}, bytearray(0x20000)  # It has lost power.
    cli("upload", second, *SRAM)
    assert sc64.save[:0x8000] == a_save(2)


def test_a_save_stored_by_the_first_release_is_restored(cli, sc64, rom_file):
    sample = ROOT / "tests" / "samples" / "cart-saves"
    (save,) = sample.iterdir()
    saves.saves_folder().mkdir(parents=True)
    (saves.saves_folder() / save.name).write_bytes(save.read_bytes())
    cli("upload", rom_file(n64_rom()), "--save-type", "eeprom4k", "--no-watch")
    assert sc64.eeprom[:0x200] == save.read_bytes()


def test_a_failed_upload_loses_no_save_and_mixes_none_up(cli, sc64, rom_file):
    first, second = rom_file(n64_rom(1), "first.z64"), rom_file(n64_rom(2, 0x100004), "second.z64")
    cli("upload", first, *SRAM)
    sc64.game_saves(a_save(1))
    sc64.fail_writes_from = 0x100000
    result = cli("upload", second, *SRAM)
    assert result.status == 1 and "did not reach" in result.err
    assert sc64.config == {5: 0, 6: 0}
    cli("upload", first, *SRAM)
    assert sc64.save[:0x8000] == a_save(1)
    assert len(list(saves.saves_folder().glob("*.sav"))) == 1


def test_a_game_from_the_menu_is_backed_up_and_keeps_saving_to_its_card(cli, sc64, rom_file):
    sc64.rom[:], sc64.config[6] = b"\xee" * 0x40, 3
    sc64.game_saves(a_save(1))
    assert "SD card" in cli("save", "watch").err
    assert not sc64.writeback
    cli("upload", rom_file(n64_rom()), *SRAM)
    assert backups() == [a_save(1)]


def test_pull_and_push(cli, sc64, rom_file, tmp_path):
    assert "holds no save" in cli("save", "pull").err
    cli("upload", rom_file(n64_rom()), *SRAM)
    sc64.game_saves(a_save(1))
    assert cli("save", "pull", tmp_path / "out.sra", "--swap").status == 0
    assert (tmp_path / "out.sra").read_bytes()[:8] == a_save(1)[3::-1] + a_save(1)[7:3:-1]
    assert "--force" in cli("save", "pull", tmp_path / "out.sra").err

    sc64.game_saves(a_save(2))
    assert "32,768" in cli("save", "push", rom_file(bytes(0x800), "short.sav")).err
    assert sc64.save[:0x8000] == a_save(2)
    assert cli("save", "push", tmp_path / "out.sra", "--swap").status == 0
    assert sc64.save[:0x8000] == saves.stored_save(sc64.rom) == a_save(1)
    assert a_save(2) in backups()
    assert "Only a SummerCart64" in cli("save", "pull", "--device", "ed64:COM1").err
    assert cli("save", "push").status == 2


def test_backups_are_bounded():
    header = saves.stamped(n64_rom(), "name")
    for number in range(50):
        saves.store_save(header, bytes([number]))
    assert len(backups()) == 30 and bytes([48]) in backups()


async def test_watch_stores_each_new_save_and_waits_out_a_pulled_cable(sc64, rom_file, monkeypatch):
    monkeypatch.setattr(cart_saves, "WATCH_SECONDS", 0.01)
    await uploading.upload_rom(rom_file(n64_rom()), save_type="sram256k")
    lines = []
    watching = asyncio.create_task(cart_saves.watch_saves(lambda line: lines.append(str(line))))
    await asyncio.to_thread(until, lambda: lines)
    for seed in (1, 2):
        sc64.game_saves(a_save(seed))
        await asyncio.to_thread(until, lambda wanted=a_save(seed): saves.stored_save(sc64.rom) == wanted)  # noqa: B008
    sc64.unplug()
    await asyncio.to_thread(until, lambda: "not being stored" in lines[-1])
    assert not watching.done()
    watching.cancel()


def test_upload_goes_on_storing_saves_by_default(cli, sc64, rom_file, monkeypatch):
    monkeypatch.setattr(cart_saves, "WATCH_SECONDS", 0.01)
    attend = SummerCart.attend

    async def play_and_then_interrupt(cart):
        if saves.stored_save(sc64.rom) == a_save(1):
            raise KeyboardInterrupt
        sc64.game_saves(a_save(1))
        await attend(cart)

    monkeypatch.setattr(SummerCart, "attend", play_and_then_interrupt)
    assert cli("upload", rom_file(n64_rom()), "--save-type", "sram256k").status == 0
    assert saves.stored_save(sc64.rom) == a_save(1)


async def test_the_page_goes_on_storing_saves(sc64, rom_file):
    assert (await uploading.upload_rom(rom_file(n64_rom()), save_type="sram256k")).needs_watching
    player = Player(lambda: None)
    await player.keep_cart_saves(None)
    await asyncio.to_thread(until, lambda: sc64.writeback)
    sc64.game_saves(a_save(1))
    await asyncio.to_thread(until, lambda: saves.stored_save(sc64.rom) == a_save(1))
    await player.stop()


async def test_live_play_stores_saves_too():
    with FakeSummerCart(noisy_memory("n64")) as cart:
        cart.rom[:], cart.config = saves.stamped(bytes(cart.rom), "name"), {5: 1, 6: 3}
        cart.game_saves(a_save(1))
        async with linked(cart.uri) as link:
            assert saves.stored_save(cart.rom) == a_save(1)
            cart.game_saves(a_save(2))
            await link.read([(ram(0), 1)])
        assert saves.stored_save(cart.rom) == a_save(2)


@pytest.mark.parametrize(("name", "number"), [("none", 0), ("sram256k", 3), ("sram768k", 4), ("flashram", 5)])
def test_everdrive_upload_and_boot(cli, ed64, rom_file, name, number):
    ed64.rom[:] = b"\xee" * 0x101000
    result = cli("upload", rom_file(n64_rom(), "Zoë.z64"), "--device", ed64.uri, "--save-type", name)
    assert result.status == 0, result.err
    until(lambda: ed64.booted == "Zo_.z64")
    assert ed64.rom[0x3C:0x40] == b"ED\0" + bytes([number << 4])
    assert ed64.rom[0x40:] == n64_rom()[0x40:].ljust(0x101000 - 0x40, b"\0")


def test_a_rom_that_declares_its_save_type_needs_no_flag(cli, sc64, rom_file):
    rom = bytearray(n64_rom())
    assert "--save-type" in cli("upload", rom_file(rom)).err
    rom[0x3C:0x40] = b"ED\0\x50"
    assert cli("upload", rom_file(rom), "--no-watch").status == 0
    assert sc64.config[6] == 4


def test_upload_has_the_games_patcher_ready_the_rom(cli, ed64, rom_file, monkeypatch):
    class Patcher:
        def cart_image(self, rom, cart):
            return n64_agent.CartImage(rom[:0x18] + n64_agent.mark(cart) + rom[0x1C:], "sram256k", "Seed-1")

    monkeypatch.setattr(uploading, "patcher_of", lambda game: Patcher())
    ed64.memory_size = 0x400000
    assert "Expansion Pak" in cli("upload", rom_file(n64_rom()), "--device", ed64.uri).err
    assert len(ed64.rom) == 0x40
    ed64.memory_size = 0x800000
    assert f"play --device {ed64.uri}" in cli("upload", rom_file(n64_rom()), "--device", ed64.uri).out
    until(lambda: ed64.booted == "Seed-1.z64")
    assert n64_agent.installed_for(ed64.rom) == "ed64"


def test_with_no_cart_upload_says_how_to_reach_either(cli, rom_file):
    outcome = cli("upload", rom_file(n64_rom()), *SRAM)
    assert (outcome.status, "No SummerCart64" in outcome.err, "--device ed64:PORT" in outcome.err) == (1, True, True)


def test_the_wrong_cart_or_old_firmware_is_named_and_nothing_is_written(cli, sc64, ed64, rom_file, patience):
    def fault(device, rom=None):
        return cli("upload", rom_file(rom or n64_rom()), "--device", device, *SRAM).err

    assert "patched for the EverDrive-64" in fault(sc64.uri, n64_rom()[:0x18] + b"MPed" + n64_rom()[0x1C:])
    assert "Name the EverDrive's port" in fault("ed64")
    assert "N64 ROM" in fault("fxpak")
    sc64.firmware, ed64.menu = (2, 19, 0), b"k"
    assert "firmware 2.19.0" in fault(sc64.uri)
    assert "3.05" in fault(ed64.uri)
    patience(sc64=0.1, ed64=0.1)
    assert "not a SummerCart64" in fault(f"sc64:{ed64.path}")
    assert "pass --device sc64" in fault(f"ed64:{sc64.path}")
    assert b"M" not in sc64.letters and len(ed64.rom) == 0x40


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (FakeSummerCart, "lacks the routine"),
        (lambda: FakeSummerCart(noisy_memory("n64"), "ed64"), "made for an EverDrive-64"),
        (FakeEverDrive, "at its menu"),
        (lambda: FakeEverDrive(noisy_memory("n64"), "sc64"), "`cart` to ed64"),
    ],
)
async def test_play_says_why_no_game_answers(make, words, patience):
    patience(console=0.05, ed64=6 if "menu" in words else 0.05)
    with make() as cart, pytest.raises(DeviceLost, match=words):
        async with linked(cart.uri):
            pass
