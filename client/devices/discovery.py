"""Opens the device that a URI names, or finds one."""

import asyncio
from collections.abc import Awaitable, Collection, Sequence
from contextlib import suppress
from pathlib import Path

from moonpearl.client.devices import nwa, retroarch, usb2snes
from moonpearl.client.devices.connector import Connector
from moonpearl.client.devices.device import Absent, DeviceLost
from moonpearl.client.devices.driver import Driver
from moonpearl.client.devices.fxpak import Fxpak
from moonpearl.client.devices.link import Link
from moonpearl.client.devices.n64.console import N64Console
from moonpearl.client.devices.n64.ed64 import EverDrive
from moonpearl.client.devices.n64.sc64 import SummerCart
from moonpearl.client.devices.places import Place, parse_place, search_places
from moonpearl.model.remedies import Give, Run

PROBE_PATIENCE = 1.5
"""Seconds for a program to answer before the search moves on. A cart that is plugged in gets as long as it needs."""

SETUP_STEPS = """No device was found. Do one of these, and load your patched ROM:
  FXPak Pro, SD2SNES   plug in its USB cable and switch the console on (firmware 1.11.0 or later)
  SNI, QUsb2snes       start it, and connect your cart or emulator to it
  RetroArch            turn on Settings > Network > Network Commands, then restart it
  snes9x-nwa           turn on Netplay > Enable Emu Network Access
  BizHawk              start the connector script in it
  Project64 3          start the connector script in it
  SummerCart64         plug in its USB cable and upload your ROM
  EverDrive-64         name its port"""
_SETUP_REMEDIES = (
    Run("connector", "bizhawk", when="For the script"),
    Run("connector", "project64"),
    Give("device", "ed64:PORT", when="For an EverDrive-64"),
)

_CARTS = ("fxpak", "sc64", "ed64")


async def open_place(place: Place) -> Driver:
    """Open one connection, with no deadline. Raises Absent if nothing is there, and DeviceLost for any other fault."""
    match place.kind:
        case "usb2snes" if place.port:
            return await usb2snes.Usb2snes.open(place.host, place.port, place.path or "")
        case "usb2snes":
            return await usb2snes.Usb2snes.find(place.host, place.path or "")
        case "retroarch":
            return await retroarch.RetroArch.open(place.host, place.port or retroarch.PORT)
        case "nwa" if place.port:
            return await nwa.Nwa.open(place.host, place.port)
        case "nwa":
            found = await asyncio.gather(*(_probe(nwa.Nwa.open(place.host, port)) for port in nwa.ports()))
            return await _choose(found, found[0])
        case "fxpak":
            return await Fxpak.open(place.path)
        case "sc64":
            cart = await SummerCart.open(place.path)
            try:
                await cart.follow_saves()
            except BaseException:
                await cart.close()
                raise
            return await N64Console.open(cart)
        case "ed64":
            return await N64Console.open(EverDrive(place.path or ""))
    folder = Path(place.path).expanduser() if place.path else None
    return await Connector.open("bizhawk" if place.kind == "bizhawk" else "project64", folder)


def _is_overruled(bridge: usb2snes.Usb2snes, found: Collection[Driver | DeviceLost]) -> bool:
    """A bridge takes any emulator for a SNES, and reaches fewer of RetroArch's cores than our own driver does."""
    if bridge.shows_retroarch and any(isinstance(device, retroarch.RetroArch) for device in found):
        return True
    return not bridge.real_cart and any(isinstance(device, Driver) and device.console != "snes" for device in found)


async def find_device(places: Sequence[Place]) -> Driver:
    """Open the first of the places that answers. If none does, raise the first real fault, or the set-up steps."""
    programs = [place for place in places if place.kind not in _CARTS]
    found = dict(zip(programs, await asyncio.gather(*(_probe(open_place(place)) for place in programs)), strict=True))
    try:
        for place, device in found.items():
            if isinstance(device, usb2snes.Usb2snes) and _is_overruled(device, found.values()):
                await device.close()
                found[place] = Absent()
        # A cart's port is opened only if nothing before it will do: a bridge may want it.
        for place in places:
            if place not in found:
                found[place] = await _probe(open_place(place), hurry=False)
            if isinstance(found[place], Driver):
                break
    except BaseException:
        with suppress(DeviceLost):
            await (await _choose(list(found.values()), Absent())).close()
        raise
    return await _choose([found[place] for place in places if place in found], Absent(SETUP_STEPS, *_SETUP_REMEDIES))


async def open_device(uri: str | None) -> Driver:
    """Open one connection to the device at `uri`, or to whichever is found."""
    return await (find_device(search_places()) if uri is None else open_place(parse_place(uri)))


def link_to(uri: str | None) -> Link:
    """Return a link to the device at `uri`, or to whichever is found. A malformed URI raises BadInput at once."""
    if uri is None:
        places = search_places()
        return Link(lambda: find_device(places))
    place = parse_place(uri)
    return Link(lambda: open_place(place))


async def _probe(opening: Awaitable[Driver], *, hurry: bool = True) -> Driver | DeviceLost:
    try:
        async with asyncio.timeout(PROBE_PATIENCE if hurry else None):
            return await opening
    except DeviceLost as fault:
        return fault
    except (OSError, EOFError):
        return Absent("Nothing answers there. Is the emulator running, with its network access turned on?")


async def _choose(found: Sequence[Driver | DeviceLost], otherwise: Driver | DeviceLost) -> Driver:
    """Return the first device, and close the others."""
    devices = [device for device in found if isinstance(device, Driver)]
    for spare in devices[1:]:
        await spare.close()
    best = devices[0] if devices else next((fault for fault in found if not isinstance(fault, Absent)), otherwise)
    if isinstance(best, DeviceLost):
        raise best
    return best
