"""Turns placements into the engine's overrides, and back."""

from dataclasses import dataclass
from typing import Any

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, STOCK, TRIFORCE_PIECE, item_names
from moonpearl.model.seed import Pearl, Placement
from moonpearl.patcher.oot.shops import read_price
from moonpearl.rom_layouts.oot import tables, text
from moonpearl.rom_layouts.oot.tables import Override
from moonpearl.rom_layouts.table import Image

ICE_TRAP = "Ice Trap"
_DISGUISES = (
    "Bomb Bag",
    "Boomerang",
    "Bow",
    "Dins Fire",
    "Fire Arrows",
    "Hover Boots",
    "Iron Boots",
    "Lens of Truth",
    "Light Arrows",
    "Magic Meter",
    "Megaton Hammer",
    "Mirror Shield",
    "Progressive Hookshot",
    "Progressive Scale",
    "Progressive Strength Upgrade",
    "Progressive Wallet",
    "Slingshot",
)
_JUNK_DISGUISES = ("Arrows (10)", "Bombs (5)", "Deku Nuts (5)", "Deku Seeds (30)", "Recovery Heart", "Rupees (20)")
_FIRST_STAND_IN, _FIRST_STAND_IN_OF_FORMAT_1 = 0x11B, 0xEE


@dataclass(frozen=True)
class StandIn:
    """An item that does nothing here. It takes a row that the engine leaves empty."""

    id: int
    looks_like: str
    words: str
    name: str

    @property
    def message(self) -> int:
        return 0x9300 + self.id

    @property
    def announcement(self) -> bytes:
        found = text.encode(f"You found #{self.words}#", ["Red"]).removesuffix(text.END)
        return found + text.LINE + b"for " + text.RECIPIENT + b"!" + text.END


STAND_INS = {
    "progression": StandIn(_FIRST_STAND_IN, "Zeldas Letter", "an important item", "Another game's progression item"),
    "useful": StandIn(_FIRST_STAND_IN + 1, "Compass (Deku Tree)", "a useful item", "Another game's useful item"),
    "filler": StandIn(_FIRST_STAND_IN + 2, "Rupee (1)", "a small gift", "Another game's filler item"),
    "trap": StandIn(_FIRST_STAND_IN + 3, "Zeldas Letter", "a trap", "Another game's trap"),
    # The engine counts a real piece for whoever picks it up, as well as for its owner.
    TRIFORCE_PIECE: StandIn(_FIRST_STAND_IN + 4, TRIFORCE_PIECE, "a Triforce Piece", TRIFORCE_PIECE),
}


def stand_in_at(pearl: Pearl, location: str) -> StandIn | None:
    placed = pearl.world.placements[location]
    if pearl.players[placed.owner - 1].game != pearl.world.game:
        return STAND_INS[pearl.foreign_classes.get(location, "filler")]
    return STAND_INS[TRIFORCE_PIECE] if placed.item == TRIFORCE_PIECE and placed.owner != pearl.world.slot else None


def disguises(pearl: Pearl) -> dict[str, str]:
    """Return what each Ice Trap looks like: by default a major item of the player's that lies in this world."""
    world, stream = pearl.world, pearl.stream("ice trap models 1")
    own = {placed.item for placed in world.placements.values() if placed.owner == world.slot}
    majors = [name for name in _DISGUISES if name in own] or _DISGUISES
    by_setting = {"junk_only": _JUNK_DISGUISES, "anything": (*majors, *_JUNK_DISGUISES)}
    models = by_setting.get(world.settings.get("ice_trap_appearance", ""), majors)
    traps = [name for name, placed in world.placements.items() if placed.item == ICE_TRAP]
    return {name: stream.choice(models) for name in sorted(traps) if not stand_in_at(pearl, name)}


def overrides_of(pearl: Pearl) -> dict[str, Override]:
    overrides, models = {}, disguises(pearl)
    for name, placed in pearl.world.placements.items():
        if name not in LOCATIONS:
            raise BadInput(f"Ocarina of Time has no location {name[:80]!r}.{suggestion(name, LOCATIONS)}")
        if stand_in := stand_in_at(pearl, name):
            overrides[name] = Override(stand_in.id, placed.owner)
        elif placed.item in ITEMS:
            model = ITEMS[models[name]].id if name in models else 0
            overrides[name] = Override(ITEMS[placed.item].id, placed.owner, model)
        elif not (placed.item in STOCK and LOCATIONS[name].kind == "Shop"):
            raise BadInput(f"Ocarina of Time has no item {placed.item[:80]!r}.{suggestion(placed.item, ITEMS)}")
    return overrides


def write_items(image: bytearray, pearl: Pearl) -> None:
    # What the engine put at unshuffled locations stays.
    table = tables.read_overrides(image)
    tables.write_overrides(image, table | {LOCATIONS[name].key: new for name, new in overrides_of(pearl).items()})
    if pearl.world.settings.get("blue_fire_arrows"):
        tables.BLUE_FIRE_ARROWS.write(image, tables.MELTS_RED_ICE)
    if len(pearl.players) > 1:
        _write_stand_ins(image)


def _write_stand_ins(image: bytearray) -> None:
    harmless = tables.item_row(ITEMS["Nothing"].id).read(image)
    for stand_in in STAND_INS.values():
        model = tables.item_row(ITEMS[stand_in.looks_like].id).read(image)
        looks = {field: model[field] for field in ("base_item", "object", "graphic", "chest", "collectible")}
        tables.item_row(stand_in.id).write(image, {**harmless, **looks, "message": stand_in.message})


def read_placements(image: Image, shuffled: list[str], stamp: Any) -> dict[str, Placement]:
    table = tables.read_overrides(image)
    first_id = _FIRST_STAND_IN if stamp.format > 1 else _FIRST_STAND_IN_OF_FORMAT_1
    names = item_names(tables.BLUE_FIRE_ARROWS.read(image) == tables.MELTS_RED_ICE)
    names |= {number: stand_in.name for number, stand_in in enumerate(STAND_INS.values(), first_id)}
    placements = {}
    for name in shuffled:
        if entry := table.get(LOCATIONS[name].key):
            price = read_price(image, name, stamp.rolled_prices)
            placements[name] = Placement(names.get(entry.item, f"Item {entry.item:#x}"), entry.player, price)
    return placements


def read_disguises(image: Image, shuffled: list[str]) -> dict[str, str]:
    table = tables.read_overrides(image)
    entries = {name: table.get(LOCATIONS[name].key) for name in shuffled}
    names = item_names(blue_fire_arrows=False)
    return {name: names[entry.model] for name, entry in entries.items() if entry and entry.model in names}
