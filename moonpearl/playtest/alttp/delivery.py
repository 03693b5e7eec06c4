"""Steps in which the real client adapter knows the game, hands over items and passes on a death."""

from collections.abc import Iterator
from functools import partial

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver
from moonpearl.playtest.alttp.files import load_file, reset_and_load, save_and_quit
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.client import Client
from moonpearl.playtest.steps import Step, expect, require

_GIFTS = {"Rupees (5)": 5, "Rupees (20)": 20, "Rupee (1)": 1}
"""Their sum shows if any is lost or doubled."""
_ANOTHER_PLAYER = 2
_WHIRLPOOL = 0x2E


def _begin(driver: Driver, client: Client) -> int:
    driver.go_inside(HOUSE_ENTRANCE)
    client.items = list(_GIFTS)
    return driver.emulator.word(at.RUPEES)


def _deliver_all(driver: Driver, client: Client, rupees_before: int) -> None:
    for _ in range(120):
        client.deliver_next(_ANOTHER_PLAYER)
        snapshot = client.look()
        done = snapshot.received == len(client.items) and snapshot.can_receive
        if done and driver.is_free() and at.ITEM_EFFECT not in driver.ram[at.EFFECTS]:
            break
        driver.run(10)
    expect(driver.emulator.word(at.RUPEES) - rupees_before, sum(_GIFTS.values()), "the sum of rupees received")


def _know_the_game(driver: Driver, client: Client) -> None:
    driver.go_to_start()
    client.expect_identity()
    client.expect_checks([])
    require(not client.look().goal, "the client sees the goal as reached")


def _deliver(driver: Driver, client: Client) -> None:
    _deliver_all(driver, client, _begin(driver, client))


def _deliver_across_reset(driver: Driver, client: Client) -> None:
    rupees = _begin(driver, client)
    require(client.deliver_next(), "the client cannot deliver")
    driver.run(10)
    driver.wait_until_free()
    driver.run_until(lambda: at.ITEM_EFFECT not in driver.ram[at.EFFECTS], 200)
    save_and_quit(driver)
    load_file(driver)
    driver.wait_until_free()
    # This one is lost with the reset, and must come again.
    require(client.deliver_next(), "the client cannot deliver after a save")
    driver.run(10)
    reset_and_load(driver)
    expect(client.look().received, 1, "the number of items received after the reset")
    _deliver_all(driver, client, rupees)


def _pass_on_a_death(driver: Driver, client: Client) -> None:
    driver.go_inside(HOUSE_ENTRANCE)
    driver.protected = False
    driver.ram[at.INVULNERABLE] = 0
    driver.ram[at.SUBMODE] = _WHIRLPOOL
    require(not client.kill(), "the client deals a blow that would land late")
    driver.ram[at.SUBMODE] = 0
    require(client.kill(), "the client cannot kill Link")
    require(driver.run_until(lambda: driver.mode == Mode.DYING, 10), "Link does not die at once")
    require(client.look().dying, "the client does not see the death")


def client_steps(driver: Driver, client: Client) -> Iterator[Step]:
    yield Step("client", "Knows the game", partial(_know_the_game, driver, client))
    yield Step("client", "Delivers each item once", partial(_deliver, driver, client))
    yield Step("client", "Delivers once across a save and a reset", partial(_deliver_across_reset, driver, client))
    yield Step("client", "Passes on a death", partial(_pass_on_a_death, driver, client))
