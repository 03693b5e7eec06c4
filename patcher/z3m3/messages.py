"""Writes the world's hints, and adds the ten messages that the engine shows and does not have."""

from moonpearl.model.seed import World
from moonpearl.patcher.alttp.messages import read_messages
from moonpearl.patcher.game import ReadHint
from moonpearl.patcher.worlds import look_up
from moonpearl.patcher.z3m3.hyrule import settings_of
from moonpearl.rom_layouts.alttp import text

_FIRST_ADDED = text.MESSAGE_IDS["ganon_fall_in_alt"]
_SIGNS = ("sign_ganons_tower", "sign_ganon")
_ENGRAVINGS = ("mastersword_pedestal_translated", "tablet_ether_book", "tablet_bombos_book")
_TILES = tuple(spot for spot in text.MESSAGE_IDS if spot.startswith("telepathic_tile_"))
_SPOT_IDS = {spot: text.MESSAGE_IDS[spot] for spot in (*_TILES, *_ENGRAVINGS)}

SILENT = [text.NO_TEXT] * (_FIRST_ADDED - 1)
"""As many messages as the engine has, for a blank image."""


def _crystals(count: int) -> str:
    return {0: "no crystals", 1: "1 crystal"}.get(count, f"{count} crystals")


def completed(messages: list[bytes], world: World) -> list[bytes]:
    settings = settings_of(world)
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
    table = messages[: _FIRST_ADDED - 1] + [text.encode_script(added[name]) for name in ordered]
    for line in (*world.hints, *world.texts):
        table[look_up(_SPOT_IDS, line.spot, "hint spot") - 1] = text.encode_script(text.plain(line.text) or "{NOTEXT}")
    return table


def read_hints_and_texts(messages: list[bytes]) -> tuple[list[ReadHint], list[ReadHint]]:
    if len(messages) < _FIRST_ADDED:
        return [], []
    return read_messages(messages, _TILES), read_messages(messages, (*_SIGNS, *_ENGRAVINGS))
