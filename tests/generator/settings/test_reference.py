import json

import pytest

from moonpearl.generator.settings.choices import base_choices
from moonpearl.seeds.settings import load_requests
from tests.generator.settings.toy import TOY

pytestmark = pytest.mark.usefixtures("toy_game")


def test_the_template_loads_as_the_defaults(cli):
    (request,) = load_requests([cli("options", "Toy", "--template").out])
    assert request.choices == base_choices(TOY, None)


def test_json_has_what_a_form_needs(cli):
    described = json.loads(cli("options", "toy", "--json").out)
    options = {option["name"]: option for option in described["options"]}
    assert options["goal"]["values"] == ["ganon", "fast_ganon", "pedestal"]
    assert (options["pieces"]["kind"], options["pieces"]["default"], options["pieces"]["highest"]) == ("number", 20, 99)
    assert options["plando_items"]["keys"] == ["Link's House", "Old Well"]
    assert described["presets"]["wild"]["settings"]["pieces"] == {"3": 0.5, "4": 0.5}


def test_the_listing_and_the_page(cli):
    for flags in (), ("--markdown",):
        text = cli("options", "toy", *flags).out
        for words in "ganon, fast_ganon, pedestal", "1 to 99", "This leaves out enemies.", "There is no moon":
            assert words in text
    assert "Doors \\| exits." in text


@pytest.mark.parametrize(("arguments", "words"), [("tyo", "Did you mean 'toy'?"), ("toy --json --template", "one of")])
def test_bad_arguments(cli, arguments, words):
    outcome = cli("options", *arguments.split())
    assert outcome.status == 2
    assert words in outcome.err
