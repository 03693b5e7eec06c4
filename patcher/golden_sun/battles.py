"""Enemies, summons and the party. Stored worlds depend on every draw here.

The bosses' list, the drops and the tables' places are facts from Karanum/gs2-randomiser2 (MIT).
"""

from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.streams import Stream
from moonpearl.patcher.golden_sun.game_tables import GameTables
from moonpearl.rom_layouts.golden_sun import tables

BOSSES = (
    "Chestbeater",
    "King Scorpion",
    "Sea Fighter",
    "Briggs",
    "Aqua Hydra",
    "Serpent",
    "Avimander",
    "Poseidon",
    "Moapa",
    "Knight",
    "Agatio",
    "Karst",
    "Flame Dragon",
    "Doom Dragon",
    "Star Magician",
    "Refresh Ball",
    "Thunder Ball",
    "Anger Ball",
    "Guardian Ball",
    "Valukar",
    "Sentinel",
    "Dullahan",
)
PHOENIXES = ("Phoenix", "Fire Bird", "Wonder Bird")
_EVERY_TIME = 1
_MOST_REWARD = 0xFFFF
_ELEMENTS = range(4)


def let_phoenixes_drop_medals(game: GameTables) -> None:
    first_of_name = dict(reversed(game.enemies()))
    for name in first_of_name.keys() & PHOENIXES:
        first_of_name[name].update({"drop": ITEMS["Lucky Medal"].code, "drop_rate": _EVERY_TIME})


def boost_rewards(game: GameTables, experience: int, coins: int) -> None:
    for name, row in game.enemies():
        halves = experience + 1 if name in BOSSES else 2 * experience
        row.experience = min((row.experience * halves + 1) // 2, _MOST_REWARD)
        row.coins = min(row.coins * coins, _MOST_REWARD)


def shuffle_weaknesses(game: GameTables, stream: Stream) -> None:
    for row in game.rows(tables.ENEMY_ELEMENTS):
        resistances = stream.shuffled(element.resistance for element in row.elements)
        for element, resistance in zip(row.elements, resistances, strict=True):
            element.resistance = resistance


def shuffle_summon_costs(game: GameTables, stream: Stream) -> None:
    """The four summons of each size still cover the four elements."""
    *sizes, tablets = tables.SUMMON_ABILITIES
    orders = [order for size in sizes for order in [stream.shuffled(_ELEMENTS)] * len(size)]
    orders += [stream.shuffled(_ELEMENTS) for _ in tablets]
    abilities = game.rows(tables.ABILITIES)
    numbers = [number for group in tables.SUMMON_ABILITIES for number in group]
    for row, number, order in zip(game.rows(tables.SUMMONS), numbers, orders, strict=True):
        row.djinn = [row.djinn[element] for element in order]
        abilities[number].element = row.djinn.index(max(row.djinn))
    abilities[tables.DAEDALUS_MISSILE].element = abilities[tables.DAEDALUS].element
    game.parsed[tables.DAEDALUS_ELEMENT] = abilities[tables.DAEDALUS].element


def _trade(game: GameTables, field: str, stream: Stream) -> None:
    rows = game.rows(tables.CHARACTERS)
    for row, value in zip(rows, stream.shuffled(row[field] for row in rows), strict=True):
        row[field] = value


def shuffle_character_stats(game: GameTables, stream: Stream) -> None:
    for stat in tables.STATS:
        _trade(game, stat, stream)


def shuffle_character_elements(game: GameTables, stream: Stream) -> None:
    _trade(game, "element_levels", stream)


def raise_levels(game: GameTables, least: int) -> None:
    for row in game.rows(tables.CHARACTERS):
        row.level = max(row.level, least)
