"""An image with no game in it: only the tables that the patcher reads, at their real offsets."""

from typing import Any

from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.patcher.oot.entrances import FOLLOWERS, GROTTOS
from moonpearl.rom_layouts.oot import container, messages, scenes, shops, tables, text
from moonpearl.rom_layouts.oot.container import File
from moonpearl.rom_layouts.oot.scenes import Command

TITLE = b"BLANK".ljust(0x1B)
_BOOT_CODE_AT = 0x40
_IDLE = bytes.fromhex("3C08A440 2409020D AD090018 1000FFFF")
"""Starts the video interface and waits for ever. An emulator that ran off the end of the boot code would crash."""
_SCENES_AT = 0x2000000
_SCENE_SIZE = 0x800
_ROOM_AT = 0x400
_LIST_AT = 0x40
_FILE_COUNT = 1526
_FILES = {
    0: range(0x1060),
    1: range(0x1060, container.FILE_TABLE_AT),
    2: range(container.FILE_TABLE_AT, container.FILE_TABLE_AT + 16 * _FILE_COUNT),
    19: messages.BANKS[8],
    22: messages.BANKS[7],
    27: range(0xA87000, 0xB8AD30),
    28: range(0xB8AD30, 0xE00000),
    1007: range(_SCENES_AT, _SCENES_AT + scenes.SCENE_COUNT * _SCENE_SIZE),
    1496: tables.PAYLOAD,
}
"""The engine's own file is the last. The others cover the text, the code, the actors and the made-up scenes."""


def blank_image() -> bytearray:
    image = bytearray(tables.PAYLOAD.stop)
    image[: len(container.MAGIC)] = container.MAGIC
    image[_BOOT_CODE_AT : _BOOT_CODE_AT + len(_IDLE)] = _IDLE
    container.LABEL.write(image, {"title": TITLE, "game": b"CZL", "region": b"E", "revision": 0})
    spans = [_FILES.get(index, range(0)) for index in range(_FILE_COUNT)]
    container.write_files(image, [File(span.start, span.stop, span.start, 0) for span in spans])
    tables.COOP_POINTER.write(image, tables.in_memory(tables.COOP_VERSION.offset))
    tables.COOP_VERSION.write(image, tables.KNOWN_COOP_VERSION)
    tables.FRAME_HOOK.write(image, tables.call_to(tables.FRAME_WORK))
    shops.WARES_FILE.write(image, shops.ORIGINAL_WARES_FILE)
    _add_scenes(image)
    messages.write_empty_table(image)
    messages.write_messages(image, dict.fromkeys(shops.SCRUB_MESSAGES.values(), text.encode("10 Rupees")))
    return image


def blank_slots() -> dict[int, list[int]]:
    """Return where `blank_image` puts each exit."""
    return {index: [_SCENES_AT + _LIST_AT + 2 * at] for at, index in enumerate(_exit_indices())}


def _exit_indices() -> list[int]:
    """Each index once. Sorted, because a list of exits cannot end with 0."""
    indices = {index for followers in FOLLOWERS.values() for index in followers}
    for entrance in ENTRANCES.values():
        if not entrance.grotto:
            indices.update(range(entrance.index, entrance.index + (4 if entrance.kind == "BlueWarp" else 1)))
    return sorted(indices)


def _header(*commands: tuple[Command, int, int]) -> bytes:
    rows: list[Any] = [
        {"code": code, "count": count, "offset": offset} for code, count, offset in [*commands, (Command.END, 0, 0)]
    ]
    return scenes.HEADER.build(rows).ljust(_LIST_AT, b"\0")


def _add_scenes(image: bytearray) -> None:
    """The first scene has every exit, and each scene with grottos has one room with their holes."""
    exits = b"".join(index.to_bytes(2) for index in _exit_indices())
    contents = {0: _header((Command.EXITS, 0, _LIST_AT), (Command.LIGHTS, 0, _LIST_AT + len(exits))) + exits}
    starts = [_SCENES_AT + scene * _SCENE_SIZE for scene in range(scenes.SCENE_COUNT)]
    for scene in {grotto.scene for grotto in GROTTOS}:
        holes = [{"id": scenes.GROTTO_ACTOR, "content": grotto.content} for grotto in GROTTOS if grotto.scene == scene]
        rooms = _header((Command.ROOMS, 1, _LIST_AT)) + scenes.ROOM.build({"start": starts[scene] + _ROOM_AT})
        room = _header((Command.ACTORS, len(holes), _LIST_AT)) + b"".join(map(scenes.ACTOR.build, holes))
        contents[scene] = rooms.ljust(_ROOM_AT, b"\0") + room
    for scene, start in enumerate(starts):
        data = contents.get(scene, _header())
        image[start : start + len(data)] = data
    scenes.SCENES.write(image, [{"start": start} for start in starts])
