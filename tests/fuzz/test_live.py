"""What devices, games, clients and rooms say to each other. Every peer is one that the test starts, on loopback."""

import asyncio
import json
from contextlib import closing, suppress

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection

from moonpearl.client.adapter import Delivery
from moonpearl.client.devices.connector import Connector
from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.discovery import open_place
from moonpearl.client.devices.link import Link
from moonpearl.client.devices.places import parse_place
from moonpearl.client.devices.serial_port import SerialPort
from moonpearl.client.room_link import RoomLink
from moonpearl.games import adapter_of
from moonpearl.model.alttp import CATALOG
from moonpearl.model.errors import BadInput
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.room import Room
from tests.fuzz.damage import damaged_bytes, damaged_data, damaged_text, fuzz, overwritten, works_or_is_refused
from tests.fuzz.samples import every_game, pearl_of
from tests.support.devices import ram
from tests.support.live_seeds import small_seed
from tests.support.rigs import RIGS, noisy_memory
from tests.support.room_clients import GAME, HOUSE, LIBRARY, VERSION, hosting, joined

PATIENCE = 0.3
"""Seconds. On a busy machine a sound reply may take longer, and the device is then lost, which passes too."""


def garbler(draw, replies):
    """Return a function that passes replies on, and damages one of the first `replies`."""
    countdown = iter(range(draw.randrange(replies), -(10**9), -1))

    def garble(reply):
        if next(countdown) or not reply:
            return reply
        if isinstance(reply, str):
            return damaged_text(draw, reply)
        return draw.choice([damaged_bytes(draw, bytes(reply)), overwritten(draw, reply, [range(min(len(reply), 8))])])

    return garble


async def use(opener):
    link = Link(opener, PATIENCE)
    try:
        with works_or_is_refused(DeviceLost):
            assert [len(data) for data in await link.read([(ram(0x4000), 9), (ram(0x5001), 300)])] == [9, 300]
            await link.write_if([(ram(0x4000), b"ab")], [(ram(0x4100), b"cd")])
            await link.write([(ram(0x4100), b"cde")])
    finally:
        await link.close()


@pytest.mark.parametrize("name", ["sni-cart", "retroarch-snes", "retroarch-n64", "nwa", "fxpak", "sc64", "ed64"])
@fuzz(8)
def test_a_device_reply(name, draw):
    console, _, make = RIGS[name]
    peer, garble = make(noisy_memory(console), None), garbler(draw, 12)
    with pytest.MonkeyPatch.context() as patch, peer:
        receive = SerialPort.receive
        patch.setattr(SerialPort, "receive", lambda port, size, patience=0: receive(port, size, PATIENCE))
        if name.startswith("sni"):
            send = ServerConnection.send
            patch.setattr(ServerConnection, "send", lambda client, reply: send(client, garble(reply)))
        elif hasattr(peer, "_answer"):
            answer = peer._answer
            patch.setattr(peer, "_answer", lambda *request: garble(answer(*request)))
        else:
            send = peer.send
            patch.setattr(peer, "send", lambda reply: send(garble(reply)))
        asyncio.run(use(lambda: open_place(parse_place(peer.uri))))


@fuzz(15)
def test_a_connector_script_reply(tmp_path_factory, draw):
    folder, garble = tmp_path_factory.mktemp("connector"), garbler(draw, 4)
    replies = ["ok session 1 snes 2.9", "ok " + "5a" * 309, draw.choice(["refused", "beyond ram 16384"]), "ok"]

    async def script():
        answered = []
        for reply in replies:
            while (number := (folder / "request").read_text().split()[:1]) in ([], answered):
                await asyncio.sleep(0.001)
            answered = number
            (folder / "reply").write_text(f"{number[0]} {garble(reply)} .", encoding="utf-8")

    async def run():
        (folder / "request").touch()
        answering = asyncio.create_task(script())
        await use(lambda: Connector.open("bizhawk", folder))
        answering.cancel()

    asyncio.run(run())


@every_game
@fuzz(15)
def test_a_game_s_memory(game, draw):
    adapter = adapter_of(game)
    simulated = adapter.simulate(pearl_of(game))
    device, seen = simulated.device, []
    read = device.read

    async def noting(spans):
        seen.extend(span for span in spans if span[1])
        return await read(spans)

    async def poll():
        rom = await adapter.identify(device)
        if snapshot := rom and await adapter.snapshot(device, rom):
            assert snapshot.received >= 0
            await adapter.acknowledge(device, rom, snapshot.checks)
            item = draw.choice([*list(adapter.catalog.item_ids.values())[:3], -1, 2**40])
            # The client delivers only what the room has listed, so the index is never vast.
            delivery = Delivery(min(snapshot.received, 9999), item, draw.choice([0, 2, 70000, -1]), 1)
            await adapter.deliver(device, rom, delivery)
            await adapter.kill(device, rom)

    simulated.frame(3)
    device.read = noting
    with works_or_is_refused():
        asyncio.run(poll())
    for address, size in draw.choices(seen, k=2):
        memory, span = device.memory(address.space), slice(address.offset, address.offset + size)
        memory[span] = overwritten(draw, memory[span])
    with works_or_is_refused():
        asyncio.run(poll())


