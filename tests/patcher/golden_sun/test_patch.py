"""The whole path, from the command line, on a made-up ROM and a made-up engine."""

import hashlib
import io
import json
import zipfile
from dataclasses import replace
from functools import cache

import msgspec
import pytest

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.golden_sun.tables import LOCATIONS
from moonpearl.model.seed import Placement
from moonpearl.model.storage import encode_pearl, read_pearl, read_seed
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.golden_sun.engine import ICON_FILE, Write, install, parse_writes
from moonpearl.patcher.golden_sun.report import report
from moonpearl.patcher.golden_sun.rolling import roll_tables
from moonpearl.patcher.golden_sun.settings import with_checked_settings
from moonpearl.patcher.golden_sun.source import LOST_AGE
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.map_code import read_file
from moonpearl.seeds.pearls import pearls_of
from tests.generator.golden_sun.seeds import generate, mixed
from tests.support.browser import chromium
from tests.support.needs import ROOT

SLOTS = slice(0xFA00A0, 0xFA00DE)
ICONS = b"const fillerItemIcon = [0x1, 2];\nconst usefulItemIcon = [3];\nconst progressionItemIcon = [4,\n 5];"
CHANGES = {
    "adjust_equipment_stats": ("equipment", {"attack": (50, 150), "defence": (50, 150), "price": (66, 134)}),
    "adjust_equipment_prices": ("equipment", {"price": (80, 120)}),
    "adjust_djinn_power": ("djinn_attacks", {"power": (80, 120)}),
    "adjust_summon_power": ("summons", {"power": (80, 120)}),
    "adjust_psynergy_power": ("psynergy", {"power": (80, 120)}),
    "adjust_psynergy_cost": ("psynergy", {"cost": (60, 140)}),
    "adjust_psynergy_levels": ("classes", {}),
    "adjust_character_stats": ("characters", {}),
    "class_psynergy": ("classes", {}),
}


@cache
def original_tables():
    image = bytearray(blank_image())
    roll_tables(image, with_checked_settings(pearl_of())).write(image)
    return report(image)


def retail():
    rom = bytearray(blank_image()[: tables.RETAIL_SIZE])
    rom[SLOTS] = bytes(SLOTS.stop - SLOTS.start)
    return bytes(rom)


def pearl_of(**settings):
    return pearls_of(generate(**settings).seed)[0]


def written(pearl):
    image = bytearray(blank_image())
    PATCHER.write(image, Job(pearl))
    return image


def word(image, offset, size=2):
    return int.from_bytes(image[offset : offset + size], "little")


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """Pin a ROM and an engine of our own in place of the real ones."""
    general = f"""
        writeArray(rom, 0xFA00A0, {list(blank_image()[SLOTS])});
        write32b(rom, 0x100790C, 0x12345678); // write16b(rom, 0x100790C, 0x0);
        writeArray(mapCode[1656][1], 0x35F4, [0x1, 0xF0, 0x32, 0xFA]);
    """
    sources = {"innate/general.js": general.encode(), ICON_FILE: ICONS}
    files = [EngineFile(name, hashlib.sha256(data).hexdigest(), ("unused",)) for name, data in sources.items()]
    (folder := tmp_path / "engine").mkdir()
    for file in files:
        (folder / file.file_name).write_bytes(sources[file.name])
    monkeypatch.setattr(PATCHER, "engine_files", files)
    monkeypatch.setattr(PATCHER, "sources", (replace(LOST_AGE, md5s=(hashlib.md5(retail()).hexdigest(),)),))
    return folder


def test_a_zipped_rom_becomes_the_world(cli, tmp_path, engine):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as folder:
        folder.writestr("tla.gba", retail())
    (rom := tmp_path / "tla.zip").write_bytes(archive.getvalue())
    options = [part for name in CHANGES for part in ("--set", f"{name}={'group' if 'class' in name else 'on'}")]
    run = tmp_path / "run"
    done = cli("generate", "--game", "golden_sun", *options, "--rom", rom, "--engine", engine, "--out", run)
    assert done.status == 0, done.err
    (patched,), seed = run.glob("*.gba"), read_seed(run / "seed.json")
    shown = json.loads(cli("inspect", patched, "--json").out)
    assert shown["placements"] == msgspec.to_builtins(seed.worlds[0].placements)
    assert shown["hints"] == [{"spot": hint.spot, "text": hint.text} for hint in seed.worlds[0].hints]
    assert all(shown["rolls"][table] != original_tables()[table] for table, _ in CHANGES.values())

    image = patched.read_bytes()
    assert (len(image), word(image, 0x100790C, 4)) == (0x1007910, 0x12345678)
    assert read_file(image, 1656)[0x35F4:] == bytes.fromhex("01f032fa")
    assert [word(image, offset, 4) for offset in (0x3D4DC, 0x3D4E0, 0x3DA74)] == [0x8FFAE1C, 0x8FFAA00, 0x8FFAA00]
    assert image[0x100311C:][:12] == bytes.fromhex("000a0401 0a0a0501 0b0a0601")
    assert [image[word(image, 0xFFAE10 + 4 * icon, 3)] for icon in range(3)] == [3, 4, 1]

    again = cli("patch", next(run.glob("*.pearl")), rom, "--engine", engine, "--out", tmp_path / "again.gba")
    assert again.status == 0 and (tmp_path / "again.gba").read_bytes() == image
    assert "already patched" in cli("patch", next(run.glob("*.pearl")), patched, "--out", tmp_path / "x.gba").err


