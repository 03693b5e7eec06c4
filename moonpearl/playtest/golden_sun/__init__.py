"""Boots Golden Sun, starts a file, and hands it an item as the client does."""

from collections.abc import Callable, Sequence
from itertools import cycle

from moonpearl.model.golden_sun.tables import CARRIED, FIRST_COMPANION, FIRST_PSYNERGY, ITEMS
from moonpearl.model.seed import Pearl
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Button, Emulator
from moonpearl.playtest.game import Playtest, SuiteSeed
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.rom_layouts.golden_sun import ram

_PRESSES_TO_A_FILE, _PRESSES_TO_AN_ITEM = 400, 200
_FRAMES_BETWEEN_PRESSES = 12
_GIFT = "Bone"
"""It is never in a new file's bag."""
_ITEM_BITS, _ABILITY_BITS = 0x1FF, 0x3FF
_STACK_SHIFT = 11


class _Session:
    def __init__(self, pearl: Pearl, emulator: Emulator, client: Client) -> None:
        self._pearl, self._emulator, self._client = pearl, emulator, client

    def _press_until(self, reached: Callable[[], object], buttons: Sequence[Button], most: int) -> bool:
        for _, button in zip(range(most), cycle(buttons)):
            if reached():
                return True
            self._emulator.tap(button, up=_FRAMES_BETWEEN_PRESSES)
        return bool(reached())

    def _words(self, span: tuple[int, int], step: int) -> list[int]:
        start, size = span
        return [self._emulator.word(offset) for offset in range(start, start + size, step)]

    def _felix_has(self, item: str) -> int:
        code = ITEMS[item].code
        if ITEMS[item].is_psynergy:
            return sum(word & _ABILITY_BITS == code - FIRST_PSYNERGY for word in self._words(ram.FELIX_PSYNERGY, 4))
        return sum(1 + (word >> _STACK_SHIFT) for word in self._words(ram.FELIX_ITEMS, 2) if word & _ITEM_BITS == code)

    def open_file(self) -> None:
        """The client sees no file until it bears this seed's stamp."""
        # Start leaves the title and jumps to the end of a name. A does everything else.
        opened = self._press_until(self._client.poll, ("start", "a", "a"), _PRESSES_TO_A_FILE)
        require(opened, "the menus do not lead into a file that is stamped as this world's")

    def check_start(self) -> None:
        missing = [item for item in self._pearl.world.settings.get("starting_items", ()) if not self._felix_has(item)]
        require(not missing, f"Felix lacks {', '.join(missing)}")
        early = sorted(self._client.checks() - {*CARRIED, FIRST_COMPANION})
        require(not early, f"a new file has already checked {', '.join(early[:5])}")

    def receive(self) -> None:
        self._client.items[:] = [_GIFT]
        before = self._felix_has(_GIFT)

        def is_taken() -> bool:
            self._client.deliver_next()
            snapshot = self._client.look()
            return snapshot.received == 1 and snapshot.can_receive

        require(self._press_until(is_taken, ["a", "b"], _PRESSES_TO_AN_ITEM), "the game does not take the item")
        self._press_until(self._client.deliver_next, ["b"], 4)
        expect(self._felix_has(_GIFT) - before, 1, "the number of items that Felix gained")

    def receive_across_reset(self) -> None:
        """The item was not saved, so it must come again, and only once."""
        self._emulator.reset()
        self._emulator.run(60)
        self.open_file()
        self.receive()


class GoldenSunPlaytest(Playtest):
    suite = (
        SuiteSeed("default"),
        SuiteSeed("starting items", ("starting_items=Reveal,Black Crystal,Sol Blade", "skip_cutscenes=on")),
        SuiteSeed("characters and Djinn", ("character_shuffle=on", "djinn_shuffle=on", "starting_level=20")),
        SuiteSeed("multiworld", players=2),
    )
    caveat = (
        "Golden Sun's steps have run only on a test cartridge, never in the game itself. "
        "A failure may be the step's own mistake, so please report it either way."
    )

    def steps(self, pearl: Pearl, emulator: Emulator, client: Client) -> Sequence[Step]:
        session = _Session(pearl, emulator, client)
        return [
            Step("boot", "The game is this world", client.expect_identity, essential=True),
            Step("new file", "The menus start a file", session.open_file, essential=True),
            Step("starting items", "The file has its starting items and checks", session.check_start),
            Step("client", "An item arrives once", session.receive),
            Step("client", "An unsaved item arrives again after a reset", session.receive_across_reset),
        ]


PLAYTEST = GoldenSunPlaytest()
