"""The steps of Zebes, and the seeds that the suite plays."""

from collections.abc import Iterator, Sequence
from functools import partial

from moonpearl.model.seed import Pearl
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.game import Playtest, SuiteSeed
from moonpearl.playtest.steps import Step
from moonpearl.playtest.super_metroid.doors import door_steps
from moonpearl.playtest.super_metroid.escape import escape_steps
from moonpearl.playtest.super_metroid.items import item_steps
from moonpearl.playtest.super_metroid.live_play import client_steps
from moonpearl.playtest.super_metroid.preferences import preference_steps
from moonpearl.playtest.super_metroid.saves import play_another_file, save_steps
from moonpearl.playtest.super_metroid.tour import Tour
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE

_STARTING_ITEMS = "starting_items=[Morph Ball, Spazer, Plasma Beam, Energy Tank, Reserve Tank, Missile, Missile]"
OTHER_PREFERENCES: dict[str, str | bool] = {
    "buttons": "y-b-a-x-select",
    "moonwalk": True,
    "energy_beep": "off",
    "no_music": True,
    "flashing": "original",
    "shaking": "on",
}


def zebes_steps(tour: Tour) -> Iterator[Step]:
    """Those that Z3M3 has too, but for the escape."""
    yield Step("new file", "Starts at the ship", tour.start_new_file, essential=True)
    for steps in (preference_steps, client_steps, door_steps, item_steps, save_steps):
        yield from steps(tour)


class SuperMetroidPlaytest(Playtest):
    suite = (
        SuiteSeed("the original map"),
        SuiteSeed(
            "areas, in a multiworld",
            ("doors=areas", "elevators=true", "tourian_bosses=2", _STARTING_ITEMS),
            players=2,
            options=OTHER_PREFERENCES,
        ),
        SuiteSeed("rooms", ("doors=rooms", "elevators=true")),
    )

    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        tour = Tour(pearl, emulator, client, STANDALONE)
        files = [
            Step("file", f"File {name}", partial(play_another_file, tour, file)) for file, name in enumerate("BC", 1)
        ]
        return [*zebes_steps(tour), *files, *escape_steps(tour)]
