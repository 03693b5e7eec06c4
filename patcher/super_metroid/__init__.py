"""Patches Super Metroid."""

from moonpearl.patcher.super_metroid.image import SuperMetroidPatcher
from moonpearl.patcher.super_metroid.source import ENGINE, JAPAN_USA

PATCHER = SuperMetroidPatcher(JAPAN_USA, ENGINE)
