"""Items, their owners' names and the seed's identity, as both engines keep them."""

from collections import Counter
from collections.abc import Mapping

from moonpearl.model.catalog import ItemClass
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Pearl, Placement
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.model.text import unaccented
from moonpearl.patcher.super_metroid.doors import pool_bits
from moonpearl.patcher.worlds import unusable, with_stand_ins
from moonpearl.rom_layouts.super_metroid import rooms, tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge
from moonpearl.rom_layouts.table import Image

STAND_INS: Mapping[ItemClass, str] = {
    "progression": "Screw Attack",
    "useful": "Reserve Tank",
    "filler": "Missile",
    "trap": "X-Ray Scope",
}
_HOST = "The host"
_LETTERS = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.'!")
_OWN_PLMS = {
    tables.FIRST_ITEM_PLM + 4 * index + tables.ITEM_STYLE_STEP * style: item
    for index, item in enumerate(ITEMS)
    for style in range(len(tables.STYLES))
}
_TABLE_PLMS = tuple(tables.TABLE_ITEM_PLM + 4 * style for style in range(len(tables.STYLES)))


def shown_placements(
    cartridge: Cartridge, pearl: Pearl, locations: list[str], stand_ins: Mapping[ItemClass, str]
) -> dict[str, Placement]:
    shown = with_stand_ins(pearl, locations, stand_ins)
    for location, placed in shown.items():
        if placed.item not in cartridge.item_codes:
            raise unusable(f"it puts {placed.item[:40]!r} at {location}, but the game has no such item")
    return shown


def row_fields(cartridge: Cartridge, placed: Placement, slot: int) -> dict[str, int]:
    return {"foreign": int(placed.owner != slot), "item": cartridge.item_codes[placed.item], "owner": placed.owner}


def read_row(cartridge: Cartridge, image: Image, row: int, slot: int) -> Placement:
    fields = cartridge.item_row(row).read(image)
    item = next((item for item, code in cartridge.item_codes.items() if code == fields.item), f"item {fields.item:#x}")
    return Placement(item, fields.owner if fields.foreign else slot)


def write_items(
    cartridge: Cartridge, image: bytearray, shown: Mapping[str, Placement], slot: int, by_table: bool
) -> None:
    for name, spot in SPOTS.items():
        placed, style = shown[name], tables.STYLES.index(spot.style)
        if by_table:
            cartridge.item_row(spot.bit).write(image, row_fields(cartridge, placed, slot))
            kind = _TABLE_PLMS[style]
        else:
            kind = tables.FIRST_ITEM_PLM + 4 * ITEMS.index(placed.item) + tables.ITEM_STYLE_STEP * style
        pointer = cartridge.spots[name]
        rooms.write_plm(cartridge, image, pointer, rooms.read_plm(cartridge, image, pointer)._replace(type=kind))


def read_items(cartridge: Cartridge, image: Image, slot: int) -> dict[str, Placement]:
    """Find each item as the game does, from its room's header. One on which the room's states differ is left out."""
    placements = {}
    for name, spot in SPOTS.items():
        found = {
            Placement(_OWN_PLMS[plm.type], slot)
            if plm.type in _OWN_PLMS
            else read_row(cartridge, image, spot.bit, slot)
            for plms in rooms.plm_lists(cartridge, image, spot.room)
            for plm in plms
            if plm.argument == spot.bit and (plm.type in _OWN_PLMS or plm.type in _TABLE_PLMS)
        }
        if len(found) == 1:
            placements[name] = found.pop()
    return placements


def shown_names(names: Mapping[int, str]) -> dict[int, bytes]:
    """The message box has 12 capitals. A name that loses a letter, or then reads like another, starts with its slot."""
    capitals = {slot: unaccented(name.replace("_", " ")).upper() for slot, name in names.items()}
    spelt = {slot: "".join(filter(_LETTERS.__contains__, name)).strip() for slot, name in capitals.items()}
    uses = Counter(text[: tables.NAME_LENGTH] for text in spelt.values())
    shown = {}
    for slot, text in spelt.items():
        if not text:
            text = f"PLAYER {slot}"
        elif text != capitals[slot] or uses[text[: tables.NAME_LENGTH]] > 1:
            text = f"P{slot} {text}"
        shown[slot] = text[: tables.NAME_LENGTH].center(tables.NAME_LENGTH).encode("ascii")
    return shown


def write_identity(cartridge: Cartridge, image: bytearray, pearl: Pearl) -> None:
    name = rom_name(pearl.seed_id, pearl.world.slot)
    flags = (tables.RACE if pearl.race else 0) | (tables.MULTIWORLD if len(pearl.players) > 1 else 0)
    cartridge.header.write(image, {**cartridge.header.read(image), "title": name})
    pool = pool_bits(pearl.world.entrances)
    cartridge.seed_block.write(
        image, {"slot": pearl.world.slot, "flags": flags, "number": 0, "name": name, "pool": pool}
    )
    # A world played alone can still be hosted, for a tracker or the host's gifts.
    cartridge.queue_switch.write(image, 1)
    for slot, shown in shown_names({0: _HOST, **{player.slot: player.name for player in pearl.players}}).items():
        cartridge.name_row(slot).write(image, {"name": shown})
