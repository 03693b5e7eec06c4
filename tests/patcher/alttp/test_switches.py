"""Settings that are a few bytes of the engine, at the addresses that its source gives."""

import pytest

from moonpearl.patcher.alttp.palettes import turned
from moonpearl.rom_layouts.alttp import cosmetics, text
from tests.patcher.alttp.worlds import build, make_pearl


@pytest.mark.parametrize(
    ("settings", "offset", "expected"),
    [
        ({}, 0x1800A0, "0101010101"),
        ({"logic": "minor_glitches"}, 0x1800A0, "0101010101"),
        ({"logic": "overworld_glitches"}, 0x1800A0, "0101000001"),
        ({"logic": "none"}, 0x1800A0, "0100000001"),
        ({"logic": "overworld_glitches"}, 0x180212, "40"),
        ({"logic": "none"}, 0x180212, "60"),
        ({"item_pool": "crowd_control"}, 0x180090, "044700470147"),
        (
            {"item_limits": {"swords": 2, "bottles": 1}, "limit_replacements": {"swords": "Nothing"}},
            0x180090,
            "025a034702470147",
        ),
        ({"timer": "ohko"}, 0x180190, "010201"),
        ({"timer": "countdown", "countdown_seconds": 10}, 0x18020C, "58020000"),
        ({"timer": "countdown", "red_clock_seconds": -1}, 0x180200, "c4ffffff"),
        ({"dungeon_counters": "always"}, 0x18003C, "02"),
        ({"compasses": "anywhere"}, 0x18003B, "0001"),
        ({"prizes_on_map": "with_map"}, 0x18003B, "0100"),
        ({"universal_keys": True}, 0x180172, "01"),
        ({"ganon_rng": False}, 0x180086, "01"),
    ],
)
def test_a_setting_reaches_its_bytes(settings, offset, expected):
    assert build(make_pearl(**settings))[offset : offset + len(expected) // 2].hex() == expected


def test_flashing_is_reduced_unless_the_player_asks_for_it():
    default, original = build(make_pearl()), build(make_pearl(), flashing="original")
    for table, value in cosmetics.REDUCED_FLASHING.items():
        assert table.read(default) == value != table.read(original)


def test_a_turned_colour_is_as_bright_and_as_strong_as_before():
    def levels(color):
        parts = (color & 31, color >> 5 & 31, color >> 10)
        return min(parts), max(parts)

    assert all(levels(turned(color, 50)) == levels(color) for color in range(0, 0x8000, 7))
    assert turned(0x001F, 62) == 0x03E0


def test_the_banner_numbers_a_player_whom_it_cannot_spell():
    pearl = make_pearl()
    pearl.players[0] = type(pearl.players[0])(1, "勇者リンク", "alttp")
    assert list(text.banner(1).read(build(pearl))) == text.banner_tiles("Player 1")
