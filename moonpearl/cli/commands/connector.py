from pathlib import Path
from typing import Annotated

import typer


def connector(
    emulator: Annotated[str, typer.Argument(help="bizhawk or project64.")],
    out: Annotated[Path | None, typer.Option(help="The file or folder to write the script to.")] = None,
    folder: Annotated[
        Path | None, typer.Option(help="Where the script meets the client. A second emulator needs its own.")
    ] = None,
) -> None:
    """Write out the script that lets `play` reach BizHawk or Project64, and say how to start it."""
    from moonpearl.cli.wording import worded
    from moonpearl.playing.connectors import emulator_named, write_connector

    print("\n".join(map(worded, write_connector(emulator_named(emulator), out, folder))))
