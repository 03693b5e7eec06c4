"""Steps that walk into each shop and take-any cave by its own door, and buy all that it offers."""

from collections.abc import Iterator
from functools import partial

from moonpearl.model.alttp.rolls import Rolls, Ware
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.doors import SHOPKEEPERS, Doors
from moonpearl.playtest.alttp.driver import Driver, Sprite, tapping
from moonpearl.playtest.alttp.gear import give_rupees, lend
from moonpearl.playtest.alttp.receipts import Receipt
from moonpearl.playtest.client import Client
from moonpearl.playtest.steps import Step, StepFailed, expect, require

_PURSE = 999
_SHELVES = {1: (8,), 2: (-16, 32), 3: (-40, 8, 56)}
"""How far each ware lies to the right of the keeper, by their number."""
_IN_PARADOX_CAVE = "Light World Death Mountain Shop"
_NOT_KEPT = ("Small Heart", "Bee", "Blue Shield", "Red Shield", "Progressive Sword", "Boss Heart Container")
"""Link may have no room for these, or a better one."""


def _go_to_keeper(driver: Driver, doors: Doors, shop: str) -> Sprite:
    if shop == _IN_PARADOX_CAVE:
        doors.go_through(str(doors.door_to("Paradox Cave Exit (Bottom)")))
        driver.warp(0xFF, 0x78, 0xC0)
    else:
        doors.go_through(str(doors.door_to(shop)))
    driver.run(4)
    keepers = [each for each in driver.sprites(*SHOPKEEPERS) if not driver.ram[at.SPRITE_VARIANT + each.slot]]
    for keeper in keepers or driver.sprites(*SHOPKEEPERS):
        return keeper
    raise StepFailed("the shop has no keeper")


def _buy(driver: Driver, doors: Doors, shop: str, shelf: int, wares: list[Ware]) -> None:
    keeper, ware = _go_to_keeper(driver, doors, shop), wares[shelf]
    right, down = (-48, -72) if shop == "Potion Shop" else (0, 40)
    lend(driver, "Bottle")
    give_rupees(driver, _PURSE)
    driver.put(keeper.x + right + _SHELVES[len(wares)][shelf], keeper.y + down + 12)
    receipt = Receipt(driver)
    receipt.wait(lambda frame: driver.run(1, *tapping("a", frame)), 120)
    expect(_PURSE - driver.emulator.word(at.RUPEES), ware.price, f"the price of {ware.item}")
    receipt.expect(ware.item, instead="Rupees (20)" if ware.item in _NOT_KEPT else None, held=ware.item in _NOT_KEPT)


def _buy_everything(driver: Driver, client: Client, doors: Doors, shop: str, wares: list[Ware]) -> None:
    for shelf in range(len(wares)):
        _buy(driver, doors, shop, shelf, wares)
        driver.wait_until_free()
        require(not client.look().checks, "the client counts a purchase as a check")


def shop_steps(driver: Driver, client: Client, doors: Doors, rolls: Rolls) -> Iterator[Step]:
    for shop in rolls.shops:
        yield Step("shop", shop, partial(_buy_everything, driver, client, doors, shop, rolls.wares(shop)))
