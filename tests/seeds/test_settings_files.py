"""Several players from one file or folder, and flags in a seed of several games."""

from collections import Counter

import pytest

import moonpearl
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests


def names(*files, **flags):
    return [request.name for request in load_requests(files, **flags)]


def test_a_folder_gives_its_settings_files_in_order(tmp_path, cli):
    folder = tmp_path / "players"
    (folder / "old").mkdir(parents=True)
    (folder / "b.YML").write_text("game: golden_sun\nname: Bob")
    (folder / "A.json").write_text('{"game": "golden_sun", "name": "Ann"}')
    for other in (".hidden.yaml", "~$lock.yaml", "picture.png", "notes.md", "old/c.yaml"):
        (folder / other).write_text("nonsense")
    assert names(folder) == ["Ann", "Bob"]
    assert cli("generate", folder, "--out", tmp_path / "run").status == 0
    assert sorted(path.name for path in (tmp_path / "run").glob("*.pearl")) == ["Ann.pearl", "Bob.pearl"]


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="has 0 settings files"):
        load_requests([tmp_path])


def test_named_documents_are_players_and_quantity_repeats_one():
    text = "game: alttp\nname: Ann\n---\ngame: golden_sun\nname: Bob\nquantity: 2\n"
    assert [(each.name, each.game) for each in load_requests([text])] == [
        ("Ann", "alttp"),
        ("Bob1", "golden_sun"),
        ("Bob2", "golden_sun"),
    ]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["P{player}", "P{player}"], ["P1", "P2"]),
        (["Ann", "B{number}", "B{number}"], ["Ann", "B1", "B2"]),
        (["B{NUMBER}", "B{NUMBER}", "C{PLAYER}"], ["B", "B2", "C3"]),
        (["Ann", "B%player%"], ["Ann", "B2"]),
        (["SixteenLettersOK{number}"] * 2, ["SixteenLettersO1", "SixteenLettersO2"]),
        (["{0.__class__}"], ["{0.__class__}"]),
    ],
)
def test_placeholders_are_filled_in(written, expected):
    assert names(*({"game": "golden_sun", "name": name} for name in written)) == expected


def test_the_api_numbers_names_across_files():
    one = moonpearl.parse_settings("game: golden_sun\nname: P{number}\nquantity: 2")
    assert (one.players, one.name) == (2, "P1")
    assert [each.name for each in moonpearl.generate([one, one], number=1).players] == ["P1", "P2", "P3", "P4"]


@pytest.mark.parametrize("quantity", ["0", "256", "some", "[1]"])
def test_a_bad_quantity_is_refused(quantity):
    with pytest.raises(BadInput, match="number of players must be from 1 to 255"):
        load_requests([f"game: golden_sun\nquantity: {quantity}"])


def test_quantities_cannot_add_up_past_the_limit():
    with pytest.raises(BadInput, match="1 to 255 worlds, and this asks for 400"):
        load_requests(["game: golden_sun\nquantity: 200"] * 2)


ONE_OF = """
hints: off
one_of:
  - {weight: 3, game: alttp, name: {Ann: 1, Amy: 1}}
  - {weight: 1, game: golden_sun, name: Gus}
  - {weight: 0, game: oot}
"""


def test_one_of_draws_the_game_and_the_name_by_weight():
    (request,) = load_requests([ONE_OF])
    drawn = Counter(request.drawn(Stream("draw", number)).name for number in range(2000))
    assert drawn.keys() == {"Ann", "Amy", "Gus"}
    assert all(abs(drawn[name] - expected) < 80 for name, expected in (("Ann", 750), ("Amy", 750), ("Gus", 500)))
    worlds = [generate_seed([request], number).seed.worlds[0] for number in range(8)]
    assert {(world.game, world.name == "Gus", world.settings["hints"]) for world in worlds} == {
        ("alttp", False, False),
        ("golden_sun", True, False),
    }


def test_a_settings_file_may_be_a_table():
    text = """
        game: alttp
        _mood: {calm: 1, wild: 1}
        hints: {when: {_mood: wild}, then: off}
        world: {follow: _mood, as: {calm: open, wild: inverted}}
    """
    requests = load_requests([text], overrides=["goal=pedestal"])
    rolled = [generate_seed(requests, number).seed.worlds[0].settings for number in range(6)]
    assert {(each["world"], each["hints"], each["goal"]) for each in rolled} == {
        ("open", True, "pedestal"),
        ("inverted", False, "pedestal"),
    }


def test_set_applies_to_the_games_that_have_the_setting():
    files = [{"game": "alttp"}, {"game": "golden_sun"}, {"game": "oot"}]
    overrides = ["goal=pedestal", "ship=from_start", "progression_balancing=0"]
    assert [set(each.choices) for each in load_requests(files, overrides=overrides)] == [
        {"goal", "progression_balancing"},
        {"ship", "progression_balancing"},
        {"progression_balancing"},
    ]
    with pytest.raises(BadInput, match="no setting 'sihp'"):
        load_requests(files, overrides=["sihp=from_start"])


def test_a_file_names_a_shipped_table_or_holds_one_and_never_opens_another(tmp_path):
    (named,) = load_requests(["game: alttp\nrandom_settings: alttp-daily\ngoal: pedestal"])
    (held,) = load_requests(["game: alttp\nrandom_settings:\n  game: alttp\n  swords: {assured: 1, vanilla: 1}"])
    assert named.secret and named.table.source == "alttp-daily" and named.choices == {"goal": "pedestal"}
    assert held.secret and held.table.settings == ("swords",)
    (tmp_path / "table.yaml").write_text("game: alttp\nswords: {assured: 1}")
    for game, table in (("alttp", tmp_path / "table.yaml"), ("oot", "alttp-daily")):
        with pytest.raises(BadInput, match="random_settings"):
            load_requests([f"game: {game}\nrandom_settings: {table}"])
