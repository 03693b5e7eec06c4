"""A game that has one setting of every kind and nothing else."""

from pathlib import Path

import msgspec

from moonpearl import games
from moonpearl.generator.game import Game
from moonpearl.generator.settings.schema import Choice, Counts, Document, Names, Number, Toggle
from moonpearl.model.catalog import Catalog
from moonpearl.model.errors import BadInput

ITEMS = {"Bow": "progression", "Zelda's Letter": "progression", "Bombs (3)": "filler", "Salt, Fine": "filler"}


class Layout(msgspec.Struct, forbid_unknown_fields=True):
    copies: int
    weights: dict[str, float] = {}
    strict: bool = False


class Toy(Game):
    catalog = Catalog("toy", "A Toy", "Toy", {}, {}, ITEMS)
    locations = ("Link's House", "Old Well")
    movable_entrances = (("Front Door",), ("Shop", "Cave"))
    unsupported = {"enemy_shuffle": "The engine has none."}  # noqa: RUF012
    presets = Path(__file__).with_name("toy_presets.yaml")
    options = (
        Choice("goal", "What wins.", ("ganon", "fast_ganon", "pedestal"), {"moon": "There is no moon"}),
        Choice("entrances", "Doors | exits.", ("none", "simple", "crossed")),
        Choice("tokens", "Tokens.", ("off", "dungeons", "all")),
        Choice("crystals", "Crystals.", (7, 6, 5, 4, 3, 2, 1, 0)),
        Toggle("hints", "Hints.", True),
        Number("pieces", "Pieces.", 20, 1, 99),
        Names("start", "Starting items.", ITEMS, repeats=True),
        Counts("extra", "Extra items.", ITEMS, 9),
        Document("layout", "A layout.", Layout),
    )

    def settle(self, settings):
        if settings["goal"] == "pedestal" and settings["entrances"] == "crossed":
            raise BadInput("goal: pedestal clashes with entrances: crossed.")
        if settings["goal"] == "pedestal" and (old := settings["crystals"]) != 7:
            settings["crystals"] = 7
            return [f"crystals was {old} and is now 7."]
        return []

    def lay_out(self, world, stream):
        raise NotImplementedError

    def puzzle(self, world):
        raise NotImplementedError


TOY = Toy()


def install(monkeypatch):
    monkeypatch.setattr(games, "GAMES", ("toy", "other_toy"))
    monkeypatch.setattr(games, "generator_of", lambda name: TOY)
