from typing import Annotated

import typer


def ui(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your web browser.")] = True,
) -> None:
    """Make, patch, play, host and track from a page in your web browser."""
    import threading
    import webbrowser

    from moonpearl.cli.terminal import Terminal
    from moonpearl.web.app_state import AppState
    from moonpearl.web.server import open_page

    async def serve() -> None:
        app = AppState()
        async with open_page(app, port) as address:
            terminal.show(f"Moonpearl's page is at {address}")
            terminal.show("Leave this window open while you use it. Ctrl-C stops it, and nothing is lost.")
            if browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            await app.quitting.wait()

    terminal = Terminal()
    terminal.run(serve())
