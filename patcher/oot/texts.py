"""What the gossip stones and Ganondorf say."""

from typing import NamedTuple

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import Hint, World
from moonpearl.patcher.game import ReadHint
from moonpearl.rom_layouts.oot import messages, text
from moonpearl.rom_layouts.table import Image

GANONDORF = "Ganondorf Hint"
STONE_MESSAGES = {name: stone.message for name, stone in STONES.items()}
OTHER_MESSAGES = {GANONDORF: messages.GANONDORF}
SILENCE = "..."

_COLOURS = {
    "woth": ("Light Blue",),
    "path_of_gold": ("Yellow",),
    "foolish": ("Pink",),
    "trial": ("Pink",),
    "entrance": ("Light Blue", "Green"),
}
_PLACE_THEN_ITEM = ("Green", "Red")


class Line(NamedTuple):
    words: str
    colours: tuple[str, ...] = ()

    @property
    def message(self) -> bytes:
        return text.encode(self.words, self.colours)


def _lines(hints: list[Hint], spots: dict[str, int]) -> dict[str, Line]:
    for hint in hints:
        if hint.spot not in spots:
            raise BadInput(f"Ocarina of Time has no hint spot {hint.spot[:80]!r}.{suggestion(hint.spot, spots)}")
        if len(hint.text) > messages.LONGEST_MESSAGE:
            raise BadInput(f"The text of {hint.spot} is longer than the game's {messages.LONGEST_MESSAGE:,} bytes.")
    return {hint.spot: Line(hint.text, _COLOURS.get(hint.kind, _PLACE_THEN_ITEM)) for hint in hints}


def stone_lines(world: World) -> dict[str, Line]:
    """A stone that the world gives no hint says nothing, or the engine would make one up."""
    if world.settings.get("hints") == "none" and not world.hints:
        return {}
    return dict.fromkeys(STONES, Line(SILENCE)) | _lines(world.hints, STONE_MESSAGES)


def messages_of(world: World) -> dict[int, bytes]:
    lines = stone_lines(world) | _lines(world.texts, OTHER_MESSAGES)
    return {(STONE_MESSAGES | OTHER_MESSAGES)[spot]: line.message for spot, line in lines.items()}


def read_hints(image: Image, spots: dict[str, int]) -> list[ReadHint]:
    found = messages.read_messages(image)
    hints = [ReadHint(spot, text.decode(found.get(number, b""))) for spot, number in spots.items()]
    return [hint for hint in hints if hint.text not in ("", SILENCE)]
