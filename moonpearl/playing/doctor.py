"""Tests each link from the port to the room, and says how to mend the first that fails."""

import asyncio
import platform
import statistics
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import msgspec
from serial.tools import list_ports

from moonpearl.client.adapter import Adapter, Rom, Snapshot
from moonpearl.client.devices.device import Absent, Address, DeviceLost, OutOfReach
from moonpearl.client.devices.discovery import open_device
from moonpearl.client.devices.driver import Driver
from moonpearl.client.devices.fxpak_memory import FxpakMemory
from moonpearl.client.devices.link import Link, within_deadline
from moonpearl.client.devices.n64.console import RoutineSilent
from moonpearl.client.devices.serial_port import PortRefused
from moonpearl.client.room_link import RoomLink
from moonpearl.model.errors import BadInput, CheckFailed, MoonpearlError
from moonpearl.model.identity import parse_rom_name
from moonpearl.model.remedies import Message, Remedy, Run
from moonpearl.model.text import counted
from moonpearl.model.version import VERSION
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.playing.sessions import join_link, live_adapters, notebook

STEPS = ("port", "permission", "device", "ROM", "save", "room")
ROOM_PATIENCE = 6.0

_TIMED_READS = 10
_CLOCK_LOOKS = 5
_GLANCE = 0.05
_MENUS = ("/sd2snes/m3nu.bin", "/sd2snes/menu.bin")


class Finding(msgspec.Struct):
    step: str
    outcome: Literal["ok", "failed", "not tested"]
    text: str = ""
    remedies: tuple[Remedy | str, ...] = ()

    @property
    def message(self) -> Message:
        return Message(self.text, *self.remedies)


class Diagnosis(msgspec.Struct):
    findings: list[Finding] = []
    """One for each of `STEPS`."""
    facts: dict[str, str] = {}
    """For a report. They hold no password, player's name or item."""

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.outcome == "failed"), None)

    def passed(self, text: str) -> None:
        self.findings.append(Finding(STEPS[len(self.findings)], "ok", text))

    def failed(self, error: MoonpearlError) -> None:
        self.findings.append(Finding(STEPS[len(self.findings)], "failed", error.cause, error.remedies))
        self.findings += [Finding(step, "not tested") for step in STEPS[len(self.findings) :]]


async def diagnose(
    room_url: str | None = None, device: str | None = None, adapters: Sequence[Adapter] | None = None
) -> Diagnosis:
    """Change nothing in the game. Without `room_url`, test the room that this ROM was last in, if any."""
    join = join_link(room_url)
    diagnosis = Diagnosis(facts=_machine_facts())
    driver = await _open(diagnosis, device)
    if driver is None:
        return diagnosis

    async def same_driver() -> Driver:
        return driver

    link = Link(same_driver)
    try:
        await link.connect()
        diagnosis.facts |= {"device": driver.name, "console": driver.console, **driver.details}
        diagnosis.facts["round trip"] = await _time_reads(link)
        diagnosis.passed(f"{driver.name} answers.")
        adapter, rom = await _identify(diagnosis, link, driver, live_adapters() if adapters is None else adapters)
        snapshot = await _read_save(link, adapter, rom)
        if isinstance(driver, FxpakMemory):
            await within_deadline(driver.try_stub())
        done = snapshot.checks.intersection(adapter.catalog.location_ids.values())
        checks, items = counted(len(done), "check"), counted(snapshot.received, "item")
        diagnosis.passed(f"In play, with {checks} done and {items} received.")
        diagnosis.passed(await _log_in(join, adapter, rom, snapshot))
    except (CheckFailed, BadInput) as fault:
        diagnosis.failed(fault)
    finally:
        await link.close()
    return diagnosis


def _machine_facts() -> dict[str, str]:
    ports = [
        f"{port.device} ({port.vid:04x}:{port.pid:04x} {port.description})"
        for port in sorted(list_ports.comports())
        if port.vid is not None
    ]
    return {
        "Moonpearl": VERSION,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}, Python {platform.python_version()}",
        "USB serial ports": ", ".join(ports) or "none",
    }


