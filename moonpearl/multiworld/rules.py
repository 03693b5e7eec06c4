"""What a host allows."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change
from moonpearl.model.text import loose
from moonpearl.multiworld.protocol.records import Permission

_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_NOT_EARLY = {Permission.ENABLED: Permission.GOAL, Permission.AUTO_ENABLED: Permission.AUTO}

RuleChanges = Mapping[str, Any]
"""Some of the fields of `Rules`, as `read_rules` gives them. The others stay as the room has them."""


class Rules(Struct, frozen=True):
    release: Permission = Permission.AUTO
    collect: Permission = Permission.AUTO
    remaining: Permission = Permission.GOAL
    hint_cost: Annotated[int, msgspec.Meta(ge=0, le=100)] = 10
    """A percentage of the asker's locations. Each check earns one point."""
    advice: bool = False

    def for_race(self) -> "Rules":
        return replace(
            self,
            release=_NOT_EARLY.get(self.release, self.release),
            collect=_NOT_EARLY.get(self.collect, self.collect),
            remaining=Permission.DISABLED,
            advice=False,
        )

    def spelled(self) -> dict[str, str]:
        return {name: _spelled(value) for name, value in asdict(self).items()}


def _spelled(value: object) -> str:
    if isinstance(value, Permission):
        return value.name.lower().replace("_", "-")
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def _choices(name: str) -> Mapping[str, object]:
    if name == "advice":
        return _SWITCH
    return {each.name.lower(): each for each in Permission if name != "remaining" or not each.automatic}


def _read_rule(name: str, typed: str) -> object:
    if name == "hint_cost":
        digits = typed.strip().removesuffix("%")
        if not (digits.isdecimal() and len(digits) <= 3 and int(digits) <= 100):
            raise BadInput("A hint's cost is a whole number from 0 to 100.", field=name)
        return int(digits)
    choices = _choices(name)
    if loose(typed) not in choices:
        spellings = tuple(dict.fromkeys(map(_spelled, choices.values())))
        raise BadInput(f"The rule for {name} cannot be {typed[:40]!r}.", Change(name, spellings), field=name)
    return choices[loose(typed)]


def read_rules(**typed: object) -> RuleChanges:
    """Read rules as a person gives them. One that is None was not given."""
    return {name: _read_rule(name, str(value)) for name, value in typed.items() if value is not None}
