import codecs
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.nodes import parse
from moonpearl.generator.settings.request import resolve
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.seeds.settings import load_requests
from tests.generator.settings.toy import TOY

pytestmark = pytest.mark.usefixtures("toy_game")


def resolved(source, seed=1, **flags):
    (request,) = load_requests([source], game="toy", **flags)
    return resolve(request, TOY, Stream(seed))


def refusal(*sources, **flags):
    with pytest.raises(BadInput) as error:
        load_requests(sources, **{"game": "toy"} | flags)
    return str(error.value)


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("GOAL: Fast Ganon", "goal", "fast_ganon"),
        ("goal: fast-ganon", "goal", "fast_ganon"),
        ("Progression Balancing: 07", "progression_balancing", 7),
        ("hints: No", "hints", False),
        ("hints: 'off'", "hints", False),
        ("hints: 0", "hints", False),
        ("entrances: off", "entrances", "none"),
        ("tokens: false", "tokens", "off"),
        ("crystals: '1'", "crystals", 1),
        ("crystals: 0", "crystals", 0),
        ("pieces: 30.0", "pieces", 30),
        ("goal: {ganon: 0, pedestal: 5}", "goal", "pedestal"),
        ("start: [bow, BOW, zeldas letter]", "start", ["Bow", "Bow", "Zelda's Letter"]),
        ("start: Bow, bombs (3)", "start", ["Bow", "Bombs (3)"]),
        ("start: Salt, Fine", "start", ["Salt, Fine"]),
        ("start: {Bow: 2}", "start", ["Bow", "Bow"]),
        ("start:", "start", []),
        ("local_items: [Bow, bow]", "local_items", ["Bow"]),
        ("extra: [Bow, Bow]", "extra", {"Bow": 2}),
        ("extra: {bow: 3, Bombs (3): 0}", "extra", {"Bow": 3}),
        ("plando_items: {link\N{RIGHT SINGLE QUOTATION MARK}s house: bow}", "plando_items", {"Link's House": "Bow"}),
        ("plando_entrances: {front door: cave}", "plando_entrances", {"Front Door": "Cave"}),
        ("layout: {copies: 2, weights: {a: .5}}", "layout", {"copies": 2, "weights": {"a": 0.5}, "strict": False}),
        (
            "layout: {Copies: '2', WEIGHTS: {A b: 1/4}}",
            "layout",
            {"copies": 2, "weights": {"a_b": 0.25}, "strict": False},
        ),
        ("goal: FastGanon", "goal", "fast_ganon"),
        ("goal: \uff47\uff41\uff4e\uff4f\uff4e", "goal", "ganon"),
        ("start: &mine [Bow]\nlocal_items: *mine", "local_items", ["Bow"]),
        ("<<: {goal: pedestal, pieces: 2}\npieces: 3", "pieces", 3),
    ],
)
def test_values_are_read_as_meant(line, name, value):
    settings, _ = resolved(line)
    assert (settings[name], type(settings[name])) == (value, type(value))
    assert complete(TOY, json.loads(json.dumps(settings))) == settings


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + b"goal: pedestal\r\nhints: no\r\n",
        "goal: pedestal\nhints: no\n".encode("utf-16"),
        b'{\n\t"goal": "pedestal",\n\t"hints": false\n}',
        b"---\ngoal: pedestal # why not\nhints: no\n---\n",
    ],
)
def test_files_as_editors_save_them(tmp_path, data):
    (path := tmp_path / "a.yaml").write_bytes(data)
    assert resolved(path) == resolved({"goal": "pedestal", "hints": False})


def test_an_emoji_as_json_writers_escape_it():
    assert load_requests([json.dumps({"name": "Ann 🌙"}).encode()], game="toy")[0].name == "Ann 🌙"


def test_the_order_of_a_document_changes_nothing():
    first, second = (resolved(f"layout: {{copies: 1, weights: {{{order}}}}}") for order in ("a: 1, b: 2", "b: 2, a: 1"))
    assert json.dumps(first) == json.dumps(second)


