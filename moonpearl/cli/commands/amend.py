from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def amend(
    seed: Annotated[Path, Argument(help="A seed.json, or its folder.")],
    overrides: Annotated[list[str], Option("--set", metavar="KEY=VALUE", help="Change one setting.")],
    player: Annotated[str | None, Option(metavar="NAME", help="Whose world, in a multiworld.")] = None,
) -> None:
    """Change a setting that moves no item, such as hints, in one world of a seed."""
    from moonpearl.cli.wording import flag_of, worded
    from moonpearl.seeds.amending import amend_seed

    amended = amend_seed(seed, player, overrides, flag_of)
    next_step = f"{amended.player} patches again from {amended.pearl}. Saves, the room and the others' ROMs all stay."
    print(worded("\n".join([*amended.changes, next_step])))
