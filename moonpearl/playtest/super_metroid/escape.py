"""The escape, from behind Mother Brain's room to the ship. The fight itself is not played."""

from collections.abc import Callable, Iterator
from functools import partial

from moonpearl.playtest.steps import Step, require
from moonpearl.playtest.super_metroid.saves import step_into_ship
from moonpearl.playtest.super_metroid.tour import LANDING_SITE, Tour
from moonpearl.rom_layouts.super_metroid import ram

_FIRST_DOOR = "239:1"
_ROUTE = ("239:2", "240:2", "241:2", "242:2", "11:1", "10:4")
_TIMER, _MOTHER_BRAIN_TIMER = 0x0943, 2
_TOURIAN_BOSSES, _MOTHER_BRAIN = 0xD82D, 2


def _start(tour: Tour, prepare: Callable[[], None]) -> None:
    tour.restore("peaceful")
    prepare()
    tour.emulator.ram[_TOURIAN_BOSSES] |= _MOTHER_BRAIN
    tour.samus.set_word(ram.EVENTS, tour.samus.word(ram.EVENTS) | ram.ESCAPING)
    tour.warp(_FIRST_DOOR)
    tour.samus.set_word(_TIMER, _MOTHER_BRAIN_TIMER)


def _expect_no_goal(tour: Tour, when: str) -> None:
    require(not tour.client.look().goal, f"the client reports the goal {when}")


def _escape(tour: Tour, prepare: Callable[[], None]) -> None:
    samus = tour.samus
    _start(tour, prepare)
    for door in _ROUTE:
        tour.leave_by(door)
        _expect_no_goal(tour, "during the escape")
    step_into_ship(tour)
    samus.wait(lambda: samus.state in ram.ENDING, 3000, "the ship does not leave", tap="down")
    require(tour.client.look().goal, "the client does not report the goal")
    samus.reset()
    require(tour.client.look().goal, "a goal reached with the client off is lost at a reset")


def _give_up(tour: Tour, prepare: Callable[[], None], by_dying: bool) -> None:
    samus = tour.samus
    _start(tour, prepare)
    if by_dying:
        samus.die()
        _expect_no_goal(tour, "after a death in the escape")
        tour.emulator.tap("down")
        samus.load()
    else:
        samus.pause_and_go_to_ship()
    tour.expect_room(LANDING_SITE, "the room that loads")
    require(not (samus.word(ram.EVENTS) & ram.ESCAPING or samus.word(_TIMER)), "the way back skips the escape")
    _expect_no_goal(tour, "without an escape")


def escape_steps(tour: Tour, prepare: Callable[[], None] = lambda: None) -> Iterator[Step]:
    """`prepare` does whatever else must be done for the escape to start."""
    yield Step("escape", "To the ship", partial(_escape, tour, prepare))
    yield Step("escape", "A death does not end it", partial(_give_up, tour, prepare, True))
    yield Step("escape", "The pause screen does not end it", partial(_give_up, tour, prepare, False))
