"""The tracker shows both games' grids and maps."""

from moonpearl.generator.alttp import tracker_display as hyrule
from moonpearl.generator.super_metroid import tracker_display as zebes
from moonpearl.generator.tracking.display import Display

DISPLAY = Display(hyrule.DISPLAY_FILE, zebes.DISPLAY_FILE, places=zebes.DISTRICTS)
