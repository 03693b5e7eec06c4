import pytest
from msgspec.structs import replace

from moonpearl.games import generator_of
from moonpearl.seeds.spoilers import spoiler_files
from tests.support.browser import chromium
from tests.support.seeds import generated, where


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def test_the_page_hides_searches_draws_and_keeps_text_as_text(browser, tmp_path):
    made = generated("entrances=crossed")
    hostile = "</script><img src=x>"
    (tmp_path / "s.html").write_bytes(spoiler_files(replace(made.seed, id=hostile), made.multiverse)["spoiler.html"])
    page = browser.new_page(viewport={"width": 375, "height": 700})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((tmp_path / "s.html").as_uri())
    assert hostile in page.inner_text("h1")

    page.get_by_role("tab", name="Locations").click()
    assert "Moon Pearl" not in page.inner_text("main")
    page.fill("#search", "moon pearl")
    assert set(page.locator("main th").all_inner_texts()) == {where(made.seed.worlds[0], "Moon Pearl")}
    page.get_by_role("button", name="show").first.click()
    assert "Moon Pearl" in page.inner_text("main")

    page.fill("#search", "")
    page.check("#reveal")
    for tab, rows in (("Entrances", 200), ("Hints", 20)):
        page.get_by_role("tab", name=tab).click()
        assert page.locator("main tr").count() >= rows
    page.get_by_role("tab", name="Unlocks").click()
    assert page.locator("svg rect").count() == sum(map(len, made.multiverse.playthrough))
    assert page.locator("svg path").count() > 10
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert errors == []


def test_the_room_graph_shows_every_room_and_door(browser, tmp_path):
    made = generated("doors=rooms", game="super_metroid")
    links = generator_of(made.seed.worlds[0].game).map_of(made.seed.worlds[0])
    (tmp_path / "s.html").write_bytes(spoiler_files(made.seed, made.multiverse)["spoiler.html"])
    page = browser.new_page()
    page.goto((tmp_path / "s.html").as_uri())
    page.check("#reveal")
    page.get_by_role("tab", name="Map").click()
    rooms, loops = page.locator(".room").all_text_contents(), page.locator(".loop")
    assert rooms[0] == "Landing Site"
    assert sorted(rooms) == sorted({room for link in links for room in link})
    assert rooms.index("Statues Room") < rooms.index("Mother Brain Room")
    assert len(rooms) - 1 + loops.count() / 2 == len(links)
    loops.last.click()
    assert page.locator(".room:focus").text_content() == loops.last.text_content()


def test_a_search_finds_what_is_on_another_tab_or_in_another_world(browser, tmp_path):
    made = generated(players=2)
    (tmp_path / "s.html").write_bytes(spoiler_files(made.seed, made.multiverse)["spoiler.html"])
    page = browser.new_page()
    page.goto((tmp_path / "s.html").as_uri())
    page.fill("#search", "Bug Catching Net")
    page.check("#reveal")
    found = page.inner_text("#panel")
    assert "Bug Catching Net (Player1)" in found and "Bug Catching Net (Player2)" in found
