"""Sends a large, changing value no faster than a given rate. Changes that come meanwhile share one message."""

import asyncio
from collections.abc import Callable

_NOT_WORTH_WAITING = 0.05


class Throttle:
    def __init__(self, send: Callable[[], int], bytes_per_second: int) -> None:
        """`send` sends the value as it is by then, and returns what that cost in bytes."""
        self._send = send
        self._rate = bytes_per_second
        self._free_at = 0.0
        self._due: asyncio.Handle | None = None

    def changed(self) -> None:
        if self._due is None:
            loop = asyncio.get_running_loop()
            wait = self._free_at - loop.time()
            self._due = loop.call_later(wait, self._fire) if wait > _NOT_WORTH_WAITING else loop.call_soon(self._fire)

    def _fire(self) -> None:
        self._due = None
        self._free_at = asyncio.get_running_loop().time() + self._send() / self._rate

    def stop(self) -> None:
        if self._due is not None:
            self._due.cancel()
