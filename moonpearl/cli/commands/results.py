from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def results(
    room: Annotated[Path, Argument(help="A room's file or folder, or a folder of rooms.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the CSV here, for a spreadsheet.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON list.")] = False,
    force: Annotated[bool, Option("--force", help="Replace FILE.")] = False,
) -> None:
    """List who has finished, and in what time, as CSV."""
    import json

    import msgspec

    from moonpearl.cli.flags import only_with, refuse_together
    from moonpearl.model.files import write_whole
    from moonpearl.model.text import printable
    from moonpearl.multiworld.results import results_csv
    from moonpearl.rooms.results import read_results

    only_with("--out", out, force=force)
    refuse_together("--json", as_json, out=out)
    found = read_results(room)
    if as_json:
        print(json.dumps(msgspec.to_builtins(found)))
    elif out:
        write_whole(out, results_csv(found), force=force)
        print(printable(f"Wrote {out}."))
    else:
        print(printable("\n".join(results_csv(found).decode("utf-8-sig").splitlines())))
