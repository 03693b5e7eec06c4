"""The program's entry point."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(arguments: list[str] | None = None) -> None:
    # Loading makes many objects and few cycles, and the default collector would take a twelfth of a short command.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Nor need it go through them all once more when the process ends.
    atexit.register(gc.freeze)
    from moonpearl import cli

    cli.main(arguments)


if __name__ == "__main__":
    main()
