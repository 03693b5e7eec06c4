"""Things outside the project that some tests need."""

import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
ORACLES = Path(os.environ.get("MOONPEARL_ORACLES", SHARED / "oracles"))


def missing(reason):
    """Skip on a user's machine. In CI everything must be there."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def program(name):
    return shutil.which(name) or missing(f"{name} is not installed")


def oracle(game):
    folder = ORACLES / game
    return folder if folder.is_dir() else missing(f"no oracle data at {folder}")


def libretro_core(name):
    for folder in (*Path("/usr/lib").glob("*/libretro"), Path(sys.prefix, "share", "libretro")):
        if (path := folder / f"{name}_libretro.so").exists():
            return path
    return missing(f"the libretro core {name} is not installed: see .ci/packages and .ci/setup")


def game_image(name):
    """Return a file of the folder in MOONPEARL_ROMS. No game can ship, so this skips in CI too."""
    folder = os.environ.get("MOONPEARL_ROMS")
    if not folder or not (path := Path(folder, name)).is_file():
        pytest.skip(f"MOONPEARL_ROMS has no {name}", allow_module_level=True)
    return path
