"""Against offsets written out here, so that a slip in the RAM map cannot hide behind the simulated game."""

import asyncio
import struct

import pytest

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.devices.memory import MemoryDevice
from moonpearl.client.super_metroid import ADAPTER
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import rom_name
from moonpearl.model.super_metroid.zebes import SPOTS
from tests.client.super_metroid.over_devices import SNES_RIGS, own_then_foreign, play_over
from tests.patcher.super_metroid.synthetic import sample

ROM = Rom(rom_name("Abc", 2))
MORPH = 83019


@pytest.fixture
def snes():
    device = MemoryDevice("snes", bytes(0x7FC0) + ROM.name)
    device.save[0x26B0:0x26C5] = ROM.name
    device.ram[0x998] = 0x08
    return device


def snapshot(snes):
    return asyncio.run(ADAPTER.snapshot(snes, ROM))


def deliver(snes, index, item=MORPH, sender=3):
    return asyncio.run(ADAPTER.deliver(snes, ROM, Delivery(index, item, sender, receiver=2)))


def fill_outbox(snes, *rows):
    struct.pack_into("<H", snes.save, 0x2682, len(rows))
    for index, (owner, bit) in enumerate(rows):
        struct.pack_into("<3H", snes.save, 0x2700 + 8 * index, owner, 0, 8 * bit)


def test_the_name_must_be_in_cartridge_ram_and_in_the_rom_if_that_can_be_read(snes):
    assert asyncio.run(ADAPTER.identify(snes)) == ROM
    snes.rom[0x7FC0:0x7FD5] = rom_name("Other", 2)
    assert asyncio.run(ADAPTER.identify(snes)) is None
    snes.rom.clear()
    assert asyncio.run(ADAPTER.identify(snes)) == ROM


def test_checks_come_from_the_item_bits_and_the_outbox(snes):
    snes.ram[0xD873] = 0x04
    fill_outbox(snes, (3, 7), (3, 7), (0, 0), (3, 255))
    assert snapshot(snes).checks == {82026, 82007}


def test_the_outbox_is_emptied_only_as_far_as_the_room_has_stored(snes):
    fill_outbox(snes, (3, 7), (0, 0), (3, 8), (3, 9))
    asyncio.run(ADAPTER.acknowledge(snes, ROM, frozenset({82007, 82009})))
    assert (snes.save[0x2680], snapshot(snes).checks) == (2, {82008, 82009})


@pytest.mark.parametrize("state", [0x00, 0x01, 0x04, 0x06, 0x2A])
def test_memory_is_not_believed_outside_play(snes, state):
    snes.ram[0x998] = state
    assert snapshot(snes) is None


@pytest.mark.parametrize("state", [0x13, 0x15, 0x1A])
def test_a_death_is_seen_and_its_item_bits_are_not(snes, state):
    snes.ram[0x998], snes.ram[0xD873] = state, 0x04
    assert (snapshot(snes).dying, snapshot(snes).checks) == (True, set())


def test_death_link_empties_the_reserve_too_and_only_in_play(snes):
    snes.ram[0x9C2], snes.ram[0x9D6], snes.ram[0x998] = 99, 100, 0x0F
    assert (asyncio.run(ADAPTER.kill(snes, ROM)), snes.ram[0x9C2]) == (False, 99)
    snes.ram[0x998] = 0x08
    assert (asyncio.run(ADAPTER.kill(snes, ROM)), snes.ram[0x9C2], snes.ram[0x9D6]) == (True, 0, 0)


def test_an_ending_that_the_client_missed_is_read_from_cartridge_ram(snes):
    snes.save[0x2690:0x2692] = b"NW"
    assert snapshot(snes).goal


def test_the_goal_is_the_ship_leaving(snes):
    assert not snapshot(snes).goal
    snes.ram[0x998] = 0x26
    assert (snapshot(snes).goal, snapshot(snes).can_receive) == (True, False)


def test_an_item_goes_only_into_the_next_row_of_the_same_game(snes):
    snes.save[0x2602] = 0xFF
    assert not deliver(snes, 0)
    assert deliver(snes, 0xFF) and deliver(snes, 0x100, sender=0x100)
    assert struct.unpack_from("<4H", snes.save, 0x23FC) == (3, 19, 0, 19)
    assert snapshot(snes).received == 0x101
    snes.save[0x26B0:0x26C5] = rom_name("Other", 2)
    assert not deliver(snes, 0x101)


@pytest.mark.parametrize(("index", "item", "message"), [(0, 10, "does not have"), (384, MORPH, "can take 384")])
def test_what_the_game_cannot_take_is_refused(snes, index, item, message):
    with pytest.raises(CheckFailed, match=message):
        deliver(snes, index, item)


@pytest.mark.parametrize("rig", SNES_RIGS)
def test_over_every_device(rig, tmp_path):
    pearl = sample("super_metroid")
    play_over(rig, tmp_path, ADAPTER, pearl, own_then_foreign(pearl, SPOTS), exhirom=False)
