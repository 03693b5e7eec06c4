"""The whole path on a synthetic cartridge, with an engine whose small script takes the place of ours."""

import hashlib
import io
import json
import zipfile
from dataclasses import dataclass, replace

import pytest

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.folders import cache_folder
from moonpearl.model.oot.tables import LOCATIONS, Key
from moonpearl.model.streams import Stream
from moonpearl.patcher.oot import PATCHER, engine, packing, source
from moonpearl.patcher.oot.agreement import check_agreement
from moonpearl.patcher.oot.blank import blank_slots
from moonpearl.patcher.oot.patcher import OotPatcher
from moonpearl.patcher.roms import SourceRom, find_roms
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.oot import container, tables
from tests.patcher.oot.worlds import job, multiworld, solo

# It checks how it was called, and then hands over the changes that the test has prepared.
SCRIPT = b"""
import json, pathlib, sys
assert json.load(open(sys.argv[1]))["icons"]
assert not pathlib.Path("ZOOTDEC.z64").exists()
rom = bytearray(open(sys.argv[2], "rb").read())
assert len(rom) == 64 << 20
for at, data in json.load(open("data/changes.json")):
    rom[at : at + len(data) // 2] = bytes.fromhex(data)
open(sys.argv[3], "wb").write(rom)
"""
UNSHUFFLED = Key(0x0D, 6, 0x1234)
UNTOUCHED_FILE = 30
PAGE = 0x1000


@dataclass
class Cartridge:
    image: bytes
    rom: bytes
    source: SourceRom


@pytest.fixture(scope="module")
def cartridge():
    image = PATCHER.blank(None)
    container.LABEL.write(image, {**container.LABEL.read(image), "title": b"SYNTHETIC".ljust(0x1B)})
    files = container.read_files(image)
    for index, start in ((3, 0x10000), (UNTOUCHED_FILE, 0xF00000)):
        image[start : start + 0x4000] = Stream("file", index).bytes(0x100) * 0x40
        files[index] = container.File(start, start + 0x4000, start, 0)
    container.write_files(image, files)
    container.write_checksum(image)
    packed = {
        index: container.compress_file(bytes(image[file.start : file.end])) + bytes(32)
        for index, file in enumerate(files)
        if file.present and index not in container.STAYS_STORED
    }
    rom = container.assemble(image, packed)
    return Cartridge(bytes(image), rom, replace(source.NTSC_1_0, md5s=(hashlib.md5(rom).hexdigest(),)))


