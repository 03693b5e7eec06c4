"""Carries packets between WebSocket connections and rooms, at a pace that no one client can break."""

import asyncio
import errno
import logging
import ssl
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change
from moonpearl.multiworld import limits, login
from moonpearl.multiworld.post import Peer
from moonpearl.multiworld.protocol.packets import InvalidPacket, Malformed, split
from moonpearl.multiworld.requests import serve_packet
from moonpearl.multiworld.room import Room

Router = Callable[[str], Room | None]
"""Gives the room at a URL's path, which comes without its outer slashes."""

_log = logging.getLogger(__name__)
# Port scanners and dropped lines are routine, and the library logs a traceback for each.
_library_log = _log.getChild("websockets")
_library_log.setLevel(logging.CRITICAL)


class _Pace:
    """Charges a client in seconds, and makes it wait off any debt beyond the burst."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    async def charge(self, size: int, processor_seconds: float) -> None:
        now = time.monotonic()
        cost = 1 / limits.REQUESTS_PER_SECOND + size / limits.BYTES_PER_SECOND
        self._paid_until = max(self._paid_until, now) + cost + processor_seconds / limits.SHARE_OF_CORE
        await asyncio.sleep(max(0, self._paid_until - now - limits.BURST_SECONDS))


async def _read(connection: ServerConnection, room: Room, peer: Peer) -> None:
    pace = _Pace()
    while True:
        message = await connection.recv()
        try:
            batch = split(message)
        except Malformed as error:
            room.post.send([peer], InvalidPacket("cmd", str(error)))
            batch = []
        for raw in batch:
            await room.post.wait_for_space()
            if peer.dismissed:
                return
            # The whole process's time, as advice is worked out in a thread.
            sent, started = room.post.bytes_sent, time.process_time()
            await serve_packet(room, peer, raw)
            await pace.charge(room.post.bytes_sent - sent, time.process_time() - started)
        await pace.charge(len(message), 0)


async def _write(connection: ServerConnection, peer: Peer) -> None:
    with suppress(ConnectionClosed):
        while True:
            await connection.send(await peer.next_message(), text=True)


async def _attend(connection: ServerConnection, room: Room) -> None:
    peer = Peer(connection.transport.abort)

    def drop_unless_logged_in() -> None:
        if peer.slot is None:
            peer.hang_up()

    login.greet(room, peer)
    writer = asyncio.create_task(_write(connection, peer))
    deadline = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, drop_unless_logged_in)
    try:
        await _read(connection, room, peer)
    except ConnectionClosed:
        pass
    except Exception:
        _log.exception("A client's request failed, and the client was dropped")
    finally:
        deadline.cancel()
        writer.cancel()
        login.leave(room, peer)


@asynccontextmanager
async def listen(route: Router, host: str, port: int, tls: ssl.SSLContext | None = None) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port, which the system picks if asked for 0."""
    attended: set[ServerConnection] = set()

    def room_for(request: Request | None) -> Room | None:
        room = route(unquote(request.path.partition("?")[0]).strip("/")) if request else None
        return None if room is None or room.stopped.is_set() else room

    def screen(connection: ServerConnection, request: Request) -> Response | None:
        if len(attended) >= limits.MOST_CONNECTIONS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This host is full.\n")
        if room_for(request) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no room at this address.\n")
        return None

    async def handle(connection: ServerConnection) -> None:
        if room := room_for(connection.request):
            attended.add(connection)
            try:
                await _attend(connection, room)
            finally:
                attended.remove(connection)

    try:
        server = await serve(
            handle,
            host,
            port,
            ssl=tls,
            process_request=screen,
            # Compressing costs each connection memory, and each broadcast time for every hearer.
            compression=None,
            max_size=limits.LARGEST_MESSAGE,
            max_queue=2,
            close_timeout=1,
            ping_timeout=60,
            backlog=512,
            server_header=None,
            logger=_library_log,
        )
    except (OSError, OverflowError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by a host.", "stop it", Change("port"), field="port"
            ) from error
        raise BadInput(
            f"Cannot listen on {host} port {port}: {error}.", Change("port"), Change("bind"), field="port"
        ) from error
    async with server:
        yield next(iter(server.sockets)).getsockname()[1]
