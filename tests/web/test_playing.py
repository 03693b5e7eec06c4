"""Playing, hosting, the tracker and advice, in a browser, with simulated consoles."""

import re
import time

import pytest

from moonpearl.games import GAMES, catalog_of
from moonpearl.model.storage import encode_pearl, encode_seed
from moonpearl.playing.tracking import Tracking
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.seed_folder import write_seed
from moonpearl.seeds.settings import load_requests
from tests.support.seeds import generated, where
from tests.web import stage
from tests.web.steps import assert_usable, error, expect, pick, press, setting, settled, tab_to, upload

MARKUP = "<img src=x onerror=alert(1)> & </p>"


def until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def open_room(page, advice=False):
    page.click("#network summary")
    page.fill("#port", "0")
    page.set_checked("#advice", advice)
    press(page, "Open the room")


def track(page, tab="checks"):
    page.goto(f"tracker?tab={tab}")
    press(page, "Connect")


def in_logic(pearl, checked=()):
    return [location for area in Tracking(pearl).view(checked).areas for location in area.in_logic]


def test_a_host_and_a_player_share_items_chat_hints_and_advice(page, plug_in):
    made = generated(players=2)
    ann, bob = stage.kept(made)
    game = plug_in(ann)
    host = page.context.new_page()
    host.goto(f"seed?id={made.seed.id}")
    host.get_by_role("link", name="Host this seed").click()
    host.click("#rules summary")
    host.fill("#hint_cost", "lots")
    open_room(host, advice=True)
    expect(error(host, "hint_cost")).to_contain_text("0 to 100")
    assert_usable(host)
    host.fill("#hint_cost", "0")
    press(host, "Open the room")

    page.goto("play")
    page.fill("#link", "not a link")
    press(page, "Connect")
    expect(error(page, "link")).to_contain_text("not a room's address")
    page.fill("#link", host.input_value("#join-link"))
    page.keyboard.press("Enter")
    expect(page.locator("#device-link")).to_contain_text("Device connected")
    expect(page.locator("#room-link")).to_contain_text("Room connected")

    page.fill("#text", MARKUP)
    gift = next(location for location, placed in ann.world.placements.items() if placed.owner == 2)
    game.find(gift)
    for each in (page, host):
        expect(each.locator("#feed")).to_contain_text(f"to Player2 ({gift})")
    expect(host.locator("#progress li").first).to_contain_text(re.compile("online.*1 of 216", re.DOTALL))
    # What was being typed has outlasted the updates.
    page.keyboard.press("Enter")
    host.fill("#text", MARKUP)
    host.keyboard.press("Enter")
    for each in (page, host):
        expect(each.locator("#feed")).to_contain_text(f"Player1: {MARKUP}")
        expect(each.locator("#feed")).to_contain_text(f"Host: {MARKUP}")
        expect(each.locator("#text")).to_have_value("")

    expect(page.locator("#price")).to_contain_text("free")
    page.fill("#item", "Progressive Sword")
    page.get_by_role("button", name="Buy a hint").dblclick(delay=150)
    settled(page)
    for each in (page, host):
        expect(each.locator("#hints")).to_contain_text("Player1's Progressive Sword is at")
        expect(each.locator("#hints li")).to_have_count(1)
        assert_usable(each)
    expect(page.locator("#feed")).to_contain_text("A hint costs")
    for count, step in enumerate(("Progress is possible", "It is in ", "The area is ", "The location is "), 1):
        page.click("#ask")
        expect(page.locator(".advice li")).to_have_count(count)
        expect(page.locator(".advice li").last).to_contain_text(step)

    host.fill("#item", "Hamer")
    press(host, "Give")
    expect(error(host, "item")).to_contain_text("Did you mean 'Hammer'?")
    host.fill("#item", "hammer")
    press(host, "Give")
    until(lambda: game.granted == [catalog_of("alttp").item_ids["Hammer"]])
    page.goto("tracker?tab=checks")
    expect(page.locator("#items")).to_contain_text("Hammer")
    expect(page.locator(".emptied")).to_contain_text([f"{ann.world.placements[gift].item} for Player2"])

    page.goto("play")
    press(page, "Disconnect")
    host.fill("#location", gift)
    press(host, "Take back")
    expect(host.locator("#progress li").first).to_contain_text(re.compile("offline.*0 of 216", re.DOTALL))
    press(host, "Close the room")
    open_room(host)
    host.get_by_role("button", name="Join with my own game").click()
    expect(host.locator("#room-link")).to_contain_text("Room connected")
    expect(host.locator("#game")).to_contain_text(re.compile(r"1 of 216 checked,\s+1 received"))
    press(host, "Am I stuck?")
    expect(host.locator("#stuck")).to_contain_text("The host has not turned advice on.")

    host.goto("host")
    host.select_option("#player", bob.world.name)
    host.once("dialog", lambda dialog: dialog.accept() if "Player2's world" in dialog.message else dialog.dismiss())
    press(host, "Release their world")
    expect(host.locator("#feed p").last).to_have_text("The host released Player2's world: 216 items.")
    expect(host.locator("#progress li").last).to_contain_text("216 of 216")
    port = host.input_value("#join-link")
    press(host, "Close the room")
    stage.kept(generated())
    host.goto("host")
    expect(host.locator("#seed option:checked")).to_contain_text(re.compile("Player1, Player2.*has a room"))
    expect(host.locator("#hint_cost")).to_have_value("0")
    press(host, "Open the room")
    expect(host.locator("#join-link")).to_have_value(port)
    expect(host.locator("#progress li").last).to_contain_text("216 of 216")


