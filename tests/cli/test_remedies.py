import ast
import pickle
import re

import pytest

from moonpearl.cli import wording
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change, Give, Overwrite, Run
from moonpearl.web import remedies
from tests.support.needs import ROOT

LOWER_LAYERS = ["client", "generator", "patcher", "rom_layouts"] + [
    f"moonpearl/{name}" for name in ("model", "multiworld", "playing", "playtest", "roms", "rooms", "seeds")
]
COMMANDS = "|".join(path.stem.rstrip("_") for path in (ROOT / "moonpearl/cli/commands").glob("[a-z]*.py"))
CONTROL = re.compile(
    rf"(?<![\w-])--[a-z]|^--$|moonpearl ({COMMANDS})\b|`({COMMANDS})[` ]|Ctrl-C|the (Make|Patch|Play|Host) page"
)
# These build the command line of Ocarina of Time's engine, which is another program.
OTHER_PROGRAMS = re.compile(r"--(no_log|loglevel|settings)|python OoTRandomizer.py --settings ")


def texts_in(path):
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


@pytest.mark.parametrize("layer", LOWER_LAYERS)
def test_no_lower_layer_names_a_flag_command_or_page(layer):
    named = [
        (path.name, text)
        for path in (ROOT / layer).rglob("*.py")
        for text in texts_in(path)
        if CONTROL.search(text) and not OTHER_PROGRAMS.fullmatch(text)
    ]
    assert named == []


def test_each_front_words_one_error_for_its_own_controls():
    error = BadInput("It is taken.", Change("port"), Change("bind"), Give("device", "sc64", when="For a cart"))
    assert wording.worded(error.message) == (
        "It is taken. Choose another --port, or choose another --bind. For a cart, pass --device sc64."
    )
    assert remedies.worded(error.message) == "It is taken. Choose another port. For a cart, set Device to sc64."
    assert "--" not in str(error) and "`port`" in str(error)


def test_an_error_keeps_its_data_across_processes():
    error = pickle.loads(pickle.dumps(BadInput("It exists.", Overwrite(), field="out").about("Seed 3: ")))
    assert (error.cause, error.remedies, error.field) == ("Seed 3: It exists.", (Overwrite(),), "out")


def test_a_printed_command_quotes_its_paths():
    assert re.search(r"""verify (['"])my run\1""", wording.worded(BadInput("", Run("verify", "my run")).message))
