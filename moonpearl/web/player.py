"""The page's client: its session, the tracker of the game being played, and the advice given so far."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from moonpearl.client.session import Session
from moonpearl.client.status import Status
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.seed import Pearl, Seed
from moonpearl.multiworld.protocol.names import Line
from moonpearl.multiworld.seed_facts import Standing
from moonpearl.playing.doctor import Diagnosis
from moonpearl.playing.sessions import open_session
from moonpearl.playing.tracking import Tracking, View
from moonpearl.roms.cart_saves import watch_saves
from moonpearl.rooms.advice import LATER_STEPS, Adviser
from moonpearl.web import library
from moonpearl.web.feed import Feed
from moonpearl.web.remedies import UNEXPECTED, worded

_ADVICE_SECONDS = 60


@dataclass(frozen=True)
class Connection:
    link: str = ""
    device: str = ""
    death_link: bool = False


def _has_outlived(diagnosis: Diagnosis, before: Status, now: Status) -> bool:
    """Say whether the link that failed is up again, or one that passed has gone down."""
    if diagnosis.fault is None:
        return (before.device.up and not now.device.up) or (before.room.up and not now.room.up)
    return now.in_room and now.room.up if diagnosis.fault.step == "room" else now.playing


class Player:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.connection = Connection()
        self.session: Session | None = None
        self.is_paused = False
        self.status = Status()
        self.feed = Feed(changed)
        self.trouble = ""
        """Why the last session ended by itself."""
        self.tracking: Tracking | None = None
        self.tracking_trouble = ""
        self.advice: list[str] = []
        self.diagnosis: Diagnosis | None = None
        self._changed = changed
        self._running: asyncio.Task[None] | None = None
        self._is_hurried = False
        self._adviser: Adviser | None = None
        self._lock = asyncio.Lock()

    async def start(self, connection: Connection) -> None:
        session = open_session(connection.link or None, connection.device or None, death_link=connection.death_link)
        async with self._lock:
            await self.stop()
            if connection.link != self.connection.link:
                self.feed.clear()
            session.is_hurried = self._is_hurried
            session.status_listeners.append(self._hear)
            session.line_listeners.append(self.feed.add)
            self.connection, self.session, self.status, self.trouble = connection, session, session.status, ""
            self._running = asyncio.create_task(self._run(session.run))

    async def keep_cart_saves(self, device: str | None) -> None:
        """Store a SummerCart64's saves until a session starts, which does that too."""
        async with self._lock:
            if self.session is None:
                await self.stop()
                self._running = asyncio.create_task(self._run(partial(watch_saves, lambda line: None, device)))

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except MoonpearlError as error:
            self.trouble = worded(error.message)
        except Exception:
            logging.getLogger(__name__).exception("The client failed.")
            self.trouble = UNEXPECTED
        finally:
            self.session = None
            self._changed()

    async def stop(self) -> None:
        if self._running is not None:
            self._running.cancel()
            await asyncio.wait([self._running])
            self.session = None

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Let go of the device for a while, as a serial port has one user at a time."""
        was_running = self.is_paused = self.session is not None
        try:
            await self.stop()
            yield
        finally:
            self.is_paused = False
            if was_running:
                await self.start(self.connection)

    def hurry(self, wanted: bool) -> None:
        self._is_hurried = wanted
        if self.session is not None:
            self.session.is_hurried = self._is_hurried

    def connected(self) -> Session:
        if self.session is None:
            raise BadInput("Connect to your game first.")
        return self.session

    def _hear(self, status: Status) -> None:
        before, self.status = self.status, status
        if status.game and (status.game, status.seed_id, status.slot) != (before.game, before.seed_id, before.slot):
            self._follow(status)
        if self.diagnosis and _has_outlived(self.diagnosis, before, status):
            self.diagnosis = None
        self._changed()

    def _follow(self, status: Status) -> None:
        self.tracking, self.tracking_trouble, self.advice = None, "", []
        if status.seed_id is None or status.slot is None:
            return
        name = library.world_name(status.seed_id, status.slot)
        try:
            if name in library.kept_worlds():
                if isinstance(world := library.kept_world(name), Pearl):
                    self.track(world)
            elif library.seed_folder(status.seed_id).exists():
                self.track(library.pearl_in_seed(status.seed_id, status.slot))
        except MoonpearlError as error:
            self.tracking_trouble = worded(error.message)
        except Exception:
            # The game's items must keep moving, whatever happens to its tracker.
            logging.getLogger(__name__).exception("The tracker failed.")
            self.tracking_trouble = UNEXPECTED

    def _is_running(self, pearl: Pearl) -> bool:
        return (self.status.seed_id, self.status.slot) == (pearl.seed_id, pearl.world.slot)

    def track(self, pearl: Pearl) -> None:
        status = self.status
        if self.session is not None and status.seed_id and not self._is_running(pearl):
            raise BadInput(
                f"That is player {pearl.world.slot} of seed {pearl.seed_id}, and the game that is running is "
                f"player {status.slot} of seed {status.seed_id}. Choose the .pearl that it was patched from."
            )
        tracking = Tracking(pearl)
        # A world that cannot be shown is refused here, beside its field.
        tracking.view()
        self.tracking, self.tracking_trouble = tracking, ""
        self._adviser, self.advice = None, []

    def tracked(self) -> Tracking:
        if self.tracking is None:
            raise BadInput("Choose your .pearl file first.")
        return self.tracking

    @property
    def is_fed(self) -> bool:
        """Whether the last status is that of the tracked world."""
        return self.tracking is not None and self._is_running(self.tracking.pearl)

    def view(self) -> View:
        status = self.status if self.is_fed else Status()
        return self.tracked().view(self.tracked().emptied(status), status.received, has_all=not status.unnamed)

    async def ask_if_stuck(self) -> None:
        session, status = self.connected(), self.status
        pearl = self.tracking.pearl if self.tracking and self.is_fed else None
        if pearl is not None and len(pearl.players) == 1:
            seed = Seed(id=pearl.seed_id, race=pearl.race, worlds=[pearl.world])
            self._adviser = self._adviser or Adviser(seed)
            if not (status.playing or status.checked):
                raise BadInput("Load your save first, so that the answer fits what you have done.")
            slot = pearl.world.slot
            answer = self._adviser.answer(
                slot, Standing({slot: self.tracked().emptied(status)}, {slot: status.received})
            )
        elif pearl is None and not status.in_room:
            raise BadInput("Choose the .pearl that this game was patched from first.")
        else:
            answer = await self._ask_room(session)
        # The steps of one lead stay together. Any other answer is about something new.
        if not answer.startswith(LATER_STEPS):
            self.advice = []
        if answer not in self.advice:
            self.advice.append(answer)

    async def _ask_room(self, session: Session) -> str:
        if not self.status.in_room:
            raise BadInput("In a multiworld only the room can tell. Join it on the Play page.")
        answers: asyncio.Queue[str] = asyncio.Queue()

        def listen(line: Line) -> None:
            if line.kind == "CommandResult":
                answers.put_nowait(line.text)

        session.say("!stuck")
        session.line_listeners.append(listen)
        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(answers.get(), _ADVICE_SECONDS)
        finally:
            session.line_listeners.remove(listen)
        raise BadInput("The room did not answer. Ask again in a moment.")