REQUESTS = [
    {"cmd": "Connect", "name": "Ann", "password": None, "game": GAME, "version": VERSION, "items_handling": 7},
    {"cmd": "ConnectUpdate", "items_handling": 3, "tags": ["DeathLink"]},
    {"cmd": "GetDataPackage", "games": [GAME]},
    {"cmd": "LocationChecks", "locations": [HOUSE]},
    {"cmd": "LocationScouts", "locations": [LIBRARY], "create_as_hint": 2},
    {"cmd": "CreateHints", "locations": [HOUSE], "player": 2, "status": 30},
    {"cmd": "UpdateHint", "location": HOUSE, "player": 2, "status": 10},
    {"cmd": "StatusUpdate", "status": 30},
    *({"cmd": "Say", "text": text} for text in ("!hint Lamp", "!alias Annie", "!hint_location Library", "!missing a")),
    {"cmd": "Bounce", "tags": ["DeathLink"], "slots": [1], "data": {"time": 1.5, "source": "Bob", "cause": "Oops"}},
    {"cmd": "Get", "keys": ["key", "_read_hints_0_1", "_read_slot_data_1", f"_read_item_name_groups_{GAME}"]},
    {"cmd": "SetNotify", "keys": ["key"]},
    *(
        {
            "cmd": "Set",
            "key": "key",
            "default": old,
            "operations": [{"operation": name, "value": 3}],
            "want_reply": True,
        }
        for old, name in ((2, "pow"), (2, "left_shift"), (2.5, "mod"), ([3], "pop"), ({"a": 1}, "update"))
    ),
]


def damaged_message(draw, packets):
    text = json.dumps(packets)
    forms = [json.dumps(damaged_data(draw, packets)), damaged_text(draw, text), damaged_bytes(draw, text.encode())]
    return draw.choices(forms, [3, 2, 1])[0]


@fuzz(15)
def test_messages_to_a_room(tmp_path_factory, caplog, draw):
    async def play():
        async with hosting(tmp_path_factory.mktemp("room")) as hosted, joined(hosted.port, "Bob") as bob:
            async with joined(hosted.port, "Ann") as ann:
                # The room drops a client after five failed logins.
                with suppress(ConnectionClosed):
                    for request in draw.sample(REQUESTS, len(REQUESTS)):
                        await ann.socket.send(damaged_message(draw, [request]))
                    await ann.drain("InvalidPacket")
            await bob.check(HOUSE)
            assert HOUSE in hosted.room.slots[2].checked

    caplog.clear()
    asyncio.run(asyncio.wait_for(play(), 60))
    assert not caplog.text


@pytest.fixture(scope="module")
def room_replies(tmp_path_factory):
    async def record():
        async with hosting(tmp_path_factory.mktemp("room")) as hosted, joined(hosted.port) as ann:
            await ann.socket.send(json.dumps([*REQUESTS[:2], *REQUESTS[3:], {"cmd": "Sync", "x": 1}, {}]))
            await ann.take("InvalidPacket", type="cmd")
            return [ann.info, *(packet for packet in ann.unread if packet["cmd"] != "PrintJSON" or "item" in packet)]

    return asyncio.run(record())


@fuzz(30)
def test_messages_from_a_room(room_replies, draw):
    spoiled = draw.randrange(len(room_replies))
    visits = asyncio.Semaphore(0)

    async def room(client):
        with suppress(ConnectionClosed):
            for index, reply in enumerate(room_replies):
                await client.send(damaged_message(draw, [reply]) if index == spoiled else json.dumps([reply]))
        visits.release()

    async def play():
        async with serve(room, "127.0.0.1", 0, open_timeout=PATIENCE, close_timeout=0.1) as server:
            address = JoinLink.parse(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}")
            link = RoomLink(address, b"rom", GAME, death_link=True, on_line=lambda line: None, retry_seconds=0.001)

            async def second_visit():
                await visits.acquire()
                await visits.acquire()

            tasks = [asyncio.create_task(link.run()), asyncio.create_task(second_visit())]
            done, waiting = await asyncio.wait(tasks, timeout=60, return_when=asyncio.FIRST_COMPLETED)
            for task in waiting:
                task.cancel()
            with works_or_is_refused(BadInput):
                done.pop().result()
            assert all(link.names.hint(hint).item for hint in link.hints)

    asyncio.run(play())


@fuzz(30)
def test_a_room_file(tmp_path_factory, draw):
    path = tmp_path_factory.mktemp("room") / "room.sqlite"

    async def play(location):
        with closing(Room(small_seed(), {"alttp": CATALOG}, path)) as room:
            room.check(room.slots[1], [location])
            room.outbox.commit()
            assert location in room.slots[1].checked

    asyncio.run(play(HOUSE))
    data = path.read_bytes()
    path.write_bytes(overwritten(draw, data, [range(at, at + 1) for at, byte in enumerate(data) if byte]))
    with works_or_is_refused():
        asyncio.run(play(LIBRARY))


@fuzz(100)
def test_links_and_device_addresses(draw):
    """They are parsed, and nothing is opened."""
    link = draw.choice(["ws://:secret@127.0.0.1:38281/room", "[::1]:1", "https://localhost/a%20b"])
    with works_or_is_refused():
        assert JoinLink.parse(damaged_text(draw, link)).urls
    place = draw.choice(["retroarch://127.0.0.1:1", "usb2snes://[::1]:2/name", "fxpak:COM3", "bizhawk:folder"])
    with works_or_is_refused():
        assert parse_place(damaged_text(draw, place))
