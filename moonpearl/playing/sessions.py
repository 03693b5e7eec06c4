"""Starts the client, for the command line, the web page and programs."""

import os
from importlib.util import find_spec

from moonpearl.client.adapter import Adapter
from moonpearl.client.devices.discovery import link_to
from moonpearl.client.notebook import Notebook
from moonpearl.client.session import POLL_SECONDS, RETRY_SECONDS, Session
from moonpearl.games import GAMES, adapter_of
from moonpearl.model.errors import BadInput
from moonpearl.model.folders import data_folder
from moonpearl.multiworld.protocol.links import JoinLink


def live_adapters() -> list[Adapter]:
    """Return the adapter of every game that has live play."""
    specs = {game: find_spec(f"moonpearl.client.{game}") for game in GAMES}
    return [adapter_of(game) for game, spec in specs.items() if spec and spec.origin]


def notebook() -> Notebook:
    return Notebook(data_folder() / "played")


def join_link(typed: str | None) -> JoinLink | None:
    # A file's name would pass for a host's, and be looked up.
    if typed is not None and os.path.isfile(typed):  # noqa: PTH113 (Path raises for a name that is too long)
        raise BadInput(
            f"{typed} is a file. Start the patched ROM in your emulator or console, and pass the host's link."
        )
    return None if typed is None else JoinLink.parse(typed)


def open_session(
    link: str | None = None, device: str | None = None, *, death_link: bool = False, poll_seconds: float = POLL_SECONDS
) -> Session:
    """Return a client that is ready to `run`. A malformed link or device URI raises BadInput here."""
    return Session(
        link_to(device),
        live_adapters(),
        notebook(),
        join_link(link),
        death_link=death_link,
        poll_seconds=poll_seconds,
        retry_seconds=RETRY_SECONDS,
    )
