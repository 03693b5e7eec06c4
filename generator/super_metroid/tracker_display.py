"""The tracker's item grid and map."""

from pathlib import Path

from moonpearl.generator.tracking.display import Display
from moonpearl.model.super_metroid.zebes import ROOMS

DISPLAY_FILE = Path(__file__).with_suffix(".yaml")
DISTRICTS = {room.name: room.district for room in ROOMS.values()}
DISPLAY = Display(DISPLAY_FILE, places=DISTRICTS)
