"""Adds the example game to the list of games, for one test at a time."""

import runpy
from contextlib import contextmanager

from moonpearl import games
from tests.support.needs import ROOT

EXAMPLE = "lantern"
LAUNCHER = ROOT / "examples" / "try_it.py"
SHIPPED = games.GAMES


def _listed():
    runpy.run_path(str(LAUNCHER))
    with_it, games.GAMES = games.GAMES, SHIPPED
    return with_it


EVERY_GAME = _listed()


@contextmanager
def example_added():
    before, games.GAMES = games.GAMES, EVERY_GAME
    try:
        yield
    finally:
        games.GAMES = before
