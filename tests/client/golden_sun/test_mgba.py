"""A cartridge of our own in real mGBA plays in a real room, with a simulated second player."""

import asyncio
import struct

from moonpearl.client.devices.discovery import link_to
from moonpearl.client.devices.link import Link
from moonpearl.client.golden_sun import ADAPTER
from moonpearl.client.notebook import Notebook
from moonpearl.client.session import Session
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import CARRIED, LOCATIONS
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from moonpearl.seeds.pearls import pearls_of
from tests.generator.golden_sun.seeds import generate
from tests.support.devices import linked, ram, until_holds
from tests.support.gba_cartridge import cartridge
from tests.support.retroarch import retroarch

NEXT_MAP, FIND, IN_MENU, GRANTED = (ram(0x20000 + offset) for offset in (0, 2, 4, 0x10))


def words(*numbers):
    return struct.pack(f"<{len(numbers)}H", *numbers)


def gifts(world):
    """Return some locations that hold the other player's items, each with a flag of its own."""
    return [name for name, placed in world.placements.items() if placed.owner != world.slot and name not in CARRIED][:4]


def codes(world, locations):
    return [CATALOG.item_ids[world.placements[name].item] for name in locations]


async def until(condition, game):
    async with asyncio.timeout(30):
        while not condition():
            game.frame()
            await asyncio.sleep(0.01)


async def play(seed, uri, folder):
    (ann, bob), bobs_game = seed.worlds, ADAPTER.simulate(pearls_of(seed)[1])

    async def plug_in():
        return bobs_game.device

    async with host_room(seed, folder / "room", Listening(port=0)) as hosted, linked(uri) as hands:

        async def find(flag):
            await hands.write([(FIND, words(flag))])
            await until_holds(hands, FIND, words(0))

        def start(link):
            session = Session(link, [ADAPTER], Notebook(folder), hosted.link, poll_seconds=0.02)
            running.append(asyncio.create_task(session.run()))
            return session

        running = []
        try:
            start(Link(plug_in))
            session = start(link_to(uri))
            for name in gifts(bob):
                bobs_game.find(name)
            await until(lambda: session.status.room.up, bobs_game)
            assert (session.status.seed_id, session.status.slot, session.status.playing) == (seed.id, 1, False)

            # In a menu one item waits in the mailbox, and the rest wait in the room.
            await hands.write([(IN_MENU, words(1)), (NEXT_MAP, words(9))])
            await until(lambda: (len(session.status.received), session.status.waiting) == (1, 3), bobs_game)
            assert await hands.read([(GRANTED, 2)]) == [words(0)]

            # Play goes on with the client off.
            running[1].cancel()
            await asyncio.wait(running[1:])
            await hands.write([(IN_MENU, words(0))])
            for name in gifts(ann):
                await find(LOCATIONS[name].flag)
            session = start(link_to(uri))
            await until(lambda: len(bobs_game.granted) == 4, bobs_game)
            await until_holds(hands, ram(0xA72), words(4))
            await find(0x778)
            await until(lambda: session.status.goal, bobs_game)

            *granted, after = struct.unpack("<5H", *await hands.read([(GRANTED, 10)]))
            assert (sorted(granted), after) == (sorted(codes(bob, gifts(bob))), 0)
            assert sorted(bobs_game.granted) == sorted(codes(ann, gifts(ann)))
            assert session.status.checked == set(gifts(ann))
        finally:
            for task in running:
                task.cancel()
            await asyncio.wait(running)


def test_items_go_both_ways(tmp_path):
    seed = generate(players=2).seed
    (rom := tmp_path / "cartridge.gba").write_bytes(cartridge(pearls_of(seed)[0]))
    with retroarch("mgba", rom) as emulator:
        asyncio.run(play(seed, emulator.uri, tmp_path))
