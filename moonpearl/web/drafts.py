"""One player's part of the form that makes a seed."""

import secrets
from dataclasses import dataclass, field

from moonpearl.games import generator_of
from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import base_choices
from moonpearl.generator.settings.request import Request
from moonpearl.generator.tables.table import Table
from moonpearl.model.errors import BadInput
from moonpearl.seeds.conflicts import Reaction, react
from moonpearl.web import fields
from moonpearl.web.fields import Texts
from moonpearl.web.rendering import label


def fresh_stamp() -> str:
    return secrets.token_hex(4)


@dataclass(eq=False)
class Draft:
    game: str
    name: str = ""
    preset: str = ""
    table_name: str = ""
    table: Table | None = None
    """The table that rolls this player's settings in secret."""
    changes: Texts = field(default_factory=dict)
    """The fields that differ from `base`."""
    stamp: str = field(default_factory=fresh_stamp)
    """Names the form that shows this. A new one makes the browser drop what its fields held."""

    @classmethod
    def of(cls, request: Request) -> "Draft":
        draft = cls(request.game, request.name or "", request.preset or "")
        draft.update(fields.texts_of(draft.generator, request.choices))
        return draft

    @property
    def generator(self) -> Game:
        return generator_of(self.game)

    @property
    def rolled(self) -> tuple[str, ...]:
        return self.table.settings if self.table else ()

    def base(self) -> Texts:
        """Return each field as the preset leaves it. One that the table rolls is empty."""
        preset = self.preset or (self.table.preset if self.table else None)
        return fields.texts_of(self.generator, base_choices(self.generator, preset)) | dict.fromkeys(self.rolled, "")

    def texts(self) -> Texts:
        return self.base() | self.changes

    def update(self, texts: Texts) -> None:
        base = self.base()
        self.changes = {name: text for name, text in (self.changes | texts).items() if text != base[name]}

    def _heading(self, word: str, value: str) -> str:
        return f"{word}: {fields.quoted(value)}\n" if value else ""

    def file_text(self) -> str:
        headings = self._heading("name", self.name) + self._heading("preset", self.preset)
        rolled = f"# Use this with: --random-settings {fields.quoted(self.table_name)}\n" if self.table else ""
        return f"{rolled}game: {self.game}\n{headings}{fields.yaml_of(self.generator, self.changes)}"

    def errors(self) -> dict[str, str]:
        errors = fields.read_texts(self.generator, self.changes)[1]
        try:
            fields.read_alone(self.generator, self._heading("name", self.name))
        except BadInput as error:
            errors["name"] = str(error)
        return errors

    def react(self, chosen: str) -> Reaction:
        """Let the forced settings answer the field that has just changed."""
        game = self.generator
        choices = {**base_choices(game, self.preset or None), **fields.read_texts(game, self.changes)[0]}
        if self.table:
            return Reaction({}, [], None)
        reaction = react(game, choices, chosen, label)
        self.update(fields.texts_of(game, reaction.changes))
        return reaction
