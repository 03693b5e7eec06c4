"""How Link gets each item that is neither in a chest nor a boss's."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.chests import GAME_CHEST, stand_at_tile
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver, area_corner, outdoor_spot, room_corner
from moonpearl.playtest.alttp.gear import give_rupees, lend
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.places import CAVE_ENTRANCE, DUNGEON_ENTRANCES
from moonpearl.playtest.emulator import Button

_LOOSE_ITEM, _SMALL_KEY, _BONK_ITEM, _TABLET, _SHOPKEEPER = 0xEB, 0xE4, 0x3B, 0xF2, 0xBB
_ZORA, _THROWN = 0x52, 0xC0
"""The second is both the catfish and any item that is thrown to Link."""
_SPECIAL_AREAS = {0x180: (0x00, 0x08), 0x181: (0x2D, 0x02), 0x182: (0x0F, 0x08)}
"""The grove, the bridge and Zora's river, each with the area and the direction from which Link enters."""


class Pickup(NamedTuple):
    place: Literal["room", "area", "special area"]
    number: int
    x: int
    y: int
    """Where Link stands, facing up."""
    sprites: tuple[int, ...]
    """Those that take part. Any others are removed."""
    action: Literal["touch", "talk", "pull", "use", "dig", "dash"]
    needs: tuple[str, ...] = ()
    flags: Mapping[int, int] = {}
    """Set in the save beforehand."""
    prepare: Callable[[Driver], None] | None = None


def _indoors(room: int, x: int, y: int) -> Pickup:
    return Pickup("room", room, x, y + 32, (_LOOSE_ITEM, _SMALL_KEY), "touch")


def _outdoors(area: int, x: int, y: int) -> Pickup:
    return Pickup("area", area, x, y + 16, (_LOOSE_ITEM,), "touch", ("Flippers",))


def _wake_catfish(driver: Driver) -> None:
    """As a stone in his circle does."""
    slot = driver.sprite(_THROWN, "the catfish").slot
    driver.write({at.SPRITE_PHASE + slot: 1, at.SPRITE_TIMER + slot: 0xFF})


def _last_dig(driver: Driver) -> None:
    """The game has been paid for, and the prize is under the next spadeful."""
    driver.write({0x3FC: 1, 0x1FE00: 0, 0x1FE01: 0xF0})


def _pay_for_chest_game(driver: Driver) -> None:
    """The prize is in the last chest that is opened."""
    driver.write({0x4C4: 1})
    stand_at_tile(driver, GAME_CHEST)


def _lead_old_man(driver: Driver) -> None:
    driver.ram[at.FOLLOWER] = 0x04


def _wade_to_zora(driver: Driver) -> None:
    driver.put(driver.position[0], 0x68)


