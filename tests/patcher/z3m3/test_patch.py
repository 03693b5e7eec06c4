"""The whole path on two synthetic ROMs, with an engine from a loopback server. Offsets are those of SMZ3's source."""

import hashlib
import json
import random
import struct
import zipfile
from functools import cache
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import moonpearl.patcher.z3m3
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Placement
from moonpearl.model.storage import encode_pearl
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS
from moonpearl.model.z3m3 import CATALOG, ZELDA_LOCATIONS
from moonpearl.patcher.alttp.source import JAPAN_1_0
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.patcher.z3m3 import PATCHER
from moonpearl.patcher.z3m3.hyrule import hyrule_writes
from moonpearl.patcher.z3m3.image import Z3m3Patcher
from moonpearl.rom_layouts.alttp.text import decode_message, encode_script
from moonpearl.rom_layouts.z3m3.cartridge import COMBO
from moonpearl.rom_layouts.z3m3.hyrule import LOCATIONS
from tests.patcher.super_metroid import expectations, synthetic
from tests.patcher.super_metroid.synthetic import Reader, accepting, metroid_rom, metroid_source, pinned, sample
from tests.support.downloads import serving

PEARL = sample("z3m3")
SAMPLE_DIGEST = "d4a976dd1dd0809fe9cc36271a5ac42956275c9e86ffd4dfeb5274076ec6535f"
OPTIONS = resolve_options(PATCHER.options, {})
STAND_INS = {"progression": "Crateria Boss Card", "useful": "Crateria L2 Card", "filler": "Crateria L1 Card"}
REFILL_ROOM = 152


@cache
def zelda_rom():
    rom = bytearray(random.Random(2).randbytes(1 << 20))
    rom[0x7FC0:0x7FDC] = b"ZELDANODENSETSU".ljust(21) + bytes(7)
    return bytes(rom)


@cache
def engine():
    """It does to the tables what the real one does: a new refill room, a moved Morph Ball and 395 messages."""
    messages = b"\xfb" + (encode_script("The engine") + b"\xfb") * 395
    edited = 0x30000 + synthetic.pointer(DOORS[synthetic.ENGINE_DOOR].entry_record)
    runs = {
        0x0FED00: metroid_rom()[ROOMS[REFILL_ROOM].address :][:39],
        0x039A7A: b"\x00\xed",
        0x0F86EC: bytes.fromhex("23ef45291a00"),
        edited + 10: synthetic.ENGINE_DOOR_CODE.to_bytes(2, "little"),
        0x5C8000: messages,
    }
    return synthetic.ips(runs, (0x5C8000, 0x7355, 0xFF))


def patcher_for(*url):
    return Z3m3Patcher(metroid_source(), accepting(JAPAN_1_0, zelda_rom()), pinned("zsm.ips.gz", engine(), *url))


def with_world(**changes):
    return replace(PEARL, world=replace(PEARL.world, **changes))


def written(pearl):
    """Hyrule's tables alone, which is much quicker than a whole image."""
    image = bytearray(6 << 20)
    shown = {
        name: placed if placed.item in COMBO.item_codes else replace(placed, item="Missile")
        for name, placed in pearl.world.placements.items()
    }
    for table, value in hyrule_writes(pearl, shown).items():
        table.write(image, value)
    return image


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    """With the engine alone, and finished."""
    folder = tmp_path_factory.mktemp("engine")
    (folder / "zsm.ips.gz").write_bytes(engine())
    job = Job(PEARL, [metroid_rom(), zelda_rom()], OPTIONS, [folder])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOONPEARL_HOME", str(folder))
        return bytes(patcher_for().apply_engine(job)), patcher_for().build(job)


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sm.sfc").write_bytes(metroid_rom())
    Path("zelda.sfc").write_bytes(zelda_rom())
    Path("Zoe.pearl").write_bytes(encode_pearl(PEARL))
    with serving({"/zsm.ips.gz": engine()}, monkeypatch) as running:
        monkeypatch.setattr(moonpearl.patcher.z3m3, "PATCHER", patcher_for(running.url))
        yield running


@pytest.mark.parametrize("expectation", expectations.ALL, ids=lambda expectation: expectation.__name__)
def test_zebes(images, expectation):
    readers = (Reader(image, lambda address: address & 0x3FFFFF, {REFILL_ROOM: 0xED00}) for image in images)
    expectation(PEARL.world, *readers)


def test_the_portals_records_stay(images):
    for record in (0x8976, 0x8BCE, 0x9306, 0x97C2, 0xA8F4, 0xA894, 0xAE00, 0xAE0C):
        assert images[1][0x30000 + record :][:12] == images[0][0x30000 + record :][:12]


