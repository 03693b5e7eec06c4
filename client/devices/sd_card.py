"""Puts a ROM on an FXPak's SD card, without ever replacing another by accident."""

import re
from typing import Protocol

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.driver import Progress, Stage
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change, Overwrite

_LONGEST_PATH = 200
_UNSAFE = re.compile(r"[^A-Za-z0-9 _.,()\[\]+=!&'-]")


class SdCard(Protocol):
    """Paths are absolute. Asking for one that does not exist can hang the cart, so list its folder first."""

    async def list_folder(self, path: str) -> dict[str, bool]:
        """Say of each name whether it is a folder."""

    async def make_folder(self, path: str) -> None: ...

    async def get_file(self, path: str, progress: Progress) -> bytes: ...

    async def put_file(self, path: str, data: bytes, progress: Progress) -> None: ...

    async def remove(self, path: str) -> None: ...

    async def boot(self, path: str) -> None: ...


def card_path(folder: str, file_name: str) -> list[str]:
    """Return the parts of a path that the cart and both bridges can spell."""
    parts = [part for part in re.split(r"[/\\]", folder) if part]
    if any(_UNSAFE.search(part) or part != part.strip(" .") for part in parts):
        raise BadInput(f"{folder!r} cannot be a folder on the cart. Keep to plain letters, digits, - and _.")
    parts.append(_UNSAFE.sub("_", file_name).lstrip(" ."))
    if len("/".join(parts)) > _LONGEST_PATH:
        raise BadInput(f"The path on the cart would be over {_LONGEST_PATH} characters. Give the ROM a shorter name.")
    return parts


async def _is_folder(card: SdCard, parts: list[str]) -> bool | None:
    """None if there is nothing of that name. The card ignores letter case."""
    entries = await card.list_folder("/" + "/".join(parts[:-1]))
    return {name.casefold(): folder for name, folder in entries.items()}.get(parts[-1].casefold())


async def store_rom(card: SdCard, parts: list[str], rom: bytes, *, force: bool, stage: Stage) -> bool:
    """Write the ROM and read it back. Return False if the same ROM was there already."""
    for depth in range(1, len(parts)):
        folder = "/" + "/".join(parts[:depth])
        found = await _is_folder(card, parts[:depth])
        if found is None:
            await card.make_folder(folder)
        elif not found:
            raise BadInput(f"{folder} on the cart is a file.", Change("folder"), field="folder")
    path = "/" + "/".join(parts)
    found = await _is_folder(card, parts)
    if found:
        raise BadInput(f"{path} on the cart is a folder. Give the ROM another name.")
    if found is not None:
        present = await card.get_file(path, stage("Comparing", len(rom)))
        if present == rom:
            return False
        # The beginning of this very ROM is what a pulled cable leaves behind.
        if not force and not rom.startswith(present):
            raise BadInput(
                f"A different ROM is at {path} on the cart, and a game that took its place would start with its save.",
                "rename yours",
                Overwrite(),
            )
        await card.remove(path)
    await card.put_file(path, rom, stage("Sending", len(rom)))
    if await card.get_file(path, stage("Checking", len(rom))) != rom:
        await card.remove(path)
        raise DeviceLost(f"{path} did not arrive whole, and was removed. Check the SD card's free space and the cable.")
    return True