PICKUPS = {
    "Lost Woods Hideout": _indoors(0xE1, 0x170, 0xD0),
    "Lumberjack Tree": _indoors(0xE2, 0x130, 0x100),
    "Spectacle Rock Cave": _indoors(0xEA, 0xB0, 0xB0),
    "Graveyard Cave": _indoors(0x11B, 0x180, 0x90),
    "Cave 45": _indoors(0x11B, 0x50, 0x160),
    "Checkerboard Cave": _indoors(0x126, 0x1C0, 0x140),
    "Peg Cave": _indoors(0x127, 0x70, 0x160),
    "Tower of Hera - Basement Cage": _indoors(0x87, 0x80, 0x1A0),
    "Spectacle Rock": _outdoors(0x03, 0x220, 0x160),
    "Floating Island": _outdoors(0x05, 0x2F0, 0x30),
    "Maze Race": _outdoors(0x28, 0x70, 0x130),
    "Desert Ledge": _outdoors(0x30, 0x60, 0x2A0),
    "Lake Hylia Island": _outdoors(0x35, 0x190, 0x130),
    "Sunken Treasure": _outdoors(0x3B, 0x140, 0xE0)._replace(flags={at.AREA_FLAGS + 0x3B: 0x20}),
    "Bumper Cave Ledge": _outdoors(0x4A, 0x180, 0x80),
    "Pyramid": _outdoors(0x5B, 0x340, 0x120),
    "Zora's Ledge": _outdoors(0x182, 0x1B0, 0x260)._replace(place="special area"),
    "Mushroom": Pickup("area", 0x00, 0x1E0, 0x170, (0xE7,), "touch"),
    "Library": Pickup("room", 0x107, 0x30, 0x184, (_BONK_ITEM,), "dash", ("Pegasus Boots",)),
    "Desert Palace - Torch": Pickup("room", 0x73, 0x140, 0x88, (_BONK_ITEM,), "dash", ("Pegasus Boots",)),
    "Ganons Tower - Bob's Torch": Pickup("room", 0x8C, 0x90, 0x98, (_BONK_ITEM,), "dash", ("Pegasus Boots",)),
    "Link's Uncle": Pickup("room", 0x55, 0xE0, 0xA0, (0x73,), "touch"),
    "Sahasrahla": Pickup("room", 0x105, 0x78, 0x198, (0x16,), "talk", flags={at.PENDANTS: 0x04}),
    "Sick Kid": Pickup("room", 0x102, 0x30, 0x1A0, (0x1F,), "touch", ("Bottle",)),
    "Mini Moldorm Cave - Generous Guy": Pickup("room", 0x123, 0x80, 0x68, (_SHOPKEEPER,), "talk"),
    "Hype Cave - Generous Guy": Pickup("room", 0x11E, 0x180, 0x178, (_SHOPKEEPER,), "talk"),
    "Blacksmith": Pickup("room", 0x121, 0x40, 0x178, (0x1A,), "talk", flags={0xF3C9: 0x20}),
    "Magic Bat": Pickup("room", 0xE3, 0x178, 0x60, (0x3A,), "use", ("Magic Powder",)),
    "Potion Shop": Pickup(
        "room", 0x109, 0x90, 0x1B8, (0xE9,), "talk", flags={at.ROOM_FLAGS + 2 * 0x109: 0x80, 0xABF: 1}
    ),
    "Chest Game": Pickup("room", 0x106, 0x50, 0x178, (_SHOPKEEPER,), "talk", prepare=_pay_for_chest_game),
    "Old Man": Pickup("area", 0x03, 0x130, 0x3D8, (0xAD,), "talk", prepare=_lead_old_man),
    "Bottle Merchant": Pickup("area", 0x18, 0x180, 0x178, (0x75,), "talk"),
    "Purple Chest": Pickup("area", 0x3A, 0x170, 0x68, (0x39,), "touch", flags={at.FOLLOWER: 0x0C}),
    "Stumpy": Pickup("area", 0x6A, 0xE0, 0x108, (0x2E,), "talk"),
    "Catfish": Pickup("area", 0x4F, 0x90, 0xE0, (_THROWN,), "touch", prepare=_wake_catfish),
    "Flute Spot": Pickup("area", 0x2A, 0x90, 0x88, (_LOOSE_ITEM,), "dig", ("Shovel",)),
    "Digging Game": Pickup("area", 0x68, 0xC0, 0xC0, (_LOOSE_ITEM,), "dig", ("Shovel",), prepare=_last_dig),
    "Ether Tablet": Pickup(
        "area", 0x03, 0xB0, 0x4E, (_TABLET, _LOOSE_ITEM), "use", ("Master Sword", "Hammer", "Book of Mudora")
    ),
    "Bombos Tablet": Pickup(
        "area", 0x30, 0x370, 0x2BE, (_TABLET, _LOOSE_ITEM), "use", ("Master Sword", "Hammer", "Book of Mudora")
    ),
    "Master Sword Pedestal": Pickup("special area", 0x180, 0x70, 0x78, (0x62,), "pull", flags={at.PENDANTS: 0x07}),
    "Hobo": Pickup("special area", 0x181, 0x160, 0x50, (0x2B,), "talk", ("Flippers",)),
    "King Zora": Pickup(
        "special area", 0x182, 0x3B0, 0xB0, (_ZORA, _THROWN), "touch", ("Flippers",), prepare=_wade_to_zora
    ),
}


