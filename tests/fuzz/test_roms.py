"""Patches, archives, patched images, sprites, and the games' text and map codecs."""

import bz2
import io
import json
import struct
import zipfile
import zlib
from functools import cache

import pytest

from moonpearl.games import patcher_of
from moonpearl.model.zips import zipped
from moonpearl.patcher.alttp import cosmetics
from moonpearl.patcher.bps import Bps
from moonpearl.patcher.delta import apply_bsdiff, decode_delta, encode_share
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.options import resolve_options
from moonpearl.patcher.roms import unzip
from moonpearl.rom_layouts.alttp import text as alttp_text
from moonpearl.rom_layouts.golden_sun import compression, map_code
from moonpearl.rom_layouts.golden_sun import text as golden_text
from moonpearl.rom_layouts.oot import container
from moonpearl.rom_layouts.oot import text as oot_text
from moonpearl.rom_layouts.table import RomTable
from moonpearl.roms.patching import game_of
from tests.fuzz.damage import NUMBERS, damaged_bytes, damaged_data, damaged_text, fuzz, overwritten, works_or_is_refused
from tests.fuzz.samples import every_game, pearl_of

BASE = bytes(range(256)) * 8
PATCHED = BASE[:700] + b"moonpearl" + BASE[900:] + BASE[:300]
SENTENCE = 'They say that the #Bow# lies in Zoë\'s "Kakariko" well, at 3:45^and & costs @ 100%.'


@fuzz(150)
def test_a_patch(draw):
    patch = encode_share("alttp", "Seed", [BASE], PATCHED)
    members = dict(unzip(patch, "patch"))
    manifest = json.dumps(damaged_data(draw, json.loads(members["moonpearl.json"]))).encode()
    changes = [{"moonpearl.json": manifest}, {"delta.bsdiff4": damaged_bytes(draw, members["delta.bsdiff4"])}]
    with works_or_is_refused():
        delta = decode_delta(draw.choice([damaged_bytes(draw, patch), zipped(members | draw.choice(changes))]), "patch")
        patcher_of(game_of(delta))
        assert delta.apply([BASE]) == PATCHED


@fuzz(300)
def test_a_bps_patch(draw):
    """Its own checksum is made good again, or nothing would get past that."""
    patch = encode_share("alttp", "Seed", [BASE], PATCHED + bytes(500) + b"end", as_bps=True)
    actions = len(Bps.decode(patch).actions)
    spans = [range(4, 10), range(len(patch) - 12 - actions, len(patch) - 12)]
    body = draw.choice([overwritten(draw, patch[:-4], spans), damaged_bytes(draw, patch[:-4])])
    with works_or_is_refused():
        delta = decode_delta(body + struct.pack("<I", zlib.crc32(body)), "patch")
        assert game_of(delta) is None or patcher_of(game_of(delta))
        assert delta.apply([BASE]) == PATCHED + bytes(500) + b"end"


def bsdiff(steps, difference, extra, size):
    numbers = [abs(number) % 2**63 | (number < 0) << 63 for step in steps for number in step]
    blocks = [bz2.compress(block, 1) for block in (struct.pack(f"<{len(numbers)}Q", *numbers), difference, extra)]
    return struct.pack("<8s3Q", b"BSDIFF40", len(blocks[0]), len(blocks[1]), size) + b"".join(blocks)


@fuzz(150)
def test_the_steps_of_a_bsdiff(draw):
    """The library carries them out in C."""
    steps = [[100, 10, 50], [200, 0, -300], [5, 20, 0]]
    for _ in range(draw.randint(1, 3)):
        draw.choice(steps)[draw.randrange(3)] = draw.choice([*NUMBERS, 2**63 - 1]) * draw.choice([1, -1])
    with works_or_is_refused():
        assert len(apply_bsdiff(BASE, bsdiff(steps, bytes(305), bytes(30), 335), "patch")) == 335


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@fuzz(50)
def test_a_zipped_rom(method, draw):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("Zoë.sfc"), b"rom" * 20, method)
    with works_or_is_refused():
        assert all(len(data) <= 60 for _, data in unzip(damaged_bytes(draw, file.getvalue()), "rom.zip"))


