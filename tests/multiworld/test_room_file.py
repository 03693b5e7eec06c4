import shutil
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Placement
from moonpearl.multiworld import controls
from moonpearl.multiworld.controls import obey
from moonpearl.multiworld.protocol.names import NamedHint
from tests.support.live_seeds import small_seed
from tests.support.needs import ROOT
from tests.support.room_clients import HOUSE, ITEM, LIBRARY, MUSHROOM, SANCTUARY, hosting, joined, run_async


async def play_a_little(hosted):
    async with joined(hosted.port, "Ann", password=hosted.link.password) as ann:
        await ann.check(SANCTUARY)
        controls.send_item(hosted.room, "Bob", "Cape")
        await ann.check(HOUSE)
        await ann.send("Set", key="note", operations=[{"operation": "replace", "value": ["é"]}])
        await ann.command("!alias Annie")
        await ann.command("!hint Lamp")


async def assert_resumed(hosted):
    assert hosted.room.file.resumed
    assert hosted.room.hints.named() == [NamedHint("Ann", "Lamp", "Bob", "Link's House", found=False)]
    async with joined(hosted.port, "Bob", password=hosted.link.password) as bob:
        assert await bob.items() == [ITEM["Progressive Sword"], ITEM["Cape"], ITEM["Hookshot"]]
        assert await bob.get("note") == ["é"]
        welcome = await bob.log_in("Ann", password=hosted.link.password)
        assert (welcome["hint_points"], welcome["players"][0]["alias"]) == (1, "Annie (Ann)")


async def refusal_to_host(folder, seed=None):
    with pytest.raises(BadInput) as refusal:
        async with hosting(folder, seed):
            pass
    return str(refusal.value)


@run_async
async def test_a_restart_resumes_exactly_with_the_same_made_up_password(tmp_path):
    async with hosting(tmp_path, address="example.org") as first:
        assert not first.room.file.resumed
        await play_a_little(first)
    async with hosting(tmp_path, address="") as second:
        assert second.link.password == first.link.password
        assert str(first.link) == f"ws://:{first.link.password}@example.org:{first.port}"
        assert len(first.link.password) == 20
        await assert_resumed(second)


@run_async
async def test_a_room_of_format_1_still_opens(tmp_path):
    shutil.copy(ROOT / "tests/samples/room-1.sqlite", tmp_path / "room.sqlite")
    async with hosting(tmp_path) as hosted:
        await assert_resumed(hosted)


@run_async
async def test_a_live_room_can_be_backed_up(tmp_path):
    (tmp_path / "copy").mkdir()
    async with hosting(tmp_path) as hosted:
        await play_a_little(hosted)
        with closing(sqlite3.connect(tmp_path / "room.sqlite")) as reader:
            reader.execute("VACUUM INTO ?", [str(tmp_path / "copy/room.sqlite")])
    async with hosting(tmp_path / "copy") as hosted:
        await assert_resumed(hosted)


@run_async
async def test_a_file_in_use_or_of_another_seed_or_format_is_refused(tmp_path):
    async with hosting(tmp_path):
        assert "in use" in await refusal_to_host(tmp_path)
    assert "another seed (seed Small, not Other)" in await refusal_to_host(tmp_path, small_seed("Other"))
    edited = small_seed()
    edited.worlds[0].placements["Mushroom"] = Placement("Cape", 1)
    assert "other placements" in await refusal_to_host(tmp_path, edited)
    with closing(sqlite3.connect(tmp_path / "room.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "Upgrade Moonpearl" in await refusal_to_host(tmp_path)


@pytest.mark.parametrize("kind", ["text", "database"])
@run_async
async def test_a_file_that_is_no_room_is_refused_and_left_alone(tmp_path, kind):
    path = tmp_path / "room.sqlite"
    if kind == "text":
        path.write_text("a shopping list\n" * 20)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert str(path) in await refusal_to_host(tmp_path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@run_async
async def test_nobody_hears_of_a_check_that_could_not_be_saved(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        await bob.drain("PrintJSON")
        hosted.room.file._database.execute("PRAGMA query_only = ON")
        await ann.send("LocationChecks", locations=[HOUSE])
        with pytest.raises(ConnectionClosed):
            await bob.take("ReceivedItems", "PrintJSON")
        with pytest.raises(CheckFailed, match="Cannot write"):
            await hosted.wait()


@run_async
async def test_a_check_can_be_voided_until_its_item_has_been_sent(tmp_path):
    async with hosting(tmp_path) as hosted:
        async with joined(hosted.port, "Ann") as ann:
            await ann.check(HOUSE, SANCTUARY, MUSHROOM)
            obey(hosted.room, "void ann: link's house")
            await ann.socket.wait_closed()
        with pytest.raises(BadInput, match="nothing to void"):
            obey(hosted.room, "void Ann: Library")
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Bob") as bob:
        assert await bob.items() == [ITEM["Progressive Sword"]]
    async with hosting(tmp_path) as hosted:
        with pytest.raises(BadInput, match="already gone to Bob"):
            obey(hosted.room, "void Ann: Sanctuary")
        async with joined(hosted.port, "Ann") as ann:
            assert sorted(ann.welcome["missing_locations"]) == sorted([HOUSE, LIBRARY])


@run_async
async def test_the_host_sends_releases_and_speaks(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Bob") as bob:
        feed = []
        hosted.room.listeners.append(lambda line: feed.append(line.text))
        answers = [obey(hosted.room, line) for line in ("say good luck", "SEND bob : fire rod", "release Ann")]
        assert answers == ["Done.", "Sent Fire Rod to Bob.", "Released Ann's world."]
        assert (await bob.items())[0] == ITEM["Fire Rod"]
        assert feed[:2] == ["Host: good luck", "The host sent Fire Rod to Bob"]
        assert "Ann sent Hookshot to Bob (Link's House)" in feed
        assert "4/4 checks, offline" in obey(hosted.room, "status")
        assert "void PLAYER: LOCATION" in obey(hosted.room, "Help")
        told = len(feed)
        for line, answer in (
            ("send Bob Lamp", "Nothing was done.*send PLAYER: ITEM"),
            ("send Bbo: Lamp", "Did you mean 'Bob'"),
            ("quit", "The commands are"),
        ):
            with pytest.raises(BadInput, match=answer):
                obey(hosted.room, line)
        assert len(feed) == told
