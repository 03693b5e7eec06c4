"""Z3M3's names and ids: those of its two games, as far as the combined engine has them."""

import json
from importlib.resources import files

from moonpearl.model import alttp, super_metroid
from moonpearl.model.catalog import Catalog

_HYRULE = json.loads(files(__name__).joinpath("hyrule.json").read_bytes())

ZELDA_ITEMS: tuple[str, ...] = tuple(_HYRULE["items"])
ZELDA_LOCATIONS: tuple[str, ...] = tuple(_HYRULE["locations"])
"""Without the ten prize spots."""

_ZELDA, _METROID = alttp.CATALOG, super_metroid.CATALOG

CATALOG = Catalog(
    game="z3m3",
    title="Z3M3",
    network_name="Z3M3",
    item_ids={item: _ZELDA.item_ids[item] for item in ZELDA_ITEMS} | dict(_METROID.item_ids),
    location_ids={name: _ZELDA.location_ids[name] for name in ZELDA_LOCATIONS} | dict(_METROID.location_ids),
    item_classes={item: _ZELDA.item_classes[item] for item in (*ZELDA_ITEMS, *alttp.PRIZES)}
    | dict(_METROID.item_classes),
)
