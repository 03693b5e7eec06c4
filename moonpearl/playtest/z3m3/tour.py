"""What both of Z3M3's games hold, whichever of them is running."""

from collections import Counter

from moonpearl.generator.starting_items import starting_items
from moonpearl.model.seed import Pearl
from moonpearl.model.z3m3 import ZELDA_ITEMS
from moonpearl.patcher.z3m3.starting_items import links_equipment
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.client import Client
from moonpearl.playtest.emulator import Emulator
from moonpearl.playtest.steps import expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.tour import Tour
from moonpearl.rom_layouts.alttp import ram as zelda
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.super_metroid import equipment
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.z3m3 import ram
from moonpearl.rom_layouts.z3m3.cartridge import COMBO

# Where Link's supplies go, at once or by way of a counter that fills them slowly.
_SUPPLIES = {
    "Bombs (": (0x343, 0x375),
    "Single Bomb": (0x343, 0x375),
    "Arrows (": (0x376, 0x377),
    "Single Arrow": (0x376, 0x377),
    "Bomb Upgrade": (0x370,),
    "Arrow Upgrade": (0x371,),
    "Rupee": (0x360,),
    "Progressive Shield": (0x35A,),
    "Silver Arrows": (0x38E,),
    "Bottle": (0x35C, 0x35D, 0x35E, 0x35F),
}
_KEYS_IN_HAND = 0x36F


class JoinedTour(Tour):
    def __init__(self, pearl: Pearl, emulator: Emulator, client: Client) -> None:
        super().__init__(pearl, emulator, client, COMBO)
        self.link = Driver(emulator)

    @property
    def running(self) -> int:
        return self.emulator.save[ram.RUNNING]

    def beat_both_final_bosses(self) -> None:
        self.emulator.save[ram.GANON_BEATEN] = self.emulator.save[ram.MOTHER_BRAIN_BEATEN] = 1

    def samus_items(self) -> Counter[str]:
        if self.running != ram.Running.ZELDA:
            return self.samus.items()

        def word(offset: int) -> int:
            start = equipment.ITEMS_WORN if offset < metroid.SAVED else metroid.SAVED
            return int.from_bytes(self.emulator.save[ram.SAMUS_WHILE_AWAY + offset - start :][:2], "little")

        return equipment.items_held(word)

    def links_save(self) -> dict[int, int]:
        """Return the bytes of Link's equipment, by their offsets in his save."""
        is_here = self.running == ram.Running.ZELDA
        page = self.emulator.ram[zelda.SAVE + 0x300 :] if is_here else self.emulator.save[ram.LINK_WHILE_AWAY :]
        return {offset: page[offset - 0x300] for offset in range(switches.SAVE_START, 0x38F)}

    def expect_links_item(self, item: str, before: dict[int, int]) -> None:
        now = self.links_save()
        changed = {offset for offset in now if now[offset] != before[offset]}
        places = next((offsets for name, offsets in _SUPPLIES.items() if item.startswith(name)), None)
        if places is None:
            plain, given = (links_equipment(items)[switches.STARTING_EQUIPMENT] for items in ([], [item]))
            pairs = enumerate(zip(plain, given, strict=True), switches.SAVE_START)
            places = tuple(offset for offset, (without, with_it) in pairs if without != with_it)
            # A key of the dungeon that Link is in goes to his hand.
            places += (_KEYS_IN_HAND,) if item.startswith("Small Key") else ()
        require(changed.intersection(places), f"Link does not get {item}")

    def expect_holdings(self, gained: Counter[str], what: str) -> None:
        at_start = starting_items(self.world.settings)
        wanted = Counter(item for item in (*at_start, *gained.elements()) if item not in ZELDA_ITEMS)
        expect(sorted(self.samus_items().elements()), sorted(wanted.elements()), what)
        save = links_equipment([item for item in at_start if item in ZELDA_ITEMS])[switches.STARTING_EQUIPMENT]
        before = dict(enumerate(save, switches.SAVE_START))
        links = [item for item in gained if item in ZELDA_ITEMS]
        for item in links:
            self.expect_links_item(item, before)
        if not links and self.running != ram.Running.ZELDA:
            odd = [offset for offset, value in self.links_save().items() if value != before[offset]]
            require(set(odd) <= {_KEYS_IN_HAND}, "Link has something that he was not given")


def expect_one_file(tour: JoinedTour) -> None:
    """The portals save to the first file, so the engine's file screen offers no other."""
    tour.restore("new")
    tour.emulator.reset()
    tour.samus.set_word(metroid.GAME_STATE, 0)
    tour.samus.open_file_menu()
    for way in ("down", "down", "down", "up", "up", "up"):
        tour.emulator.tap(way)
        require(tour.samus.word(game.FILE) not in (1, 2, 3), "the cursor reaches another file, or the copying of one")
