"""The tracker's grid, maps and stream view, and what it says while a link is down."""

import re
from collections import Counter

import pytest

from moonpearl.games import GAMES, catalog_of, tracker_display_of
from moonpearl.model.storage import encode_pearl
from moonpearl.multiworld.controls import obey
from moonpearl.playing.sessions import notebook
from moonpearl.playing.tracking import Tracking
from moonpearl.seeds.pearls import pearls_of
from moonpearl.web import tracker_map
from tests.support.needs import ROOT
from tests.support.room_clients import hosting
from tests.support.seeds import generated
from tests.web import stage
from tests.web.steps import assert_usable, expect, press, settled, upload


@pytest.mark.parametrize("game", GAMES)
def test_a_games_grid_and_maps_name_what_exists(game):
    display, items = tracker_display_of(game), Counter(catalog_of(game).item_classes.keys())
    icons = re.findall(r'id="(\w+)"', (ROOT / "moonpearl/web/static/icons.svg").read_text())
    assert all(cell.optional or display.held_in(label, items)[0] for label, cell in display.cells.items())
    assert {cell.icon for cell in display.cells.values()} <= set(icons)
    tracking = Tracking(pearls_of(generated(game=game).seed)[0])
    maps = tracker_map.maps_of(display, tracker_map.tiles_of(display, tracking, tracking.view()))
    assert all(len(row) == len(each.rows[0]) in (4, 5) for each in maps for row in each.rows)
    sizes = Counter()
    for each in maps:
        sizes[each.title] += sum(tile.size for row in each.rows for tile in row if tile)
    assert sizes.total() == sum(area.size for area in tracking.view().areas) >= len(tracking.pearl.world.placements)
    unplaced = {tile.name for each in maps if each.title == "Elsewhere" for row in each.rows for tile in row if tile}
    assert unplaced <= {"Overworld", "Djinn"}


def test_a_door_is_noted_on_the_map_by_keyboard(page):
    (pearl,) = pearls_of(generated("entrances=crossed", "dungeon_items=full").seed)
    page.goto("tracker?tab=map")
    upload(page, "#pearl", {"mine.pearl": encode_pearl(pearl)})
    before = int(page.inner_text("#in-logic"))
    page.get_by_role("link", name=re.compile("^Kakariko")).press("Enter")
    press(page, "Kakariko Shop")
    page.keyboard.type("blinds\n")
    expect(page.locator("#in-logic")).to_have_text(str(before + 5))
    expect(page.locator("#place-doors")).to_contain_text(re.compile(r"Kakariko Shop\s+→ Blinds Hideout"))
    expect(page.locator("#dialog")).to_be_hidden()
    settled(page)
    assert_usable(page)


def test_with_the_room_down_the_tracker_keeps_its_items_or_says_that_it_cannot(page, plug_in, tmp_path):
    made = generated(players=2)
    game = plug_in(stage.kept(made)[0])

    async def give(hosted):
        obey(hosted.room, "send Player1: Hammer")

    with stage.in_background(lambda: hosting(tmp_path, made.seed), give) as hosted:
        page.goto("play")
        page.fill("#link", str(hosted.link))
        press(page, "Connect")
        expect(page.locator("#game")).to_contain_text("1 received")
    press(page, "Disconnect")
    press(page, "Connect")
    page.goto("tracker")
    expect(page.locator("#state")).to_have_text("Room down")
    expect(page.locator("#grid .held")).to_contain_text(["Hammer"])
    expect(page.locator("#in-logic")).to_be_visible()

    page.goto("stream")
    expect(page.locator("#grid .held")).to_contain_text(["Hammer"])
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgba(0, 0, 0, 0)"

    page.goto("play")
    game.is_paused = True
    expect(page.locator("#held-up")).to_contain_text("paused")
    game.is_paused = False
    press(page, "Disconnect")
    for note in notebook().path(b"").parent.iterdir():
        note.unlink()
    press(page, "Connect")
    page.goto("tracker")
    expect(page.locator("#unnamed")).to_contain_text("1 received item")
    expect(page.locator("#in-logic, .ready li")).to_have_count(0)


def test_every_shuffled_door_of_ocarina_of_time_stands_on_the_map():
    shuffles = ["interior_entrances=all", "grotto_entrances=true", "dungeon_entrances=all", "overworld_entrances=true"]
    tracking = Tracking(pearls_of(generated(*(f"shuffle_{each}" for each in shuffles), game="oot").seed)[0])
    tiles = tracker_map.tiles_of(tracker_display_of("oot"), tracking, tracking.view())
    assert not (others := tiles.get("Other doors")), others.doors
