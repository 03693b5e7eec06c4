from fractions import Fraction

import pytest

from moonpearl.generator.tables.questions import ask
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from tests.generator.tables.test_language import table_of

TABLE = """
game: toy
start: [Bow]
start.bow: {0: 1, 2: 1}
start.zeldas letter: {when: {goal: pedestal}, then: 1}
extra.Bombs (3): 0..2
plando_items.Old Well: {bow: 1, unset: 3}
goal: {ganon: 2, pedestal: 1}
"""


def test_each_member_is_a_draw_with_odds_of_its_own():
    table = table_of(TABLE)
    assert ask(table, ["start.Bow=2"]).probability == Fraction(1, 2)
    assert ask(table, ["start.Zelda's Letter=1"]).probability == Fraction(1, 3)
    assert ask(table, ["plando_items.Old Well=Bow"]).probability == Fraction(1, 4)


def test_a_roll_has_the_members_inside_their_settings():
    rolls = list(table_of(TABLE).rolls(Stream("rolls"), 200))
    assert {key for roll in rolls for key in roll} == {"start", "extra", "plando_items", "goal"}
    assert {roll["start"].count("Bow") for roll in rolls} == {1, 3}
    assert all(("Zelda's Letter" in roll["start"]) == (roll["goal"] == "pedestal") for roll in rolls)
    assert {str(roll["extra"]) for roll in rolls} == {"{}", "{'Bombs (3)': 1}", "{'Bombs (3)': 2}"}
    assert {str(roll["plando_items"]) for roll in rolls} == {"{}", "{'Old Well': 'Bow'}"}


def test_a_players_own_list_replaces_its_members():
    table = table_of(TABLE)
    everything = {"start": ["Bombs (3)"], "extra": {}, "plando_items": {}, "goal": "ganon"}
    own = table.with_choices(everything, {"start": ["Bombs (3)"]})
    assert {str(roll["start"]) for roll in own.rolls(Stream("rolls"), 20)} == {"['Bombs (3)']"}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("goal.ganon: 1", "goal is not a list or a map"),
        ("start.Bwo: 1", "start does not take 'Bwo'. Did you mean 'Bow'"),
        ("start.Bow: many", "the count of Bow must be from 0"),
        ("extra.Bow: 10", "the count of Bow must be from 0 to 9"),
        ("local_items.Bow: 2", "takes a list of names"),
        ("plando_items.Old Well: Sword", "does not take 'Sword'"),
        ("start.Bow: 1\nstart.BOW: 2", "is repeated"),
        ("start.Bow: {follow: goal}", "the count of Bow must be from 0"),
        ("goal: {cases: [{then: ganon}]}", "a case needs a `when`"),
    ],
)
def test_mistakes_are_named(line, complaint):
    with pytest.raises(BadInput, match=complaint):
        table_of(f"game: toy\n{line}")


def test_the_first_case_that_holds_is_drawn():
    table = table_of("""
        a: 1..4
        b:
          cases:
            - {when: {a: 1..2}, then: x}
            - {when: {a: 2..3}, then: {y: 1, z: 1}}
          else: z
    """)
    assert [ask(table, [f"b={value}"]).probability for value in "xyz"] == [
        Fraction(1, 2),
        Fraction(1, 8),
        Fraction(3, 8),
    ]
