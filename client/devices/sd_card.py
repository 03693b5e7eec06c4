"""Puts a ROM on an FXPak's SD card, without ever replacing another by accident."""

import re
import zlib
from typing import Protocol

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.driver import Progress, Stage
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change, Overwrite

_LONGEST_PATH = 200
_PARTIAL_NAME = ".moonpearl-upload"
_UNSAFE = re.compile(r"[^A-Za-z0-9 _.,()\[\]+=!&'-]")


class SdCard(Protocol):
    """Paths are absolute. Asking for one that does not exist can hang the cart, so list its folder first."""

    reads_empty_files: bool
    """Through a bridge, reading an empty file hangs the cart."""
    smallest_file: bytes

    async def clear_write_count(self) -> None: ...

    async def list_folder(self, path: str) -> dict[str, bool]:
        """Say of each name whether it is a folder."""

    async def make_folder(self, path: str) -> None: ...

    async def get_file(self, path: str, progress: Progress) -> bytes: ...

    async def put_file(self, path: str, data: bytes, progress: Progress) -> None: ...

    async def remove(self, path: str) -> None: ...

    async def rename(self, path: str, new_name: str) -> None: ...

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
    """Write the ROM, read it back, and only then give it its name. Return False if the same ROM was there already."""
    for depth in range(1, len(parts)):
        folder = "/" + "/".join(parts[:depth])
        found = await _is_folder(card, parts[:depth])
        if found is None:
            await card.make_folder(folder)
        elif not found:
            raise BadInput(f"{folder} on the cart is a file.", Change("folder"), field="folder")
    path, mark = "/" + "/".join(parts), [*parts[:-1], _mark_name(parts[-1])]
    found, marked = await _is_folder(card, parts), await _is_folder(card, mark) is not None
    if found:
        raise BadInput(f"{path} on the cart is a folder. Give the ROM another name.")
    if found is not None:
        readable = card.reads_empty_files or marked
        present = await card.get_file(path, stage("Comparing", len(rom))) if readable else None
        if present == rom:
            return False
        if not force:
            _refuse_unless_unfinished(path, present, rom)
    partial = "/" + "/".join([*parts[:-1], _PARTIAL_NAME])
    await _send_checked(card, partial, rom, stage)
    if found is not None:
        await card.remove(path)
    await card.rename(partial, parts[-1])
    if not marked:
        await card.put_file("/" + "/".join(mark), card.smallest_file, lambda count: None)
    return True


def _mark_name(file_name: str) -> str:
    """A hidden file of this name says that the ROM arrived whole. No listing gives sizes."""
    return f".moonpearl-{zlib.crc32(file_name.casefold().encode()):08x}"


def _refuse_unless_unfinished(path: str, present: bytes | None, rom: bytes) -> None:
    # The beginning of this very ROM, perhaps padded with zeros, is what another program's interrupted upload leaves.
    if present is None or not rom.startswith(present.rstrip(b"\0")):
        what = "A file that cannot safely be read through a bridge" if present is None else "A different ROM"
        raise BadInput(
            f"{what} is at {path} on the cart, and a game that took its place would start with its save.",
            "rename yours",
            Overwrite(),
        )


async def _send_checked(card: SdCard, path: str, rom: bytes, stage: Stage) -> None:
    try:
        await card.clear_write_count()
        await card.put_file(path, rom, stage("Sending", len(rom)))
        arrived = await card.get_file(path, stage("Checking", len(rom)))
    except DeviceLost as error:
        raise DeviceLost(
            f"{error.cause} If its SD card is full, an FXPak hangs for ever: switch it off, and make room on the card.",
            *error.remedies,
        ) from error
    if arrived != rom:
        await card.remove(path)
        raise DeviceLost("The ROM did not arrive whole, and was removed. Check the SD card and the cable.")
