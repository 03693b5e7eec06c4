"""Scales the numbers in the player's ROM, and rolls what classes learn. Stored worlds depend on every draw here."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl
from moonpearl.model.streams import Stream
from moonpearl.patcher.golden_sun.game_tables import GameTables
from moonpearl.patcher.golden_sun.psynergy import Lesson, Line, first_stage_of, shuffle_psynergy
from moonpearl.rom_layouts.golden_sun import tables

_ROLL_STEPS = 1 << 16
_BYTE, _SIGNED_BYTE, _WORD = 0xFF, 0x7F, 0xFFFF
_HIGHEST_LEVEL, _HIGHEST_STAT = 99, 999


class Percent(NamedTuple):
    lowest: int
    highest: int

    def of(self, value: int, roll: int, most: int) -> int:
        """Return one of the whole numbers in this range of `value`, so that rounding never leaves it."""
        low, high = -(-value * self.lowest // 100), value * self.highest // 100
        return min(low + roll * (high - low + 1) // _ROLL_STEPS, max(most, value))

    def draw(self, value: int, stream: Stream, most: int) -> int:
        return self.of(value, stream.below(_ROLL_STEPS), most)


_FIFTH, _QUARTER, _TWO_FIFTHS, _HALF = Percent(80, 120), Percent(75, 125), Percent(60, 140), Percent(50, 150)


def adjust_equipment_stats(equipment: Iterable[Any], stream: Stream) -> None:
    for row in equipment:
        main = "attack" if row.type == tables.WEAPON or not row.defence else "defence"
        before = row[main]
        row.attack = _HALF.draw(row.attack, stream, _BYTE)
        row.defence = _HALF.draw(row.defence, stream, _SIGNED_BYTE)
        if before and row.price:
            # The price moves by two thirds of the change.
            row.price = max(1, min(row.price * (before + 2 * row[main]) // (3 * before), _WORD))


def adjusted_growth(points: list[int], most: int, stream: Stream) -> list[int]:
    """Roll both ends, and keep the shape of the curve between them."""
    first, last = _HALF.draw(points[0], stream, most), _QUARTER.draw(points[-1], stream, most)
    rise = points[-1] - points[0]
    if rise >= 0:
        first = min(first, last)
    shares = [(point - points[0], rise) if rise else (index, len(points) - 1) for index, point in enumerate(points)]
    return [max(0, min(first + (last - first) * part // whole, max(first, last))) for part, whole in shares]


def adjusted_levels(line: Line, stream: Stream) -> Line:
    """Every class of a line shares an ability's roll, so that rising in class never unlearns it."""
    names = dict.fromkeys(first_stage_of(lesson.ability) for lessons in line for lesson in lessons)
    rolls = {name: stream.below(_ROLL_STEPS) for name in names}
    return [
        [Lesson(ability, _HALF.of(level, rolls[first_stage_of(ability)], _HIGHEST_LEVEL)) for ability, level in lessons]
        for lessons in line
    ]


def lessons_of(row: Any) -> list[Lesson]:
    return [Lesson(slot.ability, slot.level) for slot in row.psynergy if slot.ability]


def _roll_classes(game: GameTables, pearl: Pearl) -> None:
    settings, rows = pearl.world.settings, game.class_lines()
    lines = [[lessons_of(row) for row in line] for line in rows]
    if settings["class_psynergy"] != "vanilla":
        elements = [row.element for row in game.rows(tables.ABILITIES)]
        lines = shuffle_psynergy(lines, settings["class_psynergy"], elements, pearl.stream("class_psynergy 1"))
    if settings["adjust_psynergy_levels"]:
        stream = pearl.stream("adjust_psynergy_levels 1")
        lines = [adjusted_levels(line, stream) for line in lines]
    for line_rows, line in zip(rows, lines, strict=True):
        for row, lessons in zip(line_rows, line, strict=True):
            if len(lessons) > tables.CLASS_SLOTS:
                raise BadInput("A class would learn more Psynergy than it has room for. Use an unmodified ROM.")
            if lessons != lessons_of(row):
                padded = lessons + [Lesson(0, 0)] * (tables.CLASS_SLOTS - len(lessons))
                for slot, lesson in zip(row.psynergy, padded, strict=True):
                    slot.ability, slot.level = lesson


def adjust_tables(game: GameTables, pearl: Pearl) -> None:
    settings = pearl.world.settings
    if settings["adjust_equipment_stats"]:
        adjust_equipment_stats(game.equipment().values(), pearl.stream("adjust_equipment_stats 1"))
    for setting, abilities, field, percent, most in (
        ("adjust_equipment_prices", None, "price", _FIFTH, _WORD),
        ("adjust_djinn_power", tables.DJINN_IDS, "power", _FIFTH, _WORD),
        ("adjust_summon_power", tables.SUMMON_IDS, "power", _FIFTH, _WORD),
        ("adjust_psynergy_power", tables.PSYNERGY_IDS, "power", _FIFTH, _WORD),
        ("adjust_psynergy_cost", tables.PSYNERGY_IDS, "cost", _TWO_FIFTHS, _BYTE),
    ):
        if settings[setting]:
            stream = pearl.stream(f"{setting} 1")
            for row in (game.abilities(abilities) if abilities else game.equipment()).values():
                row[field] = percent.draw(row[field], stream, most)
    if settings["adjust_character_stats"]:
        stream = pearl.stream("adjust_character_stats 1")
        for row in game.rows(tables.CHARACTERS):
            for stat in tables.STATS:
                row[stat] = adjusted_growth(row[stat], _HIGHEST_LEVEL if stat == "luck" else _HIGHEST_STAT, stream)
    if settings["class_psynergy"] != "vanilla" or settings["adjust_psynergy_levels"]:
        _roll_classes(game, pearl)
