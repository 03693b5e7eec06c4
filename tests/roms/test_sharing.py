"""BPS patches and the seed page, on a synthetic ROM and an engine from a loopback server."""

import re
import zipfile
from pathlib import Path

import pytest

import moonpearl.patcher.alttp
from moonpearl.games import patcher_of
from moonpearl.model.storage import encode_pearl
from moonpearl.patcher.bps import encode_bps
from tests.patcher.alttp.worlds import make_pearl, synthetic
from tests.support.browser import chromium
from tests.support.downloads import serving


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("zelda.sfc").write_bytes(synthetic().rom)
    Path("Ann.pearl").write_bytes(encode_pearl(make_pearl()))
    with serving({"/basepatch.bmbp": synthetic().engine}, monkeypatch) as running:
        monkeypatch.setattr(moonpearl.patcher.alttp, "PATCHER", synthetic().patcher(f"{running.url}/basepatch.bmbp"))
        yield


def test_a_bps_gives_the_same_rom_by_the_command_and_by_the_api(cli):
    cli("patch", "Ann.pearl", "zelda.sfc", "--share", "weekly.bps", "--out", "ours.sfc")
    assert Path("weekly.bps").read_bytes().startswith(b"BPS1")
    assert "File-select icons" in cli("patch", "weekly.bps").out
    assert Path("weekly.sfc").read_bytes() == Path("ours.sfc").read_bytes()
    assert moonpearl.patch("weekly.bps", out="api.sfc").read_bytes() == Path("ours.sfc").read_bytes()


def test_another_tools_bps_is_applied_to_a_headered_rom_and_refuses_another(cli):
    rom = synthetic().rom
    Path("hack.bps").write_bytes(encode_bps(rom, rom[:100] + b"hack" + rom[104:]))
    Path("headered.smc").write_bytes(bytes(512) + rom)
    assert cli("patch", "hack.bps", "headered.smc").status == 0
    assert Path("hack.sfc").read_bytes() == rom[:100] + b"hack" + rom[104:]
    assert "another ROM" in cli("patch", "hack.bps", "hack.sfc", "--out", "twice.sfc").err
    assert "never replaced" in cli("patch", "hack.bps", "zelda.sfc", "--out", "zelda.sfc", "--force").err


def test_the_seed_page_gives_the_bytes_that_patch_gives(cli):
    cli("generate", "--game", "alttp", "--set", "goal=pedestal", "--race", "--out", "race")
    made = cli("patch", "race/Player1.pearl", "zelda.sfc", "--page", "seed.html", "--heart-color", "blue")
    assert made.status == 0, made.err
    with zipfile.ZipFile("zelda.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("readme.txt", "hello")
        archive.writestr("Zelda.SMC", bytes(0x200) + synthetic().rom)
    other = bytearray(0x100000)
    other[0x7FC0:0x7FDC] = b"THE LEGEND OF ZELDA  \x20\2\x0a\3\1\1\0"
    Path("us.sfc").write_bytes(other)
    allowed = [
        option
        for option in patcher_of("alttp").options
        if not option.changes_speed and option.kind in ("choice", "switch")
    ]
    chosen = {option.name: option.choices[1] if option.choices else True for option in allowed}

    with chromium() as browser:
        page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("seed.html").resolve().as_uri())
        text = page.inner_text("main")
        assert re.search(r"icons: (.*)", made.out)[1] in text and re.search(r"Goal\s+pedestal", text)
        assert page.inner_text("#commitment") in Path("race/seed.sealed").read_text()
        assert page.locator("[name=menu_speed]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

        page.set_input_files("#rom", "us.sfc")
        page.get_by_text("the US release 1.0 of “THE LEGEND OF ZELDA”").wait_for()
        assert page.is_disabled("#save")
        page.set_input_files("#rom", "zelda.zip")
        for options in ({}, chosen):
            for name, value in options.items():
                field = page.locator(f"[name={name}]")
                field.check() if value is True else field.select_option(value)
            with page.expect_download() as download:
                page.click("#save")
            wanted = moonpearl.patch("race/Player1.pearl", out="wanted.sfc", options=options, force=True)
            assert download.value.path().read_bytes() == wanted.read_bytes()
    assert [url for url in requests if not url.startswith(("file:", "blob:"))] == []