def test_every_mistake_is_listed_with_its_place(tmp_path):
    (first := tmp_path / "a.yaml").write_text("gaol: ganon\nentrances: crosed\nhints: on\nHints: off\nstart:\n- Bwo\n")
    (second := tmp_path / "b.yaml").write_text("name: a/b\ngoal: moon\nenemy shuffle: on\npreset: wlid\n")
    lines = refusal(first, second, tmp_path / "absent.yaml", overrides=["pieces=0", "oops"]).splitlines()
    assert lines[0] == "There are 11 mistakes."
    for place, words in [
        ("a.yaml:1", "Did you mean 'goal'?"),
        ("a.yaml:2", "Did you mean 'crossed'?"),
        ("a.yaml:4", "repeated"),
        ("a.yaml:6", "Did you mean 'Bow'?"),
        ("b.yaml:1", "file name"),
        ("b.yaml:2", "There is no moon"),
        ("b.yaml:3", "The engine has none"),
        ("b.yaml:4", "Did you mean 'wild'?"),
        ("absent.yaml", "Cannot read"),
        ("overrides pieces=0", "from 1 to 99"),
        ("overrides oops", "KEY=VALUE"),
    ]:
        assert any(place in line and words in line for line in lines), place


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("goal: {ganon: 0}", "every weight is zero"),
        ("goal: {ganon: -1, pedestal: 1}", "negative"),
        ("goal: {ganon: .inf}", "must be a number"),
        ("goal: {ganon: 1/0}", "must be a number"),
        ("goal: {ganon: 1, gannon: 0}", "Did you mean 'ganon'"),
        ("hints: {on: 1, yes: 2}", "two weights"),
        ("goal: [ganon]", "not a list"),
        ("goal:", "cannot be nothing"),
        ("tokens: on", "It takes off, dungeons, all"),
        ("crystals: yes", "cannot be 'yes'"),
        ("pieces: " + "9" * 5000, "from 1 to 99"),
        ("pieces: 1..100", "from 1 to 99"),
        ("extra: {Bow: 10}", "from 0 to 9"),
        ("plando_items: {Link's House: Bow, Links House: Bow}", "repeated"),
        ("layout: {copies: many}", "$.copies"),
        ("- goal", "must be a map"),
        ("goal: [", "not YAML"),
        ("```yaml\ngoal: ganon\n```", "Remove the ```"),
        ('// mine\n{"goal": "ganon",\n"hints": 1}', "comment"),
        ("goal:\xa0ganon\nhints: no", "no-break"),
        ("goal:\n\tganon: 1", "not tabs"),
        ("crystals: -1", "cannot be '-1'"),
        ("goal: ganon\n---\ngoal: ganon", "settings:3: a second YAML document"),
        ("goal: !!python/name:os.system x", "tags"),
        ("start: &a [*a]", "alias"),
        ("goal: \0", "not UTF-8 text"),
        ("game: other toy", "but game says toy"),
        ("game: tyo", "Did you mean 'toy'"),
        pytest.param("[" * 500_000, "nest", id="deep"),
        pytest.param("#" * (2**20 + 1), "1 MiB", id="large"),
        pytest.param(f"start: [{'Bow,' * 10_000}]", "10,000 nodes", id="many"),
        pytest.param(f"start: {'Bow,' * 10_001}", "10,000", id="many commas"),
        pytest.param(f"a: &a {'x' * 400_000}\nb: [*a, *a]", "1 MiB", id="long alias"),
        pytest.param(
            "k0: &k0 [x, x]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(30)),
            "10,000 nodes",
            id="aliases",
        ),
    ],
)
def test_bad_input_names_the_cause(text, words):
    assert words in refusal(text)


def test_a_mapping_has_the_same_limits():
    endless = {}
    endless["layout"] = endless
    assert "nested past" in refusal(endless)


@given(st.text("ab:-[]{},&*!|>?#'\"\n \t\\%<", max_size=30))
def test_any_text_is_parsed_or_refused(text):
    try:
        assert parse(text, "text").place.startswith("text")
    except BadInput as error:
        assert str(error).startswith("text:")


