from pathlib import Path
from typing import Annotated

from typer import Option


def demo(
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the files here. Default: a temporary folder.")] = None,
    force: Annotated[bool, Option("--force", help="Replace an earlier demo in DIR.")] = False,
) -> None:
    """Show the whole path, from settings to a finished two-player game, with no ROM and no network."""
    from tempfile import TemporaryDirectory

    from moonpearl.cli.flags import only_with
    from moonpearl.games import DEMO_GAME
    from moonpearl.model.text import printable
    from moonpearl.playing.demo import run_demo

    only_with("--out", out, force=force)
    with TemporaryDirectory() as temporary:
        for line in run_demo(out or Path(temporary), force):
            print(printable(line))
    print(f"\nNext: moonpearl generate --game {DEMO_GAME} --rom YOUR-ROM --out run")
    if not out:
        print("Pass --out DIR to keep the files.")