def _enter_special_area(driver: Driver, room: int) -> None:
    area, direction = _SPECIAL_AREAS[room]
    driver.come_out_at(outdoor_spot(area, 0x100, 0x100))
    driver.emulator.set_word(at.ROOM, room)
    turn = 0 if direction == 0x08 else 2
    driver.write({0x67: direction, 0x410: direction, 0x416: direction, 0x418: turn, 0x69C: turn})
    driver.write({at.MODE: Mode.SPECIAL_AREA, at.SUBMODE: 0x17, at.SUBMODE_STEP: 0})
    driver.wait_until_free()


def go_to_pickup(driver: Driver, pickup: Pickup, dungeon: str | None = None, door: int = 0) -> None:
    inside = DUNGEON_ENTRANCES[dungeon] if dungeon else CAVE_ENTRANCE
    driver.go_inside(inside if pickup.place == "room" else HOUSE_ENTRANCE)
    lend(driver, *pickup.needs, "Moon Pearl")
    if pickup.place == "room" and not dungeon:
        # In the Dark World the smiths would be a frog.
        driver.ram[at.DARK_WORLD] = 0
    driver.set_bits(pickup.flags)
    driver.ram[at.LAST_DOOR] = door
    driver.ram[at.MAGIC] = 0x80
    give_rupees(driver, 600)
    if pickup.place == "room":
        driver.warp(pickup.number, pickup.x, pickup.y)
        left, top = room_corner(pickup.number)
    elif pickup.place == "area":
        driver.come_out_at(outdoor_spot(pickup.number, pickup.x, pickup.y))
        left, top = area_corner(pickup.number)
        driver.ram[at.SUBMODE] = 0
    else:
        _enter_special_area(driver, pickup.number)
        left, top = (0, 0) if pickup.number != 0x182 else area_corner(0x01)
        driver.walk_to(left + pickup.x, top + pickup.y)
    driver.remove_sprites(*pickup.sprites)
    driver.put(left + pickup.x, top + pickup.y, layer=next((each.layer for each in driver.sprites()), 0) & 1)
    driver.run(2)
    if pickup.prepare:
        pickup.prepare(driver)


def act(driver: Driver, pickup: Pickup, frame: int) -> None:
    """Play one frame of trying to get the item."""
    buttons: list[Button] = []
    pressing = frame % 8 < 2
    loose = [each for each in driver.sprites(_LOOSE_ITEM, _SMALL_KEY) if each.kind in pickup.sprites]
    if driver.mode == Mode.TEXT:
        buttons = ["a"] if pressing else []
    elif loose or pickup.action == "touch" or (pickup.action == "dash" and frame > 90):
        x, y = driver.position
        wanted = loose or list(driver.sprites(*pickup.sprites))
        if wanted and driver.is_free():
            thrown = [each for each in wanted if each.kind == _THROWN and driver.ram[0xD90 + each.slot]]
            target = min(thrown or wanted, key=lambda each: abs(each.x - x) + abs(each.y - y))
            if thrown or target.kind not in (_THROWN, _ZORA):
                driver.put(target.x, target.y + frame % 4 * 4 - 4, layer=target.layer & 1)
    elif pickup.action == "dash":
        buttons = ["a"]
    elif pickup.action == "talk":
        buttons = ["up", "a"] if pressing else ["up"]
    elif pickup.action == "pull":
        driver.ram[at.FACING] = at.DOWN
        buttons = ["a"] if pressing else []
    elif pickup.action == "dig":
        left, top = area_corner(pickup.number)
        driver.put(left + pickup.x + frame // 32 % 3 * 8 - 8, top + pickup.y - frame // 96 % 3 * 8, at.LEFT)
        buttons = ["y"] if pressing else []
    elif pickup.action == "use":
        buttons = ["y"] if pressing else []
    driver.run(1, *buttons)
