import json
from pathlib import Path

import pytest

from moonpearl.cli.commands.options import markdown_page
from moonpearl.games import generator_of
from moonpearl.generator.settings.choices import base_choices, presets_of
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.request import resolve
from moonpearl.model.streams import Stream
from moonpearl.seeds.settings import load_requests
from tests.generator.settings.option_pages import FOLDER, games_with_a_generator

SAMPLES = Path(__file__).parents[2] / "samples"

every_game = pytest.mark.parametrize("name", games_with_a_generator())


@every_game
def test_the_template_loads_as_the_defaults(name, cli):
    (request,) = load_requests([cli("options", name, "--template").out])
    defaults = base_choices(generator_of(name), None)
    assert request.choices == defaults
    assert [option["name"] for option in json.loads(cli("options", name, "--json").out)["options"]] == list(defaults)


@every_game
def test_each_preset_gives_settings_that_a_seed_can_store(name):
    game = generator_of(name)
    for preset in None, *presets_of(game):
        request = load_requests(game=name, preset=preset)[0]
        settings, _ = resolve(request, game, Stream(1))
        assert complete(game, json.loads(json.dumps(settings))) == settings


@every_game
def test_the_page_is_current(name):
    page = (FOLDER / f"{name}.md").read_text(encoding="utf-8")
    assert page == markdown_page(name), "Run: python -m tests.generator.settings.option_pages"


def test_a_released_settings_file_still_loads():
    (request,) = load_requests([SAMPLES / "settings-1.yaml"])
    settings, _ = resolve(request, generator_of(request.game), Stream(1))
    assert (request.name, settings["entrances"], settings["hints"]) == ("Ann", "crossed", False)
    assert settings["plando_items"] == {"Link's House": "Hookshot"}
    assert settings["goal"] in ("ganon", "pedestal") and 4 <= settings["tower_crystals"] <= 7
