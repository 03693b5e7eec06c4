"""Making a seed, patching it, and odds, in a browser."""

import json
import multiprocessing
import re
from pathlib import Path

import moonpearl.patcher.alttp
from moonpearl.games import GAMES, catalog_of
from moonpearl.model.folders import data_folder
from moonpearl.model.storage import encode_pearl
from moonpearl.model.zips import zipped
from moonpearl.seeds.permalinks import permalink_of
from moonpearl.web import library
from tests.patcher.alttp import worlds
from tests.support.downloads import serving
from tests.support.fakes.servers import FakeBridge
from tests.support.fakes.snes import CartInConsole
from tests.support.rigs import noisy_memory
from tests.support.seeds import generated
from tests.web.steps import assert_usable, error, expect, pick, press, saved, setting, settled, tab_to, upload


def made_seed(page):
    page.wait_for_url("**/seed?id=*")
    return library.kept_seed(page.url.partition("id=")[2])


def test_the_keyboard_alone_makes_the_seed_that_the_command_makes(page, cli, tmp_path):
    page.goto("./")
    assert_usable(page)
    tab_to(page, ".steps [href=make]")
    page.keyboard.press("Enter")
    page.wait_for_url("**/make")
    tab_to(page, "#name")
    page.keyboard.type("Zoë & 'Al'")
    tab_to(page, "#preset")
    page.keyboard.type("B")
    expect(setting(page, "placement")).to_have_value("basic")
    expect(page.locator("#preset")).to_be_focused()
    tab_to(page, "#number")
    page.keyboard.type("7")
    tab_to(page, "#generate")
    page.keyboard.press("Enter")
    expect(page.locator("#bar progress")).to_be_visible()
    seed = made_seed(page)
    expect(page.locator("#verdict")).to_have_text("Verified beatable")
    assert_usable(page)

    chosen = ("--preset", "beginner", "--set", "name=Zoë & 'Al'", "--seed", 7)
    cli("generate", "--game", "alttp", *chosen, "--out", tmp_path / "s")
    name, data = saved(page, page.get_by_role("link", name="Save Zoë"))
    assert data == (tmp_path / "s" / name).read_bytes()
    expect(page.locator("#permalink")).to_have_value(permalink_of(seed))


def test_every_game_has_a_form_with_help(page, cli):
    page.goto("make")
    for game in reversed(GAMES):
        pick(page, "#game", catalog_of(game).title)
        options = json.loads(cli("options", game, "--json").out)["options"]
        helps = dict(
            page.locator("#settings .field .help").evaluate_all("(all) => all.map((p) => [p.id, p.textContent])")
        )
        assert len(helps) == len(options)
        assert page.locator("#preset option").count() > 2
        assert all(helps[f"set.{option['name']}-help"].startswith(option["help"]) for option in options)
    assert_usable(page)
    page.fill("#find-setting", "must HOLD")
    expect(page.locator("#settings .field:visible label")).to_have_text(["Plando items"])


def test_a_setting_that_clashes_gives_way_and_the_page_says_so(page):
    page.goto("make")
    said = page.locator("#bar .said")
    pick(page, setting(page, "placement"), "basic")
    pick(page, setting(page, "dungeon_items"), "mcs")
    pick(page, setting(page, "entrances"), "crossed")
    expect(setting(page, "placement")).to_have_value("advanced")
    expect(setting(page, "dungeon_items")).to_have_value("standard")
    expect(said).to_contain_text("Setting Entrances to Crossed changed Placement from Basic to Advanced.")
    pick(page, setting(page, "placement"), "basic")
    expect(setting(page, "entrances")).to_have_value("none")
    expect(said).to_have_text("Setting Placement to Basic changed Entrances from Crossed to None.")
    page.fill("#find-setting", "changed")
    expect(page.locator("#settings .field.changed:visible label")).to_have_text(["Placement"])


def test_mistakes_stand_beside_their_fields_and_the_form_keeps_its_values(page, cli, tmp_path):
    page.goto("make")
    page.fill("#name", "Ann")
    page.click("#lists summary")
    setting(page, "starting_items").fill("Hookshoot")
    page.fill("#number", "12")
    press(page, "Add a player")
    setting(page, "starting_items").fill("")
    press(page, "Make the seed")
    message = error(page, "set.starting_items").inner_text()
    refusal = cli("generate", "--game", "alttp", "--set", "starting_items=Hookshoot", "--out", tmp_path / "s").err
    assert "Hookshot" in message and message in refusal
    expect(page.locator("#name")).to_have_value("Ann")
    expect(setting(page, "starting_items")).to_be_focused()
    expect(page.locator("#number")).to_have_value("12")

    setting(page, "starting_items").fill("")
    page.get_by_label("Name to add to Starting items").fill("Hookshot")
    page.keyboard.press("Enter")
    expect(setting(page, "starting_items")).to_have_value("Hookshot")
    press(page, "Player2")
    page.fill("#name", "ann")
    press(page, "Make the seed")
    expect(error(page, "name")).to_contain_text("Two players are named")
    upload(page, "#files", {"<i>.yaml": b"game: alttp\ngaol: ganon\n"})
    expect(error(page, "files")).to_have_text(re.compile(r"^_i_\.yaml:2: .*Did you mean 'goal'"))
    press(page, "Remove this player")
    expect(setting(page, "starting_items")).to_have_value("Hookshot")


