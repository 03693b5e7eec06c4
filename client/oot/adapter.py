"""Reads checks from the save flags and the engine's outbox, and delivers items through its inbox."""

from functools import lru_cache
from itertools import starmap
from typing import Any, NamedTuple

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Address, Chunk, Device, DeviceLost, OutOfReach
from moonpearl.client.oot.simulation import SimulatedOot
from moonpearl.client.oot.view import View, look
from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import parse_rom_name
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, TRIFORCE_PIECE, Key
from moonpearl.model.seed import MOST_WORLDS, Pearl
from moonpearl.rom_layouts.oot import flags, ram, tables
from moonpearl.rom_layouts.oot.identity import signature

_STAMP = (ram.offset_of(tables.STAMP), tables.STAMP.size)
_EXTENSION = (ram.offset_of(tables.STAMP_EXTENSION), tables.STAMP_EXTENSION.size)
_HEAP_POINTER = (ram.HEAP_FLAGS_POINTER, 4)
_NAME_AT = _STAMP[0] + len(tables.STAMP_MAGIC) + 1
_TRIFORCE_GOAL = (ram.offset_of(tables.TRIFORCE_GOAL), tables.TRIFORCE_GOAL.size)
_KEY_SIZE = tables.KEY.sizeof()
_NO_KEY = bytes(_KEY_SIZE)
_BY_ID = {number: name for name, number in CATALOG.item_ids.items()}
_FOUR_MIB = 0x400000

# The key is read first. The game fills in the player before the key, and we clear it before the key.
_OUTBOX = ((ram.OUTGOING_KEY, _KEY_SIZE), (ram.OUTGOING_PLAYER_BYTE, 1))
_STATE = (
    (ram.LOGO_STATE, 4),
    (ram.SAVE_MARK_AT, len(ram.SAVE_MARK)),
    (ram.PLAY_STATE_AT, ram.PLAY_STATE.sizeof()),
    (ram.GAME_STATE_AT, 4),
    (ram.SCENE_STATE_AT, ram.SCENE_STATE.sizeof()),
    (ram.RECEIVED, 2),
    *_OUTBOX,
)
_CONTENTS = (
    _STAMP,
    _EXTENSION,
    _HEAP_POINTER,
    _TRIFORCE_GOAL,
    (ram.ENTRANCE, 4),
    (ram.FLAGS.start, len(ram.FLAGS)),
    (ram.EXTRA_SAVE, ram.PENDING_KEY + _KEY_SIZE - ram.EXTRA_SAVE),
    (ram.LIVE_FLAGS_AT, ram.LIVE_FLAGS.sizeof()),
    (ram.INCOMING_ITEM, 2),
    (ram.PAUSE_STATE, 1),
)


class _Locations(NamedTuple):
    """Those that one ROM shuffles. The two forms of a dungeon share keys and flags."""

    by_key: dict[Key, str]
    in_save: dict[str, tuple[flags.Flag, ...]]
    on_heap: dict[str, flags.Flag]
    given: list[str]


@lru_cache(maxsize=16)
def _locations_of(stamp: bytes, extension: bytes) -> _Locations:
    more = tables.STAMP_EXTENSION.layout.parse(extension)
    shuffled = dict.fromkeys(tables.shuffled_locations(tables.STAMP.layout.parse(stamp), more))
    on_heap = {name: flag for name, flag in flags.heap_flags(tables.mq_dungeons(more)).items() if name in shuffled}
    by_key = {LOCATIONS[name].key: name for name in shuffled}
    return _Locations(by_key, flags.save_flags(shuffled), on_heap, tables.given_locations(more))


def _locations(view: View) -> _Locations:
    return _locations_of(view.bytes(*_STAMP), view.bytes(*_EXTENSION))


def _chunk(offset: int, data: bytes) -> Chunk:
    return Address("ram", offset), data


