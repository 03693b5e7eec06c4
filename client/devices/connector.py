"""BizHawk and Project64, through a script of ours that runs inside the emulator.

The script and the client pass one line each way through two files in a folder. Sockets would serve worse: BizHawk's Lua
needs a native library for them, and Project64 3 listens on every interface and ends a script whose connection fails.

    request:  <id> <session> hello .
              <id> <session> {r <space> <offset> <size> | g <space> <offset> <hex> | w <space> <offset> <hex>} .
    reply:    <id> ok <session> <protocol> <console> <version> .
              <id> ok <hex> .   |   <id> refused .   |   <id> beyond <space> <offset> .   |   <id> changed .

`r` reads, `g` guards and `w` writes, all between two frames. A session ends when the script restarts or the ROM
changes, so a request that was left behind never reaches another game. The full stop shows that a file is complete.
"""

import asyncio
import json
import os
import secrets
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Literal, cast

from moonpearl.client.devices.device import SPACE_SIZES, Absent, Address, Chunk, DeviceLost, Space, Span
from moonpearl.client.devices.driver import Driver, batches, split_spans
from moonpearl.model.errors import BadInput
from moonpearl.model.folders import data_folder
from moonpearl.model.remedies import Change, Run

Emulator = Literal["bizhawk", "project64"]

TITLES: dict[Emulator, str] = {"bizhawk": "BizHawk", "project64": "Project64"}
SCRIPT_NAMES: dict[Emulator, str] = {"bizhawk": "moonpearl.lua", "project64": "moonpearl.js"}
GREETING_PATIENCE = 1.0

_PROTOCOL = "1"
_READ_BUDGET = 8192
"""Bytes in one request, so that the script does not slow the game."""
_GLANCE = 0.008


def default_folder(emulator: Emulator) -> Path:
    return data_folder() / "connectors" / emulator


def script_text(emulator: Emulator, folder: Path) -> str:
    """Return the script that meets the client in `folder`."""
    path = f"{folder.resolve()}{os.sep}"
    if sys.platform == "win32" and not path.isascii():
        raise BadInput(f"{TITLES[emulator]} cannot open {path}. Its name must be plain ASCII.", Change("folder"))
    if emulator == "bizhawk":
        spelled = (chr(byte) if chr(byte).isalnum() and byte < 128 else f"\\{byte:03}" for byte in os.fsencode(path))
        literal = f'"{"".join(spelled)}"'
    else:
        literal = json.dumps(path)
    template = files("moonpearl.client.devices").joinpath("scripts", SCRIPT_NAMES[emulator]).read_text("utf-8")
    return template.replace('"@FOLDER@"', literal)


def _operations(letter: str, chunks: Sequence[Chunk]) -> list[str]:
    return [f"{letter} {address.space} {address.offset} {data.hex()}" for address, data in chunks]


class Connector(Driver):
    def __init__(self, emulator: Emulator, folder: Path) -> None:
        self.name = TITLES[emulator]
        self._request = folder / "request"
        self._reply = folder / "reply"
        self._session = "-"
        self._unanswered = False

    @classmethod
    async def open(cls, emulator: Emulator, folder: Path | None) -> "Connector":
        folder = folder or default_folder(emulator)
        device = cls(emulator, folder)
        absent = Absent(
            f"{device.name} is not running the connector script.", Run("connector", emulator, when="To get it")
        )
        if not folder.is_dir():
            raise absent
        try:
            async with asyncio.timeout(GREETING_PATIENCE):
                greeting = await device._exchange(["hello"])
        except TimeoutError:
            raise absent from None
        finally:
            await device.close()
        if len(greeting) != 5 or greeting[2] != _PROTOCOL:
            raise DeviceLost(f"The script in {device.name} is from another release.", Run("connector", emulator))
        _, device._session, _, console, version = greeting
        if console not in SPACE_SIZES:
            raise DeviceLost(f"{device.name} has no SNES, GBA or N64 game loaded. Load your patched ROM.")
        device.console = console
        device.name += f" {version}"
        device.details = {}
        return device

    async def close(self) -> None:
        if self._unanswered:
            self._unanswered = False
            with suppress(OSError):
                self._request.unlink()

    async def _read(self, spans: Sequence[Span]) -> bytes:
        result = bytearray()
        for batch in batches(split_spans(spans, _READ_BUDGET), _READ_BUDGET, lambda span: span[1]):
            reply = await self._exchange([f"r {address.space} {address.offset} {size}" for address, size in batch])
            data = b""
            with suppress(ValueError):
                data = bytes.fromhex("".join(reply[1:]))
            if len(data) != sum(size for _, size in batch):
                raise DeviceLost(f"The script in {self.name} gave an answer that is not memory. Restart it.")
            result += data
        return bytes(result)

    async def _write(self, chunks: Sequence[Chunk]) -> None:
        await self._write_if([], chunks)

    async def _write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        return (await self._exchange(_operations("g", guards) + _operations("w", chunks)))[0] == "ok"

    async def _exchange(self, operations: Sequence[str]) -> list[str]:
        number = secrets.token_hex(6)
        self._unanswered = True
        # Windows refuses for the instant in which the script has the file open.
        for last_try in (False, False, False, True):
            try:
                self._request.write_text(" ".join([number, self._session, *operations, "."]), "ascii")
                break
            except PermissionError:
                if last_try:
                    raise
                await asyncio.sleep(_GLANCE)
        fields: list[str] = []
        while fields[:1] != [number] or fields[-1] != ".":
            await asyncio.sleep(_GLANCE)
            with suppress(FileNotFoundError, PermissionError):
                fields = self._reply.read_text("ascii", "replace").split()
        self._unanswered = False
        match fields[1:-1]:
            case ["ok" | "refused", *_] as reply:
                return reply
            case ["beyond", space, offset] if offset.isdecimal():
                raise self._beyond(Address(cast(Space, space), int(offset)))
        raise DeviceLost(f"The game in {self.name} was closed or changed.")
