import sys

import pytest

from moonpearl.playing.sessions import live_adapters
from tests.support.live_faults import FAULTS, Ordeal
from tests.support.live_seeds import mixed_seed, scattered_seed

GAMES = [adapter.catalog.game for adapter in live_adapters()]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL and a fork server")


def test_no_item_is_lost_doubled_or_reordered_and_no_check_is_false(tmp_path):
    assert Ordeal(scattered_seed(["alttp"] * 3, 1, locations=60), tmp_path).run(faults=120).keys() == FAULTS.keys()


def test_a_generated_room_of_every_game_is_played_to_every_goal(tmp_path):
    assert Ordeal(mixed_seed(GAMES, 1), tmp_path).run(faults=150).keys() == FAULTS.keys()
