"""Load a real `moonpearl host` process on loopback, on Linux: python -m benchmarks.room [PART]..."""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect

from moonpearl.model.alttp import CATALOG
from moonpearl.model.seed import MOST_WORLDS, Seed
from moonpearl.model.storage import encode_seed
from moonpearl.multiworld.protocol import packets
from moonpearl.multiworld.protocol.records import PROTOCOL_VERSION
from tests.support.live_seeds import scattered_seed
from tests.support.room_clients import HOUSE, joined

CHECKS_A_SECOND = 1000
SECONDS = 20
ROOMS, PLAYERS_A_ROOM = 200, 8

Spot = tuple[int, int]


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def hosting(seeds: list[Seed]) -> Iterator[tuple[int, list[str]]]:
    """Give the host's process id and each room's address."""
    with TemporaryDirectory() as folder:
        for index, seed in enumerate(seeds):
            Path(folder, f"{index:03}").mkdir()
            Path(folder, f"{index:03}", "seed.json").write_bytes(encode_seed(seed))
        target = Path(folder, "000" if len(seeds) == 1 else "")
        command = [sys.executable, "-m", "moonpearl", "host", str(target), "--port=0", "--release=enabled"]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as host:
            try:
                urls: list[str] = []
                for line in host.stdout or ():
                    urls += re.findall(r"ws://\S+", line)
                    if len(urls) == len(seeds):
                        break
                yield host.pid, urls
            finally:
                host.kill()


async def send(socket: ClientConnection, request: packets.Request) -> None:
    await socket.send(packets.encode([request]), text=True)


@asynccontextmanager
async def player(url: str, name: str, on_item: Callable[[Spot], None]) -> AsyncIterator[ClientConnection]:
    async def listen() -> None:
        count = 0
        async for message in socket:
            for raw in packets.split(message):
                if packet := packets.decode(raw, {"ReceivedItems": packets.ReceivedItems}):
                    assert packet.index == count, "items came out of step"
                    count += len(packet.items)
                    for item in packet.items:
                        on_item((item.player, item.location))

    async with connect(url, proxy=None, max_size=None, ping_interval=None) as socket:
        await socket.recv()
        await send(socket, packets.Connect(name, None, PROTOCOL_VERSION, CATALOG.network_name, items_handling=3))
        assert b'"Connected"' in await socket.recv(decode=False)
        listener = asyncio.create_task(listen())
        yield socket
        listener.cancel()


async def until(done: Callable[[], bool]) -> None:
    async with asyncio.timeout(300):
        while not done():
            await asyncio.sleep(0.01)


async def release_all(seeds: list[Seed]) -> None:
    received: Counter[tuple[int, int, Spot]] = Counter()
    owed = Counter(
        (index, placed.owner, (world.slot, CATALOG.location_ids[location]))
        for index, seed in enumerate(seeds)
        for world in seed.worlds
        for location, placed in world.placements.items()
    )

    def receiver(index: int, slot: int) -> Callable[[Spot], None]:
        return lambda spot: received.update([(index, slot, spot)])

    with hosting(seeds) as (pid, urls):
        async with AsyncExitStack() as stack:
            sockets = [
                await stack.enter_async_context(player(urls[index], world.name, receiver(index, world.slot)))
                for index, seed in enumerate(seeds)
                for world in seed.worlds
            ]
            began, used = time.perf_counter(), processor_seconds(pid)
            await asyncio.gather(*(send(socket, packets.Say("!release")) for socket in sockets))
            await until(lambda: len(received) >= len(owed))
            assert received == owed, "items were lost or doubled"
            print(
                f"{len(seeds)} room(s), {len(sockets)} players releasing at once: all {len(owed)} items arrived once, "
                f"in {time.perf_counter() - began:.1f} s ({processor_seconds(pid) - used:.1f} s of the host's CPU); "
                f"peak {peak_megabytes(pid):.0f} MB"
            )


