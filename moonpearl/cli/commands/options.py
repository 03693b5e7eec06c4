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
    else:
        render = reference.template if template else reference.markdown if markdown else reference.listing
        print(render(chosen), end="")