def test_settings_files_load_save_and_make_a_multiworld(page, cli, tmp_path):
    files = {
        "ann.yaml": b"\xef\xbb\xbfgame: alttp\r\nname: Ann\r\n"
        b"Goal: {ganon: 3, pedestal: 1}\r\nplando_items: {Library: Lamp}\r\n",
        "bob.yaml": b"game: golden_sun\nname: Bob\nship: random\n",
    }
    page.goto("make")
    upload(page, "#files", files)
    expect(page.locator("#players button")).to_have_text(["Ann", "Bob", "+ Add a player"])
    expect(setting(page, "goal")).to_have_value("{ganon: 3, pedestal: 1}")
    name, files["ann.yaml"] = saved(page, page.locator("#save"))
    assert name == "Ann.yaml"
    page.fill("#number", "5")
    page.click("#generate")
    seed = made_seed(page)
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    cli("generate", *(tmp_path / name for name in files), "--seed", 5, "--out", tmp_path / "s")
    assert json.loads((tmp_path / "s/seed.json").read_bytes())["id"] == seed.id
    assert seed.worlds[0].placements["Library"].item == "Lamp"
    assert saved(page, page.get_by_role("link", name="every player's"))[1] == (tmp_path / "s/players.zip").read_bytes()


def test_a_permalink_rebuilds_its_seed(page):
    original = generated(game="golden_sun").seed
    page.goto("make")
    page.click("#from-link summary")
    page.fill("#permalink", permalink_of(original)[:-9])
    press(page, "Use it")
    expect(error(page, "permalink")).to_contain_text("damaged or cut short")
    page.fill("#permalink", f" {permalink_of(original)} ")
    page.keyboard.press("Enter")
    assert made_seed(page) == original


def test_random_settings_roll_in_the_open_or_in_secret_for_a_race(page):
    page.goto("make")
    upload(page, "#table_file", {"mine.yml": b"game: alttp\nworld: {retro: 1}\nswords: {assured: 1, vanilla: 1}\n"})
    expect(setting(page, "world")).to_have_value("")
    press(page, "Roll now")
    expect(setting(page, "world")).to_have_value("retro")
    pick(page, "#table", "mine.yaml")
    pick(page, setting(page, "goal"), "pedestal")
    page.check("#race")
    page.click("#generate")
    seed = made_seed(page)
    world = seed.worlds[0]
    assert seed.race and world.secret_settings
    assert (world.settings["world"], world.settings["goal"]) == ("retro", "pedestal")
    assert not re.search("retro|permalink|spoiler.txt", page.content(), re.IGNORECASE)
    expect(page.locator("#commitment")).to_have_value(re.compile("[0-9a-f]{64}"))
    page.click("#spoilers summary")
    assert_usable(page)
    page.once("dialog", lambda dialog: dialog.accept())
    assert b"retro" in saved(page, page.get_by_role("button", name="The race is over"))[1]


def test_cancelling_stops_the_generator(page):
    page.goto("make")
    upload(page, "#files", {f"{number}.yaml": b"game: oot" for number in range(60)})
    expect(page.locator("#generate")).to_contain_text("60 players")
    page.click("#generate")
    expect(page.locator("#bar .working")).to_contain_text("Laying out")
    (generator,) = multiprocessing.active_children()
    press(page, "Cancel")
    expect(page.locator("#bar .said")).to_have_text("Cancelled.")
    assert multiprocessing.connection.wait([generator.sentinel], 60)
    assert library.kept_seeds() == []


