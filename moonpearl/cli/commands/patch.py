from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand


class _WithGameOptions(TyperCommand):
    """Each game declares flags of its own, and which game it is shows only once the `.pearl` is read."""

    ignore_unknown_options = True

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from moonpearl.cli.patch_options import usage_of
        from moonpearl.games import GAMES, catalog_of, patcher_of

        for game in GAMES:
            if options := patcher_of(game).options:
                with formatter.section(f"Options for {catalog_of(game).title}"):
                    formatter.write_dl([(usage_of(option), option.help) for option in options])


COMMAND = _WithGameOptions


def patch(
    arguments: Annotated[
        list[str],
        typer.Argument(
            metavar="WORLD.pearl [ROM]...",
            help="Your .pearl (or a share, BPS or Archipelago patch), then your ROM. Its path is remembered.",
        ),
    ],
    out: Annotated[Path | None, typer.Option(help="The file to write. By default, named for seed and player.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="Write into an empty image, for checking.")] = False,
    engine: Annotated[
        list[Path] | None, typer.Option(help="The engine's file or folder, in place of a download. May be repeated.")
    ] = None,
    share: Annotated[
        Path | None, typer.Option(help="Also write a patch that gives others the same ROM: .bps or .mpatch.")
    ] = None,
    page: Annotated[Path | None, typer.Option(help="Also write a web page that patches in a racer's browser.")] = None,
    commitment: Annotated[
        str | None, typer.Option(help="For a race's --page, if no seed.sealed is beside the .pearl.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")] = False,
) -> None:
    """Make the playable ROM from a .pearl file and your own ROM."""
    from moonpearl.cli.flags import only_with
    from moonpearl.cli.patch_options import split_arguments
    from moonpearl.cli.progress import terminal_progress
    from moonpearl.games import patcher_of
    from moonpearl.model.errors import BadInput
    from moonpearl.model.text import printable
    from moonpearl.roms import patching

    only_with("--page", page, commitment=commitment)
    first = next((argument for argument in arguments if argument.lower().endswith(".pearl")), arguments[0])
    if first.startswith("-"):
        raise BadInput(f"Name your .pearl file or patch before {first[:40]}.")
    arguments.remove(first)
    world = patching.read_patchable(Path(first))
    game = patching.game_of(world)
    roms, options = split_arguments(patcher_of(game).options if game else (), arguments)
    request = patching.PatchRequest(
        world=world, source=Path(first), roms=roms, out=out, blank=blank, options=options, engine=engine or (),
        share=share, page=page, commitment=commitment, force=force,
    )  # fmt: skip
    with terminal_progress() as progress:
        patched = patching.patch(request, progress)
    print(printable(f"Wrote {patched.path}{', a blank image that is not playable' if blank else ''}."))
    if share:
        print(printable(f"Wrote the share patch {share}."))
    if page:
        print(printable(f"Wrote the seed page {page}. Post it anywhere: it holds no ROM, and needs only a browser."))
    if patched.icons:
        print(f"File-select icons: {', '.join(patched.icons)}")
    for line in patched.briefing:
        print(printable(line))
