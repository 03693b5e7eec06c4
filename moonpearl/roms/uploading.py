"""Sends a ROM to a flash cart and starts it."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Protocol, runtime_checkable

from moonpearl.client.devices.device import Absent, DeviceLost
from moonpearl.client.devices.discovery import find_device, open_place
from moonpearl.client.devices.driver import Driver, Progress, Stage
from moonpearl.client.devices.fxpak import Fxpak
from moonpearl.client.devices.link import within_deadline
from moonpearl.client.devices.n64.ed64 import EverDrive, declared_save_type
from moonpearl.client.devices.n64.saves import SAVE_SIZES
from moonpearl.client.devices.n64.sc64 import SummerCart
from moonpearl.client.devices.places import Place, parse_place, search_places
from moonpearl.client.devices.sd_card import card_path, store_rom
from moonpearl.client.devices.usb2snes import Usb2snes
from moonpearl.games import GAMES, patcher_of
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.progress import Progress as Report
from moonpearl.model.progress import no_progress
from moonpearl.model.remedies import Change, Give, LeaveOut, Message, Run
from moonpearl.model.text import loose
from moonpearl.patcher.roms import read_images
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.n64_agent import CART_TITLES, Cart, CartImage, SaveType
from moonpearl.rom_layouts.snes import without_copier_header

DEFAULT_FOLDER = "/moonpearl"

_N64_ORDERS = {b"\x80\x37\x12\x40": 1, b"\x37\x80\x40\x12": 2, b"\x40\x12\x37\x80": 4}
"""By a file's first bytes: the size of the groups that it has reversed."""
_SMALLEST_N64_ROM = 0x1000
_SNES_HEADERS = (0x7FC0, 0xFFC0, 0x40FFC0)
_LARGEST_SNES_ROM = 12 << 20
_SNES_CARTS = ("usb2snes", "fxpak")


@runtime_checkable
class _KnowsCarts(Protocol):
    def cart_image(self, rom: bytes, cart: Cart) -> CartImage | None:
        """Ready a patched, big-endian ROM for the cart, or return None for another game's."""


@dataclass(frozen=True)
class _Rom:
    stem: str
    data: bytes
    is_n64: bool


class Uploaded(NamedTuple):
    lines: list[Message | str]
    """What was done, and what to do next."""
    needs_watching: bool = False
    """The cart forgets the save at power-off, so the caller goes on to `watch_saves`."""


async def upload_rom(
    path: Path,
    device: str | None = None,
    *,
    folder: str | None = None,
    boot: bool = True,
    force: bool = False,
    save_type: SaveType | None = None,
    progress: Report = no_progress,
) -> Uploaded:
    """`folder`, `boot` and `force` are for the FXPak."""
    place = None if device is None else parse_place(device)
    rom = _read_rom(path)
    if rom.is_n64:
        if folder is not None or force or not boot:
            field = "folder" if folder is not None else "force" if force else "boot"
            raise BadInput("That is for the FXPak: an N64 cart keeps no uploaded file.", LeaveOut(field), field=field)
        return await _upload_n64(rom, place, save_type, _stages(progress))
    if save_type is not None:
        raise BadInput(
            "A save type is for N64 ROMs. An FXPak reads it from the ROM.", LeaveOut("save_type"), field="save_type"
        )
    parts = card_path(DEFAULT_FOLDER if folder is None else folder, f"{rom.stem}.sfc")
    on_card = "/" + "/".join(parts)
    async with _snes_cart(place) as cart:
        sent = await store_rom(cart, parts, rom.data, force=force, stage=_stages(progress))
        if boot:
            await cart.boot(on_card)
    done = f"Sent {on_card} to {cart.name}." if sent else f"{on_card} is already on {cart.name}."
    return Uploaded([done, Message("It is starting.", Run("play", when="For a multiworld"))] if boot else [done])


def save_type_named(text: str) -> SaveType:
    for save_type in SAVE_SIZES:
        if save_type == loose(text).replace("_", ""):
            return save_type
    raise BadInput(
        f"There is no save type {text[:40]!r}.{suggestion(text, SAVE_SIZES)}", Change("save_type", tuple(SAVE_SIZES))
    )


def reverse_groups(data: bytes, size: int) -> bytes:
    if size == 1:
        return data
    result = bytearray(data)
    for index in range(size):
        result[index::size] = data[size - 1 - index :: size]
    return bytes(result)


@asynccontextmanager
async def summercart(place: Place | None) -> AsyncIterator[SummerCart]:
    place = place or next((place for place in search_places() if place.kind == "sc64"), Place("sc64"))
    cart = await SummerCart.open(place.path)
    try:
        yield cart
    finally:
        await cart.close()


def _stages(report: Report) -> Stage:
    def begin(step: str, total: int) -> Progress:
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            report(step, min(done, total), total)

        return advance

    return begin


