"""Serves a seed's room, or a folder of rooms, for the command line, the web page and programs."""

import asyncio
import secrets
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from moonpearl.games import catalog_of
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.remedies import Give, LeaveOut
from moonpearl.model.seed import Seed
from moonpearl.multiworld.limits import MOST_CONNECTIONS
from moonpearl.multiworld.protocol.links import JoinLink, is_loopback
from moonpearl.multiworld.protocol.records import DEFAULT_PORT
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.rules import Rules
from moonpearl.multiworld.server import Router, listen
from moonpearl.multiworld.shelf import IDLE_SECONDS, Shelf
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE, open_stored_seed, seed_in

ROOM_FILE = "room.sqlite"
_EVERY_INTERFACE = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Listening:
    bind: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    """0 lets the system choose."""
    address: str | None = None
    """Where players reach the room, if a router, tunnel or proxy stands between."""
    password: str | None = None
    certificate: Path | None = None
    certificate_key: Path | None = None

    def __post_init__(self) -> None:
        if self.password is not None and not (self.password.strip() and self.password.isprintable()):
            raise BadInput("The password must be printable and not empty. Leave it out to have one made up.")
        if self.certificate_key and not self.certificate:
            raise BadInput("A private key needs its certificate.", Give("tls_cert"), field="tls_cert")
        if not self.bind.strip():
            raise BadInput(
                "There is no address to listen on.", Give("bind", "0.0.0.0", when="For every interface"), field="bind"
            )
        self.link(self.port)

    @property
    def public(self) -> bool:
        return self.address is not None or not is_loopback(self.bind)

    def link(self, port: int) -> JoinLink:
        scheme = "wss" if self.certificate else "ws"
        if self.address is not None:
            link = JoinLink.parse(self.address, port)
            return replace(link, scheme=link.scheme or scheme)
        return JoinLink(scheme, socket.gethostname() if self.bind in _EVERY_INTERFACE else self.bind, port)

    def tls(self) -> ssl.SSLContext | None:
        if self.certificate is None:
            return None
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(self.certificate, self.certificate_key)
        except OSError as error:
            raise BadInput(
                f"Cannot use {self.certificate} for TLS: {error.strerror}. Give a PEM certificate and its private key."
            ) from error
        return context


@dataclass(frozen=True)
class HostedRoom:
    room: Room
    link: JoinLink
    port: int

    async def wait(self) -> None:
        """Return when the room is closed, or raise CheckFailed if its file can no longer be written."""
        await self.room.stopped.wait()
        if self.room.failure is not None:
            raise self.room.failure


@dataclass(frozen=True)
class HostedFolder:
    folder: Path
    shelf: Shelf
    base_link: JoinLink
    port: int

    def names(self) -> list[str]:
        return room_names(self.folder)

    def link(self, name: str, room: Room) -> JoinLink:
        return replace(self.base_link, path=f"{self.base_link.path}/{quote(name)}", password=room.password)


def room_names(folder: Path) -> list[str]:
    return sorted({path.parent.name for name in (SEED_FILE, SEALED_FILE) for path in folder.glob(f"*/{name}")})


def with_advice(rules: Rules, seed: Seed) -> Rules:
    """Return the rules with `!stuck` turned on."""
    if seed.race:
        raise BadInput("A race room gives no advice.", LeaveOut("advice"), field="advice")
    from moonpearl.rooms.advice import adviser_for

    return replace(rules, adviser=adviser_for(seed))


def _open_room(seed: Seed, path: Path, rules: Rules | None) -> Room:
    return Room(seed, {world.game: catalog_of(world.game) for world in seed.worlds}, path, rules)


def _settle_password(room: Room, listening: Listening) -> None:
    password = listening.password or room.password or (secrets.token_hex(10) if listening.public else None)
    if password is not None and password != room.password:
        room.set_password(password)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * MOST_CONNECTIONS, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@asynccontextmanager
async def _listen(route: Router, listening: Listening) -> AsyncIterator[int]:
    _allow_many_sockets()
    async with listen(route, listening.bind, listening.port, listening.tls()) as port:
        yield port


@asynccontextmanager
async def host_room(
    seed: Seed, room_file: Path, listening: Listening | None = None, rules: Rules | None = None
) -> AsyncIterator[HostedRoom]:
    """Resume or begin the room in `room_file`, and serve it until the block ends."""
    listening = listening or Listening()
    room: Room | None = None
    # The port comes first, so that failing to get it leaves no room file behind.
    async with _listen(lambda path: room, listening) as port:
        with closing(_open_room(seed, room_file, rules)) as room:
            _settle_password(room, listening)
            yield HostedRoom(room, replace(listening.link(port), password=room.password), port)


@asynccontextmanager
async def host_folder(
    folder: Path,
    on_trouble: Callable[[str, MoonpearlError], None],
    listening: Listening | None = None,
    rules: Rules | None = None,
    *,
    advice: bool = False,
    idle_seconds: float = IDLE_SECONDS,
) -> AsyncIterator[HostedFolder]:
    """Serve the seed in each `folder/NAME` at the path `/NAME`, those added later too."""
    listening = listening or Listening()

    def load(name: str) -> Room | None:
        # A name from the network is only ever compared with the folder's own entries.
        path = seed_in(folder / name) if any(entry.name == name for entry in folder.glob("*")) else None
        if path is None:
            return None
        seed = open_stored_seed(path)
        own_rules = with_advice(rules or Rules(), seed) if advice and not seed.race else rules
        room = _open_room(seed, folder / name / ROOM_FILE, own_rules)
        try:
            _settle_password(room, listening)
        except MoonpearlError:
            room.close()
            raise
        return room

    async def keep_tidy() -> None:
        while True:
            await asyncio.sleep(idle_seconds / 10)
            shelf.tidy(idle_seconds)

    shelf = Shelf(load, on_trouble)
    async with _listen(shelf.room, listening) as port:
        tidier = asyncio.create_task(keep_tidy())
        try:
            yield HostedFolder(folder, shelf, listening.link(port), port)
        finally:
            tidier.cancel()
            shelf.close()
