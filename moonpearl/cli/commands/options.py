from typing import Annotated

import typer


def options(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game, such as alttp.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every valid name.")] = False,
    template: Annotated[bool, typer.Option("--template", help="Print a commented settings file.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a Markdown page.")] = False,
) -> None:
    """List a game's settings and presets."""
    import json

    from moonpearl.games import generator_of
    from moonpearl.generator.settings import reference
    from moonpearl.model.errors import BadInput
    from moonpearl.seeds.settings import game_named

    if as_json + template + markdown > 1:
        raise BadInput("Choose one of --json, --template and --markdown.")
    chosen = generator_of(game_named(game))
    if as_json:
        print(json.dumps(reference.describe(chosen), indent=1))
    elif markdown:
        print(markdown_page(chosen.catalog.game), end="")
    elif template:
        print(reference.template(chosen), end="")
    else:
        print(f"{reference.listing(chosen)}\nWith --json, every valid name is listed too.")


def markdown_page(game: str) -> str:
    from moonpearl.games import generator_of
    from moonpearl.generator.settings import reference

    source = f"`moonpearl options {game} --markdown` prints this page, and `--json` adds every valid name."
    return reference.markdown(generator_of(game), source)
