"""The one list of games. A game is a package of its name in each layer, imported when first needed."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

from moonpearl.model.errors import BadInput, suggestion

if TYPE_CHECKING:
    from moonpearl.client.adapter import Adapter
    from moonpearl.generator.game import Game
    from moonpearl.generator.tracking.display import Display
    from moonpearl.generator.tracking.rules import TrackerRules
    from moonpearl.model.catalog import Catalog
    from moonpearl.model.seed import World
    from moonpearl.patcher.game import Patcher
    from moonpearl.playtest.game import Playtest

GAMES = ("alttp", "oot", "golden_sun", "super_metroid", "z3m3")
DEMO_GAME, DEMO_PRESET = "alttp", "crosskeys"
"""What `moonpearl demo` plays. The preset shuffles entrances and has hints."""


def _part(layer: str, game: str, name: str) -> object:
    if game not in GAMES:
        raise BadInput(f"There is no game {game[:40]!r}.{suggestion(game, GAMES)} The games are {', '.join(GAMES)}.")
    return getattr(import_module(f"moonpearl.{layer}.{game}"), name)


def catalog_of(game: str) -> "Catalog":
    return cast("Catalog", _part("model", game, "CATALOG"))


def generator_of(game: str) -> "Game":
    return cast("Game", _part("generator", game, "GAME"))


def tracker_rules_of(game: str) -> "TrackerRules":
    """A game with no shuffled door and no roll has no tracker rules of its own."""
    from moonpearl.generator.tracking.rules import TrackerRules

    module = f"moonpearl.generator.{catalog_of(game).game}.tracker_rules"
    return cast("TrackerRules", import_module(module).TRACKER_RULES) if find_spec(module) else TrackerRules()


def patcher_of(game: str) -> "Patcher":
    return cast("Patcher", _part("patcher", game, "PATCHER"))


def adapter_of(game: str) -> "Adapter":
    return cast("Adapter", _part("client", game, "ADAPTER"))


def playtest_of(game: str) -> "Playtest":
    return cast("Playtest", _part("playtest", game, "PLAYTEST"))


def slot_data_of(world: "World") -> dict[str, object]:
    """Return what a room tells trackers of a world: its settings, and Archipelago's own keys if it has the game."""
    shown = {name: value for name, value in world.settings.items() if not name.startswith("plando_")}
    module = f"moonpearl.model.{catalog_of(world.game).game}.slot_data"
    return shown | (import_module(module).slot_data(world) if find_spec(module) else {})


def tracker_display_of(game: str) -> "Display":
    """Without one of its own, a game's tracker lists its items and has a tile for each area."""
    from moonpearl.generator.tracking.display import Display

    module = f"moonpearl.generator.{catalog_of(game).game}.tracker_display"
    return cast("Display", import_module(module).DISPLAY) if find_spec(module) else Display()
