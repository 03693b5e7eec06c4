"""What Moonpearl 0.1.0 stored opens whole. The zip was made by that release, with a world of every game."""

import json
import shutil
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest

from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.stored_seeds import open_stored_seed
from moonpearl.web import library
from moonpearl.web.loading import Upload, drafts_in
from tests.support.needs import ROOT
from tests.support.room_clients import joined, run_async
from tests.support.stored_seeds import assert_opens_whole
from tests.web import stage


@pytest.fixture
def stored(tmp_path):
    with zipfile.ZipFile(ROOT / "tests/samples/release-0.1.0.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path


def test_the_seed_and_each_pearl(stored):
    assert_opens_whole(stored / "seed")


@run_async
async def test_the_room_tells_each_player_what_it_told_them_then(stored):
    served = json.loads((stored / "as-served.json").read_text("utf-8"))
    async with host_room(open_stored_seed(stored / "seed"), stored / "seed/room.sqlite", Listening(port=0)) as hosted:
        for slot, (name, then) in enumerate(served.items(), 1):
            async with joined(hosted.port, name, game=then["game"], password="secret", items_handling=3) as client:
                hints = await client.get(f"_read_hints_0_{slot}")
                assert then == {
                    "game": then["game"],
                    "checked": client.welcome["checked_locations"],
                    "missing": client.welcome["missing_locations"],
                    "items": await client.items(),
                    "hints": [[hint["finding_player"], hint["location"], hint["item"]] for hint in hints],
                }
                assert client.welcome["players"][0]["alias"] == "Annie (Ann)"
                assert await client.get("note") == [1, "two"]


def test_the_settings_files_and_each_games_template(stored):
    worlds = open_stored_seed(stored / "seed").worlds
    assert [(each.name, each.game) for each in load_requests([stored / "settings"])] == [
        (world.name, world.game) for world in worlds
    ]
    for world in worlds:
        assert load_requests([stored / "templates" / f"{world.game}.yaml"])[0].game == world.game


def test_a_file_that_the_make_page_saved_keeps_its_table(stored):
    (draft,) = drafts_in(Upload([("Ann.yaml", (stored / "saved-by-make.yaml").read_bytes())]))
    assert (draft.name, draft.table_name, draft.changes) == ("Ann", "alttp-daily", {"goal": "pedestal"})


def test_the_pages_show_the_seed_and_each_of_its_worlds(stored):
    seed_id = open_stored_seed(stored / "seed").id
    shutil.copytree(stored / "seed", library.seed_folder(seed_id))
    worlds = [library.keep_world(pearl) for pearl in library.pearls_beside(seed_id)]
    pages = ["", f"seed?id={seed_id}", f"host?seed={seed_id}", *(f"patch?world={name}" for name in worlds)]
    with stage.serving() as site:
        for page in pages:
            assert seed_id in build_opener(ProxyHandler({})).open(site + page).read().decode(), page


def test_one_world_is_amended_and_the_room_goes_on(cli, stored):
    assert cli("amend", stored / "seed", "--player=Ann", "--set=hints=false").status == 0
    assert_opens_whole(stored / "seed")
