"""Against bus addresses written out here, so that a slip in the RAM map cannot hide behind the simulated game."""

import asyncio

import pytest

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.alttp import ADAPTER
from moonpearl.client.devices.memory import MemoryDevice
from moonpearl.client.sync import agreed
from moonpearl.model.alttp import CATALOG
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import rom_name
from moonpearl.rom_layouts.alttp.ram import FLAGS

ROM = Rom(rom_name("Abc", 2))


@pytest.fixture
def snes():
    device = MemoryDevice("snes", bytes(0x7FC0) + ROM.name)
    device.save[0x2000:0x2015] = ROM.name
    device.ram[0x10] = 0x07
    return device


def snapshot(snes):
    return asyncio.run(ADAPTER.snapshot(snes, ROM))


def deliver(snes, index, item=10):
    return asyncio.run(ADAPTER.deliver(snes, ROM, Delivery(index, item, sender=3, receiver=2)))


def test_every_location_has_a_flag_of_its_own():
    assert {name: FLAGS[name].location_id for name in CATALOG.location_ids} == CATALOG.location_ids
    assert len({flag[:2] for flag in FLAGS.values()}) == len(FLAGS)


def test_the_name_must_be_in_cartridge_ram_and_in_the_rom_if_that_can_be_read(snes):
    assert asyncio.run(ADAPTER.identify(snes)) == ROM
    snes.rom[0x7FC0:0x7FC5] = b"ZELDA"
    assert asyncio.run(ADAPTER.identify(snes)) is None
    snes.rom.clear()
    assert asyncio.run(ADAPTER.identify(snes)) == ROM
    snes.save[0x2000:0x2015] = bytes(21)
    assert asyncio.run(ADAPTER.identify(snes)) is None


def test_checks_come_from_flags_and_from_the_room_report(snes):
    snes.ram[0xF411] = 0x10
    snes.ram[0xF4D4:0xF4D7] = bytes([0x1B, 0x01, 0x40])
    assert snapshot(snes).checks == {CATALOG.location_ids[name] for name in ("Mushroom", "Cave 45")}
    snes.ram[0xF4D4:0xF4D7] = b"\xff\xff\xff"
    assert len(snapshot(snes).checks) == 1


@pytest.mark.parametrize("mode", [0x00, 0x01, 0x05, 0x0E, 0x17, 0x1B])
def test_memory_is_left_alone_outside_play(snes, mode):
    snes.ram[0x10] = mode
    assert snapshot(snes) is None
    assert not deliver(snes, 0)


def test_the_goal_is_read_in_the_ending(snes):
    snes.ram[0x10], snes.ram[0xF443] = 0x19, 1
    assert (snapshot(snes).goal, snapshot(snes).can_receive) == (True, False)


def test_a_game_that_stands_still_is_not_believed(snes):
    first = snapshot(snes)
    assert agreed(first, snapshot(snes)) is None
    snes.ram[0x1A], snes.ram[0xF411] = 1, 0x10
    assert agreed(first, snapshot(snes)).checks == set()


def test_an_item_goes_only_into_an_empty_mailbox_at_its_own_count(snes):
    snes.ram[0xF4D0] = 0xFF
    assert not deliver(snes, 0)
    assert deliver(snes, 0xFF)
    assert snes.ram[0xF4D0:0xF4D4] == bytes([0, 1, 10, 3])
    assert not deliver(snes, 0x100)
    with pytest.raises(CheckFailed, match="does not have"):
        deliver(snes, 0x100, item=0x100)


def test_a_prize_counts_once_it_is_held_and_not_with_the_bosses_item(snes):
    snes.ram[0xF191] = 0x08
    assert snapshot(snes).checks == {CATALOG.location_ids["Eastern Palace - Boss"]}
    assert not snapshot(snes).local_items and not snapshot(snes).local_checks
    snes.ram[0xF374], snes.ram[0xF37A] = 0x04, 0x01
    assert snapshot(snes).local_items == {"Green Pendant", "Crystal 6"}


def test_purchases_and_dropped_keys_are_checks_only_in_an_archipelago_rom(snes):
    snes.ram[0xF302], snes.ram[0xF0E5] = 1, 0x04
    assert not snapshot(snes).checks
    assert len(asyncio.run(ADAPTER.read(snes, Rom(b"AP" + bytes(19)))).checks) == 2


def test_no_death_is_dealt_in_a_whirlpool(snes, monkeypatch):
    monkeypatch.setattr("moonpearl.client.alttp.adapter._STEADY_HEALTH_SECONDS", 0)
    snes.ram[0x10], snes.ram[0x11], snes.ram[0xF36D] = 0x09, 0x2E, 0x18
    assert not asyncio.run(ADAPTER.kill(snes, ROM))
    snes.ram[0x11] = 0
    assert asyncio.run(ADAPTER.kill(snes, ROM))
    assert (snes.ram[0xF36D], snes.ram[0x373]) == (0, 8)
