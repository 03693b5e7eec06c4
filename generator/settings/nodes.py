"""YAML or JSON as a tree of untyped text, where every value knows its place. The schema gives the types."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml
from msgspec import Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB, read_limited
from moonpearl.model.matching import NameIndex
from moonpearl.model.remedies import Remedy
from moonpearl.model.text import loose

LARGEST_FILE = MIB
MOST_NODES = 10_000
DEEPEST = 40
_MOST_MISSPELT = 1500  # Characters. Each costs up to a millisecond, and a file with more is the wrong file.

# Many JSON writers spell an emoji as two escapes, which YAML spells as one.
_ESCAPED_PAIR = re.compile(rb"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_FOREIGN_COMMENT = re.compile(rb"^[ \t]{0,200}/[/*]", re.MULTILINE)
_SLIPS = {
    re.compile(rb"^[ \t]{0,200}```", re.MULTILINE): "Remove the ``` lines that came with the pasted text.",
    _FOREIGN_COMMENT: "Start a comment with #, not with // or /*.",
    re.compile("\N{NO-BREAK SPACE}".encode()): "Retype the no-break spaces, which copying from a web page brings.",
    re.compile(rb"^ {0,200}\t", re.MULTILINE): "Indent with spaces, not tabs.",
}


class Text(Struct, frozen=True):
    place: str
    text: str
    quoted: bool = False

    @property
    def is_empty(self) -> bool:
        return not self.text or (not self.quoted and self.text.casefold() in ("~", "null"))


class Items(Struct, frozen=True):
    place: str
    items: list["Node"]


class Entries(Struct, frozen=True):
    place: str
    entries: list[tuple[Text, "Node"]]


Node = Text | Items | Entries


def shown(node: Node) -> str:
    """Name a node in a message."""
    if isinstance(node, Text):
        return repr(node.text[:80]) if node.text else "nothing"
    return "a list" if isinstance(node, Items) else "a map"


class Mistakes:
    """Gathers what is wrong, so that one run lists it all."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}
        self._remedies: dict[Remedy, None] = {}
        self._misspelt = 0
        self.count = 0
        """How often one was noted. A mistake met twice counts twice, and is listed once."""

    @property
    def lines(self) -> list[str]:
        return list(self._lines)

    def add(self, place: str, message: str, *remedies: Remedy) -> None:
        self.add_error(BadInput(f"{place}: {message}", *remedies))

    def add_error(self, error: BadInput) -> None:
        """A remedy that says when it applies can wait until after the list, where the front words it."""
        self.count += 1
        apart = [each for each in error.remedies if isinstance(each, Remedy) and each.when]
        is_apart = len(apart) == len(error.remedies)
        self._lines[error.cause if is_apart else str(error)] = None
        self._remedies |= dict.fromkeys(apart if is_apart else ())

    def nearest(self, word: str, valid: Iterable[str]) -> str:
        return NameIndex(valid).suggestion(word) if self._may_search(word) else ""

    def advice(self, word: str, names: NameIndex) -> str:
        return names.advice(word) if self._may_search(word) else ""

    def _may_search(self, word: str) -> bool:
        self._misspelt += min(max(len(word), 10), 100)
        return self._misspelt <= _MOST_MISSPELT

    def raise_any(self) -> None:
        if len(self._lines) > 1:
            raise BadInput("\n  ".join([f"There are {len(self._lines)} mistakes.", *self._lines]), *self._remedies)
        if self._lines:
            raise BadInput(*self._lines, *self._remedies)

    def by_key(self, node: Node, what: str) -> dict[str, tuple[Text, Node]]:
        """Return a map's entries by their loose keys, noting each repeated key. `what` names the map."""
        if not isinstance(node, Entries):
            if not (isinstance(node, Text) and node.is_empty):
                self.add(node.place, f"{what} must be a map of `key: value` lines, not {shown(node)}.")
            return {}
        found: dict[str, tuple[Text, Node]] = {}
        for key, value in node.entries:
            first = found.setdefault(loose(key.text), (key, value))[0]
            if first is not key:
                self.add(key.place, f"{shown(key)} is repeated; it is first at {first.place}. Keep one.")
        return found


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def _too_deep(place: str) -> BadInput:
    return BadInput(f"{place}: this is nested past the limit of {DEEPEST} levels. Flatten it.")


class _Budget:
    def __init__(self) -> None:
        self.nodes = 0
        self.characters = 0

    def spend(self, place: str, depth: int, nodes: int = 1, characters: int = 0) -> None:
        self.nodes += nodes
        self.characters += characters
        if self.nodes > MOST_NODES:
            raise BadInput(f"{place}: this passes the limit of {MOST_NODES:,} nodes, counting aliases. Shorten it.")
        if self.characters > LARGEST_FILE:
            raise BadInput(f"{place}: this passes the limit of 1 MiB of text, counting aliases. Shorten it.")
        if depth > DEEPEST:
            raise _too_deep(place)


