"""The firmware's traps, and `upload` to an FXPak, directly and through both bridges."""

import asyncio
import random
import zipfile

import pytest
import serial

from moonpearl.client.devices import nmi_stub, usb2snes
from moonpearl.client.devices.device import Address, DeviceLost, OutOfReach
from moonpearl.client.devices.fxpak import Fxpak
from tests.support.devices import linked, ram, until, usb_port
from tests.support.fakes.fxpak import FakeFxpak
from tests.support.fakes.servers import FakeBridge
from tests.support.fakes.snes import WORK_RAM_COPY, CartInConsole
from tests.support.fakes.terminal import wire_modem_lines
from tests.support.rigs import noisy_memory


@pytest.fixture
def console():
    return CartInConsole(noisy_memory("snes"))


@pytest.fixture
def cart(console, monkeypatch):
    with FakeFxpak(console) as cart:
        wire_modem_lines(monkeypatch, cart)
        yield cart
        assert not cart.wedged


@pytest.fixture(params=["direct", "sni", "qusb2snes"])
def route(request, console):
    if request.param == "direct":
        yield request.getfixturevalue("cart")
    else:
        with FakeBridge(request.param, console) as bridge:
            yield bridge


def snes_rom(seed=0):
    image = bytearray(random.Random(seed).randbytes(0x8400))
    image[0x7FD5], image[0x7FFD] = 0x20, 0x80
    return bytes(image)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "Game.sfc").write_bytes(snes_rom())
    return tmp_path / "Game.sfc"


async def test_the_simulated_cart_loses_a_plain_write_to_work_ram(cart, console):
    before = console.memory.ram[0x100]
    device = await Fxpak.open(cart.path)
    await device._put("SNES", [(WORK_RAM_COPY + 0x100, bytes([before ^ 1]))])
    assert await device.read([(ram(0x100), 1)]) == [bytes([before ^ 1])]
    assert console.memory.ram[0x100] == before
    # The stub compares the real memory, and not the cart's copy.
    assert not await device.write_if([(ram(0x100), bytes([before ^ 1]))], [(ram(0), b"x")])
    await device.close()


async def test_a_write_during_the_hold_off_is_withdrawn_and_never_lands_later(route, console, patience):
    patience(fxpak_memory=0.05)
    before = bytes(console.memory.ram)
    async with linked(route.uri) as link:
        console.held_off = True
        with pytest.raises(DeviceLost, match="ten seconds after a reset"):
            await link.write([(ram(0x100), b"late")])
        console.held_off = False
        console.nmi()
        assert console.memory.ram == before
        patience(fxpak_memory=6)
        await link.write([(ram(0x100), b"then")])
    assert console.memory.ram[0x100:0x104] == b"then"


async def test_a_stub_left_by_a_killed_client_is_disarmed(cart, console):
    console.held_off = True
    console.code[:] = nmi_stub.assemble([], [(ram(0), b"stale")]).ljust(512, b"\0")
    async with linked(cart.uri):
        assert console.code[0] == 0


async def test_another_programs_stub_is_left_alone_on_a_bridge(console, patience):
    patience(fxpak_memory=0.05)
    console.held_off = True
    console.code[:] = theirs = nmi_stub.assemble([], [(ram(0), b"theirs")]).ljust(512, b"\0")
    with FakeBridge("qusb2snes", console) as bridge:
        async with linked(bridge.uri) as link:
            with pytest.raises(DeviceLost, match="Another program"):
                await link.write([(ram(0), b"ours")])
    assert console.code == theirs


async def test_a_guarded_write_is_never_split(cart):
    async with linked(cart.uri) as link:
        with pytest.raises(OutOfReach, match="too long"):
            await link.write_if([(ram(0), bytes(30))], [(ram(0x100), bytes(30))])


@pytest.mark.parametrize("stray", [64, 448])
async def test_a_partial_frame_in_the_firmware_is_worked_off(cart, console, patience, stray):
    patience(fxpak=0.5)
    with serial.Serial(cart.path) as earlier_program:
        earlier_program.write(bytes(stray))
        until(lambda: len(cart._buffer) == stray)
    for attempts_left in (2, 1, 0):
        try:
            async with linked(cart.uri) as link:
                assert await link.read([(ram(0), 8)]) == [console.memory.ram[:8]]
            break
        except DeviceLost:
            # On a busy machine an answer can come too late to be matched with its piece.
            assert attempts_left


async def test_a_wedged_cart_says_to_power_cycle(console, patience):
    patience(fxpak=0.05)
    with FakeFxpak(console) as cart, pytest.raises(DeviceLost, match="off and on"):
        cart.wedged = True
        await Fxpak.open(cart.path)


async def test_a_cancelled_upload_still_ends_its_transfer(cart, console):
    device, loop, data = await Fxpak.open(cart.path), asyncio.get_running_loop(), snes_rom() * 8
    sending = asyncio.create_task(device.put_file("/a.sfc", data, lambda _: loop.call_soon_threadsafe(sending.cancel)))
    await asyncio.gather(sending, return_exceptions=True)
    await device.close()
    until(lambda: console.files.get("/a.sfc") == data)


