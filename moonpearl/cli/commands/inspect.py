from pathlib import Path
from typing import Annotated

import typer


def inspect(
    rom: Annotated[Path, typer.Argument(help="A file written by `moonpearl patch`.")],
    base: Annotated[
        list[Path] | None, typer.Option(help="The original ROM, for a game that needs it. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Read the items, entrances and hints back out of a patched ROM. This spoils the game."""
    import json

    import msgspec

    from moonpearl.model.text import printable
    from moonpearl.roms.inspecting import inspect_rom, listing

    found = inspect_rom(rom, base or ())
    print(json.dumps(msgspec.to_builtins(found)) if as_json else printable(listing(found)))
