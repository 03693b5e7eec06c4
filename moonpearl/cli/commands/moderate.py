from typing import Annotated

from typer import Argument


def moderate(
    link: Annotated[str, Argument(help="The moderator's link, which the host's `links` command prints.")],
    command: Annotated[list[str] | None, Argument(help="One of the host's commands. Alone, it lists them.")] = None,
) -> None:
    """Give a room one of the host's commands, from anywhere."""
    import asyncio

    from moonpearl.model.text import printable
    from moonpearl.multiworld.protocol.links import JoinLink
    from moonpearl.rooms import moderating

    print(printable(asyncio.run(moderating.moderate(JoinLink.parse(link), " ".join(command or ["help"])))))
