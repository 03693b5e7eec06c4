"""Equipment's wearers and effects, and descriptions that stay true. Stored worlds depend on every draw here."""

import re
from collections.abc import Mapping, Sequence

from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.streams import Stream
from moonpearl.patcher.golden_sun.game_tables import GameTables, Rows
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.text import ABILITY_DESCRIPTIONS, ITEM_DESCRIPTIONS

# The story needs these as they are: the Trident's effect is what opens Poseidon to attack.
_KEY_ITEMS = frozenset(item.code for item in ITEMS.values() if item.tier == "key")
_RUSTY_WEAPONS = frozenset(item.code for name, item in ITEMS.items() if name.startswith("Rusty"))
_WEAPON_EFFECTS = ("unleash", "unleash_rate", "use_type", "use_ability", "equip_effects")
_ARMOUR_EFFECTS = ("attack", "use_type", "use_ability", "equip_effects")
_PLAIN_DEFENCE, _MOST_DEFENCE = 5, 0x7F
# The original game's descriptions of these are wrong.
_TRUE_EFFECTS = {171: "Deludes foes when used", 344: "Raises Attack and Criticals", 365: "Raises Attack and Criticals"}


def _description(game: GameTables, item: int) -> tuple[str, str]:
    """Return what kind of thing it is, and what it does."""
    kind, _, effect = game.line(ITEM_DESCRIPTIONS + item).partition(": ")
    return kind, effect


def _describe(game: GameTables, item: int, effect: str) -> None:
    kind, before = _description(game, item)
    if effect != before:
        game.lines[ITEM_DESCRIPTIONS + item] = [f"{kind}: {effect}", kind] if effect else [kind]


def correct_descriptions(game: GameTables) -> None:
    for item in game.equipment():
        effect = _description(game, item)[1]
        _describe(game, item, _TRUE_EFFECTS.get(item, effect.replace("Raises Evade", "Raises Criticals")))


def _tradable(game: GameTables, types: Sequence[int]) -> Rows:
    kept = _KEY_ITEMS | _RUSTY_WEAPONS
    return {item: row for item, row in game.equipment().items() if row.type in types and item not in kept}


def shuffle_wearers(game: GameTables, stream: Stream) -> None:
    """Someone in each of the two parties can use each piece."""
    for row in _tradable(
        game, [kind for kind in (tables.WEAPON, *tables.ARMOUR) if kind not in tables.ACCESSORIES]
    ).values():
        row.wearers = stream.between(1, 15) << 4 | stream.between(1, 15)


def _trade_effects(game: GameTables, rows: Rows, fields: Sequence[str], givers: Mapping[int, int]) -> None:
    before = {item: ({name: row[name] for name in fields}, _description(game, item)[1]) for item, row in rows.items()}
    for item, giver in givers.items():
        values, effect = before[giver]
        rows[item].update(values)
        _describe(game, item, effect)


def shuffle_weapon_effects(game: GameTables, stream: Stream) -> None:
    rows = _tradable(game, [tables.WEAPON])
    _trade_effects(game, rows, _WEAPON_EFFECTS, dict(zip(rows, stream.shuffled(rows), strict=True)))


def shuffle_armour_effects(game: GameTables, stream: Stream) -> None:
    """An accessory's defence is its effect, so that moves too."""
    rows = _tradable(game, tables.ARMOUR)
    givers = dict(zip(rows, stream.shuffled(rows), strict=True))
    bonus = {item: row.defence if row.type in tables.ACCESSORIES else 0 for item, row in rows.items()}
    _trade_effects(game, rows, _ARMOUR_EFFECTS, givers)
    for item, giver in givers.items():
        rows[item].defence = min(rows[item].defence - bonus[item] + bonus[giver], _MOST_DEFENCE)


def give_plain_accessories_defence(game: GameTables) -> None:
    for row in game.equipment().values():
        effects = row.equip_effects[0::4] + row.equip_effects[1::4]
        if row.type in tables.ACCESSORIES and not (row.attack or row.defence or row.use_ability or any(effects)):
            row.defence = _PLAIN_DEFENCE


def follow_powers(game: GameTables, before: Sequence[int]) -> None:
    """Where a description states an ability's power, as in "Restore 70 HP", state the new one."""
    powers = [row.power for row in game.rows(tables.ABILITIES)]
    described = [(ABILITY_DESCRIPTIONS + ability, ability) for ability in range(len(powers))]
    described += [(ITEM_DESCRIPTIONS + item, row.use_ability) for item, row in enumerate(game.rows(tables.ITEMS))]
    for number, ability in described:
        if ability < len(powers) and powers[ability] != before[ability]:
            stated, line = re.compile(rf"\b{before[ability]}\b(?!%)"), game.line(number)
            if stated.search(line):
                game.lines[number] = [stated.sub(str(powers[ability]), line), stated.sub("some", line)]
