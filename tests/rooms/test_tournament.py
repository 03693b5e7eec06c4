"""Countdowns, finishes, racers of one world, and what trackers are told."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from moonpearl.client.room_link import RoomLink
from moonpearl.games import generator_of, slot_data_of
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.schema import Choice
from moonpearl.generator.settings.values import values_of
from moonpearl.model.alttp import CATALOG
from moonpearl.model.errors import BadInput
from moonpearl.model.identity import rom_name
from moonpearl.multiworld import clock
from moonpearl.multiworld.controls import obey
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from tests.support.host_process import running, type_in
from tests.support.live_seeds import small_seed
from tests.support.room_clients import GAME, HOUSE, PLACE, hosting, joined, run_async, until
from tests.support.seeds import generated, where


@pytest.fixture(autouse=True)
def quick_seconds(monkeypatch):
    monkeypatch.setattr(clock, "TICK_SECONDS", 0.002)


def test_a_countdown_starts_the_clock_and_each_finish_is_kept(cli, tmp_path):
    @run_async
    async def race():
        async with hosting(tmp_path, small_seed(race=True)) as hosted, joined(hosted.port, "Bob") as bob:
            await bob.command("!countdown 1")
            await bob.take("PrintJSON", countdown=0)
            assert hosted.room.clock.started is None
            obey(hosted.room, "countdown 3")
            await until(lambda: hosted.room.clock.started)
            assert [line["countdown"] for line in await bob.drain("PrintJSON", type="Countdown")][-4:] == [3, 2, 1, 0]
            hosted.room.file.put_setting("started", hosted.room.clock.started - 3725)
            await bob.check(HOUSE)
            assert "clock stays" in obey(hosted.room, "countdown 1")
            await bob.send("StatusUpdate", status=30)
            assert "in 1:02:" in (await bob.take("PrintJSON", type="Goal"))["data"][0]["text"]
            assert "finished in 1:02:" in await bob.command("!status")

    race()
    first, second = json.loads(cli("results", tmp_path, "--json").out)
    assert (first["place"], first["player"], first["time"][:5]) == (1, "Bob", "1:02:")
    assert (second["player"], second["time"]) == ("Ann", None)
    assert cli("results", tmp_path / "room.sqlite").out.splitlines()[1].startswith(",Small,1,Bob,A Link to the Past,1:")


@run_async
async def test_racers_of_one_world_have_one_rom_and_a_slot_each(tmp_path):
    seed, file = replace(generated().seed, race=True), tmp_path / "room.sqlite"
    async with host_room(seed, file, Listening(port=0), racers=["Ann", "Bob"]) as hosted:
        link = hosted.links.own(2)
    async with host_room(seed, file) as hosted, joined(hosted.port, "Ann") as ann:
        bob = RoomLink(link, rom_name(seed.id, 1), GAME, death_link=False, on_line=print, retry_seconds=60)
        running = asyncio.create_task(bob.run())
        bob.report([HOUSE], goal=True)
        await until(lambda: hosted.room.slots[2].finished)
        running.cancel()
        assert [(player.name, player.checked) for player in hosted.room.progress()] == [("Ann", 0), ("Bob", 1)]
        assert await ann.drain("PrintJSON", type="ItemSend") == []
    with pytest.raises(BadInput, match="other players"):
        async with host_room(seed, file, racers=["Cy"]):
            pass


@run_async
async def test_a_rule_is_changed_while_the_room_runs(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        assert obey(hosted.room, "set hint cost = 0") == "The rule hint-cost was 10, and is now 0."
        assert (await ann.take("RoomUpdate"))["hint_cost"] == 0
        assert "hint-cost: 0" in await ann.command("!options")
        with pytest.raises(BadInput, match="cannot be 'sometimes'"):
            obey(hosted.room, "set release sometimes")
        obey(hosted.room, "hint ann: lamp")
        assert [hint.item for hint in hosted.room.hints.named()] == ["Lamp"]


@run_async
async def test_trackers_get_slot_data_groups_entrances_and_start_hints(tmp_path):
    seed = generated("entrances=crossed", "start_hints=Hookshot", "tower_crystals=4").seed
    world = seed.worlds[0]
    async with hosting(tmp_path, seed, {"hint_cost": 0}) as hosted, joined(hosted.port, "Player1") as client:
        data = client.welcome["slot_data"]
        assert (data["entrance_shuffle"], data["crystals_needed_for_gt"], data["mode"]) == (7, 4, 1)
        assert data == await client.get("_read_slot_data_1")
        groups = await client.get(f"_read_item_name_groups_{GAME}")
        assert groups.keys() > {"Everything"} and set().union(*groups.values()) == CATALOG.item_ids.keys()
        assert len(await client.get(f"_read_location_name_groups_{GAME}")) > 1
        await client.command("!hint_location Library")
        hints = {hint["location"]: hint for hint in await client.get("_read_hints_0_1")}
        assert hints.keys() == {PLACE["Library"], PLACE[where(world, "Hookshot")]}
        assert world.entrances[hints[PLACE["Library"]]["entrance"]] == "Library"


@pytest.mark.parametrize("game", ["alttp", "super_metroid"])
def test_slot_data_has_a_value_for_every_choice_of_every_setting(game):
    world = generated(game=game).seed.worlds[0]
    for option in options_of(generator_of(game)):
        for value in values_of(option) if isinstance(option, Choice) else ():
            data = slot_data_of(replace(world, settings=world.settings | {option.name: value}))
            assert data.keys() > {"dark_room_logic" if game == "alttp" else "area_randomization", option.name}


@pytest.mark.parametrize("secret", ["race", "settings"])
@run_async
async def test_slot_data_holds_no_secret(tmp_path, secret):
    seed = generated().seed
    world = replace(seed.worlds[0], secret_settings=secret == "settings")
    seed = replace(seed, race=secret == "race", worlds=[world])
    async with hosting(tmp_path, seed) as hosted, joined(hosted.port, "Player1") as client:
        assert client.welcome["slot_data"] == await client.get("_read_slot_data_1") == {}


@run_async
async def test_racers_can_be_changed_until_the_first_check(tmp_path):
    seed, file = generated().seed, tmp_path / "room.sqlite"
    async with host_room(seed, file, Listening(port=0, password="secret"), {"hint_cost": 3}):
        pass
    async with host_room(seed, file, racers=["Ann", "Bob"]) as hosted:
        assert (hosted.room.rules.hint_cost, hosted.link.password) == (3, "secret")
        hosted.room.check(hosted.room.slot_named("Bob"), [HOUSE])
    with pytest.raises(BadInput, match="begun with other players"):
        async with host_room(seed, file, racers=["Ann", "Cy"]):
            pass
    async with host_room(seed, file) as hosted:
        assert [player.checked for player in hosted.room.progress()] == [0, 1]


def test_a_bracket_round_is_served_counted_down_and_reported(cli, tmp_path):
    assert cli("generate", "--game=golden_sun", "--race", "--count=2", "--jobs=1", "--out", tmp_path / "r").status == 0
    assert "2 rooms" in cli("host", tmp_path / "r", "--racers=Ann,Bob").err
    with running("host", tmp_path / "r", "--port=0", "--racers=Ann,Bob", "--racers=Cy,Di") as host:
        while "Serving" not in (line := host.stdout.readline()):
            assert line
        type_in(host, "*: countdown 600")
        assert [host.stdout.readline() for _ in range(2)] == [f"{n}: The clock starts at zero.\n" for n in (1, 2)]
    rows = json.loads(cli("results", tmp_path / "r", "--json").out)
    assert [(row["room"], row["player"]) for row in rows] == [("1", "Ann"), ("1", "Bob"), ("2", "Cy"), ("2", "Di")]


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("boots", {"Pegasus Boots"}),
        ("sword", {"Progressive Sword"}),
        ("cane", {"Cane of Byrna", "Cane of Somaria"}),
        ("big key thieves' town", {"Big Key (Thieves Town)"}),
    ],
)
@run_async
async def test_a_hint_takes_the_name_that_a_player_types(tmp_path, typed, items):
    async with hosting(tmp_path, generated().seed, {"hint_cost": 0}) as hosted, joined(hosted.port, "Player1") as ann:
        for _ in items:
            await ann.command(f"!hint {typed}")
        assert {hint.item for hint in hosted.room.hints.named()} == items
        assert "No world holds a Master Sword" in await ann.command("!hint master sword")
