"""Hyrule's steps. Its doors never move, so they are left out; the rest are A Link to the Past's, on Z3M3's engine."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.z3m3.hyrule import as_alttp_world
from moonpearl.model.seed import Placement
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS
from moonpearl.model.z3m3 import ZELDA_ITEMS, ZELDA_LOCATIONS
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.worlds import shaped
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.chests import stand_at_chest
from moonpearl.playtest.alttp.doors import Doors
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver
from moonpearl.playtest.alttp.files import continue_after_death, die, load_file, save_and_quit
from moonpearl.playtest.alttp.goal import Goal
from moonpearl.playtest.alttp.hints import hint_steps
from moonpearl.playtest.alttp.locations import Locations
from moonpearl.playtest.alttp.places import CAVE_ENTRANCE
from moonpearl.playtest.alttp.receipts import Receipt
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.playtest.super_metroid.items import expect_sent, own_item
from moonpearl.playtest.super_metroid.tour import LANDING_SITE
from moonpearl.playtest.z3m3.portals import cross_to_hyrule
from moonpearl.playtest.z3m3.tour import JoinedTour
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.z3m3 import ram
from moonpearl.rom_layouts.z3m3.cartridge import COMBO

_SAVED, _UNSAVED = ["Missile", "Rupees (20)"], ["Super Missile", "Rupees (5)"]
_RUPEES = 25
_LIGHT_WORLD = ("Eastern Palace", "Desert Palace", "Tower of Hera")
_PARADOX_CAVE = 0xFF
_FOUR_TOKENS = 0x0F


class _Locations(Locations):
    """A location may hold an item of Samus's, and the engine has no code of its own for another player's."""

    tour: JoinedTour

    def _open_chest(self, location: str) -> None:
        """These chests share a room with a shop, and this engine tells them apart by the quarter that Link is in."""
        link = self.tour.link

        def get_there() -> None:
            link.go_to_room(CAVE_ENTRANCE, _PARADOX_CAVE)
            stand_at_chest(link, 0)
            x, y = link.position
            link.warp(_PARADOX_CAVE, x % 512, y % 512)
            link.remove_sprites()

        if location.startswith("Paradox Cave Upper"):
            link.remembered(("room", _PARADOX_CAVE), get_there)
        super()._open_chest(location)

    def _beat_boss(self, arena: str) -> None:
        """This engine trusts the flag that walking to a dungeon of the Dark World would have set."""
        super()._beat_boss(arena)
        self.tour.link.ram[at.DARK_WORLD] = 0 if arena in _LIGHT_WORLD else 0x40

    def _expect(self, receipt: Receipt, location: str, lent: tuple[str, ...] = ()) -> None:
        tour, link = self.tour, self.tour.link
        gained = own_item(tour, location)
        before = tour.links_save() | {offset - at.ROOM_FLAGS: value for offset, value in receipt.before.items()}
        link.run(4)
        link.wait_until_free()
        link.run_until(lambda: at.ITEM_EFFECT not in link.ram[at.EFFECTS], 300)
        link.wait_until_free()
        samus = Counter({item: count for item, count in gained.items() if item not in ZELDA_ITEMS})
        tour.expect_holdings(samus, "what Samus holds")
        for item in gained - samus:
            code = link.ram[at.ITEM_RECEIVED]
            # What Link has been lent for the step, or has paid, hides the change.
            if code != COMBO.item_codes[item]:
                tour.expect_links_item(item, before)
        expect_sent(tour, location)
        tour.client.expect_checks([location])


def _arrive(tour: JoinedTour, winner: Driver) -> None:
    """`winner` starts from a state in which nothing is left to do in Zebes."""
    tour.restore("new")
    tour.warp(tour.way_into(DOORS[PORTALS[0].door].room))
    cross_to_hyrule(tour, PORTALS[0])
    tour.link.start_here()
    tour.emulator.save[ram.MOTHER_BRAIN_BEATEN] = 1
    tour.emulator.save[ram.SAMUS_WHILE_AWAY + metroid.BOSS_TOKENS - metroid.SAVED] = _FOUR_TOKENS
    winner.start_here()


def _deliver(tour: JoinedTour, items: list[str]) -> None:
    link = tour.link
    for item in items:
        tour.client.items.append(item)
        require(tour.client.deliver_next(), f"the client does not hand over {item}")
        require(link.run_until(lambda: at.ITEM_EFFECT in link.ram[at.EFFECTS], 120), f"Link is not given {item}")
        link.run_until(lambda: at.ITEM_EFFECT not in link.ram[at.EFFECTS], 300)
        link.wait_until_free()


def _expect_each_once(tour: JoinedTour) -> None:
    require(not tour.client.deliver_next(), "the client hands over an item twice")
    tour.expect_holdings(Counter(_SAVED + _UNSAVED), "what Samus holds")
    expect(tour.links_save()[at.RUPEES - at.ROOM_FLAGS], _RUPEES, "the sum of Link's rupees")


def _with_gifts(tour: JoinedTour) -> None:
    tour.link.go_inside(HOUSE_ENTRANCE)
    tour.client.items = []
    _deliver(tour, _SAVED)
    save_and_quit(tour.link)
    load_file(tour.link)
    tour.link.wait_until_free()
    _deliver(tour, _UNSAVED)


def _continue(tour: JoinedTour) -> None:
    _with_gifts(tour)
    die(tour.link)
    continue_after_death(tour.link)
    tour.link.run(200)
    _expect_each_once(tour)


def _reset(tour: JoinedTour) -> None:
    _with_gifts(tour)
    tour.samus.reset()
    tour.expect_room(LANDING_SITE, "the room that loads")
    tour.samus.wait_until_free()
    tour.samus.expect_running("the game does not go on after the items come again")
    _expect_each_once(tour)


def _death_link(tour: JoinedTour) -> None:
    link = tour.link
    link.go_inside(HOUSE_ENTRANCE)
    link.protected = False
    link.ram[at.INVULNERABLE] = 0
    require(tour.client.kill(), "the client cannot kill Link")
    require(link.run_until(lambda: link.mode == at.Mode.DYING, 10), "Link does not die at once")
    require(tour.client.look().dying, "the client does not see the death")


def _win(tour: JoinedTour, step: Step) -> None:
    step.play()
    tour.samus.reset()
    require(tour.client.look().goal, "a goal reached with the client off is lost at a reset")


def hyrule_steps(tour: JoinedTour) -> Iterator[Step]:
    link, winner, world = tour.link, Driver(tour.emulator), as_alttp_world(tour.world)
    prizes = {name: placed for name, placed in tour.world.placements.items() if name.endswith(" - Prize")}
    # Only the prizes are read from this world. `_Locations` takes the other items from the real one.
    world.placements = dict.fromkeys(ZELDA_LOCATIONS, Placement("Single Arrow", world.slot)) | prizes
    settings, rolls = shaped(world.settings, Settings, "settings"), rolls_of(world)
    pearl = replace(
        tour.pearl, world=world, players=[replace(player, game=world.game) for player in tour.pearl.players]
    )
    locations = _Locations(link, tour.client, Doors(link, world, rolls), pearl, settings, rolls)
    locations.tour = tour
    yield Step("new file", "Link arrives in Hyrule", partial(_arrive, tour, winner), essential=True)
    yield Step("continue", "In Hyrule, with items from the client", partial(_continue, tour))
    yield Step("reset", "In Hyrule, with items from the client", partial(_reset, tour))
    yield Step("death link", "Kills Link", partial(_death_link, tour))
    yield from locations.steps()
    yield from hint_steps(link, tour.world.hints)
    *refusals, victory = Goal(winner, tour.client, settings, rolls).steps()
    yield from refusals
    yield victory._replace(play=partial(_win, tour, victory))
