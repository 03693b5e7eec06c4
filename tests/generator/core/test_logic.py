import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.generator.data_files import DataError
from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.logic import logic as logic_module
from moonpearl.generator.logic.circuit import Circuit
from moonpearl.generator.logic.parser import RuleError, identifier
from moonpearl.generator.search import holding

ITEMS = ["Axe", "Boat", "Coin"]
FACTS = {"level": (), "goal": ("ganon", "pedestal"), "tricks": ("long_jump",)}
SWITCHES = {"boss": ("Moldorm", "Arrghus"), "price": ()}
VALUES = {"level": 2, "goal": "ganon", "tricks": [], "boss": "Moldorm", "price": 2}
FORMS = {"young": {"old": False}, "old": {"old": True}}


def build(folder, regions, helpers=None):
    (folder / "map.yaml").write_text(regions if isinstance(regions, str) else yaml.safe_dump(regions))
    (folder / "helpers.yaml").write_text(yaml.safe_dump(helpers or {}))
    return Logic(
        [folder / "map.yaml"], folder / "helpers.yaml", items=ITEMS, facts=FACTS, forms=FORMS, switches=SWITCHES
    )


def both(logic, **changes):
    setup = Setup(**{"facts": VALUES, "start": ("A", "young")} | changes)
    return logic.search(setup), logic.walk(setup)


@pytest.mark.parametrize(
    ("rule", "too_few", "enough"),
    [
        ("Axe and Boat", ["Axe"], ["Boat"]),
        ("Axe or Boat", ["Coin"], ["Boat"]),
        ("has(Coin, level + 1)", ["Coin", "Coin"], ["Coin"]),
        ("total(5, Coin, 4 * Axe)", ["Axe"], ["Coin"]),
        ("Axe if level in (1, 3) else Boat", ["Axe"], ["Boat"]),
        ("pair(Coin) and not old", ["Coin"], ["Coin"]),
        ("holds('Spot', Axe)", ["Axe"], [holding("Spot", "Axe")]),
    ],
)
def test_a_rule_opens_at_its_last_item(tmp_path, rule, too_few, enough):
    logic = build(tmp_path, {"A": {"locations": {"Spot": rule}}}, {"pair(item)": "has(item, 2)"})
    for search in both(logic):
        assert search.collect(too_few) == []
        earlier = search.copy()
        assert search.collect(enough) == ["Spot"]
        assert search.collect(enough) == []
        assert earlier.collect([]) == []


