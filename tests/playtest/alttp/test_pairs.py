"""Every step, for each pair of world state and entrance mode. Each takes a minute or two."""

import pytest

from moonpearl.playtest.alttp import ENTRANCE_MODES, WORLD_STATES, pair
from tests.playtest.alttp.support import failures, image_of, pearl_of


@pytest.mark.parametrize("world", WORLD_STATES)
@pytest.mark.parametrize("mode", ENTRANCE_MODES)
def test_a_whole_seed_plays(world, mode):
    pearl = pearl_of(*pair(world, mode).settings)
    assert failures(pearl, image_of(pearl), ".*") == []
