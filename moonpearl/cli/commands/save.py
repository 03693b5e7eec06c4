from pathlib import Path
from typing import Annotated

import typer


def save(
    action: Annotated[
        str, typer.Argument(help="pull (cart to PC), push (FILE to cart) or watch (store each new save).")
    ],
    file: Annotated[Path | None, typer.Argument(help="The save to push, or where to put a copy of it.")] = None,
    device: Annotated[str | None, typer.Option(metavar="URI", help="sc64:PORT, if the cart is not found.")] = None,
    swap: Annotated[bool, typer.Option("--swap", help="FILE has its words reversed, as most .sra files do.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Let pull replace FILE.")] = False,
) -> None:
    """Keep a SummerCart64's save on the PC. A game sent with `upload` has no other home for it."""
    import asyncio
    from contextlib import suppress

    from moonpearl.cli.wording import worded
    from moonpearl.model.errors import BadInput
    from moonpearl.model.text import printable
    from moonpearl.roms.cart_saves import pull_save, push_save, watch_saves

    match action.casefold():
        case "pull":
            print(printable(f"The save is in {asyncio.run(pull_save(file, device, swap=swap, force=force))}"))
        case "push" if file is not None and not force:
            asyncio.run(push_save(file, device, swap=swap))
            print("The save is on the cart, and the one before is among the backups. Reset the console.")
        case "watch" if file is None and not swap and not force:
            print("Ctrl-C stops the watch.", flush=True)
            with suppress(KeyboardInterrupt):
                asyncio.run(watch_saves(lambda line: print(worded(line), flush=True), device))
        case _:
            raise BadInput("Use `save pull [FILE] [--swap] [--force]`, `save push FILE [--swap]` or `save watch`.")
