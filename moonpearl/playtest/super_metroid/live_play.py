"""The client's part in Zebes: its login, its deliveries and DeathLink."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from moonpearl.generator.starting_items import starting_items
from moonpearl.model.super_metroid import ITEMS, UPGRADES
from moonpearl.playtest.steps import Step, require
from moonpearl.playtest.super_metroid.tour import Tour
from moonpearl.rom_layouts.super_metroid import equipment


def deliver(tour: Tour, items: Sequence[str]) -> None:
    for item in items:
        tour.client.items.append(item)
        require(tour.client.deliver_next(), f"the client does not hand over {item}")
        tour.emulator.run(2)
        tour.samus.expect_running(f"the game does not go on after {item}")
    require(not tour.client.deliver_next(), "the client hands over an item twice")


def _each_item(tour: Tour) -> None:
    owned = set(starting_items(tour.world.settings)).intersection(UPGRADES)
    items = [item for item in ITEMS if item not in owned]
    tour.restore("new")
    for count, item in enumerate(items, 1):
        deliver(tour, [item])
        tour.expect_holdings(Counter(items[:count]), f"what the player holds after {item}")


def _across(tour: Tour, by_dying: bool) -> None:
    samus, saved, unsaved = tour.samus, ["Missile", "Energy Tank"], ["Missile", "Power Bomb"]
    tour.restore("new")
    deliver(tour, saved)
    samus.pause_and_go_to_ship()
    samus.wait_until_free()
    deliver(tour, unsaved)
    if by_dying:
        samus.die()
        samus.load()
    else:
        samus.reset()
    at_start = starting_items(tour.world.settings).count(unsaved[-1])
    samus.wait(lambda: samus.items()[unsaved[-1]] > at_start, 900, "an unsaved item does not come again", tap="l")
    samus.expect_running("the game does not go on after the items come again")
    require(not tour.client.deliver_next(), "the client hands over an item twice")
    tour.expect_holdings(Counter(saved + unsaved), "what the player holds")


def _death_link(tour: Tour) -> None:
    tour.restore("new")
    for offset, value in equipment.words_holding(["Reserve Tank"]).items():
        tour.samus.set_word(offset, value)
    require(not tour.client.look().dying, "the client sees a death that did not happen")
    require(tour.client.kill(), "the client cannot kill Samus")
    tour.emulator.run(2)
    require(tour.client.look().dying, "the client does not see Samus die")
    tour.samus.wait_for_game_over()


def _identify(tour: Tour) -> None:
    tour.restore("new")
    tour.client.expect_identity()
    tour.client.expect_checks([])


def client_steps(tour: Tour) -> Iterator[Step]:
    yield Step("client", "Knows the world, and sees no check in a new file", partial(_identify, tour))
    yield Step("client", "Delivers each of Samus's items", partial(_each_item, tour))
    yield Step("client", "Delivers once across a reset", partial(_across, tour, False))
    yield Step("client", "Delivers once across a death", partial(_across, tour, True))
    yield Step("death link", "Kills Samus through her Reserve Tank", partial(_death_link, tour))
