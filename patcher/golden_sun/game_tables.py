"""An image's tables and descriptions, as the rolls see and change them."""

from collections.abc import Iterable
from typing import Any

from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.text import ABILITY_NAMES, CLASS_NAMES, ENEMY_NAMES, ITEM_NAMES, UNUSED, Text
from moonpearl.rom_layouts.table import Image, RomTable

Rows = dict[int, Any]


class GameTables:
    """An image's tables, each parsed when first asked for. Changing a row changes `parsed`."""

    def __init__(self, image: Image) -> None:
        self._image, self._text = image, Text(image)
        self.parsed: dict[RomTable, Any] = {}
        self.lines: dict[int, list[str]] = {}
        """Lines of text to replace, each with its wordings, best first."""

    def line(self, number: int) -> str:
        return self.lines[number][0] if number in self.lines else self._text.line(number)

    def rows(self, table: RomTable) -> list[Any]:
        if table not in self.parsed:
            self.parsed[table] = table.read(self._image)
        rows: list[Any] = self.parsed[table]
        return rows

    def _in_use(self, table: RomTable, first_name: int, numbers: Iterable[int]) -> Rows:
        rows = self.rows(table)
        return {number: rows[number] for number in numbers if self._text.line(first_name + number) != UNUSED}

    def equipment(self) -> Rows:
        kinds = (tables.WEAPON, *tables.ARMOUR)
        numbers = [number for number, row in enumerate(self.rows(tables.ITEMS)) if row.type in kinds]
        return self._in_use(tables.ITEMS, ITEM_NAMES, numbers)

    def abilities(self, numbers: Iterable[int]) -> Rows:
        return self._in_use(tables.ABILITIES, ABILITY_NAMES, numbers)

    def enemies(self) -> list[tuple[str, Any]]:
        rows = self._in_use(tables.ENEMIES, ENEMY_NAMES, range(len(self.rows(tables.ENEMIES))))
        return [
            ("".join(filter(str.isprintable, self.line(ENEMY_NAMES + number))), row) for number, row in rows.items()
        ]

    def classes(self) -> Rows:
        # The first class is that of people who are not in the party.
        return self._in_use(tables.CLASSES, CLASS_NAMES, range(1, len(self.rows(tables.CLASSES))))

    def class_lines(self) -> list[list[Any]]:
        lines: dict[int, list[Any]] = {}
        for number, row in self.classes().items():
            lines.setdefault(number // tables.CLASSES_PER_LINE, []).append(row)
        return list(lines.values())

    def write(self, image: bytearray) -> None:
        for table, rows in self.parsed.items():
            table.write(image, rows)
