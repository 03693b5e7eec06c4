"""Boots the game, starts a file, and hands it an item as the client does."""

from collections.abc import Callable, Sequence
from itertools import cycle

from moonpearl.client.devices.device import Address
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.seed import Pearl
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Button, Emulator
from moonpearl.playtest.game import Playtest, SuiteSeed
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.rom_layouts.oot import inventory, ram
from moonpearl.rom_layouts.oot.identity import signature

_A: Button = "b"
_BOOT_FRAMES = 240
_PRESSES_TO_A_FILE = 160
_PRESSES_TO_AN_ITEM = 60
# The game reads the pad on every third frame.
_FRAMES_DOWN, _FRAMES_UP = 6, 18
_GIFT = "Gold Skulltula Token"
"""It can be counted, and there is always room for one more."""


class _Session:
    """Each step goes on from the last, because ParaLLEl N64 can hang when a state is restored."""

    def __init__(self, pearl: Pearl, emulator: Emulator, client: Client) -> None:
        self._pearl, self._emulator, self._client = pearl, emulator, client

    def _read(self, offset: int, size: int) -> bytes:
        return self._emulator.read(Address("ram", offset), size)

    def _count(self, item: str) -> int:
        return inventory.COUNTS[item](self._read(ram.SAVE, ram.SAVE_SIZE))

    def _press_until(self, reached: Callable[[], object], buttons: Sequence[Button], most: int) -> bool:
        for _, button in zip(range(most), cycle(buttons)):
            if reached():
                return True
            self._emulator.tap(button, down=_FRAMES_DOWN, up=_FRAMES_UP)
        return bool(reached())

    def boot(self) -> None:
        started = self._emulator.run_until(self._client.identify, _BOOT_FRAMES)
        require(started, "the game does not start, or its engine is not in memory")
        self._client.expect_identity()

    def open_file(self) -> None:
        # Start leaves the title and jumps to the end of a name. A does everything else.
        opened = self._press_until(self._client.poll, ("start", _A, _A), _PRESSES_TO_A_FILE)
        require(opened, "the menus do not lead into a file")

    def check_signature(self) -> None:
        rom = self._client.identify()
        require(
            rom and self._read(ram.SAVE_SIGNATURE, 4) == signature(rom.name), "the save is not signed as this world's"
        )

    def check_starting_items(self) -> None:
        world = self._pearl.world
        wanted = starting_items(world.settings)
        missing = [item for item in wanted if item in inventory.COUNTS and self._count(item) < wanted[item]]
        require(not missing, f"the new file lacks {', '.join(missing)}")
        self._client.expect_checks(world.rolls.get("skipped_locations", []))

    def receive(self) -> None:
        self._client.items[:] = [_GIFT]
        before = self._count(_GIFT)

        def is_taken() -> bool:
            self._client.deliver_next()
            return self._count(_GIFT) > before and self._client.look().can_receive

        require(self._press_until(is_taken, [_A], _PRESSES_TO_AN_ITEM), "the game does not take the item")
        self._press_until(self._client.deliver_next, [_A], 4)
        expect(self._count(_GIFT) - before, 1, "the number of tokens gained")
        expect(self._client.look().received, 1, "the save's count of items received")

    def receive_across_reset(self) -> None:
        """The item was not saved, so it must come again, and only once."""
        self._emulator.reset()
        self._emulator.run(_BOOT_FRAMES)
        self.open_file()
        self.receive()


class OotPlaytest(Playtest):
    suite = (
        SuiteSeed("default"),
        SuiteSeed("starting items", ("starting_items=Bow,Bottle,Zeldas Lullaby,Progressive Hookshot",)),
        SuiteSeed("adult start", ("starting_age=adult", "shuffle_smallkeys=keysanity")),
        SuiteSeed("multiworld", players=2),
    )
    caveat = (
        "Ocarina of Time's steps have run only on a test cartridge, never in the game itself. "
        "A failure may be the step's own mistake, so please report it either way."
    )

    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        session = _Session(pearl, emulator, client)
        return [
            Step("boot", "The game starts as this world", session.boot, essential=True),
            Step("new file", "The menus start a file", session.open_file, essential=True),
            Step("new file", "The save is signed", session.check_signature),
            Step("starting items", "The file has its starting items and checks", session.check_starting_items),
            Step("client", "An item arrives once", session.receive),
            Step("client", "An unsaved item arrives again after a reset", session.receive_across_reset),
        ]
