from typing import Annotated

import typer


def ui(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your web browser.")] = True,
) -> None:
    """Make, patch, play, host and track from a page in your web browser."""
    from moonpearl.cli.terminal import Terminal
    from moonpearl.web.server import serve_page

    terminal = Terminal()
    terminal.run(serve_page(terminal, port, browser))
