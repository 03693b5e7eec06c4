"""Plays a seed to the goal on loopback: the real room and clients, with simulated consoles."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from moonpearl.client.devices.device import Device
from moonpearl.client.devices.link import Link
from moonpearl.client.notebook import Notebook
from moonpearl.client.session import Session
from moonpearl.client.simulation import SimulatedGame
from moonpearl.games import adapter_of, catalog_of
from moonpearl.model.errors import CheckFailed
from moonpearl.model.seed import Seed
from moonpearl.multiworld.protocol.names import Line
from moonpearl.multiworld.protocol.records import Permission
from moonpearl.rooms.hosting import ROOM_FILE, host_room
from moonpearl.rooms.listening import Listening
from moonpearl.seeds.pearls import pearls_of

Round = Sequence[tuple[int, str]]

_TICK_SECONDS = 0.002
_MOST_TICKS_A_ROUND = 20_000


@dataclass(frozen=True)
class Rehearsed:
    checks: int
    """As the room counted them."""
    deliveries: int
    """Items that a game took from its client."""


def link_to_simulation(game: SimulatedGame) -> Link:
    async def plug_in() -> Device:
        return game.device

    return Link(plug_in)


def rehearse(seed: Seed, rounds: Sequence[Round], on_line: Callable[[Line], None] | None = None) -> Rehearsed:
    """Empty each round's (slot, location) pairs once every item of the round before has arrived, and then win.

    Raises CheckFailed unless each game is granted exactly the items that were found for it.
    """
    with TemporaryDirectory() as folder:
        return asyncio.run(_rehearse(seed, rounds, Path(folder), on_line))


async def _rehearse(
    seed: Seed, rounds: Sequence[Round], folder: Path, on_line: Callable[[Line], None] | None
) -> Rehearsed:
    adapters = [adapter_of(game) for game in dict.fromkeys(world.game for world in seed.worlds)]
    games = {pearl.world.slot: adapter_of(pearl.world.game).simulate(pearl) for pearl in pearls_of(seed)}
    rules = {"release": Permission.DISABLED, "collect": Permission.DISABLED}
    async with host_room(seed, folder / ROOM_FILE, Listening(port=0), rules) as hosted:
        if on_line is not None:
            hosted.room.listeners.append(on_line)
        clients = [
            asyncio.create_task(
                Session(
                    link_to_simulation(game), adapters, Notebook(folder), hosted.link, poll_seconds=_TICK_SECONDS
                ).run()
            )
            for game in games.values()
        ]

        async def play_until(done: Callable[[], bool]) -> None:
            for _ in range(_MOST_TICKS_A_ROUND):
                for client in filter(asyncio.Task.done, clients):
                    client.result()
                if done():
                    return
                for game in games.values():
                    game.frame()
                await asyncio.sleep(_TICK_SECONDS)
            raise CheckFailed("The simulated players stopped receiving what had been found for them.")

        try:
            await play_until(lambda: all(player.online for player in hosted.room.progress()))
            for spots in rounds:
                for slot, location in spots:
                    if location in seed.worlds[slot - 1].placements:
                        games[slot].find(location)
                owed = _owed(seed, games)
                await play_until(lambda: all(Counter(games[slot].granted) == owed[slot] for slot in games))  # noqa: B023
            for game in games.values():
                game.win()
            await play_until(lambda: all(player.finished for player in hosted.room.progress()))
        finally:
            hosted.room.listeners.clear()
            for client in clients:
                client.cancel()
            await asyncio.gather(*clients, return_exceptions=True)
        checks = sum(player.checked for player in hosted.room.progress())
        return Rehearsed(checks, sum(len(game.granted) for game in games.values()))


def _owed(seed: Seed, games: dict[int, SimulatedGame]) -> dict[int, Counter[int]]:
    owed: dict[int, Counter[int]] = {slot: Counter() for slot in games}
    for world in seed.worlds:
        for location, placed in world.placements.items():
            if placed.owner != world.slot and location in games[world.slot].found:
                owed[placed.owner][catalog_of(seed.worlds[placed.owner - 1].game).item_ids[placed.item]] += 1
    return owed
