"""Keys such as `starting_items.Hookshot`, which draw one member of a list or a map.

Each is a draw of its own, so that thirty starting items are thirty small draws and not one of a billion lists.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from moonpearl.generator.settings.nodes import Entries, Items, Mistakes, Node, Text, shown
from moonpearl.generator.settings.schema import Counts, Names, Option, Pairs
from moonpearl.generator.settings.values import read_value, spelled
from moonpearl.generator.tables.draws import UNSET, Value, encoded
from moonpearl.model.matching import NameIndex
from moonpearl.model.seed import Settings


@dataclass(frozen=True)
class Member:
    option: Names | Counts | Pairs
    name: str

    @property
    def key(self) -> str:
        return f"{self.option.name}.{self.name}"

    def read(self, value: Value, place: str, mistakes: Mistakes) -> Value:
        """Check a drawn value, which is a count or, in pairs, a name. Return it as the game spells it."""
        if value == UNSET:
            return value
        drawn = json.loads(value)
        drawn = int(drawn) if isinstance(drawn, bool) else drawn
        name = Text(place, self.name)
        node: Node = Entries(place, [(name, Text(place, spelled(drawn)))])
        if isinstance(self.option, Names) and not self.option.repeats and drawn in (0, 1):
            node = Items(place, [name])
        read = read_value(self.option, node, mistakes)
        return encoded(read.get(self.name) if isinstance(self.option, Pairs) and isinstance(read, dict) else drawn)


def find_member(option: Option, name: Text, other_names: Mapping[str, str], mistakes: Mistakes) -> Member | None:
    if not isinstance(option, Names | Counts | Pairs):
        mistakes.add(name.place, f"{option.name} is not a list or a map, so it has no member {shown(name)}.")
        return None
    names = NameIndex(option.keys if isinstance(option, Pairs) else option.valid, other_names)
    if found := names.find(name.text):
        return Member(option, found)
    mistakes.add(name.place, f"{option.name} does not take {shown(name)}.{mistakes.advice(name.text, names)}")
    return None


def gather(roll: Settings, members: Mapping[str, Member]) -> Settings:
    """Move each member's draw into its setting, on top of what that holds."""
    for key, member in members.items():
        if (drawn := roll.pop(key, None)) is None:
            continue
        option, whole = member.option, roll[member.option.name]
        if not isinstance(option, Names):
            whole[member.name] = drawn
            if drawn == 0 and isinstance(option, Counts) and option.lowest:
                del whole[member.name]
        elif option.repeats or member.name not in whole:
            whole += [member.name] * drawn
    return roll
