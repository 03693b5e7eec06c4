import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.logic.parser import RuleError, identifier
from moonpearl.generator.search import holding

ITEMS = ["Axe", "Boat", "Coin"]
FORMS = {"young": {"old": False}, "old": {"old": True}}


def build(folder, regions, helpers=None):
    (folder / "map.yaml").write_text(yaml.safe_dump(regions))
    (folder / "helpers.yaml").write_text(yaml.safe_dump(helpers or {}))
    return Logic([folder / "map.yaml"], folder / "helpers.yaml", items=ITEMS, facts=["level"], forms=FORMS)


def both(logic, **changes):
    setup = Setup(**{"facts": {"level": 2}, "start": ("A", "young")} | changes)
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
    ],
)
def test_a_bad_rule_is_refused_at_load(tmp_path, rule, complaint):
    with pytest.raises(RuleError, match=complaint):
        build(tmp_path, {"A": {"locations": {"Spot": rule}}}, {"loop": "Axe and loop"})


def test_item_names_become_identifiers():
    assert identifier("Small Key (Thieves' Town)") == "SmallKeyThievesTown"


NAMES = ["A", "B", "C", "D"]
RULES = st.recursive(
    st.sampled_from(
        [*ITEMS, "open", "open", "never", "old", "not old", "has(Coin, 2)", "Bell", "at('C')", "here(old)"]
    ),
    lambda rules: (
        st.builds("({} {} {})".format, rules, st.sampled_from(["and", "or"]), rules)
        | st.builds("at('{}', {})".format, st.sampled_from(NAMES), rules)
    ),
    max_leaves=4,
)
REGION = st.fixed_dictionaries(
    {
        "exits": st.dictionaries(st.sampled_from(NAMES), RULES, min_size=1),
        "locations": st.dictionaries(st.sampled_from(["P", "Q", "R"]), RULES, min_size=1),
        "events": st.fixed_dictionaries({"Bell": RULES}),
        "becomes": st.dictionaries(st.sampled_from(list(FORMS)), RULES),
    }
)


@given(st.fixed_dictionaries(dict.fromkeys(NAMES, REGION)), st.permutations([*ITEMS, "Coin"]))
def test_the_two_searches_agree_on_any_map(tmp_path_factory, regions, items):
    fast, plain = both(build(tmp_path_factory.mktemp("map"), regions))
    for batch in [[], *([item] for item in items)]:
        assert sorted(fast.collect(batch)) == sorted(plain.collect(batch))