def test_forms_doors_events_and_grants(tmp_path):
    regions = {
        "A": {"locations": {"Shelf": "old", "Stall": "open", "Echo": "here(old)"}, "doors": {"Gate": "Coin"}},
        "Shrine": {"becomes": {"old": "Axe", "young": "open"}, "exits": {"A": "open"}, "events": {"Victory": "old"}},
    }
    logic = build(tmp_path, regions)
    for search in both(logic, doors={"Gate": "Shrine"}, grants={"Stall": "Coin"}):
        assert (search.collect([]), search.won) == (["Stall"], False)
        assert (sorted(search.collect(["Axe"])), search.won) == (["Echo", "Shelf"], True)
    for search in both(logic):
        assert search.collect(["Axe", "Coin"]) == ["Stall"]


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("Axes", "Did you mean 'Axe'"),
        ("not Axe", "only facts can be compared or negated"),
        ("at('B')", "names no such place"),
        ("__import__('os')", "there is no function"),
        ("Axe.real", "not a fact"),
        ("Axe and", "is not a rule"),
        ("loop", "uses itself"),
        ("goal == 'gannon'", "'gannon' is not a value of goal. Did you mean 'ganon'"),
        ("goal not in ('pedestal', 'Ganon')", "'Ganon' is not a value of goal"),
        ("Axe if 'gannon' != goal else Boat", "'gannon' is not a value of goal"),
        ("trick('no_such_trick')", "'no_such_trick' is not a value of tricks"),
        ("boss == 'Moldrom'", "'Moldrom' is not a value of boss"),
        ("level == 'two'", "'two' is not a value of level"),
    ],
)
def test_a_bad_rule_is_refused_at_load(tmp_path, rule, complaint):
    helpers = {"loop": "Axe and loop", "trick(name)": "name in tricks"}
    with pytest.raises(RuleError, match=f"^map.yaml, line 3: .*{complaint}"):
        build(tmp_path, {"A": {"locations": {"Spot": rule}}}, helpers)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("A:\n  locations:\n    X: Axe\n    X: open\n", "map.yaml, line 4: X is given twice"),
        ("A:\n  locations: {X: Axe}\n  locations: {Y: Axe}\n", "map.yaml, line 3: locations is given twice"),
        ("A: {}\nB: {}\nA: {}\n", "map.yaml, line 3: A is given twice"),
        ("A:\n  exits:\n    Z: open\n", "map.yaml, line 3: Z is unknown"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(tmp_path, text, complaint):
    with pytest.raises(DataError, match=complaint):
        build(tmp_path, text)


def test_a_region_or_helper_in_two_places_is_refused(tmp_path):
    with pytest.raises(RuleError, match=r"helpers.yaml, line 2: the helper lit is given twice"):
        build(tmp_path, {"A": {}}, {"lit(a)": "a", "lit(b)": "b"})
    (tmp_path / "more.yaml").write_text("B: {}\nA: {}\n")
    with pytest.raises(RuleError, match=r"more.yaml, line 2: the region A is also in map.yaml, line 1"):
        Logic([tmp_path / "map.yaml", tmp_path / "more.yaml"], None, items=[], facts={}, forms=FORMS)


def test_worlds_that_differ_in_a_switch_share_one_compile(tmp_path, monkeypatch):
    compiled = []
    monkeypatch.setattr(logic_module, "Circuit", lambda *parts: compiled.append(Circuit(*parts)) or compiled[-1])
    spots = {"Prize": "Axe if boss == 'Moldorm' else Boat", "Ware": "has(Coin, price)"}
    logic = build(tmp_path, {"A": {"locations": spots}})
    for boss, price, reached in [("Moldorm", 2, ["Prize"]), ("Arrghus", 1, ["Ware"]), ("Arrghus", 0, ["Ware"])]:
        for search in both(logic, facts=VALUES | {"boss": boss, "price": price}):
            assert search.collect(["Axe", "Coin"]) == reached
    assert len(compiled) == 1


def test_item_names_become_identifiers():
    assert identifier("Small Key (Thieves' Town)") == "SmallKeyThievesTown"


NAMES = ["A", "B", "C", "D"]
RULES = st.recursive(
    st.sampled_from([*ITEMS, "open", "open", "never", "old", "not old", "has(Coin, 2)", "Bell", "at('C')", "here(old)"])
    | st.sampled_from(["boss == 'Arrghus'", "has(Coin, price)", "(Axe if price > old else here(Boat))"]),
    lambda rules: (
        st.builds("({} {} {})".format, rules, st.sampled_from(["and", "or"]), rules)
        | st.builds("at('{}', {})".format, st.sampled_from(NAMES), rules)
    ),
    max_leaves=4,
)
ROLLS = st.fixed_dictionaries({"boss": st.sampled_from(SWITCHES["boss"]), "price": st.integers(0, 3)})
REGION = st.fixed_dictionaries(
    {
        "exits": st.dictionaries(st.sampled_from(NAMES), RULES, min_size=1),
        "locations": st.dictionaries(st.sampled_from(["P", "Q", "R"]), RULES, min_size=1),
        "events": st.fixed_dictionaries({"Bell": RULES}),
        "becomes": st.dictionaries(st.sampled_from(list(FORMS)), RULES),
    }
)


@given(st.fixed_dictionaries(dict.fromkeys(NAMES, REGION)), st.permutations([*ITEMS, "Coin"]), ROLLS)
def test_the_two_searches_agree_on_any_map(tmp_path_factory, regions, items, rolls):
    fast, plain = both(build(tmp_path_factory.mktemp("map"), regions), facts=VALUES | rolls)
    small = fast.small()()
    for batch in [[], *([item] for item in items)]:
        found = sorted(plain.collect(batch))
        assert sorted(fast.collect(batch)) == found
        assert (sorted(small.collect(batch)), small.won) == (found, plain.won)


def test_an_extended_logic_has_more_regions_and_items_and_leaves_the_first_as_it_was(tmp_path):
    first = build(tmp_path, {"A": {"locations": {"Spot": "Axe"}}})
    (tmp_path / "more.yaml").write_text("B: {exits: {A: Key and Coin}}")
    more = first.extended([tmp_path / "more.yaml"], ["Key"])
    for search in both(more, start=("B", "young")):
        assert (search.collect(["Axe", "Coin"]), search.collect(["Key"])) == ([], ["Spot"])
    with pytest.raises(RuleError, match="Key is unknown"):
        first.extended([tmp_path / "more.yaml"], [])
    with pytest.raises(RuleError, match="has a region B already"):
        more.extended([tmp_path / "more.yaml"], [])