def test_each_link_that_is_down_is_named(page, plug_in, stack, tmp_path):
    made = generated(players=2)
    page.goto("play")
    assert_usable(page)
    press(page, "Set up BizHawk")
    expect(page.locator("#emulators .said")).to_contain_text("Lua Console")
    press(page, "Connect")
    expect(page.locator("#device-link")).to_contain_text("Device not connected")
    expect(page.locator("#device-link")).to_contain_text("Get your emulator or cart ready")
    assert_usable(page)
    press(page, "Find the problem")
    expect(page.locator("#findings")).to_contain_text("failed")
    press(page, "Disconnect")

    game = plug_in(pearls_of(made.seed)[0])
    listening = Listening(port=0, password="right")
    with stage.in_background(lambda: host_room(made.seed, tmp_path / "room", listening)) as hosted:
        page.fill("#link", str(hosted.link).replace("right", "wrong"))
        press(page, "Connect")
        expect(page.locator("#trouble")).to_contain_text("has another password")
        page.fill("#link", str(hosted.link))
        press(page, "Connect")
        expect(page.locator("#room-link")).to_contain_text("Room connected")
        game.emulator.stalled = True
        expect(page.locator("#device-link")).to_contain_text("Device not connected")
        press(page, "Disconnect")


def test_a_failed_test_of_the_room_goes_when_the_room_is_back(page, plug_in, tmp_path):
    made = generated(players=2)
    plug_in(pearls_of(made.seed)[0])
    with stage.in_background(lambda: host_room(made.seed, tmp_path / "room", Listening(port=0))) as hosted:
        page.goto("play")
        page.fill("#link", str(hosted.link))
        press(page, "Connect")
        expect(page.locator("#room-link")).to_contain_text("Room connected")
    press(page, "Find the problem")
    expect(page.locator("#findings")).to_contain_text("Room: failed")
    with stage.in_background(lambda: host_room(made.seed, tmp_path / "room")):
        expect(page.locator("#findings")).to_have_count(0)


def test_host_says_what_is_wrong_with_a_bundle_or_a_race_without_its_key(page, tmp_path):
    write_seed(generated(players=2), tmp_path / "open")
    write_seed(generate_seed(load_requests(game="alttp"), race=True), tmp_path / "race", key=tmp_path / "key")
    page.goto("host")
    for path, words in {
        "open/players.zip": "Choose the seed.json",
        "race/seed.sealed": "together with its key",
    }.items():
        page.set_input_files("#seed_files", tmp_path / path)
        expect(error(page, "seed_files")).to_contain_text(words)


