"""Plays chosen steps on the games in MOONPEARL_ROMS, which must hold the engines too."""

import os
import re
from functools import cache
from pathlib import Path

from moonpearl.games import adapter_of, patcher_of, playtest_of
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.playtest.client import Client
from moonpearl.playtest.cores import find_core
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.game import SuiteSeed
from moonpearl.playtest.steps import StepFailed
from moonpearl.roms.playtest_suite import suite_pearl
from tests.support.needs import game_image

FILES = {"super_metroid": ("sm.ips.gz", "super_metroid.sfc"), "z3m3": ("zsm.ips.gz", "super_metroid.sfc", "alttp.sfc")}


def core():
    """MOONPEARL_CORE may name a faster one."""
    return find_core("snes", Path(given) if (given := os.environ.get("MOONPEARL_CORE")) else None)


def build(game, seed):
    engine, *roms = map(game_image, FILES[game])
    pearl, patcher = suite_pearl(game, seed, 1), patcher_of(game)
    options = resolve_options(patcher.options, seed.options)
    return pearl, patcher.build(Job(pearl, [rom.read_bytes() for rom in roms], options, [engine]))


@cache
def built(game, *settings):
    return build(game, SuiteSeed("", settings, players=2))


def failures(pearl, image, kind, name):
    """Play the essential steps and the first that matches, and return what each that failed said."""
    game, said = pearl.world.game, []
    with Emulator("snes", image, core()) as emulator:
        steps = playtest_of(game).steps(pearl, emulator, Client(adapter_of(game), pearl, emulator))
        chosen = next(step for step in steps if step.kind == kind and re.search(name, step.name))
        for step in [*(step for step in steps[: steps.index(chosen)] if step.essential), chosen]:
            try:
                step.play()
            except StepFailed as error:
                said.append(f"{step.kind}: {error}")
    return said


def with_bytes(image, offset, data):
    assert image[offset : offset + len(data)] != data
    return image[:offset] + data + image[offset + len(data) :]
