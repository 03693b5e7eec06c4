"""Plays a simulated game through each SNES driver and its fake peer."""

import asyncio

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.model.identity import rom_name
from tests.support.devices import linked
from tests.support.fakes.servers import FakeRetroArch
from tests.support.rigs import RIGS

SNES_RIGS = [name for name, (console, _, _) in RIGS.items() if console == "snes"]


class ExHiRomRetroArch(FakeRetroArch):
    def _cell(self, on_bus, address):
        if not on_bus or address >> 17 == 0x3F:
            return super()._cell(on_bus, address)
        bank, within = divmod(address, 0x10000)
        if 0xA0 <= bank < 0xC0 and 0x6000 <= within < 0x8000:
            return self.memory.save, (bank - 0xA0) * 0x2000 + within - 0x6000
        at = address & 0x3FFFFF
        return (self.memory.rom, at) if at < len(self.memory.rom) else None


def play_over(rig, folder, adapter, pearl, locations, *, exhirom):
    """Each location is found and an item is delivered beside it. Then the game is reset without a save, and won."""
    game = adapter.simulate(pearl)
    header = 0xFFC0 if exhirom else 0x7FC0
    game.device.rom[header + 0x15], game.device.rom[header + 0x18] = (0x35, 5) if exhirom else (0x30, 4)
    game.device.rom[header + 0x1C : header + 0x20] = b"\xff\xff\0\0"
    gifts = list(adapter.catalog.item_ids.values())[:: len(adapter.catalog.item_ids) // len(locations)]

    async def play(link):
        rom = await adapter.identify(link)
        assert rom == Rom(rom_name(pearl.seed_id, pearl.world.slot))
        found = set()
        for index, location in enumerate(locations):
            game.find(location)
            found.add(adapter.catalog.location_ids[location])
            assert await adapter.deliver(link, rom, Delivery(index, gifts[index], 3, pearl.world.slot))
            assert not await adapter.deliver(link, rom, Delivery(index, gifts[index], 3, pearl.world.slot))
            game.frame(2)
            snapshot = await adapter.snapshot(link, rom)
            assert (snapshot.checks, snapshot.received, snapshot.goal) == (found, index + 1, False)

        last = adapter.catalog.location_ids[locations[-1]]
        game.reset()
        game.frame(game.boot_frames + len(locations))
        assert game.granted == gifts[: len(locations)]
        assert locations[-1] not in game.found and last in (await adapter.snapshot(link, rom)).checks
        await adapter.acknowledge(link, rom, frozenset(found))
        assert last not in (await adapter.snapshot(link, rom)).checks
        game.win()
        assert (await adapter.snapshot(link, rom)).goal

    async def connect_and_play(uri):
        async with linked(uri) as link:
            await play(link)

    mapped = exhirom and rig == "retroarch-snes"
    with ExHiRomRetroArch(game.device) if mapped else RIGS[rig][2](game.device, folder) as peer:
        asyncio.run(connect_and_play(peer.uri))


def own_then_foreign(pearl, names):
    placements = pearl.world.placements
    return [next(n for n in names if (placements[n].owner == pearl.world.slot) == own) for own in (True, False)]
