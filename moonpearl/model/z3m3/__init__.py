"""Z3M3's names and ids: those of its two games, as far as the combined engine has them."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from moonpearl.model import alttp, super_metroid
from moonpearl.model.catalog import Catalog
from moonpearl.model.super_metroid.keycards import KEYCARDS

_HYRULE = json.loads(Path(__file__).with_name("hyrule.json").read_bytes())

ZELDA_ITEMS: tuple[str, ...] = tuple(_HYRULE["items"])
ZELDA_LOCATIONS: tuple[str, ...] = tuple(_HYRULE["locations"])
"""Without the ten prize spots."""

_FIRST_KEYCARD_ID = 84208
"""As in Archipelago's SMZ3."""
_ZELDA, _METROID = alttp.CATALOG, super_metroid.CATALOG


def _groups_within(names: Sequence[str], groups: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    kept = {group: [name for name in members if name in names] for group, members in groups.items()}
    return {group: members for group, members in kept.items() if members}


CATALOG = Catalog(
    game="z3m3",
    title="Z3M3",
    roms=(*super_metroid.CATALOG.roms, *alttp.CATALOG.roms),
    network_name="Z3M3",
    item_ids={item: _ZELDA.item_ids[item] for item in ZELDA_ITEMS}
    | dict(_METROID.item_ids)
    | {card: number for number, card in enumerate(KEYCARDS, _FIRST_KEYCARD_ID)},
    location_ids={name: _ZELDA.location_ids[name] for name in ZELDA_LOCATIONS} | dict(_METROID.location_ids),
    item_classes={item: _ZELDA.item_classes[item] for item in (*ZELDA_ITEMS, *alttp.PRIZES)}
    | dict(_METROID.item_classes)
    | dict.fromkeys(KEYCARDS, "progression"),
    icons=_METROID.icons,
    icons_shown=_METROID.icons_shown,
    item_groups=_groups_within(ZELDA_ITEMS, _ZELDA.item_groups) | dict(_METROID.item_groups) | {"Keycards": KEYCARDS},
    location_groups={
        **_groups_within(ZELDA_LOCATIONS, _ZELDA.location_groups),
        **_METROID.location_groups,
        "Hyrule": ZELDA_LOCATIONS,
        "Zebes": tuple(_METROID.location_ids),
    },
    other_names={
        **{other: name for other, name in _ZELDA.other_names.items() if name in (*ZELDA_ITEMS, *ZELDA_LOCATIONS)},
        **_METROID.other_names,
    },
    spoken_names=_ZELDA.spoken_names,
    spoken_places=_METROID.spoken_places,
    former_item_names=_METROID.former_item_names,
    former_settings=_METROID.former_settings,
)
