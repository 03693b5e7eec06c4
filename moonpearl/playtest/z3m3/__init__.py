"""Z3M3's playtest: the steps of both games, and the portals between them."""

from collections.abc import Sequence
from functools import partial

from moonpearl.model.seed import Pearl
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.game import Playtest, SuiteSeed
from moonpearl.playtest.steps import Step
from moonpearl.playtest.super_metroid.escape import escape_steps
from moonpearl.playtest.super_metroid.standalone import OTHER_PREFERENCES, zebes_steps
from moonpearl.playtest.z3m3.hyrule import hyrule_steps
from moonpearl.playtest.z3m3.keycards import keycard_steps
from moonpearl.playtest.z3m3.portals import portal_steps
from moonpearl.playtest.z3m3.tour import JoinedTour, expect_one_file

_KEYSANITY = (
    "key_shuffle=keysanity",
    "doors=areas",
    "goal=fast_ganon",
    "tourian_bosses=2",
    "starting_items=[Morph Ball, Energy Tank, Reserve Tank, Norfair L1 Card, Pegasus Boots, Progressive Sword]",
)


class Z3m3Playtest(Playtest):
    suite = (
        SuiteSeed("both original maps"),
        SuiteSeed("keysanity and areas, in a multiworld", _KEYSANITY, players=2, options=OTHER_PREFERENCES),
        SuiteSeed("rooms", ("doors=rooms", "elevators=true", "goal=all_dungeons")),
    )

    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        tour = JoinedTour(pearl, emulator, client)
        return [
            *zebes_steps(tour),
            Step("file", "No file but A can be chosen", partial(expect_one_file, tour)),
            *keycard_steps(tour),
            *escape_steps(tour, tour.beat_both_final_bosses),
            *portal_steps(tour),
            *hyrule_steps(tour),
        ]


PLAYTEST = Z3m3Playtest()
