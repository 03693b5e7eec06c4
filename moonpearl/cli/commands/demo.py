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
    from moonpearl.playing.demo import run_demo

    only_with("--out", out, force=force)
    if out:
        return run_demo(out, force)
    with TemporaryDirectory() as folder:
        run_demo(Path(folder), force)
    print("Pass --out DIR to keep the files.")
