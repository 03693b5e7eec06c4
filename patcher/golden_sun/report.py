"""The game's tables as `inspect` shows them, under the names in the ROM's own text."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from moonpearl.model.golden_sun.tables import DJINN_FLAGS, PARTY
from moonpearl.patcher.golden_sun.adjustments import lessons_of
from moonpearl.patcher.golden_sun.game_tables import GameTables
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.text import ABILITY_NAMES, CLASS_NAMES, ITEM_DESCRIPTIONS, ITEM_NAMES, Text
from moonpearl.rom_layouts.table import Image

_ELEMENTS = ("Venus", "Mercury", "Mars", "Jupiter")


def _djinn(image: Image) -> dict[str, Any]:
    """Say which Djinni stands in each one's place, and what it adds to its holder's stats."""
    names, stats = list(DJINN_FLAGS), tables.DJINN_STATS.read(image)
    found = [entry for element in tables.DJINN_MAP.read(image) for entry in element]
    return {
        place: {
            "holds": names[entry.element * tables.DJINN_PER_ELEMENT + entry.index],
            **dict(zip(tables.STATS, stats[entry.element][entry.index].bonuses, strict=True)),
        }
        for place, entry in zip(names, found, strict=True)
        if entry.element < len(_ELEMENTS) and entry.index < tables.DJINN_PER_ELEMENT
    }


def report(image: Image) -> dict[str, Any]:
    game, text = GameTables(image), Text(image)

    @cache
    def name(line: int) -> str:
        return "".join(filter(str.isprintable, text.line(line)))

    def abilities(numbers: Iterable[int]) -> list[dict[str, Any]]:
        return [
            {"id": number, "name": name(ABILITY_NAMES + number)}
            | {key: row[key] for key in ("element", "power", "cost")}
            for number, row in game.abilities(numbers).items()
        ]

    return {
        "start_flags": tables.START_FLAGS.read(image)[:-1],
        "equipment": [
            {"id": number, "name": name(ITEM_NAMES + number)}
            | {key: row[key] for key in ("attack", "defence", "price", "wearers", "unleash", "use_ability")}
            | {"description": name(ITEM_DESCRIPTIONS + number)}
            for number, row in game.equipment().items()
        ],
        "psynergy": abilities(tables.PSYNERGY_IDS),
        "djinn_attacks": abilities(tables.DJINN_IDS),
        "summons": abilities(tables.SUMMON_IDS),
        "summon_costs": [dict(zip(_ELEMENTS, row.djinn, strict=True)) for row in tables.SUMMONS.read(image)],
        "djinn": _djinn(image),
        "enemies": [
            {"name": enemy} | {key: row[key] for key in ("experience", "coins", "drop")}
            for enemy, row in game.enemies()
        ],
        "enemy_resistances": [
            dict(zip(_ELEMENTS, (element.resistance for element in row.elements), strict=True))
            for row in game.rows(tables.ENEMY_ELEMENTS)
        ],
        "classes": [
            {
                "id": number,
                "name": name(CLASS_NAMES + number),
                "learns": [
                    {"id": ability, "name": name(ABILITY_NAMES + ability), "level": level}
                    for ability, level in lessons_of(row)
                ],
            }
            for number, row in game.classes().items()
        ],
        "characters": {
            character: {stat: list(row[stat]) for stat in tables.STATS}
            | {"level": row.level, "elements": list(row.element_levels)}
            for character, row in zip(PARTY, game.rows(tables.CHARACTERS), strict=True)
        },
    }
