import pytest

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Seed, World
from moonpearl.model.version import VERSION
from moonpearl.seeds import permalinks
from moonpearl.seeds.generation import settings_stream
from tests.support.needs import ROOT

NUMBER = 10**10 - 1


@pytest.mark.parametrize("game", GAMES)
def test_a_presets_permalink_fits_in_60_characters_and_asks_for_the_same_settings(game):
    for preset in [None, *presets_of(generator_of(game))]:
        settings, _ = resolve(Request(None, game, preset=preset), generator_of(game), settings_stream(NUMBER, 1))
        worlds = [World(1, "SixteenLetters16", game, settings)]
        link = permalinks.permalink_of(Seed(id="ABCDEFGHIJ", version=VERSION, number=str(NUMBER), worlds=worlds))
        assert len(link) <= 60, preset
        assert permalinks._request(permalinks._parse(link)[1].worlds[0], NUMBER, 1).choices == settings


def test_a_permalink_of_another_release_says_how_to_install_that():
    with pytest.raises(BadInput, match=r"needs Moonpearl 0\.1\.0.*git checkout bb62a91 .*pip install"):
        permalinks.rebuild((ROOT / "tests/samples/permalink-1.txt").read_text("utf-8"))