@pytest.mark.parametrize("name", GAMES)
def test_the_tracker_follows_each_game(page, plug_in, name):
    (pearl,) = stage.kept(generated(game=name))
    game, start = plug_in(pearl), in_logic(pearl)
    track(page)
    expect(page.locator("#in-logic")).to_have_text(str(len(start)))
    for location in start:
        game.find(location)
    expect(page.locator("#done")).to_have_text(str(len(start)))
    shown = page.locator(".ready li").evaluate_all("(checks) => checks.map((check) => check.dataset.text)")
    assert shown and sorted(shown) == sorted(in_logic(pearl, start))
    held = page.locator("#items").text_content()
    assert all(placed.item in held for location, placed in pearl.world.placements.items() if location in start)


def test_alone_the_page_gives_advice_step_by_step_and_asks_for_a_missing_pearl(page, plug_in):
    (pearl,) = pearls_of(generated().seed)
    game = plug_in(pearl)
    game.find("Link's House")
    track(page)
    page.goto("play")
    expect(page.locator("#stuck")).to_contain_text("Choose your .pearl")
    page.goto("tracker?tab=checks")
    expect(page.locator("#choose")).to_contain_text(f"Seed {pearl.seed_id} of A Link to the Past is running")
    assert_usable(page)
    upload(page, "#pearl", {"other.pearl": encode_pearl(pearls_of(generated(game="golden_sun").seed)[0])})
    expect(error(page, "pearl")).to_contain_text("Choose the .pearl that it was patched from")
    upload(page, "#pearl", {"mine.pearl": encode_pearl(pearl)})
    expect(page.locator("#done")).to_have_text("1")
    assert_usable(page)
    for count in (1, 2, 3):
        press(page, re.compile("Am I stuck|Ask again"))
        expect(page.locator(".advice li")).to_have_count(count)
        if count == 1:
            classes, placed = catalog_of("alttp").item_classes, pearl.world.placements
            game.find(
                next(
                    name
                    for name in in_logic(pearl)[::-1]
                    if classes[placed[name].item] == "filler" and name not in game.found
                )
            )
            expect(page.locator("#done")).to_have_text("2")
    location = page.locator(".advice li").last.inner_text().removeprefix("The location is ").removesuffix(".")
    assert location in in_logic(pearl, ["Link's House"])
    page.fill("#find-check", location)
    game.find(location)
    expect(page.locator("#done")).to_have_text("3")
    expect(page.locator(".advice li")).to_have_count(3)
    press(page, "Ask again")
    expect(page.locator(".advice li")).to_have_text([re.compile("Progress is possible")])
    expect(page.locator(".emptied li:visible")).to_contain_text([pearl.world.placements[location].item])


def test_doors_are_noted_by_keyboard_drawn_and_kept_over_a_restart(page, plug_in):
    (pearl,) = stage.kept(generated("entrances=crossed", "dungeon_items=full"))
    plug_in(pearl)
    before = len(in_logic(pearl))
    track(page, "doors")
    expect(page.locator("#open-doors")).to_contain_text("Kakariko Shop")
    tab_to(page, "#find-door")
    page.keyboard.type("kakariko shop\n")
    expect(page.locator("#find-lead")).to_be_focused()
    # The tracker takes the player's word, whatever the seed says.
    page.keyboard.type("blinds\n")
    expect(page.locator("#in-logic")).to_have_text(str(before + 5))
    expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator("#find-door")).to_be_focused()
    for door, lead in (
        ("Library", "Nothing useful"),
        ("Dam", "Elder House (East)"),
        ("Potion Shop", "Elder House (West)"),
    ):
        page.fill("#find-door", door)
        page.keyboard.press("Enter")
        expect(page.locator("#dialog-title")).to_have_text(f"Where did {door} lead?")
        expect(page.locator("#lead")).not_to_contain_text("Blinds Hideout")
        page.locator("#lead").get_by_role("button", name=lead).click()
        expect(page.locator("#noted li").first).to_contain_text(f"{door} → {lead}")
        expect(page.locator("#dialog")).to_be_hidden()
        settled(page)
    assert_usable(page)
    press(page, "Forget Library")
    page.click("#tab-clues")
    pick(page, '[name="clue.mire"]', "Quake")

    with stage.serving() as restarted:
        page.goto(f"{restarted}tracker?tab=routes")
        upload(page, "#pearl", {"mine.pearl": encode_pearl(pearl)})
        expect(page.locator(".map")).to_contain_text("Kakariko Shop → Blinds Hideout")
        expect(page.locator(".map rect")).to_have_count(2)
        assert_usable(page)
        expect(page.locator(".map")).to_contain_text("Elder House (West) ← Potion Shop")
        page.click("#tab-doors")
        expect(page.locator("#noted li")).to_have_count(3)
        page.click("#tab-clues")
        expect(page.locator('[name="clue.mire"]')).to_have_value("Quake")
    expect(page.locator("#gone")).to_be_visible()


