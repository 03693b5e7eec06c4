"""What the gossip stones and the game's other speakers say."""

from collections.abc import Iterator
from typing import NamedTuple

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.oot import speakers
from moonpearl.model.oot.entrances import BOSSES
from moonpearl.model.oot.names import player_name
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import Hint, Pearl, World
from moonpearl.patcher.game import ReadHint
from moonpearl.patcher.oot import items, shops
from moonpearl.rom_layouts.oot import messages, tables, text
from moonpearl.rom_layouts.oot.messages import SPEAKERS, Speaker
from moonpearl.rom_layouts.oot.shops import deal_speakers
from moonpearl.rom_layouts.table import Image

STONE_SPEAKERS = {name: Speaker(stone.message) for name, stone in STONES.items()}
SILENCE = "..."

_COLOURS = {
    "woth": ("Light Blue",),
    "path_of_gold": ("Yellow",),
    "foolish": ("Pink",),
    "trial": ("Pink",),
    "entrance": ("Light Blue", "Green"),
    "entrance_always": ("Light Blue", "Green"),
    "goal": ("Light Blue", "Yellow"),
    "altar": ("Red", "Green"),
}
_PLACE_THEN_ITEM = ("Green", "Red")
_ON_SHELVES = {speakers.spot_at(shelf) for shelf in speakers.LAST_MASKS}
"""What these say is the item on show, with its description."""
_JABUS_DOOR = BOSSES[2].door.name
_LONGEST_WARE = 48


class Line(NamedTuple):
    words: str
    colours: tuple[str, ...] = ()


class Message(NamedTuple):
    data: bytes
    box: int | None


def _lines(hints: list[Hint], spots: dict[str, Speaker]) -> dict[str, Line]:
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
    return dict.fromkeys(STONES, Line(SILENCE)) | _lines(world.hints, STONE_SPEAKERS)


def _gift(pearl: Pearl, location: str, item: str) -> str:
    owner = pearl.players[pearl.world.placements[location].owner - 1]
    return f"#{item.replace('#', '')[:_LONGEST_WARE]}# for {player_name(owner.name, owner.slot)}"


def _about_others_items(pearl: Pearl) -> Iterator[tuple[Speaker, Line]]:
    """Yield the lines in which the engine would name a look-alike, or a player by number."""
    world, models = pearl.world, items.disguises(pearl)
    for number, (shelf, price) in enumerate(shops.deal_prices(world).items()):
        if (placed := world.placements[shelf]).owner != world.slot:
            description, offer = deal_speakers(number)
            yield description, Line(f"{_gift(pearl, shelf, models.get(shelf, placed.item))}, {price} Rupees", ("Red",))
            yield offer, Line(f"Buy it for {price} Rupees?")
    boss = world.entrances.get(_JABUS_DOOR, _JABUS_DOOR).partition(" -> ")[2].removesuffix(" Boss Room")
    if boss in world.placements and items.stand_in_at(pearl, boss):
        yield (
            messages.RUTO,
            Line(f"Princess Ruto has found {_gift(pearl, boss, world.placements[boss].item)}!", ("Red",)),
        )


def messages_of(pearl: Pearl) -> dict[int, Message]:
    world = pearl.world
    others = _lines([hint for hint in world.texts if hint.spot not in _ON_SHELVES], SPEAKERS)
    lines = [((STONE_SPEAKERS | SPEAKERS)[spot], line) for spot, line in (stone_lines(world) | others).items()]
    stand_ins = items.STAND_INS.values() if len(pearl.players) > 1 else ()
    return {each.message: Message(each.announcement, messages.USUAL_BOX) for each in stand_ins} | {
        speaker.message: Message(text.with_ending(text.encode(*line), speaker.ending), speaker.box)
        for speaker, line in [*lines, *_about_others_items(pearl)]
    }


def write_texts(image: bytearray, pearl: Pearl) -> None:
    messages.write_messages(image, {number: message.data for number, message in messages_of(pearl).items()})
    for reward, (slot, area) in pearl.world.rolls.get("reward_areas", {}).items():
        area_table, world_table = tables.reward_place(reward)
        area_table.write(image, text.in_ascii(area)[: area_table.size - 1])
        world_table.write(image, slot)


def read_hints(image: Image, spots: dict[str, Speaker]) -> list[ReadHint]:
    found = messages.read_messages(image)
    hints = [ReadHint(spot, text.decode(found.get(speaker.message, b""))) for spot, speaker in spots.items()]
    return [hint for hint in hints if hint.text not in ("", SILENCE)]
