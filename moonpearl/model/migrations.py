"""Brings a world that an earlier release stored up to date, as it is read."""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec

from msgspec.structs import replace

from moonpearl.model.catalog import Catalog
from moonpearl.model.seed import Claim, Player, World

_ITEM_LISTS = ("local_items", "non_local_items")


def _catalog(game: str) -> Catalog | None:
    """An unknown game is for the caller to refuse."""
    module = f"moonpearl.model.{game}"
    return getattr(import_module(module), "CATALOG", None) if game.isidentifier() and find_spec(module) else None


def _migrate_claim(claim: Claim, slot: int, renamed: Callable[[str, int], str]) -> Claim:
    item = claim.item and renamed(claim.item, claim.owner or slot)
    return replace(claim, item=item, also=tuple(_migrate_claim(each, slot, renamed) for each in claim.also))


def _migrate_settings(world: World, catalog: Catalog) -> None:
    def renamed(item: object) -> object:
        return catalog.former_item_names.get(item, item) if isinstance(item, str) else item

    for name, value in list(world.settings.items()):
        if name in catalog.former_settings:
            del world.settings[name]
        elif name in _ITEM_LISTS and isinstance(value, list):
            world.settings[name] = [renamed(item) for item in value]
        elif name == "plando_items" and isinstance(value, dict):
            world.settings[name] = {location: renamed(item) for location, item in value.items()}


def migrate(worlds: Sequence[World], players: Sequence[World] | Sequence[Player]) -> None:
    """Give items their present names, and drop the settings that are gone. A hint keeps its wording."""
    by_game = {game: _catalog(game) for game in {player.game for player in players}}
    catalogs = {player.slot: catalog for player in players if (catalog := by_game[player.game])}
    if not any(catalog.former_item_names or catalog.former_settings for catalog in catalogs.values()):
        return

    def renamed(item: str, owner: int) -> str:
        return catalogs[owner].former_item_names.get(item, item) if owner in catalogs else item

    for world in worlds:
        for location, placed in world.placements.items():
            world.placements[location] = replace(placed, item=renamed(placed.item, placed.owner))
        for hints in (world.hints, world.texts):
            hints[:] = [replace(hint, claim=_migrate_claim(hint.claim, world.slot, renamed)) for hint in hints]
        if world.slot in catalogs:
            _migrate_settings(world, catalogs[world.slot])