def test_upload_makes_folders_and_boots(cli, route, console, game):
    console.files |= {f"/a rather long name for file number {number}.sfc": b"x" for number in range(40)}
    console.folders.add("/roms")
    result = cli("upload", game, "--device", route.uri, "--folder", "ROMs\\new/")
    assert result.status == 0, result.err
    assert console.files["/roms/new/game.sfc"] == snes_rom()
    assert console.running == "/roms/new/game.sfc"


def test_upload_replaces_a_different_rom_only_with_force(cli, route, console, game):
    console.folders.add("/moonpearl")
    console.files["/moonpearl/game.sfc"] = snes_rom(1)
    result = cli("upload", game, "--device", route.uri)
    assert (result.status, console.running) == (2, "/game.sfc") and "--force" in result.err
    assert console.files["/moonpearl/game.sfc"] == snes_rom(1)

    assert cli("upload", game, "--device", route.uri, "--force", "--no-boot").status == 0
    assert (console.files["/moonpearl/game.sfc"], console.running) == (snes_rom(), "/game.sfc")
    assert "already" in cli("upload", game, "--device", route.uri).out
    assert console.running == "/moonpearl/game.sfc"


def visible(console):
    return {path: data for path, data in console.files.items() if "/." not in path}


def test_an_empty_file_never_hangs_the_cart(cli, route, console, game):
    console.folders.add("/moonpearl")
    console.files["/moonpearl/game.sfc"] = b""
    assert cli("upload", game, "--device", route.uri).status == (2 if isinstance(route, FakeBridge) else 0)
    assert cli("upload", game, "--device", route.uri, "--force").status == 0
    assert (visible(console), console.hung) == ({"/moonpearl/game.sfc": snes_rom()}, False)


def test_a_full_card_is_named_and_keeps_the_old_rom(cli, console, game, monkeypatch):
    monkeypatch.setattr(usb2snes, "_FILE_PATIENCE", 1)
    console.folders.add("/moonpearl")
    console.files["/moonpearl/game.sfc"], console.card_space = snes_rom(1), 1000
    with FakeBridge("sni", console) as bridge:
        result = cli("upload", game, "--device", bridge.uri, "--force")
    assert result.status == 1 and "SD card is full" in result.err
    assert visible(console) == {"/moonpearl/game.sfc": snes_rom(1)}


def test_a_long_name_does_not_linger_in_the_firmware(cli, cart, console, tmp_path):
    (game := tmp_path / f"{'long ' * 15}name.sfc").write_bytes(snes_rom())
    assert cli("upload", game, "--device", cart.uri).status == 0
    assert visible(console) == {f"/moonpearl/{game.name}": snes_rom()}


async def test_an_abandoned_transfer_moves_no_later_read_or_write(route, console):
    console.read_count, console.write_count = 512, 1024
    save, expected = Address("save", 0x10), bytearray(console.memory.save)
    async with linked(route.uri) as link:
        assert await link.read([(save, 4)]) == [expected[0x10:0x14]]
        await link.write([(save, b"here"), (ram(0x100), b"there")])
    expected[0x10:0x14] = b"here"
    assert (console.memory.save, console.memory.ram[0x100:0x105], console.files) == (expected, b"there", {})


@pytest.mark.parametrize(("arrived", "padding"), [(0, 0), (1000, 0), (1000, 5000)])
def test_upload_completes_what_a_pulled_cable_left(cli, cart, console, game, arrived, padding):
    console.folders.add("/moonpearl")
    console.files["/moonpearl/game.sfc"] = snes_rom()[:arrived] + bytes(padding)
    assert cli("upload", game, "--device", cart.uri).status == 0
    assert console.files["/moonpearl/game.sfc"] == snes_rom()


def test_upload_finds_the_cart_and_takes_a_zipped_headered_rom(cli, cart, console, usb_ports, tmp_path):
    usb_ports.append(usb_port(cart.path, 0x1209, 0x5A22))
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("seeds/Zoë: 1.SMC", bytes(512) + snes_rom())
        archive.writestr("readme.txt", "hello")
    assert cli("upload", tmp_path / "a.zip").status == 0
    assert visible(console) == {"/moonpearl/zo__ 1.sfc": snes_rom()}


@pytest.mark.parametrize(
    ("fault", "words"), [("card_is_locked", "not full"), ("damages_files", "did not arrive whole")]
)
def test_a_failed_upload_leaves_nothing_and_boots_nothing(cli, cart, console, game, fault, words):
    setattr(cart, fault, True)
    result = cli("upload", game, "--device", cart.uri)
    assert result.status == 1 and words in result.err
    assert (console.files, console.running) == ({}, "/game.sfc")


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ([], 1, "No FXPak was found"),
        (["--device", "sc64"], 2, "SNES ROM"),
        (["--folder", "../up"], 2, "cannot be a folder"),
        (["--save-type", "sram256k"], 2, "for N64"),
        (["--save-type", "sram"], 2, "Did you mean"),
    ],
)
def test_upload_names_what_is_wrong(cli, game, flags, status, words):
    result = cli("upload", game, *flags)
    assert result.status == status and words in result.err


def test_upload_refuses_other_files_and_emulators(cli, console, game, tmp_path):
    (tmp_path / "notes.txt").write_bytes(bytes(0x8000))
    assert "not a SNES or N64 ROM" in cli("upload", tmp_path / "notes.txt").err
    with FakeBridge("sni", console, cart=False) as bridge:
        assert "no SD card" in cli("upload", game, "--device", bridge.uri).err