def test_both_roms_are_interleaved_under_one_checksum(images):
    image = images[1]
    assert image[0x3F8000:0x400000] == metroid_rom()[0x1F8000:0x200000]
    assert image[0x1E0000:0x1E8000] == metroid_rom()[0x2F0000:0x2F8000]
    assert image[0x5F8000:] == zelda_rom()[0xF8000:]
    total = sum(image[:0x400000]) + 2 * sum(image[0x400000:]) & 0xFFFF
    assert struct.unpack_from("<HH", image, 0x40FFDC) == (total ^ 0xFFFF, total)
    assert image[0xFFC0:0xFFE0] == image[0x40FFC0:0x40FFE0]
    assert image[0xFF60:0xFF75] == image[0xFFC0:0xFFD5] == f"MP002_{PEARL.seed_id}".encode().ljust(21, b"\0")


def test_either_order_gives_the_same_image_and_inspect_reads_it(cli, server, images):
    done = cli("patch", "Zoe.pearl", "zelda.sfc", "sm.sfc", "--out", "one.sfc")
    assert done.status == 0, done.err
    assert "pause and press Select and X" in done.out
    with zipfile.ZipFile("zelda.zip", "w") as archive:
        archive.writestr("Zelda.smc", bytes(0x200) + zelda_rom())
    cli("patch", "Zoe.pearl", "sm.sfc", "zelda.zip", "--out", "other.sfc")
    assert Path("one.sfc").read_bytes() == Path("other.sfc").read_bytes() == images[1]
    assert server.requests == ["/zsm.ips.gz"]

    found, world = json.loads(cli("inspect", "one.sfc", "--json").out), PEARL.world
    stand_ins = {
        name: replace(world.placements[name], item=STAND_INS[kind]) for name, kind in PEARL.foreign_classes.items()
    }
    assert stand_ins.keys() & SPOTS.keys() and stand_ins.keys() & set(ZELDA_LOCATIONS)
    assert found["placements"] == msgspec.to_builtins(world.placements | stand_ins)
    assert (found["game"], found["slot"], found["entrances"]) == ("z3m3", 2, world.entrances)
    assert found["rolls"] == {name: world.rolls[name] for name in ("caps", "medallions")}
    assert [sign["text"] for sign in found["texts"][:2]] == [
        "THE TOWER OPENS FOR 1 CRYSTAL.",
        "TO HARM GANON YOU NEED 5 CRYSTALS.",
    ]


@pytest.mark.parametrize(
    ("roms", "message"),
    [
        (["sm.sfc", "us.sfc"], "us.sfc is the US release of A Link to the Past"),
        (["pal.sfc", "zelda.sfc"], "pal.sfc is the European release of Super Metroid"),
        (["zelda.sfc", "text.sfc"], "text.sfc (5 bytes) is not a ROM"),
        (["sm.sfc", "sm.sfc"], "needs your ROM of A Link to the Past"),
        (["zelda.sfc"], "needs your ROM of Super Metroid"),
    ],
)
def test_the_wrong_or_missing_rom_is_named_before_any_download(cli, server, roms, message):
    Path("us.sfc").write_bytes(zelda_rom().replace(b"ZELDANODENSETSU    ", b"THE LEGEND OF ZELDA"))
    Path("pal.sfc").write_bytes(metroid_rom()[:0x7FD9] + b"\2" + metroid_rom()[0x7FDA:])
    Path("text.sfc").write_bytes(b"hello")
    done = cli("patch", "Zoe.pearl", *roms, "--out", "game.sfc")
    assert (done.status, server.requests, Path("game.sfc").exists()) == (2, [], False)
    assert message in done.err


def test_a_corrupt_engine_is_refused(cli, server):
    server.files["/zsm.ips.gz"] += b"\0"
    done = cli("patch", "Zoe.pearl", "sm.sfc", "zelda.sfc", "--out", "game.sfc")
    assert (done.status, Path("game.sfc").exists()) == (2, False)
    assert "SHA-256" in done.err


def test_the_messages_that_the_engine_lacks_are_added(images):
    messages = [decode_message(message) for message in images[1][0x5C8000:0x5CF355].split(b"\xfb")[1:-1]]
    assert messages[:395] == ["THE ENGINE"] * 395
    assert len(messages) == 0x195 and all(messages)
    assert messages[0x190 - 1].startswith("THE TOWER")


def test_every_location_and_item_has_a_place_of_its_own():
    rows = [location.row for location in LOCATIONS.values()]
    assert LOCATIONS.keys() == set(ZELDA_LOCATIONS)
    assert len(set(rows)) == len({location.cell.offset for location in LOCATIONS.values()}) == len(LOCATIONS)
    # The engine takes these for prizes and refills, and does not look them up.
    assert not set(rows) & {0x20, 0x26, 0x2E, 0x2F, 0x30, 0x32, 0x37, 0x38, 0x39, 0xC5, 0xC6, 0xC7, 0xC8}
    assert CATALOG.item_ids.keys() <= COMBO.item_codes.keys()
    assert len(set(COMBO.item_codes.values())) == len(COMBO.item_codes)


