import json
import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.generator.settings.nodes import from_data, parse
from moonpearl.generator.settings.request import resolve
from moonpearl.generator.tables.questions import ask
from moonpearl.generator.tables.table import read_table
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.tables import answer_text, load_table, roll_table
from tests.generator.settings import toy


def table_of(source):
    root = parse(source, "t") if isinstance(source, str) else from_data(source, "t")
    return read_table(root, "t", ["toy"], lambda name: toy.TOY)


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        ("a: {x: 0.1, y: 20%, z: 7/10}", "a=x,y", "3/10"),
        ("a: {1..4: 1, 4: 1}", "a=4", "5/8"),
        ("a: {weights: {when: 1, range: 3}}", "a=range", "3/4"),
        ('{"a": {"1..2": 1}, "b": {"range": [1, "a"]}}', "b=2", "1/4"),
        ("a: {1: 1, true: 3}", "a=1", "1/4"),
        ("a: {x: 1, unset: 3}", "a=unset", "3/4"),
        ("b: {range: [a - 1, a+1]}\na: 1..2", "b=2", "1/3"),
        ("a-1: 3\nb: {range: [1, a-1]}", "b=3", "1/3"),
        ("a: 0..3\nb: {when: {a: {not: 0}}, then: {range: [1, a]}}", "b=unset", "1/4"),
        ("a: 1..9\nb: {when: {a: [1..2, 9]}, then: [x], else: []}", "b=[]", "2/3"),
        ("a: {x: 1, y: 1}\nb: {follow: a, chance: 50%, as: {x: z}}", "a=y b=z", "1/8"),
        ("g: {group: {off: 1, on: 2, alone: 4}, members: [a, b]}", "a=on b=on", "3/7"),
        ("game: toy\ngoal: random", "goal=Fast-Ganon hints=on", "1/3"),
        ("game: toy\npreset: wild\ntokens: {when: {pieces: 3}, then: all}", "tokens=off", "1/2"),
        ("game: toy\ng: {group: {on: 1, off: 3}, members: {hints: , tokens: {on: all}}}", "tokens=off", "3/4"),
        ("game: toy\n_n: 0..9\ncrystals: {when: {_n: 0..7}, then: {follow: _n}}", "crystals=7", "3/10"),
    ],
)
def test_forms(text, terms, expected):
    assert ask(table_of(text), terms.split()).probability == Fraction(expected)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", "t:", "draws nothing"),
        ("a: 1\nb: {x: 0, y: 0}", "t:2", "every weight is zero"),
        ("a:\n x: 1\n y: -1", "t:3", "negative"),
        ("a: {follow: b}\nb: {when: {c: 1}, then: 1}\nc: {range: [1, a]}", "t:3", "a needs b needs c needs a"),
        ("a: {follow: a}", "t:1", "cycle"),
        ("first: 1\nb: {follow: frist}", "t:2", "Did you mean 'first'?"),
        ("a: {north: 1}\nb: {when: {a: nroth}, then: 1}", "t:2", "Did you mean 'north'?"),
        ("a: 1\nb: {follow: a, chanse: 1}", "t:2", "Did you mean 'chance'?"),
        ("a: 1\nb: {follow: a, chance: 2}", "t:2", "from 0 to 1"),
        ("a: 1\nb: {follow: a, else: 2}", "t:2", "never drawn"),
        ("a: 1\nb: {when: {a: 1}}", "t:2", "needs a `then`"),
        ("a: 0..3\nb: {range: [1, a]}", "t:2", "no number in its range when a is 0"),
        ("a: 1\ng: {group: {on: 1}, members: [a]}", "t:2", "repeated"),
        ("g: {group: {on: 0}, members: [a]}", "t:1", "every weight is zero"),
        ("g: {group: {on: 1}}", "t:1", "needs `members`"),
        ("a: 1\nb: 1..999999999999999999", "t:2", "too large"),
        ("a: 1..900\nb: 1..900\nc: {range: [a, b + 900]}", "t:3", "too large"),
        ("game: tyo\na: 1", "t:1", "Did you mean 'toy'?"),
        ("game: toy\ngaol: ganon", "t:2", "Did you mean 'goal'?"),
        ("game: toy\ngoal: {ganon: 9, moon: 1}", "t:2", "There is no moon"),
        ("game: toy\npieces: 1..8\ncrystals: {follow: pieces}", "t:3", "can roll 8, which the game refuses"),
    ],
)
def test_bad_tables_are_refused_with_the_place(text, place, words):
    with pytest.raises(BadInput) as error:
        table_of(text)
    assert str(error.value).startswith(place)
    assert words in str(error.value)


