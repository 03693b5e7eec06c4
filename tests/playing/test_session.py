import asyncio
import base64
import json
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from websockets.asyncio.server import serve

from moonpearl.cli.play_console import link_lines
from moonpearl.client.alttp import ADAPTER
from moonpearl.client.notebook import Note, Notebook
from moonpearl.client.session import Session
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.identity import rom_name
from moonpearl.multiworld import controls
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.playing.rehearsal import Rehearsed, link_to_simulation, rehearse
from moonpearl.rom_layouts.alttp import ram
from moonpearl.seeds.pearls import pearls_of
from tests.support.live_seeds import small_seed
from tests.support.needs import ROOT
from tests.support.room_clients import GAME, ITEM, VERSION, hosting, run_async, until


def console(slot, seed_id="Small"):
    return ADAPTER.simulate(pearls_of(small_seed(seed_id))[slot - 1])


@asynccontextmanager
async def playing(game, link, folder, **options):
    async def run_frames():
        while True:
            game.frame()
            await asyncio.sleep(0.001)

    session = Session(link_to_simulation(game), [ADAPTER], Notebook(folder), link, poll_seconds=0.003, **options)
    session.lines = []
    session.line_listeners.append(lambda line: session.lines.append(line.text))
    session.task, frames = asyncio.create_task(session.run()), asyncio.create_task(run_frames())
    try:
        yield session
    finally:
        session.task.cancel()
        frames.cancel()
        await asyncio.gather(session.task, frames, return_exceptions=True)


def test_a_rehearsal_plays_to_the_goal():
    seed, feed = small_seed(), []
    rounds = [[(world.slot, location) for location in world.placements] for world in seed.worlds]
    assert rehearse(seed, rounds, lambda line: feed.append(line.text)) == Rehearsed(checks=7, deliveries=5)
    assert {"Bob sent Lamp to Ann (Link's House)", "Ann has reached their goal."} <= set(feed)


@run_async
async def test_the_status_follows_the_game_and_the_room(tmp_path):
    bob = console(2)
    async with hosting(tmp_path, rules={"hint_cost": 0}) as hosted, playing(bob, hosted.link, tmp_path) as session:
        bob.find("Mushroom")
        controls.send_item(hosted.room, "Bob", "Cape")
        await until(lambda: session.status.received)
        session.say("!hint Hookshot")
        session.refresh_players()
        await until(lambda: session.status.hints and session.status.players)
        assert session.status.progress() == "Game: A Link to the Past, seed Small, Bob, 1 of 3 checks, 1 item received"
        assert (session.status.checked, session.status.received) == ({"Mushroom"}, ("Cape",))
        assert session.status.hints[0].location == "Link's House"
        assert [player.checked for player in session.status.players] == [0, 1]
        assert "Bob sent Moon Pearl to Ann (Mushroom)" in session.lines
        bob.device.plugged_in = False
        await until(lambda: not session.status.device.up)
        assert link_lines(session.status) == [
            "Device: DOWN. The simulated console is unplugged.",
            f"Room: {hosted.link.address}",
        ]


@run_async
async def test_a_solo_game_needs_no_room(tmp_path):
    game = console(1)
    game.find("Eastern Palace - Boss")
    async with playing(game, None, tmp_path) as session:
        game.win()
        await until(lambda: session.status.goal)
        assert session.status.checked == {"Eastern Palace - Boss"}
        assert not session.status.local_items
        with pytest.raises(BadInput, match="no room"):
            session.say("hello")


@run_async
async def test_the_link_is_remembered_and_play_with_the_room_down_is_kept(tmp_path):
    ann = console(1)
    async with hosting(tmp_path, password="secret") as hosted, playing(ann, hosted.link, tmp_path) as session:
        await until(lambda: Notebook(tmp_path).read(rom_name("Small", 1)).link)
    async with playing(ann, None, tmp_path) as session:
        ann.find("Library")
        await until(lambda: session.status.checked and "Nothing answers" in session.status.room.detail)
        assert "secret" not in str(session.status)
        ann.reset()
        async with hosting(tmp_path, port=hosted.port) as hosted:
            await until(lambda: hosted.room.progress()[0].checked == 1)


def test_a_note_of_the_first_release_is_read():
    assert Notebook(ROOT / "tests/samples/played").read(rom_name("Small", 2)) == Note("ws://:pw@127.0.0.1:1", (25, 18))


@run_async
async def test_a_wrong_password_stops_and_a_wrong_rom_waits(tmp_path):
    async with hosting(tmp_path, password="secret") as hosted:
        async with playing(console(1), replace(hosted.link, password=None), tmp_path) as session:
            with pytest.raises(BadInput, match="needs a password"):
                await session.task
        stranger = console(1, "Other")
        stranger.find("Library")
        async with playing(stranger, hosted.link, tmp_path) as session:
            await until(lambda: "another seed" in session.status.room.detail and session.status.checked)
        assert hosted.room.progress()[0].checked == 0


