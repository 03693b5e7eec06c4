import base64
import json

import pytest

from moonpearl.model.identity import rom_name
from moonpearl.multiworld import controls, limits
from tests.support.live_seeds import scattered_seed
from tests.support.room_clients import (
    GAME,
    HOUSE,
    ITEM,
    LIBRARY,
    MUSHROOM,
    SANCTUARY,
    VERSION,
    hosting,
    joined,
    run_async,
    until,
)


@run_async
async def test_the_handshake_has_archipelagos_shapes(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port) as ann:
        assert ann.info["version"] == VERSION
        assert ann.info["permissions"] == {"release": 6, "collect": 6, "remaining": 2}
        await ann.send("GetDataPackage", games=[GAME])
        (package,) = (await ann.take("DataPackage"))["data"]["games"].values()
        assert package["item_name_to_id"]["Hookshot"] == 10
        assert package["location_name_to_id"]["Link's House"] == 59836
        assert package["checksum"] == ann.info["datapackage_checksums"][GAME]
        welcome = await ann.log_in(base64.b64encode(rom_name("Small", 1)).decode())
        assert (welcome["slot"], welcome["slot_data"]["mode"]) == (1, 1)
        assert sorted(welcome["missing_locations"]) == sorted([HOUSE, MUSHROOM, SANCTUARY, LIBRARY])
        assert welcome["players"][1] == {"team": 0, "slot": 2, "alias": "Bob", "name": "Bob", "class": "NetworkPlayer"}
        assert welcome["slot_info"]["1"]["class"] == "NetworkSlot"
        assert (await ann.get(f"_read_item_name_groups_{GAME}"))["Everything"] == sorted(ITEM)


@pytest.mark.parametrize(
    ("name", "changes", "error"),
    [
        ("ann", {}, "InvalidSlot"),
        (base64.b64encode(rom_name("Other", 1)).decode(), {}, "InvalidSlot"),
        ("Ann", {"game": "Clique"}, "InvalidGame"),
        ("Ann", {"game": None}, "InvalidGame"),
        ("Ann", {"items_handling": 2}, "InvalidItemsHandling"),
        ("Ann", {"items_handling": None}, "InvalidItemsHandling"),
        ("Ann", {"version": VERSION | {"minor": 4}}, "IncompatibleVersion"),
        ("Nobody", {"password": "wrong"}, "InvalidPassword"),
    ],
)
@run_async
async def test_a_refused_client_can_do_nothing_but_try_again(tmp_path, name, changes, error):
    async with hosting(tmp_path, password="é") as hosted, joined(hosted.port) as client:
        assert (await client.log_in(name, **{"password": "é"} | changes))["errors"] == [error]
        await client.send("LocationChecks", locations=[HOUSE])
        assert (await client.log_in("Ann", password="é"))["checked_locations"] == []