def make_engine(folder, changes=(), script=SCRIPT):
    files = {"OoTRandomizer.py": b"", "engine_script.py": script, "data/changes.json": json.dumps(changes).encode()}
    for name, data in (files | {"ZOOTDEC.z64": b"a ROM from an earlier run"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return engine.Pin("the test engine", "http://127.0.0.1:1/engine.zip", engine.digest(files))


def faithful_changes(cartridge, pearl):
    """What an engine that agrees with us would write, with one entry of its own."""
    image = bytearray(cartridge.image)
    PATCHER.write(image, job(pearl))
    ours = tables.read_overrides(image)
    tables.write_overrides(image, ours | {UNSHUFFLED: tables.Override(5, pearl.world.slot)})
    pages = ((at, image[at : at + PAGE]) for at in range(0, len(image), PAGE))
    return [(at, page.hex()) for at, page in pages if page != cartridge.image[at : at + PAGE]]


def build(cartridge, pearl, folder, pin):
    return OotPatcher(cartridge.source, pin).build(job(pearl, [cartridge.rom], [folder]))


def swapped(rom, size):
    data = bytearray(len(rom))
    for at in range(size):
        data[at::size] = rom[size - 1 - at :: size]
    return bytes(data)


@pytest.mark.parametrize("word", [1, 2, 4])
def test_every_byte_order_is_the_same_rom_even_zipped(cartridge, tmp_path, word):
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr("GAME.N64", swapped(cartridge.rom, word))
    assert find_roms([cartridge.source], [tmp_path / "game.zip"])[cartridge.source].data == cartridge.rom


@pytest.mark.parametrize(
    ("at", "data", "size", "named"),
    [
        (0x3B, b"NZLP", None, "PAL"),
        (0x3F, b"\1", None, "version 1.1"),
        (0x3F, b"\x0f", None, "GameCube"),
        (0x3B, b"NSM", None, "another Nintendo 64 game, 'SYNTHETIC'"),
        (0x5000, b"\1", None, "a hack"),
        (0, b"", 1_000_000, "cut short: it has 1,000,000"),
        (0, b"", 40 << 20, "decompressed"),
    ],
)
def test_the_wrong_rom_is_named(cartridge, tmp_path, at, data, size, named):
    rom = cartridge.rom[:at] + data + cartridge.rom[at + len(data) :]
    (tmp_path / "wrong.z64").write_bytes(rom[:size].ljust(size or 0, b"\0"))
    with pytest.raises(BadInput, match=named):
        find_roms([cartridge.source], [tmp_path / "wrong.z64"])


def test_a_solo_rom(cartridge, tmp_path):
    pearl = solo()
    rom = build(cartridge, pearl, tmp_path, make_engine(tmp_path, faithful_changes(cartridge, pearl)))
    assert len(rom) == 32 << 20 and container.CHECKSUM.read(rom) == container.checksum(rom)
    files, before = container.read_files(rom), container.read_files(cartridge.rom)
    assert [index for index, file in enumerate(files) if file.rom_end] == [27, 28, UNTOUCHED_FILE, 1007, 1496]
    assert all(file.rom_start % 16 == 0 for file in files)
    # The padding marks these as the original's own bytes, not compressed afresh.
    kept = container.packed_bytes(cartridge.rom, before[UNTOUCHED_FILE])
    assert container.packed_bytes(rom, files[UNTOUCHED_FILE]) == kept

    with pytest.raises(BadInput, match="`base`"):
        PATCHER.inspect(rom, ())
    found = PATCHER.inspect(swapped(rom, 2), [cartridge.rom])
    assert (found.placements, found.entrances) == (pearl.world.placements, pearl.world.entrances)
    assert PATCHER.cart_image(rom, "sc64") == n64_agent.CartImage(rom, "sram256k", "Test1-1")


def test_a_multiworld_rom_gets_the_routine_when_it_goes_to_a_cart(cartridge, tmp_path):
    pearl = multiworld()
    rom = build(cartridge, pearl, tmp_path, make_engine(tmp_path, faithful_changes(cartridge, pearl)))
    for cart in n64_agent.CARTS:
        rom = PATCHER.cart_image(rom, cart).rom
        image = container.decompress(rom)
        assert n64_agent.installed_for(rom) == cart and container.CHECKSUM.read(rom) == container.checksum(rom)
        assert tables.CART_ROUTINE.read(image)[20:] == n64_agent.routine(cart, acquire=0, release=0)[20:]
    table = tables.read_overrides(image)
    assert table[UNSHUFFLED] == (5, 2, 0)
    assert all(table[LOCATIONS[name].key].player == placed.owner for name, placed in pearl.world.placements.items())
    assert PATCHER.cart_image(cartridge.rom, "sc64") == n64_agent.CartImage(cartridge.rom, "sram256k", None)
    assert PATCHER.cart_image(container.MAGIC + bytes(0x100), "sc64") is None


@pytest.mark.parametrize(
    ("table", "at"),
    [
        ("placements", tables.OVERRIDES.offset + 9),
        ("entrances", 0xBF023D),
        ("icons", tables.ICONS.offset),
    ],
)
def test_each_table_that_the_engine_wrote_is_compared(cartridge, table, at):
    pearl, base = solo(), bytearray(cartridge.image)
    PATCHER.write(base, job(pearl))
    base[at] ^= 1
    with pytest.raises(CheckFailed, match=f"{table} as the engine wrote them"):
        check_agreement(base, pearl, blank_slots())


def test_an_engine_that_disagrees_stops_the_build(cartridge, tmp_path):
    with pytest.raises(CheckFailed, match="placements as the engine wrote them"):
        build(cartridge, solo(), tmp_path, make_engine(tmp_path))


def test_an_engine_failure_shows_its_cause_and_spoils_no_cache(cartridge, tmp_path):
    pin = make_engine(tmp_path, script=b"open('ZOOTDEC.z64', 'w')\nraise RuntimeError('Too many bottles')")
    with pytest.raises(CheckFailed, match=r"reason: RuntimeError: Too many bottles$"):
        build(cartridge, solo(), tmp_path, pin)
    assert engine.digest(engine.read_engine(pin.cached)) == pin.digest
    (cached,) = cache_folder().rglob("*.z64")
    assert cached.read_bytes() == cartridge.image
    cached.write_bytes(cartridge.image[:-1] + b"\1")
    assert source.decompressed(cartridge.rom) == cartridge.image == cached.read_bytes()


def test_a_changed_engine_is_never_run(cartridge, tmp_path):
    pin = make_engine(tmp_path)
    (tmp_path / "json.py").write_text("print('this would stand in for a standard module')")
    with pytest.raises(BadInput, match="pinned hash"):
        build(cartridge, solo(), tmp_path, pin)


def test_the_engine_is_downloaded_once_and_checked_each_time(tmp_path, monkeypatch):
    def publish(script):
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr("Engine-1234/OoTRandomizer.py", b"")
            zipped.writestr("Engine-1234/engine_script.py", script)
            zipped.writestr("Engine-1234/data/changes.json", b"[]")
            zipped.writestr("Engine-1234/data/../../outside.py", b"")
        monkeypatch.setattr(engine, "download", lambda url, progress: archive.getvalue())

    def offline(url, progress):
        raise engine.DownloadFailed("no route")

    def get():
        return engine.get_engine(pin, (), lambda *step: None)

    pin = make_engine(tmp_path)
    monkeypatch.setattr(engine, "download", offline)
    with pytest.raises(BadInput, match=r"Cannot download the engine \(no route\).*`engine`"):
        get()
    publish(b"changed")
    with pytest.raises(BadInput, match="corrupt"):
        get()
    assert not pin.cached.exists()
    publish(SCRIPT.replace(b"\n", b"\r\n"))
    assert get() == {"OoTRandomizer.py": b"", "engine_script.py": SCRIPT, "data/changes.json": b"[]"}
    publish(b"changed")
    assert get()["engine_script.py"] == SCRIPT
    pin.cached.write_bytes(b"damaged")
    with pytest.raises(BadInput, match="corrupt"):
        get()


def test_compression_reports_its_progress(cartridge):
    image, steps = bytearray(cartridge.image), []
    image[0xA87000] = image[0xB8AD30] = 1
    rom = packing.pack(image, cartridge.rom, cartridge.image, lambda *step: steps.append(step))
    size = 0xE00000 - 0xA87000
    assert (steps[0], steps[-1], len(steps)) == (("Compressing", 0, size), ("Compressing", size, size), 3)
    assert container.decompress(rom) == image
