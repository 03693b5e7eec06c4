"""A game's map, read from its YAML files."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct, field

from moonpearl.generator.data_files import DataFile
from moonpearl.generator.logic.parser import Helper, Parser, RuleError, add_helper
from moonpearl.generator.logic.rules import Facts, Rule
from moonpearl.model.errors import suggestion

VICTORY = "Victory"
_BRACES = re.compile(r"\{([^{}]*)\}")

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


class Setup(Struct, kw_only=True):
    """All that sets one world's logic apart from another's."""

    facts: Facts
    """The value of every fact and switch."""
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


def read_helpers(path: Path | None) -> dict[str, Helper]:
    helpers: dict[str, Helper] = {}
    if path:
        file = DataFile.read(path)
        for head, body in file.content(dict[str, str]).items():
            try:
                add_helper(helpers, head, body)
            except RuleError as error:
                raise RuleError(f"{file.place(head)}: {error}") from error
    return helpers


def _spelled_out(name: str) -> list[str]:
    """Return the locations that one line stands for: `Pot {1..3}` and `{Left, Right} Chest` are lists."""
    if not (braces := _BRACES.search(name)):
        return [name]
    first, dots, last = braces[1].partition("..")
    parts = map(str, range(int(first), int(last) + 1)) if dots else (part.strip() for part in braces[1].split(","))
    return [each for part in parts for each in _spelled_out(name[: braces.start()] + part + name[braces.end() :])]


def _parse_section(
    parser: Parser, file: DataFile, region: str, section: str, rules: Mapping[str, str], valid: Collection[str] | None
) -> dict[str, Rule]:
    """`valid` has the names that the section may use, if it cannot make new ones."""
    parsed = {}
    for name, text in rules.items():
        try:
            if valid is not None and name not in valid:
                raise RuleError(f"{name} is unknown.{suggestion(name, valid)}")
            parsed[name] = parser.parse(text)
        except RuleError as error:
            raise RuleError(f"{file.place(region, section, name)}: {error}") from error
    return parsed


def read_regions(
    paths: Iterable[Path], base: Parser, known: Collection[str], forms: Collection[str]
) -> tuple[dict[str, Region], Parser]:
    """Return the regions, and the parser that has read their rules. Exits may also lead to the `known` regions."""
    texts: dict[str, _RegionText] = {}
    files: dict[str, DataFile] = {}
    for file in map(DataFile.read, paths):
        for name, text in file.content(dict[str, _RegionText]).items():
            if name in texts:
                raise RuleError(f"{file.place(name)}: the region {name} is also in {files[name].place(name)}")
            if name in known:
                raise RuleError(f"{file.place(name)}: the map has a region {name} already")
            texts[name], files[name] = text, file
    parser = base.knowing(
        [event for text in texts.values() for event in text.events],
        texts,
        [each for text in texts.values() for location in text.locations for each in _spelled_out(location)],
    )
    targets = {*known, *texts}
    regions = {}
    for name, text in texts.items():
        ways = []
        for kind in _KINDS:
            if not (written := getattr(text, kind)):
                continue
            rules = _parse_section(parser, files[name], name, kind, written, targets if kind == "exits" else None)
            found = [Way(kind, each, rule, written[key]) for key, rule in rules.items() for each in _spelled_out(key)]
            if len({way.name for way in found}) < len(found):
                raise RuleError(f"{files[name].place(name, kind)}: {name} has one of its {kind} twice")
            ways += found
        becomes = _parse_section(parser, files[name], name, "becomes", text.becomes, forms)
        regions[name] = Region(name, text.area, becomes, ways)
    return regions, parser
