"""Golden Sun: The Lost Age, for the patcher."""

from moonpearl.patcher.golden_sun.patcher import GoldenSunPatcher

PATCHER = GoldenSunPatcher()
