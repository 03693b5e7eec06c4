"""Reads the YAML files that the games ship. A repeated key is refused, as YAML would keep the last in silence."""

from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
import yaml

T = TypeVar("T")


class DataError(ValueError):
    """A mistake in a game's own data or logic files."""


class _Untagged(yaml.CBaseLoader):
    """Every scalar is text here, and working out tags would take a quarter of the time to read a file."""

    def resolve(self, *_: object) -> None: ...

    def descend_resolver(self, current_node: object, current_index: object) -> None: ...

    def ascend_resolver(self) -> None: ...


class DataFile(NamedTuple):
    path: Path
    root: yaml.Node | None

    @classmethod
    def read(cls, path: Path) -> "DataFile":
        return cls(path, yaml.compose(path.read_bytes(), _Untagged))

    def content(self, shape: type[T]) -> T:
        """Every scalar is text, unless `shape` asks for a number or a boolean."""
        try:
            return msgspec.convert({} if self.root is None else self._plain(self.root), shape, strict=False)
        except msgspec.ValidationError as error:
            raise DataError(f"{self.path.name}: {error}") from error

    def place(self, *keys: str) -> str:
        """Return the file and line of the entry that these nested keys lead to."""
        node = found = self.root
        for wanted in keys:
            assert node is not None
            found, node = next((key, value) for key, value in node.value if key.value == wanted)
        return self._line_of(found) if found else self.path.name

    def _line_of(self, node: yaml.Node) -> str:
        return f"{self.path.name}, line {node.start_mark.line + 1}"

    def _plain(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(member) for member in node.value]
        entries = {}
        for key, value in node.value:
            if key.value in entries:
                raise DataError(f"{self._line_of(key)}: {key.value} is given twice")
            entries[key.value] = self._plain(value)
        return entries


def read_data(path: Path, shape: type[T]) -> T:
    return DataFile.read(path).content(shape)
