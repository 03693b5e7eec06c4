import ast
import re

from moonpearl.generator.logic.folding import folded_text
from moonpearl.generator.logic.parser import Parser
from moonpearl.seeds.spoilers import spoiler_files
from tests.support.seeds import generated


def spoiler(*settings, **how):
    made = generated(*settings, **how)
    return made.seed.worlds[0], spoiler_files(made.seed, made.multiverse)["spoiler.txt"].decode()


def test_a_playthrough_shows_the_shuffled_doors_and_no_others():
    world, text = spoiler("entrances=crossed")
    steps = re.findall(r"^ +by (.+) > (.+)$", text, re.MULTILINE)
    entered = [(door, target) for door, target in steps if door in world.entrances]
    assert entered and all(world.entrances[door].replace(" Exit", "") == target for door, target in entered)
    assert len(steps) > 50
    assert "      by " not in spoiler()[1]


def test_a_spoiler_shows_no_colour_marks_and_keeps_a_name_whole():
    world, text = spoiler("name=No#1", game="oot")
    assert any("#" in hint.text for hint in world.hints)
    assert "No#1" in text and "#" not in text.replace("No#1", "")


def test_a_rule_is_explained_with_its_settings_folded_in():
    facts = {"world": "open", "keys": 3, "dark": False}
    parser = Parser({}, {"world": ("open", "inverted"), "keys": (), "dark": ()}).knowing(["Lamp", "Key", "Boots"])
    for rule, folded in {
        "(Lamp or dark) and has(Key, keys)": "Lamp and has(Key, 3)",
        "Boots if world == 'inverted' else Lamp": "Lamp",
        "world == 'open' or Boots": "",
        "here(Boots and world != 'inverted')": "here(Boots)",
    }.items():
        assert folded_text(rule, parser, facts) == folded


def test_a_short_helper_is_written_out_and_another_form_may_do_what_is_done_here():
    helpers = {"lit": ((), ast.parse("Lamp or dark", mode="eval").body)}
    parser = Parser(helpers, {"dark": (), "adult": ()}).knowing(["Lamp", "Boots"])
    child, adult = ({"dark": False, "adult": is_adult} for is_adult in (False, True))
    assert folded_text("lit and Boots", parser, child) == "Lamp and Boots"
    assert folded_text("here(adult and Boots)", parser, child, [child, adult]) == "here(adult and Boots)"
