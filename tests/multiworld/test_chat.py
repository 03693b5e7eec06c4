import pytest

from moonpearl.multiworld.protocol.names import NamedHint
from moonpearl.multiworld.protocol.records import Permission
from moonpearl.multiworld.rules import Rules, Standing
from tests.support.live_seeds import small_seed
from tests.support.room_clients import HOUSE, ITEM, LIBRARY, MUSHROOM, SANCTUARY, hosting, joined, run_async

ANYTHING_GOES = Rules(Permission.AUTO_ENABLED, Permission.ENABLED, Permission.ENABLED, 0, lambda *_: "Go on.")


@run_async
async def test_hints_cost_points_one_copy_at_a_time_and_repeat_for_nothing(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Bob") as bob:
        assert "cannot afford" in await bob.command("!hint progressive sword")
        assert hosted.room.hints() == []
        await bob.check(SANCTUARY)
        assert "There are more" in await bob.command("!HINT Progressive_Sword")
        (first,) = await bob.drain("PrintJSON", type="Hint")
        assert "you have 0" in await bob.command("!hint Progressive Sword")
        assert await bob.drain("PrintJSON", type="Hint") == [first]
        await bob.check(HOUSE)
        await bob.command("!hint Progressive Sword")
        assert {hint["location"] for hint in await bob.get("_read_hints_0_2")} == {SANCTUARY, LIBRARY}
        assert "Did you mean 'Hookshot'" in await bob.command("!hint hokshot")
        assert "No world holds" in await bob.command("!hint Cape")


@run_async
async def test_a_hint_is_followed_until_it_is_found(tmp_path):
    async with (
        hosting(tmp_path, rules=Rules(hint_cost=0)) as hosted,
        joined(hosted.port, "Ann") as ann,
        joined(hosted.port, "Bob") as bob,
    ):
        await bob.send("SetNotify", keys=["_read_hints_0_2"])
        await bob.drain("SetReply")
        await ann.command("!hint_location link's house")
        assert hosted.room.hints() == [NamedHint("Bob", "Hookshot", "Ann", "Link's House", found=False)]
        assert "receiver" in await ann.refusal("UpdateHint", player=1, location=HOUSE, status=20)
        assert "Only the room" in await bob.refusal("UpdateHint", player=1, location=HOUSE, status=40)
        await bob.send("UpdateHint", player=1, location=HOUSE, status=30)
        await bob.drain("RoomUpdate")
        await ann.check(HOUSE)
        states = [(reply["value"][0]["status"], reply["value"][0]["found"]) for reply in await bob.drain("SetReply")]
        assert states == [(0, False), (30, False), (40, True)]


@run_async
async def test_scouts_name_the_receiver_and_can_become_hints(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.send("LocationScouts", locations=[HOUSE])
        (item,) = (await ann.take("LocationInfo"))["locations"]
        assert (item["item"], item["player"], hosted.room.hints()) == (ITEM["Hookshot"], 2, [])
        for _ in range(2):
            await ann.send("LocationScouts", locations=[HOUSE], create_as_hint=2)
        await ann.send("CreateHints", locations=[MUSHROOM], player=2)
        assert len(await ann.drain("PrintJSON", type="Hint")) == 2
        assert "receiver" in await ann.refusal("CreateHints", locations=[SANCTUARY], player=2)
        assert "no such location" in await ann.refusal("LocationScouts", locations=[7])


@run_async
async def test_lists_status_and_alias(tmp_path):
    async with hosting(tmp_path, rules=ANYTHING_GOES) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.check(HOUSE)
        assert await ann.command("!checked") == "Link's House\n1 checked."
        assert await ann.command("!missing MUSH") == "Mushroom\n1 missing."
        assert await ann.command("!remaining") == "Still in your world: Hammer, Progressive Sword, Progressive Sword."
        assert "Ann (A Link to the Past): 1/4 checks, online" in await ann.command("!status")
        await ann.command("!alias Annie")
        assert (await ann.take("RoomUpdate"))["players"][0]["alias"] == "Annie (Ann)"
        assert "Did you mean 'release'" in await ann.command("!relase")
        assert "printable" in await ann.refusal("Say", text="\x1b[2J")
        await ann.command("!collect")
        await ann.command("!release")
        assert [player.checked for player in hosted.room.progress()] == [4, 2]


@pytest.mark.parametrize("command", ["!release", "!collect", "!remaining"])
@run_async
async def test_by_default_these_wait_for_the_goal(tmp_path, command):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        assert "before you reach your goal" in await ann.command(command)
        assert [player.checked for player in hosted.room.progress()] == [0, 0]


@run_async
async def test_a_race_room_gives_nothing_away_whatever_the_host_allows(tmp_path):
    async with (
        hosting(tmp_path, small_seed(race=True), ANYTHING_GOES) as hosted,
        joined(hosted.port, "Ann") as ann,
        joined(hosted.port, "Bob") as bob,
    ):
        for command in ("!hint Lamp", "!hint_location Mushroom", "!stuck"):
            assert "A race room" in await ann.command(command)
        for command in ("!release", "!collect", "!remaining"):
            assert "not allowed" in await ann.command(command)
        for request in ("LocationScouts", "CreateHints"):
            assert "A race room" in await ann.refusal(request, locations=[HOUSE])
        assert await ann.get("_read_race_mode") == 1
        await ann.check(MUSHROOM)
        assert await bob.drain("PrintJSON", type="ItemSend") == []
        await ann.send("StatusUpdate", status=30)
        assert "not allowed" in await ann.command("!remaining")
        assert len(await bob.items()) == 3


@run_async
async def test_the_adviser_is_told_where_everyone_stands(tmp_path):
    asked = []
    rules = Rules(adviser=lambda *question: asked.append(question) or "Keep looking.")
    async with hosting(tmp_path, rules=rules) as hosted, joined(hosted.port, "Bob") as bob:
        await bob.check(HOUSE)
        hosted.room.send_item("Bob", "Cape")
        assert await bob.command("!stuck") == "Keep looking."
    assert asked == [(2, Standing({1: frozenset(), 2: frozenset({"Link's House"})}, {1: (), 2: ("Cape",)}))]
