"""When a room's game began, and when each player finished."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.multiworld.room_file import RoomFile

USUAL_COUNTDOWN = 10
LONGEST_COUNTDOWN = 600
TICK_SECONDS = 1.0
_EVERY_SECOND_FROM = 10


@dataclass(frozen=True)
class Finish:
    at: float
    """Unix time."""
    seconds: float | None
    """Since the countdown that began the game, or else since the room's first check."""


def finish_in(settings: Mapping[str, Any], slot: int) -> Finish | None:
    at, start = settings.get(f"finished {slot}"), settings.get("started") or settings.get("first check")
    return None if at is None else Finish(at, None if start is None or at < start else at - start)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


class Clock:
    def __init__(self, file: RoomFile, on_count: Callable[[int], None]) -> None:
        self._file = file
        self._on_count = on_count
        self._next_tick: asyncio.TimerHandle | None = None
        self._starts_game = False

    @property
    def started(self) -> float | None:
        started: float | None = self._file.settings.get("started")
        return started

    @property
    def is_counting(self) -> bool:
        return self._next_tick is not None

    def finish_of(self, slot: int) -> Finish | None:
        return finish_in(self._file.settings, slot)

    def note_check(self) -> None:
        if "first check" not in self._file.settings:
            self._file.put_setting("first check", time.time())

    def note_finish(self, slot: int) -> None:
        self._file.put_setting(f"finished {slot}", time.time())

    def count_down(self, typed: str, *, starts_game: bool) -> None:
        """One that starts the game takes the place of any that does not."""
        if typed and not (typed.isdecimal() and len(typed) < 5 and 1 <= int(typed) <= LONGEST_COUNTDOWN):
            raise BadInput(f"A countdown takes 1 to {LONGEST_COUNTDOWN} seconds.", field="seconds")
        if self.is_counting and (self._starts_game or not starts_game):
            raise BadInput("A countdown is running already.", field="seconds")
        self.stop()
        seconds = int(typed or USUAL_COUNTDOWN)
        self._starts_game = starts_game
        self._on_count(seconds)
        self._schedule(seconds - 1, asyncio.get_running_loop().time() + TICK_SECONDS)

    def _schedule(self, left: int, at: float) -> None:
        self._next_tick = asyncio.get_running_loop().call_at(at, self._tick, left, at)

    def _tick(self, left: int, at: float) -> None:
        if left:
            self._schedule(left - 1, at + TICK_SECONDS)
        else:
            self._next_tick = None
            if self._starts_game:
                self._file.put_setting("started", time.time())
        if left <= _EVERY_SECOND_FROM or left % 30 == 0:
            self._on_count(left)

    def stop(self) -> None:
        if self._next_tick is not None:
            self._next_tick.cancel()
            self._next_tick = None
