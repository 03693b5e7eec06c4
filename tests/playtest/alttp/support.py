"""Plays chosen steps on the game in MOONPEARL_ROMS. The folder holds the engine too, which is trusted as it is."""

import os
import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from moonpearl.games import adapter_of
from moonpearl.patcher.alttp import PATCHER
from moonpearl.patcher.alttp.source import engine_bsdiff
from moonpearl.patcher.delta import apply_bsdiff
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.playtest.alttp import PLAYTEST
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.client import Client
from moonpearl.playtest.cores import find_core
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.steps import StepFailed
from moonpearl.seeds.pearls import pearls_of
from tests.support.needs import game_image
from tests.support.seeds import fresh

ROM, ENGINE = game_image("alttp.sfc"), game_image("basepatch.bmbp")
CORE = find_core("snes", Path(given) if (given := os.environ.get("MOONPEARL_CORE")) else None)


@cache
def _with_engine():
    return apply_bsdiff(ROM.read_bytes(), engine_bsdiff(ENGINE.read_bytes()), "The engine")


def pearl_of(*settings, **how):
    return pearls_of(fresh(*settings, **how))[0]


def image_of(pearl, **options):
    job, image = Job(pearl, options=resolve_options(PATCHER.options, options)), bytearray(_with_engine())
    PATCHER.write(image, job)
    return PATCHER.finish(image, job)


@contextmanager
def new_game(pearl, **options):
    """Give a driver whose file has just been started."""
    with Emulator("snes", image_of(pearl, **options), CORE) as emulator:
        PLAYTEST.steps(pearl, emulator, Client(adapter_of("alttp"), pearl, emulator))[0].play()
        driver = Driver(emulator)
        driver.start_here()
        yield driver


def failures(pearl, image, kinds, names=""):
    """Play the essential steps and those that match, and return what each that failed said."""
    said = []
    with Emulator("snes", image, CORE) as emulator:
        steps = PLAYTEST.steps(pearl, emulator, Client(adapter_of("alttp"), pearl, emulator))
        chosen = [step for step in steps if re.fullmatch(kinds, step.kind) and re.search(names, step.name)]
        assert chosen
        for step in [*(step for step in steps if step.essential and step not in chosen), *chosen]:
            try:
                step.play()
            except StepFailed as error:
                said.append(f"{step.kind}, {step.name}: {error}")
    return said