@cache
def patched(game):
    """Return a patched image, and for each of its tables that `inspect` reads, the spans that it reads."""
    patcher, tables, read = patcher_of(game), {}, RomTable.read
    image = patcher.build(Job(pearl_of(game), options=resolve_options(patcher.options, {})))

    def noting(table, source):
        if used := len(source[table.offset : table.offset + table.size].rstrip(b"\0")):
            tables.setdefault(table.name, []).append(range(table.offset, table.offset + used))
        return read(table, source)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RomTable, "read", noting)
        assert patcher.recognises(image) and patcher.inspect(image, ()).placements
    return image, list(tables.values())


@every_game
@fuzz(6)
def test_an_image_to_inspect(game, draw):
    patcher, (image, tables) = patcher_of(game), patched(game)
    image = overwritten(draw, image, [span for spans in draw.choices(tables, k=2) for span in spans])
    if draw.random() < 0.1:
        image = image[: draw.choice(draw.choice(tables)).start + 1]
    with works_or_is_refused():
        assert not patcher.recognises(image) or patcher.inspect(image, ()).game == game


@every_game
@fuzz(10)
def test_a_file_that_is_no_rom(game, draw):
    patcher = patcher_of(game)
    data = damaged_bytes(draw, patched(game)[0][: draw.choice([3, 64, 513, 0x8000, 0x10200])])
    assert not patcher.recognises(data)
    for source in patcher.sources:
        assert not source.matches(source.clean(data))
        assert source.describe(source.clean(data)) != ""


@fuzz(40)
def test_a_sprite(tmp_path, draw):
    header = b"ZSPR\1" + bytes(4) + struct.pack("<IHIHH", 29, 0x7000, 29 + 0x7000, 124, 1) + bytes(6)
    sprite = bytearray(damaged_bytes(draw, header) + bytes(0x7000 + 124))
    total = (sum(sprite) - sum(sprite[5:9]) + 2 * 0xFF) & 0xFFFF
    sprite[5:9] = struct.pack("<2H", total ^ 0xFFFF, total)
    (tmp_path / "sprite").write_bytes(sprite)
    options = resolve_options(cosmetics.OPTIONS, {"sprite": tmp_path / "sprite"})
    with works_or_is_refused():
        writes = cosmetics.cosmetic_writes(options, bytes(1 << 20))
        assert all(len(data) == table.size for table, data in writes.items() if isinstance(data, bytes))


@fuzz(100)
def test_zelda_text(draw):
    words = damaged_text(draw, SENTENCE)
    with works_or_is_refused():
        message = alttp_text.encode_script(alttp_text.plain(words))
        assert alttp_text.decode_message(message).replace(" ", "") == alttp_text.plain(words).replace(" ", "")
        assert alttp_text.decode_message(damaged_bytes(draw, message)).isprintable()
    with works_or_is_refused():
        message = oot_text.encode(words, ["Red"] * draw.randrange(3), markup=draw.random() < 0.5)
        assert isinstance(oot_text.decode(damaged_bytes(draw, message)), str)


@fuzz(10)
def test_a_compressed_n64_file(draw):
    packed = container.compress_file(PATCHED)
    packed = packed[:8] + damaged_bytes(draw, packed[8:])
    with works_or_is_refused():
        assert len(container.read_file(packed, container.File(0, len(PATCHED), 0, len(packed)))) == len(PATCHED)


@fuzz(100)
def test_golden_sun_map_code(draw):
    packed = draw.choice([compression.compress(PATCHED), b"\0" + draw.randbytes(200)])
    with works_or_is_refused():
        code, _ = compression.expand(damaged_bytes(draw, packed))
        assert map_code.convert_calls(map_code.convert_calls(code, -1), +1) == code


@fuzz(30)
def test_golden_sun_text(draw):
    image = blank_image()[: golden_text.BLOCKS.offset + golden_text.BLOCKS.size]
    starts = [golden_text.FOREST.offset, golden_text.TREE_OFFSETS.offset, golden_text.BLOCKS.offset]
    text = golden_text.Text(overwritten(draw, image, [range(start, start + 230) for start in starts]))
    with works_or_is_refused():
        assert golden_text.END not in text.line(golden_text.ITEM_NAMES + draw.randrange(400))
    with works_or_is_refused():
        assert len(text.pack(damaged_text(draw, "They say so."))) <= golden_text.LONGEST_PACKED
