"""A synthetic Zebes: one state to a room, and the original game's doors, caps, items and saves. It is not playable."""

from construct import Int16ul

from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.zebes import AREAS, DOORS, ROOMS, SPOTS, Door
from moonpearl.patcher.super_metroid.doors import ENTRIES
from moonpearl.rom_layouts.super_metroid import rooms, tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge, pointer_to
from moonpearl.rom_layouts.super_metroid.rooms import Plm

_CAP_ON_SCREEN = {"left": (1, 6), "right": (14, 6), "up": (6, 2), "down": (6, 13)}
_LISTS_WITHOUT_ITEMS = 0xB900
"""Between the backgrounds that are keyed by door and the items of the Wrecked Ship."""
_SHIP_DOOR = "8:2"
_STEP = tables.PLM_SIZE


def _cap_place(door: Door) -> tuple[int, int]:
    (screen_x, screen_y), (x, y) = tables.SCREENS[door.key], _CAP_ON_SCREEN[door.facing]
    return (16 * screen_x + x, 16 * screen_y + y) if door.kind == "door" else (0, 0)


def _write_doors(cartridge: Cartridge, image: bytearray) -> None:
    for key, record in ENTRIES.items():
        door = DOORS[key]
        crosses = ROOMS[door.room].area != ROOMS[DOORS[door.partner].room].area
        fields = {
            "room": cartridge.rooms[door.room],
            "flags": (tables.AREA_CHANGE if crosses else 0) | (tables.ELEVATOR if door.kind == "elevator" else 0),
            "direction": tables.TRAVEL[door.facing] + (tables.CLOSES_CAP if door.kind == "door" else 0),
            **dict(
                zip(("cap_x", "cap_y", "screen_x", "screen_y"), (*_cap_place(door), *tables.SCREENS[key]), strict=True)
            ),
            "distance": 0x8000,
            "code": 0,
        }
        cartridge.door(record).write(image, fields)


def _write_stations(cartridge: Cartridge, image: bytearray) -> None:
    saves = {DOORS[key].room: key for key in ENTRIES if "save" in ROOMS[DOORS[key].room].stations}
    address = tables.FIRST_STATION
    for key in (_SHIP_DOOR, *saves.values()):
        row = {"room": cartridge.rooms[DOORS[key].room], "door": pointer_to(ENTRIES[key]), "position": bytes(10)}
        cartridge.at("load stations", address, tables.STATION).write(image, row)
        address += tables.STATION.sizeof()
    cartridge.at("load stations", tables.STATION_LISTS + 2 * tables.AREAS_OF_ZEBES, Int16ul).write(
        image, address & 0xFFFF
    )


def _original_caps() -> dict[int, list[Plm]]:
    caps: dict[int, list[Plm]] = {room: [] for room in ROOMS}
    capped = (DOORS[key] for key in ENTRIES if DOORS[key].cap not in ("blue", "eye"))
    for bit, door in enumerate(capped):
        first = tables.CAP_PLMS["sealed" if door.cap == "grey" else door.cap]
        caps[door.room].append(Plm(first + tables.CAP_STEPS[door.facing], *_cap_place(door), bit))
    return caps


def _original_items(cartridge: Cartridge) -> dict[int, dict[int, Plm]]:
    items: dict[int, dict[int, Plm]] = {}
    for name, spot in sorted(SPOTS.items(), key=lambda entry: cartridge.spots[entry[0]]):
        style = tables.ITEM_STYLE_STEP * tables.STYLES.index(spot.style)
        plm = Plm(tables.FIRST_ITEM_PLM + 4 * ITEMS.index(spot.vanilla) + style, 0, 0, spot.bit)
        items.setdefault(spot.room, {})[cartridge.spots[name]] = plm
    return items


def _write_plms(cartridge: Cartridge, image: bytearray) -> dict[int, int]:
    """Keep each item at its real address, with its room's caps as close around it as the list before allows."""
    caps, lists, end = _original_caps(), {}, 0
    for room, items in _original_items(cartridge).items():
        for pointer, plm in items.items():
            rooms.write_plm(cartridge, image, pointer, plm)
        # The Morph Ball's spot is in a list of its own.
        first = min(pointer for pointer in items if (max(items) - pointer) % _STEP == 0)
        lists[room] = first - _STEP * min(len(caps[room]), (first - end) // _STEP)
        unplaced = iter(caps[room])
        plms = [items.get(at) or next(unplaced, rooms.NOTHING) for at in range(lists[room], max(items) + 1, _STEP)]
        end = rooms.write_plms(cartridge, image, lists[room], [*plms, *unplaced])
    end = _LISTS_WITHOUT_ITEMS
    for room in ROOMS:
        if room not in lists:
            lists[room], end = end, rooms.write_plms(cartridge, image, end, caps[room])
    return lists


def blank_image(cartridge: Cartridge) -> bytearray:
    image = bytearray(cartridge.size)
    _write_doors(cartridge, image)
    _write_stations(cartridge, image)
    for room, plms in _write_plms(cartridge, image).items():
        pointer = cartridge.rooms[room]
        header = {"index": 0, "area": AREAS.index(ROOMS[room].area), "geometry": bytes(7), "doors": 0}
        cartridge.in_rooms("rooms", pointer, tables.ROOM_HEADER).write(image, header)
        cartridge.in_rooms("rooms", pointer + tables.ROOM_HEADER.sizeof(), Int16ul).write(image, rooms.DEFAULT)
        (state,) = rooms.states_of(cartridge, image, room)
        state.table.write(image, {**state.table.read(image), "plms": plms})
    return image
