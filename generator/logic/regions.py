"""A game's map, read from its YAML files."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import yaml

from moonpearl.generator.logic.parser import Parser, RuleError
from moonpearl.generator.logic.rules import Facts, Rule
from moonpearl.model.errors import suggestion

VICTORY = "Victory"

Kind = Literal["locations", "events", "exits", "doors"]
_KINDS: tuple[Kind, ...] = ("locations", "events", "exits", "doors")


class Way(NamedTuple):
    """Something to be had or a way to go from a region."""

    kind: Kind
    name: str
    rule: Rule
    text: str


class Region(NamedTuple):
    name: str
    area: str | None
    becomes: dict[str, Rule]
    """The forms that one has here, by rules read in the form of arrival. If empty, one keeps that form."""
    ways: list[Way]

    def names(self, kind: Kind) -> list[str]:
        return [way.name for way in self.ways if way.kind == kind]


@dataclass(kw_only=True)
class Setup:
    """All that sets one world's logic apart from another's."""

    facts: Facts
    start: tuple[str, str]
    """A region and a form."""
    doors: Mapping[str, str] = field(default_factory=dict)
    """The region behind each door. A door that is left out leads nowhere."""
    start_items: Sequence[str] = ()
    grants: Mapping[str, str] = field(default_factory=dict)
    """Unshuffled locations, whose item is picked up on reaching them."""


class _RegionText(msgspec.Struct, forbid_unknown_fields=True):
    area: str | None = None
    becomes: dict[str, str] = {}
    locations: dict[str, str] = {}
    events: dict[str, str] = {}
    exits: dict[str, str] = {}
    doors: dict[str, str] = {}


def _read(path: Path) -> object:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}


def read_regions(
    files: Iterable[Path], helpers: Path | None, items: Iterable[str], facts: Collection[str], forms: Collection[str]
) -> tuple[dict[str, Region], set[tuple[str, str]]]:
    """Return the regions, and the (location, item) pairs that `holds` asks about."""
    texts: dict[str, _RegionText] = {}
    for path in files:
        for name, text in msgspec.convert(_read(path), dict[str, _RegionText]).items():
            if texts.setdefault(name, text) is not text:
                raise RuleError(f"{path.name}: the region {name} is also in another file")
    parser = Parser(
        msgspec.convert(_read(helpers), dict[str, str]) if helpers else {},
        [*items, *(event for text in texts.values() for event in text.events)],
        facts,
        texts,
        {location for text in texts.values() for location in text.locations},
    )
    regions = {}
    for name, text in texts.items():
        try:
            for used, valid in ((text.exits, texts), (text.becomes, forms)):
                for unknown in sorted(used.keys() - valid):
                    raise RuleError(f"{unknown} is unknown.{suggestion(unknown, valid)}")
            ways = [
                Way(kind, target, parser.parse(rule), rule)
                for kind in _KINDS
                for target, rule in getattr(text, kind).items()
            ]
            becomes = {form: parser.parse(rule) for form, rule in text.becomes.items()}
        except RuleError as error:
            raise RuleError(f"In {name}: {error}") from error
        regions[name] = Region(name, text.area, becomes, ways)
    return regions, parser.watched