@pytest.mark.parametrize(
    ("title", "size", "named"),
    [
        (b"Golden_Sun_AAGSE01", 0x800000, "the first Golden Sun"),
        (b"GOLDEN_SUN_BAGFD01", 0x1000000, "German release"),
        (b"OUGONTAIYO_BAGFJ01", 0x1000000, "Japanese release"),
        (b"GOLDEN_SUN_BAGFE01", 0x1000000, "patched or damaged"),
        (b"GOLDEN_SUN_BAGFE01", 0xF80000, "trimmed"),
        (b"", 0xA0, "not a ROM that this game can use"),
    ],
)
def test_another_rom_is_refused_by_name(cli, tmp_path, title, size, named):
    (rom := tmp_path / "game.gba").write_bytes((bytes(0xA0) + title).ljust(size, b"\0"))
    refused = cli("patch", ROOT / "tests/samples/golden_sun.pearl", rom, "--out", tmp_path / "out.gba")
    assert refused.status == 2 and named in refused.err
    assert not (tmp_path / "out.gba").exists()


def test_inspect_lists_a_rolled_table_a_row_to_a_line(cli, tmp_path):
    (rom := tmp_path / "game.gba").write_bytes(image := written(read_pearl(ROOT / "tests/samples/golden_sun.pearl")))
    lines = cli("inspect", rom).out.splitlines()
    first = report(image)["equipment"][0]
    assert lines[lines.index("  equipment:") + 1] == "    " + ", ".join(f"{key} {first[key]}" for key in first)


def test_a_stored_world_gives_the_same_bytes_in_every_release():
    image = written(read_pearl(ROOT / "tests/samples/golden_sun.pearl"))
    assert hashlib.sha256(image).hexdigest() == "6d808caef90cf5d630295446aba2ccf38d93d0eb1979ac9a32b0018868b9be2f"