@pytest.mark.parametrize(
    "draws",
    ["goal: {ganon: 9999, pedestal: 1}\nentrances: {none: 9999, crossed: 1}", "goal: pedestal\nentrances: crossed"],
)
def test_a_clash_is_found_on_loading_however_rare(draws, tmp_path, monkeypatch):
    toy.install(monkeypatch)
    (path := tmp_path / "t.yaml").write_text(f"game: toy\n{draws}")
    with pytest.raises(BadInput, match=r"t\.yaml:2: .*clashes"):
        load_table(path)


def test_a_question_too_large_to_solve_names_its_place():
    pairs = list(combinations("abcdef", 2))
    text = "".join(f"{key}: 1..30\n" for key in "abcdef")
    text += "".join(f"{a}{b}: {{when: {{{a}: 1, {b}: 1}}, then: 1, else: 0}}\n" for a, b in pairs)
    with pytest.raises(BadInput, match=r"t:\d+: .* too large"):
        ask(table_of(text), [f"{a}{b}=0" for a, b in pairs])


def test_a_long_chain_written_backwards():
    text = "".join(f"k{n}: {{follow: k{n + 1}}}\n" for n in range(900)) + "k900: 1..3"
    assert ask(table_of(text), ["k0=2"]).probability == Fraction(1, 3)


WEIGHTS = st.lists(st.integers(1, 9), min_size=3, max_size=3)
STEPS = st.lists(st.tuples(WEIGHTS, *[st.integers(0, 9)] * 3), min_size=1, max_size=4)


@given(WEIGHTS, STEPS, st.data())
def test_inference_equals_a_sum_over_every_outcome(first, steps, data):
    source = {"k0": dict(enumerate(first))}
    for n, (weights, tested, leader, tenths) in enumerate(steps, 1):
        follow = {"follow": f"k{leader % n}", "chance": f"{tenths}/10", "else": dict(enumerate(weights))}
        source[f"k{n}"] = {"when": {f"k{tested % n}": 2}, "then": {"range": [0, f"k{leader % n}"]}, "else": follow}
    outcomes = {}
    for values in product(range(3), repeat=len(source)):
        outcomes[values] = Fraction(first[values[0]], sum(first))
        for n, (weights, tested, leader, tenths) in enumerate(steps, 1):
            led, copied = values[leader % n], Fraction(tenths, 10)
            followed = copied * (values[n] == led) + (1 - copied) * Fraction(weights[values[n]], sum(weights))
            outcomes[values] *= Fraction(values[n] <= led, led + 1) if values[tested % n] == 2 else followed
    conjunction = st.dictionaries(st.integers(0, len(steps)), st.integers(0, 2), max_size=3).map(dict.items)
    asked, known = [*data.draw(conjunction)], [*data.draw(conjunction)]

    def total(terms):
        return sum(chance for values, chance in outcomes.items() if all(values[n] == value for n, value in terms))

    question = table_of(source), *([f"k{n}={value}" for n, value in terms] for terms in (asked, known))
    if total(known):
        assert ask(*question).probability == total(asked + known) / total(known)
    else:
        with pytest.raises(BadInput, match="probability zero"):
            ask(*question)


FORMS = ["when", "then", "else", "follow", "chance", "as", "range", "weights", "group", "members"]
WORDS = st.sampled_from([*FORMS, "a", "b", "0", "1", "1..2", "on", "off", "not"])
TREES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3))


