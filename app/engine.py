"""Runs one script, as Python would. Ocarina of Time's engine runs in this program, in a process of its own."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    del sys.argv[0]
    sys.path.insert(0, str(Path(sys.argv[0]).parent))
    sys.dont_write_bytecode = True
    # The engine would take this for its own bundle, and look for its data beside our program.
    vars(sys).pop("frozen", None)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except Exception as error:
        # The bundle's own handler would add a line after the cause, which is the part that the patcher shows.
        sys.exit(f"{type(error).__name__}: {error}")