@run_async
async def test_a_check_sends_its_item_once(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        assert await ann.check(HOUSE, HOUSE, 12345) == [
            {"cmd": "RoomUpdate", "hint_points": 1, "checked_locations": [HOUSE]}
        ]
        assert await ann.check(HOUSE) == []
        hookshot = {"item": 10, "location": HOUSE, "player": 1, "flags": 1, "class": "NetworkItem"}
        assert await bob.drain("ReceivedItems") == [{"cmd": "ReceivedItems", "index": 0, "items": [hookshot]}]
        line = await bob.take("PrintJSON", type="ItemSend")
        assert (line["receiving"], line["item"]) == (2, hookshot)
        assert line["data"][2] == {"text": "10", "type": "item_id", "player": 2, "flags": 1}
        await ann.check(SANCTUARY)
        assert (await bob.take("ReceivedItems"))["index"] == 1
        await bob.send("Sync")
        assert len((await bob.take("ReceivedItems", index=0))["items"]) == 2


@run_async
async def test_each_items_handling_has_its_own_list(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        await ann.check(MUSHROOM)
        await bob.check(HOUSE)
        assert await ann.items() == [ITEM["Lamp"]]
        await ann.send("ConnectUpdate", items_handling=7)
        assert await ann.items() == [ITEM["Hammer"], ITEM["Lamp"]]
        await ann.send("ConnectUpdate", items_handling=0)
        await bob.check(MUSHROOM)
        assert await ann.items() == []


@run_async
async def test_items_come_in_the_same_message_as_the_login(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port) as bob:
        controls.release(hosted.room, "Ann")
        await bob.log_in("Bob")
        assert bob.unread[0]["cmd"] == "ReceivedItems"


@run_async
async def test_a_tracker_watches_and_cannot_play(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann", game="", tags=["Tracker", "NoText"]) as tracker:
        assert "cannot send" in await tracker.refusal("LocationChecks", locations=[HOUSE])
        assert "cannot send" in await tracker.refusal("StatusUpdate", status=30)
        assert await tracker.drain("PrintJSON") == []
        ann = hosted.room.progress()[0]
        assert (ann.checked, ann.finished, ann.online) == (0, False, False)


@run_async
async def test_the_goal_collects_and_releases_and_is_final(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        await bob.send("SetNotify", keys=["_read_client_status_0_1"])
        await bob.drain("SetReply")
        await ann.send("StatusUpdate", status=30)
        await ann.send("StatusUpdate", status=20)
        assert sorted(await ann.items()) == sorted([ITEM["Lamp"], ITEM["Moon Pearl"]])
        assert len(await bob.items()) == 3
        assert sorted((await bob.take("RoomUpdate"))["checked_locations"]) == sorted([HOUSE, MUSHROOM])
        assert [reply["value"] for reply in await bob.drain("SetReply")] == [30]


@run_async
async def test_a_bounce_reaches_those_it_names_with_its_sender(tmp_path):
    async with (
        hosting(tmp_path) as hosted,
        joined(hosted.port, "Ann", tags=["DeathLink"]) as ann,
        joined(hosted.port, "Bob") as bob,
    ):
        await ann.send("Bounce", tags=["DeathLink"], data={"time": 1.5})
        assert await ann.take("Bounced") == {"cmd": "Bounced", "tags": ["DeathLink"], "data": {"time": 1.5}}
        await ann.send("Bounce", slots=[2], data=1)
        await ann.send("Bounce", games=[GAME], data=2)
        assert [packet["data"] for packet in await ann.drain("Bounced")] == [2]
        assert [packet["data"] for packet in await bob.drain("Bounced")] == [1, 2]


@run_async
async def test_a_large_room_tells_of_an_item_only_those_it_concerns(tmp_path):
    seed = scattered_seed(["alttp"] * (limits.MOST_PLAYERS_IN_FULL_FEED + 1), locations=30)
    async with hosting(tmp_path, seed) as hosted, joined(hosted.port, "Bob") as bob:
        controls.release(hosted.room, "Ann")
        owed = sum(placed.owner == 2 for placed in seed.worlds[0].placements.values())
        assert 0 < len(await bob.drain("PrintJSON", type="ItemSend")) == owed


@run_async
async def test_a_malformed_packet_is_named_and_the_rest_are_served(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        for message in ("nonsense", "{}", "[1]", "[" * 100_000):
            await ann.socket.send(message)
            assert (await ann.take("InvalidPacket"))["type"] == "cmd"
        batch = [{"cmd": "Future"}, {"cmd": "LocationChecks", "locations": "x"}, {"cmd": "Say", "text": "hi"}]
        await ann.socket.send(json.dumps(batch))
        assert "locations" in (await ann.take("InvalidPacket", type="arguments"))["text"]
        assert (await ann.take("PrintJSON", type="Chat"))["message"] == "hi"


@run_async
async def test_what_a_client_sends_just_before_it_leaves_still_counts(tmp_path):
    async with hosting(tmp_path) as hosted:
        async with joined(hosted.port, "Ann") as ann:
            await ann.socket.send(
                json.dumps([{"cmd": "Sync"}] * 50 + [{"cmd": "LocationChecks", "locations": [HOUSE]}])
            )
        await until(lambda: not hosted.room.everyone())
        assert hosted.room.slots[1].checked == {HOUSE}


@run_async
async def test_a_large_message_is_compressed_on_the_wire(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.send("Set", key="list", default=["Hookshot"] * 5000, operations=[])
        sizes, receive = [], ann.socket.protocol.receive_data
        ann.socket.protocol.receive_data = lambda data: (sizes.append(len(data)), receive(data))
        assert await ann.get("list") == ["Hookshot"] * 5000
        assert 0 < sum(sizes) < 5000
