import asyncio
from collections import Counter

import pytest
from msgspec.structs import replace

from moonpearl.client.adapter import Delivery, Rom
from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.oot import ADAPTER
from moonpearl.generator.oot.places import PLACES
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import rom_name
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import DUNGEONS, LOCATIONS, STOCK
from moonpearl.rom_layouts.oot import flags, ram, tables
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.patcher.oot.worlds import SHUFFLABLE, multiworld

ROM = Rom(rom_name("Test2", 2))
CHEST, GIFT = "KF Midos Top Right Chest", "Kak Man on Roof"
BOW = CATALOG.item_ids["Bow"]


@pytest.fixture
def game():
    return ADAPTER.simulate(multiworld())


def snapshot(game):
    return asyncio.run(ADAPTER.snapshot(game.device, ROM))


def checks(game):
    seen = snapshot(game).checks
    return {name for name, number in CATALOG.location_ids.items() if number in seen}


def deliver(game, index, item=BOW, rom=ROM):
    return asyncio.run(ADAPTER.deliver(game.device, rom, Delivery(index, item, 1, 2)))


def acknowledge(game, *names):
    asyncio.run(ADAPTER.acknowledge(game.device, ROM, frozenset(CATALOG.location_ids[name] for name in names)))


def empty_outbox(game):
    game.put(ram.OUTGOING_KEY, bytes(8))


def test_identify(game):
    assert asyncio.run(ADAPTER.identify(game.device)) == ROM
    for table in (tables.PLAYER, tables.COOP_VERSION, tables.COOP_POINTER, tables.STAMP):
        game.device.ram[ram.offset_of(table)] ^= 1
        assert asyncio.run(ADAPTER.identify(game.device)) is None
        game.device.ram[ram.offset_of(table)] ^= 1


@pytest.mark.parametrize("device_ends_there", [False, True])
def test_a_small_console_is_named(game, device_ends_there):
    if device_ends_there:
        del game.device.ram[0x400000:]
    else:
        game.put(0x318, (0x400000).to_bytes(4))
    with pytest.raises(DeviceLost, match="Expansion Pak"):
        asyncio.run(ADAPTER.identify(game.device))


@pytest.mark.parametrize("mq_dungeons", [(), DUNGEONS], ids=["original", "mq"])
def test_every_location_has_a_flag_and_a_key_of_its_own(mq_dungeons):
    names = [name for name in PLACES if LOCATIONS[name].exists(mq_dungeons)]
    names = [name for name in names if LOCATIONS[name].kind != "Shop" or name[-1] in "5678"]
    in_save, on_heap = flags.save_flags(names), flags.heap_flags(mq_dungeons)
    assert {*in_save, *on_heap, flags.BY_POE_POINTS} == set(names)
    saved = [flag for each in in_save.values() for flag in each]
    bits = Counter((flag.offset, bit) for flag in saved for bit in range(8) if flag.mask >> bit & 1)
    assert max(bits.values()) == 1 and len(set(on_heap.values())) == len(on_heap)
    assert len({LOCATIONS[name].key for name in names}) == len(names)
    in_scene_words = (LOCATIONS[name] for name in names if LOCATIONS[name].kind in ("Chest", "Collectable"))
    assert all(place.key.flag < 32 for place in in_scene_words)


@pytest.mark.parametrize("mq_dungeons", ["vanilla", "mq"])
def test_every_kind_of_location_is_reported_after_play_with_the_client_off(mq_dungeons):
    overrides = [f"mq_dungeons_mode={mq_dungeons}", "logic_rules=none", "skip_reward_from_rauru=false"]
    (pearl,) = pearls_of(generate_seed(load_requests(game="oot", preset="hell", overrides=overrides), 1).seed)
    game, rom = ADAPTER.simulate(pearl), Rom(rom_name(pearl.seed_id, 1))
    sought = [name for name, placed in pearl.world.placements.items() if placed.item not in STOCK]
    assert len(sought) > 1100
    for found in (sought[::3], sought):
        for location in found:
            game.pick_up(location)
        game.save()
        game.reset()
        game.frame(game.boot_frames)
        seen = asyncio.run(ADAPTER.snapshot(game.device, rom)).checks
        assert seen == {CATALOG.location_ids[name] for name in found}