def test_patching_remembers_the_rom_saves_the_game_and_sends_it_to_a_cart(page, stack, cli, tmp_path, monkeypatch):
    rom = bytearray(worlds.make_rom())
    # A map mode and a reset vector, by which a cart's ROM is known.
    rom[0x7FD5], rom[0x7FFD] = 0x20, 0x80
    monkeypatch.setattr(worlds, "make_rom", lambda: bytes(rom))
    stand_in = worlds.synthetic.__wrapped__()
    engine = stack.enter_context(serving({"/engine": stand_in.engine}, monkeypatch))
    monkeypatch.setattr(moonpearl.patcher.alttp, "PATCHER", stand_in.patcher(f"{engine.url}/engine"))
    pearl = encode_pearl(worlds.make_pearl())
    page.goto("patch")
    upload(page, "#pearl", {"Ann.pearl": pearl[:-20]})
    expect(error(page, "pearl")).to_have_text(re.compile(r"^Ann\.pearl "))
    dropped = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "Ann.pearl"));
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("h1").dispatchEvent(drop);
    }"""
    page.evaluate(dropped, list(pearl))
    page.wait_for_url(re.compile("world="))
    expect(page.locator("#patch")).to_be_disabled()
    page.select_option('[name="option.heart_color"]', "blue")
    upload(page, "#rom", {"mario.sfc": bytes(1000)})
    expect(error(page, "rom")).to_have_text(re.compile(r"^mario\.sfc .* Pass an unmodified copy"))
    upload(page, "#rom", {"zelda.smc": bytes(512) + stand_in.rom})
    expect(page.locator("#roms .tag")).to_have_text("Remembered")
    upload(page, '[name="option.sprite"]', {"link.zspr": b"nonsense"})
    press(page, "Patch")
    expect(error(page, "option.sprite")).to_contain_text("link.zspr")
    upload(page, '[name="option.sprite"]', {})
    page.check('[name="option.quick_swap"]')
    page.select_option('[name="option.heart_color"]', "green")
    press(page, "Patch")
    # Save hands out what the form shows, and not the game that was made before.
    page.select_option('[name="option.heart_color"]', "blue")
    name, image = saved(page, page.locator("#save"))
    assert_usable(page)

    monkeypatch.chdir(tmp_path)
    Path("Ann.pearl").write_bytes(pearl)
    assert cli("patch", "Ann.pearl", "--heart-color", "blue", "--quick-swap", "--share", "ann.mpatch").status == 0
    assert Path(name).read_bytes() == image

    cart = CartInConsole(noisy_memory("snes"))
    monkeypatch.setenv("MOONPEARL_DEVICES", stack.enter_context(FakeBridge("sni", cart)).uri)
    press(page, "Send it")
    expect(page.locator("#outcome .said")).to_contain_text(f"Sent /moonpearl/{name}")
    expect(page.locator("#outcome .said")).to_contain_text("connect on the Play page")
    assert cart.files[cart.running] == image

    page.goto("patch")
    upload(page, "#pearl", {"ann.mpatch": Path("ann.mpatch").read_bytes()})
    page.click("#patch")
    assert saved(page, page.locator("#save")) == ("Test123-ann.sfc", image)

    page.goto("patch")
    upload(page, "#pearl", {"players.zip": zipped({"Ann.pearl": pearl, "how-to-join.txt": b""})})
    page.click("#share summary")
    assert saved(page, page.get_by_role("button", name="BPS"))[1].startswith(b"BPS1")
    for copy in (data_folder() / "roms").iterdir():
        copy.write_bytes(b"damaged")
    page.select_option('[name="option.heart_color"]', "yellow")
    page.click("#save")
    expect(error(page, "", "#build")).to_contain_text("Choose your ROM again")


def test_odds_follow_what_is_learned(page, cli):
    page.goto("odds?table=alttp-daily")
    basic = page.locator('[id="odds-placement=basic"]')
    expect(basic).to_contain_text("55.2%")
    page.click('[id="odds-dungeon_items=full"]')
    expect(page.locator("#known")).to_contain_text("20% of seeds")
    page.click('[id="odds-placement=advanced"]')
    expect(basic).to_have_count(0)
    given = ("--given", "dungeon_items=full", "--given", "placement=advanced")
    exact = json.loads(cli("odds", "alttp-daily", "entrances=none", *given, "--json").out)["probability"]
    expect(page.locator('[id="odds-entrances=none"]')).to_have_attribute("title", f"Exactly {exact}")
    assert_usable(page)
    page.go_back()
    expect(basic).to_have_count(1)

    page.get_by_role("link", name="ootmm").click()
    page.click('[id="odds-triforcePieces=unset"]')
    expect(page.locator("#odds-goal a")).to_have_count(2)
    expect(page.locator("#odds-goal a .help").first).to_contain_text("/")
    press(page, "Roll one")
    assert "triforcePieces" not in page.input_value("#rolled")
    expect(page.locator("#rolled")).to_have_value(re.compile(r"\nv2\.\S+$"))
    page.keyboard.press("Escape")
    upload(page, "#table_file", {"bad.yaml": b"a: {x: -1}"})
    expect(error(page, "table_file")).to_contain_text("bad.yaml:1: ")
    upload(page, "#table_file", {"mine.yaml": b"about: <b>mine</b>\na: {<i>x: 1, y: 3}"})
    expect(page.locator("#odds .bars a")).to_have_text([re.compile(r"<i>x\s*25%"), re.compile(r"Y\s*75%")])
    settled(page)
    expect(page.locator("#table")).to_contain_text("<b>mine</b>")
