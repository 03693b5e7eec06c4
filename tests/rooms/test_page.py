"""A room's own page, in a browser."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from msgspec.structs import replace

from moonpearl.model.storage import decode_pearl
from moonpearl.rooms.links import page_of
from tests.support.browser import chromium
from tests.support.live_seeds import small_seed
from tests.support.room_clients import hosting
from tests.web.stage import in_background


def get(url, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(url, headers=headers)) as response:
            return response.status, response.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


def test_a_room_without_a_password_shows_its_page_to_this_machine_alone(tmp_path):
    with in_background(lambda: hosting(tmp_path)) as hosted:
        status, page = get(page_of(hosted.link))
        assert (status, b"Ann.pearl" in page, b"Bob.pearl" in page) == (200, True, True)
        assert decode_pearl(get(f"{page_of(hosted.link)}?file=2")[1], "file").world.name == "Bob"
        status, page = get(page_of(hosted.link), Host="page.example")
        assert (status, b"Ann" in page) == (403, False)


@pytest.fixture
def race(tmp_path):
    seed = small_seed(race=True)
    seed.worlds[0] = replace(seed.worlds[0], name="Ann & SixteenLet")
    with in_background(lambda: hosting(tmp_path, seed, password="spectators")) as hosted:
        yield hosted


def test_in_a_race_a_page_gives_only_its_own_file_and_no_password(race):
    own, shared = (page_of(link).partition("#")[0] for link in (race.links.own(1), race.link))
    assert [get(f"{own}&file={slot}")[0] for slot in (1, 2)] == [200, 403]
    assert [get(f"{shared}&file={slot}")[0] for slot in (1, 2, "results")] == [403, 403, 200]
    assert race.links.own(1).password.encode() not in get(own)[1] + own.encode()


def test_a_racer_opens_the_page_with_their_link_and_it_follows_the_room(race):
    link = race.links.own(1)
    with chromium() as browser:
        page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
        page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
        page.goto(f"http://127.0.0.1:{race.port}/")
        page.fill("#secret", "wrong")
        page.keyboard.press("Enter")
        page.get_by_text("not a password of this room").wait_for()
        page.fill("#secret", str(link))
        page.keyboard.press("Enter")
        page.get_by_text(f"moonpearl play {link}").wait_for()
        assert 'patch "Ann & SixteenLet.pearl"' in page.inner_text("#join") and page.locator("#hints").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        race.room.slots[2].checked.add(0)
        page.locator("#players").get_by_text("1 of 3").wait_for()
    assert link.password not in "".join(requests)