def test_skipped_locations_are_reported_from_the_start():
    pearl = multiworld()
    pearl.world.rolls["skipped_locations"] = skipped = ["Song from Impa", "Morpha"]
    assert checks(ADAPTER.simulate(pearl)) == set(skipped)


def test_a_pot_is_not_believed_while_its_flags_have_no_place(game):
    game.put(ram.HEAP_FLAGS_POINTER, bytes(4))
    assert snapshot(game) is None


@pytest.mark.parametrize(
    ("location", "address", "value"),
    [
        (CHEST, 0x8011AB07, 0x02),
        ("Deku Tree GS Basement Vines", 0x8011B46F, 0x04),
        ("LLR Tower Left Cow", 0x8011AF00, 0x02),
        ("LW Deku Scrub Grotto Front", 0x8011AA1A, 0x08),
        ("LW Deku Scrub Grotto Front", 0x8011B4FB, 0x08),
        ("Song from Impa", 0x8011B4AE, 0x02),
        ("DMC Great Fairy Reward", 0x8011AD1D, 0x01),
        ("Morpha", 0x8043E883, 0x01),
    ],
)
def test_known_addresses(game, location, address, value):
    game.device.ram[address - ram.START] = value
    assert checks(game) == {location}


def test_play_with_the_client_off_loses_nothing(game):
    half = SHUFFLABLE[::2]
    for found in (half, SHUFFLABLE):
        for location in found:
            game.find(location)
        game.save()
        game.reset()
        game.frame(game.boot_frames)
        assert checks(game) == set(found)


def test_unshuffled_locations_are_not_reported():
    pearl = multiworld()
    del pearl.world.placements[CHEST]
    game = ADAPTER.simulate(pearl)
    pearl.world.placements[CHEST] = pearl.world.placements[GIFT]
    game.find(CHEST)
    assert checks(game) == set()
    acknowledge(game)
    assert game.number(ram.OUTGOING_KEY, 8) == 0


def test_the_poe_prize_follows_the_setting():
    game = ADAPTER.simulate(multiworld(big_poe_count=3))
    for points, expected in ((200, set()), (300, {"Market 10 Big Poes"})):
        game.put(ram.POE_POINTS, points.to_bytes(4))
        assert checks(game) == expected


def test_the_current_scenes_flags_count_only_while_it_runs(game):
    game.find(CHEST)
    empty_outbox(game)
    assert checks(game) == {CHEST}
    # The Deku Tree is loading, and the flags are still those of Mido's house.
    game.put(ram.SCENE_STATE_AT, ram.SCENE_STATE.build({"running": 1, "frames": 0, "scene": 0}))
    assert checks(game) == set()
    game.frame()
    game.put(ram.GAME_STATE_AT, (0x803B0000).to_bytes(4))
    assert checks(game) == set()


def test_the_outbox_is_kept_until_the_room_has_the_check(game):
    for location in (GIFT, CHEST):
        game.find(location)
    game.device.ram[flags.save_flags([GIFT])[GIFT][0].offset] = 0
    acknowledge(game, CHEST)
    assert checks(game) == {GIFT, CHEST}
    acknowledge(game, GIFT)
    game.frame()
    assert checks(game) == {CHEST} and game.number(ram.OUTGOING_KEY, 8) == 0x2801000000000001


