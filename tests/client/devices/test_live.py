"""The real client and the real room, over a real emulator and over each simulated cart, and `doctor` at each link."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from moonpearl.client.devices.discovery import link_to
from moonpearl.client.devices.link import Link
from moonpearl.client.session import Session
from moonpearl.games import adapter_of, catalog_of
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Placement, Seed, World
from moonpearl.playing.doctor import diagnose
from moonpearl.playing.sessions import notebook
from moonpearl.rom_layouts.alttp import ram as alttp_ram
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from moonpearl.seeds.pearls import pearls_of
from tests.support import snes_cartridge
from tests.support.devices import dead_port, linked, ram, until_holds
from tests.support.fakes.fxpak import FakeFxpak
from tests.support.fakes.n64 import FakeEverDrive, FakeSummerCart
from tests.support.fakes.servers import FakeNwa
from tests.support.fakes.snes import CartInConsole
from tests.support.retroarch import retroarch

PLACES = ("Link's House", "Mushroom", "Sanctuary", "Library")
ALTTP = catalog_of("alttp")


def two_worlds(game="alttp", seed_id="Live"):
    """Ann plays `game` on the device under test, and Bob a simulated game. Each finds the other's items."""
    catalog = catalog_of(game)
    places = PLACES if game == "alttp" else [name for name in catalog.location_ids if name.endswith("Chest")][:4]
    for_ann = ["Bow", "Lamp", "Lamp", "Hammer"] if game == "alttp" else ["Bow", "Bomb Bag", "Bomb Bag", "Slingshot"]
    ann = {place: Placement("Hookshot", 2) for place in places}
    bob = {place: Placement(item, 1) for place, item in zip(PLACES, for_ann, strict=True)}
    seed = Seed(id=seed_id, worlds=[World(1, "Ann", game, {}, ann), World(2, "Bob", "alttp", {}, bob)])
    return seed, places, [catalog.item_ids[item] for item in for_ann]


def simulated(seed, slot):
    return adapter_of(seed.worlds[slot - 1].game).simulate(pearls_of(seed)[slot - 1])


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def playing(seed, folder, uri):
    """Host the room and run both clients. Bob finds everything, one check at a time, so that the order is known."""
    bob = simulated(seed, 2)

    async def bobs_console():
        return bob.device

    async def bob_plays():
        while True:
            bob.frame()
            if len(sessions[1].status.checked) == len(bob.found) < len(PLACES):
                bob.find(PLACES[len(bob.found)])
            await asyncio.sleep(0.005)

    async with host_room(seed, folder / "room.sqlite", Listening(port=0), {}) as hosted:
        sessions = [
            Session(link, [adapter_of(world.game)], notebook(), hosted.link, poll_seconds=0.03)
            for link, world in zip((link_to(uri), Link(bobs_console)), seed.worlds, strict=True)
        ]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work) for work in (*(session.run() for session in sessions), bob_plays())]
            yield bob
            for task in tasks:
                task.cancel()


async def test_our_cartridge_in_real_retroarch(tmp_path):
    seed, places, for_ann = two_worlds()
    image = snes_cartridge.cartridge(rom_name(seed.id, 1), [alttp_ram.FLAGS[place][:2] for place in places])
    (tmp_path / "ann.sfc").write_bytes(image)
    granted = len(for_ann).to_bytes(2, "little") + bytes(for_ann) + b"\0"
    with retroarch("bsnes_mercury_performance", tmp_path / "ann.sfc") as emulator:
        async with playing(seed, tmp_path, emulator.uri) as bob, linked(emulator.uri) as onlooker:
            await until_holds(onlooker, ram(snes_cartridge.GRANTED_COUNT), granted)
            await eventually(lambda: bob.granted == [ALTTP.item_ids["Hookshot"]] * 4)

            # A reset with no save takes the items away, and the client gives each again, once.
            await onlooker.write([(ram(0x80), b"\1")])
            emulator.command("RESET")
            await until_holds(onlooker, ram(0x80), b"\0")
            await until_holds(onlooker, ram(snes_cartridge.GRANTED_COUNT), granted)

            # After a save it gives none.
            await onlooker.write([(ram(0x80), b"\1"), (ram(snes_cartridge.SAVE_NOW), b"\1")])
            await until_holds(onlooker, ram(snes_cartridge.SAVE_NOW), b"\0")
            emulator.command("RESET")
            await until_holds(onlooker, ram(0x80), b"\0")
            await asyncio.sleep(0.5)
            await until_holds(onlooker, ram(snes_cartridge.GRANTED_COUNT), granted)
            assert len(bob.granted) == 4


