from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option


def verify(
    seed: Annotated[Path, Argument(help="A seed.json, or its folder.")],
    as_json: Annotated[bool, Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Prove a seed again, with a second and independent search."""
    import json

    from moonpearl.model.errors import CheckFailed
    from moonpearl.model.storage import read_seed
    from moonpearl.model.text import printable
    from moonpearl.seeds.stored_seeds import seed_file
    from moonpearl.seeds.verification import unproved_players, verify_seed

    stored = read_seed(seed_file(seed))
    faults, unproved = verify_seed(stored), unproved_players(stored)
    if as_json:
        print(json.dumps({"id": stored.id, "ok": not faults, "faults": faults, "unproved": unproved}))
        raise Exit(1 if faults else 0)
    if faults:
        raise CheckFailed("\n  ".join([f"Seed {stored.id} is not sound. Do not play it; generate another.", *faults]))
    if unproved:
        print(printable(f"Seed {stored.id} is well formed, but UNPROVED for {', '.join(unproved)}: no logic."))
    else:
        print(f"Seed {stored.id} is sound: goal, accessibility, item pool, placements, entrances and hints.")
