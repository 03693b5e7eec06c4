"""A catalog in the form that clients download and cache."""

import hashlib
from collections.abc import Iterable

from moonpearl.model.catalog import Catalog
from moonpearl.multiworld.protocol.packets import encode
from moonpearl.multiworld.protocol.records import SERVER_GAME, SERVER_LOCATIONS, GameData


def item_groups(items: Iterable[str]) -> dict[str, list[str]]:
    return {"Everything": sorted(items)}


def location_groups(locations: Iterable[str]) -> dict[str, list[str]]:
    return {"Everywhere": sorted(locations)}


def _game_data(items: dict[str, int], locations: dict[str, int]) -> GameData:
    contents = {
        "item_name_groups": item_groups(items),
        "item_name_to_id": items,
        "location_name_groups": location_groups(locations),
        "location_name_to_id": locations,
    }
    return GameData(items, locations, hashlib.sha1(encode(contents), usedforsecurity=False).hexdigest())


def data_package(catalogs: Iterable[Catalog]) -> dict[str, GameData]:
    distinct = {catalog.network_name: catalog for catalog in catalogs}
    games = {name: _game_data(dict(game.item_ids), dict(game.location_ids)) for name, game in distinct.items()}
    return games | {SERVER_GAME: _game_data({"Nothing": -1}, SERVER_LOCATIONS)}