class OotAdapter(Adapter):
    catalog = CATALOG
    console = "n64"

    async def identify(self, device: Device) -> Rom | None:
        pointer, version, player = tables.COOP_POINTER, tables.COOP_VERSION, tables.PLAYER
        engine = [(ram.offset_of(table), table.size) for table in (pointer, version, player)]
        try:
            (view,) = await look(device, [(ram.MEMORY_SIZE, 4), *engine, _STAMP])
        except OutOfReach as error:
            raise _no_expansion_pak() from error
        if view.number(ram.MEMORY_SIZE, 4) == _FOUR_MIB:
            raise _no_expansion_pak()
        if not view.bytes(*_STAMP).startswith(tables.STAMP_MAGIC):
            return None
        stamp = _stamp(view)
        if stamp.format > tables.STAMP_FORMAT:
            raise CheckFailed("This game was patched by a later Moonpearl. Upgrade Moonpearl.")
        identity = parse_rom_name(stamp.name)
        wanted = [tables.in_memory(version.offset), tables.KNOWN_COOP_VERSION, identity and identity.slot]
        return Rom(stamp.name) if [view.number(*span) for span in engine] == wanted else None

    async def read(self, device: Device, rom: Rom) -> Snapshot | None:
        before, view, after = await look(device, _STATE, _CONTENTS, _STATE)
        if not view.bytes(*_STAMP).startswith(tables.STAMP_MAGIC):
            return None
        if not (_is_played(before) and _is_played(after)):
            await self._withdraw(device, rom, after, view)
            return None
        stamp, state = _stamp(view), _play_state(after)
        if view.bytes(ram.SAVE_SIGNATURE, 4) not in (bytes(4), signature(stamp.name)):
            raise DeviceLost("The open save was begun in another seed or by another player. Start a new file.")
        locations = _locations(view)
        if (broken := await _emptied_on_heap(device, view, locations)) is None:
            return None
        if (scene := _running_scene(before, after)) is not None:
            _add_live_flags(view, scene)
        sent = (
            _outgoing(after, locations) if all(before.bytes(*span) == after.bytes(*span) for span in _OUTBOX) else None
        )
        emptied = [*locations.given, *broken, *_emptied_in_save(view, locations, stamp.poe_points)]
        emptied += [sent] if sent else []
        count, waiting = before.number(ram.RECEIVED, 2), view.number(ram.INCOMING_ITEM, 2) != 0
        return Snapshot(
            checks=frozenset(CATALOG.location_ids[name] for name in emptied),
            received=max(count + waiting, after.number(ram.RECEIVED, 2)),
            can_receive=(
                not waiting
                and state.mode == ram.PLAYING
                and view.bytes(ram.PENDING_KEY, _KEY_SIZE) == _NO_KEY
                and not view.number(ram.PAUSE_STATE, 1)
                and after.number(ram.SCENE, 1) not in ram.SHOPS
            ),
            goal=_has_won(view, state),
        )

    async def _withdraw(self, device: Device, rom: Rom, state: View, view: View) -> None:
        """An item left waiting when the player quits would go to whichever save is opened next, out of its turn."""
        mode = state.bytes(ram.MODE, 4)
        if view.number(ram.INCOMING_ITEM, 2) and int.from_bytes(mode) in (ram.TITLE_SCREEN, ram.FILE_SCREEN):
            guards = [_chunk(_NAME_AT, rom.name), _chunk(ram.MODE, mode)]
            await device.write_if(guards, [_chunk(ram.INCOMING_ITEM, bytes(2))])

    async def deliver(self, device: Device, rom: Rom, delivery: Delivery) -> bool:
        if delivery.item not in _BY_ID:
            raise CheckFailed(f"The room sent item {delivery.item}, which {CATALOG.title} does not have.")
        name = _BY_ID[delivery.item]
        # The engine adds a piece to the count without a word if it seems to come from any other player.
        player = delivery.receiver % MOST_WORLDS + 1 if name == TRIFORCE_PIECE else delivery.receiver
        return await device.write_if(
            [
                _chunk(_NAME_AT, rom.name),
                _chunk(ram.MODE, ram.PLAYING.to_bytes(4)),
                _chunk(ram.INCOMING_ITEM, bytes(2)),
                # A save can hold an item that is on its way to Link. Taking it would raise the count.
                _chunk(ram.PENDING_KEY, _NO_KEY),
                _chunk(ram.RECEIVED, delivery.index.to_bytes(2)),
            ],
            [_chunk(ram.INCOMING_PLAYER, player.to_bytes(2)), _chunk(ram.INCOMING_ITEM, ITEMS[name].id.to_bytes(2))],
        )

    async def acknowledge(self, device: Device, rom: Rom, stored: frozenset[int]) -> None:
        (outbox,) = await look(device, _OUTBOX)
        if (key := outbox.bytes(ram.OUTGOING_KEY, _KEY_SIZE)) == _NO_KEY:
            return
        (view,) = await look(device, [_STAMP, _EXTENSION])
        if not view.bytes(*_STAMP).startswith(tables.STAMP_MAGIC):
            return
        if (name := _outgoing(outbox, _locations(view))) and CATALOG.location_ids[name] not in stored:
            return
        # Half a key could name another location, so the player is cleared first to mark it as taken.
        # The game refills the outbox once the whole key is zero, so no byte is written after the last that was set.
        cleared = [ram.OUTGOING_PLAYER_BYTE, *(ram.OUTGOING_KEY + at for at, byte in enumerate(key) if byte)]
        guards = [_chunk(_NAME_AT, rom.name), _chunk(ram.OUTGOING_KEY, key)]
        await device.write_if(guards, [_chunk(offset, b"\0") for offset in cleared])

    def simulate(self, pearl: Pearl) -> SimulatedOot:
        return SimulatedOot(pearl)


