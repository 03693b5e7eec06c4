"""The generator's own worlds, through `patch --blank` and back out through `inspect`."""

import json

import pytest

from moonpearl.rom_layouts.alttp.entrances import ENTRANCE_IDS


def letters(hints):
    return {hint["spot"]: hint["text"].upper().replace(" ", "") for hint in hints}


def rooms(entrances):
    return {door: ENTRANCE_IDS.get(interior, interior) for door, interior in entrances.items()}


@pytest.mark.parametrize(
    "settings",
    [
        "world=standard goal=triforce_hunt",
        "world=open entrances=crossed dungeon_items=full",
        "world=inverted entrances=insanity swords=swordless",
        "world=retro entrances=simple swords=assured",
    ],
)
def test_inspect_gives_back_the_seed(cli, tmp_path, settings):
    flags = [word for setting in settings.split() for word in ("--set", setting)]
    made = cli("generate", "--game", "alttp", "--players", 2, "--seed", 1, "--out", tmp_path / "run", *flags)
    assert made.status == 0, made.err
    world = json.loads((tmp_path / "run" / "seed.json").read_bytes())["worlds"][1]
    patched = cli("patch", tmp_path / "run" / f"{world['name']}.pearl", "--blank", "--out", tmp_path / "blank.sfc")
    assert patched.status == 0, patched.err

    found = json.loads(cli("inspect", tmp_path / "blank.sfc", "--json").out)
    assert found["placements"] == world["placements"]
    caves = {cave["door"]: name for name, cave in world["rolls"]["take_any"].items()}
    assert rooms(found["entrances"]) == rooms(world["entrances"] | caves)
    assert found["exits"] == world["exits"]
    # Any character that the game lacks would show here as a difference.
    assert letters(found["hints"]) == letters(world["hints"])
    assert letters(found["texts"]) == letters(world["texts"])
