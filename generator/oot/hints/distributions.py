"""The mixes of hints, and the format in which a user gives another."""

from functools import cache
from pathlib import Path

import msgspec
import yaml

from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.model.seed import Settings

LOCATION_GROUPS = ("song", "minigame", "overworld", "dungeon", "sometimes")
KINDS = ("trial", "always", "woth", "foolish", "item", *LOCATION_GROUPS, "entrance", "random", "junk")
"""What a mix can ask for. In a Triforce Hunt, `woth` gives `path_of_gold`."""
DUNGEON_LIMITS = {"woth": 2, "foolish": 1}
"""The most dungeons that hints of a kind name, in any seed."""


class Distribution(Plan):
    def __post_init__(self) -> None:
        for kind in (*(step.kind for step in (*self.steps, *self.last)), *self.weights):
            if kind not in KINDS:
                raise ValueError(f"there is no kind of hint {kind[:40]!r}. The kinds are {', '.join(KINDS)}")
        for kind, most in self.quotas.items():
            if not 0 <= most <= DUNGEON_LIMITS.get(kind, -1):
                raise ValueError("quotas can only lower the dungeons named by woth (2) and foolish (1)")


@cache
def _built_in() -> dict[str, Distribution]:
    data = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return msgspec.convert(data, dict[str, Distribution])


def plan_of(settings: Settings) -> Plan:
    custom = settings["custom_hint_dist"]
    mix = _built_in()[settings["hint_dist"]] if custom is None else msgspec.convert(custom, Distribution)
    # Every stone says something, even if the mix runs out.
    return Plan(mix.steps, mix.weights, [*mix.last, Step("junk")], DUNGEON_LIMITS | mix.quotas)
