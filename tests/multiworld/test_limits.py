import asyncio
import json
import ssl
import subprocess
from contextlib import AsyncExitStack, closing

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from moonpearl.model.alttp import CATALOG
from moonpearl.multiworld import limits, login
from moonpearl.multiworld.outbox import Peer
from moonpearl.multiworld.protocol import packets
from moonpearl.multiworld.protocol.records import PROTOCOL_VERSION
from moonpearl.multiworld.requests import serve_packet
from moonpearl.multiworld.room import Room
from tests.support.live_seeds import small_seed
from tests.support.needs import program
from tests.support.room_clients import GAME, HOUSE, ITEM, hosting, joined, run_async, until


@run_async
async def test_a_message_over_the_limit_ends_that_connection_alone(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        with pytest.raises(ConnectionClosed):
            await bob.send("Say", text="x" * limits.LARGEST_MESSAGE)
            await bob.take("InvalidPacket")
        assert await ann.check(HOUSE)


@run_async
async def test_a_flood_waits_while_others_are_served(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        flood = [{"cmd": "Sync"}] * 60_000 + [{"cmd": "LocationChecks", "locations": [HOUSE]}]
        await bob.socket.send(json.dumps(flood))
        await asyncio.sleep(0.05)
        assert await ann.check(HOUSE)
        assert [player.checked for player in hosted.room.progress()] == [1, 0]


@run_async
async def test_a_client_that_does_not_read_is_dropped_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_BACKLOG", 100_000)
    monkeypatch.setattr(limits, "BURST_SECONDS", 1e9)
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        async with joined(hosted.port, "Bob") as bob:
            bob.socket.transport.pause_reading()
            await ann.check(HOUSE)
            while hosted.room.progress()[1].online:
                await ann.send("Bounce", slots=[2], data="x" * 16_000)
                await ann.drain("PrintJSON")
        async with joined(hosted.port, "Bob") as bob:
            assert await bob.items() == [ITEM["Hookshot"]]


@run_async
async def test_idle_and_surplus_connections_give_way(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_NOT_LOGGED_IN", 2)
    monkeypatch.setattr(limits, "MOST_PER_SLOT", 2)
    async with hosting(tmp_path) as hosted, AsyncExitStack() as stack:
        for name in ("Ann", None):
            oldest, *_ = [await stack.enter_async_context(joined(hosted.port, name)) for _ in range(3)]
            await oldest.socket.wait_closed()
        assert (len(hosted.room.visitors), len(hosted.room.everyone())) == (2, 2)
        monkeypatch.setattr(limits, "MOST_CONNECTIONS", 4)
        with pytest.raises(InvalidStatus, match="503"):
            await stack.enter_async_context(joined(hosted.port))


@run_async
async def test_a_client_must_log_in_soon_and_in_few_tries(tmp_path, monkeypatch):
    async with hosting(tmp_path, password="secret") as hosted:
        async with joined(hosted.port) as forgetful:
            for _ in range(limits.MOST_LOGIN_ATTEMPTS):
                await forgetful.log_in("Ann")
            with pytest.raises(ConnectionClosed):
                await forgetful.log_in("Ann")
        monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.01)
        async with connect(hosted.link.address, proxy=None) as silent:
            await silent.wait_closed()
        await until(lambda: not hosted.room.visitors)


@run_async
async def test_stored_and_relayed_data_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_STORAGE", 1000)
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        for _ in range(2):
            await ann.send("Set", key="a", operations=[{"operation": "replace", "value": "x" * 600}])
        assert await ann.drain("InvalidPacket") == []
        assert "full" in await ann.refusal("Set", key="b", default="x" * 600, operations=[])
        assert "at most" in await ann.refusal("Bounce", data="x" * limits.LARGEST_BOUNCE)
        assert "limit" in await ann.refusal("SetNotify", keys=list(map(str, range(limits.MOST_SUBSCRIPTIONS + 1))))
        assert "tags" in await ann.refusal("ConnectUpdate", tags=["x" * 100])


@run_async
async def test_tls(tmp_path):
    certificate, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=room"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([program("openssl"), *request.split(), *options], check=True, capture_output=True)
    async with hosting(tmp_path, certificate=certificate, certificate_key=key) as hosted:
        trusting = ssl.create_default_context(cafile=certificate)
        async with connect(str(hosted.link), ssl=trusting, proxy=None) as socket:
            assert json.loads(await socket.recv())[0]["cmd"] == "RoomInfo"


WORDS = ["!hint Lamp", "!alias ", "!missing", "_read_hints_0_1", "_read_slot_data_²", "key", "Ann", GAME, "Tracker"]
NUMBERS = st.sampled_from([0, 1, 2, 7, 30, 40, -1, HOUSE, 2**64, 10**400])
TEXTS = st.sampled_from(WORDS) | st.text(max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)
STEPS = st.fixed_dictionaries(
    {"operation": st.sampled_from(["add", "pow", "pop", "update", "max", "right_shift", "or"]), "value": VALUES}
)
FIELDS = {
    "locations": st.lists(NUMBERS, max_size=3),
    "keys": st.lists(TEXTS, max_size=3),
    "operations": st.lists(STEPS, max_size=3),
    **dict.fromkeys(["text", "key"], TEXTS),
    **dict.fromkeys(["status", "player", "location", "items_handling", "create_as_hint"], NUMBERS),
}
REQUESTS = st.one_of(
    st.fixed_dictionaries(
        {"cmd": st.just(name), **{field: FIELDS[field] for field in kind.__struct_fields__ if field in FIELDS}},
        optional={field: VALUES for field in kind.__struct_fields__ if field not in FIELDS},
    )
    for name, kind in packets.REQUESTS.items()
)


@given(st.lists(REQUESTS, min_size=5, max_size=20))
def test_whatever_a_client_asks_the_room_goes_on(tmp_path_factory, requests):
    async def play():
        with closing(Room(small_seed(), {"alttp": CATALOG}, tmp_path_factory.mktemp("fuzz") / "room.sqlite")) as room:
            peer = Peer(lambda: None)
            login.log_in(room, peer, packets.Connect("Ann", None, PROTOCOL_VERSION, GAME, items_handling=7))
            for request in requests:
                await serve_packet(room, peer, msgspec.Raw(json.dumps(request).encode()))
            room.outbox.commit()
            assert all(reply["cmd"] in packets.REPLIES for reply in json.loads(await peer.next_message()))

    asyncio.run(play())
