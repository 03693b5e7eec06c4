from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def unseal(
    race: Annotated[Path, Argument(help="A race's folder, or its seed.sealed.")],
    key: Annotated[Path | None, Option(metavar="FILE", help="The key, if this machine did not make it.")] = None,
    commitment: Annotated[str | None, Option(help="The commitment that was published before the race.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where to write. Default: beside the race.")] = None,
    force: Annotated[bool, Option("--force", help="Replace a seed and spoilers that are there.")] = False,
) -> None:
    """Open a finished race, and prove its seed and each .pearl beside it."""
    from moonpearl.model.errors import CheckFailed
    from moonpearl.model.text import printable
    from moonpearl.seeds.unsealing import unseal_race

    opened = unseal_race(race, key=key, commitment=commitment, out=out, force=force)
    lines = [
        f"Seed {opened.seed.id} matches the commitment {opened.commitment}.",
        f"Wrote in {opened.files[0].parent}: {', '.join(path.name for path in opened.files)}",
        *opened.plandos,
    ]
    print(printable("\n".join(lines)), flush=True)
    if opened.faults:
        raise CheckFailed("\n  ".join(["The race is not sound.", *opened.faults]))
    names = ", ".join(path.name for path in opened.pearls)
    print(
        printable(f"These hold the sealed worlds: {names}" if names else "No .pearl is beside it, so none was checked.")
    )