@pytest.mark.parametrize(
    ("game", "plug_in"),
    [
        ("alttp", lambda ann: FakeFxpak(CartInConsole(ann.device, ann.frame))),
        ("oot", lambda ann: FakeSummerCart(ann.device, game_frame=ann.frame)),
        ("oot", lambda ann: FakeEverDrive(ann.device, game_frame=ann.frame)),
    ],
    ids=["fxpak", "sc64", "ed64"],
)
async def test_a_multiworld_through_a_cart_on_a_pseudo_terminal(tmp_path, game, plug_in):
    seed, places, for_ann = two_worlds(game)
    ann = simulated(seed, 1)
    with plug_in(ann) as cart:
        async with playing(seed, tmp_path, cart.uri) as bob:
            with cart.lock:
                for place in places:
                    ann.find(place)
            await eventually(lambda: len(ann.granted) >= 4 and len(bob.granted) >= 4)
            assert (ann.granted, bob.granted) == (for_ann, [ALTTP.item_ids["Hookshot"]] * 4)

            with cart.lock:
                ann.reset()
                if game == "oot":
                    ann.frame(ann.boot_frames)
                    cart.reset()
            await eventually(lambda: not ann.granted)
            await eventually(lambda: len(ann.granted) >= 4)
            assert (ann.granted, len(bob.granted)) == (for_ann, 4)


def outcomes(diagnosis):
    return [finding.outcome for finding in diagnosis.findings]


async def test_doctor_stops_at_the_first_link_that_fails(tmp_path, patience):
    async def fault(step, words, link=None, uri=None):
        diagnosis = await diagnose(link, uri or cart.uri)
        assert (diagnosis.fault.step, words in diagnosis.fault.text) == (step, True), diagnosis
        at = outcomes(diagnosis).index("failed")
        assert outcomes(diagnosis) == ["ok"] * at + ["failed"] + ["not tested"] * (5 - at)

    seed, _, _ = two_worlds()
    ann = simulated(seed, 1)
    console = CartInConsole(ann.device, ann.frame)
    with FakeFxpak(console) as cart:
        await fault("port", "not a serial port", uri=f"fxpak:{tmp_path / 'none'}")
        async with linked(cart.uri):
            await fault("permission", "Another program")
        with FakeNwa(ann.device) as emulator:
            emulator.state = "no_game"
            await fault("device", "no game", uri=emulator.uri)

        ann.device.rom[0x7FC0] ^= 1
        await fault("ROM", "No randomized game")
        console.running = "/sd2snes/m3nu.bin"
        await fault("ROM", "at its menu")
        ann.device.rom[0x7FC0] ^= 1

        ann.device.ram[alttp_ram.MODE] = 1
        await fault("save", "No save is being played")
        ann.device.ram[alttp_ram.MODE] = alttp_ram.Mode.OUTDOORS
        console.game_frame = lambda: None
        await fault("save", "not running")
        console.game_frame, console.held_off = ann.frame, True
        patience(fxpak_memory=0.05)
        await fault("save", "ten seconds")
        patience(fxpak_memory=6)
        console.held_off = False

        assert outcomes(await diagnose(None, cart.uri)) == ["ok"] * 6
        await fault("room", "Cannot log in", f"ws://127.0.0.1:{dead_port()}")
        other, _, _ = two_worlds(seed_id="Other")
        async with host_room(other, tmp_path / "other.sqlite", Listening(port=0), {}) as hosted:
            await fault("room", "another seed", str(hosted.link))
        async with host_room(seed, tmp_path / "room.sqlite", Listening(port=0, password="hunter2"), {}) as hosted:
            await fault("room", "password", f"ws://127.0.0.1:{hosted.link.port}")
            diagnosis = await diagnose(str(hosted.link), cart.uri)
            assert outcomes(diagnosis) == ["ok"] * 6 and "hunter2" not in repr(diagnosis)
            ann.device.ram[alttp_ram.SAVE + alttp_ram.MAILBOX_AT] = 3
            await fault("room", "has 3 items", str(hosted.link))


def test_doctors_report_for_a_tester(cli, patience):
    ann = simulated(two_worlds("oot")[0], 1)
    with FakeSummerCart(ann.device, game_frame=ann.frame) as cart:
        result = cli("doctor", "--report", "--device", cart.uri)
        assert result.status == 0, result.err
        for words in ("firmware: 2.20.2", "memory: 8 MiB", "round trip: median", "seed Live, player 1"):
            assert words in result.out
    patience(console=0.05)
    with FakeSummerCart() as cart:
        result = cli("doctor", "--json", "--device", cart.uri)
    assert result.status == 1 and "lacks the routine" in result.err
    assert json.loads(result.out)["facts"]["routine in the ROM"] == "none"
    assert "No device was found" in cli("doctor").err
