"""The settings, and the rules that tie them together."""

from moonpearl.generator.alttp.choices import CHOICES, GLITCHES, PIECES_AVAILABLE, PIECES_REQUIRED
from moonpearl.generator.alttp.items import item_pool
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings

OPTIONS = CHOICES

_NO_ENEMIZER = "the engine has no boss or enemy shuffle, and moving them in the logic alone would make unwinnable seeds"
UNSUPPORTED = dict.fromkeys(
    ("boss_shuffle", "bosses", "enemy_shuffle", "enemies", "enemy_damage", "enemy_health"), _NO_ENEMIZER
)

_FORCED_BY_A_SHUFFLE = (
    ("logic", GLITCHES, "no_glitches"),
    ("placement", ("basic",), "advanced"),
    ("dungeon_items", ("mc", "mcs"), "standard"),
    ("item_pool", ("crowd_control",), "expert"),
)


def _refuse_clashes(settings: Settings) -> None:
    for name, unsupported in (("logic", GLITCHES), ("item_pool", ("crowd_control",))):
        if settings[name] in unsupported:
            raise BadInput(f"{name}: {settings[name]} is not supported. Choose another value for {name}.")
    if settings["plando_entrances"] and settings["entrances"] == "none":
        raise BadInput("plando_entrances clashes with entrances: none, which moves no door. Choose an entrance mode.")
    if settings["goal"] != "triforce_hunt":
        for option in (PIECES_REQUIRED, PIECES_AVAILABLE):
            if settings[option.name] != option.default:
                raise BadInput(f"{option.name} does nothing with goal: {settings['goal']}. Set goal: triforce_hunt.")
    elif settings[PIECES_REQUIRED.name] > settings[PIECES_AVAILABLE.name]:
        raise BadInput(
            f"{PIECES_REQUIRED.name} ({settings[PIECES_REQUIRED.name]}) is more than {PIECES_AVAILABLE.name} "
            f"({settings[PIECES_AVAILABLE.name]}). Lower the first or raise the second."
        )
    item_pool(settings)


def settle(settings: Settings) -> list[str]:
    notices = []

    def force(name: str, value: object, cause: str) -> None:
        notices.append(f"{cause}: {settings[cause]} changes {name} from {settings[name]} to {value}.")
        settings[name] = value

    if settings["entrances"] != "none":
        for name, replaced, value in _FORCED_BY_A_SHUFFLE:
            if settings[name] in replaced:
                force(name, value, "entrances")
    if settings["goal"] == "all_dungeons" and settings["ganon_crystals"] != 7:
        force("ganon_crystals", 7, "goal")
    _refuse_clashes(settings)
    return notices
