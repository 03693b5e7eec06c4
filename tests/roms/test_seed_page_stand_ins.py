"""The seed page of each SNES game, with the real engines on the stand-in images in MOONPEARL_ROMS."""

import random

import pytest

from moonpearl.games import patcher_of
from moonpearl.patcher.alttp.source import engine_bsdiff
from moonpearl.patcher.delta import apply_bsdiff
from moonpearl.roms.patching import job_for
from moonpearl.roms.seed_page import page_of
from moonpearl.seeds.pearls import pearls_of
from tests.support.browser import chromium
from tests.support.needs import game_image
from tests.support.seeds import generated

FILES = {
    "alttp": ("basepatch.bmbp", "alttp.sfc"),
    "super_metroid": ("sm.ips.gz", "super_metroid.sfc"),
    "z3m3": ("zsm.ips.gz", "super_metroid.sfc", "alttp.sfc"),
}


@pytest.mark.parametrize("game", FILES)
def test_every_cosmetic_is_offered_and_any_mix_gives_the_patchers_bytes(game, tmp_path, monkeypatch):
    (engine, *paths), patcher = map(game_image, FILES[game]), patcher_of(game)
    roms, (pearl,) = [path.read_bytes() for path in paths], pearls_of(generated(game=game).seed)
    if game == "alttp":
        # The stand-in's engine is built from the source, so it does not have the pinned hash.
        with_engine = apply_bsdiff(roms[0], engine_bsdiff(engine.read_bytes()), "engine")
        monkeypatch.setattr(patcher, "apply_engine", lambda job: bytearray(with_engine))
    (file := tmp_path / "seed.html").write_text(
        page_of(job_for(pearl, roms, {}, [engine]), "game.sfc", [], None), "utf-8"
    )
    options, draw = [option for option in patcher.options if option.kind in ("choice", "switch")], random.Random(1)
    with chromium() as browser:
        page = browser.new_page()
        page.goto(file.as_uri())
        assert [option.name for option in options if not page.locator(f"[name={option.name}]").count()] == []
        page.set_input_files("#rom", paths[::-1])
        for _ in range(2):
            chosen = {option.name: draw.choice(option.choices or (False, True)) for option in options}
            for name, value in chosen.items():
                field = page.locator(f"[name={name}]")
                field.set_checked(value) if isinstance(value, bool) else field.select_option(value)
            with page.expect_download() as download:
                page.click("#save")
            assert download.value.path().read_bytes() == patcher.build(job_for(pearl, roms, chosen, [engine])), chosen
