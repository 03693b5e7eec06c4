"""Carries packets between WebSocket connections and rooms, at a pace that no one client can break."""

import asyncio
import errno
import logging
import ssl
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change
from moonpearl.multiworld import limits, login
from moonpearl.multiworld.compression import Compression
from moonpearl.multiworld.outbox import Peer
from moonpearl.multiworld.protocol.links import is_loopback
from moonpearl.multiworld.protocol.packets import InvalidPacket, Malformed, split
from moonpearl.multiworld.requests import serve_packet
from moonpearl.multiworld.room import Room

Router = Callable[[str], Room | None]
"""Gives the room at a URL's path, which comes without its outer slashes."""


@dataclass(frozen=True)
class PageRequest:
    room_name: str
    query: Mapping[str, str]
    authorization: str
    is_local: bool


@dataclass(frozen=True)
class PageResponse:
    body: bytes
    content_type: str
    status: HTTPStatus = HTTPStatus.OK
    name: str = ""
    """For a download."""


Pages = Callable[[Room, PageRequest], PageResponse]

_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Connection": "close",
}
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")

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
            room.outbox.send([peer], InvalidPacket("cmd", str(error)))
            batch = []
        for raw in batch:
            await room.outbox.wait_for_space()
            if peer.dismissed:
                return
            # The whole process's time, as advice is worked out in a thread.
            sent, started = room.outbox.bytes_sent, time.process_time()
            await serve_packet(room, peer, raw)
            await pace.charge(room.outbox.bytes_sent - sent, time.process_time() - started)
        await pace.charge(len(message), 0)


async def _write(connection: ServerConnection, peer: Peer) -> None:
    with suppress(ConnectionClosed):
        while True:
            await connection.send(await peer.next_message(), text=True)


async def _keep_alive(connection: ServerConnection, peer: Peer) -> None:
    """Notice a player whose line is dead. A text client may answer no ping while its user types a name."""
    with suppress(ConnectionClosed):
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            if peer.slot is not None:
                try:
                    async with asyncio.timeout(3 * limits.PING_SECONDS):
                        await (await connection.ping())
                except TimeoutError:
                    return peer.hang_up()


def _names_this_machine(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False


def _is_local(connection: ServerConnection, request: Request) -> bool:
    """A page in the browser, and whatever a tunnel brings, also come from this machine's own address."""
    headers = request.headers
    urls = [*headers.get_all("Origin"), *(f"//{host}" for host in headers.get_all("Host"))]
    is_relayed = any(headers.get_all(name) for name in _PROXY_HEADERS)
    return is_loopback(connection.remote_address[0]) and all(map(_names_this_machine, urls)) and not is_relayed


def _room_name(request: Request) -> str:
    return unquote(request.path.partition("?")[0]).strip("/")


def _page(pages: Pages, room: Room, connection: ServerConnection, request: Request) -> Response:
    query = dict(parse_qsl(request.path.partition("?")[2]))
    authorization = "".join(request.headers.get_all("Authorization")[:1])
    page = pages(room, PageRequest(_room_name(request), query, authorization, _is_local(connection, request)))
    headers = Headers(_PAGE_HEADERS)
    headers["Content-Type"] = f"{page.content_type}; charset=utf-8"
    headers["Content-Length"] = str(len(page.body))
    if page.name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(page.name, safe='')}"
    return Response(page.status, page.status.phrase, headers, page.body)


async def _attend(connection: ServerConnection, room: Room, is_local: bool) -> None:
    peer = Peer(connection.transport.abort, is_local)

    def drop_unless_logged_in() -> None:
        if peer.slot is None:
            peer.hang_up()

    login.greet(room, peer)
    writer = asyncio.create_task(_write(connection, peer))
    pinger = asyncio.create_task(_keep_alive(connection, peer))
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
        pinger.cancel()
        login.leave(room, peer)


@asynccontextmanager
async def listen(
    route: Router, pages: Pages, host: str, port: int, tls: ssl.SSLContext | None = None
) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port, which the system picks if asked for 0."""
    attended: set[ServerConnection] = set()

    def room_for(request: Request | None) -> Room | None:
        room = route(_room_name(request)) if request else None
        return None if room is None or room.stopped.is_set() else room

    def admit(connection: ServerConnection, request: Request) -> Response | None:
        if len(attended) >= limits.MOST_CONNECTIONS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This host is full.\n")
        room = room_for(request)
        if room is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no room at this address.\n")
        return None if request.headers.get_all("Upgrade") else _page(pages, room, connection, request)

    async def handle(connection: ServerConnection) -> None:
        room = room_for(connection.request)
        if room and connection.request:
            attended.add(connection)
            try:
                await _attend(connection, room, _is_local(connection, connection.request))
            finally:
                attended.remove(connection)

    try:
        server = await serve(
            handle,
            host,
            port,
            ssl=tls,
            process_request=admit,
            compression=None,
            extensions=[Compression()],
            max_size=limits.LARGEST_MESSAGE,
            max_queue=2,
            close_timeout=1,
            # `_keep_alive` pings, from the login on.
            ping_interval=None,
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
