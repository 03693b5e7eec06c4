from typing import Annotated

import typer


def play(
    room_url: Annotated[
        str | None, typer.Argument(help="The host's join link. It is remembered, and a solo seed needs none.")
    ] = None,
    device: Annotated[str | None, typer.Option(metavar="URI", help="Use this device instead of finding one.")] = None,
    death_link: Annotated[bool, typer.Option("--death-link", help="Die together with others who chose it.")] = False,
) -> None:
    """Keep a running game in step with its room."""
    from moonpearl.cli.play_console import play_at
    from moonpearl.cli.terminal import Terminal
    from moonpearl.playing.sessions import open_session

    session = open_session(room_url, device, death_link=death_link)
    terminal = Terminal()
    terminal.run(play_at(terminal, session))
