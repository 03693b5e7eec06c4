"""Bosses and enemies, on a blank image that has been given rooms of our own making."""

import hashlib

import pytest

from moonpearl.model.alttp.bosses import ARENAS, BOSSES
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.patcher.alttp import PATCHER
from moonpearl.patcher.alttp.enemies import can_draw
from moonpearl.patcher.tables import write_tables
from moonpearl.rom_layouts.alttp import sprites
from moonpearl.rom_layouts.alttp.enemies import ENEMIES, ESCAPE_ENEMIES, ESCAPE_ROOMS
from moonpearl.rom_layouts.alttp.rooms import header_writes, read_headers
from moonpearl.rom_layouts.alttp.sprites import RoomSprites, Sprite, read_rooms, room_writes
from tests.patcher.alttp.worlds import blank_job, build, make_pearl

SOLDIER, KEESE, SWITCH, BOSS = 0x41, 0x6F, 0x1E, 0x09
KEY = Sprite(0xFE, 0, 0xE4)
SHEETS = [70, 73, 28, 82]
SHUTTER_ROOMS, KEY_ROOMS, OTHER_ROOMS = range(0x100, 0x10A), range(0x10A, 0x114), range(0x114, 0x11E)
CELL = 0x80


def patched(bosses=None, **settings):
    pearl = make_pearl(**settings)
    pearl.world.rolls["bosses"] = bosses or {}
    job = blank_job(pearl)
    image = PATCHER.blank(job)
    rooms, headers = read_rooms(image), read_headers(image)
    crowd = (Sprite(5, 5, SOLDIER), Sprite(6, 6, SOLDIER), Sprite(7, 7, KEESE), Sprite(8, 8, SWITCH))
    for number in (*SHUTTER_ROOMS, *KEY_ROOMS, *OTHER_ROOMS, CELL):
        rooms[number] = RoomSprites(0, (crowd[0], KEY, *crowd[1:]) if number in KEY_ROOMS else crowd)
        headers[number] = headers[number]._replace(sprite_set=1, tag_1=int(number in SHUTTER_ROOMS))
    sets = [SHEETS if number == sprites.FIRST_ROOM_SET + 1 else [0] * 4 for number in range(0x7D)]
    tables = {sprites.GRAPHICS_SETS: sets, sprites.HEALTH: [100] * 0xF3, sprites.CONTACT: [0x83] * 0xF3}
    write_tables(image, room_writes(image, rooms) | header_writes(headers) | tables)
    PATCHER.write(image, job)
    return image


def kinds(image, room):
    return [sprite.kind for sprite in read_rooms(image)[room].sprites if not sprite.is_key]


@pytest.mark.parametrize("mode", ["shuffled", "random"])
def test_shutters_and_keys_wait_only_for_enemies_that_a_blade_kills(mode):
    image = patched(enemy_shuffle=mode)
    for room in SHUTTER_ROOMS:
        first, second, keese, _ = kinds(image, room)
        assert (ENEMIES[first].plain, ENEMIES[second].plain, keese) == (True, True, KEESE)
    assert all(ENEMIES[kinds(image, room)[0]].plain for room in KEY_ROOMS)
    assert not all(ENEMIES[kind].plain for room in OTHER_ROOMS for kind in kinds(image, room)[:3])


def test_every_sprite_keeps_its_graphics():
    image = patched(enemy_shuffle="random")
    sets, headers = sprites.GRAPHICS_SETS.read(image), read_headers(image)
    for room in (*SHUTTER_ROOMS, *KEY_ROOMS, *OTHER_ROOMS):
        sheets = sets[(headers[room].sprite_set + sprites.FIRST_ROOM_SET) % 0x100]
        *enemies, switch = kinds(image, room)
        assert all(can_draw(sheets, kind) and ENEMIES[kind].indoors for kind in enemies)
        assert (switch, sheets[3]) == (SWITCH, SHEETS[3])


def test_shuffled_keeps_a_kind_together_and_random_does_not():
    for mode, is_together in (("shuffled", True), ("random", False)):
        image = patched(enemy_shuffle=mode)
        assert all(kinds(image, room)[0] == kinds(image, room)[1] for room in OTHER_ROOMS) == is_together


def test_the_escape_keeps_its_soldiers_and_no_blow_in_it_takes_over_a_heart():
    image = patched(world="standard", enemy_shuffle="random", enemy_damage="random")
    assert CELL in ESCAPE_ROOMS
    assert kinds(image, CELL) == [SOLDIER, SOLDIER, KEESE, SWITCH]
    damage, contact = sprites.DAMAGE.read(image), sprites.CONTACT.read(image)
    assert max(damage[contact[kind] & 0x0F][0] for kind in ESCAPE_ENEMIES) <= 8 < max(row[0] for row in damage)


def test_shuffled_damage_keeps_the_flags_and_the_use_of_mail():
    image = patched(enemy_damage="shuffled")
    assert all(32 > green >= blue >= red for green, blue, red in sprites.DAMAGE.read(image))
    assert set(sprites.CONTACT.read(image)) == set(range(0x80, 0x88))


@pytest.mark.parametrize(("level", "lowest", "highest"), [("easy", 1, 3), ("hard", 2, 24), ("expert", 4, 49)])
def test_health_is_in_range_and_spares_bosses(level, lowest, highest):
    health = sprites.HEALTH.read(patched(enemy_health=level))
    assert {health[kind] for kind in ENEMIES} <= set(range(lowest, highest + 1))
    assert health[BOSS] == 100


def test_inspect_reads_each_boss_from_its_room():
    bosses = {name: Stream(name).choice(arena.allowed) for name, arena in ARENAS.items()}
    assert PATCHER.inspect(bytes(patched(bosses)), ()).rolls["bosses"] == bosses
    assert PATCHER.inspect(build(make_pearl()), ()).rolls["bosses"] == {}


@pytest.mark.parametrize("boss", BOSSES)
def test_one_boss_everywhere_fits_in_the_rom(boss):
    bosses = {name: boss if boss in arena.allowed else "Kholdstare" for name, arena in ARENAS.items()}
    assert PATCHER.inspect(bytes(patched(bosses)), ()).rolls["bosses"] == bosses


def test_a_boss_in_a_room_that_it_does_not_fit_is_refused():
    with pytest.raises(BadInput, match="Blind cannot stand in Tower of Hera"):
        patched({"Tower of Hera": "Blind"})


def test_a_stored_pearl_gets_the_same_enemies_in_every_release():
    image = patched(enemy_shuffle="random", enemy_damage="random", enemy_health="expert")
    tables = (sprites.GRAPHICS_SETS, sprites.HEALTH, sprites.CONTACT, sprites.DAMAGE)
    rolled = [read_rooms(image), *(image[table.offset : table.offset + table.size] for table in tables)]
    assert hashlib.sha256(repr(rolled).encode()).hexdigest()[:16] == "d504fb874a794c44"
