"""Archipelago's player YAML. Names, values and defaults are those of its version 0.5.1 (MIT)."""

from collections.abc import Mapping
from fractions import Fraction
from importlib import import_module
from typing import Any

from moonpearl.generator.settings.values import spelled
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import listed
from moonpearl.model.names import LONGEST_NAME
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.text import loose
from moonpearl.seeds.imports.archipelago import common
from moonpearl.seeds.imports.archipelago.options import GameOptions, Option, Toggle, Whole, chosen
from moonpearl.seeds.imports.archipelago.triggers import ROOT, Weights, choice
from moonpearl.seeds.imports.data import as_map, as_number, weighted, word
from moonpearl.seeds.imports.ruleset import Odds, Player, Reading, Ruleset

_MODULES = {
    "A Link to the Past": "a_link_to_the_past",
    "Ocarina of Time": "ocarina_of_time",
    "Super Metroid": "super_metroid",
    "SMZ3": "smz3",
}
_ALSO_AT_THE_ROOT = ("accessibility", "progression_balancing")


def _is_as_in_template(written: object) -> bool:
    """A template lists every value, and gives only the default a weight."""
    return written is None or (isinstance(written, dict) and len(written) > 1 and sum(map(bool, written.values())) == 1)


def _define(ruleset: Ruleset, weights: Weights, key: str, option: Option) -> None:
    at_root = key in _ALSO_AT_THE_ROOT and key not in (*weights.written(weights.section), *weights.changed)
    category = ROOT if at_root else weights.section
    written = weights.draw_of(category, key)

    def value(read: Reading) -> object:
        if isinstance(option, Whole):
            return option.default if read(written) is None else read(written)
        drawn = choice(read(written), key)
        if isinstance(drawn, Odds):
            return Odds([(option.read(key, each), amount) for each, amount in drawn.weights])
        return option.read(key, option.default if drawn is None else drawn)

    ruleset.define(key, value)
    ruleset.give(chosen(key), key in weights.changed or not _is_as_in_template(weights.written(category).get(key)))


def _death_link(read: Reading) -> dict[str, object]:
    if read("death_link") in (False, "disable"):
        return {}
    return read.note("DeathLink is not part of a seed here. Switch it on in the client when you play.")


def _ruleset(document: Mapping[str, Any], game: str, module: str) -> tuple[Ruleset, str]:
    """Return the game's ruleset, and the draw of the player's name."""
    theirs: GameOptions = import_module(f"{__package__}.{module}").OPTIONS
    ruleset = Ruleset(theirs.game)
    weights = Weights(ruleset, document, game)
    options: dict[str, Option] = {"death_link": Toggle(), **common.OPTIONS, **theirs.options}
    for key, option in options.items():
        _define(ruleset, weights, key, option)
    for key in (*weights.written(weights.section), *weights.changed):
        if not (key in options or key in weights.watched or key == "triggers" or theirs.cosmetic.fullmatch(key)):
            ruleset.refuse(key, f"Archipelago 0.5.1 has no such option for {game}")
    for key, rule in {"death_link": _death_link, **theirs.rules}.items():
        ruleset.rule(key, rule)
    common.add_rules(ruleset)
    names = weights.draw_of(ROOT, "name")
    return ruleset, ruleset.define("player's name", lambda read: choice(read(names), "name"))


def _name(written: object) -> str | None:
    if written in (None, ""):
        return None
    name = spelled(written)
    # Archipelago cuts a long name, after it has filled in the number.
    return name if "{" in name or "%" in name else name[:LONGEST_NAME].strip()


def players_in(data: object, preset: str | None) -> list[Player]:
    document = {loose(key): value for key, value in as_map(data, "the file").items()}
    given = document["game"]
    games = (
        weighted(given, "game")
        if isinstance(given, dict)
        else [(str(game), Fraction(1)) for game in (given if isinstance(given, list) else [given])]
    )
    modules = {word(name): module for name, module in _MODULES.items()}
    ours = [(game, amount) for game, amount in games if word(game) in modules]
    others = [game[:60] for game, _ in games if word(game) not in modules]
    offered = f"Archipelago's files can be read for {listed(_MODULES, 'and')}"
    if not ours:
        raise BadInput(f"game: {listed(others, 'and')} cannot be imported. {offered}.")
    one_of: list[tuple[Ruleset, str | None, Fraction]] = []
    for game, amount in ours:
        if loose(game) not in document:
            raise BadInput(f"the game {game} can be drawn, but has no section. Add `{game}: {{}}`.")
        ruleset, names = _ruleset(document, game, modules[word(game)])
        one_of += [(ruleset, _name(name), amount * chance) for name, chance in ruleset.chances_of(names)]
    for game in others:
        one_of[0][0].refuse("game", f"{game} can be drawn. {offered}")
    quantity = as_number(document.get("quantity", 1), "quantity", 1, MOST_WORLDS)
    about = document.get("description")
    return [Player(one_of, about if isinstance(about, str) else "", quantity)]
