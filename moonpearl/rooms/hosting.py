"""Serves a seed's room, or a folder of rooms, for every front."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import quote

from msgspec.structs import replace

from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.seed import Seed
from moonpearl.model.text import counted
from moonpearl.multiworld.limits import MOST_CONNECTIONS
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.names import Line
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.room_cache import IDLE_SECONDS, RoomCache
from moonpearl.multiworld.room_file import stored_settings
from moonpearl.multiworld.rules import RuleChanges
from moonpearl.multiworld.server import PageRequest, PageResponse, Router, listen
from moonpearl.rooms.links import RoomLinks
from moonpearl.rooms.listening import Endpoint, Listening
from moonpearl.rooms.opening import open_room
from moonpearl.seeds.stored_seeds import SEED_FILE, open_stored_seed, seed_in

ROOM_FILE = "room.sqlite"


@dataclass(frozen=True)
class HostedRoom:
    room: Room
    endpoint: Endpoint
    changes: list[str]
    """What this start has changed in a room that was resumed."""

    @property
    def links(self) -> RoomLinks:
        return RoomLinks(self.room, self.endpoint.link)

    @property
    def link(self) -> JoinLink:
        return self.links.shared

    @property
    def port(self) -> int:
        return self.endpoint.port

    async def wait(self) -> None:
        """Return when the room is closed, or raise CheckFailed if its file can no longer be written."""
        await self.room.stopped.wait()
        if self.room.failure is not None:
            raise self.room.failure


@dataclass
class HostedFolder:
    folder: Path
    rooms: RoomCache
    endpoint: Endpoint
    changes: dict[str, list[str]] = field(default_factory=dict)
    """For each room that has been opened, what this start changed in it."""

    @property
    def port(self) -> int:
        return self.endpoint.port

    def names(self) -> list[str]:
        return room_names(self.folder)

    def links(self, name: str, room: Room) -> RoomLinks:
        return RoomLinks(room, self.endpoint.link.with_path(quote(name)))


def _is_room_folder(path: Path) -> bool:
    # A hidden folder is a seed that was being written when its batch was killed.
    return not path.name.startswith(".") and seed_in(path) is not None


def room_names(folder: Path) -> list[str]:
    names = [path.name for path in folder.glob("*") if _is_room_folder(path)]
    return sorted(names, key=lambda name: (len(name) if name.isdecimal() else 0, name))


def stored_endpoint(room_file: Path) -> Endpoint:
    return Endpoint.stored(stored_settings(room_file).get("endpoint"))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * MOST_CONNECTIONS, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@asynccontextmanager
async def _listen(
    route: Router, endpoint: Endpoint, links_of: Callable[[str, Room], RoomLinks]
) -> AsyncIterator[Endpoint]:
    """Give the endpoint with the port that it got."""

    def page(room: Room, request: PageRequest) -> PageResponse:
        from moonpearl.rooms.page import respond

        return respond(room, links_of(request.room_name, room), request)

    _allow_many_sockets()
    async with listen(route, page, endpoint.bind, endpoint.port, endpoint.tls()) as port:
        yield replace(endpoint, port=port)


def _remember_endpoint(room: Room, setting: str, endpoint: Endpoint) -> list[str]:
    earlier = room.file.settings.get(setting)
    room.file.put_setting(setting, endpoint)
    # Always a write, so that the file's date tells which room was hosted last.
    room.file.put_setting("hosted at", time.time())
    room.outbox.commit()
    return endpoint.changes_from(Endpoint.stored(earlier)) if earlier else []


@asynccontextmanager
async def host_room(
    seed: Seed,
    room_file: Path,
    listening: Listening | None = None,
    rules: RuleChanges | None = None,
    racers: Sequence[str] = (),
) -> AsyncIterator[HostedRoom]:
    """Resume or begin the room in `room_file`, and serve it until the block ends. What is not given stays as it was."""
    listening = listening or Listening()
    room: Room | None = None
    wanted = listening.over(stored_endpoint(room_file))
    # The port comes first, so that failing to get it leaves no room file behind.
    async with _listen(lambda path: room, wanted, lambda name, room: hosted.links) as endpoint:
        room, changes = open_room(seed, room_file, endpoint, password=listening.password, rules=rules, racers=racers)
        with closing(room):
            hosted = HostedRoom(room, endpoint, changes + _remember_endpoint(room, "endpoint", endpoint))
            yield hosted


def _stored_folder_endpoint(folder: Path) -> Endpoint:
    """Each room keeps where its folder was last served. The one that was written last knows best."""
    files = [folder / name / ROOM_FILE for name in room_names(folder)]
    for file in sorted(filter(Path.exists, files), key=lambda file: -file.stat().st_mtime):
        with suppress(MoonpearlError):
            if setting := stored_settings(file).get("folder endpoint"):
                return Endpoint.stored(setting)
    return Endpoint()


@asynccontextmanager
async def host_folder(
    folder: Path,
    on_trouble: Callable[[str, MoonpearlError], None],
    listening: Listening | None = None,
    rules: RuleChanges | None = None,
    *,
    keys: Path | None = None,
    racers: Sequence[Sequence[str]] = (),
    on_line: Callable[[str, Line], None] = lambda name, line: None,
    idle_seconds: float = IDLE_SECONDS,
) -> AsyncIterator[HostedFolder]:
    """Serve the seed in each `folder/NAME` at the path `/NAME`, those added later too.

    `keys` is a folder. `racers` has the players of each room, in the order of the rooms' names.
    """
    listening, names = listening or Listening(), room_names(folder)
    if racers and len(racers) != len(names):
        cause = f"{folder} has {counted(len(names), 'room')}, and racers are named for {len(racers)}."
        raise BadInput(cause, "name them once for each room, in order", field="racers")
    racers_of = dict(zip(names, racers, strict=False))

    def load(name: str) -> Room | None:
        # A name from the network is only ever compared with the folder's own entries.
        if not (any(entry.name == name for entry in folder.glob("*")) and _is_room_folder(folder / name)):
            return None
        seed = open_stored_seed(folder / name, None if (folder / name / SEED_FILE).exists() else keys)
        # Only once, or a room that is loaded again would lose a rule that was changed while it ran.
        own_rules = {} if name in hosted.changes else dict(rules or {})
        if seed.race:
            own_rules.pop("advice", None)
        path, endpoint = folder / name / ROOM_FILE, hosted.endpoint
        room, changes = open_room(
            seed, path, endpoint, password=listening.password, rules=own_rules, racers=racers_of.get(name, ())
        )
        room.listeners.append(partial(on_line, name))
        try:
            hosted.changes.setdefault(name, changes + _remember_endpoint(room, "folder endpoint", endpoint))
        except MoonpearlError:
            room.close()
            raise
        return room

    async def keep_tidy() -> None:
        while True:
            await asyncio.sleep(idle_seconds / 10)
            hosted.rooms.tidy(idle_seconds)

    hosted = HostedFolder(folder, RoomCache(load, on_trouble), listening.over(_stored_folder_endpoint(folder)))
    async with _listen(hosted.rooms.room, hosted.endpoint, hosted.links) as hosted.endpoint:
        tidier = asyncio.create_task(keep_tidy())
        try:
            yield hosted
        finally:
            tidier.cancel()
            hosted.rooms.close()
