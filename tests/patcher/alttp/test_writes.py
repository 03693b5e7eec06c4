import hashlib
import struct

import pytest

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Hint, Placement, Player
from moonpearl.model.storage import read_pearl
from moonpearl.patcher.alttp import PATCHER, items
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.alttp import entrances, switches, text
from moonpearl.rom_layouts.alttp.items import LOCATIONS
from tests.patcher.alttp.worlds import blank_job, build, make_pearl
from tests.support.needs import ROOT

CHEST = "Eastern Palace - Big Chest"


def message(image, spot):
    return text.MESSAGES.read(image)[text.MESSAGE_IDS[spot] - 1]


def test_a_stored_pearl_gives_the_same_bytes_in_every_release():
    image = build(read_pearl(ROOT / "tests" / "samples" / "alttp-tables-1.pearl"), flashing="original")
    assert hashlib.sha256(image).hexdigest() == "66c35df609a5526538a0375b1790670d461ffb47460cc669e4bc51068ed67b1e"


@pytest.mark.parametrize("world", ["standard", "inverted"])
def test_a_shuffle_reads_back(world):
    pearl = make_pearl(world=world, entrances="insanity")
    found = PATCHER.inspect(bytes(0x200) + build(pearl), ())
    assert sorted(found.entrances.values()) == sorted(pearl.world.entrances.values())
    for door, interior in pearl.world.entrances.items():
        assert entrances.ENTRANCE_IDS[found.entrances[door]] == entrances.ENTRANCE_IDS[interior]
    assert pearl.world.exits.items() <= found.exits.items()


def test_inspect_reads_the_games_own_table():
    image = bytearray(build(make_pearl()))
    image[0xE9BC] = 0x0A
    assert PATCHER.inspect(bytes(image), ()).placements["Link's House"] == Placement("Hookshot", 1)
    image[0xE9BC] = 0xFE
    with pytest.raises(BadInput, match="Link's House holds no known item"):
        PATCHER.inspect(bytes(image), ())


@pytest.mark.parametrize("offset", [0xE9BC, 0xDBB80, 0x15DB5, 0x18005E, 0x184902, 0xE7355, 0xE0000, 0x3FFFFF])
def test_the_read_back_catches_one_wrong_byte(offset):
    pearl = make_pearl(entrances="full")
    image = bytearray(build(pearl))
    image[offset] ^= 1
    if offset != 0x3FFFFF:
        snes.write_checksum(image)
    with pytest.raises(CheckFailed):
        PATCHER.check(bytes(image), blank_job(pearl))


def test_the_read_back_catches_a_wrong_translation(monkeypatch):
    monkeypatch.setattr(items, "item_code", lambda name: 0x0A)
    with pytest.raises(CheckFailed, match="placements"):
        build(make_pearl())


@pytest.mark.parametrize(
    ("placed", "code", "owner"),
    [
        (Placement("Big Key (Eastern Palace)", 1), 0x32, 0),
        (Placement("Big Key (Ice Palace)", 1), 0x96, 0),
        (Placement("Big Key (Eastern Palace)", 2), 0x9D, 2),
        (Placement("Hookshot", 3), 0x5C, 3),
    ],
)
def test_codes_owners_and_stand_ins(placed, code, owner):
    pearl = make_pearl()
    pearl.players += [Player(2, "Bo", "alttp"), Player(3, "Zoë", "oot")]
    pearl.world.placements[CHEST], pearl.foreign_classes = placed, {CHEST: "useful"}
    image = build(pearl)
    assert (LOCATIONS[CHEST].item.read(image), LOCATIONS[CHEST].owner.read(image)) == (code, owner)
    assert image[0x195FFC + 64 :][:8].hex() == "76296b2961297f00"


def test_the_last_of_255_players_fits():
    pearl = make_pearl()
    pearl.players += [Player(slot, f"Player {slot}", "alttp") for slot in range(2, 256)]
    pearl.world.placements[CHEST] = Placement("Lamp", 255)
    assert PATCHER.inspect(build(pearl), ()).placements[CHEST].owner == 255


@pytest.mark.parametrize(
    ("start", "save"),
    [
        (["Progressive Bow"] * 2, {0x340: 1, 0x38E: 0xE0}),
        (["Progressive Sword"] * 9 + ["Progressive Glove"], {0x359: 4, 0x354: 1}),
        (["Pegasus Boots", "Flippers"], {0x355: 1, 0x356: 1, 0x379: 0x6E}),
        (["Flute", "Shovel"], {0x34C: 3, 0x38C: 5}),
        (["Bottle (Bee)", "Bottle"], {0x34F: 2, 0x35C: 2, 0x35D: 7}),
        (["Piece of Heart"] * 5 + ["Boss Heart Container"], {0x36B: 1, 0x36C: 0x28, 0x36D: 0x28}),
        (["Rupees (300)", "Bombs (10)", "Bombs (3)"], {0x360: 0x2C, 0x361: 1, 0x362: 0x2C, 0x363: 1, 0x343: 10}),
        (["Small Key (Hyrule Castle)", "Small Key (Ganons Tower)"], {0x37C: 1, 0x37D: 1, 0x389: 1}),
        (["Big Key (Tower of Hera)", "Map (Misery Mire)"], {0x366: 0x20, 0x369: 1}),
    ],
)
def test_starting_items(start, save):
    equipment = switches.STARTING_EQUIPMENT.read(build(make_pearl(start=start)))
    empty = {0x36C: 0x18, 0x36D: 0x18, 0x379: 0x68}
    assert {offset: value for offset, value in enumerate(equipment, 0x340) if value} == empty | save


