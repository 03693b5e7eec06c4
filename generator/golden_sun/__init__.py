"""Golden Sun: The Lost Age, for the generator."""

from moonpearl.generator.golden_sun.game import GoldenSun

GAME = GoldenSun()
