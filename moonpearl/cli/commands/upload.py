from pathlib import Path
from typing import Annotated

import typer


def upload(
    rom: Annotated[Path, typer.Argument(help="A SNES or N64 ROM, plain or zipped.")],
    device: Annotated[
        str | None, typer.Option(metavar="URI", help="fxpak, usb2snes, sc64 or ed64:PORT. Only an EverDrive needs it.")
    ] = None,
    folder: Annotated[str | None, typer.Option(help="FXPak: the folder on its card. [default: /moonpearl]")] = None,
    boot: Annotated[bool, typer.Option(help="FXPak: start the game.")] = True,
    force: Annotated[bool, typer.Option("--force", help="FXPak: replace a different ROM of the same name.")] = False,
    save_type: Annotated[
        str | None,
        typer.Option(help="N64, for other games: none, eeprom4k, eeprom16k, sram256k, sram768k, sram1m or flashram."),
    ] = None,
    watch: Annotated[bool, typer.Option(help="SummerCart64: go on storing the game's saves, until Ctrl-C.")] = True,
) -> None:
    """Send a ROM to a flash cart over USB, and start it. This has not yet been tried on a console."""
    import asyncio
    from contextlib import suppress

    from moonpearl.cli.progress import terminal_progress
    from moonpearl.cli.wording import worded
    from moonpearl.roms.cart_saves import watch_saves
    from moonpearl.roms.uploading import save_type_named, upload_rom

    chosen = None if save_type is None else save_type_named(save_type)
    with terminal_progress() as progress:
        uploaded = asyncio.run(
            upload_rom(rom, device, folder=folder, boot=boot, force=force, save_type=chosen, progress=progress)
        )
    print("\n".join(map(worded, uploaded.lines)))
    if uploaded.needs_watching and watch:
        print("The cart forgets the save when it loses power, so leave this running as you play. Ctrl-C stops it.")
        with suppress(KeyboardInterrupt):
            asyncio.run(watch_saves(lambda line: print(worded(line), flush=True), device))
    elif uploaded.needs_watching:
        print("The cart forgets the save when it loses power. Run `moonpearl play` or `save watch` as you play.")
