"""URIs, the search, and the connector scripts. Every port here belongs to a fake that the test started."""

import asyncio
import errno
import json
import socket
import subprocess

import pytest
import serial
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.client.devices import nwa, usb2snes
from moonpearl.client.devices.connector import default_folder, script_text
from moonpearl.client.devices.device import Absent, DeviceLost
from moonpearl.client.devices.places import Place, parse_place, search_places
from moonpearl.client.notebook import Notebook
from moonpearl.client.session import Session
from moonpearl.games import adapter_of
from moonpearl.model.errors import BadInput
from moonpearl.seeds.pearls import pearls_of
from tests.support.devices import dead_port, linked, ram, usb_port
from tests.support.fakes.fxpak import FakeFxpak
from tests.support.fakes.scripted import ScriptedEmulator
from tests.support.fakes.servers import FakeBridge, FakeNwa, FakeRetroArch
from tests.support.fakes.snes import CartInConsole
from tests.support.needs import program
from tests.support.rigs import noisy_memory
from tests.support.seeds import generated


@pytest.fixture
def found(monkeypatch):
    async def search(*uris):
        monkeypatch.setenv("MOONPEARL_DEVICES", ",".join(uris))
        async with linked(None) as link:
            return link.name

    return search


@pytest.mark.parametrize(
    ("uri", "place"),
    [
        (" SNI ", Place("usb2snes")),
        ("ws://localhost:8080/SD2SNES%20COM3", Place("usb2snes", port=8080, path="SD2SNES COM3")),
        ("retroarch:55356", Place("retroarch", port=55356)),
        ("RetroArch://[::1]:9/", Place("retroarch", "::1", 9)),
        ("nwa://den.example", Place("nwa", "den.example")),
        ("fxpak:///dev/ttyACM0", Place("fxpak", path="/dev/ttyACM0")),
        ("sc64://COM3", Place("sc64", path="COM3")),
        ("bizhawk:C:\\Games\\Second", Place("bizhawk", path="C:\\Games\\Second")),
    ],
)
def test_uris(uri, place):
    assert parse_place(uri) == place == parse_place(str(place))


@pytest.mark.parametrize(
    ("uri", "words"),
    [
        ("retroarc", "'retroarch'"),
        ("COM3", "fxpak:COM3"),
        ("/dev/ttyUSB0", "ed64:/dev/ttyUSB0"),
        ("ed64", "Name the EverDrive's port"),
        *((f"nwa://{rest}", "nwa://HOST:PORT") for rest in (":99999", ":0", "a..b", "[", "host/path")),
    ],
)
def test_bad_uris(uri, words):
    with pytest.raises(BadInput, match=words):
        parse_place(uri)


@given(st.sampled_from(["", "nwa:", "sni://", "fxpak:"]), st.text())
def test_any_text_is_a_place_or_bad_input(start, rest):
    try:
        place = parse_place(start + rest)
    except BadInput as error:
        assert str(error)
    else:
        assert place.host.isascii() and "\0" not in (place.path or "")


def test_the_default_search_stays_on_this_machine_and_asks_bridges_first(monkeypatch):
    monkeypatch.delenv("MOONPEARL_DEVICES")
    places = search_places()
    assert places[0].kind == "usb2snes" and "ed64" not in {place.kind for place in places}
    assert {place.host for place in places} == {"127.0.0.1"}


async def test_a_bridge_comes_first_and_the_carts_port_is_left_to_it(found, usb_ports):
    console = CartInConsole(noisy_memory("snes"))
    with FakeBridge("sni", console) as bridge, FakeFxpak(console) as cart, FakeNwa(console.memory) as emulator:
        usb_ports.append(usb_port(cart.path, 1, 2, "DEMO00000000"))
        order = (bridge.uri, "fxpak", emulator.uri)
        cart.receive = pytest.fail
        assert await found(*order) == "fxpakpro://./COM3 through SNI-v0.0.100"
        assert (await found(f"{bridge.uri}/RA:")).startswith("ra://")
        del cart.receive
        bridge.devices = []
        assert await found(*order) == f"FXPAK PRO STM32 on {cart.path}"
        usb_ports.clear()
        assert await found(*order) == "snes9x 1.62"


