"""What a room does with each packet."""

from enum import IntEnum
from typing import Any, TypeVar

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.multiworld import chat, limits, login, moderation
from moonpearl.multiworld.data_package import item_groups, location_groups, with_server
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.outbox import Peer
from moonpearl.multiworld.protocol import packets
from moonpearl.multiworld.protocol.records import (
    PROGRESS_KEY,
    RACE_KEY,
    ClientStatus,
    HintStatus,
    NetworkItem,
    hints_key,
)
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.room_file import Transfer

E = TypeVar("E", bound=IntEnum)


async def serve_packet(room: Room, peer: Peer, raw: msgspec.Raw) -> None:
    try:
        request = packets.decode(raw, packets.REQUESTS)
    except packets.Malformed as error:
        kind = "arguments" if error.command else "cmd"
        return room.outbox.send([peer], packets.InvalidPacket(kind, str(error), error.command))
    try:
        match request:
            case packets.Connect():
                login.log_in(room, peer, request)
            case packets.Moderate():
                moderation.moderate(room, peer, request)
            case packets.GetDataPackage(games=wanted):
                games = {game: data for game, data in room.games.items() if wanted is None or game in wanted}
                room.outbox.send([peer], packets.DataPackage(packets.Games(games)))
            case packets.Say(text=text) if peer.slot is not None:
                await chat.hear(room, peer, peer.slot, text)
            case packets.Request() if peer.slot is not None:
                _serve_player(room, peer, peer.slot, request, raw)
    except (BadInput, RecursionError, msgspec.MsgspecError) as error:
        room.outbox.send([peer], packets.InvalidPacket("arguments", str(error), type(request).__name__))


def _serve_player(room: Room, peer: Peer, slot: Slot, request: packets.Request, raw: msgspec.Raw) -> None:
    match request:
        case packets.ConnectUpdate():
            login.update(room, peer, request)
        case packets.Sync():
            peer.items_sent = 0
            room.send_items(peer)
        case packets.LocationChecks():
            _refuse_watcher(peer)
            room.check(slot, request.locations)
        case packets.StatusUpdate():
            if request.status == ClientStatus.GOAL:
                _refuse_watcher(peer)
            room.set_status(slot, _member(ClientStatus, request.status))
        case packets.LocationScouts():
            _scout(room, peer, slot, request)
        case packets.CreateHints():
            _create_hints(room, slot, request)
        case packets.UpdateHint():
            _update_hint(room, slot, request)
        case packets.Bounce():
            _bounce(room, request, _fields(raw, limits.LARGEST_BOUNCE))
        case packets.Get():
            fields = _fields(raw, limits.LARGEST_VALUE)
            values = {key: _value(room, slot, key) for key in _distinct_keys(request.keys)}
            room.outbox.send([peer], fields | {"cmd": "Retrieved", "keys": values})
        case packets.Set():
            fields = _fields(raw, 2 * limits.LARGEST_VALUE)
            old, new = room.storage.set(request)
            hearers = room.subscribers.get(request.key, set()) | ({peer} if request.want_reply else set())
            room.outbox.send(
                hearers, fields | {"cmd": "SetReply", "value": new, "original_value": old, "slot": slot.number}
            )
        case packets.SetNotify():
            wanted = [key for key in request.keys if not _is_rivals_hints(room, slot, key)]
            peer.subscriptions.update(_distinct_keys([*peer.subscriptions, *wanted]))
            for key in wanted:
                room.subscribers.setdefault(key, set()).add(peer)


def _refuse_watcher(peer: Peer) -> None:
    if peer.watcher:
        raise BadInput("A tracker or text client cannot send checks or the goal.")


def _member(kind: type[E], value: int) -> E:
    try:
        return kind(value)
    except ValueError:
        raise BadInput(f"The status must be one of {', '.join(str(member.value) for member in kind)}.") from None


