"""How work RAM holds what Samus has."""

from collections import Counter
from collections.abc import Callable, Iterable

from moonpearl.model.super_metroid.keycards import KEYCARDS

ITEMS_WORN, ITEMS_OWNED, BEAMS_WORN, BEAMS_OWNED = 0x09A2, 0x09A4, 0x09A6, 0x09A8
RESERVE_MODE = 0x09C0
ENERGY, MOST_ENERGY = 0x09C2, 0x09C4
RESERVE, MOST_RESERVE = 0x09D6, 0x09D4
CARDS = 0xD830
BASE_ENERGY = 99

_ITEM_BITS = {
    "Varia Suit": 0x0001,
    "Spring Ball": 0x0002,
    "Morph Ball": 0x0004,
    "Screw Attack": 0x0008,
    "Gravity Suit": 0x0020,
    "Hi-Jump Boots": 0x0100,
    "Space Jump": 0x0200,
    "Bomb": 0x1000,
    "Speed Booster": 0x2000,
    "Grappling Beam": 0x4000,
    "X-Ray Scope": 0x8000,
}
_BEAM_BITS = {"Wave Beam": 0x0001, "Ice Beam": 0x0002, "Spazer": 0x0004, "Plasma Beam": 0x0008, "Charge Beam": 0x1000}
_CARD_BITS = {card: 1 << number for number, card in enumerate(KEYCARDS)}
# Where the amount is, where the most is, and what one pickup adds.
_CAPACITIES = {
    "Energy Tank": (ENERGY, MOST_ENERGY, 100),
    "Missile": (0x09C6, 0x09C8, 5),
    "Super Missile": (0x09CA, 0x09CC, 5),
    "Power Bomb": (0x09CE, 0x09D0, 5),
    "Reserve Tank": (RESERVE, MOST_RESERVE, 100),
}
AMOUNTS = tuple(amount for item, (amount, _, _) in _CAPACITIES.items() if item != "Reserve Tank")


def words_holding(items: Iterable[str]) -> dict[int, int]:
    """Return the words of a Samus who has these items and is full. Another game's items are ignored."""
    held = Counter(items)
    upgrades, beams, cards = (
        sum(bit for item, bit in bits.items() if held[item]) for bits in (_ITEM_BITS, _BEAM_BITS, _CARD_BITS)
    )
    # The two together are a beam that the game does not have.
    worn_beams = beams & ~_BEAM_BITS["Spazer"] if held["Plasma Beam"] else beams
    words = {ITEMS_WORN: upgrades, ITEMS_OWNED: upgrades, BEAMS_WORN: worn_beams, BEAMS_OWNED: beams, CARDS: cards}
    for item, (amount, most, step) in _CAPACITIES.items():
        words[amount] = words[most] = step * held[item] + (BASE_ENERGY if item == "Energy Tank" else 0)
    return words | {RESERVE_MODE: min(held["Reserve Tank"], 1)}


def items_held(word: Callable[[int], int]) -> Counter[str]:
    held = Counter({item: word(most) // step for item, (_, most, step) in _CAPACITIES.items()})
    held.update(item for item, bit in _ITEM_BITS.items() if word(ITEMS_OWNED) & bit)
    held.update(item for item, bit in _BEAM_BITS.items() if word(BEAMS_OWNED) & bit)
    held.update(item for item, bit in _CARD_BITS.items() if word(CARDS) & bit)
    return +held
