"""Who gets into a room."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from moonpearl.client.room_link import RoomLink
from moonpearl.model.errors import BadInput
from moonpearl.model.identity import rom_name
from moonpearl.multiworld import login
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.proofs import proof_of
from moonpearl.rooms.moderating import moderate
from tests.support.live_seeds import small_seed
from tests.support.needs import ROOT
from tests.support.room_clients import GAME, ITEM, hosting, joined, run_async, until


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize(
    "headers", [{"Origin": "https://page.example"}, {"Origin": "null"}, {"X-Forwarded-For": "192.0.2.1"}]
)
@run_async
async def test_another_site_or_a_tunnel_needs_a_secret_and_a_local_program_does_not(tmp_path, is_stored, headers):
    if is_stored:
        shutil.copy(ROOT / "tests/samples/room-1.sqlite", tmp_path / "room.sqlite")
    async with hosting(tmp_path) as hosted, joined(hosted.port, headers=headers) as page:
        assert page.info["password"]
        assert (await page.log_in("Ann"))["errors"] == ["InvalidPassword"]
        assert (await page.log_in("Ann", password=hosted.room.access.shared_password))["cmd"] == "Connected"
        for local in ({}, {"Origin": f"http://127.0.0.1:{hosted.port}"}):
            async with joined(hosted.port, "Bob", headers=local, password=hosted.link.password):
                pass


@asynccontextmanager
async def recording_relay(port):
    """Give a port that leads to the room, and what clients have sent through it, unmasked."""
    from websockets.asyncio.client import connect
    from websockets.asyncio.server import serve

    sent = []

    async def relay(client):
        async with connect(f"ws://127.0.0.1:{port}", proxy=None) as room:

            async def downwards():
                async for message in room:
                    await client.send(message)

            task = asyncio.create_task(downwards())
            async for message in client:
                sent.append(message)
                await room.send(message)
            task.cancel()

    async with serve(relay, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], sent


def room_link(link, slot=1):
    return RoomLink(link, rom_name("Small", slot), GAME, death_link=False, on_line=lambda line: None, retry_seconds=60)


@run_async
async def test_our_client_never_sends_a_password_and_its_proof_is_good_once(tmp_path):
    async with hosting(tmp_path, password="sesame") as hosted, recording_relay(hosted.port) as (port, sent):
        link, secret = room_link(JoinLink("ws", "127.0.0.1", port, password="sesame")), hosted.links.moderator.password
        running = asyncio.create_task(link.run())
        await until(lambda: link.state.up)
        link.say(f"!admin login {secret}")
        await until(lambda: hosted.room.everyone()[0].is_moderator)
        await moderate(JoinLink("ws", "127.0.0.1", port, password=secret), "status")
        running.cancel()
        assert "sesame" not in "".join(sent) and secret not in "".join(sent)
        overheard = proof_of("sesame", hosted.room.everyone()[0].challenge)
        assert overheard in "".join(sent)
        async with joined(hosted.port) as other:
            assert (await other.log_in("Ann", password=overheard))["errors"] == ["InvalidPassword"]


@run_async
async def test_our_client_keeps_its_password_from_a_room_that_offers_no_challenge(tmp_path, monkeypatch):
    room_info = login.RoomInfo
    monkeypatch.setattr(login, "RoomInfo", lambda **fields: room_info(**fields | {"challenge": None}))
    async with hosting(tmp_path, password="sesame") as hosted:
        with pytest.raises(BadInput, match="was not sent"):
            await room_link(hosted.link).run()


@run_async
async def test_in_a_race_a_link_works_for_its_slot_alone_and_outlasts_a_restart(tmp_path):
    async with hosting(tmp_path, small_seed(race=True), password="shared") as hosted:
        ann = hosted.links.own(1)
        assert str(ann) == f"ws://Ann:{ann.password}@127.0.0.1:{hosted.port}"
    async with hosting(tmp_path, small_seed(race=True)) as hosted, joined(hosted.port) as client:
        assert (await client.log_in("Bob", password=ann.password))["cmd"] == "ConnectionRefused"
        assert (await client.log_in("Bob", password="shared"))["cmd"] == "ConnectionRefused"
        assert (await client.log_in("Ann", password=ann.password))["cmd"] == "Connected"


@run_async
async def test_a_moderator_acts_from_afar_with_a_secret_of_their_own(tmp_path):
    async with hosting(tmp_path, password="shared") as hosted, joined(hosted.port, "Bob", password="shared") as bob:
        assert await moderate(hosted.links.moderator, "send bob: cape") == "Sent Cape to Bob."
        assert await bob.items() == [ITEM["Cape"]]
        with pytest.raises(BadInput, match="not the moderator's password"):
            await moderate(hosted.link, "send bob: lamp")
        assert "first" in await bob.command("!admin release Ann")
        assert "not the moderator's" in await bob.command("!admin login shared")
        await bob.command(f"!admn login {hosted.links.moderator.password}")
        await bob.command(f"!admin login {hosted.links.moderator.password}")
        assert await bob.command("!admin collect Bob") == "Collected Bob's items."
        assert await bob.drain("PrintJSON", type="Chat") == []


@run_async
async def test_misspelt_names_do_not_end_a_text_clients_connection(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port) as client:
        for _ in range(10):
            assert (await client.log_in("Anne"))["errors"] == ["InvalidSlot"]
        assert (await client.log_in("Ann"))["cmd"] == "Connected"
