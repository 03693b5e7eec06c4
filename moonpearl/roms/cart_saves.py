"""Moves saves between a SummerCart64 and the PC, with no room."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.n64.saves import LARGEST_SAVE
from moonpearl.client.devices.places import Place, parse_place
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited, refuse_existing, write_whole
from moonpearl.model.remedies import Message, Run
from moonpearl.roms.uploading import reverse_groups, summercart

WATCH_SECONDS = 0.5

_WORD = 4


def _place(device: str | None) -> Place | None:
    place = None if device is None else parse_place(device)
    if place is not None and place.kind != "sc64":
        raise BadInput(
            "Only a SummerCart64 needs this. Other carts keep saves on their SD card, and emulators in files."
        )
    return place


async def pull_save(out: Path | None, device: str | None = None, *, swap: bool = False, force: bool = False) -> Path:
    """Store the cart's save where `upload` restores it from, and in `out` too if given. Return the file."""
    if out is not None:
        refuse_existing(out, force)
    elif swap or force:
        raise BadInput("Swapping and replacing are about a file, so name one.")
    async with summercart(_place(device)) as cart:
        save, stored = await cart.pull_save()
    if out is not None:
        write_whole(out, reverse_groups(save, _WORD) if swap else save, force=force)
    return out or stored


async def push_save(path: Path, device: str | None = None, *, swap: bool = False) -> None:
    save = read_limited(path, LARGEST_SAVE, "save")
    if len(save) % _WORD:
        raise BadInput(f"{path} has {len(save):,} bytes, which is the size of no N64 save. Is it the right file?")
    async with summercart(_place(device)) as cart:
        await cart.push_save(reverse_groups(save, _WORD) if swap else save)


async def watch_saves(tell: Callable[[Message | str], None], device: str | None = None) -> None:
    """Store each new save until cancelled. Once it has begun, a pulled cable is waited out."""
    place = _place(device)
    begun, last_fault = False, ""
    while True:
        try:
            async with summercart(place) as cart:
                path = await cart.follow_saves(lambda path: tell(f"Stored a new save in {path}."))
                if path is None:
                    raise BadInput(
                        f"The {cart.name} has no save to watch: it has lost power, or its game keeps none, or was "
                        "started from its menu and saves to the SD card.",
                        Run("upload"),
                    )
                begun, last_fault = True, ""
                tell(f"Keeping the saves of the {cart.name} in {path}.")
                while True:
                    await asyncio.sleep(WATCH_SECONDS)
                    await cart.attend()
        except DeviceLost as fault:
            if not begun:
                raise
            if str(fault) != last_fault:
                last_fault = str(fault)
                tell(fault.about("Saves are not being stored. ").message)
            await asyncio.sleep(WATCH_SECONDS)