def _fields(raw: msgspec.Raw, limit: int) -> dict[str, Any]:
    """Return all of a request's fields, which its reply repeats."""
    if len(raw) > limit:
        raise BadInput(f"This command may take {limit} bytes at most.")
    return msgspec.json.decode(raw, type=dict[str, msgspec.Raw])


def _distinct_keys(keys: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(keys))
    if len(distinct) > limits.MOST_SUBSCRIPTIONS or any(len(key) > limits.LONGEST_KEY for key in distinct):
        raise BadInput(f"The limit is {limits.MOST_SUBSCRIPTIONS} keys of {limits.LONGEST_KEY} characters.")
    return distinct


def _is_rivals_hints(room: Room, asker: Slot, key: str) -> bool:
    return room.access.own_links_only and key.startswith("_read_hints_") and key != hints_key(0, asker.number)


def _value(room: Room, asker: Slot, key: str) -> object:
    if key == RACE_KEY:
        return int(room.race)
    if key == PROGRESS_KEY:
        return room.progress()
    if not key.startswith("_read_"):
        return room.storage.get(key)
    topic, _, number = key.rpartition("_")
    if slot := room.slots.get(int(number) if number.isdecimal() else 0):
        if topic == "_read_hints_0":
            return [] if _is_rivals_hints(room, asker, key) else room.hints.of(slot)
        if topic == "_read_slot_data":
            return room.slot_data(slot)
        return slot.status if topic == "_read_client_status_0" else None
    catalogs = with_server(slot.catalog for slot in room.slots.values())
    if catalog := catalogs.get(key.removeprefix("_read_item_name_groups_")):
        return item_groups(catalog)
    if catalog := catalogs.get(key.removeprefix("_read_location_name_groups_")):
        return location_groups(catalog)
    return None


def _contents(room: Room, finder: int, locations: list[int]) -> list[Transfer]:
    room.hints.refuse_in_race()
    try:
        return [room.slots[finder].contents[location] for location in dict.fromkeys(locations)]
    except KeyError:
        raise BadInput("That player has no such location.") from None


def _hint_status(value: int | None) -> HintStatus:
    if value == HintStatus.FOUND:
        raise BadInput("Only the room marks a hint as found.")
    return _member(HintStatus, value or 0)


def _scout(room: Room, peer: Peer, slot: Slot, request: packets.LocationScouts) -> None:
    transfers = _contents(room, slot.number, request.locations)
    items = [NetworkItem(found.item, found.location, found.receiver, found.flags) for found in transfers]
    room.outbox.send([peer], packets.LocationInfo(items))
    if request.create_as_hint:
        room.hints.reveal(transfers, HintStatus.UNSPECIFIED, repeat=request.create_as_hint != 2)


def _create_hints(room: Room, slot: Slot, request: packets.CreateHints) -> None:
    status = _hint_status(request.status)
    transfers = _contents(room, request.player or slot.number, request.locations)
    for transfer in transfers:
        if transfer.receiver != slot.number and (transfer.finder != slot.number or status):
            raise BadInput("Only an item's receiver may hint it in another world, or give its hint a status.")
    room.hints.reveal(transfers, status, repeat=False)


def _update_hint(room: Room, slot: Slot, request: packets.UpdateHint) -> None:
    (transfer,) = _contents(room, request.player, [request.location])
    if room.ledger.is_hinted(transfer) and request.status is not None:
        if transfer.receiver != slot.number:
            raise BadInput("Only an item's receiver may change its hint.")
        room.hints.rate(transfer, _hint_status(request.status))


def _bounce(room: Room, request: packets.Bounce, fields: dict[str, Any]) -> None:
    games, slots, tags = set(request.games), set(request.slots), set(request.tags)
    hearers = [
        peer
        for number, peers in room.peers.items()
        for peer in peers
        if number in slots or room.slot_info[number].game in games or not tags.isdisjoint(peer.tags)
    ]
    room.outbox.send(hearers, fields | {"cmd": "Bounced"})
