"""How long work tells whoever shows it."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Told a step's name, how much of it is done, and how much there is (0 if that is not known)."""


def no_progress(step: str, done: int, total: int) -> None:
    pass
