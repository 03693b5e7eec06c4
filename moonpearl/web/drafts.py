"""One player's part of the form that makes a seed."""

import secrets
from contextlib import suppress

from msgspec import Struct, field

from moonpearl.games import generator_of
from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import base_choices
from moonpearl.generator.tables.table import Table
from moonpearl.model.errors import BadInput
from moonpearl.seeds.conflicts import Resolution, resolve_conflicts
from moonpearl.seeds.imports.writing import comment
from moonpearl.seeds.settings import load_requests
from moonpearl.web import fields, kept_tables
from moonpearl.web.fields import Texts
from moonpearl.web.rendering import label


def fresh_id() -> str:
    return secrets.token_hex(4)


class Draft(Struct):
    game: str
    name: str = ""
    preset: str = ""
    table_name: str = ""
    """The table that rolls this player's settings in secret."""
    changes: Texts = {}
    """The fields that differ from `base`."""
    set_aside: Texts = {}
    """What the player had chosen for the settings that the table now rolls."""
    file_name: str = ""
    """The settings file that this was loaded from."""
    notices: list[str] = []
    """Where this differs from the other tool's file."""
    text: str = ""
    """In place of the fields, for a file that draws its game or has a table's forms, which no field can show."""
    draws_name: bool = False
    id: str = field(default_factory=fresh_id)

    @property
    def generator(self) -> Game:
        return generator_of(self.game)

    @property
    def table(self) -> Table | None:
        """None too if its file is gone or damaged, which `errors` then says."""
        with suppress(BadInput):
            return kept_tables.table_named(self.table_name) if self.table_name else None
        return None

    @property
    def rolled(self) -> tuple[str, ...]:
        return table.settings if (table := self.table) else ()

    @property
    def is_untouched(self) -> bool:
        return not (self.name or self.preset or self.table_name or self.changes or self.file_name)

    def base(self) -> Texts:
        """Return each field as the preset leaves it. One that the table rolls is empty."""
        preset = self.preset or (table.preset if (table := self.table) else None)
        return fields.texts_of(self.generator, base_choices(self.generator, preset)) | dict.fromkeys(self.rolled, "")

    def texts(self) -> Texts:
        return self.base() | self.changes

    def update(self, texts: Texts) -> None:
        base = self.base()
        self.changes = {name: text for name, text in (self.changes | texts).items() if text != base.get(name, text)}

    def choose_table(self, name: str) -> None:
        """What the table rolls is set aside, and comes back when the table goes."""
        own = {key: text for key, text in self.changes.items() if key in self.rolled}
        chosen = self.set_aside | self.changes
        self.table_name = name
        self.set_aside = {key: text for key, text in chosen.items() if key in self.rolled and key not in own}
        self.changes = {key: text for key, text in chosen.items() if key not in self.set_aside}

    def _heading(self, word: str, value: str) -> str:
        return f"{word}: {fields.quoted(value)}\n" if value else ""

    def file_text(self) -> str:
        comments = "".join(f"{line}\n" for notice in self.notices for line in comment(notice))
        name = self._heading("name", self.name)
        if self.text:
            return comments + name + self.text
        preset, settings = self._heading("preset", self.preset), fields.yaml_of(self.generator, self.changes)
        table = kept_tables.settings_line(self.table_name) if self.table_name else ""
        return f"{comments}game: {self.game}\n{name}{preset}{settings}{table}"

    def errors(self) -> dict[str, str]:
        errors = fields.read_texts(self.generator, self.changes)[1]
        try:
            fields.read_alone(self.generator, self._heading("name", self.name))
        except BadInput as error:
            errors["name"] = str(error)
        if self.table_name and self.table is None:
            errors["table"] = f"The table {self.table_name} is not here. Load its file, or turn random settings off."
        try:
            if self.text and len(load_requests([self.text])) > 1:
                errors["text"] = "This is for one player. Add the others with “Add a player”."
        except BadInput as error:
            errors["text"] = str(error).replace("settings:", "Line ")
        return errors

    def resolve_conflicts(self, chosen: str) -> Resolution:
        """Let the settings that clash with the field that has just changed give way."""
        if self.table_name:
            return Resolution({}, [], None)
        game = self.generator
        choices = {**base_choices(game, self.preset or None), **fields.read_texts(game, self.changes)[0]}
        resolution = resolve_conflicts(game, choices, chosen, label)
        self.update(fields.texts_of(game, resolution.changes))
        return resolution
