"""Does the same work on many inputs, on every core, or one job in a process of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from moonpearl.model.errors import CheckFailed, MoonpearlError
from moonpearl.model.progress import Progress
from moonpearl.model.remedies import Give

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 61  # Windows waits on no more processes.
_QUEUED_FOR_A_JOB = 4
_KILLED = "A worker process was killed, perhaps for lack of memory."


def core_count() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, MOST_JOBS)


def as_finished(submit: Callable[[T], Future[R]], inputs: Iterable[T], in_flight: int) -> Iterator[R]:
    queued, running = iter(inputs), set[Future[R]]()
    while True:
        running.update(map(submit, islice(queued, in_flight - len(running))))
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in done)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it does."""

    def watch() -> None:
        cast(BaseProcess, multiprocessing.parent_process()).join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _submit(pool: ProcessPoolExecutor, work: Callable[[T], R], given: T) -> Future[R]:
    """This may start a worker. It inherits the mask, and so is deaf to Ctrl-C while it is still importing."""
    if sys.platform == "win32":
        return pool.submit(work, given)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return pool.submit(work, given)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def on_cores(work: Callable[[T], R], inputs: Sequence[T], jobs: int | None = None) -> Iterator[Iterator[R]]:
    """Give the results in the order in which they finish. `work` must be picklable."""
    jobs = min(jobs or core_count(), len(inputs))
    if jobs <= 1:
        yield map(work, inputs)
        return
    # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield as_finished(partial(_submit, pool, work), inputs, jobs * _QUEUED_FOR_A_JOB)
    except BrokenProcessPool as error:
        raise CheckFailed(_KILLED, Give("jobs", "1", when="To use less")) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _work_and_report(work: Callable[[Progress], object], pipe: Connection) -> None:
    _follow_parent()
    with suppress(BrokenPipeError):
        try:
            pipe.send(("result", work(lambda *step: pipe.send(("progress", step)))))
        except MoonpearlError as error:
            pipe.send(("error", error))


async def in_own_process(work: Callable[[Progress], R], progress: Progress) -> R:
    """Do one long job without holding up the event loop. Cancelling it ends the process. `work` must be picklable."""
    import asyncio

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work_and_report, args=(work, theirs), daemon=True)

    def listen() -> R:
        with ours, suppress(EOFError):
            while True:
                kind, content = ours.recv()
                if kind == "result":
                    return cast(R, content)
                if kind == "error":
                    raise content
                progress(*content)
        raise CheckFailed(_KILLED)

    with theirs:
        process.start()
    try:
        return await asyncio.to_thread(listen)
    finally:
        process.kill()
        process.join()