async def _open(diagnosis: Diagnosis, uri: str | None) -> Driver | None:
    driver, fault = None, None
    try:
        driver = await within_deadline(open_device(uri))
    except DeviceLost as error:
        fault = error
    for failure, text in ((Absent, "Something is there."), (PortRefused, "It may be opened.")):
        if isinstance(fault, failure):
            break
        diagnosis.passed(text)
    if isinstance(fault, RoutineSilent) and fault.details:
        diagnosis.facts |= fault.details
        diagnosis.passed("The cart answers.")
    if fault is not None:
        diagnosis.failed(fault)
    return driver


async def _time_reads(link: Link) -> str:
    times = []
    for _ in range(_TIMED_READS):
        start = time.perf_counter()
        await link.read([(Address("ram", 0), 256)])
        times.append(1000 * (time.perf_counter() - start))
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


async def _identify(
    diagnosis: Diagnosis, link: Link, driver: Driver, adapters: Sequence[Adapter]
) -> tuple[Adapter, Rom]:
    out_of_reach = None
    for adapter in (adapter for adapter in adapters if adapter.console == link.console):
        try:
            rom = await adapter.identify(link)
        except OutOfReach as error:
            # On the other consoles it only means that the cartridge is another game's.
            rom, out_of_reach = None, error if link.console == "n64" else None
        if rom is not None:
            identity = parse_rom_name(rom.name)
            seed = f"seed {identity.seed_id}, player {identity.slot}" if identity else "made by Archipelago"
            diagnosis.passed(f"{adapter.catalog.title}, {seed}.")
            return adapter, rom
    if driver.details.get("running", "").casefold() in _MENUS:
        raise CheckFailed("The cart is at its menu.", "start your patched ROM", Run("upload"))
    raise out_of_reach or CheckFailed("No randomized game is running. Load your patched ROM, and let it start.")


async def _read_save(link: Link, adapter: Adapter, rom: Rom) -> Snapshot:
    first = await adapter.snapshot(link, rom)
    if first is None:
        raise CheckFailed("No save is being played. Start or load a file, close any menu, and try again.")
    if first.clock is None:
        return first
    for _ in range(_CLOCK_LOOKS):
        await asyncio.sleep(_GLANCE)
        later = await adapter.snapshot(link, rom)
        if later is not None and later.clock != first.clock:
            return later
    raise CheckFailed("The game is not running. Unpause the emulator, and let it run while its window is behind.")


async def _log_in(join: JoinLink | None, adapter: Adapter, rom: Rom, snapshot: Snapshot) -> str:
    if join is None:
        remembered = notebook().read(rom.name).link
        if not remembered:
            return "None is known. A solo seed needs none; to test one, pass the host's join link."
        join = JoinLink.parse(remembered)
    room = RoomLink(
        join, rom.name, adapter.catalog.network_name, death_link=False, on_line=lambda line: None, retry_seconds=_GLANCE
    )
    connecting = room.state
    running = asyncio.create_task(room.run())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(ROOM_PATIENCE):
                # A link with no scheme is tried both ways, so its first fault is not the last word.
                while not (room.state.up or running.done() or (room.state != connecting and join.scheme)):
                    await asyncio.sleep(_GLANCE)
        if running.done():
            running.result()
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    if not room.state.up:
        raise CheckFailed(f"Cannot log in. {room.state.detail.removesuffix(' Trying again.')}")
    if snapshot.received > len(room.items):
        raise CheckFailed(
            f"The save has {snapshot.received} items from a room, and {join.address} has sent only {len(room.items)}. "
            "Ask the host to serve the room file that you played in, or start a new save."
        )
    return f"Logged in to {join.address}, with {counted(len(room.items) - snapshot.received, 'item')} waiting."