async def test_a_bridge_is_also_looked_for_on_the_windowless_port(found, monkeypatch):
    with FakeBridge("qusb2snes", CartInConsole(noisy_memory("snes"))) as bridge, socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        monkeypatch.setattr(usb2snes, "PORT", shut.getsockname()[1])
        monkeypatch.setattr(usb2snes, "WINDOWLESS_PORT", parse_place(bridge.uri).port)
        monkeypatch.setattr(usb2snes, "_WINDOWLESS_PATIENCE", 6)
        assert "through QUsb2Snes" in await found("usb2snes")


@pytest.mark.parametrize("flavour", ["sni", "qusb2snes"])
async def test_a_game_with_a_small_save_is_not_probed_beyond_it(flavour):
    memory = noisy_memory("snes")
    del memory.save[0x800:]
    with FakeBridge(flavour, CartInConsole(memory), cart=False) as bridge:
        async with linked(bridge.uri) as link:
            assert [await adapter_of(game).identify(link) for game in ("alttp", "super_metroid", "z3m3")] == [None] * 3


async def test_a_game_of_another_mapping_is_recognised_through_sni(monkeypatch, tmp_path):
    monkeypatch.setattr("moonpearl.client.devices.link.SECONDS_BETWEEN_LOOKS", 0)
    adapter = adapter_of("alttp")
    game, console = adapter.simulate(pearls_of(generated().seed)[0]), CartInConsole(noisy_memory("snes"))
    with FakeBridge("sni", console, cart=False) as bridge:
        async with linked(bridge.uri) as link, asyncio.timeout(20):
            console.memory = game.device
            assert await adapter.identify(link) is None
            session = Session(link, [adapter], Notebook(tmp_path), poll_seconds=0.01)
            running = asyncio.create_task(session.run())
            while session.status.game != "alttp":
                await asyncio.sleep(0.01)
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)


@pytest.mark.parametrize(
    ("shown", "console", "name"),
    [
        ("luabridge://127.0.0.1:1", "snes", "through SNI"),
        ("luabridge://127.0.0.1:1", "gba", "RetroArch 1.14.0"),
        ("ra://127.0.0.1:1", "snes", "RetroArch 1.14.0"),
    ],
)
async def test_a_bridge_hides_neither_retroarch_nor_another_console(found, shown, console, name):
    bridge = FakeBridge("sni", CartInConsole(noisy_memory("snes")), cart=False)
    bridge.devices = [shown]
    with bridge, FakeRetroArch(noisy_memory(console)) as emulator:
        assert name in await found(bridge.uri, emulator.uri)


async def test_with_nothing_there_come_the_set_up_steps_and_no_stranger_is_opened(
    found, usb_ports, patience, monkeypatch
):
    patience(discovery=0.1)
    usb_ports += [usb_port("/dev/ft245", 0x0403, 0x6001), usb_port("/dev/ft232h", 0x0403, 0x6014, "FT1234")]
    monkeypatch.setattr(serial, "Serial", pytest.fail)
    with FakeNwa(noisy_memory("snes")) as mute, socket.socket(type=socket.SOCK_DGRAM) as deaf:
        mute.stalled = True
        deaf.bind(("127.0.0.1", 0))
        network = [f"usb2snes:{dead_port()}", f"retroarch:{deaf.getsockname()[1]}", mute.uri]
        with pytest.raises(Absent, match="Network Commands"):
            await found(*network, "fxpak", "sc64", "bizhawk", "project64")


async def test_a_fault_is_told_in_place_of_the_set_up_steps(found):
    with FakeRetroArch(noisy_memory("gba")) as emulator:
        for status, words in (("CONTENTLESS", "no game loaded"), ("PLAYING nes,a,crc32=1", "running nes")):
            emulator.status = status
            with pytest.raises(DeviceLost, match=words):
                await found("fxpak", emulator.uri)
        emulator.status, emulator.memory_map = "PAUSED mGBA,a,crc32=1", False
        with pytest.raises(DeviceLost, match="Use mGBA"):
            await found(emulator.uri)


