from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def import_(
    source: Annotated[str, Argument(help="Another tool's file, or OoT Randomizer's settings string.")],
    out: Annotated[Path, Option(metavar="FILE", help="The settings file to write.")],
    preset: Annotated[str | None, Option(metavar="NAME", help="Which one, in a file of several presets.")] = None,
    lenient: Annotated[bool, Option("--lenient", help="Leave out what cannot be honoured, as comments.")] = False,
    force: Annotated[bool, Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Turn another tool's settings into a settings file.

    It reads Archipelago's player YAML; OoT Randomizer's settings, presets, strings, plandos and spoilers; and
    SahasrahBot's presets and mystery weights for alttpr.com and SMZ3.
    """
    from moonpearl.cli.wording import command_line, worded
    from moonpearl.seeds.imports.importing import import_file

    imported = import_file(source, out, preset=preset, lenient=lenient, force=force)
    for note in dict.fromkeys(note for each in imported for note in each.notes):
        print(worded(f"Note: {note}"))
    if left_out := dict.fromkeys(key for each in imported for key in each.unsupported):
        print(worded(f"Left out, as not supported: {', '.join(left_out)}."))
    secret = ["--random-settings"] if imported[0].secret else []
    print(worded(f"Wrote {out}. Next: {command_line('generate', *secret, out, '--out', 'run')}"))
