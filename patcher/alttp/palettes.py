"""Turns the hues of the overworld and the dungeons. Brightness stays, so that everything can still be made out."""

from moonpearl.model.streams import Stream
from moonpearl.rom_layouts.alttp.cosmetics import DUNGEON_PALETTES, OVERWORLD_PALETTES
from moonpearl.rom_layouts.table import Image, Writes

_FULL_TURN = 6 * 31


def turned(color: int, turn: int) -> int:
    """Turn a colour of five bits each for red, green and blue, by so many 186ths of the colour wheel."""
    red, green, blue = color & 31, color >> 5 & 31, color >> 10 & 31
    high, low = max(red, green, blue), min(red, green, blue)
    if (span := high - low) == 0:
        return color
    # The hue counts in six sides of `span` steps each. Whole numbers give the same bytes on every machine.
    hue = green - blue if high == red else 2 * span + blue - red if high == green else 4 * span + red - green
    side, step = divmod((hue + turn * span // 31) % (6 * span), span)
    rising, falling = low + step, high - step
    sides = (
        (high, rising, low),
        (falling, high, low),
        (low, high, rising),
        (low, falling, high),
        (rising, low, high),
        (high, low, falling),
    )
    red, green, blue = sides[side]
    return red | green << 5 | blue << 10


def palette_writes(image: Image, stream: Stream) -> Writes:
    """An area mixes several palettes, so the whole overworld is turned alike."""
    writes: Writes = {}
    for tables in (OVERWORLD_PALETTES, *([table] for table in DUNGEON_PALETTES)):
        turn = stream.between(_FULL_TURN // 8, _FULL_TURN * 7 // 8)
        writes |= {table: [turned(color, turn) for color in table.read(image)] for table in tables}
    return writes
