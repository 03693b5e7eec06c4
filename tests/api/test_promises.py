"""What a release has offered keeps working. A name leaves its sample only with an upgrade step in the changelog."""

import inspect
from fractions import Fraction

import pytest
import typer

import moonpearl
from moonpearl import games
from moonpearl.cli import build_app
from moonpearl.cli.wording import flag_of
from moonpearl.model.errors import BadInput
from moonpearl.seeds import permalinks
from tests.support.needs import ROOT

SAMPLES = ROOT / "tests" / "samples"


def command_line_names():
    for name, command in typer.main.get_command(build_app()).commands.items():
        flags = [flag for each in command.params for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"]
        yield f"moonpearl {name}", flags
    for game in games.GAMES:
        yield f"moonpearl patch {game}", [flag_of(option.name) for option in games.patcher_of(game).options]


def python_names():
    for name in moonpearl.__all__:
        exported = getattr(moonpearl, name)
        if not inspect.isclass(exported):
            yield name, list(inspect.signature(exported).parameters)
            continue
        members = {*vars(exported), *getattr(exported, "__dataclass_fields__", ())}
        members = [] if issubclass(exported, Exception) else sorted(member for member in members if member[0] != "_")
        yield name, members
        for member in members:
            if callable(method := getattr(exported, member, None)):
                yield f"{name}.{member}", list(inspect.signature(method).parameters)[1:]


def test_no_command_flag_or_python_name_is_lost():
    offered = dict([*command_line_names(), *python_names()])
    for line in (SAMPLES / "names-1.txt").read_text("utf-8").splitlines():
        owner, _, names = line.partition(":")
        assert set(names.split()) <= set(offered[owner]), owner


def test_a_stored_permalink_asks_for_the_same_worlds(monkeypatch):
    """Which seed they give depends on the release."""
    asked = []

    def stop(requests, number, progress):
        asked.extend([number, *requests])
        raise BadInput("Stopped before generating.")

    monkeypatch.setattr(permalinks, "generate_seed", stop)
    with pytest.raises(BadInput):
        moonpearl.rebuild((SAMPLES / "permalink-1.txt").read_text("utf-8"))
    number, first, second = asked
    assert (number, first.name, first.game) == (12345678901234567890, "Zoë", "golden_sun")
    chosen = {"ship": "from_start", "major_minor": True, "progression_balancing": 20, "local_items": ["Lash Pebble"]}
    assert {key: first.choices[key] for key in chosen} == chosen
    assert (second.name, second.game, second.choices["entrances"]) == (None, "alttp", "simple")


def test_a_stored_table_keeps_its_odds(cli):
    asked = cli("odds", SAMPLES / "table-1.yaml", "ganon_crystals=7", "hints=on", "item_functionality=hard")
    seven_crystals = Fraction(1, 3) + Fraction(2, 3) * sum(Fraction(1, 8 * span) for span in range(1, 9))
    assert Fraction(asked.out.split()[0]) == seven_crystals * Fraction(1, 2) * Fraction(1, 4)
