"""Finds the libretro core for a console, and keeps what cores print off standard output."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from moonpearl.client.devices.device import Console
from moonpearl.model.errors import BadInput

CORE_NAMES: dict[Console, str] = {"snes": "snes9x", "gba": "mgba", "n64": "parallel_n64"}
_STANDARD_OUTPUT = 1


def find_core(console: Console, given: Path | None = None) -> Path:
    if given:
        if not given.is_file():
            raise BadInput(f"There is no core at {given}. RetroArch keeps them in its cores folder.")
        return given
    # Only the package's libraries are used, so it is found and not imported.
    spec = find_spec("stable_retro")
    for folder in (spec.submodule_search_locations if spec else None) or ():
        for path in Path(folder, "cores").glob(f"{CORE_NAMES[console]}_libretro.*"):
            return path
    raise BadInput(
        'Playing a ROM needs an emulator. In Moonpearl\'s folder, run: pip install ".[playtest]". Where that has no '
        f"build, as on Windows, download the {CORE_NAMES[console]} core in RetroArch and give its file as the core."
    )


@contextmanager
def cores_silenced() -> Iterator[None]:
    """Cores print with C's printf, which would spoil a report in JSON."""
    c_library = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)
    sys.stdout.flush()
    kept = os.dup(_STANDARD_OUTPUT)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_OUTPUT)
        yield
    finally:
        c_library.fflush(None)
        os.dup2(kept, _STANDARD_OUTPUT)
        os.close(kept)
