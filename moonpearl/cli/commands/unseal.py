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
    """Open a finished race's seed and spoilers, and check them."""
    import hashlib

    from moonpearl.model.errors import CheckFailed
    from moonpearl.model.files import refuse_existing, write_together
    from moonpearl.model.storage import decode_seed
    from moonpearl.model.text import printable
    from moonpearl.seeds.races import open_files
    from moonpearl.seeds.stored_seeds import SEALED_FILE
    from moonpearl.seeds.verification import verify_seed

    sealed = race / SEALED_FILE if race.is_dir() else race
    files, folder = open_files(sealed, key, commitment), out or sealed.parent
    seed = decode_seed(files["seed.json"], str(sealed))
    for name in files:
        refuse_existing(folder / name, force)
    write_together(folder, files)
    print(f"Seed {seed.id} matches the commitment {hashlib.sha256(files['seed.json']).hexdigest()}.")
    print(printable(f"Wrote in {folder}: {', '.join(files)}"))
    if faults := verify_seed(seed):
        raise CheckFailed("\n  ".join(["The seed is not sound.", *faults]))
