"""Settings as fields, their conflicts, and the map's layout."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.settings.choices import base_choices, presets_of
from moonpearl.generator.tracking.rules import Side
from moonpearl.seeds.settings import load_requests
from moonpearl.web import door_map, fields
from moonpearl.web.drafts import Draft
from moonpearl.web.loading import Upload, drafts_in

UNUSUAL = """
game: oot
name: "null"
trials: {0: 1, 2..4: 1/3, random: 0.5}
open_forest: random
chicken_count: 1..3
starting_items: {Bow: 2, Zeldas Lullaby: 1}
allowed_tricks: [logic_dc_jump]
misc_hints: []
plando_items: {KF Kokiri Sword Chest: Bow}
"""


@pytest.mark.parametrize("name", GAMES)
def test_every_default_and_preset_reads_back_from_its_fields(name):
    game = generator_of(name)
    for preset in (None, *presets_of(game)):
        choices = base_choices(game, preset)
        assert fields.read_texts(game, fields.texts_of(game, choices)) == (choices, {})


def test_a_loaded_file_is_saved_with_the_same_meaning():
    (request,) = load_requests([UNUSUAL])
    (draft,) = drafts_in(Upload([("unusual.yaml", UNUSUAL.encode())]))
    assert load_requests([draft.file_text()]) == [request]


@pytest.mark.parametrize(
    ("first", "second", "changes"),
    [
        ({"logic": "minor_glitches"}, ("entrances", "full"), {"logic": "no_glitches"}),
        ({"item_pool": "crowd_control"}, ("entrances", "full"), {"item_pool": "expert"}),
        ({"entrances": "full", "world": "retro"}, ("dungeon_items", "mc"), {"entrances": "none"}),
        ({"entrances": "full"}, ("item_pool", "crowd_control"), {"entrances": "none"}),
        ({"entrances": "full"}, ("logic", "overworld_glitches"), {"entrances": "none"}),
        ({"entrances": "full"}, ("logic", "none"), {}),
        ({"entrances": "full"}, ("dungeon_items", "full"), {}),
        ({"placement": "basic", "goal": "random"}, ("entrances", "full"), {"placement": "advanced"}),
        ({"entrances": "random"}, ("placement", "basic"), {}),
    ],
)
def test_the_last_choice_stands(first, second, changes):
    draft = Draft("alttp")
    draft.update(first | dict([second]))
    resolution = draft.resolve_conflicts(second[0])
    assert resolution.changes == changes
    assert len(resolution.notices) == len(changes)
    assert draft.texts().items() >= (first | dict([second]) | changes).items()


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=16))
def test_the_map_shows_each_note_once_and_no_boxes_overlap(pairs):
    drawn = door_map.lay_out((Side(f"{n}a", str(a)), Side(f"{n}b", str(b))) for n, (a, b) in enumerate(pairs))
    assert len(drawn.joins) + sum(len(place.ends) for place in drawn.places) == len(pairs)
    assert all(place.y + place.height <= drawn.height for place in drawn.places)
    for upper, lower in combinations(sorted(drawn.places, key=lambda place: place.y), 2):
        assert upper.x != lower.x or upper.y + upper.height < lower.y


@pytest.mark.parametrize("name", GAMES)
def test_a_form_has_each_setting_once_under_the_games_headings(name):
    game = generator_of(name)
    shown = [option.name for options in fields.layout_of(game)["sections"].values() for option in options]
    assert sorted(shown) == sorted(base_choices(game, None))
    assert game.headings.keys() <= set(shown)
