import hashlib
import json

import msgspec
import pytest
from msgspec.structs import replace

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.identity import rom_name
from moonpearl.model.oot.tables import ITEMS, LOCATIONS
from moonpearl.model.seed import Hint, Placement
from moonpearl.model.storage import encode_pearl, read_pearl
from moonpearl.patcher.oot import PATCHER, items
from moonpearl.patcher.oot.patcher import OotPatcher
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.oot import container, messages, shops, tables, text
from moonpearl.rom_layouts.oot.identity import signature
from tests.patcher.oot.worlds import job, multiworld, solo
from tests.support.needs import ROOT

CHEST, SCRUB = "KF Midos Top Left Chest", "LW Deku Scrub Near Deku Theater Right"
STONE = "ZD Gossip Stone"


def test_a_world_comes_back_through_the_commands(cli, tmp_path):
    pearl = solo()
    pearl.world.texts = [Hint("Ganondorf Hint", "light_arrows", "Look in #the Lost Woods#.")]
    (tmp_path / "a.pearl").write_bytes(encode_pearl(pearl))
    assert cli("patch", tmp_path / "a.pearl", "--blank", "--out", tmp_path / "a.z64").status == 0
    found = json.loads(cli("inspect", tmp_path / "a.z64", "--json").out)
    assert found["placements"] == {name: {"item": p.item, "owner": 1} for name, p in pearl.world.placements.items()}
    assert found["entrances"] == pearl.world.entrances
    assert found["hints"] == [{"spot": hint.spot, "text": hint.text} for hint in pearl.world.hints]
    assert found["texts"] == [{"spot": "Ganondorf Hint", "text": "Look in #the Lost Woods#."}]
    assert (found["seed_id"], found["slot"]) == ("Test1", 1)


def test_a_stored_pearl_gives_the_same_items_doors_and_hints_in_every_release():
    image = PATCHER.build(job(read_pearl(ROOT / "tests/samples/oot-tables-1.pearl")))
    found = msgspec.to_builtins(PATCHER.inspect(image, ()))
    parts = [found[part] for part in ("placements", "entrances", "hints", "texts")] + [
        found["rolls"]["ice_trap_models"]
    ]
    digest = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
    assert digest == "d1c2f54ddad0bfd75ac5537462d1173e9e59e690d599e981bf29faac977a9e2d"


def test_inspect_reads_the_tables_and_no_copy_of_the_seed():
    image = bytearray(PATCHER.build(job(multiworld())))
    tables.write_overrides(image, tables.read_overrides(image) | {LOCATIONS[CHEST].key: tables.Override(6, 3)})
    assert PATCHER.inspect(bytes(image), ()).placements[CHEST] == Placement("Boomerang", 3)


def test_other_players_items():
    pearl = multiworld(triforce_hunt=True, triforce_goal_per_world=7)
    placements = pearl.world.placements
    placements |= {CHEST: Placement("Triforce Piece", 3), SCRUB: Placement("Triforce Piece", 2)}
    image = PATCHER.build(job(pearl))
    table = tables.read_overrides(image)
    held = {(placed.item, placed.owner): table[LOCATIONS[name].key] for name, placed in placements.items()}
    assert held == {
        ("Lamp", 1): (items.STAND_INS["progression"].id, 1, 0),
        ("Bow", 2): (ITEMS["Bow"].id, 2, 0),
        ("Progressive Hookshot", 3): (ITEMS["Progressive Hookshot"].id, 3, 0),
        ("Triforce Piece", 2): (0xCA, 2, 0),
        ("Triforce Piece", 3): (items.STAND_INS["Triforce Piece"].id, 3, 0),
    }
    said = messages.read_messages(image)[tables.item_row(held["Lamp", 1].item).read(image).message]
    assert b"an important item" in said and text.RECIPIENT in said
    assert (image[0x3480024], tables.TRIFORCE_GOAL.read(image).pieces) == (2, 7)
    assert image[0x3480034 + 16 : 0x3480034 + 24].hex() == "c4d3c9dfd8ccc9df"  # "Zoe the "


def test_a_stand_in_borrows_a_look_and_no_effect():
    image = PATCHER.blank(None)
    for item, value in (("Nothing", 1), ("Triforce Piece", 2)):
        row = tables.item_row(ITEMS[item].id)
        row.write(image, {**row.read(image), "effect": value, "action": value, "graphic": value})
    PATCHER.write(image, job(multiworld()))
    row = tables.item_row(items.STAND_INS["Triforce Piece"].id).read(image)
    assert (row.effect, row.action, row.graphic) == (1, 1, 2)


def test_an_ice_trap_looks_like_a_major_item_of_this_world():
    pearl = multiworld()
    pearl.world.placements[CHEST] = Placement("Ice Trap", 2)
    assert PATCHER.inspect(PATCHER.build(job(pearl)), ()).rolls["ice_trap_models"] == {CHEST: "Bow"}


def test_a_scrub_says_and_takes_its_rolled_price():
    pearl = solo()
    pearl.world.placements = {SCRUB: Placement("Bow", 1, price=7)}
    image = PATCHER.build(job(pearl))
    assert image[0xDF8684:0xDF8686] == b"\0\7"
    assert text.decode(messages.read_messages(image)[0x10A0]) == "7 Rupees"
    assert PATCHER.inspect(image, ()).placements == pearl.world.placements