@pytest.mark.parametrize(
    ("second_list", "complaint"),
    [
        (["Cape"], "received 2 items, but the room has sent only 1"),
        (["Lamp", "Cape", "Bow"], "was Cape and is now Lamp"),
    ],
)
@run_async
async def test_a_room_with_another_list_stops_the_client_but_not_a_new_save(tmp_path, second_list, complaint):
    bob = console(2)
    async with hosting(tmp_path / "first") as hosted, playing(bob, hosted.link, tmp_path):
        for item in ("Cape", "Lamp"):
            controls.send_item(hosted.room, "Bob", item)
        await until(lambda: len(bob.granted) == 2)
    async with hosting(tmp_path / "second") as hosted:
        for item in second_list:
            controls.send_item(hosted.room, "Bob", item)
        async with playing(bob, hosted.link, tmp_path) as session:
            with pytest.raises(CheckFailed, match=complaint):
                await session.task
        assert len(bob.granted) == 2
        fresh = console(2)
        async with playing(fresh, hosted.link, tmp_path):
            await until(lambda: fresh.granted == [ITEM[item] for item in second_list])


@run_async
async def test_a_voided_check_is_not_sent_again(tmp_path):
    ann = console(1)
    async with hosting(tmp_path) as hosted, playing(ann, hosted.link, tmp_path) as session:
        ann.find("Library")
        await until(lambda: any("(Library)" in line for line in session.lines))
        ann.load_older_save()
        await until(lambda: not session.status.checked)
        controls.void_check(hosted.room, "Ann", "Library")
        ann.find("Mushroom")
        await until(lambda: hosted.room.progress()[0].checked)
        assert [hosted.room.names.location(check, 1) for check in hosted.room.slots[1].checked] == ["Mushroom"]


@run_async
async def test_a_death_is_passed_on_and_not_echoed(tmp_path):
    ann, bob = console(1), console(2)
    async with (
        hosting(tmp_path) as hosted,
        playing(ann, hosted.link, tmp_path, death_link=True) as anns,
        playing(bob, hosted.link, tmp_path, death_link=True) as bobs,
    ):
        await until(lambda: all(session.status.room.up and session.status.playing for session in (anns, bobs)))
        ann.die()
        await until(lambda: bob.device.ram[ram.MODE] == ram.Mode.DYING)
        await until(lambda: bob.device.ram[ram.MODE] != ram.Mode.DYING)
        assert [line for line in anns.lines + bobs.lines if "died" in line] == ["Ann died."]


@run_async
async def test_an_archipelago_rom_plays_in_a_room_that_speaks_as_archipelagos_does(tmp_path):
    title, key_drop = b"AP510_1_" + b" " * 10 + b"1\0\0", "Hyrule Castle - Map Guard Key Drop"
    game = console(1)
    game.device.rom[ram.NAME_IN_ROM : ram.NAME_IN_ROM + len(title)] = title
    game.load_older_save()
    game.device.save[ram.NAME_IN_CARTRIDGE_RAM + len(title)] = ram.DEATH_LINK_OPTION
    game.find(key_drop)
    game.find("Kakariko Shop Left")
    info = {
        **{"version": VERSION, "generator_version": VERSION, "tags": ["AP"], "password": False, "games": [GAME]},
        **{"permissions": {"release": 6}, "hint_cost": 10, "location_check_points": 1, "time": 1.5},
        **{"datapackage_checksums": {GAME: "1858ba29"}, "seed_name": "14089154938208861744"},
    }
    names = {"item_name_to_id": {"Hammer": 9}, "location_name_to_id": {key_drop: 1310775}, "checksum": "1858ba29"}
    welcome = {
        **{"team": 0, "slot": 1, "hint_points": 0, "missing_locations": [1310775], "checked_locations": []},
        "players": [{"team": 0, "slot": 1, "alias": "Ann", "name": "Ann", "class": "NetworkPlayer"}],
        "slot_info": {"1": {"name": "Ann", "game": GAME, "type": 1, "group_members": [], "class": "NetworkSlot"}},
    }
    hammer = {"item": 9, "location": 5, "player": 300, "flags": 1, "class": "NetworkItem"}
    answers = {
        "GetDataPackage": [{"cmd": "DataPackage", "data": {"games": {GAME: names}}}],
        "Connect": [{"cmd": "Connected", **welcome}, {"cmd": "Future"}, {"cmd": "PrintJSON", "data": [{"text": 1}]}],
        "LocationChecks": [{"cmd": "ReceivedItems", "index": 0, "items": [hammer]}],
    }
    heard = {}

    async def room(socket):
        await socket.send(json.dumps([{"cmd": "RoomInfo", **info}]))
        async for message in socket:
            for packet in json.loads(message):
                heard[packet["cmd"]] = packet
                await socket.send(json.dumps(answers.get(packet["cmd"], [])))

    async with serve(room, "127.0.0.1", 0) as server:
        link = JoinLink.parse(f"127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}")
        async with playing(game, link, tmp_path) as session:
            await until(lambda: game.granted and session.status.received)
            assert (session.status.checked, session.status.received) == ({key_drop}, ("Hammer",))
    login = heard["Connect"]
    assert base64.b64decode(login["name"]) == title
    assert (login["version"], login["items_handling"], login["tags"]) == (VERSION, 1, ["DeathLink"])
    assert login.keys() >= {"uuid", "password", "game"}
    assert heard["LocationChecks"]["locations"] == [1310775]
    assert game.device.ram[ram.SAVE + ram.MAILBOX_AT + 3] == 255
