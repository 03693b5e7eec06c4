"""The step for the clock on the screen, and for one-hit knockout."""

from collections.abc import Iterator
from functools import partial

from moonpearl.patcher.alttp.world import Settings
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.steps import Step, expect

_FRAMES_PLAYED, _DEADLINE = slice(0xF43E, 0xF442), slice(0xF454, 0xF458)


def _a_scratch_kills(driver: Driver, frames_played: int) -> bool:
    driver.go_inside(HOUSE_ENTRANCE)
    driver.ram[_FRAMES_PLAYED] = frames_played.to_bytes(4, "little")
    driver.run(64)
    driver.protected = False
    driver.write({at.INVULNERABLE: 0, at.BLINK_TIMER: 0, at.PENDING_DAMAGE: 1})
    return driver.run_until(lambda: driver.mode == Mode.DYING, 10)


def _check_timer(driver: Driver, settings: Settings) -> None:
    start = settings.countdown_seconds * 60 if settings.timer.startswith("countdown") else 0
    # A short countdown has run out by the time that a file has been started.
    if start > 3600:
        driver.go_inside(HOUSE_ENTRANCE)
        expect(int.from_bytes(driver.ram[_DEADLINE], "little"), start, "the countdown's length in frames")
        expect(_a_scratch_kills(driver, start - 600), False, "whether a scratch kills with time left")
    expect(_a_scratch_kills(driver, start + 3600), settings.timer.endswith("ohko"), "whether a scratch kills")


def timer_steps(driver: Driver, settings: Settings) -> Iterator[Step]:
    if settings.timer != "none":
        yield Step("timer", settings.timer, partial(_check_timer, driver, settings))
