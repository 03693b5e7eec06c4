from pathlib import Path
from typing import Annotated

import typer


def roll(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A shipped table, such as ootmm, or a file.")],
    seed: Annotated[int | None, typer.Option(help="The same number gives the same rolls.")] = None,
    count: Annotated[int, typer.Option(help="How many rolls.")] = 1,
    keep: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Your tricks, hints and other unrolled settings, or a saved settings string."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list of the rolls.")] = False,
    string: Annotated[bool, typer.Option("--string", help="Print only the settings strings, one to a line.")] = False,
) -> None:
    """Roll random settings from a table."""
    import json
    import secrets
    import sys

    from moonpearl.generator.tables.handover import encode_string, read_kept
    from moonpearl.model.errors import BadInput
    from moonpearl.model.text import printable
    from moonpearl.seeds.tables import load_table, roll_table, roll_text

    if as_json and string:
        raise BadInput("Choose one of --json and --string.")
    loaded = load_table(table)
    if string and loaded.string_prefix is None:
        raise BadInput(f"The table {loaded.source} has no settings string. Drop --string.")
    kept, notices = read_kept(loaded, keep) if keep else ({}, [])
    seed = secrets.randbelow(10**18) if seed is None else seed
    rolls = roll_table(loaded, seed, count, kept)
    for notice in notices:
        print(f"notice: {printable(notice)}", file=sys.stderr)
    for number, settings in enumerate(rolls, 1):
        if as_json:
            before, after = "[" if number == 1 else " ", "," if number < count else "]"
            sys.stdout.write(f"{before}{json.dumps(settings)}{after}\n")
        elif string:
            print(printable(encode_string(settings, loaded.string_prefix or "")))
        else:
            print("---\n" * (number > 1) + f"# Roll {number} of --seed {seed}")
            print(printable(roll_text(loaded, settings)))
