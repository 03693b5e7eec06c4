"""Hosting a seed's room."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from moonpearl.api import StrPath
from moonpearl.api.seeds import Seed
from moonpearl.model.errors import BadInput
from moonpearl.multiworld import controls
from moonpearl.multiworld import room as inner
from moonpearl.multiworld.protocol.names import Line
from moonpearl.multiworld.rules import read_rules
from moonpearl.rooms.hosting import HostedRoom, host_room
from moonpearl.rooms.links import page_of
from moonpearl.rooms.listening import Listening

_MOST_EVENTS_WAITING = 10_000


@dataclass(frozen=True, kw_only=True)
class Standing:
    slot: int
    name: str
    checked: int
    locations: int
    online: bool
    finished: bool
    seconds: float | None = None
    """How long they took to finish."""


@dataclass(frozen=True, kw_only=True)
class Event:
    kind: str
    """An Archipelago `PrintJSON` type, such as Join, ItemSend, Chat, Hint or Goal."""
    text: str
    """It holds what players typed. Escape it wherever it is shown."""


class Room:
    """A room that is being served. Get one from `host`, and use it on that event loop only."""

    def __init__(self, hosted: HostedRoom) -> None:
        self._hosted = hosted
        self._events: deque[Event] = deque(maxlen=_MOST_EVENTS_WAITING)
        self._arrived = asyncio.Event()
        hosted.room.listeners.append(self._hear)

    @property
    def link(self) -> str:
        """What players pass to `moonpearl play`. It includes the password, if there is one."""
        return str(self._hosted.link)

    @property
    def page(self) -> str:
        """The address of the room's web page. In a race it is for spectators."""
        return page_of(self._hosted.link)

    def link_for(self, player: str) -> str:
        """Return a link that works for this player alone. In a race, no other lets a player in from afar."""
        return str(self._hosted.links.own(self._hosted.room.slot_named(player).number))

    @property
    def port(self) -> int:
        return self._hosted.port

    def standings(self) -> tuple[Standing, ...]:
        return tuple(
            Standing(
                slot=each.slot,
                name=each.name,
                checked=each.checked,
                locations=len(self._hosted.room.slots[each.slot].contents),
                online=each.online,
                finished=each.finished,
                seconds=each.seconds,
            )
            for each in self._hosted.room.progress()
        )

    async def events(self) -> AsyncIterator[Event]:
        """Yield each line of the feed once, from the start of `host` until the room closes.

        The newest 10,000 wait for their reader. Raises `CheckFailed` if the room's file can no longer be written.
        """
        closed = asyncio.create_task(self._hosted.room.stopped.wait())
        closed.add_done_callback(lambda _: self._arrived.set())
        try:
            while self._events or not closed.done():
                if self._events:
                    yield self._events.popleft()
                else:
                    self._arrived.clear()
                    await self._arrived.wait()
        finally:
            closed.cancel()
        await self._hosted.wait()

    def say(self, text: str) -> None:
        controls.say(self._open(), text)

    def send_item(self, player: str, item: str) -> None:
        controls.send_item(self._open(), player, item)

    def release(self, player: str) -> None:
        """Send out everything that is left in a player's world."""
        controls.release(self._open(), player)

    def command(self, line: str) -> str:
        """Carry out one of the host's typed commands, such as `countdown 15`, and return its answer."""
        return controls.obey(self._open(), line)

    def _hear(self, line: Line) -> None:
        self._events.append(Event(kind=line.kind, text=line.text))
        self._arrived.set()

    def _open(self) -> inner.Room:
        room = self._hosted.room
        if room.stopped.is_set():
            raise room.failure or BadInput("This room is closed. Host it again with the same file.")
        return room


@asynccontextmanager
async def host(
    seed: Seed,
    file: StrPath,
    *,
    port: int | None = None,
    bind: str | None = None,
    address: str | None = None,
    password: str | None = None,
    release: str | None = None,
    collect: str | None = None,
    remaining: str | None = None,
    hint_cost: int | None = None,
    racers: Sequence[str] = (),
) -> AsyncIterator[Room]:
    """Begin or resume the room kept in `file`, and serve it until the block ends. Port 0 is any free one.

    The keywords are the flags of `moonpearl host`, and one that is left out stays as the room has it.
    """
    listening = Listening(bind=bind, port=port, address=address, password=password)
    rules = read_rules(release=release, collect=collect, remaining=remaining, hint_cost=hint_cost)
    async with host_room(seed._seed, Path(file), listening, rules, racers) as hosted:
        yield Room(hosted)
