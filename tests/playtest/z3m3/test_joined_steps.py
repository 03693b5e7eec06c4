"""The suite's seeds pass in the game, and each kind of step that only Z3M3 has fails once its bytes are broken."""

import pytest

from moonpearl.playtest.z3m3 import PLAYTEST
from moonpearl.rom_layouts.z3m3.hyrule import LOCATIONS
from moonpearl.roms.playtesting import playtest_world
from tests.playtest.super_metroid.support import build, built, core, failures, with_bytes

SETTINGS = (
    "key_shuffle=keysanity",
    "local_items=[Missile]",
    "plando_items={Sahasrahla: Missile, Link's House: Missile}",
)


@pytest.mark.parametrize("seed", PLAYTEST.suite, ids=lambda seed: seed.name)
def test_the_suite_passes(seed):
    report = playtest_world(*build("z3m3", seed), core=core())
    assert [step for step in report.steps if not step.passed] == []
    assert len(report.steps) > 400


def item_code(location):
    return 0x386802 + 8 * LOCATIONS[location].row


@pytest.mark.parametrize(
    ("kind", "name", "offset", "data", "fault"),
    [
        ("portal", "Halfie Climb Portal, to Hyrule", 0x324075 + 2 * 0x38 + 4, b"\x00", "Dark World"),
        ("portal", "Halfie Climb Portal, to Zebes", 0x320098 + 2 * 6 + 2, b"\xce\x8b", "the room behind the portal"),
        ("keycard", "Landing Site", 0x0FF807, b"\x01", "it opens without the Crateria L1 Card"),
        ("chest", "Link's House", item_code("Link's House"), b"\xc3", "what Samus holds"),
        ("item", "Sahasrahla", item_code("Sahasrahla"), b"\xc3", "what Samus holds"),
        ("continue", "In Hyrule", 0x380131, b"\x6b", "the client does not see"),
        ("reset", "In Hyrule", 0x380131, b"\x6b", "what Samus holds"),
        ("file", "but A", 0x01A286, b"\xee\x52\x09\x80\x2e", "another file"),
        ("goal", "The Triforce", 0x37FE49, b"\xa9\x19\x85\x10", "lost at a reset"),
    ],
)
def test_a_step_fails_on_broken_bytes(kind, name, offset, data, fault):
    pearl, image = built("z3m3", *SETTINGS)
    (said,) = failures(pearl, with_bytes(image, offset, data), kind, name)
    assert said.startswith(kind) and fault in said
