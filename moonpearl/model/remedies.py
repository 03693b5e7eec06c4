"""What a user can do about a problem, as data. Only a front knows the flag or the button that does it.

A field is one input of a workflow, such as `out`, `port` or `engine`.
"""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Workflow = Literal[
    "connector",
    "doctor",
    "generate",
    "import_leniently",
    "options",
    "patch",
    "play",
    "unseal",
    "upload",
    "verify",
    "watch_saves",
]


class Remedy(Struct, frozen=True, kw_only=True):
    when: str = ""
    """Opens a new sentence, as in "For an EverDrive-64". Without it, a remedy is an alternative to the one before."""


class Give(Remedy, frozen=True):
    """Fill in a field."""

    field: str
    value: str = ""


class Change(Remedy, frozen=True):
    """Choose another value for a field."""

    field: str
    choices: tuple[str, ...] = ()


class LeaveOut(Remedy, frozen=True):
    field: str


class Overwrite(Remedy, frozen=True):
    """Allow what is there to be replaced."""


class Run(Remedy, frozen=True):
    workflow: Workflow
    subject: str = ""
    """The emulator, seed or file to run it on."""
    device: str = ""


Wording = Callable[[Remedy], str | None]
"""A front's words for a remedy: a lower-case command with no full stop, or None if that front cannot do it."""

_WORKFLOWS: dict[Workflow, str] = {
    "connector": "set up the emulator's connector script",
    "doctor": "test each link",
    "generate": "generate a seed",
    "import_leniently": "import the file leniently",
    "options": "list the game's settings",
    "patch": "patch your ROM",
    "play": "connect the client",
    "unseal": "unseal the race",
    "upload": "upload the ROM",
    "verify": "verify the seed",
    "watch_saves": "keep the cart's saves watched",
}


def plain_wording(remedy: Remedy) -> str:
    """The words for programs, whose keywords are the fields' own names."""
    match remedy:
        case Give(field, value):
            return f"set `{field}` to {value}" if value else f"give `{field}`"
        case Change(field, choices):
            return f"set `{field}` to one of {', '.join(choices)}" if choices else f"choose another `{field}`"
        case LeaveOut(field):
            return f"leave out `{field}`"
        case Run(workflow):
            return _WORKFLOWS[workflow]
    return "set `force` to replace it"


class Message:
    """Whole sentences, and what to do next. A remedy that needs no control may be plain words, as in "close it"."""

    def __init__(self, text: str, *remedies: Remedy | str) -> None:
        self.text, self.remedies = text, remedies

    def worded(self, wording: Wording) -> str:
        sentences: list[str] = []
        for remedy in self.remedies:
            words = remedy if isinstance(remedy, str) else wording(remedy)
            if words is None:
                continue
            if isinstance(remedy, Remedy) and remedy.when:
                sentences.append(f"{remedy.when}, {words}")
            elif sentences:
                sentences[-1] += f", or {words}"
            else:
                sentences.append(words[:1].upper() + words[1:])
        advice = " ".join(f"{sentence}." for sentence in sentences)
        # After a list, the advice would seem to belong to its last entry.
        return ("\n" if "\n" in self.text else " ").join(filter(None, [self.text, advice]))

    def __str__(self) -> str:
        return self.worded(plain_wording)
