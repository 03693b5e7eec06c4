"""Errors meant for the user. Each has a cause, the field at fault, and remedies that each front words."""

import sys
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Self

from moonpearl.model.matching import NameIndex
from moonpearl.model.remedies import Message, Remedy


class MoonpearlError(Exception):
    """Shown without a traceback. `cause` is whole sentences, and names no flag, command or button."""

    exit_status = 2

    def __init__(self, cause: str = "", *remedies: Remedy | str, field: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedies = remedies
        self.field = field
        """The input at fault, if one is."""

    @property
    def message(self) -> Message:
        return Message(self.cause, *self.remedies)

    def about(self, prefix: str) -> Self:
        """Return this error, with words before its cause that say what it is about."""
        self.cause = prefix + self.cause
        return self

    def __str__(self) -> str:
        return str(self.message)


class BadInput(MoonpearlError):
    """A file, field or setting cannot be used."""


class CheckFailed(MoonpearlError):
    """The input was understood, and a check found a fault in it."""

    exit_status = 1


def refuse_newer(source: object, found: int, newest: int) -> None:
    if found > newest:
        raise BadInput(f"{source} has format {found}, and this Moonpearl reads format {newest}. Upgrade Moonpearl.")


def certificate_remedy() -> str:
    """python.org's Python for macOS trusts no certificate until its user runs a script. With a leading space."""
    script = " On a Mac, run Install Certificates.command in Python's folder in Applications."
    return script if sys.platform == "darwin" else ""


def suggestion(word: str, valid: Iterable[str]) -> str:
    """Return a sentence that offers the nearest valid names, with a leading space, or else nothing."""
    return NameIndex(valid).suggestion(word)


def pick_name(
    typed: str,
    valid: Iterable[str],
    what: str,
    other_names: Mapping[str, str] = MappingProxyType({}),
    *,
    in_full: bool = False,
) -> str:
    """Return the name that a person means, or refuse. `in_full` is for where a guess could do harm."""
    if not typed.strip():
        raise BadInput(f"Name the {what}.", field=what)
    index = NameIndex(valid, other_names)
    name = index.named(typed.strip()) if in_full else index.find(typed)
    if name is None:
        raise BadInput(f"There is no {what} {typed[:60]!r}.{index.advice(typed)}", field=what)
    return name
