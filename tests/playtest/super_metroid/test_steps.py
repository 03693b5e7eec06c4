"""The suite's seeds pass in the game, and each kind of step fails once the bytes behind it are broken."""

import pytest

from moonpearl.model.super_metroid.zebes import DOORS, SPOTS
from moonpearl.playtest.super_metroid import PLAYTEST
from moonpearl.rom_layouts.snes import lorom_offset
from moonpearl.roms.playtesting import playtest_world
from tests.playtest.super_metroid.support import build, built, core, failures, with_bytes

SETTINGS = ("doors=areas", "elevators=true")
RTL = b"\x6b"


@pytest.mark.parametrize("seed", PLAYTEST.suite, ids=lambda seed: seed.name)
def test_the_suite_passes(seed):
    report = playtest_world(*build("super_metroid", seed), core=core())
    assert [step for step in report.steps if not step.passed] == []
    assert len(report.steps) > 180


def routine_of(image, hook):
    at = lorom_offset(hook)
    return int.from_bytes(image[at + 1 : at + 4], "little")


def moved(pearl, kind):
    doors = pearl.world.entrances.items()
    return next(door for door, to in doors if DOORS[door].kind == kind and to != DOORS[door].partner)


@pytest.mark.parametrize("kind", ["door", "elevator"])
def test_a_door_that_leads_to_another_room_fails(kind):
    pearl, image = built("super_metroid", *SETTINGS)
    door = moved(pearl, kind)
    broken = with_bytes(image, DOORS[door].exit_record, b"\xd4\x95")
    assert failures(pearl, broken, kind, f"\\({door}\\)")[0].startswith(f"{kind}: the room behind the door is")


@pytest.mark.parametrize(("flag", "fault"), [(0x20, "Samus can be hurt"), (0x40, "explored map")])
def test_a_door_without_a_flag_fails(flag, fault):
    pearl, image = built("super_metroid", *SETTINGS)
    door = next(door for door in pearl.world.entrances if image[DOORS[door].exit_record + 2] & 0xE0 == 0x60)
    at = DOORS[door].exit_record + 2
    assert fault in failures(pearl, with_bytes(image, at, bytes([image[at] ^ flag])), "door", f"\\({door}\\)")[0]


def test_another_item_fails():
    pearl, image = built("super_metroid", *SETTINGS)
    name = next(
        name for name, placed in pearl.world.placements.items() if placed.item == "Missile" and placed.owner == 1
    )
    broken = with_bytes(image, 0x1C6002 + 8 * SPOTS[name].bit, b"\x02")
    (said,) = failures(pearl, broken, "item", name.replace("(", "\\(").replace(")", "\\)") + "$")
    assert "['Super Missile'], and should be ['Missile']" in said


@pytest.mark.parametrize(
    ("kind", "name", "address", "data", "fault"),
    [
        ("new file", "ship", 0x828000, b"\x80\xfe", "never loads"),
        ("new file", "code", 0xDFFF00, b"\x1f\x1f\x1f\x1f", "the seed's code"),
        ("new file", "starting", lambda image: routine_of(image, 0x81B3B3) + 8, b"\x04", "Morph Ball"),
        ("option", "Buttons", 0x81B328, b"\xb6", "an action has no button"),
        ("option", "Flashing", 0x8DFFD3, b"\x4d\xf9", "whether the escape is steady"),
        ("client", "Knows", lambda image: routine_of(image, 0xB8800A) + 17, b"\xb1", "knows the game is None"),
        ("client", "across a reset", 0xB88191, b"\x00\x26\x70", "does not go on"),
        ("death link", "", 0x82DB9B, b"\xea\xea", "does not see Samus die"),
        ("room fix", "Crocomire", 0x82E4B1, b"\x22\x16\x80\x86", "Crocomire is about to be drawn"),
        ("room fix", "Crocomire", 0xB4BDA3, b"\xd0", "left to crash"),
        ("room fix", "eye door", 0x86B704, b"\xd0\x01\x60", "flies on"),
        ("option", "Music", 0x808F28, b"\x41", "the track that is played"),
        ("option", "Moonwalk", 0x81B35D, b"\xee", "moonwalk"),
        ("option", "Flashing", 0xA48CD9, b"\x02", "hurt Crocomire"),
        ("room fix", "water", 0x82E659, b"\x22\x64\x80\x87", "as if under water"),
        ("room fix", "water", 0x80AE29, b"\xa5\xb1\x38\xed\x11\x09", "out of line"),
        ("tourian", "With 4", 0x8FFE00, b"\x60", "Tourian is shut"),
        ("continue", "Crateria Save", 0x80C4D5, b"\x16\x89", "the room that loads"),
        ("reset", "Crateria Save", 0x80C4D5, b"\x16\x89", "the room that loads"),
        ("way back", "game-over", 0x819112, b"\x5c\x62\x84\x80", "the mark of progress"),
        ("trap", "Big Pink", 0x8290F2, b"\x22\xff\x90\x82", "Select and X do nothing"),
        ("file", "File B", 0x81A1EC, b"\x00", "the file's number"),
        ("escape", "To the ship", 0x8284C3, b"\x22\x24\x89\x80", "lost at a reset"),
        ("escape", "pause", lambda image: routine_of(image, 0x8290F2) + 28, b"\x00", "skips the escape"),
    ],
)
def test_a_step_fails_on_broken_bytes(kind, name, address, data, fault):
    pearl, image = built("super_metroid", *SETTINGS)
    broken = with_bytes(image, lorom_offset(address(image) if callable(address) else address), data)
    assert fault in " ".join(failures(pearl, broken, kind, name))