def test_a_shelf_names_another_players_item_and_takes_its_price():
    pearl = multiworld()
    shelves = {"KF Shop Item 1": Placement("Buy Fish", 2), "KF Shop Item 7": Placement("Bow", 2, 5)}
    pearl.world.placements |= shelves | {"ZD Shop Item 5": Placement("Lamp", 1, 215)}
    image = PATCHER.build(job(pearl))
    assert image[0xC71ED0:0xC71ED2] + image[0xC720B0:0xC720B2] == bytes.fromhex("0007 0033")
    assert shelves.items() <= PATCHER.inspect(image, ()).placements.items()
    said = messages.read_messages(image)
    assert text.decode(said[0x8102]) == "#Lamp# for Ann, 215 Rupees" and 0x8100 not in said
    assert said[0x8103].rstrip(b"\0") == b"\x08Buy it for 215 Rupees?\t\1\1\x1b\5BBuy\1Don't buy\5@\2"


@pytest.mark.parametrize("words", ["Warp?", "Warp to #the area outside Ganon's Castle#?", "Wares " * 16 + "here."])
def test_a_choice_takes_the_last_two_lines_of_a_box(words):
    message = text.with_ending(text.encode(words), messages.BUY)
    assert [line[:1] for line in message.split(text.BOX)[-1].split(text.LINE)][2:] == [b"\x1b", b"D"]
    assert text.decode(message) == words


def test_the_pause_menu_names_a_reward_in_another_world():
    pearl = multiworld()
    pearl.world.rolls["reward_areas"] = {"Light Medallion": [1, "Palace of Darkness, far below the ground"]}
    image = PATCHER.build(job(pearl))
    assert (image[0x3481DE0], image[0x3481EA1:0x3481EB8]) == (1, b"Palace of Darkness, fa\0")


def test_a_new_save_is_signed_after_the_engines_own_starting_values():
    image = PATCHER.blank(None)
    image[0x34817A4:0x34817A8] = bytes.fromhex("0ED40010")
    PATCHER.write(image, job(multiworld()))
    signed = "".join(f"{0xBD4 + at:04x}01{byte:02x}" for at, byte in enumerate(signature(rom_name("Test2", 2))))
    assert image[0x34817A4:0x34817BC].hex() == f"0ed40010{signed}00000000"


def test_options():
    plain, other = (
        PATCHER.build(job(multiworld(), **each)) for each in ({}, {"z_targeting": "switch", "cart": "sc64"})
    )
    assert (plain[0xB71E6D], other[0xB71E6D]) == (1, 0)
    assert (n64_agent.installed_for(plain), n64_agent.installed_for(other)) == (None, "sc64")
    assert plain[0x3482EB0:0x3482EB4].hex() == "0c10cd56"
    called = (tables.FRAME_HOOK.read(other) & 0x3FFFFFF) * 4 - 0x400000 + 0x3480000
    routine = n64_agent.routine("sc64", acquire=0x80001DB0, release=0x80001DF4, then=0x80433558)
    assert other[called : called + len(routine)] == routine
    assert tables.read_overrides(other) == tables.read_overrides(plain)


def test_a_race_image_shows_nothing():
    inspection = PATCHER.inspect(PATCHER.build(job(replace(multiworld(), race=True))), ())
    assert inspection.race and not inspection.placements


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"placements": {"KF Midos Chest": Placement("Bow", 1)}}, "KF Midos Chest"),
        ({"placements": {CHEST: Placement("#Junk", 1)}}, "#Junk"),
        ({"placements": {CHEST: Placement("Bow", 1, price=5)}}, "only shelves"),
        ({"entrances": {"Market -> Moon": "Market -> Market Bazaar"}}, "Market -> Moon"),
        ({"rolls": {"skipped_locations": ["The Moon"]}}, "The Moon"),
        ({"rolls": {"reward_areas": {"Goron Ruby": [300, "Market"]}}}, "reward_areas"),
        ({"settings": {"starting_songs": ["polka"]}}, "polka"),
        ({"placements": {"KF Shop Item 7": Placement("Bow", 1, price=70_000)}}, "prices"),
        ({"hints": [Hint("Moon Stone", "junk", "Hi")]}, "Moon Stone"),
        ({"hints": [Hint(STONE, "junk", "word " * 300)]}, STONE),
    ],
)
def test_a_world_that_the_game_cannot_hold_is_refused(change, named):
    pearl = solo()
    with pytest.raises(BadInput, match=named):
        PATCHER.build(job(replace(pearl, world=replace(pearl.world, **change))))


@pytest.mark.parametrize(
    ("table", "offset"),
    [
        ("placements", tables.OVERRIDES.offset + 9),
        ("entrances", 0xBF023D),
        ("texts", 0x8EB000 + 12 * len(shops.SCRUB_MESSAGES) + 4),
        ("seed details", tables.PLAYER.offset),
    ],
)
def test_reading_back_catches_a_wrong_byte(table, offset):
    class Clumsy(OotPatcher):
        def write(self, image, job):
            super().write(image, job)
            image[offset] ^= 1

    with pytest.raises(CheckFailed, match=table):
        Clumsy().build(job(solo()))


def test_only_our_images_are_recognised():
    ours = PATCHER.build(job(multiworld()))
    assert PATCHER.recognises(ours)
    for other in (b"", container.MAGIC, container.MAGIC + bytes(0x8000), bytes(PATCHER.blank(None)), ours[:0x3490000]):
        assert not PATCHER.recognises(other)


@pytest.mark.parametrize("race", [False, True])
@pytest.mark.parametrize("plando", [{}, {"KF Midos Top Left Chest": "Bow"}])
def test_the_file_screen_says_what_is_true_of_the_seed(race, plando):
    pearl = multiworld(plando_items=plando)
    pearl.race = race
    assert PATCHER.build(job(pearl))[0x3481DC7:0x3481DC9] == bytes([not race, bool(plando)])
