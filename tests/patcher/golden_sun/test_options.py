"""The shuffles and boosts of the ROM's own tables, on the blank image."""

from functools import cache
from itertools import pairwise

import pytest

from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.seed import Pearl, World
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.golden_sun.engine import Write, parse_writes
from moonpearl.patcher.golden_sun.game_tables import GameTables
from moonpearl.patcher.golden_sun.rolling import roll_tables
from moonpearl.patcher.golden_sun.settings import with_checked_settings
from moonpearl.rom_layouts.golden_sun import hooks, tables
from moonpearl.rom_layouts.golden_sun.map_code import read_file
from moonpearl.rom_layouts.golden_sun.text import ABILITY_DESCRIPTIONS, ITEM_DESCRIPTIONS, write_lines
from moonpearl.rom_layouts.table import RomTable
from moonpearl.seeds.pearls import pearls_of
from tests.generator.golden_sun.seeds import generate


@cache
def original():
    return GameTables(blank_image())


def rolled(image=None, **settings):
    pearl = Pearl(seed_id="Seed", world=World(1, "Ann", "golden_sun", settings), players=[])
    return roll_tables(image or blank_image(), with_checked_settings(pearl))


def test_no_two_tables_overlap():
    own = [table for module in (tables, hooks) for table in vars(module).values() if isinstance(table, RomTable)]
    spans = sorted((table.offset, table.offset + table.size, table.name) for table in own)
    assert [(first, second) for first, second in pairwise(spans) if first[1] > second[0]] == []


def test_boosts_levels_and_the_standing_edits():
    game = rolled(experience_boost=3, coin_boost=2, starting_level=12)
    before, after = dict(original().enemies()), dict(game.enemies())
    assert after["Enemy 1"].experience == 3 * before["Enemy 1"].experience
    assert after["Briggs"].experience == 2 * before["Briggs"].experience
    assert after["Briggs"].coins == 2 * before["Briggs"].coins
    assert {name for name, row in after.items() if (row.drop, row.drop_rate) == (229, 1)} == {
        "Phoenix",
        "Fire Bird",
        "Wonder Bird",
    }
    assert [row.level for row in game.rows(tables.CHARACTERS)] == [12, 12, 12, 14, 17, 20, 23, 26]
    plain = [item for item, row in original().equipment().items() if not (row.attack or row.defence or row.use_ability)]
    assert plain and all(game.equipment()[item].defence == 5 for item in plain)


def test_descriptions_follow_the_effects_and_key_items_keep_theirs():
    game = rolled(shuffle_weapon_effects=True, shuffle_armour_effects=True, shuffle_equipment_wearers=True)
    before, after = original().equipment(), game.equipment()
    for item, row in after.items():
        effect = game.line(ITEM_DESCRIPTIONS + item).partition(": ")[2]
        if effect.startswith(("Raises", "Deludes")):
            continue  # Corrected by number, whatever this made-up image has there.
        assert effect == (
            f"Unleashes Ability {row.unleash}"
            if row.unleash
            else f"Casts Ability {row.use_ability}"
            if row.use_ability
            else ""
        )
    for field in ("unleash", "use_ability"):
        old, new = ([row[field] for row in rows.values()] for rows in (before, after))
        assert old != new and sorted(old) == sorted(new)
    keys = [item.code for item in ITEMS.values() if item.tier == "key" and item.code in before]
    assert keys and all(
        (before[key].unleash, before[key].wearers) == (after[key].unleash, after[key].wearers) for key in keys
    )
    assert sum(bool(row.wearers & 15 and row.wearers >> 4) for row in after.values()) > 100


def test_a_description_states_the_adjusted_power_and_the_true_effect():
    item, row = next(
        (item, row)
        for item, row in original().equipment().items()
        if row.use_ability and original().rows(tables.ABILITIES)[row.use_ability].power > 200
    )
    ring = next(other for other in original().equipment() if other != item)
    power = original().rows(tables.ABILITIES)[row.use_ability].power
    lines = {ABILITY_DESCRIPTIONS + row.use_ability: "Restore {} HP.", ITEM_DESCRIPTIONS + item: "Ring: Heals {} HP"}
    image = bytearray(blank_image())
    write_lines(
        image,
        {number: line.format(power) for number, line in lines.items()}
        | {ITEM_DESCRIPTIONS + ring: "Ring: Raises Evade"},
    )
    game = rolled(image, adjust_psynergy_power=True)
    new = game.rows(tables.ABILITIES)[row.use_ability].power
    assert new != power and all(game.line(number) == line.format(new) for number, line in lines.items())
    assert game.line(ITEM_DESCRIPTIONS + ring) == "Ring: Raises Criticals"


@pytest.mark.parametrize(
    ("setting", "table", "groups"),
    [
        ("shuffle_summon_costs", tables.SUMMONS, lambda rows: [list(row.djinn) for row in rows]),
        (
            "shuffle_enemy_weaknesses",
            tables.ENEMY_ELEMENTS,
            lambda rows: [[each.resistance for each in row.elements] for row in rows],
        ),
        ("shuffle_character_elements", tables.CHARACTERS, lambda rows: [[row.element_levels for row in rows]]),
        (
            "shuffle_character_stats",
            tables.CHARACTERS,
            lambda rows: [[list(row[stat]) for row in rows] for stat in tables.STATS],
        ),
    ],
)
def test_a_shuffle_moves_values_and_makes_none_up(setting, table, groups):
    before, after = groups(original().rows(table)), groups(rolled(**{setting: True}).rows(table))
    assert before != after and list(map(sorted, before)) == list(map(sorted, after))


def test_characters_djinn_and_encounters_reach_the_image():
    settings = {"character_shuffle": True, "djinn_shuffle": True, "encounter_rate": "half", "skip_cutscenes": True}
    pearl = pearls_of(generate(**settings).seed)[0]
    image = PATCHER.build(Job(pearl))
    found = PATCHER.inspect(image, ())
    assert found.placements == pearl.world.placements and len(found.placements) == 319
    assert {place: row["holds"] for place, row in found.rolls["djinn"].items()} == pearl.world.rolls["djinn"]
    assert image[0xCA0B8] == 0x78 and 0x890 in found.rolls["start_flags"]
    assert read_file(image, 1648)[0x7590:][:12] == bytes.fromhex("00000000 1a00070d 19930002")


def test_writes_inside_the_engines_functions_go_to_the_maps_passed():
    source = b"""function apply(mapCode) {
    applyTown(mapCode[1624], mapCode[1625]);
}
function applyTown(mapCode, inside) {
    writeArray(inside[1], 0x10, [0x1]);
    mapCode[1][0x20] = 0x2;
}"""
    assert parse_writes(source) == [Write(1625, 0x10, b"\1"), Write(1624, 0x20, b"\2")]
