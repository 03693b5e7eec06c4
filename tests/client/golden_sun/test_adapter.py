import asyncio

import pytest

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.golden_sun import ADAPTER
from moonpearl.model.errors import CheckFailed
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import CARRIED, DJINN_FLAGS
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Pearl, Player, World
from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import SEED

ROM = Rom(rom_name("Seed", 1))
PEARL = Pearl(seed_id="Seed", world=World(1, "Ann", "golden_sun", {}), players=[Player(1, "Ann", "golden_sun")])
NAMES = {number: name for name, number in CATALOG.location_ids.items()}


@pytest.fixture
def game():
    return ADAPTER.simulate(PEARL)


def snapshot(game):
    return asyncio.run(ADAPTER.snapshot(game.device, ROM))


def deliver(game, index, item="Reveal", rom=ROM):
    return asyncio.run(ADAPTER.deliver(game.device, rom, Delivery(index, CATALOG.item_ids.get(item, 9999), 2, 1)))


def test_only_our_own_rom_is_recognised(game):
    assert asyncio.run(ADAPTER.identify(game.device)) == ROM
    for offset in (0xAF, 0xFFF000):
        game.device.rom[offset] ^= 1
        assert asyncio.run(ADAPTER.identify(game.device)) is None
        game.device.rom[offset] ^= 1


@pytest.mark.parametrize(
    ("offset", "bit", "names"),
    [
        (0x220, 1, {"Daila - Herb"}),
        (0x42, 0, {"Indra Cavern - Zagan"}),
        (0x40, 6, {"Idejima - Mind Read", "Idejima - Whirlwind"}),
        (0x40, 3, {"Contigo - Carry Stone"}),
        (0x40, 5, set()),
        (0x60, 1, set()),
    ],
)
def test_checks_come_from_the_games_flags(game, offset, bit, names):
    game.device.ram[offset] = 1 << bit
    assert {NAMES[number] for number in snapshot(game).checks} == names


def test_every_location_is_seen_once_found_and_not_before(game):
    for name in CATALOG.location_ids:
        assert name in CARRIED or name not in game.found
        game.find(name)
        assert {NAMES[number] for number in snapshot(game).checks} == game.found
    assert not snapshot(game).goal and not snapshot(game).local_checks
    game.device.ram[0x12F] |= 1
    game.device.ram[0x46] |= 0x80
    assert snapshot(game).goal and snapshot(game).local_checks == {"Djinni Echo"}


@pytest.mark.parametrize("map_number", [0, 1])
def test_the_title_screen_is_neither_believed_nor_written_to(game, map_number):
    game.device.ram[0x428] = map_number
    before = bytes(game.device.ram)
    assert snapshot(game) is None and not deliver(game, 0)
    assert game.device.ram == before


def test_an_item_is_handed_over_once(game):
    assert not deliver(game, 1) and not deliver(game, 0, rom=Rom(rom_name("Other", 1)))
    assert deliver(game, 0)
    assert game.device.ram[0xA96:0xA98] == b"\x90\x0e"
    assert (snapshot(game).received, snapshot(game).can_receive) == (1, False)
    assert not deliver(game, 0) and not deliver(game, 1)
    game.frame(10)
    assert not deliver(game, 0) and deliver(game, 1, "777 coins")
    game.frame(10)
    assert game.granted == [0xE90, 0x8000 + 777] and game.device.ram[0xA72:0xA74] == b"\x02\x00"


def test_an_empty_chest_from_the_host_does_not_block_the_queue(game):
    assert deliver(game, 0, "Empty") and deliver(game, 1)
    game.frame(10)
    assert game.granted == [0, 0xE90] and snapshot(game).received == 2


def test_an_unknown_item_is_never_written(game):
    with pytest.raises(CheckFailed, match="9999"):
        deliver(game, 0, "Hookshot")
    assert snapshot(game).can_receive


def test_another_seeds_save_sends_no_check(game):
    other = ADAPTER.simulate(Pearl(seed_id="Other", world=PEARL.world, players=PEARL.players))
    other.find("Daila - Herb")
    game.boot(other.saved_bytes())
    with pytest.raises(DeviceLost, match="not started on this ROM"):
        snapshot(game)
    # The first release's ROMs stamp nothing, and their saves still play.
    game.device.rom[SEED.offset + 23] = 0
    assert {NAMES[number] for number in snapshot(game).checks} == {"Daila - Herb"}


def test_a_shuffled_djinni_is_reported_by_its_place():
    djinn = {name: name for name in DJINN_FLAGS} | {"Djinni Echo": "Djinni Gale", "Djinni Gale": "Djinni Echo"}
    world = World(1, "Ann", "golden_sun", {}, rolls={"djinn": djinn})
    game = ADAPTER.simulate(Pearl(seed_id="Seed", world=world, players=PEARL.players))
    ram.set_flag(game.device.ram, DJINN_FLAGS["Djinni Gale"])
    assert snapshot(game).local_checks == {"Djinni Echo"}
