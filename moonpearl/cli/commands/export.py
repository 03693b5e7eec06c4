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
    from moonpearl.games import patcher_of
    from moonpearl.model.errors import BadInput
    from moonpearl.model.files import refuse_existing, write_together
    from moonpearl.model.storage import read_seed
    from moonpearl.model.text import loose, printable
    from moonpearl.seeds.pearls import pearls_of
    from moonpearl.seeds.stored_seeds import seed_file

    seed = seed_file(seed)
    whole = read_seed(seed)
    games = dict.fromkeys(world.game for world in whole.worlds)
    exporters = {name: exporter for game in games for name, exporter in patcher_of(game).exporters.items()}
    if loose(to) not in exporters:
        remedy = f"Choose {' or '.join(exporters)}." if exporters else "No game of this seed has an export."
        raise BadInput(f"{seed} cannot be exported to {to[:40]!r}. {remedy}")
    files, command = exporters[loose(to)](pearls_of(whole), out)
    for path in files:
        if path.resolve() == seed.resolve():
            raise BadInput(f"{seed} is the input, which is never replaced. Choose another name.")
        refuse_existing(path, force)
    write_together(out.parent, {path.name: data for path, data in files.items()})
    print(printable(f"Wrote {' and '.join(map(str, files))}. Run: {command}"))
