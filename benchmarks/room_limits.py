"""Take a real `moonpearl host` to each limit, on Linux: python -m benchmarks.room_limits [PART]...

The part `login` waits out the whole login timeout, and runs only if it is named.
"""

import asyncio
import resource
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus

from benchmarks.room import hosting, peak_megabytes, processor_seconds
from moonpearl.multiworld import limits
from tests.support.live_seeds import scattered_seed
from tests.support.room_clients import HOUSE, joined

PLAYERS_A_ROOM = 8


def join(url: str, name: str | None = None, **changes: object) -> Any:
    parts = urlsplit(url)
    return joined(parts.port, name, parts.path.strip("/"), **changes)


async def connections() -> str:
    count = limits.MOST_CONNECTIONS // (PLAYERS_A_ROOM * limits.MOST_PER_SLOT)
    seeds = [scattered_seed(["alttp"] * PLAYERS_A_ROOM, number) for number in range(count)]
    with hosting(seeds) as (pid, urls):
        async with AsyncExitStack() as stack:
            clients = [
                await stack.enter_async_context(join(url, world.name, tags=["NoText"]))
                for url, seed in zip(urls, seeds, strict=True)
                for world in seed.worlds
                for _ in range(limits.MOST_PER_SLOT)
            ]
            try:
                await stack.enter_async_context(join(urls[0]))
            except InvalidStatus as refusal:
                status = refusal.response.status_code
            else:
                raise AssertionError("One connection too many got in")
            assert all([await client.check(HOUSE) for client in clients[:: limits.MOST_PER_SLOT]])
            await clients[0].socket.close()
            await stack.enter_async_context(join(urls[0], seeds[0].worlds[0].name))
            cost = f"{processor_seconds(pid):.1f} s of CPU, peak {peak_megabytes(pid):.0f} MB"
    return f"{len(clients)} logged in and were served, the next got HTTP {status} until one left; {cost}"


async def visitors() -> str:
    seed = scattered_seed(["alttp"] * 2)
    with hosting([seed]) as (pid, (url,)):
        async with AsyncExitStack() as stack:
            idle = [await stack.enter_async_context(join(url)) for _ in range(2 * limits.MOST_NOT_LOGGED_IN)]
            await asyncio.gather(*(client.socket.wait_closed() for client in idle[: limits.MOST_NOT_LOGGED_IN]))
            left = sum(client.socket.close_code is None for client in idle)
            assert left == limits.MOST_NOT_LOGGED_IN
            assert await (await stack.enter_async_context(join(url, seed.worlds[0].name))).check(HOUSE)
            return (
                f"of {len(idle)} idle, the newest {left} stayed, and a player got in; peak {peak_megabytes(pid):.0f} MB"
            )


async def storage() -> str:
    seed, value = scattered_seed(["alttp"] * 2), "x" * (limits.LARGEST_VALUE // 4)
    with hosting([seed]) as (pid, (url,)):
        async with join(url, seed.worlds[0].name) as client:
            keys = 0
            while not (refusals := await client.drain("InvalidPacket")):
                await client.send("Set", key=str(keys), operations=[{"operation": "replace", "value": value}])
                keys += 1
            stored = [await client.get(str(key)) for key in range(keys)]
            assert stored == [value] * (keys - 1) + [None] and "full" in refusals[0]["text"]
            assert await client.check(HOUSE)
            size = (keys - 1) * len(value)
            return f"{size:,} bytes were kept whole, and the next value was refused; peak {peak_megabytes(pid):.0f} MB"


async def login() -> str:
    seed = scattered_seed(["alttp"] * 2)
    with hosting([seed]) as (_, (url,)):
        async with join(url) as silent, join(url, seed.worlds[0].name) as player:
            began = time.monotonic()
            await silent.socket.wait_closed()
            assert await player.check(HOUSE)
            return f"a silent connection was closed after {time.monotonic() - began:.0f} s, and a quiet player stayed"


PARTS: dict[str, Callable[[], Awaitable[str]]] = {
    part.__name__: part for part in (connections, visitors, storage, login)
}


async def main() -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * limits.MOST_CONNECTIONS, hard), hard))
    for name in sys.argv[1:] or ["connections", "visitors", "storage"]:
        print(f"{name}: {await PARTS[name]()}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
