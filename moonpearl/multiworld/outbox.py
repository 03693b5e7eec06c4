"""Holds back everything that a room says until the room's file has committed what it is about."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from moonpearl.model.errors import CheckFailed
from moonpearl.multiworld import limits
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.protocol.packets import encode, join
from moonpearl.multiworld.room_file import RoomFile

_MESSAGE_SIZE = 256 * 1024
_BATCH_SIZE = 512 * 1024
CHECKPOINT_SECONDS = 1.0
_WATCHER_TAGS = frozenset({"Tracker", "TextOnly", "HintGame"})


def only_watches(tags: Iterable[str]) -> bool:
    return not _WATCHER_TAGS.isdisjoint(tags)


class Peer:
    """One connection."""

    def __init__(self, disconnect: Callable[[], None], is_local: bool = True) -> None:
        self._disconnect = disconnect
        self.is_local = is_local
        """A program on this machine, and no page from another site."""
        self.challenge = secrets.token_hex(16)
        self.is_moderator = False
        self.dismissed = False
        """The room has hung up. A client that hangs up itself is still heard out."""
        self.slot: Slot | None = None
        self.tags: list[str] = []
        self.watcher = False
        self.items_handling = 0
        self.items_sent = 0
        self.failed_logins = 0
        self.subscriptions: set[str] = set()
        self.backlog = 0
        self._ready: deque[bytes] = deque()
        self._has_packets = asyncio.Event()

    def hang_up(self) -> None:
        self.dismissed = True
        self._disconnect()

    def hand_over(self, packets: list[bytes]) -> None:
        self._ready.append(b",".join(packets))
        self._has_packets.set()

    async def next_message(self) -> bytes:
        """Packets of one commit stay in one message: clients expect their items together with `Connected`."""
        await self._has_packets.wait()
        batches, size = [], 0
        while self._ready and size < _MESSAGE_SIZE:
            batches.append(self._ready.popleft())
            size += len(batches[-1]) + 1
        if not self._ready:
            self._has_packets.clear()
        self.backlog -= size
        return join(batches)


class Outbox:
    """All requests served in one turn of the event loop share one commit."""

    def __init__(self, file: RoomFile, on_failure: Callable[[CheckFailed], None]) -> None:
        self._file = file
        self._on_failure = on_failure
        self._held: dict[Peer, list[bytes]] = {}
        self._callbacks: list[Callable[[], None]] = []
        self._due: asyncio.Handle | None = None
        self._checkpoint_due: asyncio.Handle | None = None
        self._is_closed = False
        self.bytes_sent = 0
        self._bytes_committed = 0

    async def wait_for_space(self) -> None:
        """Let a large batch go out first, so that many releases at once are not all in memory together."""
        while self.bytes_sent - self._bytes_committed > _BATCH_SIZE:
            await asyncio.sleep(0)

    def send(self, peers: Iterable[Peer], packet: object) -> None:
        data = b""
        for peer in peers:
            if peer.backlog > limits.LARGEST_BACKLOG:
                peer.hang_up()
                continue
            data = data or encode(packet)
            self._held.setdefault(peer, []).append(data)
            peer.backlog += len(data) + 1
            self.bytes_sent += len(data)
        self.commit_soon()

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._callbacks.append(callback)
        self.commit_soon()

    def commit_soon(self) -> None:
        if self._due is None and not self._is_closed:
            self._due = asyncio.get_running_loop().call_soon(self._commit_or_fail)

    def _commit_or_fail(self) -> None:
        try:
            self.commit()
        except CheckFailed as failure:
            self._on_failure(failure)

    def commit(self) -> None:
        if self._due is not None:
            self._due.cancel()
        held, callbacks = self._held, self._callbacks
        self._held, self._callbacks, self._due = {}, [], None
        self._bytes_committed = self.bytes_sent
        self._file.commit()
        if self._file.is_behind:
            self._checkpoint_soon()
        for peer, packets in held.items():
            peer.hand_over(packets)
        for callback in callbacks:
            callback()

    def _checkpoint_soon(self) -> None:
        """Keep the room's own file whole, since that is the one that people copy."""
        with suppress(RuntimeError):  # With no loop running, the room is being closed, which does the same.
            if self._checkpoint_due is None:
                self._checkpoint_due = asyncio.get_running_loop().call_later(CHECKPOINT_SECONDS, self._checkpoint)

    def _checkpoint(self) -> None:
        self._commit_or_fail()
        self._checkpoint_due = None
        if not self._is_closed:
            self._file.checkpoint()
            if self._file.is_behind:
                self._checkpoint_soon()

    def close(self) -> None:
        self._is_closed = True
        for timer in filter(None, (self._due, self._checkpoint_due)):
            timer.cancel()
        self._file.close()
