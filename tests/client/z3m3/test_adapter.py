"""Against offsets written out here, so that a slip in the RAM map cannot hide behind the simulated game."""

import asyncio
import struct

import pytest

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.devices.memory import MemoryDevice
from moonpearl.client.sync import agreed
from moonpearl.client.z3m3 import ADAPTER
from moonpearl.model.identity import rom_name
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.model.z3m3 import CATALOG, ZELDA_LOCATIONS
from tests.client.super_metroid.over_devices import SNES_RIGS, own_then_foreign, play_over
from tests.patcher.super_metroid.synthetic import sample

ROM = Rom(rom_name("Abc", 2))
RUNNING, ZELDA, METROID, CREDITS = 0x33FE, 0x00, 0xFF, 0x11


@pytest.fixture
def snes():
    """Work RAM would pass for either game's, and has other flags set than the saves."""
    device = MemoryDevice("snes", bytes(0xFFC0) + ROM.name)
    device.save[0x46B0:0x46C5] = ROM.name
    device.ram[0x10], device.ram[0x998] = 0x07, 0x08
    device.ram[0xF411], device.ram[0xD873] = 0x10, 0x04
    device.save[0x410], device.save[0x20C2] = 0x02, 0x80
    return device


def snapshot(snes):
    return asyncio.run(ADAPTER.snapshot(snes, ROM))


def ids(*names):
    return {CATALOG.location_ids[name] for name in names}


@pytest.mark.parametrize(
    ("running", "names"),
    [
        (ZELDA, ("Mushroom", "Charge Beam")),
        (METROID, ("King Zora", "Morphing Ball")),
        (CREDITS, ("King Zora", "Charge Beam")),
    ],
)
def test_the_running_game_is_read_from_work_ram_and_the_other_from_its_save(snes, running, names):
    snes.save[RUNNING] = running
    assert snapshot(snes).checks == ids(*names)


@pytest.mark.parametrize(("running", "state_at"), [(ZELDA, 0x10), (METROID, 0x998), (0x60, 0)])
def test_memory_is_not_believed_outside_play(snes, running, state_at):
    snes.save[RUNNING], snes.ram[state_at] = running, 0x01
    assert snapshot(snes) is None


def test_a_portal_taken_during_the_read_spoils_it(snes):
    read = snes.read

    async def read_then_cross(spans):
        found = await read(spans)
        snes.save[RUNNING] = METROID
        return found

    snes.read = read_then_cross
    assert snapshot(snes) is None


@pytest.mark.parametrize(("running", "clock", "other_clock"), [(ZELDA, 0x1A, 0x5B8), (METROID, 0x5B8, 0x1A)])
def test_only_a_game_whose_own_clock_runs_is_believed(snes, running, clock, other_clock):
    snes.save[RUNNING] = running
    first = snapshot(snes)
    snes.ram[other_clock] += 1
    assert agreed(first, snapshot(snes)) is None
    snes.ram[clock] += 1
    assert agreed(first, snapshot(snes)).checks == first.checks


def test_the_outbox_tells_the_two_games_rows_apart(snes):
    before = snapshot(snes).checks
    struct.pack_into("<8H", snes.save, 0x4700, 3, 0, 8 * 1, 0, 3, 0, 0x8000 | 8 * 1, 0)
    snes.save[0x4682] = 2
    assert snapshot(snes).checks - before == {82001, *ids("Spectacle Rock")}


@pytest.mark.parametrize(("submode", "seen"), [(0, True), (2, False)])
def test_a_chest_is_seen_before_link_leaves_its_room_but_not_between_rooms(snes, submode, seen):
    snes.ram[0xA0:0xA2], snes.ram[0x403], snes.ram[0x11] = b"\x04\x01", 0x01, submode
    assert (ids("Link's House") <= snapshot(snes).checks) == seen


def test_trackers_see_a_prize_only_once_link_holds_it(snes):
    snes.ram[0xF000 + 2 * 0xC8 + 1] = 0x08
    assert (snapshot(snes).local_checks, snapshot(snes).local_items) == (set(), set())
    snes.ram[0xF374] = 0x04
    assert snapshot(snes).local_items == {"Green Pendant"}


def test_the_goal_waits_for_the_escape(snes):
    snes.save[RUNNING] = METROID
    snes.save[0x3402] = snes.save[0x3506] = 1
    assert not snapshot(snes).goal
    snes.ram[0x998] = 0x26
    assert snapshot(snes).goal
    snes.ram[0x998], snes.save[0x4690:0x4692] = 0x08, b"NW"
    assert snapshot(snes).goal


def test_death_link_kills_whoever_is_being_played(snes):
    snes.ram[0x9C2], snes.ram[0xF36D] = 99, 24
    for running, energy_and_hearts in ((CREDITS, (99, 24)), (ZELDA, (99, 0)), (METROID, (0, 0))):
        snes.save[RUNNING] = running
        assert asyncio.run(ADAPTER.kill(snes, ROM)) == (running != CREDITS)
        assert (snes.ram[0x9C2], snes.ram[0xF36D]) == energy_and_hearts


def test_items_of_both_games_go_into_one_inbox(snes):
    for index, item in enumerate(("Hookshot", "Morph Ball")):
        assert asyncio.run(ADAPTER.deliver(snes, ROM, Delivery(index, CATALOG.item_ids[item], 3, 2)))
    assert struct.unpack_from("<4H", snes.save, 0x4000) == (3, 0x0A, 3, 0xB4)
    assert snes.save[0x4602] == snapshot(snes).received == 2


@pytest.mark.parametrize("rig", SNES_RIGS)
def test_over_every_device(rig, tmp_path):
    pearl = sample("z3m3")
    locations = own_then_foreign(pearl, SPOTS) + own_then_foreign(pearl, ZELDA_LOCATIONS)
    play_over(rig, tmp_path, ADAPTER, pearl, locations, exhirom=True)