async def latency() -> None:
    seed = scattered_seed(["alttp"] * MOST_WORLDS)
    spots = [(world.slot, location) for location in CATALOG.location_ids.values() for world in seed.worlds]
    spots = spots[: CHECKS_A_SECOND * SECONDS]
    due: dict[Spot, float] = {}
    delays: list[float] = []
    with hosting([seed]) as (pid, (url,)):
        async with AsyncExitStack() as stack:
            sockets = {
                world.slot: await stack.enter_async_context(
                    player(url, world.name, lambda spot: delays.append(time.perf_counter() - due[spot]))
                )
                for world in seed.worlds
            }
            await asyncio.sleep(1)
            began, used = time.perf_counter(), processor_seconds(pid)
            for index, (slot, location) in enumerate(spots):
                # Timed from when the check was due, so that falling behind counts against us.
                due[slot, location] = began + index / CHECKS_A_SECOND
                await asyncio.sleep(max(0, due[slot, location] - time.perf_counter()))
                await send(sockets[slot], packets.LocationChecks([location]))
            await until(lambda: len(delays) == len(spots))
            percentiles = quantiles(delays, n=100)
            print(
                f"{len(spots)} checks at {CHECKS_A_SECOND} a second among {len(sockets)} players: check to delivery "
                f"{percentiles[49] * 1000:.1f} ms median, {percentiles[98] * 1000:.1f} ms at the 99th percentile; "
                f"the host used {(processor_seconds(pid) - used) / SECONDS:.0%} of a core; "
                f"peak {peak_megabytes(pid):.0f} MB"
            )


async def hints(pause: float) -> None:
    seed = scattered_seed(["alttp"] * 2)
    # Every item of Bob's world is Ann's, so that all the hints are on her list.
    seed.worlds[1].placements = {name: replace(placed, owner=1) for name, placed in seed.worlds[1].placements.items()}
    with hosting([seed]) as (_, (url,)):
        async with joined(urlsplit(url).port, "Ann") as ann, joined(urlsplit(url).port, "Bob") as bob:
            asks = [(client, place) for client in (ann, bob) for place in client.welcome["missing_locations"]][:400]
            sizes, receive = list[int](), ann.socket.protocol.receive_data
            ann.socket.protocol.receive_data = lambda data: (sizes.append(len(data)), receive(data))
            await ann.send("SetNotify", keys=["_read_hints_0_1"])
            for count, (client, place) in enumerate(asks, 1):
                await client.send("LocationScouts", locations=[place], create_as_hint=2)
                await client.take("LocationInfo")
                await asyncio.gather(ann.drain("PrintJSON"), bob.drain("PrintJSON"))
                if count == 200:
                    sizes.clear()
                await asyncio.sleep(pause if count >= 200 else 0)
            while len((await ann.take("SetReply"))["value"]) < len(asks):
                pass
    print(f"Hints 201 to 400, {pause} s apart, sent a subscriber {sum(sizes) / 1e6:.2f} MB")


async def aliases() -> None:
    seed = scattered_seed(["alttp"] * MOST_WORLDS)
    with hosting([seed]) as (pid, (url,)):
        async with AsyncExitStack() as stack:
            for world in seed.worlds[1:]:
                await stack.enter_async_context(player(url, world.name, lambda spot: None))
            ann = await stack.enter_async_context(joined(urlsplit(url).port, seed.worlds[0].name))
            await asyncio.sleep(1)
            began, used = time.perf_counter(), processor_seconds(pid)
            for alias in ("One", "Two", "Three"):
                await ann.command(f"!alias {alias}")
            await ann.check(HOUSE)
            took, used = time.perf_counter() - began, processor_seconds(pid) - used
    print(f"Three aliases and a check among {MOST_WORLDS} players: {took:.2f} s, and {used:.2f} s of the host's CPU")


def main() -> None:
    parts = sys.argv[1:] or ["release", "latency", "rooms", "hints", "aliases"]
    if "release" in parts:
        asyncio.run(release_all([scattered_seed(["alttp"] * MOST_WORLDS)]))
    if "latency" in parts:
        asyncio.run(latency())
    if "rooms" in parts:
        asyncio.run(release_all([scattered_seed(["alttp"] * PLAYERS_A_ROOM, number) for number in range(ROOMS)]))
    if "hints" in parts:
        asyncio.run(hints(0.05))
    if "slow-hints" in parts:
        asyncio.run(hints(3))
    if "aliases" in parts:
        asyncio.run(aliases())


if __name__ == "__main__":
    main()
