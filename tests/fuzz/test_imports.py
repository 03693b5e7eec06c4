"""Other tools' files and settings strings."""

import json

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.settings.request import resolve
from moonpearl.model.streams import Stream
from moonpearl.seeds.imports.ootr.settings_string import decode, encode
from moonpearl.seeds.settings import load_requests
from tests.fuzz.damage import damaged_data, fuzz, works_or_is_refused
from tests.support.importer import OCARINA, ZELDA, alttpr, archipelago, coded, mystery

_STEP = {"percentage": 50, "options": {ZELDA: {"swordless": {"true": 1, "false": 1}, "+local_items": ["Lamp"]}}}
_TRIGGER = {"option_category": ZELDA, "option_name": "goal", "option_result": "pedestal", **_STEP}
_BLOCKS = [{"items": {"Lamp": 1}, "locations": ["Hobo", "Library"], "count": 1}, {"item": "Cape", "location": "Hobo"}]
_CUSTOM = {"item": {"count": {"Lamp": 2}, "overflow": {"count": {"Sword": 2}}}, "rom.timerMode": "stopwatch"}
_HUNT = {"goal": [5, 7], "pool": [6, 9], "min_difference": {"0": 1, "2": 1}}
_RULE = {"conditions": [{"Key": "goals", "Value": "ganon"}], "actions": {"hints": {"on": 1}}}
FILES = {
    "zelda": archipelago(
        root={"triggers": [_TRIGGER], "linked_options": [_STEP], "quantity": 2, "name": {"A{number}": 1}},
        goal={"ganon": 1, "pedestal": 1},
        crystals_needed_for_gt="random-range-low-2-5",
        start_inventory={"Lamp": 1},
        plando_items=_BLOCKS,
        plando_connections=[{"entrance": "Dam", "exit": "Library", "direction": "both"}],
    ),
    "ocarina": archipelago(OCARINA, logic_tricks=["Fewer Tunic Requirements"], key_rings="choose", bridge="tokens"),
    "metroid": archipelago("Super Metroid", objective=["kill two G4"], energy_qty="sparse", super_qty=30),
    "preset": alttpr(
        {"customizer": True, "forced_locations": [{"item": "Cape:1", "locations": [coded("Hobo")]}]},
        custom=_CUSTOM,
        crystals={"ganon": "random", "tower": 7},
        eq=["BossHeartContainer"] * 4,
        l={coded("Library"): "Lamp:1"},
        drops={"0": ["auto_fill"]},
    ),
    "mystery": mystery(
        subweights={"a": {"chance": 1, "weights": {"goals": "triforce-hunt"}}, "b": {"chance": 2, "weights": {}}},
        customizer={"eq": {"Bottle1": {"0": 1, "2": 1}}, "custom": {"region.wildKeys": True}, "triforce-hunt": _HUNT},
        rules=[_RULE],
    ),
    "smz3": {"randomizer": "smz3", "settings": {"smlogic": "hard", "initialitems": "Boots:1", "players": 1}},
    "presets": {"One": {"aliases": ["o"], "bridge": "open", "allowed_tricks": [], "starting_items": {"Bow": 1}}},
    "plando": {
        ":version": "8.2",
        "settings": {"world_count": 2, "shopsanity": "4", "mq_dungeons_mode": "specific", "mq_dungeons_specific": []},
        "randomized_settings": {"World 1": {"trials": 2}},
        "item_pool": {"Bow": 1},
        "dungeons": {"Deku Tree": "mq"},
        "empty_dungeons": {"Deku Tree": False},
        "trials": {"Fire": "active"},
        "songs": {"Suns Song": None},
        "entrances": {"Kokiri Forest -> KF Storms Grotto": {"region": "HF Open Grotto", "from": "Hyrule Field"}},
        "locations": {"World 1": {"KF Shop Item 7": {"item": "Bow", "price": 5, "player": 2}, "LH Sun": ["Bow"]}},
    },
}


@pytest.mark.parametrize("name", FILES)
@fuzz(30)
def test_a_damaged_file(name, draw):
    with works_or_is_refused():
        for request in load_requests([json.dumps(damaged_data(draw, FILES[name])).encode()])[:1]:
            resolve(request, generator_of(request.game), Stream("fuzz"))


@fuzz(200)
def test_a_damaged_settings_string(draw):
    letters = list(encode({"allowed_tricks": ["logic_fewer_tunic_requirements"], "bridge": "tokens"}))
    for _ in range(draw.choice([1, 2, 9])):
        letters[draw.randrange(len(letters))] = draw.choice([*"AB29Z1 \u017f", "", "99"])
    with works_or_is_refused():
        assert decode("".join(letters)).keys() == decode(encode({})).keys()
