"""The adapter against a cartridge of our own in RetroArch. Its tables and its frame hook are the patcher's."""

import asyncio
from pathlib import Path

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.oot import ADAPTER
from moonpearl.model.identity import rom_name
from moonpearl.model.oot import CATALOG
from moonpearl.patcher.oot import PATCHER
from moonpearl.rom_layouts.oot import container, tables
from tests.patcher.oot.worlds import job, multiworld
from tests.support.devices import linked, ram, until_holds
from tests.support.mips import OOT_GOAL, assemble, hex_text
from tests.support.retroarch import retroarch

ORDER, GRANTED, OUTGOING_KEY, RECEIVED = ram(0x300000), ram(0x300010), ram(0x400C3C), ram(0x11A660)
SAVES, CUTSCENE = ram(0x300100), ram(0x11A5D8)
ENTER, OPEN, RESET, WIN = range(1, 5)
MIDOS_HOUSE, DEKU_TREE = 0x28, 0x00
ROM = Rom(rom_name("Test2", 2))


def ids(*names):
    return frozenset(CATALOG.location_ids[name] for name in names)


async def play(uri):
    async def do(verb, target=0):
        await link.write([(ORDER + 4, target.to_bytes(4))])
        await link.write([(ORDER, verb.to_bytes(4))])
        await until_holds(link, ORDER, bytes(4))

    async def look():
        return await ADAPTER.snapshot(link, ROM)

    async with linked(uri) as link:
        # The cartridge counts a frame only if the hook reaches the engine's work through the flash cart's routine.
        async with asyncio.timeout(30):
            while await link.read([(ram(0x1C853C), 4)]) == [bytes(4)]:
                await asyncio.sleep(0.02)
        assert await ADAPTER.identify(link) == ROM
        assert (await look()).checks == ids()

        await do(ENTER, MIDOS_HOUSE)
        await do(OPEN, 1)
        await do(OPEN, 3)
        in_midos = ids("KF Midos Top Right Chest", "KF Midos Bottom Right Chest")
        assert (await look()).checks == in_midos
        await ADAPTER.acknowledge(link, ROM, ids())
        assert await link.read([(OUTGOING_KEY, 8)]) == [bytes.fromhex("2801000000000001")]
        await ADAPTER.acknowledge(link, ROM, in_midos)
        assert await link.read([(OUTGOING_KEY, 8)]) == [bytes(8)]

        await do(ENTER, DEKU_TREE)
        await do(OPEN, 3)
        await do(RESET)
        assert await link.read([(OUTGOING_KEY, 8)]) == [bytes(8)]
        assert (await look()).checks == in_midos | ids("Deku Tree Map Chest")

        for index, item in enumerate(("Bow", "Forest Medallion", "Triforce Piece")):
            assert (await look()).can_receive
            delivery = Delivery(index, CATALOG.item_ids[item], 1, 2)
            assert await ADAPTER.deliver(link, ROM, delivery)
            await until_holds(link, RECEIVED, (index + 1).to_bytes(2))
            assert not await ADAPTER.deliver(link, ROM, delivery)
        assert await link.read([(GRANTED, 8)]) == [bytes.fromhex("0083 012B 00CA 0000")]

        assert not (await look()).goal
        await do(WIN)
        await until_holds(link, SAVES, bytes.fromhex("00000001 00000000"))
        await do(RESET)
        assert (await look()).goal
        # The game was saved once, and goes on with its cutscene.
        assert await link.read([(SAVES, 4), (CUTSCENE, 4)]) == [(1).to_bytes(4), (0xFFFD).to_bytes(4)]


def test_checks_items_and_the_goal_in_a_real_emulator(tmp_path):
    patched = PATCHER.build(job(multiworld(), cart="sc64"))
    rom = assemble(Path(__file__).with_name("cartridge.s")) + patched[tables.PAYLOAD.start :]
    (tmp_path / "contract.z64").write_bytes(rom.ljust(container.CHECKED_SIZE, b"\0"))
    with retroarch("parallel_n64", tmp_path / "contract.z64") as emulator:
        asyncio.run(play(emulator.uri))


def test_the_goal_routines_shipped_bytes_are_the_sources():
    assert OOT_GOAL.with_suffix(".hex").read_text() == hex_text(assemble(OOT_GOAL))
