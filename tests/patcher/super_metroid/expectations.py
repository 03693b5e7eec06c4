"""What must hold of Zebes in either game's image. `before` and `after` read it with and without the world."""

from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS
from tests.patcher.super_metroid import synthetic
from tests.patcher.super_metroid.synthetic import pointer

CAPS = {"sealed": 0xC842, "yellow": 0xC85A, "green": 0xC872, "red": 0xC88A}
WALLS = {"right": 0, "left": 6, "down": 12, "up": 18}


def doors_lead_where_the_world_says(world, before, after):
    for door in (door for door in DOORS.values() if door.exit_record):
        if door.key not in world.entrances:
            assert after.record(door.exit_record) == before.record(door.exit_record)
            continue
        partner = DOORS[world.entrances[door.key]]
        found, wanted = after.record(door.exit_record), before.record(partner.entry_record)
        assert int.from_bytes(found[:2], "little") == after.rooms[partner.room]
        assert bool(found[2] & 0x40) == (ROOMS[door.room].area != ROOMS[partner.room].area)
        assert (found[2] | 0x60, found[3:]) == (wanted[2] | 0x60, wanted[3:])
    into_edited = DOORS[world.entrances[synthetic.ENGINE_DOOR]]
    assert after.record(into_edited.exit_record)[10:] == synthetic.ENGINE_DOOR_CODE.to_bytes(2, "little")


def lava_and_sky_follow_the_new_records(world, before, after):
    for address, door in synthetic.KEYS.items():
        assert after.word(address) == pointer(DOORS[world.entrances[door]].exit_record) != before.word(address)


def saves_load_in_their_room(world, before, after):
    assert before.stations() != after.stations()
    for (room, _), (named, record) in zip(before.stations(), after.stations(), strict=True):
        assert named == after.word(0x830000 + record) == room


def caps_have_their_colours_and_bits_of_their_own(world, before, after):
    bits = []
    for key in world.entrances.keys() | world.rolls["caps"].keys():
        door = DOORS[key]
        colour, place = world.rolls["caps"].get(key, door.cap), tuple(before.record(door.entry_record)[4:6])
        caps = [plm for plm in after.plms(door.room) if plm[1:3] == place and 0xC842 <= plm[0] < 0xC8A2]
        if colour != "grey":
            assert [cap[0] for cap in caps] == ([] if colour == "blue" else [CAPS[colour] + WALLS[door.facing]]), key
        if colour == "sealed":
            assert caps[0][3] >> 10 & 0x1F == 4
        bits += [cap[3] & 0x3FF for cap in caps]
    assert len(bits) == len(set(bits)) > 10
    assert not {0x10, 0x32} & set(bits), "the engines open these in a new game"


def zebes_is_awake_and_the_escape_is_untouched(world, before, after):
    states = after.states(synthetic.PARLOR)
    assert after.at(states[None], 26) == after.at(states[0], 26)
    assert after.at(states[None] + 3, 1) == bytes([synthetic.AWAKE])
    assert after.at(states[0x0E], 26) == before.at(states[0x0E], 26)
    assert after.plms(synthetic.PARLOR, 0x0E) == before.plms(synthetic.PARLOR, 0x0E) != []


def every_item_is_in_its_rooms_list(world, before, after):
    for spot in SPOTS.values():
        kind = 0xEFE0 + 4 * ("visible", "chozo", "hidden").index(spot.style)
        assert [plm[0] for plm in after.plms(spot.room) if plm[3] == spot.bit and plm[0] >= 0xEED7] == [kind]


def rooms_behind_shuffled_doors_name_their_music(world, before, after):
    music = {room: after.at(after.states(room)[None] + 4, 2) for room in ROOMS}
    assert all(all(music[DOORS[door].room]) for door in world.entrances)
    assert (music[97], music[synthetic.BIG_PINK], music[238]) == (b"\x15\x05", b"\x2a\x04", b"\0\0")


def gates_and_demos_are_gone(world, before, after):
    def gates(reader):
        return [plm for plm in reader.plms(synthetic.CRAB_GATE) if plm[0] in (0xC82A, 0xC836)]

    assert (len(gates(before)), gates(after)) == (2, [])
    assert after.at(0x8B9F2C, 2) == b"\x80\x0a"
    assert after.at(0xA48A92, 4) + after.at(0xA5EADA, 3) == b"\xea" * 7


ALL = [
    doors_lead_where_the_world_says,
    lava_and_sky_follow_the_new_records,
    saves_load_in_their_room,
    caps_have_their_colours_and_bits_of_their_own,
    zebes_is_awake_and_the_escape_is_untouched,
    every_item_is_in_its_rooms_list,
    rooms_behind_shuffled_doors_name_their_music,
    gates_and_demos_are_gone,
]