@pytest.mark.parametrize(
    ("location", "cell", "placed", "row"),
    [
        ("Link's House", 0x41E9BC, Placement("Morph Ball", 2), (0, 0xB4, 2)),
        ("Mushroom", 0x400013, Placement("Hookshot", 3), (1, 0x0A, 3)),
        ("Tower of Hera - Basement Cage", 0x400162, Placement("Small Key (Tower of Hera)", 2), (0, 0x24, 2)),
        ("Tower of Hera - Basement Cage", 0x400162, Placement("Small Key (Tower of Hera)", 3), (1, 0xAA, 3)),
        ("Secret Passage", 0x41E971, Placement("Small Key (Hyrule Castle)", 2), (0, 0xA0, 2)),
    ],
)
def test_a_location_names_a_row_and_the_row_an_item(location, cell, placed, row):
    image = written(with_world(placements=PEARL.world.placements | {location: placed}))
    assert struct.unpack_from("<3H", image, 0x386800 + 8 * image[cell]) == row
    if "Cage" in location:
        assert image[0x49E3BB] == (0xE4 if placed.owner == 2 else 0xEB)


def test_prizes_and_medallions():
    prizes = {"Eastern Palace - Prize": Placement("Crystal 5", 2), "Ice Palace - Prize": Placement("Blue Pendant", 2)}
    rolls = {"medallions": {"mire": "Quake", "turtle_rock": "Ether"}}
    image = written(with_world(placements=PEARL.world.placements | prizes, rolls=rolls))

    def cells(*offsets):
        return bytes(image[offset] for offset in offsets).hex()

    assert cells(0x42A09D, 0x4ABEF8, 0x4ABEF9, 0x400052, 0x40007C, 0x41C6FE, 0x405100, 0x42D59A) == "043264406e061116"
    assert cells(0x42A0A4, 0x4ABF5A, 0x4ABF5B, 0x400059, 0x400073, 0x41C705, 0x405107, 0x42D5BF) == "0234600069021311"
    assert cells(0x400022, 0x40CFF2, 0x40D0D1, 0x40D1B0, 0x400023, 0x40D020, 0x40D0FF, 0x40D1DE) == "0251080001511800"


@pytest.mark.parametrize(
    ("goal", "rule", "open_pyramid"), [("ganon", 3, 0), ("fast_ganon", 4, 1), ("all_dungeons", 2, 0)]
)
def test_goals(goal, rule, open_pyramid):
    image = written(with_world(settings={"goal": goal, "tower_crystals": 0, "ganon_crystals": 6}))
    assert [image[at] for at in (0x40003E, 0x40008B, 0x40005E, 0x40005F, 0x347200)] == [rule, open_pyramid, 0, 6, 4]


def test_keysanity_and_the_boss_count_reach_the_engines_switches():
    image = written(with_world(settings=PEARL.world.settings | {"key_shuffle": "keysanity", "tourian_bosses": 1}))
    assert [image[at] for at in (0x347006, 0x400045, 0x40016A, 0x347200)] == [1, 0x0F, 1, 1]
    assert [written(PEARL)[at] for at in (0x347006, 0x347200)] == [0, 4]


def test_cosmetics_change_nothing_else(cli, server, images):
    options = ("--heart-beep", "off", "--heart-color", "blue", "--quick-swap")
    assert cli("patch", "Zoe.pearl", "sm.sfc", "zelda.sfc", "--out", "game.sfc", *options).status == 0
    image, plain = bytearray(Path("game.sfc").read_bytes()), images[1]
    assert (image[0x400033], image[0x40004B], image[0x4DFA1E:0x4DFA32:2]) == (0, 1, b"\x2c" * 10)
    for start, size in ((0x400033, 1), (0x40004B, 1), (0x4DFA1E, 20), (0xFFDC, 4), (0x40FFDC, 4)):
        image[start : start + size] = plain[start : start + size]
    assert image == plain


def test_the_read_back_notices_a_wrong_row(images):
    image = bytearray(images[1])
    image[0x41E9BC], image[0x400013] = image[0x400013], image[0x41E9BC]
    with pytest.raises(CheckFailed, match="Link's House"):
        PATCHER.check(bytes(image), Job(PEARL, options=OPTIONS))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"entrances": {"10:6": "14:1", "14:1": "10:6"}}, "a portal to Hyrule"),
        ({"placements": PEARL.world.placements | {"Nowhere": Placement("Bow", 2)}}, "'Nowhere' is unknown"),
        ({"placements": PEARL.world.placements | {"Ice Palace - Prize": Placement("Bow", 2)}}, "no prize 'Bow'"),
        ({"placements": PEARL.world.placements | {"Library": Placement("Crystal 1", 2)}}, "no such item"),
        ({"settings": {"goal": "pedestal"}}, "settings are wrong"),
        ({"rolls": {}}, "medallions are damaged"),
    ],
)
def test_a_world_that_the_game_cannot_hold_is_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        PATCHER.build(Job(with_world(**{"entrances": {}} | changes), options=OPTIONS))


def test_the_stored_sample_gives_the_items_random_numbers_and_drops_of_release_0_1():
    image = PATCHER.build(Job(PEARL, options=OPTIONS))
    tables = image[0x386000:0x387000] + image[0x420000:0x420400] + image[0x46FA78:0x46FAB0]
    assert hashlib.sha256(tables).hexdigest() == SAMPLE_DIGEST
