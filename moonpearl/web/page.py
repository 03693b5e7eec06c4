"""What a page is made of: a template, the values that it shows, and actions that its forms call."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import Struct

from moonpearl.generator.settings.values import whole_number
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.progress import Progress
from moonpearl.web.app_state import AppState
from moonpearl.web.remedies import worded

Query = Mapping[str, str]
Context = dict[str, Any]


class Reply(Struct, omit_defaults=True):
    """What the browser is to do, besides showing the page afresh. A form keeps what was typed in it."""

    errors: dict[str, str] = {}
    """By the name of the field beside which each stands, or "" for the whole form."""
    say: list[str] = []
    values: dict[str, str] = {}
    """New contents for fields."""
    go: str = ""
    show: str = ""
    """Another address of the same page, to take the place of this one."""
    download: str = ""
    dialog: str = ""
    """HTML to show in front of the page."""


class Refused(BadInput):
    def __init__(self, errors: dict[str, str]) -> None:
        super().__init__(" ".join(errors.values()))
        self.errors = errors


@contextmanager
def beside(name: str) -> Iterator[None]:
    """Show what the block refuses beside this field."""
    try:
        yield
    except Refused:
        raise
    except MoonpearlError as error:
        raise Refused({name: worded(error.message)}) from error


@dataclass(frozen=True)
class Call:
    """One submitted form."""

    app: AppState
    fields: Mapping[str, str]
    files: Mapping[str, list[Path]]
    """Copies, which last as long as the call."""
    progress: Progress
    """May be called from any thread."""

    def text(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def ticked(self, name: str) -> bool:
        return name in self.fields

    def number(self, name: str, lowest: int, highest: int) -> int:
        number = whole_number(self.text(name))
        if number is None or not lowest <= number <= highest:
            raise Refused({name: f"This must be a whole number from {lowest} to {highest}."})
        return number

    def file(self, name: str) -> Path:
        if name not in self.files:
            raise Refused({name: "Choose a file."})
        return self.files[name][0]


Action = Callable[[Call], Awaitable[Reply | None]]
Download = Callable[[AppState, Query], tuple[str, bytes]]
"""Returns a file's name and contents."""


@dataclass(frozen=True)
class Page:
    name: str
    """Of its template and its address. Its actions and downloads are at `NAME/FUNCTION`."""
    context: Callable[[AppState, Query], Context]
    live: bool = False
    """It is sent again whenever the state changes."""
    after_action: Callable[[AppState], None] = lambda app: None
    actions: dict[str, Action] = field(default_factory=dict)
    downloads: dict[str, Download] = field(default_factory=dict)

    def action(self, function: Action) -> Action:
        self.actions[function.__name__] = function
        return function

    def download(self, function: Download) -> Download:
        self.downloads[function.__name__] = function
        return function
