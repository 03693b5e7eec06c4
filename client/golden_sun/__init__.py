"""Golden Sun: The Lost Age, played live."""

from moonpearl.client.golden_sun.adapter import GoldenSunAdapter

ADAPTER = GoldenSunAdapter()
