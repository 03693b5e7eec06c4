"""`moonpearl play` at a terminal: each link's state, the feed, and chat."""

from moonpearl.cli.terminal import Terminal
from moonpearl.cli.wording import worded
from moonpearl.client.session import Session
from moonpearl.client.status import Status


def link_lines(status: Status) -> list[str]:
    links = {"Device": status.device, "Room": status.room}
    return [f"{name}: {'' if link.up else 'DOWN. '}{worded(link.message)}" for name, link in links.items()]


async def play_at(terminal: Terminal, session: Session) -> None:
    """Show each part of the status when it changes, and the feed, and pass what is typed to the room."""
    shown = [*link_lines(session.status), ""]

    def show_changes(status: Status) -> None:
        current = [*link_lines(status), status.progress() if status.device.up else shown[-1]]
        for before, now in zip(shown, current, strict=True):
            if now != before:
                terminal.show(now)
        shown[:] = current

    terminal.show("Looking for a device. Type to chat, or !help for the room's commands. Ctrl-C is safe at any time.")
    terminal.show(shown[1])
    session.status_listeners.append(show_changes)
    session.line_listeners.append(terminal.show_line)
    terminal.on_typed(session.say)
    await session.run()
