"""Plays one patched ROM in an emulator, and compares the running game with its world."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from msgspec import Struct

from moonpearl import games
from moonpearl.games import adapter_of, catalog_of, patcher_of, playtest_of
from moonpearl.model.errors import BadInput, MoonpearlError, suggestion
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.seed import Pearl
from moonpearl.patcher.roms import read_images
from moonpearl.playtest.client import Client
from moonpearl.playtest.cores import cores_silenced, find_core
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.runner import StepResult, play_steps
from moonpearl.playtest.steps import Step

_NO_RACES = "A race is not play-tested, as that would show its contents. Try a seed with the same settings."


class Report(Struct, kw_only=True):
    game: str
    seed_id: str
    passed: bool
    steps: list[StepResult]
    not_played: int = 0
    """The steps after an essential one that failed."""
    caveat: str = ""


def read_patched(path: Path, game: str) -> bytes:
    """Return the image in a file, without a copier header. From a zip, take the one that Moonpearl patched."""
    patcher, image = patcher_of(game), b""
    for _, data in read_images(path):
        image = patcher.sources[0].clean(data)
        if patcher.recognises(image):
            break
    return image


def _identity_fault(pearl: Pearl, image: bytes) -> str | None:
    game = next((game for game in (pearl.world.game, *games.GAMES) if patcher_of(game).recognises(image)), None)
    if game is None:
        return "Moonpearl has not patched this ROM"
    if game != pearl.world.game:
        return f"this ROM is a world of {catalog_of(game).title}"
    try:
        found = patcher_of(game).inspect(image, ())
    except MoonpearlError:
        # Damaged tables are for the steps to find, and the client's step checks the identity again.
        return None
    if found.race:
        raise BadInput(_NO_RACES)
    if (found.seed_id, found.slot) != (pearl.seed_id, pearl.world.slot):
        return f"this ROM is player {found.slot}'s world in seed {found.seed_id}"
    return None


def _chosen(steps: list[Step], kinds: Collection[str]) -> list[Step]:
    known = list(dict.fromkeys(step.kind for step in steps))
    for kind in kinds:
        if kind not in known:
            raise BadInput(
                f"This world has no step of the kind {kind[:40]!r}.{suggestion(kind, known)} It has {', '.join(known)}."
            )
    return [step for step in steps if step.essential or not kinds or step.kind in kinds]


def playtest_world(
    pearl: Pearl,
    image: bytes,
    *,
    core: Path | None = None,
    screenshots: Path | None = None,
    kinds: Collection[str] = (),
    progress: Progress = no_progress,
) -> Report:
    """With `kinds`, play only such steps and the essential ones. Each failure leaves a picture in `screenshots`."""
    if pearl.race:
        raise BadInput(_NO_RACES)
    game = pearl.world.game
    playtest, adapter = playtest_of(game), adapter_of(game)
    fault = _identity_fault(pearl, image)
    results, not_played = [StepResult("rom", "The ROM is this world's", fault is None, fault)], 0

    def list_steps(emulator: Emulator) -> list[Step]:
        return _chosen(list(playtest.steps(pearl, emulator, Client(adapter, pearl, emulator))), kinds)

    if fault is None:
        start = partial(Emulator, adapter.console, image, find_core(adapter.console, core))
        with cores_silenced():
            played, not_played = play_steps(start, list_steps, screenshots, progress)
        results += played
    return Report(
        game=game,
        seed_id=pearl.seed_id,
        passed=all(result.passed for result in results),
        steps=results,
        not_played=not_played,
        caveat=playtest.caveat,
    )
