"""The keycards of Z3M3's keysanity, and the doors that they lock. Both are SMZ3Randomizer's (MIT)."""

from moonpearl.model.seed import Settings

_DOORS = {
    "Crateria L1 Card": ("8:1", "8:3"),
    "Crateria L2 Card": ("24:2",),
    "Crateria Boss Card": ("21:4", "13:2"),
    "Brinstar L1 Card": ("39:2",),
    "Brinstar L2 Card": ("44:8", "61:2", "64:2"),
    "Brinstar Boss Card": ("56:2", "83:3"),
    "Norfair L1 Card": ("86:1", "120:2"),
    "Norfair L2 Card": ("91:2", "94:3", "95:1", "103:1"),
    "Norfair Boss Card": ("120:3",),
    "Maridia L1 Card": ("174:4", "183:1"),
    "Maridia L2 Card": ("184:2", "187:2"),
    "Maridia Boss Card": ("192:2",),
    "Wrecked Ship L1 Card": ("32:3", "313:2", "162:2"),
    "Wrecked Ship Boss Card": ("156:3",),
    "Lower Norfair L1 Card": ("135:3", "103:5"),
    "Lower Norfair Boss Card": ("141:1",),
}
KEYCARDS = tuple(_DOORS)
"""In the engine's order."""
_TO_TOURIAN = "21:4"


def keycard_doors(settings: Settings) -> dict[str, str]:
    """Return each locked door's card. Fast Ganon leaves the way to Tourian open."""
    if settings.get("key_shuffle") != "keysanity":
        return {}
    doors = {door: card for card, its_doors in _DOORS.items() for door in its_doors}
    if settings.get("goal") == "fast_ganon":
        del doors[_TO_TOURIAN]
    return doors
