import pytest
from websockets.exceptions import InvalidStatus

from moonpearl.model.storage import encode_seed
from moonpearl.rooms.hosting import host_folder
from moonpearl.rooms.listening import Listening
from tests.support.live_seeds import small_seed
from tests.support.room_clients import HOUSE, ITEM, joined, run_async, until


def add_seed(folder, seed_id):
    folder.mkdir(parents=True)
    (folder / "seed.json").write_bytes(encode_seed(small_seed(seed_id)))


@run_async
async def test_rooms_are_apart_and_an_idle_one_is_unloaded_and_comes_back(tmp_path):
    add_seed(tmp_path / "heat 1", "One")
    async with host_folder(tmp_path, pytest.fail, Listening(port=0), idle_seconds=0.05) as hosted:
        add_seed(tmp_path / "final", "Two")
        async with joined(hosted.port, "Bob", "final") as finalist:
            async with joined(hosted.port, "Ann", "heat%201") as ann:
                await ann.check(HOUSE)
            await until(lambda: list(hosted.rooms.loaded) == ["final"])
            assert await finalist.items() == []
        async with joined(hosted.port, "Bob", "heat%201") as bob:
            assert await bob.items() == [ITEM["Hookshot"]]


@run_async
async def test_only_the_folders_own_sound_rooms_are_served_each_with_its_password(tmp_path):
    for name in ("outside", "rooms/a", "rooms/b", "rooms/broken"):
        add_seed(tmp_path / name, "Same")
    (tmp_path / "rooms/broken/seed.json").write_text("{")
    troubles = []
    listening = Listening(port=0, address="wss://example.org/rooms")
    async with host_folder(tmp_path / "rooms", lambda name, _: troubles.append(name), listening) as hosted:
        for path in ("", "c", "..%2Foutside", "%00", "broken"):
            with pytest.raises(InvalidStatus, match="404"):
                async with joined(hosted.port, path=path):
                    pass
        assert troubles == ["broken"]
        link = hosted.links("a", hosted.rooms.room("a")).shared
        assert link.address == "wss://example.org:443/rooms/a"
        async with joined(hosted.port, "Ann", "a", password=link.password), joined(hosted.port, path="b") as other:
            assert (await other.log_in("Ann", password=link.password))["errors"] == ["InvalidPassword"]
