"""What a host allows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change
from moonpearl.model.text import loose
from moonpearl.multiworld.protocol.records import Permission


@dataclass(frozen=True)
class Standing:
    """How far every player has come, by slot and by name."""

    checked: Mapping[int, frozenset[str]]
    gifts: Mapping[int, tuple[str, ...]]
    """Items that the host sent."""


Adviser = Callable[[int, Standing], str]
"""Answers one slot's "am I stuck?". It runs in a thread of its own."""


def _permission(option: str, typed: str, *, automatic: bool = True) -> Permission:
    choices = {choice.name.lower(): choice for choice in Permission if automatic or not choice.automatic}
    if loose(typed) not in choices:
        spellings = tuple(choice.replace("_", "-") for choice in choices)
        raise BadInput(f"The rule for {option} cannot be {typed[:40]!r}.", Change(option, spellings), field=option)
    return choices[loose(typed)]


def _not_early(permission: Permission) -> Permission:
    return {Permission.ENABLED: Permission.GOAL, Permission.AUTO_ENABLED: Permission.AUTO}.get(permission, permission)


@dataclass(frozen=True)
class Rules:
    release: Permission = Permission.AUTO
    collect: Permission = Permission.AUTO
    remaining: Permission = Permission.GOAL
    hint_cost: int = 10
    """A percentage of the asker's locations. Each check earns one point."""
    adviser: Adviser | None = None

    @classmethod
    def parse(cls, release: str, collect: str, remaining: str, hint_cost: int) -> "Rules":
        return cls(
            _permission("release", release),
            _permission("collect", collect),
            _permission("remaining", remaining, automatic=False),
            hint_cost,
        )

    def for_race(self) -> "Rules":
        return replace(
            self,
            release=_not_early(self.release),
            collect=_not_early(self.collect),
            remaining=Permission.DISABLED,
            adviser=None,
        )
