from pathlib import Path
from typing import Annotated

import typer


def export(
    seed: Annotated[Path, typer.Argument(help="A seed.json, or its folder.")],
    to: Annotated[str, typer.Option(help="The program to write for, such as ootr.")],
    out: Annotated[Path, typer.Option(help="The settings file to write. Its plando goes in the same folder.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the files if they exist.")] = False,
) -> None:
    """Write a seed as input for a reference generator."""
    from moonpearl.model.text import printable
    from moonpearl.seeds.exporting import export_seed, settings_string

    written = export_seed(seed, to, out, force=force)
    if string := settings_string(written, to, out):
        print(f"Settings string, without the placement: {string}")
    print(printable(f"Wrote {' and '.join(map(str, written.files))}. Run: {written.command}"))
