"""Things outside the project that some tests need."""

import os
import shutil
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
