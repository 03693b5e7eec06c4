"""The steps on a cartridge of our own, which has two menus and the engine's contract and nothing else of the game."""

from functools import cache

import pytest

from moonpearl.games import playtest_of
from moonpearl.patcher.oot import PATCHER
from moonpearl.rom_layouts.oot import container, tables
from moonpearl.roms import playtesting
from moonpearl.roms.playtest_suite import suite_pearl
from tests.patcher.oot.worlds import job, multiworld
from tests.support.mips import assemble
from tests.support.needs import ROOT, libretro_core

PEARL = multiworld(starting_items={"Bow": 2})
BIGGER_QUIVER = {"offset": 0xA3, "replaces": True, "value": 2}


@cache
def blank():
    return PATCHER.build(job(PEARL))


def cartridge(starting_values):
    image = bytearray(blank())
    signed = tables.NEW_SAVE.read(image)[:4]
    entries = starting_values(signed)
    tables.NEW_SAVE.write(image, entries + [{"offset": 0, "replaces": False, "value": 0}] * (256 - len(entries)))
    code = assemble(ROOT / "tests" / "client" / "oot" / "cartridge.s", MENUS=1)
    return (code + image[tables.PAYLOAD.start :]).ljust(container.CHECKED_SIZE, b"\0")


def failures(image, **options):
    report = playtesting.playtest_world(PEARL, image, core=libretro_core("parallel_n64"), **options)
    assert "never in the game itself" in report.caveat
    return {step.name: step.problem for step in report.steps if not step.passed}


@pytest.fixture
def any_rom(monkeypatch):
    """The cartridge has no file table in which the patcher could find its stamp."""
    monkeypatch.setattr(playtesting, "_identity_fault", lambda pearl, image: None)


def test_every_step_passes(any_rom):
    assert failures(cartridge(lambda signed: [*signed, BIGGER_QUIVER])) == {}


def test_a_missing_signature_and_starting_item_are_named(any_rom):
    found = failures(cartridge(lambda signed: []), kinds=["new file", "starting items"])
    assert list(found.values()) == ["the save is not signed as this world's", "the new file lacks Bow"]


def test_a_blank_image_fails_by_name():
    assert list(failures(blank())) == ["The game starts as this world"]


def test_the_suites_settings_make_seeds():
    for seed in playtest_of("oot").suite:
        assert len(suite_pearl("oot", seed, 1).players) == seed.players
