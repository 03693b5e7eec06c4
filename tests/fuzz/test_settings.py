"""Settings, tables, questions, settings strings and rules."""

import json
from functools import cache

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.logic.parser import Parser, RuleError, add_helper
from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.reference import describe, template
from moonpearl.generator.settings.request import resolve
from moonpearl.generator.tables.handover import encode_string, read_kept
from moonpearl.generator.tables.questions import ask
from moonpearl.generator.tables.table import shipped_tables
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.tables import answer_text, load_table, roll_table, roll_text
from tests.fuzz.damage import damaged_bytes, damaged_data, damaged_text, fuzz, works_or_is_refused
from tests.fuzz.samples import every_game

shipped = cache(load_table)

HINT_MIX = {
    "steps": [{"kind": "woth", "count": 3, "copies": 2}, {"kind": "always"}],
    "weights": {"item": {"weight": 2.5, "copies": 2}, "junk": {"weight": 1}},
    "quotas": {"woth": 1},
}


@cache
def options(game):
    return describe(generator_of(game))["options"]


def some_settings(draw, game):
    """Return a few settings, each valid by itself."""
    settings = {}
    for option in draw.sample(options(game), 5):
        values = option.get("values") or range(option.get("lowest", 1), option.get("highest", 0) + 1)
        match option["kind"]:
            case "names":
                value = draw.choices(values, k=draw.choice([1, 3, 40]))
            case "counts" | "pairs":
                value = {key: draw.choice(values) for key in draw.choices(option["keys"], k=draw.choice([1, 3]))}
            case "document":
                value = HINT_MIX
            case _:
                value = draw.choice([draw.choice(values), "random", {str(draw.choice(values)): 1, "random": 0.5}])
        settings[option["name"]] = value
    return settings


def assert_resolves(requests):
    game = generator_of(requests[0].game)
    settings, _ = resolve(requests[0], game, Stream(1))
    assert complete(game, json.loads(json.dumps(settings))) == settings


@every_game
@fuzz(25)
def test_a_settings_file(game, draw):
    lines = [line for line in template(generator_of(game)).splitlines() if line and not line.startswith("#")]
    text = "\n".join([lines[0], *draw.sample(lines[1:], 6)])
    with works_or_is_refused():
        assert_resolves(load_requests([damaged_text(draw, text)]))
    with works_or_is_refused():
        nodes.parse(damaged_bytes(draw, text.encode(draw.choice(["utf-8", "utf-16"]))), "file")


@every_game
@fuzz(25)
def test_values_in_a_file_a_mapping_or_flags(game, draw):
    settings = damaged_data(draw, some_settings(draw, game))
    flags = [damaged_text(draw, f"{key}={json.dumps(value)}") for key, value in settings.items()]
    for source in {"files": [settings]}, {"files": [json.dumps(settings)]}, {"overrides": flags[:1]}:
        with works_or_is_refused():
            assert_resolves(load_requests(game=game, **source))


@every_game
@fuzz(2)
def test_settings_that_are_valid_one_by_one(game, draw):
    with works_or_is_refused():
        assert generate_seed(load_requests([some_settings(draw, game)], game=game), 1).seed.worlds[0].placements


@fuzz(20)
def test_a_hint_distribution(draw):
    with works_or_is_refused():
        assert_resolves(load_requests([{"custom_hint_dist": damaged_data(draw, HINT_MIX)}], game="oot"))


@pytest.mark.parametrize("name", shipped_tables())
@fuzz(20)
def test_a_table(name, tmp_path, draw):
    lines = shipped_tables()[name].read_text(encoding="utf-8").splitlines()
    text = damaged_text(draw, "\n".join(line for line in lines if not line.startswith("#")))
    (tmp_path / "table.yaml").write_text(text, encoding="utf-8")
    with works_or_is_refused():
        table = load_table(tmp_path / "table.yaml")
        assert all(roll_text(table, roll) for roll in roll_table(table, 1, 3))
        assert ask(table, draw.choices(table.settings, k=2)).probability == 1


@fuzz(100)
def test_a_question(draw):
    table = shipped(draw.choice(list(shipped_tables())))
    roll = next(roll_table(table, draw.randrange(100)))
    terms = [f"{key}={value}" for key, value in draw.sample(list(roll.items()), 3)]
    index = draw.randrange(3)
    terms[index] = damaged_text(draw, terms[index])
    with works_or_is_refused():
        answer = ask(table, terms[:2], terms[2:])
        assert 0 <= answer.probability <= 1 and answer_text(answer, bars=True)


@fuzz(100)
def test_settings_to_keep(tmp_path, draw):
    table, kept = shipped("ootmm"), {"tricks": ["OOT_LENS"], "hints": [{"type": "foolish", "amount": 8}], "players": 2}
    string, changed = encode_string(kept, "v2."), damaged_data(draw, kept)
    forms = [encode_string(changed, "v2."), json.dumps(changed), damaged_text(draw, json.dumps(kept))]
    (tmp_path / "keep").write_bytes(draw.choice([*map(str.encode, forms), damaged_bytes(draw, string.encode())]))
    with works_or_is_refused():
        (roll,) = roll_table(table, 1, 1, read_kept(table, tmp_path / "keep")[0])
        assert roll_text(table, roll) and json.dumps(roll, allow_nan=False)


RULES = [
    "Lamp and (Bow or lift(Glove)) and not keys == 'full'",
    "has(Bow, 2 + count * 3) if keys in ('full', 'some') else total(3, 2 * Lamp, Glove)",
    "at('Cave', here(dark)) or holds('Chest', Lamp) or never",
]


@pytest.mark.filterwarnings("ignore:invalid (escape|decimal|octal|hexadecimal|binary|imaginary)")
@fuzz(200)
def test_a_rule(draw):
    helpers = {"dark": "Lamp or open", "lift(tool)": "has(tool, count)"}
    rule = damaged_text(draw, draw.choice(RULES))
    if draw.random() < 0.3:
        head, rule = draw.choice(list(helpers)), draw.choice(RULES)
        helpers[damaged_text(draw, head)] = damaged_text(draw, helpers[head])
    with works_or_is_refused(RuleError):
        parsed = {}
        for head, body in helpers.items():
            add_helper(parsed, head, body)
        assert (
            Parser(parsed, {"keys": ["vanilla"], "count": ()})
            .knowing(["Lamp", "Bow", "Glove"], ["Cave"], ["Chest"])
            .parse(rule)
        )
