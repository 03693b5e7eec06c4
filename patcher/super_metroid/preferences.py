"""The patch options of Zebes, in either image."""

from collections.abc import Mapping
from typing import Any

from moonpearl.patcher.options import Option
from moonpearl.rom_layouts.super_metroid import preferences

OPTIONS = (
    Option(
        "buttons",
        "A new file's buttons for shot, jump, dash, item select and item cancel. The game's menu offers any other.",
        tuple(preferences.BUTTON_LAYOUTS),
    ),
    Option("moonwalk", "A new file has the moonwalk on.", kind="switch"),
    Option("energy_beep", "The beep at low energy.", ("on", "off")),
    Option("no_music", "Play no music. Sound effects stay.", kind="switch"),
    Option("flashing", "The flashes of Power Bombs, lightning, hurt bosses and the escape.", ("reduced", "original")),
    Option("shaking", "The picture's shaking in earthquakes and the escape.", ("off", "on")),
)
_CHANGES = {
    ("moonwalk", True): preferences.MOONWALK,
    ("energy_beep", "off"): preferences.NO_ENERGY_BEEP,
    ("no_music", True): preferences.NO_MUSIC,
    ("flashing", "reduced"): preferences.LESS_FLASHING,
    ("shaking", "off"): preferences.NO_SHAKING,
}


def preference_changes(options: Mapping[str, Any]) -> dict[int, bytes]:
    chosen = {option.name: options.get(option.name, option.default) for option in OPTIONS}
    changes = dict(preferences.buttons(chosen["buttons"]))
    for choice in chosen.items():
        changes.update(_CHANGES.get(choice, {}))
    return changes