@pytest.mark.parametrize("landed", range(4))
def test_a_half_cleared_key_names_no_location(game, landed):
    game.find(CHEST)
    write = game.device.write

    async def broken(chunks):
        await write(chunks[:landed])
        raise DeviceLost("unplugged")

    game.device.write = broken
    with pytest.raises(DeviceLost):
        acknowledge(game, CHEST)
    game.device.write = write
    assert checks(game) == {CHEST}
    acknowledge(game, CHEST)
    assert game.number(ram.OUTGOING_KEY, 8) == 0


@pytest.mark.parametrize(
    ("offset", "data"),
    [
        (ram.MODE + 3, b"\1"),
        (ram.MODE + 3, b"\2"),
        (ram.PLAY_STATE_AT + 3, b"\xff"),
        (ram.SAVE_MARK_AT, b"\0"),
        (ram.LOGO_STATE, bytes(4)),
    ],
)
def test_nothing_is_believed_outside_play(game, offset, data):
    game.put(offset, data)
    assert snapshot(game) is None


def test_items_arrive_once_and_again_after_an_older_save(game):
    game.save()
    assert deliver(game, 0)
    assert (snapshot(game).received, snapshot(game).can_receive) == (1, False)
    assert not deliver(game, 0) and not deliver(game, 1)
    game.frame(2)
    assert not deliver(game, 0)
    assert (game.granted, snapshot(game).received, snapshot(game).can_receive) == ([BOW], 1, True)
    game.load_older_save(0)
    assert snapshot(game).received == 0 and deliver(game, 0)


def test_an_item_that_was_saved_on_its_way_is_not_sent_again(game):
    deliver(game, 0)
    game.frame()
    game.save()
    game.load_older_save(0)
    assert not snapshot(game).can_receive and not deliver(game, 0)
    game.frame(3)
    assert (game.granted, snapshot(game).received) == ([BOW], 1)


def test_a_waiting_item_is_withdrawn_at_the_title_screen(game):
    deliver(game, 0)
    game.put(ram.MODE, ram.TITLE_SCREEN.to_bytes(4))
    assert snapshot(game) is None and game.number(ram.INCOMING_ITEM, 2) == 0
    assert not deliver(game, 0)


def test_no_item_comes_in_a_shop_or_the_pause_menu(game):
    game.enter(0x2C)
    assert not snapshot(game).can_receive
    game.enter(0x51)
    game.put(ram.PAUSE_STATE, b"\6")
    assert not snapshot(game).can_receive


def test_nothing_is_written_to_another_seed(game):
    before = bytes(game.device.ram)
    assert not deliver(game, 0, rom=Rom(rom_name("Other", 2)))
    with pytest.raises(CheckFailed, match="item 5"):
        deliver(game, 0, item=5)
    assert game.device.ram == before


def test_another_seeds_save_is_named_and_not_believed(game):
    other = ADAPTER.simulate(replace(multiworld(), seed_id="Other"))
    other.find(CHEST)
    game.boot(other.saved_bytes())
    with pytest.raises(DeviceLost, match="begun in another seed"):
        snapshot(game)


def test_ganons_defeat_is_the_goal(game):
    game.put(ram.ENTRANCE, ram.ENDING_ENTRANCE.to_bytes(4))
    assert not snapshot(game).goal
    game.win()
    assert snapshot(game).goal
    game.put(ram.ENTRANCE, bytes(4))
    game.put(ram.MODE, ram.CREDITS.to_bytes(4))
    assert snapshot(game).goal


def test_a_win_with_the_client_off_outlasts_a_reset(game):
    game.win()
    game.reset()
    game.frame(game.boot_frames)
    assert snapshot(game).goal


def test_enough_triforce_pieces_are_the_goal():
    game = ADAPTER.simulate(multiworld(triforce_hunt=True, triforce_goal_per_world=2))
    for index in range(2):
        assert not snapshot(game).goal and deliver(game, index, CATALOG.item_ids["Triforce Piece"])
        assert game.number(ram.INCOMING_PLAYER, 2) not in (0, 2)
        game.frame(2)
    assert snapshot(game).goal
