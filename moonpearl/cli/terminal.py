"""A terminal for commands that run an event loop. Neither a quiet keyboard nor a full pipe holds the loop up."""

import asyncio
import queue
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from moonpearl.cli.wording import worded
from moonpearl.model.errors import BadInput
from moonpearl.model.text import printable

if TYPE_CHECKING:
    from moonpearl.multiworld.protocol.names import Line

_MOST_LINES_WAITING = 10_000
_LONGEST_LINE = 4096
_STOP_NAMES = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU")
_STOP_SIGNALS = [getattr(signal, name) for name in _STOP_NAMES if hasattr(signal, name)]


class Terminal:
    """Its threads use files of their own, because Python aborts if one holds `sys.stdin` or `sys.stdout` at exit."""

    def __init__(self) -> None:
        self._waiting: queue.Queue[str | None] = queue.Queue(_MOST_LINES_WAITING)
        self._writer = threading.Thread(target=self._write, daemon=True)

    def show(self, text: str) -> None:
        with suppress(queue.Full):
            self._waiting.put_nowait(printable(text))

    def show_line(self, line: "Line") -> None:
        """Show a line of a room's feed. A release is one line, and not one for each item."""
        if not line.bulk:
            self.show(line.text)

    def on_typed(self, obey: Callable[[str], None]) -> None:
        """Pass each typed line to `obey` on the event loop, and show what it refuses."""
        loop = asyncio.get_running_loop()

        def attempt(line: str) -> None:
            try:
                obey(line)
            except BadInput as refusal:
                self.show(worded(refusal.message))

        def read() -> None:
            with (
                suppress(OSError, RuntimeError),
                open(0, encoding="utf-8-sig", errors="replace", closefd=False) as keys,
            ):
                while line := keys.readline(_LONGEST_LINE):
                    if line.strip():
                        loop.call_soon_threadsafe(attempt, line.strip())

        if sys.platform != "win32":
            # In the background, reading the terminal then fails rather than suspending the process.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        threading.Thread(target=read, daemon=True).start()

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """Run until the work ends, or Ctrl-C or another signal to stop cancels it."""

        async def stoppable() -> None:
            task = asyncio.ensure_future(work)
            loop = asyncio.get_running_loop()
            for number in _STOP_SIGNALS:
                # Under nohup, a closed terminal is no reason to stop.
                if signal.getsignal(number) != signal.SIG_IGN:
                    signal.signal(number, lambda *_: loop.call_soon_threadsafe(task.cancel))
            await task

        handlers = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
        self._writer.start()
        try:
            with suppress(KeyboardInterrupt, asyncio.CancelledError):
                asyncio.run(stoppable())
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            with suppress(queue.Full):
                self._waiting.put_nowait(None)
            self._writer.join(1)

    def _write(self) -> None:
        encoding = sys.stdout.encoding
        with suppress(OSError), open(1, "w", encoding=encoding, errors="backslashreplace", closefd=False) as screen:
            while (text := self._waiting.get()) is not None:
                print(text, file=screen, flush=True)
