"""The tracker's item grid and maps."""

from pathlib import Path

from moonpearl.generator.tracking.display import Display

DISPLAY_FILE = Path(__file__).with_suffix(".yaml")
DISPLAY = Display(DISPLAY_FILE)