def test_the_escape_supplies_a_starting_weapon():
    pearl = make_pearl(world="standard", start=["Fire Rod"])
    pearl.world.placements["Link's Uncle"] = Placement("Lamp", 1)
    image = build(pearl)
    assert (image[0x18004E], image[0x180185]) == (4, 0x80)


def test_maps_reveal_misery_mire_too():
    pearl = make_pearl(dungeon_items="mc")
    assert pearl.world.placements["Misery Mire - Prize"].item == "Crystal 6"
    image = build(pearl)
    assert switches.MAP_REVEALS.read(image) == {"sahasrahla": 0x2000, "bomb_shop": 0x0140}
    assert (image[0x18016A], image[0x180045]) == (0x16, 0x0C)


def test_a_players_name_in_a_hint_is_never_a_command():
    pearl = make_pearl()
    pearl.world.hints = [Hint("dark_sanctuary_yes", "item", "Zoë@\n{NOTEXT}\n> waits")]
    assert message(build(pearl), "dark_sanctuary_yes") == text.encode_script("Zoe notext waits")


def test_inverted_renames_the_start_and_every_seed_has_the_licence():
    image = build(make_pearl(world="inverted"))
    assert message(image, "menu_start_2").hex().startswith("fe6d00fc00e4fe6ad8")
    assert message(image, "menu_start_2").endswith(b"\xf8\xff" + text.encode_script("Dark Chapel") + b"\xfe\x72")
    assert "PERMISSION IS HEREBY GRANTED" in text.decode_message(message(image, "death_mountain_bullied_no_pearl"))


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda world: world.placements.pop(CHEST), "is empty"),
        (lambda world: world.placements.update({CHEST: Placement("Spoon", 1)}), "no item 'Spoon'"),
        (lambda world: world.entrances.update({"Trapdoor": "Dam"}), "no door 'Trapdoor'"),
        (lambda world: world.exits.update({"Sanctuary Exit": "Bat Cave Drop"}), "a hole"),
        (lambda world: world.settings.update(goal="tea"), "tea"),
        (lambda world: world.rolls.pop("shops"), "shops"),
        (lambda world: world.rolls.update(start_inventory=["Triforce"]), "cannot start Link with 'Triforce'"),
        (lambda world: world.texts.append(Hint("sign_ganon", "goal", "word " * 300)), "does not fit"),
    ],
)
def test_a_world_that_the_game_cannot_hold_is_refused(damage, named):
    pearl = make_pearl()
    damage(pearl.world)
    with pytest.raises(BadInput, match=named):
        build(pearl)


def zspr(colors=bytes(range(0x7C)), kind=1):
    body = struct.pack("<IHIHH6x", 29, 0x7000, 29 + 0x7000, len(colors), kind) + b"\x5a" * 0x7000 + colors
    total = (sum(b"ZSPR\x01" + body) + 0x1FE) & 0xFFFF
    return b"ZSPR\x01" + struct.pack("<HH", total, total ^ 0xFFFF) + body


def test_cosmetics_change_nothing_of_the_seed_or_the_save(tmp_path):
    (tmp_path / "hero.zspr").write_bytes(zspr())
    plain = build(make_pearl())
    styled = build(make_pearl(), sprite=tmp_path / "hero.zspr", heart_color="blue", no_music=True, menu_speed="instant")
    assert (styled[0x86FFF], styled[0xDD309], styled[0xDEDF5], styled[0x6FA30]) == (0x5A, 1, 0x78, 0x2C)
    assert (styled[0x18021A], styled[0x180048], styled[0x6DD9A]) == (1, 0xE8, 0x20)
    assert PATCHER.inspect(styled, ()) == PATCHER.inspect(plain, ())
    for table in (switches.ROM_NAME, switches.RANDOM_NUMBERS, switches.DROP_PACKS):
        assert table.read(styled) == table.read(plain)


@pytest.mark.parametrize(
    ("data", "named"),
    [(zspr()[:-1], "ends early"), (zspr()[:-1] + b"!", "checksum"), (zspr(kind=2), "not a sprite for the player")],
    ids=["cut", "changed", "other kind"],
)
def test_a_damaged_sprite_is_refused(tmp_path, data, named):
    (tmp_path / "hero.zspr").write_bytes(data)
    with pytest.raises(BadInput, match=named):
        build(make_pearl(), sprite=tmp_path / "hero.zspr")
