"""Steps that read each telepathic tile and listen to each storyteller."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from moonpearl.model.seed import Hint
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.chests import TELEPATHIC_TILE, stand_at_tile
from moonpearl.playtest.alttp.driver import Driver
from moonpearl.playtest.alttp.gear import give_rupees
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.places import CAVE_ENTRANCE, HINT_TILES, STORYTELLERS
from moonpearl.playtest.steps import Step, require
from moonpearl.rom_layouts.alttp import text

_STORYTELLER = 0x28
_END_OF_MESSAGE = b"\x7f"


def shown_text(driver: Driver) -> str:
    """Return the letters that the game has unpacked for its text box, without spaces."""
    buffer = bytes(driver.ram[at.MESSAGE_GLYPHS : at.MESSAGE_GLYPHS + text.TEXT_BUFFER])
    glyphs = re.findall(rb"\x00(.)", buffer.partition(_END_OF_MESSAGE)[0], re.DOTALL)
    return text.decode_message(b"".join(glyphs)).replace(" ", "")


def expect_hint(driver: Driver, hint: Hint) -> None:
    def showing() -> bool:
        return driver.mode == Mode.TEXT and driver.emulator.word(at.MESSAGE) == text.MESSAGE_IDS[hint.spot]

    require(driver.run_until(showing, 900, "up", tap="a"), "the hint is not shown")
    driver.run(8)
    require(shown_text(driver) == text.plain(hint.text).replace(" ", ""), "the words are not the hint's")
    driver.wait_until_free(2000)


def _read_tile(driver: Driver, hint: Hint) -> None:
    driver.go_to_room(CAVE_ENTRANCE, HINT_TILES[hint.spot])
    driver.remove_sprites()
    stand_at_tile(driver, TELEPATHIC_TILE)
    expect_hint(driver, hint)


def _listen(driver: Driver, hint: Hint) -> None:
    room, x, y = STORYTELLERS[hint.spot]
    driver.go_to_room(CAVE_ENTRANCE, room, x, y + 24)
    driver.remove_sprites(_STORYTELLER)
    give_rupees(driver, 100)
    expect_hint(driver, hint)


def hint_steps(driver: Driver, hints: Iterable[Hint]) -> Iterator[Step]:
    for hint in hints:
        yield Step("hint", hint.spot, partial(_read_tile if hint.spot in HINT_TILES else _listen, driver, hint))
