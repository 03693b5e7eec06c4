"""Rules as data: their language, the map they describe, and two independent searches of it."""

from moonpearl.generator.logic.logic import Logic
from moonpearl.generator.logic.regions import Setup

__all__ = ["Logic", "Setup"]
