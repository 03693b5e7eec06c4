"""Adds the ten messages that the engine shows and does not have."""

from moonpearl.patcher.alttp.messages import read_messages
from moonpearl.patcher.game import ReadHint
from moonpearl.patcher.z3m3.hyrule import Settings
from moonpearl.rom_layouts.alttp import text

_FIRST_ADDED = text.MESSAGE_IDS["ganon_fall_in_alt"]
_SIGNS = ("sign_ganons_tower", "sign_ganon")

SILENT = [text.NO_TEXT] * (_FIRST_ADDED - 1)
"""As many messages as the engine has, for a blank image."""


def _crystals(count: int) -> str:
    return {0: "no crystals", 1: "1 crystal"}.get(count, f"{count} crystals")


def completed(messages: list[bytes], settings: Settings) -> list[bytes]:
    price = {
        "ganon": f"{_crystals(settings.ganon_crystals)}, and Agahnim beaten in Ganon's Tower",
        "fast_ganon": _crystals(settings.ganon_crystals),
        "all_dungeons": "every pendant and crystal, Agahnim beaten twice, and the four bosses of Zebes",
    }[settings.goal]
    without_silvers = "No silver arrows? This will be a long fight."
    added = {
        "ganon_fall_in_alt": "You came too soon. Read the sign outside.",
        "ganon_phase_3_alt": "Until you do as the sign says, I cannot die.",
        "sign_east_death_mountain_bridge": "Mind the drop.",
        "fish_money": "Take this for your trouble.",
        "sign_ganons_tower": f"The tower opens for {_crystals(settings.tower_crystals)}.",
        "sign_ganon": f"To harm Ganon you need {price}.",
        "ganon_phase_3_no_bow": "You brought no bow.",
        "ganon_phase_3_no_silvers_alt": without_silvers,
        "ganon_phase_3_no_silvers": without_silvers,
        "ganon_phase_3_silvers": "Silver arrows! Keep them away!",
    }
    ordered = sorted(added, key=text.MESSAGE_IDS.__getitem__)
    return messages[: _FIRST_ADDED - 1] + [text.encode_script(added[name]) for name in ordered]


def read_signs(messages: list[bytes]) -> list[ReadHint]:
    return read_messages(messages, _SIGNS) if len(messages) >= _FIRST_ADDED else []
