"""A catalog in the form that clients download and cache."""

import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence

from moonpearl.model.catalog import Catalog
from moonpearl.multiworld.protocol.packets import encode
from moonpearl.multiworld.protocol.records import SERVER_GAME, SERVER_LOCATIONS, GameData

_SERVER = Catalog(SERVER_GAME, SERVER_GAME, SERVER_GAME, {"Nothing": -1}, SERVER_LOCATIONS, {})


def _groups(groups: Mapping[str, Sequence[str]], everything: str, known: Collection[str]) -> dict[str, list[str]]:
    """A name without a network id means nothing to a tracker."""
    members = {name: sorted(member for member in group if member in known) for name, group in groups.items()}
    return {name: group for name, group in sorted((members | {everything: sorted(known)}).items()) if group}


def item_groups(catalog: Catalog) -> dict[str, list[str]]:
    return _groups(catalog.item_groups, "Everything", catalog.item_ids)


def location_groups(catalog: Catalog) -> dict[str, list[str]]:
    return _groups(catalog.location_groups, "Everywhere", catalog.location_ids)


def _game_data(catalog: Catalog) -> GameData:
    items, locations = dict(catalog.item_ids), dict(catalog.location_ids)
    contents = {
        "item_name_groups": item_groups(catalog),
        "item_name_to_id": items,
        "location_name_groups": location_groups(catalog),
        "location_name_to_id": locations,
    }
    return GameData(items, locations, hashlib.sha1(encode(contents), usedforsecurity=False).hexdigest())


def with_server(catalogs: Iterable[Catalog]) -> dict[str, Catalog]:
    return {catalog.network_name: catalog for catalog in (*catalogs, _SERVER)}


def data_package(catalogs: Iterable[Catalog]) -> dict[str, GameData]:
    return {name: _game_data(catalog) for name, catalog in with_server(catalogs).items()}
