import pytest

from moonpearl.model.text import printable
from moonpearl.multiworld import controls
from moonpearl.multiworld.protocol.names import NamedHint
from moonpearl.multiworld.rules import read_rules
from moonpearl.multiworld.seed_facts import Standing
from moonpearl.rooms.opening import GameFacts
from tests.support.live_seeds import scattered_seed, small_seed
from tests.support.room_clients import HOUSE, ITEM, LIBRARY, MUSHROOM, SANCTUARY, hosting, joined, run_async

ANYTHING_GOES = read_rules(release="auto-enabled", collect="enabled", remaining="enabled", hint_cost=0)


@run_async
async def test_hints_cost_points_one_copy_at_a_time_and_repeat_for_nothing(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Bob") as bob:
        assert "cannot afford" in await bob.command("!hint progressive sword")
        assert hosted.room.hints.named() == []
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
        hosting(tmp_path, rules={"hint_cost": 0}) as hosted,
        joined(hosted.port, "Ann") as ann,
        joined(hosted.port, "Bob") as bob,
    ):
        await bob.send("SetNotify", keys=["_read_hints_0_2"])
        await bob.drain("SetReply")
        await ann.command("!hint_location link's house")
        assert hosted.room.hints.named() == [NamedHint("Bob", "Hookshot", "Ann", "Link's House", found=False)]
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
        assert (item["item"], item["player"], hosted.room.hints.named()) == (ITEM["Hookshot"], 2, [])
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
async def test_the_adviser_is_told_where_everyone_stands(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(GameFacts, "advise", lambda _, *question: asked.append(question) or "Keep looking.")
    async with hosting(tmp_path, rules={"advice": True}) as hosted, joined(hosted.port, "Bob") as bob:
        await bob.check(HOUSE)
        controls.send_item(hosted.room, "Bob", "Cape")
        assert await bob.command("!stuck") == "Keep looking."
    assert asked == [(2, Standing({1: frozenset(), 2: frozenset({"Link's House"})}, {1: (), 2: ("Cape",)}))]


@pytest.mark.parametrize(
    "text", ["こんにちは\u3000世界", "no\xa0break", "👩\u200d👩\u200d👧", "🏴\U000e0067\U000e007f"]
)
@run_async
async def test_chat_takes_what_people_type(tmp_path, text):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.send("Say", text=text)
        assert (await ann.take("PrintJSON", type="Chat"))["message"] == printable(text) == text
        assert "Mushroom" in await ann.command("\uff01missing\u3000mush")


@run_async
async def test_a_copy_that_is_found_is_told_and_no_hint_is_kept(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.check(MUSHROOM)
        await ann.command("!hint hammer")
        assert (await ann.take("PrintJSON", type="Hint"))["found"]
        assert await ann.get("_read_hints_0_1") == []
        assert "Name the location" in await ann.command("!hint_location")


@run_async
async def test_a_long_list_of_hints_is_not_sent_again_for_each_and_ends_whole(tmp_path):
    async with hosting(tmp_path, scattered_seed(["alttp"], locations=200)) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.send("SetNotify", keys=["_read_hints_0_1"])
        for location in hosted.room.slots[1].contents:
            await ann.send("CreateHints", locations=[location])
        sizes = []
        while sizes[-1:] != [200]:
            sizes.append(len((await ann.take("SetReply"))["value"]))
        assert sum(sizes) < sum(range(201)) / 5


@run_async
async def test_a_player_whose_check_is_taken_back_is_told_and_so_is_the_host_when_it_returns(tmp_path):
    async with hosting(tmp_path) as hosted:
        feed = []
        hosted.room.listeners.append(lambda line: feed.append(line.text))
        async with joined(hosted.port, "Ann") as ann:
            await ann.check(HOUSE)
            assert "send it again" in controls.obey(hosted.room, "void Ann: link's house")
        async with joined(hosted.port, "Ann") as ann:
            assert "took back your check" in str(await ann.drain("PrintJSON"))
            await ann.check(HOUSE)
        assert "Ann's save has sent the check of Link's House again." in feed