def test_flags_win_over_the_file_and_the_file_over_its_preset():
    settings, notices = resolved("preset: Wild\nhints: on\ngoal: ganon", overrides=["Goal=fast_ganon", "start=[Bow]"])
    assert (settings["entrances"], settings["hints"], settings["goal"]) == ("crossed", True, "fast_ganon")
    assert settings["start"] == ["Bow"]
    assert notices == ["This leaves out enemies."]
    assert resolved("preset: wild", preset="default")[0]["entrances"] == "none"


def test_players_and_names():
    assert [request.name for request in load_requests(["game: toy\nname: No"], players=2)] == ["No1", "No2"]
    assert [request.name for request in load_requests(game="Toy", players=3)] == [None] * 3
    assert "differ by more than case" in refusal("name: Ann", "name: ANN")
    assert "1 to 255" in refusal(players=256)
    assert "1 to 255" in refusal(players=0)
    assert "do not match" in refusal("", "", players=3)
    assert "no game is named" in refusal(game=None)


def test_weights_are_drawn_in_proportion_and_independently():
    (alone,) = load_requests(["goal: {ganon: 75%, fast_ganon: 1/4}"], game="toy")
    (more,) = load_requests(["hints: random\ngoal: {ganon: 3, fast_ganon: 1}\ncrystals: 2..4"], game="toy")
    rolls = [resolve(more, TOY, Stream(seed))[0] for seed in range(600)]
    assert 410 < Counter(roll["goal"] for roll in rolls)["ganon"] < 490
    assert {(roll["crystals"], roll["hints"]) for roll in rolls} == {(n, on) for n in (2, 3, 4) for on in (True, False)}
    assert [resolve(alone, TOY, Stream(seed))[0]["goal"] for seed in range(50)] == [roll["goal"] for roll in rolls[:50]]


def test_the_order_of_a_map_and_the_form_of_an_accent_change_nothing():
    first = "name: Zo\u00eb\ngoal: {ganon: 3, pedestal: 1}\nplando_items: {Link's House: Bow, Old Well: Bow}"
    second = "plando_items: {Old Well: Bow, Link's House: Bow}\ngoal: {pedestal: 1, ganon: 3}\nname: Zoe\u0308"
    assert load_requests([second], game="toy")[0].name == "Zo\u00eb"
    for seed in range(10):
        assert json.dumps(resolved(first, seed)) == json.dumps(resolved(second, seed))


def test_forced_and_clashing_settings():
    settings, notices = resolved("goal: pedestal\ncrystals: 3")
    assert (settings["crystals"], notices) == (7, ["crystals was 3 and is now 7."])
    with pytest.raises(BadInput, match="clashes"):
        resolved("goal: pedestal\nentrances: crossed")
    with pytest.raises(BadInput, match="both list Bow"):
        resolved("local_items: Bow\nnon_local_items: Bow")
    settings, notices = resolved("goal: {pedestal: 9, ganon: 1}\nentrances: crossed")
    assert settings["goal"] == "ganon"
    assert "drawn again" in notices[0]


def test_stored_settings_are_completed():
    settings = complete(TOY, {"goal": "pedestal"})
    assert settings == resolved("goal: pedestal")[0]
    assert settings["progression_balancing"] == 50


@pytest.mark.parametrize(
    "stored",
    [
        {"gaol": "ganon"},
        {"goal": "Ganon"},
        {"goal": ["ganon"]},
        {"crystals": True},
        {"hints": 1},
        {"pieces": 100},
        {"start": [["Bow"]]},
        {"extra": {"Bow": "1"}},
        {"plando_items": {"Old Well": None}},
        {"layout": {}},
    ],
)
def test_damaged_stored_settings_are_refused(stored):
    with pytest.raises(BadInput, match=next(iter(stored))):
        complete(TOY, stored)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('// exported today\n\n{\n  "game": "toy",\n  "name": "Bob"\n}', "Start a comment with #"),
        ("name: Bob \N{WOMAN}\N{ZERO WIDTH JOINER}\N{PERSONAL COMPUTER}", "invisible character U+200D"),
        ("name: Bob\N{ZERO WIDTH SPACE}", "invisible character U+200B"),
    ],
)
def test_a_refusal_names_a_cause_that_is_hard_to_see(text, cause):
    assert cause in refusal(text)
