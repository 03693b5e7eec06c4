"""Turns placements into the engine's overrides, and back."""

import re
from dataclasses import dataclass

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, TRIFORCE_PIECE
from moonpearl.model.seed import Pearl, Placement
from moonpearl.rom_layouts.oot import messages, tables, text
from moonpearl.rom_layouts.oot.tables import Override
from moonpearl.rom_layouts.table import Image

ICE_TRAP = "Ice Trap"
SCRUB_KINDS = ("Scrub", "GrottoScrub")
_NAMES = {item.id: name for name, item in ITEMS.items()}
_DISGUISES = (
    *("Bomb Bag", "Boomerang", "Bow", "Dins Fire", "Fire Arrows", "Hover Boots", "Iron Boots", "Lens of Truth"),
    *("Light Arrows", "Magic Meter", "Megaton Hammer", "Mirror Shield", "Progressive Hookshot", "Progressive Scale"),
    *("Progressive Strength Upgrade", "Progressive Wallet", "Slingshot"),
)
_PRICE = re.compile(rb"(?<![0-9])[0-9]+(?= Rupees)")


@dataclass(frozen=True)
class StandIn:
    """An item that does nothing here. It takes over the row of a Silver Rupee Pouch, which we never shuffle."""

    id: int
    looks_like: str
    words: str
    name: str

    @property
    def message(self) -> int:
        return 0x9300 + self.id


STAND_INS = {
    "progression": StandIn(0xEE, "Zeldas Letter", "an important item", "Another game's progression item"),
    "useful": StandIn(0xEF, "Compass", "a useful item", "Another game's useful item"),
    "filler": StandIn(0xF0, "Rupee (1)", "a small gift", "Another game's filler item"),
    "trap": StandIn(0xF1, "Zeldas Letter", "a trap", "Another game's trap"),
    # The engine counts a real piece for whoever picks it up, as well as for its owner.
    TRIFORCE_PIECE: StandIn(0xF2, TRIFORCE_PIECE, "a Triforce Piece", TRIFORCE_PIECE),
}


def stand_in_at(pearl: Pearl, location: str) -> StandIn | None:
    placed = pearl.world.placements[location]
    if pearl.players[placed.owner - 1].game != pearl.world.game:
        return STAND_INS[pearl.foreign_classes.get(location, "filler")]
    return STAND_INS[TRIFORCE_PIECE] if placed.item == TRIFORCE_PIECE and placed.owner != pearl.world.slot else None


def disguises(pearl: Pearl) -> dict[str, str]:
    """Return what each Ice Trap looks like: one of the player's major items that lies in this world, if any does."""
    world, stream = pearl.world, pearl.stream("ice trap models 1")
    own = {placed.item for placed in world.placements.values() if placed.owner == world.slot}
    models = [name for name in _DISGUISES if name in own] or _DISGUISES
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
        else:
            raise BadInput(f"Ocarina of Time has no item {placed.item[:80]!r}.{suggestion(placed.item, ITEMS)}")
    return overrides


def write_items(image: bytearray, pearl: Pearl) -> None:
    # What the engine put at unshuffled locations stays, and is this player's.
    table = {key: old._replace(player=pearl.world.slot) for key, old in tables.read_overrides(image).items()}
    tables.write_overrides(image, table | {LOCATIONS[name].key: new for name, new in overrides_of(pearl).items()})
    if len(pearl.players) > 1:
        _write_stand_ins(image)
    _write_prices(image, scrub_prices(pearl))


def _write_stand_ins(image: bytearray) -> None:
    harmless = tables.item_row(ITEMS["Nothing"].id).read(image)
    lines = {}
    for stand_in in STAND_INS.values():
        model = tables.item_row(ITEMS[stand_in.looks_like].id).read(image)
        looks = {field: model[field] for field in ("base_item", "object", "graphic", "chest")}
        tables.item_row(stand_in.id).write(image, {**harmless, **looks, "message": stand_in.message})
        found = text.encode(f"You found #{stand_in.words}#", ["Red"]).removesuffix(text.END)
        lines[stand_in.message] = found + text.LINE + b"for " + text.RECIPIENT + b"!" + text.END
    messages.write_messages(image, lines)


def scrub_prices(pearl: Pearl) -> dict[int, int]:
    """Return the rolled price of each type of scrub. The engine takes none from a plando."""
    prices: dict[int, int] = {}
    for name, placed in pearl.world.placements.items():
        if placed.price is None:
            continue
        location = LOCATIONS[name]
        if location.kind not in SCRUB_KINDS or prices.setdefault(location.key.flag, placed.price) != placed.price:
            raise BadInput(f"{name} cannot cost {placed.price}: only scrubs have prices, one for each type of scrub.")
    return prices


def _write_prices(image: bytearray, prices: dict[int, int]) -> None:
    talk, lines = messages.read_messages(image), {}
    for scrub, price in prices.items():
        tables.scrub_price(scrub).write(image, price)
        number = tables.SCRUB_MESSAGES[scrub]
        lines[number] = _PRICE.sub(b"%d" % price, talk[number])
    messages.write_messages(image, lines)


def read_placements(image: Image, shuffled: list[str], priced: bool) -> dict[str, Placement]:
    table = tables.read_overrides(image)
    names = _NAMES | {stand_in.id: stand_in.name for stand_in in STAND_INS.values()}
    placements = {}
    for name in shuffled:
        kind, key, _ = LOCATIONS[name]
        if entry := table.get(key):
            price = tables.scrub_price(key.flag).read(image) if priced and kind in SCRUB_KINDS else None
            placements[name] = Placement(names.get(entry.item, f"Item {entry.item:#x}"), entry.player, price)
    return placements


def read_disguises(image: Image, shuffled: list[str]) -> dict[str, str]:
    table = tables.read_overrides(image)
    entries = {name: table.get(LOCATIONS[name].key) for name in shuffled}
    return {name: _NAMES[entry.model] for name, entry in entries.items() if entry and entry.model in _NAMES}