@pytest.mark.parametrize("setting", CHANGES)
def test_a_setting_changes_its_own_fields_alone(setting):
    table, ranges = CHANGES[setting]
    before = original_tables()
    pearl = with_checked_settings(pearl_of(**{setting: "element" if setting == "class_psynergy" else True}))
    image = bytearray(blank_image())
    roll_tables(image, pearl).write(image)
    after = report(image)
    assert {name for name in before if before[name] != after[name]} == {table}
    for old, new in zip(before[table], after[table], strict=True) if ranges else ():
        assert all(old[field] == new[field] for field in old.keys() - ranges.keys())
        assert all(old[key] * low // 100 <= new[key] <= old[key] * high / 100 for key, (low, high) in ranges.items())


def test_rows_get_the_type_that_their_contents_need():
    pearl = pearl_of(item_shuffle="vanilla", ship="door_unlocked")
    wanted = {
        "Madra - Nurse's Cap": ("Mimic 3", 0x81, 2),
        "Dehkan Plateau - Elixir": ("Reveal", 0x84, 0xE90),
        "Air's Rock - Mimic": ("Iris", 0x84, 0xF1C),
        "Aqua Rock - Mimic": ("Herb", 0x80, 180),
        "Indra Cavern - Zagan": ("82 coins", 0x80, 0x8052),
        "Osenia Cavern - Megaera": ("Megaera", 0x84, 0xF11),
        "Madra Catacombs - Tremor Bit": ("Tremor Bit", 0x84, 0xE87),
        "Daila - Herb": ("Sand", 2, 0xE8B),
        "Tundaria Tower - Center Prong": ("Growth", 0x83, 0xE0C),
    }
    pearl.world.placements |= {name: Placement(item, 1) for name, (item, _, _) in wanted.items()}
    image = written(pearl)
    for name, (_, kind, contents) in wanted.items():
        offset = LOCATIONS[name].rows[-1].offset
        assert (word(image, offset), word(image, offset + 6)) == (kind, contents), name
    assert (word(image, 0xF2220 + 6), word(image, 0xFA00C8)) == (0xE8B, 0xE0C)
    assert image[0xF4280:][:18] == bytes.fromhex("220f 7308 4408 6308 6408 6508 6708 8509 0000")
    assert read_file(image, 1623)[0x1DA2:] == b"\xe0\xbd"
    assert read_file(image, 1616)[0x3844:][:24] == bytes.fromhex(
        "9d00ffff 01000000 00009001 00000000 0000a802 00400100"
    )
    assert image[0xFA0024:][:4] == bytes([0, 1, 1, 1])


@pytest.mark.parametrize("game", ["golden_sun", "alttp"])
def test_another_players_item_shows_as_a_token_of_its_class(game):
    made = mixed(1, f"{{game: {game}, name: Bob}}")
    pearl, classes = pearls_of(made.seed)[0], made.multiverse.catalogs[2].item_classes
    image, seen = PATCHER.build(Job(pearl)), set()
    for name, placed in pearl.world.placements.items():
        if placed.owner == 2:
            row = LOCATIONS[name].rows[0]
            seen.add((classes[placed.item], word(image, row.offset + (0 if row.is_special else 6))))
    assert seen == {("useful", 0xA00), ("progression", 0xA0A), ("filler", 0xA0B)}
    owners = {name: placed.owner for name, placed in PATCHER.inspect(image, ()).placements.items()}
    assert owners == {name: placed.owner for name, placed in pearl.world.placements.items()}


@pytest.mark.parametrize("field", [0, 4, 6])
def test_a_rom_whose_chests_are_not_the_known_ones_is_refused(field):
    image = bytearray(blank_image())
    image[LOCATIONS["Madra - Elixir"].rows[0].offset + field] ^= 1
    with pytest.raises(CheckFailed, match="Madra - Elixir"):
        PATCHER.write(image, Job(pearl_of()))


def test_the_check_notices_a_changed_byte():
    pearl = pearl_of(adjust_summon_power=True)
    image = written(pearl)
    for offset, table in [(0xF2234 + 6, "locations"), (tables.ABILITIES.offset + 45, "tables")]:
        image[offset] ^= 1
        with pytest.raises(CheckFailed, match=table):
            PATCHER.check(bytes(image), Job(pearl))
        image[offset] ^= 1
    pearl.world.hints[0] = msgspec.structs.replace(pearl.world.hints[0], text="Something else.")
    with pytest.raises(CheckFailed, match="hints"):
        PATCHER.check(bytes(image), Job(pearl))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda world: world.settings.update(ship="raft"), "settings"),
        (lambda world: world.placements.pop("Daila - Herb"), "Daila - Herb"),
        (lambda world: world.placements.update({"Daila - Herb": Placement("Hookshot", 1)}), "no item 'Hookshot'"),
        (lambda world: world.placements.update({"Daila - Herb": Placement("Mimic 1", 1)}), "not a chest"),
    ],
)
def test_a_damaged_world_gets_a_message(damage, message):
    pearl = pearl_of()
    damage(pearl.world)
    with pytest.raises(BadInput, match=message):
        written(pearl)


def test_only_literal_writes_are_read_from_the_engine():
    source = b"""
        /* rom[0x1] = 0x1;
           rom[0x2] = 0x2; */
        rom[0x10] = 0xA; rom[0xFA0000 + elem * 0x24] = id;
        writeArray(rom, 0x20, [0x1, 0xB5,
            0x0]); //write32b(rom, 0x30, 0x1);
        write16b(rom, 0x40, 0xE08C); require('fs').rmSync('everything');
        mapCode[1611][0] = true; mapCode[1611][1][0x117E] = 0xB;
    """
    assert parse_writes(source) == [
        Write(None, 0x10, b"\x0a"),
        Write(None, 0x20, b"\x01\xb5\x00"),
        Write(None, 0x40, b"\x8c\xe0"),
        Write(1611, 0x117E, b"\x0b"),
    ]


@pytest.mark.parametrize("statement", [b"write16b(rom, 0x100790F, 0x1);", b"mapCode[1723][1][0x0] = 0x1;"])
def test_an_engine_that_writes_outside_the_game_is_refused(statement):
    with pytest.raises(BadInput, match="outside"):
        install(b"", {"stray.js": statement})


def test_the_seed_page_gives_the_same_rom_in_a_browser(cli, tmp_path, engine):
    (rom := tmp_path / "tla.gba").write_bytes(retail())
    (pearl := tmp_path / "Ann.pearl").write_bytes(encode_pearl(pearl_of()))
    outputs = ["--out", tmp_path / "game.gba", "--page", tmp_path / "seed.html"]
    assert cli("patch", pearl, rom, "--engine", engine, *outputs).status == 0
    with chromium() as browser:
        page = browser.new_page()
        page.goto((tmp_path / "seed.html").as_uri())
        page.set_input_files("#rom", rom)
        with page.expect_download() as download:
            page.click("#save")
        assert download.value.path().read_bytes() == (tmp_path / "game.gba").read_bytes()