def _no_expansion_pak() -> DeviceLost:
    return DeviceLost(
        f"This Nintendo 64 has 4 MiB of memory, and {CATALOG.title} needs 8. "
        "Fit an Expansion Pak, or turn it on in the emulator's settings."
    )


def _stamp(view: View) -> Any:
    return view.parse(_STAMP[0], tables.STAMP.layout)


def _play_state(view: View) -> Any:
    return view.parse(ram.PLAY_STATE_AT, ram.PLAY_STATE)


def _is_played(view: View) -> bool:
    state = _play_state(view)
    return (
        view.number(ram.LOGO_STATE, 4) not in ram.STARTING
        and view.bytes(ram.SAVE_MARK_AT, len(ram.SAVE_MARK)) == ram.SAVE_MARK
        and state.mode in (ram.PLAYING, ram.CREDITS)
        and state.file < ram.FILES
    )


def _running_scene(before: View, after: View) -> int | None:
    """While a scene loads, its number stands beside the flags of the one before."""
    first, last = (view.parse(ram.SCENE_STATE_AT, ram.SCENE_STATE) for view in (before, after))
    in_play = all(view.number(ram.GAME_STATE_AT, 4) == ram.PLAY_MAIN for view in (before, after))
    steady = first.running and last.running and first.scene == last.scene and 0 < first.frames <= last.frames
    return int(last.scene) if in_play and steady and last.scene < ram.SCENE_COUNT else None


def _add_live_flags(view: View, scene: int) -> None:
    """The game copies a scene's flags to the save only when Link leaves it."""
    live = view.parse(ram.LIVE_FLAGS_AT, ram.LIVE_FLAGS)
    for field in ram.COPIED_FLAGS:
        at = ram.saved_flags_at(scene, field)
        view.put(at, (view.number(at, 4) | live[field]).to_bytes(4))


def _outgoing(view: View, locations: _Locations) -> str | None:
    key = view.parse(ram.OUTGOING_KEY, tables.KEY)
    is_whole = view.number(ram.OUTGOING_PLAYER_BYTE, 1)
    return locations.by_key.get(Key(key.scene, key.type, key.flag)) if is_whole else None


def _emptied_in_save(view: View, locations: _Locations, poe_points: int) -> list[str]:
    emptied = [name for name, its_flags in locations.in_save.items() if any(starmap(view.has_bits, its_flags))]
    if view.number(ram.POE_POINTS, 4) >= poe_points and LOCATIONS[flags.BY_POE_POINTS].key in locations.by_key:
        emptied.append(flags.BY_POE_POINTS)
    return emptied


async def _emptied_on_heap(device: Device, view: View, locations: _Locations) -> list[str] | None:
    """These take a second read, at an address that the first one gives. Return None if play has stopped since."""
    if not locations.on_heap:
        return []
    address, size = view.number(*_HEAP_POINTER), max(locations.on_heap.values()).offset + 1
    if address not in ram.HEAP or address + size not in ram.HEAP:
        return None
    start, same = address - ram.START, (_STAMP, _HEAP_POINTER, (ram.SAVE_SIGNATURE, 4))
    before, heap, after = await look(device, _STATE, [(start, size), *same], _STATE)
    if not (_is_played(before) and _is_played(after) and all(heap.bytes(*at) == view.bytes(*at) for at in same)):
        return None
    return [name for name, flag in locations.on_heap.items() if heap.has_bits(start + flag.offset, flag.mask)]


def _has_won(view: View, state: Any) -> bool:
    goal = view.parse(_TRIFORCE_GOAL[0], tables.TRIFORCE_GOAL.layout)
    if goal.hunt:
        return bool(view.number(ram.TRIFORCE_PIECES, 4) >= goal.pieces)
    at_the_ending = (view.number(ram.ENTRANCE, 4), state.layer) == (ram.ENDING_ENTRANCE, ram.ENDING_LAYER)
    return bool(view.number(ram.WON, 4) or at_the_ending or state.mode == ram.CREDITS)
