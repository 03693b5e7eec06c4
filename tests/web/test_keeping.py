"""On Make, nothing that was typed is lost, and a double click acts once."""

import json
import re

from moonpearl.model.folders import race_key_path
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.web import library
from tests.web import stage
from tests.web.steps import assert_usable, expect, pick, press, saved, setting, settled, upload

TABLE = b"game: alttp\ngoal: {ganon: 1}\nswords: {cases: [{when: {goal: pedestal}, then: vanilla}], else: assured}\n"


def players(page):
    return page.locator("#players button:not(.add)")


def load(page, **files):
    upload(page, "#files", {f"{name}.yaml": text.encode() for name, text in files.items()})
    expect(page.locator("#bar .said")).to_have_text(f"Loaded {', '.join(f'{name}.yaml' for name in files)}.")
    settled(page)


def test_the_form_outlasts_a_reload_another_page_and_a_restart(page):
    page.goto("make")
    page.check("#race")
    page.click("#lists summary")
    page.get_by_label("Name to add to Starting items").fill("Hookshot")
    expect(page.locator('datalist option[value="Moon Pearl"]')).to_have_count(1)
    page.fill("#name", "Ann")
    page.reload()
    expect(page.locator("#name")).to_have_value("Ann")
    page.goto("odds")
    page.goto("make")
    expect(page.locator("#race")).to_be_checked()
    page.press("#name", "Enter")
    settled(page)
    assert library.kept_seeds() == [] and "/make" in page.url
    assert b"Hookshot" in saved(page, page.locator("#save"))[1]
    with stage.serving() as restarted:
        page.goto(f"{restarted}make")
        expect(page.locator("#race")).to_be_checked()
        expect(page.locator("#name")).to_have_value("Ann")
        expect(setting(page, "starting_items")).to_have_value("Hookshot")


def test_two_tabs_keep_each_others_changes(page):
    page.goto("make")
    other = page.context.new_page()
    other.goto("make")
    pick(page, setting(page, "goal"), "pedestal")
    page.check("#race")
    settled(page)
    pick(other, setting(other, "swords"), "assured")
    expect(setting(other, "goal")).to_have_value("pedestal")
    expect(other.locator("#race")).to_be_checked()
    assert re.search(b"goal: pedestal\nswords: assured", saved(page, page.locator("#save"))[1])


def test_files_add_or_update_their_players_and_each_step_can_be_undone(page):
    page.goto("make")
    load(page, ann="game: alttp\nname: Ann")
    load(page, bob="game: alttp\nname: Bob")
    load(page, ann="game: alttp\nname: Ann\ngoal: pedestal", bob="game: alttp\nname: Bob", third="game: golden_sun")
    load(page, third="game: golden_sun")
    expect(players(page)).to_have_text(["Ann", "Bob", "Player3"])
    page.dblclick("#remove", delay=150)
    settled(page)
    expect(players(page)).to_have_text(["Ann", "Bob"])
    press(page, "Undo removing Player3")
    press(page, "Start over")
    expect(players(page)).to_have_text(["Player1"])
    press(page, "Undo starting over")
    expect(players(page)).to_have_text(["Ann", "Bob", "Player3"])
    expect(setting(page, "goal")).to_have_value("pedestal")


def test_a_table_is_saved_keeps_its_namesake_gives_back_what_it_set_aside_and_follows_choices(page):
    page.goto("make")
    pick(page, setting(page, "swords"), "swordless")
    upload(page, "#table_file", {"mine.yaml": b"game: alttp\nswords: {assured: 1}\n"})
    expect(page.locator("#table")).to_have_value("mine.yaml")
    upload(page, "#table_file", {"mine.yaml": TABLE})
    expect(page.locator("#table")).to_have_value("mine (2).yaml")
    _, file = saved(page, page.locator("#save"))
    assert load_requests([file])[0].table.settings == ("goal", "swords")
    pick(page, "#table", "Off")
    expect(setting(page, "swords")).to_have_value("swordless")
    press(page, "Start over")
    load(page, saved=file.decode())
    expect(page.locator("#table")).to_have_value("mine (2).yaml")
    pick(page, setting(page, "goal"), "pedestal")
    press(page, "Roll now")
    expect(setting(page, "swords")).to_have_value("vanilla")


def test_a_search_knows_other_names_and_says_when_it_finds_nothing(page):
    page.goto("make")
    page.fill("#find-setting", "keysanity")
    expect(setting(page, "dungeon_items")).to_be_visible()
    page.fill("#find-setting", "no such thing")
    expect(page.get_by_text("Nothing here matches")).to_be_visible()


def test_a_races_page_shows_its_settings_and_files_without_its_key(page):
    chosen = ["name=WWWWWWWWWWWWWWWW", "entrances=full", "placement=basic"]
    made = generate_seed(load_requests(game="alttp", overrides=chosen), race=True)
    stage.kept(made)
    key = race_key_path(made.seed.id).read_bytes()
    race_key_path(made.seed.id).unlink()
    page.goto(f"seed?id={made.seed.id}")
    expect(page.locator(".settings")).to_contain_text("Entrances: Full")
    expect(page.locator(".notice")).to_have_text(made.notices)
    expect(page.locator("#commitment")).to_have_value(re.compile("[0-9a-f]{64}"))
    assert saved(page, page.get_by_role("link", name="Save WWW"))[0] == "WWWWWWWWWWWWWWWW.pearl"
    page.click("#spoilers summary")
    assert_usable(page)
    upload(page, "#key", {"race.key": key})
    expect(page.get_by_role("button", name="The race is over")).to_be_visible()


WEIGHTS = """
name: Ann{number}
quantity: 2
game: {A Link to the Past: 1, Super Metroid: 1}
A Link to the Past: {goal: {pedestal: 1}}
Super Metroid: {}
"""


def test_another_tools_file_gives_its_players_with_all_their_draws(page):
    page.goto("make")
    load(page, weights=WEIGHTS)
    expect(players(page)).to_have_text(["Ann1", "Ann2"])
    expect(page.locator(".notice").first).to_be_visible()
    assert_usable(page)
    (request,) = load_requests([saved(page, page.locator("#save"))[1]])
    assert {each.game for each in request.alternatives} == {"alttp", "super_metroid"}
    press(page, "Roll now")
    expect(page.locator("#game")).to_have_value(re.compile("alttp|super_metroid"))
    page.click("#generate")
    expect(page.locator("main .rows > li strong")).to_have_text(["Ann1", "Ann2"])
    expect(page.locator(".notice").first).to_contain_text("Ann1: ")


def test_what_cannot_be_honoured_is_shown_and_left_out_only_on_request(page):
    file = "name: Bob\ngame: A Link to the Past\nA Link to the Past: {goal: pedestal, key_drop_shuffle: true}\n"
    page.goto("make")
    upload(page, "#files", {"bob.yaml": file.encode()})
    expect(page.locator("#upload")).to_contain_text("key_drop_shuffle")
    expect(players(page)).to_have_text(["Player1"])
    press(page, "Load without them")
    expect(players(page)).to_have_text(["Bob"])
    expect(setting(page, "goal")).to_have_value("pedestal")
    expect(page.get_by_text("Left out, as not supported: key_drop_shuffle")).to_be_visible()
    presets = {name: {"bridge": name, "open_forest": "open", "trials": 2} for name in ("open", "stones")}
    upload(page, "#files", {"presets.json": json.dumps(presets).encode()})
    page.fill("#upload_preset", "stones")
    press(page, "Load it")
    expect(setting(page, "bridge")).to_have_value("stones")
