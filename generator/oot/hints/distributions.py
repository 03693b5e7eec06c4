"""The mixes of hints: the built-in ones, and the two formats in which a user gives another."""

from pathlib import Path

import msgspec

from moonpearl.generator.data_files import read_data
from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.generator.oot.hints.mix import DUNGEON_LIMITS, KINDS, Mix
from moonpearl.generator.oot.hints.user_format import UserDistribution, as_mix
from moonpearl.model.seed import Settings

_BUILT_IN = read_data(Path(__file__).with_suffix(".yaml"), dict[str, Mix])
NAMES = tuple(_BUILT_IN)
_DEALT_FIRST = ("trial", "dual_always", "always", "entrance_always")


class Distribution(Plan):
    """Our own format, which is that of every game."""

    def __post_init__(self) -> None:
        for kind in (*(step.kind for step in (*self.steps, *self.last)), *self.weights):
            if kind not in KINDS:
                raise ValueError(f"there is no kind of hint {kind[:40]!r}. The kinds are {', '.join(KINDS)}")
        for kind, most in self.quotas.items():
            if not 0 <= most <= DUNGEON_LIMITS.get(kind, -1):
                raise ValueError("quotas can only lower the dungeons named by woth (2) and foolish (1)")


def _chosen(settings: Settings) -> Mix:
    if settings["hint_dist_user"]:
        return as_mix(msgspec.convert(settings["hint_dist_user"], UserDistribution))
    if settings["custom_hint_dist"] is not None:
        plan = msgspec.convert(settings["custom_hint_dist"], Distribution)
        return Mix(plan.steps, plan.weights, plan.last, plan.quotas, classic_lists=True)
    return _BUILT_IN[settings["hint_dist"]]


def mix_of(settings: Settings) -> Mix:
    """Return a world's mix. Items that the player lists are always named, and every stone says something."""
    mix = _chosen(settings)
    steps = list(mix.steps)
    if settings["item_hints"] and "named_item" not in (*(step.kind for step in steps), *mix.weights):
        steps.insert(sum(step.kind in _DEALT_FIRST for step in steps), Step("named_item"))
    return msgspec.structs.replace(mix, steps=steps, last=[*mix.last, Step("junk")], quotas=DUNGEON_LIMITS | mix.quotas)
