"""The rules that tie settings together: what one forces on another, and which of them clash."""

from collections.abc import Iterator

from moonpearl.generator.alttp.choices import (
    CLOCK_SECONDS,
    COUNTDOWN_SECONDS,
    MAJOR_GLITCHES,
    PIECES_AVAILABLE,
    PIECES_REQUIRED,
)
from moonpearl.generator.alttp.items import hidden_triforces, item_pool
from moonpearl.generator.alttp.shortages import refuse_shortages
from moonpearl.model.alttp.rulesets import HIGHEST_LIMITS, has_universal_keys
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings

_FORCED_BY_A_SHUFFLE = (
    ("logic", ("minor_glitches", "overworld_glitches", *MAJOR_GLITCHES), "no_glitches"),
    ("placement", ("basic",), "advanced"),
    ("dungeon_items", ("mc", "mcs"), "standard"),
    ("item_pool", ("crowd_control",), "expert"),
)


def _refuse_goal_clashes(settings: Settings) -> None:
    if settings["goal"] == "pedestal" and hidden_triforces(settings):
        raise BadInput("With goal: pedestal the one Triforce lies there. Choose another goal to hide it elsewhere.")
    if settings["goal"] != "triforce_hunt":
        for option in (PIECES_REQUIRED, PIECES_AVAILABLE):
            if settings[option.name] != option.default:
                raise BadInput(f"{option.name} does nothing with goal: {settings['goal']}. Set goal: triforce_hunt.")
    elif not settings[PIECES_AVAILABLE.name]:
        if not hidden_triforces(settings):
            raise BadInput(
                f"With {PIECES_AVAILABLE.name}: 0 there is nothing to hunt. Raise it, or put a Triforce in item_counts."
            )
    elif settings[PIECES_REQUIRED.name] > settings[PIECES_AVAILABLE.name]:
        raise BadInput(
            f"{PIECES_REQUIRED.name} ({settings[PIECES_REQUIRED.name]}) is more than {PIECES_AVAILABLE.name} "
            f"({settings[PIECES_AVAILABLE.name]}). Lower the first or raise the second."
        )


def _refuse_timer_clashes(settings: Settings) -> None:
    timer = settings["timer"]
    unused = [] if timer.startswith("countdown") else [COUNTDOWN_SECONDS]
    if timer in ("none", "ohko"):
        unused += CLOCK_SECONDS.values()
        for clock in CLOCK_SECONDS:
            if settings["item_counts"].get(clock):
                raise BadInput(f"item_counts has {clock}, which does nothing with timer: {timer}. Set a countdown.")
    for option in unused:
        if settings[option.name] != option.default:
            raise BadInput(f"{option.name} does nothing with timer: {timer}. Set timer: countdown.")


def _fit_to_the_game(settings: Settings) -> Iterator[str]:
    for name, limit in settings["item_limits"].items():
        if limit > (highest := getattr(HIGHEST_LIMITS, name)):
            yield f"item_limits changes {name} from {limit} to {highest}, the most that the game holds."
            settings["item_limits"] = settings["item_limits"] | {name: highest}
    if has_universal_keys(settings):
        own_keys = [item for item in settings["starting_items"] if item.startswith("Small Key")]
        if own_keys:
            yield "starting_items loses its small keys, as keys are universal and sold in shops."
            settings["starting_items"] = [item for item in settings["starting_items"] if item not in own_keys]


def _refuse_clashes(settings: Settings) -> None:
    if reason := MAJOR_GLITCHES.get(settings["logic"]):
        raise BadInput(
            f"logic: {settings['logic']} is not supported: {reason}. Choose overworld_glitches, or none.", field="logic"
        )
    if settings["plando_entrances"] and settings["entrances"] == "none":
        raise BadInput("plando_entrances clashes with entrances: none, which moves no door. Choose an entrance mode.")
    _refuse_goal_clashes(settings)
    _refuse_timer_clashes(settings)
    item_pool(settings)
    refuse_shortages(settings)


def settle(settings: Settings) -> list[str]:
    notices = []

    def force(name: str, value: object, cause: str) -> None:
        notices.append(f"{cause}: {settings[cause]} changes {name} from {settings[name]} to {value}.")
        settings[name] = value

    if settings["entrances"] != "none":
        for name, replaced, value in _FORCED_BY_A_SHUFFLE:
            if settings[name] in replaced:
                force(name, value, "entrances")
    if settings["item_pool"] == "crowd_control" and settings["placement"] == "basic":
        force("placement", "advanced", "item_pool")
    if settings["goal"] == "all_dungeons" and settings["ganon_crystals"] != 7:
        force("ganon_crystals", 7, "goal")
    if settings["timer"] != "none" and settings["dungeon_counters"] in ("with_compass", "always"):
        # Both take the same part of the screen.
        force("dungeon_counters", "never", "timer")
    notices += _fit_to_the_game(settings)
    _refuse_clashes(settings)
    return notices
