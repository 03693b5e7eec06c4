"""The game's real adapter on the emulator, polled as the live client polls it, with a room that is only two lists."""

import asyncio
from collections.abc import Iterable, Sequence

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Chunk, Console, OutOfReach, Span, check_chunks, check_spans
from moonpearl.client.sync import agreed
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Pearl
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.steps import StepFailed, expect, require

_FRAMES_BETWEEN_POLLS = 3
_POLLS = 40


class EmulatorDevice:
    name = "the playtest's emulator"

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator
        self.console: Console = emulator.console

    async def read(self, spans: Sequence[Span]) -> list[bytes]:
        check_spans(self.console, spans)
        return [self._emulator.read(address, size) for address, size in spans]

    async def write(self, chunks: Sequence[Chunk]) -> None:
        check_chunks(self.console, chunks)
        for address, data in chunks:
            self._emulator.write(address, data)

    async def write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        if any(self._emulator.read(address, len(data)) != data for address, data in guards):
            return False
        await self.write(chunks)
        return True

    async def close(self) -> None:
        """The emulator outlives the link."""


class Client:
    def __init__(self, adapter: Adapter, pearl: Pearl, emulator: Emulator) -> None:
        self._adapter, self._pearl, self._emulator = adapter, pearl, emulator
        self._device = EmulatorDevice(emulator)
        self.items: list[str] = []
        """The room's list for this player. A step that restores an earlier state should restore this too."""

    def identify(self) -> Rom | None:
        try:
            return asyncio.run(self._adapter.identify(self._device))
        except OutOfReach:
            return None

    def expect_identity(self) -> None:
        rom = self.identify()
        wanted = rom_name(self._pearl.seed_id, self._pearl.world.slot)
        expect(rom and rom.name, wanted, "the name by which the client knows the game")

    def poll(self) -> Snapshot | None:
        """Read once. The game does not run."""
        rom = self.identify()
        return None if rom is None else asyncio.run(self._adapter.snapshot(self._device, rom))

    def look(self) -> Snapshot:
        """Run the game until two polls in a row agree, and return what the live client would then believe."""
        latest = self.poll()
        for _ in range(_POLLS):
            self._emulator.run(_FRAMES_BETWEEN_POLLS)
            earlier, latest = latest, self.poll()
            if snapshot := agreed(earlier, latest):
                return snapshot
        raise StepFailed("the client does not see a game being played")

    def checks(self) -> set[str]:
        """Return the names of the locations that the client sees as emptied."""
        snapshot = self.look()
        ids = self._adapter.catalog.location_ids
        names = {name for name, number in ids.items() if number in snapshot.checks}
        return names | snapshot.local_checks

    def expect_checks(self, wanted: Iterable[str]) -> None:
        expect(sorted(self.checks()), sorted(wanted), "the client's list of checks")

    def acknowledge(self) -> None:
        """Tell the game that the room has stored every check, as each poll of the live client does."""
        stored = self.look().checks
        asyncio.run(self._adapter.acknowledge(self._device, self._rom(), stored))

    def deliver_next(self, sender: int = 0) -> bool:
        """Hand over the first of `items` that the save has not received, if any and if the game can take it now."""
        snapshot = self.look()
        require(snapshot.received <= len(self.items), "the game counts more items than were sent")
        if snapshot.received == len(self.items) or not snapshot.can_receive:
            return False
        item = self._adapter.catalog.item_ids[self.items[snapshot.received]]
        delivery = Delivery(snapshot.received, item, sender, self._pearl.world.slot)
        return asyncio.run(self._adapter.deliver(self._device, self._rom(), delivery))

    def kill(self) -> bool:
        return asyncio.run(self._adapter.kill(self._device, self._rom()))

    def _rom(self) -> Rom:
        if (rom := self.identify()) is None:
            raise StepFailed("the client does not recognise the game")
        return rom
