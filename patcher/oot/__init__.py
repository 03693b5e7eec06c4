"""Patches Ocarina of Time."""

from moonpearl.patcher.oot.patcher import OotPatcher

PATCHER = OotPatcher()
