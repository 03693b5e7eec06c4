"""The map and its rules, set up for a world's settings."""

from functools import cache
from pathlib import Path

from moonpearl.generator.golden_sun.options import OPTIONS
from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.settings.schema import words_of
from moonpearl.generator.starting_items import starting_items
from moonpearl.model.golden_sun.tables import DJINN_FLAGS, ITEMS
from moonpearl.model.seed import Settings

PROGRESSION = tuple(name for name, item in ITEMS.items() if item.progression)
FACTS = ("ship", "basic_skips", "easy_oob_skips", "hard_oob_skips", "gaia_rock_maze", "boss_logic", "character_shuffle")

_FOLDER = Path(__file__).with_name("logic")
_HELPERS = _FOLDER / "helpers.yaml"
_DJINNI = "Djinni"
_GRANTS = dict.fromkeys(DJINN_FLAGS, _DJINNI)


@cache
def logic() -> Logic:
    regions = sorted(path for path in _FOLDER.glob("*.yaml") if path != _HELPERS)
    return Logic(regions, _HELPERS, items=[*PROGRESSION, _DJINNI], facts=words_of(OPTIONS, FACTS), forms={"party": {}})


def setup_for(settings: Settings) -> Setup:
    return Setup(
        facts={name: settings[name] for name in FACTS},
        start=("Idejima", "party"),
        grants=_GRANTS,
        start_items=starting_items(settings),
    )