class _Composer:
    """Builds nodes from libyaml's events. Unlike its own composer, this stops as soon as a limit is passed."""

    def __init__(self, events: Iterator[yaml.Event], source: str, numbered: bool) -> None:
        self._events = events
        self._source = source
        self._numbered = numbered
        self._budget = _Budget()
        self._anchors: dict[str | None, Node] = {}

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        mark = event.start_mark
        place = f"{self._source}:{mark.line + 1}" if self._numbered and mark else self._source
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadInput(
                    f"{place}: the alias *{event.anchor} names no finished anchor above it. Define it first."
                )
            self._spend_again(self._anchors[event.anchor], place, depth)
            return self._anchors[event.anchor]
        if tag := getattr(event, "tag", None):
            raise BadInput(f"{place}: YAML tags such as {tag[:60]!r} are not read. Remove it, or quote the value.")
        if isinstance(event, yaml.ScalarEvent):
            self._budget.spend(place, depth, characters=len(event.value))
            node = Text(place, _tidy(event.value), bool(event.style))
        else:
            self._budget.spend(place, depth)
            children = []
            while isinstance(child := next(self._events), yaml.NodeEvent):
                children.append(self._node(child, depth + 1))
            node = Items(place, children) if isinstance(event, yaml.SequenceStartEvent) else _paired(place, children)
        self._anchors[event.anchor] = node
        return node

    def _spend_again(self, node: Node, place: str, depth: int) -> None:
        self._budget.spend(place, depth, characters=len(node.text) if isinstance(node, Text) else 0)
        if not isinstance(node, Text):
            for child in node.items if isinstance(node, Items) else (part for pair in node.entries for part in pair):
                self._spend_again(child, place, depth + 1)


def _paired(place: str, children: list[Node]) -> Entries:
    own: list[tuple[Text, Node]] = []
    merged: list[tuple[Text, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise BadInput(f"{key.place}: a key must be a name, not {shown(key)}.")
        if key.text == "<<" and isinstance(value, Entries):
            merged += value.entries
        else:
            own.append((key, value))
    overridden = {loose(key.text) for key, _ in own} if merged else set()
    return Entries(place, [entry for entry in merged if loose(entry[0].text) not in overridden] + own)


def _remedy(data: bytes, line: int) -> str:
    """Look for a common slip on the line where parsing stopped, and on the one before."""
    near = b"\n".join(data.splitlines()[max(line - 1, 0) : line + 1])
    otherwise = "Write `key: value` lines, indent them evenly, and close every quote and bracket."
    # YAML takes such a comment for text, and stops only some lines later.
    if _FOREIGN_COMMENT.search(data):
        otherwise = _SLIPS[_FOREIGN_COMMENT]
    return next((remedy for slip, remedy in _SLIPS.items() if slip.search(near)), otherwise)


def parse_documents(text: str | bytes, source: str, *, numbered: bool = True) -> list[Node]:
    """Parse YAML or JSON, with at least one document. `source` names it in each place, with the line if `numbered`."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{source} is larger than 1 MiB, the limit for a settings file. Is it the right file?")
    data = _ESCAPED_PAIR.sub(lambda pair: json.loads(b'"%b"' % pair[0]).encode(), data)
    try:
        composer = _Composer(yaml.parse(data, yaml.CBaseLoader), source, numbered)
        documents = [node for node in composer.documents() if not (isinstance(node, Text) and node.is_empty)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        place = f"{source}:{line + 1}" if numbered else source
        if "nesting depth" in str(error.problem):
            raise _too_deep(place) from error
        since = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        raise BadInput(f"{place}: this is not YAML or JSON: {error.problem}{since}. {_remedy(data, line)}") from error
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise BadInput(f"{source}:{line}: this is not UTF-8 text ({error.reason}). Save it as UTF-8.") from error
    return documents or [Text(source, "")]


def parse(text: str | bytes, source: str, *, numbered: bool = True) -> Node:
    first, *others = parse_documents(text, source, numbered=numbered)
    if others:
        raise BadInput(f"{others[0].place}: a second YAML document starts here. Give each a file of its own.")
    return first


def parse_file(path: Path, what: str) -> Node:
    return parse(read_limited(path, LARGEST_FILE, what), str(path))


def from_data(data: object, source: str) -> Node:
    """Turn plain Python data into the nodes that the same data gives when read from a file."""
    budget = _Budget()

    def convert(value: object, depth: int) -> Node:
        budget.spend(source, depth, characters=len(value) if isinstance(value, str) else 0)
        if isinstance(value, Mapping):
            return _paired(source, [convert(part, depth + 1) for pair in value.items() for part in pair])
        if isinstance(value, list | tuple):
            return Items(source, [convert(item, depth + 1) for item in value])
        return Text(source, "" if value is None else _tidy(str(value)), isinstance(value, str))

    return convert(data, 0)
