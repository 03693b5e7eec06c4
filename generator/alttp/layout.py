"""Draws an entrance layout in which the world's items open all that they open with the doors unmoved."""

from collections.abc import Mapping

from moonpearl.generator.alttp.doors import DOORS, HOUSE, Links, coupled_exits, unshuffled
from moonpearl.generator.alttp.items import all_items
from moonpearl.generator.alttp.map import DOOR_REGIONS, EVENTS, LOGIC
from moonpearl.generator.alttp.modes import Mode, mode_of
from moonpearl.generator.alttp.wiring import bare_setup, door_wiring
from moonpearl.generator.entrances.pool import Pool, pinned
from moonpearl.generator.entrances.shuffler import Verdict, shuffle
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_NEEDED_EVENTS = [event for event in EVENTS if event not in ("Victory", "Key Shop", "Arrow Shop")]
_TWINS = (
    sorted(cave for cave in DOORS.caves.values() if cave.endswith("Healer Fairy")),
    ["Bonk Fairy (Dark)", "Bonk Fairy (Light)"],
    ["Fortune Teller (Light)", "Lake Hylia Fortune Teller"],
)


def pools_of(mode: Mode, settings: Settings) -> list[Pool]:
    pins = {door: to for door, to in settings["plando_entrances"].items() if mode.fixed.get(door) != to}
    return pinned(mode.pools, pins) + ([mode.exit_pool] if mode.exit_pool else [])


def split_layout(mode: Mode, layout: Mapping[str, str]) -> tuple[Links, Links]:
    entrances = mode.fixed | {door: to for door, to in layout.items() if door in DOOR_REGIONS}
    if not mode.exit_pool:
        return entrances, coupled_exits(entrances)
    coupled = mode.fixed | {door: to for door, to in entrances.items() if to == HOUSE}
    return entrances, coupled_exits(coupled) | {
        mouth: layout[mouth] for mouth in mode.exit_pool.sources if mouth in layout
    }


def shuffle_entrances(settings: Settings, rolls: Rolls, stream: Stream) -> tuple[Links, Links]:
    mode, inverted = mode_of(settings["world"], settings["entrances"]), settings["world"] == "inverted"
    equipped = LOGIC.search(bare_setup(settings, rolls))
    equipped.collect(all_items(settings).elements())

    def explore(entrances: Links, exits: Links) -> tuple[FastSearch, set[str]]:
        search = equipped.copy()
        search.connect(door_wiring(entrances, exits))
        return search, {*search.collect(()), *filter(search.has_event, _NEEDED_EVENTS)}

    # That is everything, unless the settings take an item away.
    _, wanted = explore(unshuffled(inverted), coupled_exits(unshuffled(inverted)))

    def judge(layout: Mapping[str, str]) -> Verdict:
        search, reached = explore(*split_layout(mode, layout))
        missed = len(wanted - reached)
        return Verdict(missed, [source for source in layout if not search.can_pass(source)] if missed else ())

    entrances, exits = split_layout(mode, shuffle(pools_of(mode, settings), judge, stream))
    return {door: entrances[door] for door in unshuffled(inverted)}, exits


def twins_in_order(entrances: Links, planned: Links) -> Links:
    """Rename caves that are one room to the game in order of their doors, as `inspect` must when it reads them."""
    renamed: Links = {}
    for twins in _TWINS:
        doors = sorted(door for door, cave in entrances.items() if cave in twins and door not in planned)
        renamed.update(zip(doors, (cave for cave in twins if cave not in planned.values()), strict=False))
    return renamed