def test_a_race_has_no_logic_hints_or_advice(page, plug_in, tmp_path):
    made = generate_seed(load_requests(game="golden_sun", players=2), race=True)
    write_seed(made, tmp_path / "race", key=tmp_path / "race.key")
    sealed, key = (tmp_path / "race/seed.sealed").read_bytes(), (tmp_path / "race.key").read_bytes()
    pearl = pearls_of(made.seed)[0]
    game = plug_in(pearl)
    page.goto("host")
    upload(page, "#seed_files", {"seed.sealed": sealed})
    expect(error(page, "seed_files")).to_contain_text("Choose it together with its key")
    upload(page, "#seed_files", {"race.key": key, "seed.sealed": sealed})
    open_room(page, advice=True)
    expect(error(page, "advice")).to_contain_text("A race room gives no advice. Untick it.")
    page.uncheck("#advice")
    press(page, "Open the room")
    page.get_by_role("button", name="Join with my own game").click()
    expect(page.locator("#room-link")).to_contain_text("Room connected")
    expect(page.locator("#stuck, #hint")).to_have_count(0)
    page.goto("tracker?tab=checks")
    game.find(next(iter(pearl.world.placements)))
    expect(page.locator("#done")).to_have_text("1")
    expect(page.locator("#stuck, #in-logic, .ready li, .maybe li")).to_have_count(0)


def test_rolled_settings_stay_hidden_until_the_player_enters_them(page, plug_in, tmp_path):
    (tmp_path / "table.yaml").write_text("game: alttp\nentrances: {simple: 1}\nswords: {assured: 1}\n")
    made = generate_seed(load_requests(random_settings=str(tmp_path / "table.yaml")), 1)
    page.goto("host")
    upload(page, "#seed_files", {"seed.json": encode_seed(made.seed)})
    expect(page.locator("#seed")).to_have_value(made.seed.id)
    (pearl,) = pearls_of(made.seed)
    plug_in(pearl).find(where(pearl.world, "Hookshot"))
    open_room(page)
    page.get_by_role("button", name="Join with my own game").click()
    expect(page.locator("#game")).to_contain_text("Player1: 1 checked")
    page.goto("host")
    expect(page.locator("#progress .meter")).to_have_text("1 checked")
    page.goto("tracker?tab=checks")
    expect(page.locator("#grid .held")).to_contain_text(["Hookshot"])
    expect(page.locator("#tabs a")).to_have_text(["Checks", "Settings"])
    expect(page.locator("#in-logic")).to_have_count(0)
    page.get_by_role("link", name="Enter what you have learned").click()
    expect(setting(page, "entrances")).to_have_value("none")
    assert_usable(page)
    setting(page, "entrances").select_option("simple")
    setting(page, "triforce_pieces_required").fill("5")
    press(page, "Track with these")
    expect(error(page, "set.triforce_pieces_required")).to_contain_text("does nothing")
    setting(page, "triforce_pieces_required").fill("20")
    press(page, "Track with these")
    expect(page.locator("#tab-doors")).to_be_visible()
    expect(page.locator("#in-logic")).to_be_visible()
    expect(page.locator("#grid .held")).to_contain_text(["Hookshot"])
