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
            help="Your .pearl (or a share patch, or an Archipelago patch), then your ROM. Its path is remembered.",
        ),
    ],
    out: Annotated[Path | None, typer.Option(help="The file to write. By default, named for seed and player.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="Write into an empty image, for checking.")] = False,
    engine: Annotated[
        list[Path] | None, typer.Option(help="The engine's file or folder, in place of a download. May be repeated.")
    ] = None,
    share: Annotated[Path | None, typer.Option(help="Also write a patch that gives others the same ROM.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")] = False,
) -> None:
    """Make the playable ROM from a .pearl file and your own ROM."""
    from moonpearl.cli.patch_options import split_arguments
    from moonpearl.cli.progress import terminal_progress
    from moonpearl.games import patcher_of
    from moonpearl.model.errors import BadInput
    from moonpearl.model.seed import Pearl
    from moonpearl.model.text import printable
    from moonpearl.patcher.delta import ShareManifest
    from moonpearl.roms import patching

    first = next((argument for argument in arguments if argument.lower().endswith(".pearl")), arguments[0])
    if first.startswith("-"):
        raise BadInput(f"Name your .pearl file or patch before {first[:40]}.")
    arguments.remove(first)
    world = patching.read_patchable(Path(first))
    game = world.world.game if isinstance(world, Pearl) else patching.game_of(world)
    paths, options = split_arguments(patcher_of(game).options, arguments)

    patching.refuse_replacing(Path(first), out, share)

    if isinstance(world, Pearl):
        if blank and paths:
            raise BadInput("--blank takes the place of the ROM. Pass one or the other.")
        out = out or Path(patching.default_name(world, blank))
        roms = [] if blank else patching.identify_roms(game, paths)
        with terminal_progress() as progress:
            patching.patch_world(
                world, roms, out, options=options, engine=engine or (), share=share, force=force, progress=progress
            )
        lines = [f"Wrote {out}{', a blank image that is not playable' if blank else ''}."]
        lines += [f"Wrote the share patch {share}."] if share else []
        icons = patching.icon_names(game, world.seed_id)
    else:
        if options or blank or engine or share:
            raise BadInput(f"{first} holds a finished ROM, so only --out and --force apply. Others need the .pearl.")
        out = out or Path(Path(first).stem + patcher_of(game).suffix)
        patching.apply_delta(world, patching.identify_roms(game, paths), out, force=force)
        lines, icons = [f"Wrote {out}."], []
        if isinstance(world.manifest, ShareManifest):
            icons = patching.icon_names(game, world.manifest.seed_id)
        elif world.manifest.server:
            lines.append(f"It is {world.manifest.player_name}'s game in the room at {world.manifest.server}.")
    if icons:
        lines.append(f"File-select icons: {', '.join(icons)}")
    print(printable("\n".join([*lines, *patcher_of(game).briefing])))
