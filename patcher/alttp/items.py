"""Writes items, their owners and the dungeon prizes, and reads them back."""

from collections.abc import Mapping

from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.catalog import ItemClass
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl, Placement, World
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.worlds import check_locations, look_up, unusable, with_stand_ins
from moonpearl.rom_layouts.alttp import items as layout
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.table import Image, Writes

Read = dict[str, tuple[str | None, int]]
"""Each location's item, or None for an unknown code, and its owner."""

STAND_INS: dict[ItemClass, str] = {
    "progression": "Power Star",
    "useful": "Blue Clock",
    "filler": "Green Clock",
    "trap": "Red Clock",
}
"""What another game's item looks like. Only a custom pool with a timer holds any of these."""

ITEM_NAMES = {code: name for name, code in CATALOG.item_ids.items()}
_GENERIC_KINDS = {code: kind for kind, code in layout.GENERIC_CODES.items()}
_BOW, _ALT_BOW = "Progressive Bow", "Progressive Bow (Alt)"
_UNCLE = "Link's Uncle"
_NO_REFILL = {"magic": 0, "bombs": 0, "arrows": 0}
_AMMUNITION = {
    **dict.fromkeys(("Bow", "Silver Bow", _BOW), "arrows"),
    "Bombs (10)": "bombs",
    **dict.fromkeys(("Cane of Somaria", "Cane of Byrna", "Fire Rod"), "magic"),
}
_REFILLS = {"arrows": (70, 10, 10), "bombs": (50, 3, 3), "magic": (0x80, 0x20, 0x20)}


def item_code(name: str) -> int:
    return look_up(CATALOG.item_ids, name, "item")


def shown_placements(pearl: Pearl) -> dict[str, Placement]:
    """Return the world's placements as the game holds them, with a stand-in for each item of another game."""
    check_locations(pearl.world, [*layout.LOCATIONS, *layout.PRIZE_SLOTS])
    shown = with_stand_ins(pearl, pearl.world.placements, STAND_INS)
    return {
        name: Placement(_BOW, placed.owner) if placed.item == _ALT_BOW else placed for name, placed in shown.items()
    }


def item_writes(pearl: Pearl, settings: Settings, rolls: Rolls) -> Writes:
    slot, placements = pearl.world.slot, shown_placements(pearl)
    writes: Writes = {}
    for name, location in layout.LOCATIONS.items():
        item, own = placements[name].item, placements[name].owner == slot
        kind = item.removesuffix(f" ({location.dungeon})")
        if own and kind != item and kind in layout.GENERIC_CODES:
            writes[location.item] = layout.GENERIC_CODES[kind]
        else:
            writes[location.item] = item_code(_ALT_BOW if (name, item) == (rolls.alt_bow_location, _BOW) else item)
        writes[location.owner] = 0 if own else placements[name].owner
    key_in_cage = placements["Tower of Hera - Basement Cage"] == Placement("Small Key (Tower of Hera)", slot)
    writes[layout.HERA_CAGE_SPRITE] = layout.KEY_SPRITE if key_in_cage else layout.ITEM_SPRITE
    return writes | _uncle_writes(placements[_UNCLE], slot, settings, rolls) | _dungeon_writes(pearl, settings)


def _uncle_writes(gift: Placement, slot: int, settings: Settings, rolls: Rolls) -> Writes:
    # In the escape there is nowhere to buy ammunition, so the engine supplies it for the gift or a starting weapon.
    own_gift = [gift.item] if gift.owner == slot else []
    weapons = [*own_gift, *rolls.start_inventory] if settings.world == "standard" else []
    ammunition = next((_AMMUNITION[item] for item in weapons if item in _AMMUNITION), None)
    refills = [_NO_REFILL | {ammunition: amount} for amount in _REFILLS[ammunition]] if ammunition else [_NO_REFILL] * 3
    return {
        switches.ESCAPE_AMMUNITION: ammunition or "none",
        switches.ENDLESS_AMMUNITION: ammunition
        if ammunition and settings.enemy_health in ("hard", "expert")
        else "none",
        switches.ESCAPE_REFILLS: refills,
        switches.ESCAPE_RUPEES: 300,
        **({} if gift.item.endswith(" Sword") else switches.constant_patch("uncle_without_sword")),
    }


def prize_writes(world: World, slots: Mapping[str, layout.PrizeSlot], cells: Mapping[str, bytes]) -> Writes:
    """Give each dungeon its prize, and the music that goes with that."""
    writes: Writes = {}
    for name, slot in slots.items():
        placed = world.placements.get(name)
        if placed is None or placed.owner != world.slot:
            raise unusable(f"{name} is empty, or belongs to another player")
        writes.update(zip(slot.cells, look_up(cells, placed.item, "prize"), strict=True))
        tune = layout.CRYSTAL_MUSIC if placed.item.startswith("Crystal") else layout.PENDANT_MUSIC
        writes |= dict.fromkeys(slot.music, tune)
    return writes


def _dungeon_writes(pearl: Pearl, settings: Settings) -> Writes:
    # With prizes hidden, the music must not tell what a map would.
    stream = pearl.stream("dungeon music 1")
    tunes = (layout.PENDANT_MUSIC, layout.CRYSTAL_MUSIC)
    writes: Writes = {layout.TOWER_MUSIC: stream.choice(tunes)} if settings.prizes_hidden else {}
    reveals = {"sahasrahla": 0, "bomb_shop": 0}
    revealed_by = {"Green Pendant": "sahasrahla", "Crystal 5": "bomb_shop", "Crystal 6": "bomb_shop"}
    writes |= prize_writes(pearl.world, layout.PRIZE_SLOTS, layout.PRIZE_BYTES)
    for name, slot in layout.PRIZE_SLOTS.items() if settings.prizes_hidden else ():
        writes |= dict.fromkeys(slot.music, stream.choice(tunes))
        if teller := revealed_by.get(pearl.world.placements[name].item):
            reveals[teller] |= layout.DUNGEON_BITS[name.removesuffix(" - Prize").replace("'", "")]
    return writes | {switches.MAP_REVEALS: reveals}


def read_prizes(image: Image, slots: Mapping[str, layout.PrizeSlot], cells: Mapping[str, bytes], owner: int) -> Read:
    prizes = {value: name for name, value in cells.items()}
    return {name: (prizes.get(bytes(cell.read(image) for cell in slot.cells)), owner) for name, slot in slots.items()}


def named_item(code: int, dungeon: str | None, names: Mapping[int, str]) -> str | None:
    return f"{_GENERIC_KINDS[code]} ({dungeon})" if dungeon and code in _GENERIC_KINDS else names.get(code)


def all_known(read: Read) -> dict[str, Placement]:
    if damaged := [name for name, (item, _) in read.items() if item is None]:
        raise BadInput(f"The image is damaged: {damaged[0]} holds no known item. Patch the ROM again.")
    return {name: Placement(str(item), owner) for name, (item, owner) in read.items()}


def read_placements(image: Image, slot: int) -> dict[str, Placement]:
    read: Read = {}
    for name, location in layout.LOCATIONS.items():
        item = named_item(location.item.read(image), location.dungeon, ITEM_NAMES)
        read[name] = _BOW if item == _ALT_BOW else item, location.owner.read(image) or slot
    return all_known(read | read_prizes(image, layout.PRIZE_SLOTS, layout.PRIZE_BYTES, slot))


def read_alt_bow_location(image: Image) -> str | None:
    return next((name for name, at in layout.LOCATIONS.items() if at.item.read(image) == item_code(_ALT_BOW)), None)
