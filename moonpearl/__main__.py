"""The program's entry point."""

import atexit
import gc
import os
import sys
from contextlib import suppress

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def _leave_at_once(statuses: list[object]) -> None:
    """Freeing each object would take a thirtieth of a short command. After any failure, Python ends as usual."""
    with suppress(OSError):
        if statuses == [0]:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)


def main(arguments: list[str] | None = None) -> None:
    # Loading makes many objects and few cycles, and the default collector would take a twelfth of a short command.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    statuses: list[object] = []
    # The first to be registered runs last, when the threads have ended and all else has cleaned up.
    atexit.register(_leave_at_once, statuses)
    from moonpearl import cli

    try:
        cli.main(arguments)
    except SystemExit as stop:
        statuses.append(stop.code)
        raise


if __name__ == "__main__":
    main()
