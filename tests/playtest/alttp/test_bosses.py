"""Each boss in each room that it may have, in the running game."""

import pytest

from moonpearl.model.alttp.bosses import ARENAS, BOSSES
from tests.playtest.alttp.support import failures, image_of, pearl_of


@pytest.mark.parametrize("swords", ["randomized", "swordless"])
@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_can_be_beaten_and_leaves_item_and_prize_wherever_it_may_stand(boss, swords):
    pearl = pearl_of("boss_shuffle=random", f"swords={swords}")
    rooms = [name for name, arena in ARENAS.items() if boss in arena.allowed]
    pearl.world.rolls["bosses"] |= dict.fromkeys(rooms, boss)
    kinds = "boss|prize" if swords == "randomized" else "boss"
    assert failures(pearl, image_of(pearl), kinds, "|".join(rooms).replace("Thieves ", "Thieves'? ")) == []
