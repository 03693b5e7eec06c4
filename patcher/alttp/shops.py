"""Writes shops and take-any caves, and reads them back."""

from collections.abc import Mapping

from moonpearl.model.alttp.rolls import Rolls, TakeAny, Ware
from moonpearl.model.errors import BadInput
from moonpearl.patcher.alttp.items import ITEM_NAMES, item_code
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.worlds import look_up, unusable
from moonpearl.rom_layouts.alttp import shops as layout
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.alttp.entrances import doors
from moonpearl.rom_layouts.table import Image, Writes

_HOME_DOORS = {"Village of Outcasts Shop": "Dark World Shop"}
"""Any other shop is behind the door of its own name, or behind none."""


def shop_writes(targets: Mapping[str, str], settings: Settings, rolls: Rolls) -> Writes:
    names = sorted(rolls.shops, key=lambda name: look_up(layout.SHOPS, name, "shop").save_index)
    if empty := sorted(rolls.take_any.keys() - rolls.shops.keys()):
        raise unusable(f"{empty[0][:60]} has nothing in it")
    writes: Writes = {layout.SHOP_ROWS: [], layout.STOCK: []}
    arrow_slots: list[int] = []
    for index, name in enumerate(names):
        shop, wares = layout.SHOPS[name], rolls.wares(name)
        shop_id = layout.LAST_SHOP if name == names[-1] else index
        take_any, door = shop.room is None, _door_number(name, targets, settings)
        kind = {"take_any": take_any, "any_door": not door, "upgrades": name == "Capacity Upgrade", "count": len(wares)}
        writes[layout.SHOP_ROWS].append(
            {
                "id": shop_id,
                "room": shop.room or look_up(rolls.take_any, name, "door for").room,
                "door": door,
                "kind": kind,
                "keeper": shop.keeper,
                "save_index": shop.save_index,
            }
        )
        writes[layout.STOCK] += [_stock_row(shop_id, ware) for ware in wares]
        if take_any:
            writes[layout.counts_as_check(shop.save_index)] = 1
        elif settings.has_rupee_bow:
            shelves = [shelf for shelf, ware in enumerate(wares) if ware.item == "Single Arrow"]
            for shelf in shelves:
                writes[layout.arrow_mask(shop.save_index + shelf)] = sum(1 << each for each in shelves)
                arrow_slots.append(shop.save_index + shelf)
    if settings.has_rupee_bow:
        writes[layout.ARROW_SLOTS] = [*arrow_slots, 0xFF]
    return writes


def _door_number(shop: str, targets: Mapping[str, str], settings: Settings) -> int:
    """Return the number of the door that leads straight into a shop, or 0."""
    unshuffled = {_HOME_DOORS.get(shop, shop): shop}
    known = doors(settings.inverted)
    leading_in = [door for door, target in (unshuffled | dict(targets)).items() if target == shop and door in known]
    return (known[leading_in[0]].number or 0) if len(leading_in) == 1 else 0


def _stock_row(shop_id: int, ware: Ware) -> dict[str, int]:
    return {
        "shop": shop_id,
        "item": item_code(ware.item),
        "price": ware.price,
        "max": ware.max,
        "then": item_code(ware.then) if ware.then else layout.NO_ITEM,
        "then_price": ware.then_price,
        "owner": 0,
    }


def read_shops(image: Image) -> tuple[dict[str, list[Ware]], dict[str, TakeAny], dict[str, str]]:
    """Return each shop's wares, the take-any caves, and the shop behind each door."""
    known = doors(switches.INVERTED.read(image))
    door_names = {door.number: name for name, door in known.items()}
    shop_names = {shop.save_index: name for name, shop in layout.SHOPS.items()}
    stock = layout.STOCK.read(image)
    shops, caves, shop_doors = {}, {}, {}
    try:
        for row in layout.SHOP_ROWS.read(image):
            name = shop_names[row.save_index]
            shops[name] = [
                Ware(ITEM_NAMES[ware.item], ware.price, ware.max, ITEM_NAMES.get(ware.then), ware.then_price)
                for ware in stock
                if ware.shop == row.id
            ]
            if not row.kind.any_door:
                door = door_names[row.door]
                shop_doors[door] = name
                if row.kind.take_any:
                    caves[name] = TakeAny(door, known[door].cells[0].read(image), row.room)
    except KeyError as error:
        raise BadInput("The image's table of shops is damaged. Patch the ROM again.") from error
    return shops, caves, shop_doors
