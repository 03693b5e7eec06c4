"""One suite for every driver."""

import asyncio
import random
from contextlib import contextmanager

import pytest

from moonpearl.client.devices.device import SPACE_SIZES, Address, DeviceLost, OutOfReach
from tests.support.devices import linked, ram, rom
from tests.support.rigs import RIGS, noisy_memory

pytestmark = pytest.mark.parametrize("name", RIGS)


@contextmanager
def rig(name, folder, ram_size=None):
    console, spaces, make = RIGS[name]
    memory = noisy_memory(console)
    if ram_size:
        del memory.ram[ram_size:]
    with make(memory, folder) as peer:
        yield peer, memory, spaces


def held(memory, address, size):
    return bytes(memory.memory(address.space)[address.offset : address.offset + size])


async def test_reads_and_writes(name, tmp_path):
    with rig(name, tmp_path) as (peer, memory, spaces):
        async with linked(peer.uri) as link:
            assert link.console == memory.console
            draw = random.Random(0)
            sizes = [0, 1, 2, 3, 63, 64, 65, 255, 256, 2040, 2041, 9000, *[1] * 70]
            spans = [(Address(draw.choice(spaces), draw.randrange(0x6000, 0x8100)), size) for size in sizes]
            spans.append((ram(len(memory.ram) - 5), 5))
            assert await link.read(spans) == [held(memory, *span) for span in spans]
            assert await link.read([]) == []

            # They overlap, so the order shows, and so does any neighbouring byte that is disturbed.
            writable = [space for space in spaces if space != "rom"]
            chunks = [
                (Address(draw.choice(writable), draw.randrange(0x7F00, 0x8010)), draw.randbytes(size))
                for size in (700, 0, 1, 2, 3, 5, 64, 256, *[2] * 20)
            ]
            wanted = {space: bytearray(memory.memory(space)[:0x10000]) for space in writable}
            for address, data in chunks:
                wanted[address.space][address.offset : address.offset + len(data)] = data
            await link.write(chunks)
            assert {space: memory.memory(space)[:0x10000] for space in writable} == wanted


async def test_guards(name, tmp_path):
    with rig(name, tmp_path) as (peer, memory, spaces):
        async with linked(peer.uri) as link:
            guards = [(address, held(memory, address, 5)) for address in (Address(space, 0x4001) for space in spaces)]
            for target in (Address(space, 0x5003) for space in spaces if space != "rom"):
                before = held(memory, target, 3)
                for index, (address, data) in enumerate(guards):
                    spoiled = [*guards[:index], (address, data[:-1] + bytes([data[-1] ^ 1])), *guards[index + 1 :]]
                    assert await link.write_if(spoiled, [(target, b"new")]) is False
                assert held(memory, target, 3) == before
                assert await link.write_if(guards, [(target, b"ne"), (target + 2, b"w")]) is True
                assert held(memory, target, 3) == b"new"


async def test_memory_out_of_reach_leaves_the_link_up(name, tmp_path):
    with rig(name, tmp_path, 0x400000) as (peer, memory, spaces):
        async with linked(peer.uri) as link:
            absent = [(Address(space, 0), 1) for space in ("rom", "save") if space not in spaces]
            for span in [*absent, (ram(SPACE_SIZES[memory.console]["ram"] - 1), 2), (ram(-1), 1)]:
                with pytest.raises(OutOfReach):
                    await link.read([span])
            with pytest.raises(OutOfReach):
                await link.write([(rom(0), b"x")])
            if memory.console == "n64":
                with pytest.raises(OutOfReach, match="4 MiB"):
                    await link.read([(ram(0x400000), 4)])
                with pytest.raises(OutOfReach, match="4 MiB"):
                    await link.write([(ram(0x400000), b"x")])
            assert link.connected
            assert await link.read([(ram(0x4000), 9)]) == [held(memory, ram(0x4000), 9)]


async def test_a_stall_and_then_a_pulled_plug_lose_the_device(name, tmp_path, monkeypatch):
    with rig(name, tmp_path) as (peer, memory, _):
        async with linked(peer.uri) as link:

            def resume():
                # Only once the request has been given up, however late this runs.
                if link.connected and peer.stalled:
                    asyncio.get_running_loop().call_later(0.05, resume)
                else:
                    peer.stalled = False

            peer.stalled = True
            with monkeypatch.context() as hurried, pytest.raises(DeviceLost, match="stopped answering"):
                hurried.setattr(link, "_deadline", 0.1)
                hurried.setattr("moonpearl.client.devices.n64.console.PATIENCE", 0.2)
                # A cart's thread ends its exchange before the port closes.
                asyncio.get_running_loop().call_later(0.15, resume)
                await link.read([(ram(0x4000), 9)])
            assert not link.connected
            peer.stalled = False
            # The late answer to the first request must not be taken for this one's.
            assert await link.read([(ram(0x5000), 9)]) == [held(memory, ram(0x5000), 9)]

            peer.unplug()
            monkeypatch.setattr(link, "_deadline", 0.1)
            for _ in range(2):
                with pytest.raises(DeviceLost):
                    await link.read([(ram(0), 1)])
