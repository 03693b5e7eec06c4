"""What a room keeps, and what it refuses to begin on."""

import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from moonpearl.model.errors import BadInput
from moonpearl.model.storage import encode_seed
from moonpearl.multiworld import outbox
from moonpearl.multiworld.controls import obey
from moonpearl.multiworld.rules import read_rules
from moonpearl.rooms.hosting import host_folder, host_room, room_names
from moonpearl.rooms.listening import Listening
from tests.support.host_process import port_in, running
from tests.support.live_seeds import small_seed
from tests.support.room_clients import HOUSE, hosting, joined, run_async, until
from tests.support.seeds import fresh, where


def checks_in_a_copy_of(room_file):
    copy = shutil.copy(room_file, room_file.with_name("copy"))
    with closing(sqlite3.connect(copy)) as database:
        return database.execute("SELECT count(*) FROM transfers").fetchone()[0]


@run_async
async def test_rules_and_address_are_kept_and_a_later_change_is_announced(tmp_path):
    rules = read_rules(hint_cost=1, release="disabled", advice=True)
    async with hosting(tmp_path, rules=rules, address="example.org") as first:
        assert first.changes == []
        obey(first.room, "set collect goal")
    async with host_room(small_seed(), tmp_path / "room.sqlite") as second:
        assert (second.link, second.room.rules, second.changes) == (first.link, first.room.rules, [])
    async with host_room(small_seed(), tmp_path / "room.sqlite", Listening(address=""), {"hint_cost": 5}) as third:
        assert third.room.rules == replace(first.room.rules, hint_cost=5)
        assert "hint-cost was 1, and is now 5" in third.changes[0] and "players need the new link" in third.changes[1]


@run_async
async def test_a_folder_keeps_its_address_and_a_rule_that_was_changed_while_it_ran(tmp_path):
    for name in ("1", ".0123456789ab.partial"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "seed.json").write_bytes(encode_seed(small_seed()))
    assert room_names(tmp_path) == ["1"]
    async with host_folder(tmp_path, pytest.fail, Listening(port=0), {"hint_cost": 1}) as first:
        assert first.rooms.room(".0123456789ab.partial") is None
        obey(first.rooms.room("1"), "set hint-cost 2")
        first.rooms.unload("1")
        assert first.rooms.room("1").rules.hint_cost == 2
    async with host_folder(tmp_path, pytest.fail) as second:
        assert (second.port, second.rooms.room("1").rules.hint_cost) == (first.port, 2)


@run_async
async def test_soon_after_a_check_the_one_file_holds_it(tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "CHECKPOINT_SECONDS", 0.01)
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann:
        await ann.check(HOUSE)
        await until(lambda: not hosted.room.file.is_behind)
        assert checks_in_a_copy_of(tmp_path / "room.sqlite") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="These signals are POSIX's")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGQUIT"])
@run_async
async def test_a_closed_terminal_leaves_everything_in_the_one_file(tmp_path, name):
    (tmp_path / "seed.json").write_bytes(encode_seed(small_seed()))
    with running("host", tmp_path, "--port", 0) as host:
        host.stdout.readline()
        async with joined(port_in(host.stdout.readline()), "Ann") as ann:
            await ann.check(HOUSE)
            host.send_signal(getattr(signal, name))
            assert await asyncio.to_thread(host.wait) == 0
    assert not (tmp_path / "room.sqlite-wal").exists()
    assert checks_in_a_copy_of(tmp_path / "room.sqlite") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX shell")
@run_async
async def test_a_host_with_its_output_closed_serves_without_a_traceback(tmp_path):
    (tmp_path / "seed.json").write_bytes(encode_seed(small_seed()))
    command = ["sh", "-c", 'exec "$0" -m moonpearl host "$1" --port 0 >&- <&-', sys.executable, tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as host:
        await until(lambda: (tmp_path / "room.sqlite-wal").exists() or host.poll() is not None)
        host.terminate()
        assert (host.stderr.read(), host.wait()) == ("", 0)


@pytest.mark.parametrize("remains", ["no bytes", "no tables", "a log alone", "no bytes and a log"])
@run_async
async def test_what_is_left_of_a_room_is_refused_and_left_alone(tmp_path, remains):
    if "log" in remains:
        (tmp_path / "room.sqlite-wal").write_bytes(b"checks")
    if "no bytes" in remains:
        (tmp_path / "room.sqlite").touch()
    if remains == "no tables":
        with closing(sqlite3.connect(tmp_path / "room.sqlite")) as database:
            database.execute("PRAGMA journal_mode = WAL")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BadInput, match="To begin a new room instead"):
        async with hosting(tmp_path):
            pass
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(("item", "fault"), [("Hokshot", "has no item 'Hokshot'"), ("Lamp", "fails the second search")])
def test_a_seed_that_verify_would_refuse_begins_no_room(cli, tmp_path, item, fault):
    seed = fresh()
    location = where(seed.worlds[0], "Hookshot")
    seed.worlds[0].placements[location] = replace(seed.worlds[0].placements[location], item=item)
    (tmp_path / "seed.json").write_bytes(encode_seed(seed))
    refused = cli("host", tmp_path, "--port", 0)
    assert (refused.status, fault in refused.err, len(list(tmp_path.iterdir()))) == (2, True, 1)
