"""The bytes of each patch option, by bus address. The beep's are from SMZ3Randomizer, some others from VARIA (MIT)."""

from collections.abc import Mapping

Changes = Mapping[int, bytes]


def _word(value: int) -> bytes:
    return value.to_bytes(2, "little")


PAD_BITS = {"b": 0x8000, "y": 0x4000, "select": 0x2000, "a": 0x0080, "x": 0x0040}
# Each action's operand in the code that makes a new file.
_BINDINGS = {"shot": 0x81B331, "jump": 0x81B325, "dash": 0x81B32B, "item select": 0x81B33D, "item cancel": 0x81B337}
BUTTON_LAYOUTS = {
    "x-a-b-select-y": ("x", "a", "b", "select", "y"),
    "x-a-b-y-select": ("x", "a", "b", "y", "select"),
    "y-a-b-select-x": ("y", "a", "b", "select", "x"),
    "y-a-b-x-select": ("y", "a", "b", "x", "select"),
    "y-b-a-select-x": ("y", "b", "a", "select", "x"),
    "y-b-a-x-select": ("y", "b", "a", "x", "select"),
    "x-b-y-select-a": ("x", "b", "y", "select", "a"),
    "x-b-y-a-select": ("x", "b", "y", "a", "select"),
}
"""Shot, jump, dash, item select and item cancel. The first is the original game's."""


def buttons(layout: str) -> Changes:
    pairs = zip(_BINDINGS.values(), BUTTON_LAYOUTS[layout], strict=True)
    return {address: _word(PAD_BITS[button]) for address, button in pairs}


MOONWALK = {0x81B35D: b"\x8d"}
"""STA in place of STZ."""
NO_ENERGY_BEEP = dict.fromkeys((0x90EA9B, 0x90F337, 0x91E6D5), b"\x80")
"""Each branch past the sound is always taken."""
NO_MUSIC = {0x808F27: b"\x9c\x40\x21"}
"""The sound chip is told to play track 0, which is silence."""
NO_SHAKING = {0xA086A1: b"\x4c\xff\x86"}
"""An earthquake runs its course, and jumps past the code that moves the picture."""

FLASHING_PALETTES = (0xF765, *range(0xFFC9, 0xFFED, 4))
"""The palette effects of Crateria's lightning and of the escape."""
_ENDS_AT_ONCE = 0xE192
_POWER_BOMB_COLOURS = {0x888D85: 32, 0x889079: 16}
LESS_FLASHING = {
    **{0x8D0002 + effect: _word(_ENDS_AT_ONCE) for effect in FLASHING_PALETTES},
    # A Power Bomb adds a steady, dim yellow.
    **{address: bytes((6, 6, 2)) * colours for address, colours in _POWER_BOMB_COLOURS.items()},
    # Kraid, Crocomire and Draygon test no bit of their timers, so they never turn white when hit.
    **dict.fromkeys((0xA7B39C, 0xA48CD9, 0xA59557, 0xA595A6), _word(0)),
    # Phantoon turns grey.
    0xA7DD80: _word(0x294A),
    # Mother Brain's room has no list of flashes when her tank bursts.
    0xA9CFFE: _word(0),
}