async def test_a_port_that_is_busy_is_not_one_that_is_forbidden(monkeypatch):
    def forbidden(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    with FakeFxpak(CartInConsole(noisy_memory("snes"))) as cart:
        async with linked(cart.uri):
            with pytest.raises(DeviceLost, match="Another program"):
                await linked(cart.uri).__aenter__()
        monkeypatch.setattr(serial, "Serial", forbidden)
        with pytest.raises(DeviceLost, match="no permission"):
            await linked(cart.uri).__aenter__()


async def test_retroarch_writes_nothing_to_a_game_that_was_swapped_in():
    with FakeRetroArch(noisy_memory("snes")) as emulator:
        async with linked(emulator.uri) as link:
            emulator.memory, emulator.status = noisy_memory("gba"), "PLAYING game_boy_advance,b,crc32=2"
            with pytest.raises(DeviceLost, match="changed"):
                await link.write([(ram(0), b"boom")])
            assert emulator.memory.ram == noisy_memory("gba").ram
            await link.connect()
            assert link.console == "gba"
            emulator.hardcore = True
            with pytest.raises(DeviceLost, match="hardcore"):
                await link.write([(ram(0), b"boom")])


def test_nwa_is_looked_for_where_the_protocols_variable_says(monkeypatch):
    monkeypatch.delenv("NWA_PORT_RANGE", raising=False)
    assert nwa.ports()[0] == 0xBEEF
    monkeypatch.setenv("NWA_PORT_RANGE", "50000")
    assert nwa.ports() == range(50000, 50005)
    monkeypatch.setenv("NWA_PORT_RANGE", "65535")
    with pytest.raises(BadInput, match="NWA_PORT_RANGE"):
        nwa.ports()


async def test_nwa_with_its_game_closed_is_lost():
    with FakeNwa(noisy_memory("snes")) as emulator:
        async with linked(emulator.uri) as link:
            emulator.state = "no_game"
            with pytest.raises(DeviceLost, match="no game"):
                await link.read([(ram(0), 1)])
            assert not link.connected


@pytest.mark.parametrize("emulator", ["bizhawk", "project64"])
async def test_a_script_writes_nothing_to_a_game_that_was_swapped_in(emulator, tmp_path):
    memory = noisy_memory("n64")
    with ScriptedEmulator(emulator, memory, tmp_path) as running:
        async with linked(running.uri) as link:
            before = memory.ram[:4]
            running.stalled = True
            writing = asyncio.create_task(link.write([(ram(0), b"boom")]))
            await asyncio.sleep(0.02)
            memory.rom[0x10] ^= 1
            running.stalled = False
            with pytest.raises(DeviceLost, match="changed"):
                await writing
            assert await link.read([(ram(0), 4)]) == [before]


def test_the_project64_script_runs_in_duktape_as_project64_embeds_it(tmp_path):
    requests = ["a - hello .", "b a g ram 1 00 w ram 1 0aff .", "c a r ram 0 4 ."]
    (tmp_path / "all.js").write_text(
        f"""var requests = {json.dumps(requests)}, text, draw, console = {{log: function () {{}}}};
        var events = {{ondraw: function (callback) {{ draw = callback; }}}};
        var mem = {{u8: {{}}, getblock: function (at, size) {{
            var block = new Buffer(size);
            for (var i = 0; i < size; i++) block[i] = mem.u8[at + i] || 0;
            return block;
        }}}};
        var fs = {{
            open: function () {{ text = requests.shift(); return 3; }}, close: Object, unlink: Object,
            fstat: function () {{ return {{size: text.length}}; }},
            read: function (file, buffer) {{ return buffer.write(text); }},
            writeFile: function (path, reply) {{ print(reply); }}
        }};
        {script_text("project64", tmp_path)}
        draw(); draw(); draw();"""
    )
    ran = subprocess.run([program("duk"), tmp_path / "all.js"], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["a ok a 1 n64 3 .", "b ok .", "c ok 000aff00 ."]


def test_connector_writes_the_script_and_replaces_only_its_own(cli, tmp_path):
    for _ in range(2):
        result = cli("connector", "BizHawk")
        assert str(default_folder("bizhawk") / "moonpearl.lua") in result.out and "Lua Console" in result.out
    assert cli("connector", "project64", "--out", tmp_path).status == 0
    assert json.dumps(str(default_folder("project64").resolve()))[:-1] in (tmp_path / "moonpearl.js").read_text()
    (tmp_path / "mine.lua").write_text("print(1)")
    assert cli("connector", "bizhawk", "--out", tmp_path / "mine.lua").status == 2
    assert (tmp_path / "mine.lua").read_text() == "print(1)"
    assert "Only bizhawk and project64" in cli("connector", "retroarch").err
