"""Does the same work on many inputs, on a Dask cluster."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.version import VERSION
from moonpearl.seeds.workers import as_finished

T = TypeVar("T")
R = TypeVar("R")

_IN_FLIGHT = 1024
_CONNECT_SECONDS = 10
_ONE_AT_A_TIME = threading.Lock()


def _version() -> str:
    return VERSION


def _same(value: T) -> T:
    return value


def _on_worker(version: str, work: Callable[[T], R], given: T) -> R:
    # A worker may join after the check at the start.
    if version != VERSION:
        raise BadInput(f"A worker has Moonpearl {VERSION}. Install {version} on every worker.")
    # Dask gives a worker several threads, and they would share the compiled rules.
    with _ONE_AT_A_TIME:
        return work(given)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise BadInput("A cluster needs Dask. Install Moonpearl with its extra: `moonpearl[dask]`.") from error
    # Dask logs a traceback for every trouble that it also raises.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    unanswered = f"No Dask scheduler answers at {address[:100]!r}. Start `dask scheduler`, and pass its address."
    if not address.strip():
        raise BadInput(unanswered)
    try:
        return Client(address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise BadInput(unanswered) from error


def _check_versions(client: Any) -> None:
    try:
        scheduler = client.run_on_scheduler(_version)
    except ImportError:
        scheduler = None
    for address, version in {client.scheduler.address: scheduler, **client.run(_version, on_error="return")}.items():
        if version != VERSION:
            raise BadInput(f"{address} does not have Moonpearl {VERSION}. Install that on the scheduler and workers.")


@contextmanager
def on_cluster(work: Callable[[T], R], inputs: Sequence[T], address: str) -> Iterator[Iterator[R]]:
    """Give the results in the order in which they finish. The scheduler redoes the work of a worker that dies."""
    client = _connect(address)

    from distributed import KilledWorker
    from distributed.client import ClosedClientError

    try:
        _check_versions(client)
        # The work travels once, as a task's result: unlike scattered data, that is made again if its worker dies.
        sent = client.submit(_same, work, pure=False)
        submit = partial(client.get_executor(pure=False).submit, _on_worker, VERSION, sent)
        yield as_finished(submit, inputs, _IN_FLIGHT)
    except KilledWorker as error:
        raise CheckFailed(
            "One task killed several workers in turn, perhaps for lack of memory. Give them more, and run this again."
        ) from error
    except (CancelledError, ClosedClientError, OSError) as error:
        raise CheckFailed(f"The scheduler at {address} is gone. Start it, and run this again to resume.") from error
    finally:
        # This also takes back the tasks that are still out.
        client.close()