@given(TREES, TREES)
def test_any_table_rolls_or_is_refused(first, second):
    try:
        table = table_of({"a": first, "b": second})
    except BadInput as error:
        assert "t: " in str(error)
    else:
        assert len(list(roll_table(table, 1, 3))) == 3
        assert ask(table, table.settings).probability == 1


def test_a_smaller_count_gives_the_first_of_the_same_rolls():
    table = table_of("a: 1..100\nb: {follow: a, chance: 1/2, else: 0}")
    many = list(roll_table(table, 7, 2500))
    assert list(roll_table(table, 7, 2100)) == many[:2100] != list(roll_table(table, 8, 2100))
    assert many[:100] != many[2000:2100]


def test_the_order_of_a_table_changes_no_roll():
    first, second = table_of("a: {x: 3, y: 1}\nb: 1..9"), table_of("b: 1..9\na: {y: 1, x: 3}")
    assert list(roll_table(first, 1, 20)) == list(roll_table(second, 1, 20))


def test_bars_are_in_proportion():
    answer = ask(table_of("a: {x: 3, y: 1}"), ["a"])
    assert [line.count("\N{FULL BLOCK}") for line in answer_text(answer, bars=True).splitlines()] == [0, 30, 10]
    assert answer_text(answer, bars=False).isascii()


MYSTERY = """
game: toy
goal: {ganon: 1, pedestal: 1}
crystals: 0..7
hints: {when: {entrances: none}, then: off, else: on}
tokens: {when: {goal: ganon}, then: all, else: dungeons}
start: {when: {goal: ganon}, then: [bow]}
"""


@pytest.fixture
def mystery(tmp_path, monkeypatch):
    toy.install(monkeypatch)
    (path := tmp_path / "mystery.yaml").write_text(MYSTERY)

    def run(*overrides):
        (request,) = load_requests(random_settings=str(path), overrides=overrides)
        assert request.secret
        request = pickle.loads(pickle.dumps(request))
        return [resolve(request, toy.TOY, Stream(seed)) for seed in range(30)]

    return run


def test_a_secret_roll_gives_no_notice_of_what_it_forced(mystery):
    results = mystery()
    assert Counter(settings["goal"] for settings, _ in results).keys() == {"ganon", "pedestal"}
    for settings, notices in results:
        assert notices == []
        assert settings["start"] == (["Bow"] if settings["goal"] == "ganon" else [])
        assert settings["crystals"] == 7 or settings["goal"] == "ganon"


def test_own_settings_win_and_the_table_follows_them(mystery):
    for settings, notices in mystery("goal=fast_ganon", "entrances=simple"):
        assert (settings["goal"], settings["tokens"], settings["hints"]) == ("fast_ganon", "dungeons", True)
        assert notices == ["Your own settings decide these, so the table does not: goal."]


@pytest.mark.parametrize(("name", "value"), [("crystals", 3), ("entrances", "crossed")])
def test_a_roll_never_overrides_or_clashes_with_own_settings(mystery, name, value):
    assert {(settings["goal"], settings[name]) for settings, _ in mystery(f"{name}={value}")} == {("ganon", value)}


def test_own_settings_that_no_roll_fits(mystery):
    with pytest.raises(BadInput, match=r"None of 200 rolls.*pedestal clashes with entrances"):
        mystery("goal=pedestal", "entrances=crossed")


def test_a_table_must_be_for_the_same_game(mystery):
    with pytest.raises(BadInput, match="says other_toy"):
        mystery("game=other_toy")
    with pytest.raises(BadInput, match="can be rolled"):
        load_requests(random_settings="ootmm")


def test_a_printed_roll_is_a_settings_file(mystery, cli, tmp_path):
    arguments = "roll", tmp_path / "mystery.yaml", "--seed", 3
    (request,) = load_requests([cli(*arguments).out])
    assert [request.choices] == json.loads(cli(*arguments, "--json").out)
