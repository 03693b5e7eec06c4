"""Ocarina of Time's playtest."""

from moonpearl.playtest.oot.steps import OotPlaytest

PLAYTEST = OotPlaytest()
