import re
import socket
import sys

import pytest

from moonpearl.model.storage import encode_seed
from moonpearl.seeds.races import seal
from tests.support.host_process import port_in, running, type_in
from tests.support.live_seeds import small_seed
from tests.support.room_clients import HOUSE, ITEM, joined, run_async


@pytest.fixture
def seed_file(tmp_path):
    path = tmp_path / "heat/seed.json"
    path.parent.mkdir()
    path.write_bytes(encode_seed(small_seed()))
    return path


@run_async
async def test_a_killed_host_resumes_and_takes_typed_commands(seed_file):
    with running("host", seed_file, "--port", 0) as host:
        assert host.stdout.readline().startswith("Began a new room for seed Small")
        async with joined(port_in(host.stdout.readline()), "Ann") as ann:
            await ann.check(HOUSE)
    with running("host", seed_file.parent, "--port", 0) as host:
        assert host.stdout.readline().startswith("Resumed the room")
        async with joined(port_in(host.stdout.readline()), "Bob") as bob:
            assert await bob.items() == [ITEM["Hookshot"]]
            type_in(host, "send Nobody: Cape")
            type_in(host, "send Bob: Cape")
            assert (await bob.take("ReceivedItems"))["items"][0]["item"] == ITEM["Cape"]
        host.terminate()
        assert "There is no player 'Nobody'" in host.stdout.read()
        assert host.wait() == 0 or sys.platform == "win32"


@run_async
async def test_a_sealed_seed_is_hosted_with_its_key(tmp_path):
    sealed, key, _ = seal("Small", {"seed.json": encode_seed(small_seed(race=True))})
    (tmp_path / "seed.sealed").write_bytes(sealed)
    (tmp_path / "key").write_bytes(key)
    with running("host", tmp_path / "seed.sealed", "--key", tmp_path / "key", "--port", 0) as host:
        assert "race room" in host.stdout.readline()
        async with joined(port_in(host.stdout.readline()), "Ann") as ann:
            assert "A race room" in await ann.command("!hint Lamp")


@run_async
async def test_a_folder_of_rooms_lists_its_links(seed_file):
    with running("host", seed_file.parent.parent, "--port", 0) as host:
        line = host.stdout.readline()
        assert re.fullmatch(r"heat \(new\): ws://\S+/heat\n", line)
        async with joined(port_in(line), "Bob", "heat") as bob:
            assert host.stdout.readline().startswith("Serving every room")
            type_in(host, "send Bob: Lamp")
            assert "`ROOM: send Bob: Lamp`" in host.stdout.readline()
            type_in(host, "heat: send Bob: Cape")
            assert (await bob.take("ReceivedItems"))["items"][0]["item"] == ITEM["Cape"]


def test_play_names_the_link_that_is_down():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with running("play", "--device", f"nwa://127.0.0.1:{closed.getsockname()[1]}") as play:
            assert "Looking for a device" in play.stdout.readline()
            assert play.stdout.readline().startswith("Room: DOWN.")
            assert play.stdout.readline().startswith("Device: DOWN.")


@pytest.mark.parametrize("command", ["play", "doctor"])
def test_a_file_is_not_taken_for_a_rooms_address(cli, seed_file, monkeypatch, command):
    monkeypatch.chdir(seed_file.parent)
    outcome = cli(command, seed_file.name, "--device", f"bizhawk:{seed_file.parent}")
    assert (outcome.status, "seed.json is a file" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--release", "sometimes"], "one of disabled, enabled, goal, auto, auto-enabled"),
        (["--remaining", "auto"], "Pass --remaining with"),
        (["--password", " "], "password"),
        (["--tls-cert", "absent.pem"], "absent.pem"),
        (["--tls-key", "absent.pem"], "--tls-cert"),
        (["--address", "ftp://example.org"], "not a room's address"),
    ],
)
def test_bad_options_begin_no_room(cli, seed_file, options, cause):
    outcome = cli("host", seed_file, "--port", 0, *options)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert list(seed_file.parent.iterdir()) == [seed_file]


def test_a_port_in_use_begins_no_room(cli, seed_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("host", seed_file, "--port", taken.getsockname()[1])
    assert (outcome.status, "another --port" in outcome.err) == (2, True)
    assert list(seed_file.parent.iterdir()) == [seed_file]
