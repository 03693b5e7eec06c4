"""Super Metroid's playtest."""

from moonpearl.playtest.super_metroid.standalone import SuperMetroidPlaytest

PLAYTEST = SuperMetroidPlaytest()
