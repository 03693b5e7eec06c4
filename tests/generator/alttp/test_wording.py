import re

import pytest

from moonpearl.generator.alttp import GAME
from moonpearl.generator.alttp.hints import tile_hints
from moonpearl.generator.alttp.wording import door_hint, spoken_names
from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.spoken import spoken_player
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from tests.support.seeds import generated

READS_AS_A_KEY = re.compile(r"[()_/]| - |Ganons|Agahnims|Thieves Town|Progressive|Healer Fairy|\bExit\b")


def test_every_door_interior_place_and_item_has_a_spoken_name():
    doors, interiors = GAME.movable_entrances
    said = [
        *(spoken_names().doors[door] for door in doors),
        *(spoken_names().interiors[interior] for interior in interiors),
        *map(CATALOG.spoken, (*GAME.locations, *CATALOG.item_ids)),
    ]
    assert [words for words in said if READS_AS_A_KEY.search(words)] == []


def test_no_two_doors_or_locations_sound_alike():
    for world in ("open", "inverted"):
        doors = generated(f"world={world}", "entrances=simple").seed.worlds[0].entrances
        assert len({spoken_names().doors[door] for door in doors}) == len(doors)
    assert len(set(map(CATALOG.spoken, GAME.locations))) == len(GAME.locations)


def test_a_door_hint_is_a_sentence():
    assert re.fullmatch(r"[A-Z].* leads to .*[a-z]\.", door_hint("Turtle Rock", "Turtle Rock Exit (Front)"))


def test_only_a_tile_jokes_about_being_one():
    made = generated()
    hints = [hint for number in range(30) for hint in tile_hints(made.seed.worlds[0], made.multiverse, Stream(number))]
    jokes = [hint for hint in hints if hint.kind == "junk" and " tile" in hint.text]
    assert jokes
    assert all(hint.spot.startswith("telepathic_tile") for hint in jokes)


@pytest.mark.parametrize(
    ("name", "said"),
    [("Ann_2", "Ann_2"), ("Zoë", "Zoë"), ("勇者リンク", "Player 3"), ("勇者99", "Player 3 99"), ("★", "Player 3")],
)
def test_a_name_that_the_game_cannot_spell_gives_way_to_a_number(name, said):
    assert spoken_player(name, 3) == said


def test_hints_name_such_a_player_by_number(tmp_path):
    files = [tmp_path / "1.yaml", tmp_path / "2.yaml"]
    for file, name in zip(files, ("Ann", "勇者リンク"), strict=True):
        file.write_text(f"game: alttp\nname: {name}\n", encoding="utf-8")
    said = " ".join(hint.text for hint in generate_seed(load_requests(files), 1).seed.worlds[0].hints)
    assert said.isascii()
    assert "Player 2" in said
