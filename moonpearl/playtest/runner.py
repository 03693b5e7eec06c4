"""Plays a list of steps, and goes on after one that fails."""

import queue
import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from moonpearl.model.errors import MoonpearlError
from moonpearl.model.files import write_whole
from moonpearl.model.progress import Progress
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.steps import Step, StepFailed

_POWER_ON = ("boot", "Power on")
STALL_SECONDS = 15.0
"""A crashed N64 game can keep its core inside one frame for ever."""


class StepResult(Struct, omit_defaults=True):
    kind: str
    name: str
    passed: bool
    problem: str | None = None
    screenshot: str | None = None


def _play(step: Step, number: int, emulator: Emulator, screenshots: Path | None) -> StepResult:
    try:
        step.play()
    except (StepFailed, MoonpearlError) as error:
        result = StepResult(step.kind, step.name, False, str(error))
        if screenshots and (picture := emulator.screenshot()):
            name = "-".join(re.findall("[a-z0-9]+", f"{step.kind} {step.name}".lower()))
            path = screenshots / f"{number:04}-{name[:80]}.png"
            write_whole(path, picture, force=True)
            result.screenshot = str(path)
        return result
    return StepResult(step.kind, step.name, True)


class _Player(threading.Thread):
    """The one thread that calls the core, so that the caller can give up on a core that never returns."""

    def __init__(
        self, start: Callable[[], Emulator], list_steps: Callable[[Emulator], Sequence[Step]], screenshots: Path | None
    ) -> None:
        super().__init__(daemon=True)
        self._start, self._list_steps, self._screenshots = start, list_steps, screenshots
        self.emulator: Emulator | None = None
        self.steps: Sequence[Step] = ()
        self.abandoned = False
        self.news: queue.SimpleQueue[StepResult | Exception | None] = queue.SimpleQueue()
        """Each result, then None or an error."""

    @property
    def frames(self) -> int:
        return self.emulator.frames if self.emulator else 0

    def run(self) -> None:
        try:
            with self._start() as self.emulator:
                self.steps = self._list_steps(self.emulator)
                for number, step in enumerate(self.steps, 1):
                    result = _play(step, number, self.emulator, self._screenshots)
                    self.news.put(result)
                    if self.abandoned or (step.essential and not result.passed):
                        break
        except StepFailed as error:
            self.news.put(StepResult(*_POWER_ON, False, str(error)))
        except Exception as error:
            self.news.put(error)
        self.news.put(None)


def play_steps(
    start: Callable[[], Emulator],
    list_steps: Callable[[Emulator], Sequence[Step]],
    screenshots: Path | None,
    progress: Progress,
) -> tuple[list[StepResult], int]:
    """Return the results, and how many steps could not be played because an essential one failed."""
    player, results = _Player(start, list_steps, screenshots), list[StepResult]()
    player.start()
    try:
        while True:
            progress("Playing", len(results), len(player.steps))
            frames = player.frames
            try:
                news = player.news.get(timeout=STALL_SECONDS)
            except queue.Empty:
                if player.frames != frames:
                    continue
                kind, name = player.steps[len(results)][:2] if len(results) < len(player.steps) else _POWER_ON
                results.append(StepResult(kind, name, False, "the game has crashed and stopped the emulator"))
                break
            if news is None:
                break
            if isinstance(news, Exception):
                raise news
            results.append(news)
    finally:
        player.abandoned = True
    return results, max(0, len(player.steps) - len(results))
