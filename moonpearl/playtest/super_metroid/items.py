"""Every item of Zebes: what it gives, and what the client makes of it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.playtest.emulator import Button
from moonpearl.playtest.steps import Step, StepFailed, expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.samus import BLOCK, HALF_HEIGHT
from moonpearl.playtest.super_metroid.tour import Tour
from moonpearl.rom_layouts.super_metroid import ram, tables

_TRIES = 4


def pick_up(tour: Tour, location: str) -> None:
    """Walk into an item of this room, shooting at whatever hides it."""
    samus, bit = tour.samus, SPOTS[location].bit
    plm = next((plm for plm in samus.plms() if plm.type >= tables.FIRST_ITEM_PLM and plm.argument == bit), None)
    if plm is None:
        raise StepFailed("the room does not have the item")
    # From the side on which the screen has room, at the height of Samus's gun.
    way: Button = "right" if plm.x % BLOCK > 3 else "left"
    side = -1 if way == "right" else 1

    def is_taken() -> int:
        return tour.emulator.ram[ram.ITEM_BITS + bit // 8] >> bit % 8 & 1

    for _ in range(_TRIES):
        samus.make_room(range(plm.x + 3 * side, plm.x, -side), range(plm.y - 1, plm.y + 2))
        for row in (plm.y - 1, plm.y + 1):
            samus.make_room(range(plm.x, plm.x + 1), range(row, row + 1), floor=False)
        samus.put(BLOCK * (plm.x + 3 * side) + 8, BLOCK * (plm.y + 2) - HALF_HEIGHT)
        samus.free_camera()
        if tour.emulator.run_until(is_taken, 70, way, tap=samus.button(game.SHOT_BUTTON)):
            break
    require(is_taken(), "Samus cannot take the item")
    samus.expect_running("the game does not go on after the item's message")


def own_item(tour: Tour, location: str) -> Counter[str]:
    placed = tour.world.placements[location]
    return Counter([placed.item] if placed.owner == tour.world.slot else [])


def expect_sent(tour: Tour, location: str) -> None:
    """The outbox has a row for another player's item, and none for the player's own."""
    owner, queues = tour.world.placements[location].owner, tour.cartridge.queues_in_save
    count = int.from_bytes(tour.emulator.save[queues + ram.OUTBOX_WRITTEN :][:2], "little")
    rows = ram.OUTBOX_ROW[min(count, 9)].parse(tour.emulator.save[queues + ram.OUTBOX :])
    expect([row.owner for row in rows], [] if owner == tour.world.slot else [owner], "the list of players sent an item")


def _take(tour: Tour, location: str) -> None:
    tour.visit(SPOTS[location].room)
    pick_up(tour, location)
    tour.expect_holdings(own_item(tour, location), "what the player holds")
    expect_sent(tour, location)
    tour.client.expect_checks([location])


def item_steps(tour: Tour) -> Iterator[Step]:
    return (Step("item", location, partial(_take, tour, location)) for location in SPOTS)
