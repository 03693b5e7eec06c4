from typing import Annotated

import typer


def odds(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A shipped table, such as ootmm, or a file.")],
    terms: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="KEY[=VALUE]...",
            help="All must hold. Also KEY=A,B and KEY=3..7 and KEY!=VALUE. A bare KEY asks for its distribution.",
        ),
    ] = None,
    given: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="What is already known.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Give the exact chance that a table rolls some settings."""
    import json
    import sys

    from moonpearl.generator.tables.questions import ask
    from moonpearl.model.errors import BadInput
    from moonpearl.model.text import printable
    from moonpearl.seeds.tables import answer_text, load_table

    loaded = load_table(table)
    if not terms:
        about = f"{loaded.about}\n" if loaded.about else ""
        raise BadInput(f"Ask about a KEY or KEY=VALUE.\n{about}The keys are {', '.join(loaded.settings)}.")
    answer = ask(loaded, terms, given or ())
    print(json.dumps(answer.as_data()) if as_json else printable(answer_text(answer, sys.stdout.isatty())))
