from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def explain(
    seed: Annotated[Path, Argument(help="A seed.json, or its folder.")],
    location: Annotated[str, Argument(help="A location, as the spoiler names it.")],
    player: Annotated[str | None, Option(metavar="NAME", help="Whose world, in a multiworld.")] = None,
) -> None:
    """Show the items, path and rules that lead to a location."""
    from moonpearl.model.storage import read_seed
    from moonpearl.model.text import printable
    from moonpearl.seeds.explaining import explain_location
    from moonpearl.seeds.stored_seeds import seed_file

    print(printable("\n".join(explain_location(read_seed(seed_file(seed)), location, player))))
