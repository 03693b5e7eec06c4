"""A loaded table, and the checks that it passes on the way in."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import Choices, base_choices, read_one_of, read_preset, settle
from moonpearl.generator.settings.common import allows
from moonpearl.generator.settings.nodes import Items, Mistakes, Node, Text, shown
from moonpearl.generator.settings.schema import Option
from moonpearl.generator.tables import rolling
from moonpearl.generator.tables.draws import NO_VALUE, TooLarge, written
from moonpearl.generator.tables.inference import Multiplier, joint
from moonpearl.generator.tables.language import Reader, choice_draw
from moonpearl.generator.tables.members import Member, gather
from moonpearl.generator.tables.network import Network, Variable, too_large
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

SHIPPED = Path(__file__).with_name("data")

_HEADINGS = ("about", "game", "name", "preset", "keeps", "string_prefix")
_TRIAL_ROLLS = 400


@dataclass(frozen=True)
class Table:
    source: str
    network: Network
    settings: tuple[str, ...]
    """The keys that a roll shows, in the table's order."""
    game: str | None
    options: Mapping[str, Option]
    preset: str | None
    about: str
    keeps: tuple[str, ...]
    """Another program's settings that are never rolled, and pass through from the user's file."""
    string_prefix: str | None
    """What that program's settings strings start with."""

    members: Mapping[str, Member]

    def rolls(self, stream: Stream, count: int) -> Iterator[Settings]:
        rolls = rolling.rolls(self.network, [*self.settings, *self.members], stream, count)
        return (gather(roll, self.members) for roll in rolls) if self.members else rolls

    def with_choices(self, everything: Choices, own: Choices) -> "Table":
        """Put a player's `own` choices in place of the table's draws, so that the draws that read them follow suit.

        `everything` gives the settings that the table reads and does not draw.
        """
        network = Network()
        read = {parent for variable in self.network.variables.values() for parent in variable.parents}
        members = {key: member for key, member in self.members.items() if member.option.name not in own}
        wanted = {*read, *self.settings, *members}
        needed = [variable for name, variable in self.network.variables.items() if name in wanted]
        mistakes, multiplier = Mistakes(), Multiplier()
        for variable in needed:
            name = variable.name
            is_given = name in own or (name in everything and name not in self.settings)
            try:
                network.add(name, variable.place, choice_draw(everything[name]) if is_given else variable.draw)
            except TooLarge:
                raise too_large(variable.place, name) from None
            _check_values(network, network.variables[name], self.options.get(name), multiplier, mistakes)
            mistakes.raise_any()
        settings = tuple(name for name in network.variables if name in everything)
        return replace(self, network=network, settings=settings, members=members)


def shipped_tables() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


def read_table(root: Node, source: str, games: Sequence[str], game_of: Callable[[str], Game]) -> Table:
    mistakes = Mistakes()
    lines = mistakes.by_key(root, "a table")
    headings = {word: lines.pop(word)[1] for word in _HEADINGS if word in lines}
    game_name = read_one_of("game", headings["game"], games, mistakes) if "game" in headings else None
    if "game" in headings and game_name is None:
        mistakes.raise_any()
    game = game_of(game_name) if game_name else None
    for word in ("keeps", "string_prefix") if game else ("preset",):
        if word in headings:
            mistakes.add(headings.pop(word).place, f"`{word}` is for a table {'without' if game else 'with'} a `game`.")
    preset = None
    if game and "preset" in headings:
        preset = read_preset(game, headings["preset"], mistakes)
    reader = Reader(game, base_choices(game, preset) if game else {}, mistakes)
    reader.read(lines.values())
    keeps = headings.get("keeps", Items(source, []))
    table = Table(
        source=source,
        network=reader.network,
        settings=tuple(key.name for key in reader.keys.values() if key.is_setting and not key.member),
        members={key.name: key.member for key in reader.keys.values() if key.member},
        game=game_name,
        options={key.name: key.option for key in reader.keys.values() if key.option},
        preset=preset,
        about=_text(headings["about"], mistakes) if "about" in headings else "",
        keeps=tuple(_text(item, mistakes) for item in (keeps.items if isinstance(keeps, Items) else [keeps])),
        string_prefix=_text(headings["string_prefix"], mistakes) if "string_prefix" in headings else None,
    )
    if not table.settings and not mistakes.count:
        mistakes.add(source, "the table draws nothing. Add a line such as `goal: {ganon: 3, pedestal: 1}`.")
    if both := [key for key in table.keeps if key in table.settings]:
        mistakes.add(keeps.place, f"{', '.join(both)} cannot be both kept and drawn. Choose one.")
    multiplier = Multiplier()
    for name, variable in table.network.variables.items():
        _check_values(table.network, variable, table.options.get(name), multiplier, mistakes)
    mistakes.raise_any()
    for key, member in table.members.items():
        variable = table.network.variables[key]
        if any(member.read(value, variable.place, mistakes) != value for value in variable.values):
            mistakes.add(variable.place, f"{key} follows a key whose values it does not take. Rename them with `as`.")
    mistakes.raise_any()
    return table


def _text(node: Node, mistakes: Mistakes) -> str:
    if isinstance(node, Text):
        return node.text
    mistakes.add(node.place, f"this must be text, not {shown(node)}.")
    return ""


def _check_values(
    network: Network, variable: Variable, option: Option | None, multiplier: Multiplier, mistakes: Mistakes
) -> None:
    """Note an empty range, or a value that the game does not take, if it has any chance at all."""
    refused = {value for value in variable.values if option and not allows(option, json.loads(value))}
    if not (refused or variable.can_fail):
        return
    for *case, value in joint(network, [*variable.parents, variable.name], multiplier=multiplier):
        if value == NO_VALUE or value in refused:
            fault = f"can roll {written(value)}, which the game refuses" if value else "has no number in its range"
            causes = " and ".join(f"{key} is {written(was)}" for key, was in zip(variable.parents, case, strict=True))
            when = f" when {causes}" if causes else ""
            mistakes.add(variable.place, f"{variable.name} {fault}{when}. Change the draw, or add a `when`.")
            return


def check_clashes(table: Table, game: Game) -> None:
    """Show the game trial rolls in which rare values are as likely as common ones. Its rules are code, not data."""
    variables = table.network.variables
    varied = [name for name in table.options if len(variables[name].values) > 1]
    fixed = {name: json.loads(variables[name].values[0]) for name in table.options if name not in varied}
    nested = {name: value for name, value in fixed.items() if isinstance(value, list | dict)}
    drawn = [*varied, *table.members]
    trials = rolling.rolls(table.network, drawn, Stream("trial rolls"), _TRIAL_ROLLS, level=True) if drawn else [{}]
    for roll in trials:
        try:
            settle(game, gather(fixed | deepcopy(nested) | roll, table.members))
        except BadInput as error:
            named = (name for name in table.settings if name in re.findall(r"\w+", str(error)))
            place = next((variables[name].place for name in named), table.source)
            raise BadInput(
                f"{place}: the table can roll settings that {table.game} refuses: {error} Rule them out with `when`."
            ) from error