def _is_snes(data: bytes) -> bool:
    """Look for a map mode, and a reset vector that points into the ROM. Hacks often have a wrong checksum."""
    headers = (data[at : at + 0x40] for at in _SNES_HEADERS if at + 0x40 <= len(data))
    sized = len(data) % 0x400 == 0 and len(data) <= _LARGEST_SNES_ROM
    return sized and any(header[0x15] & 0xE0 == 0x20 and header[0x3D] >= 0x80 for header in headers)


def _read_rom(path: Path) -> _Rom:
    roms = []
    for name, data in read_images(path):
        stem = path.stem if name == str(path) else PurePosixPath(name.removesuffix(f" in {path}")).stem
        if data[:4] in _N64_ORDERS and len(data) % 4 == 0 and len(data) >= _SMALLEST_N64_ROM:
            roms.append(_Rom(stem, reverse_groups(data, _N64_ORDERS[data[:4]]), True))
        elif _is_snes(bare := without_copier_header(data)):
            roms.append(_Rom(stem, bare, False))
        if len(roms) > 1:
            raise BadInput(f"{path} holds more than one ROM. Unpack it, and pass the one that you want.")
    if not roms:
        raise BadInput(
            f"{path} is not a SNES or N64 ROM. Choose the one that was patched from yours, and not a blank image."
        )
    return roms[0]


@asynccontextmanager
async def _snes_cart(place: Place | None) -> AsyncIterator[Fxpak | Usb2snes]:
    if place is not None and place.kind not in _SNES_CARTS:
        raise BadInput("That is a SNES ROM, so it goes to an FXPak.", Change("device", _SNES_CARTS), field="device")
    found = await within_deadline(open_place(place) if place else _find_snes_cart(search_places()))
    try:
        if not isinstance(found, Fxpak | Usb2snes) or not found.real_cart:
            raise DeviceLost(f"{found.name} is an emulator, which has no SD card. Open the ROM in it instead.")
        yield found
    finally:
        await found.close()


async def _find_snes_cart(places: Sequence[Place]) -> Driver:
    try:
        return await find_device([place for place in places if place.kind in _SNES_CARTS])
    except Absent:
        raise Absent("No FXPak was found. Plug in its USB cable, and switch the console on.") from None


def _cart_image(rom: bytes, cart: Cart, save_type: SaveType | None) -> CartImage:
    specs = {game: find_spec(f"moonpearl.patcher.{game}") for game in GAMES}
    for patcher in (patcher_of(game) for game, spec in specs.items() if spec and spec.origin):
        if isinstance(patcher, _KnowsCarts) and (image := patcher.cart_image(rom, cart)):
            return replace(image, save_type=save_type or image.save_type)
    installed = n64_agent.installed_for(rom)
    if installed not in (None, cart):
        raise BadInput(
            f"This ROM was patched for the {CART_TITLES[installed]}.",
            Give("cart", cart, when="When you patch it again"),
        )
    save_type = save_type or declared_save_type(rom)
    if save_type is None:
        raise BadInput("Moonpearl does not know how this game saves.", Change("save_type", tuple(SAVE_SIZES)))
    return CartImage(rom, save_type, least_memory=0)


async def _upload_n64(rom: _Rom, place: Place | None, save_type: SaveType | None, stage: Stage) -> Uploaded:
    if place is not None and place.kind not in n64_agent.CARTS:
        raise BadInput("That is an N64 ROM.", Change("device", ("sc64", "ed64:PORT")), field="device")
    if place is not None and place.kind == "ed64":
        image = _cart_image(rom.data, "ed64", save_type)
        name = re.sub(r"[^A-Za-z0-9 _-]", "_", image.save_name or rom.stem)[:100]
        everdrive = EverDrive(place.path or "")
        try:
            await everdrive.upload(image, f"{name}.z64", stage)
        finally:
            await everdrive.close()
        lines: list[Message | str] = [
            f"Sent {rom.stem} to the {everdrive.name}, and started it.",
            f"Its save goes to the SD card as {name}. Press reset before you switch off.",
        ]
        play = Message("", Run("play", device=str(place), when="For live play"))
        needs_watching = False
    else:
        image = _cart_image(rom.data, "sc64", save_type)
        try:
            async with summercart(place) as cart:
                kept, restored = await cart.upload(image, stage)
        except Absent as absent:
            if place is not None:
                raise
            raise Absent(absent.cause, Give("device", "ed64:PORT", when="For an EverDrive-64")) from None
        lines = [f"Sent {rom.stem} to the {cart.name}. Switch the console on, or reset it."]
        lines += [f"The save that was on the cart is in {kept}."] if kept and kept != restored else []
        lines += [f"Your save was restored from {restored}."] if restored else []
        needs_watching = image.save_type != "none"
        play = Message("The client stores your saves too, in place of the watch.", Run("play", when="For live play"))
    return Uploaded([*lines, play] if n64_agent.installed_for(image.rom) else lines, needs_watching)
