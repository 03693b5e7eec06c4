"""OoT Randomizer itself, made to run on a synthetic image.

The few steps that need the game's own code and pictures are replaced. All that depends on the world runs as it is.
"""

from functools import cache
from itertools import pairwise
from unittest import mock

from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.progress import no_progress
from moonpearl.patcher.game import Job
from moonpearl.patcher.oot import PATCHER, engine, items, patcher
from moonpearl.patcher.options import resolve_options
from moonpearl.rom_layouts.oot import container, flags, messages, shops, tables, text

STUBS = b"""
import Messages
patch_cutscenes = patch_files = insert_space = add_relocations = move_audiobank_table = lambda *arguments: None
ci4_rgba16patch_to_ci8 = lambda *arguments: bytearray(4096)
add_message = Messages.add_message
Messages.add_message = lambda messages, text, id, box: add_message(messages, text, id, box or 0)
"""
FILE_STARTS = (0xB8AD30, 0xC004E0, 0xC02E00, 0x28E4000, 0x290D7B0, 0x3470000)
ENDS_OF_MODELS = {
    0x145A000: (0x1240, 0x10E0, 0x20A0, 0x1FB0, 0x3530, 0x3370),
    0x14BB000: (0x5220, 0xE18, 0xCB0, 0x1AF0, 0x2830, 0x4330, 0x3610),
}
SHOP_MESSAGES_AT = 0xC022DA
SCRUB_PRICES = dict(zip(shops.SCRUB_MESSAGES.values(), (20, 15, 10, 40, 50, 40, 0, 40, 40, 40, 40), strict=True))
ENGLISH_TABLE_AT = 0xB849EC


@cache
def synthetic_original():
    image = PATCHER.blank(None)[: tables.PAYLOAD.start].ljust(container.LARGEST_IMAGE, b"\0")
    container.LABEL.write(image, {**container.LABEL.read(image), "title": b"SYNTHETIC".ljust(0x1B)})
    container.CHECKSUM.write(image, bytes.fromhex("93522E7BE506D427"))
    files = container.read_files(image)
    spans = {index: (0x10000 + 16 * index, 0x10010 + 16 * index) for index in range(1496) if not files[index].present}
    spans |= {3: (0x20000, 0x8EB000), 1007: (0x10000, 0x10010), 1496: (0, 0)}
    spans |= enumerate(pairwise(FILE_STARTS), 28)
    for index, (start, end) in spans.items():
        files[index] = container.File(start, end, start, 0)
    container.write_files(image, files)
    for start, ends in ENDS_OF_MODELS.items():
        for end in ends:
            image[start + end] = 0xDF
    for item in range(100):
        at = SHOP_MESSAGES_AT + 32 * item
        image[at : at + 4] = (0x1200 + 2 * item).to_bytes(2) + (0x1201 + 2 * item).to_bytes(2)

    said = {number: text.encode(f"{price} Rupees") for number, price in SCRUB_PRICES.items()}
    others = [0x706F, *range(0x7091, 0x7096), 0x70CC, *range(0x1100, 0x1800)]
    messages.write_empty_table(image)
    messages.write_messages(image, said | dict.fromkeys(others, text.encode("some words " * 10)))
    english = messages.TABLE.layout.build([{**entry, "bank": 7} for entry in messages.TABLE.read(image)])
    image[0x92D000:0x966000] = image[0x8EB000:0x924000]
    messages.write_empty_table(image)
    messages.write_messages(image, {0xFFFC: b"font\2"})
    image[ENGLISH_TABLE_AT : ENGLISH_TABLE_AT + len(english)] = english
    return bytes(image)


@cache
def pinned_files(checkout):
    return engine.get_engine(engine.OOTR_8_2, [checkout], no_progress)


def build(pearl, checkout, **options):
    """Return the patched image, uncompressed and read back."""
    files, original = pinned_files(checkout), synthetic_original()
    files = files | {"Patches.py": files["Patches.py"] + STUBS}
    # Decompressing would replace the retail checksum that the engine looks for.
    with mock.patch.multiple(
        patcher, get_engine=lambda *_: files, decompressed=lambda rom: original, pack=lambda image, *_: _signed(image)
    ):
        image = PATCHER.build(Job(pearl, [original], resolve_options(PATCHER.options, options)))
        return image, PATCHER.inspect(image, [original])


def _signed(image):
    container.write_checksum(image)
    return bytes(image)


def engines_heap_bit(image, key):
    """Look a pot's flag up in the engine's three tables, as the running game does."""
    by_scene, rooms, blob = 0x34ABCC4, 0x34ABA08, 0x34AAE50
    actor, item = key.flag >> 8 & 0xFF, key.flag & 0xFF
    wanted = bytes([key.flag >> 16])
    if key.scene == 0x3E:
        actor, wanted = actor & 0x7F, bytes([key.flag >> 19, key.flag >> 15 & 0xF])
    at = rooms + int.from_bytes(image[by_scene + 2 * key.scene : by_scene + 2 * key.scene + 2])
    size = len(wanted) + 2
    rows = (image[start : start + size] for start in range(at + 1, at + 1 + size * image[at], size))
    at = blob + next(int.from_bytes(row[-2:]) for row in rows if row.startswith(wanted))
    runs = image[at + 3 : at + 3 + image[at + 2]]
    steps = b"".join(bytes([step]) * length for step, length in zip(runs[::2], runs[1::2], strict=True))
    assert steps[actor]
    return int.from_bytes(image[at : at + 2]) + sum(steps[: actor + 1]) - 1 + item


def assert_built(pearl, checkout, **options):
    world, (image, found) = pearl.world, build(pearl, checkout, **options)
    for name, placed in world.placements.items():
        alike = {each.item.replace("Blue Fire", "Ice") for each in (placed, found.placements[name])}
        assert len(alike) == 1 or items.stand_in_at(pearl, name), name
        assert (found.placements[name].owner, found.placements[name].price) == (placed.owner, placed.price), name
    assert found.entrances == world.entrances
    assert len(found.hints) == len(world.hints)
    for name, flag in flags.heap_flags(world.rolls.get("mq_dungeons", ())).items():
        bit = engines_heap_bit(image, LOCATIONS[name].key)
        assert flag == (bit // 8, 0x80 >> bit % 8), name
    return image
