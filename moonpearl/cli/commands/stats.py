from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def stats(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of seeds, as `generate --count` writes.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="Where to write. By default, DIR/stats.")] = None,
    jobs: Annotated[int | None, Option(min=1, max=61, help="Processes. Default: every core.")] = None,
    force: Annotated[bool, Option("--force", help="Replace files of the same names in --out.")] = False,
) -> None:
    """Chart where a batch's items land, how deep it goes and how its hints help."""
    from moonpearl.cli.progress import terminal_progress
    from moonpearl.model.text import printable
    from moonpearl.seeds.stats import FILES, summary, write_stats

    # DIR/stats is this command's own, so its figures follow the batch as that grows.
    out, force = (folder / "stats", True) if out is None else (out, force)
    with terminal_progress() as progress:
        tallies = write_stats(folder, out, jobs, force, progress)
    print(printable("\n".join([*summary(tallies), f"Wrote in {out}: {', '.join(FILES)}"])))
