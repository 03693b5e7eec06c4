"""One player's settings."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from moonpearl.api import StrPath
from moonpearl.generator.settings.request import Request
from moonpearl.seeds.player_names import named
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.settings_files import Source


class Settings:
    """What one file asks for, checked. Get one from `load_settings` or `parse_settings`."""

    def __init__(self, requests: Sequence[Request]) -> None:
        self._requests = requests
        self._request = named(requests)[0]

    @property
    def players(self) -> int:
        """How many worlds it makes. `game` and `name` are the first one's."""
        return len(self._requests)

    @property
    def game(self) -> str:
        return self._request.game

    @property
    def name(self) -> str | None:
        """None if the settings give none. The player is then named for their slot, as in Player2."""
        return self._request.name

    def __repr__(self) -> str:
        return f"<Settings of {self.game} for {self.name or 'an unnamed player'}>"


def load_settings(
    path: StrPath, *, overrides: Mapping[str, object] | None = None, random_settings: StrPath | None = None
) -> Settings:
    """Read a settings file, ours or another tool's. `BadInput` lists every mistake in it.

    `overrides` win over the file, and may set `name` and `preset`. `random_settings` is a table's name or path.
    """
    return _read(Path(path), overrides, random_settings)


def parse_settings(
    content: str | bytes | Mapping[str, object],
    *,
    overrides: Mapping[str, object] | None = None,
    random_settings: StrPath | None = None,
) -> Settings:
    """Like `load_settings`, from a file's content or the mapping that it would hold. No text is taken for a path."""
    return _read(content, overrides, random_settings)


def _read(source: Source, overrides: Mapping[str, object] | None, table: StrPath | None) -> Settings:
    flags = [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in (overrides or {}).items()]
    table_name = None if table is None else os.fspath(table)
    return Settings(load_requests([source], overrides=flags, random_settings=table_name, numbered=False))
