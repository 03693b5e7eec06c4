"""Each portal both ways, with what the player holds and has been sent."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from moonpearl.generator.z3m3.hyrule import PORTAL_DOORS
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, Portal
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.doors import expect_outside
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.playtest.super_metroid.live_play import deliver
from moonpearl.playtest.super_metroid.samus import SCREEN
from moonpearl.playtest.super_metroid.tour import LANDING_SITE
from moonpearl.playtest.z3m3.tour import JoinedTour
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.super_metroid.cartridge import pointer_to
from moonpearl.rom_layouts.z3m3 import ram

_NEW_DOOR = 0xAE00
_GIFTS = ["Missile", "Rupees (20)"]


def cross_to_hyrule(tour: JoinedTour, portal: Portal) -> None:
    """Samus must be in the portal's room."""
    door = DOORS[portal.door]
    if portal.replaces and door.exit_record:
        tour.walk_into(pointer_to(door.exit_record), tables.SCREENS[door.key], door.facing)
    else:
        tour.walk_into(_NEW_DOOR, (0, 0), "right")
    require(tour.emulator.run_until(lambda: tour.running == ram.Running.ZELDA, 300), "Hyrule does not start")
    require(tour.emulator.run_until(lambda: tour.link.mode == at.Mode.OUTDOORS, 900), "Link does not come out")
    expect_outside(tour.link, PORTAL_DOORS[portal.name])
    tour.link.wait_until_free()


def _to_hyrule(tour: JoinedTour, portal: Portal) -> None:
    if tour.has_kept(portal.name):
        tour.restore(portal.name)
        tour.client.items = list(_GIFTS)
        return
    tour.visit(DOORS[portal.door].room)
    deliver(tour, _GIFTS)
    cross_to_hyrule(tour, portal)
    tour.link.run(30)
    tour.expect_holdings(Counter(_GIFTS), "what Samus holds in Hyrule")
    require(not tour.client.deliver_next(), "the client hands over an item twice")
    tour.keep(portal.name)


def _expect_gifts_once(tour: JoinedTour) -> None:
    tour.samus.expect_running("the game stops in Zebes")
    tour.expect_holdings(Counter(_GIFTS), "what Samus holds")
    expect(tour.links_save()[at.RUPEES - at.ROOM_FLAGS], 20, "the sum of Link's rupees")


def _to_zebes(tour: JoinedTour, portal: Portal) -> None:
    _to_hyrule(tour, portal)
    tour.link.remove_sprites()
    require(tour.emulator.run_until(lambda: tour.running == ram.Running.METROID, 400, "up"), "Zebes does not start")
    tour.samus.wait(tour.samus.is_playing, 1200, "Samus does not come out")
    tour.expect_room(DOORS[portal.door].room, "the room behind the portal")
    screen = tuple(side // SCREEN for side in tour.samus.position)
    expect(screen, tables.SCREENS[portal.door], "Samus's screen")
    _expect_gifts_once(tour)
    # A portal saves, and that save loads at the ship.
    tour.samus.die()
    tour.samus.load()
    tour.expect_room(LANDING_SITE, "the room that loads after a death")
    _expect_gifts_once(tour)


def portal_steps(tour: JoinedTour) -> Iterator[Step]:
    for portal in PORTALS:
        yield Step("portal", f"{portal.name}, to Hyrule", partial(_to_hyrule, tour, portal))
        yield Step("portal", f"{portal.name}, to Zebes", partial(_to_zebes, tour, portal))
