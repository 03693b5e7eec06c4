"""A made-up image with the tables that the writer reads, at their real offsets. No game data is in it but treasures."""

from collections.abc import Mapping
from functools import cache

from construct import GreedyBytes

from moonpearl.model.golden_sun.tables import LOCATIONS
from moonpearl.model.streams import Stream
from moonpearl.patcher.golden_sun.battles import BOSSES, PHOENIXES
from moonpearl.patcher.golden_sun.psynergy import SERIES, STAGES
from moonpearl.patcher.golden_sun.treasures import original_fields
from moonpearl.rom_layouts.golden_sun import map_code, tables, text
from moonpearl.rom_layouts.golden_sun.compression import compress
from moonpearl.rom_layouts.table import RomTable

ALPHABET = "".join(map(chr, range(0x7F)))

_TEXT = RomTable("text", 0x60C4C, GreedyBytes, room=text.BLOCKS.offset - 0x60C4C)
_MAP_CODE = 0xF00000
_DJINN = ("Venus Djinni", "Mercury Djinni", "Mars Djinni", "Jupiter Djinni")
_SINGLES = (99, 100, 101, 116, *range(120, 128))


def _write_treasures(image: bytearray) -> None:
    size = tables.TREASURES_END - tables.TREASURES_START
    image[tables.TREASURES_START : tables.TREASURES_END] = tables.MAP_HEADER.to_bytes(4, "little") * (size // 4)
    for location in LOCATIONS.values():
        for row in location.rows:
            tables.treasure_at(row).write(image, {"object": 0, **original_fields(location, row)})


def _write_classes(image: bytearray, names: dict[int, str], stream: Stream) -> None:
    rows = tables.CLASSES.read(image)
    for first in range(0, len(rows), tables.CLASSES_PER_LINE):
        numbers = range(max(first, 1), min(first + stream.between(3, 6), len(rows)))
        stages, series = stream.choice(STAGES), stream.sample(SERIES, 3)
        others = [*(ability for group in series for ability in group), *stream.sample(_SINGLES, 3)]
        levels = [stream.between(1, 54) for _ in range(tables.CLASS_SLOTS)]
        for rank, number in enumerate(numbers):
            names[text.CLASS_NAMES + number] = f"Class {number}"
            learned = [stages[rank * len(stages) // len(numbers)], *others[: None if rank else -2]]
            for slot, ability, level in zip(rows[number].psynergy, learned, levels, strict=False):
                slot.ability, slot.level = ability, level
    tables.CLASSES.write(image, rows)


def _write_tables(image: bytearray, names: dict[int, str], stream: Stream) -> None:
    items, abilities, characters = (table.read(image) for table in (tables.ITEMS, tables.ABILITIES, tables.CHARACTERS))
    for number, item in enumerate(items):
        item.type, item.price = stream.below(10), stream.below(60000)
        item.attack = stream.between(1, 220) if item.type == tables.WEAPON else 0
        item.defence = stream.between(1, 55) if item.type in tables.ARMOUR else 0
        if number % 7:
            names[text.ITEM_NAMES + number] = f"Item {number}"
    for number, ability in enumerate(abilities):
        ability.element, ability.cost, ability.power = stream.below(4), stream.below(40), stream.below(400)
        names[text.ABILITY_NAMES + number] = f"Ability {number}"
    for character in characters:
        for stat in tables.STATS:
            first, step = (
                (stream.between(1, 5), 0) if stat == "luck" else (stream.between(5, 35), stream.between(30, 160))
            )
            character[stat] = [first + step * point for point in range(6)]
    for table, rows in ((tables.ITEMS, items), (tables.ABILITIES, abilities), (tables.CHARACTERS, characters)):
        table.write(image, rows)


def _write_battle_tables(image: bytearray, names: dict[int, str], stream: Stream) -> None:
    written = (tables.ITEMS, tables.CHARACTERS, tables.ENEMIES, tables.ENEMY_ELEMENTS, tables.SUMMONS)
    items, characters, enemies, elements, summons = rows = [table.read(image) for table in written]
    for number, item in enumerate(items):
        if item.type == tables.WEAPON and number % 2:
            item.unleash = stream.between(208, 238)
            names[text.ITEM_DESCRIPTIONS + number] = f"Blade: Unleashes Ability {item.unleash}"
        elif item.type in tables.ARMOUR and number % 2:
            item.use_ability = stream.between(3, 207)
            names[text.ITEM_DESCRIPTIONS + number] = f"Gear: Casts Ability {item.use_ability}"
        elif item.type in tables.ACCESSORIES and number % 4:
            item.defence = 0
    for number, character in enumerate(characters):
        character.level, character.element_levels = (
            5 + 3 * number,
            bytes(54 if each == number % 4 else 1 for each in range(4)),
        )
    for number, name in enumerate([*BOSSES, *PHOENIXES, *_DJINN, *(f"Enemy {number}" for number in range(40))]):
        names[text.ENEMY_NAMES + number] = name
        enemies[number].update({"experience": stream.below(20000), "coins": stream.below(9000)})
    for element in (element for row in elements for element in row.elements):
        element.resistance = stream.below(200)
    for number, summon in enumerate(summons):
        summon.djinn[number % 4] = number // 4 + 1
    for table, value in zip(written, rows, strict=True):
        table.write(image, value)


def _write_text(image: bytearray, names: Mapping[int, str]) -> None:
    text.write_trees(image, dict.fromkeys(ALPHABET, ALPHABET))
    pack = cache(text.Text(image).pack)
    lines = [pack(names.get(number, text.UNUSED)) for number in range(text.LINE_COUNT)]
    starts = range(0, text.LINE_COUNT, text.BLOCK_SIZE)
    text.write_blocks(
        image, {block: lines[start : start + text.BLOCK_SIZE] for block, start in enumerate(starts)}, _TEXT
    )


@cache
def blank_image() -> bytes:
    image, stream = bytearray(tables.PATCHED_SIZE), Stream("golden_sun", "blank")
    names: dict[int, str] = {}
    tables.TITLE.write(image, tables.OUR_TITLE)
    tables.RETAIL_ICONS.write(image, [tables.BUS] * tables.RETAIL_ICON_COUNT + [tables.END_OF_ICONS])
    _write_treasures(image)
    _write_tables(image, names, stream)
    _write_classes(image, names, stream)
    _write_battle_tables(image, names, stream.fork("battles"))
    _write_text(image, names)
    map_code.write_files(image, _MAP_CODE, {file: compress(stream.bytes(64)) for file in map_code.FILES})
    return bytes(image)
