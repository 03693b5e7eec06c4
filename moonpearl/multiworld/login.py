"""How a connection arrives, takes a slot and leaves."""

import time
from urllib.parse import unquote

from msgspec import UNSET

from moonpearl.model.errors import BadInput
from moonpearl.multiworld import limits, lines
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.outbox import Peer, only_watches
from moonpearl.multiworld.protocol.packets import Connect, Connected, ConnectionRefused, ConnectUpdate, RoomInfo
from moonpearl.multiworld.protocol.proofs import shows
from moonpearl.multiworld.protocol.records import OLDEST_CLIENT, PROTOCOL_VERSION, ClientStatus
from moonpearl.multiworld.room import Room

_ITEMS_HANDLINGS = (0, 1, 3, 5, 7)


def greet(room: Room, peer: Peer) -> None:
    # The oldest gives way, so that idle connections cannot shut players out.
    if len(room.visitors) >= limits.MOST_NOT_LOGGED_IN:
        _drop(room, next(iter(room.visitors)))
    room.visitors[peer] = None
    info = RoomInfo(
        version=PROTOCOL_VERSION,
        generator_version=PROTOCOL_VERSION,
        tags=["AP", "Moonpearl"],
        password=room.access.needs_password(peer.is_local),
        games=list(room.games),
        permissions=room.permissions(),
        hint_cost=room.rules.hint_cost,
        location_check_points=1,
        datapackage_checksums={game: data.checksum for game, data in room.games.items()},
        seed_name=room.seed_id,
        time=time.time(),
        challenge=peer.challenge,
    )
    room.outbox.send([peer], info)


def _check_tags(tags: list[str]) -> None:
    if len(tags) > limits.MOST_TAGS or any(len(tag) > limits.LONGEST_TAG for tag in tags):
        raise BadInput(f"A client may have {limits.MOST_TAGS} tags of {limits.LONGEST_TAG} characters.")


def _slot_for(room: Room, peer: Peer, request: Connect) -> Slot | str:
    """Return the slot that the name and the password lead to, or the protocol's word for why they lead to none."""
    # Archipelago's client sends the name in a link as it stands there.
    access, named = room.access, room.logins.get(request.name) or room.logins.get(unquote(request.name), [])
    for slot in named:
        if shows(request.password, access.slot_password(slot.number), peer.challenge):
            return slot
    is_shared = not access.own_links_only and shows(request.password, access.shared_password, peer.challenge)
    if (is_shared or not access.needs_password(peer.is_local)) and len(named) <= 1:
        return named[0] if named else "InvalidSlot"
    # Without any password, a client does not even learn which names exist.
    is_a_players = any(shows(request.password, own, peer.challenge) for own in access.slot_passwords().values())
    return "InvalidSlot" if is_a_players else "InvalidPassword"


def _objections(slot: Slot, request: Connect) -> list[str]:
    any_game = only_watches(request.tags) and not request.game
    faults = {
        "InvalidGame": not any_game and request.game != slot.catalog.network_name,
        "IncompatibleVersion": request.version < OLDEST_CLIENT,
        "InvalidItemsHandling": request.items_handling not in _ITEMS_HANDLINGS,
    }
    return [name for name, applies in faults.items() if applies]


def count_failure(room: Room, peer: Peer) -> None:
    peer.failed_logins += 1
    if peer.failed_logins > limits.MOST_LOGIN_ATTEMPTS:
        _drop(room, peer)


def log_in(room: Room, peer: Peer, request: Connect) -> None:
    _check_tags(request.tags)
    slot = _slot_for(room, peer, request)
    errors = [slot] if isinstance(slot, str) else _objections(slot, request)
    if errors or isinstance(slot, str):
        room.outbox.send([peer], ConnectionRefused(errors))
        # A misspelt name is no guess at a password.
        if "InvalidPassword" in errors:
            count_failure(room, peer)
        return
    leave(room, peer)
    peers = room.peers[slot.number]
    if len(peers) >= limits.MOST_PER_SLOT:
        _drop(room, peers[0])
    peers.append(peer)
    peer.slot, peer.tags, peer.watcher = slot, request.tags, only_watches(request.tags)
    peer.items_handling, peer.items_sent = request.items_handling or 0, 0
    connected = Connected(
        team=0,
        slot=slot.number,
        players=room.players(),
        missing_locations=slot.missing,
        checked_locations=sorted(slot.checked),
        slot_info=room.slot_info,
        hint_points=slot.hint_points,
        slot_data=room.slot_data(slot) if request.slot_data else UNSET,
    )
    room.outbox.send([peer], connected)
    room.send_items(peer)
    if slot.status == ClientStatus.UNKNOWN:
        room.set_status(slot, ClientStatus.CONNECTED)
    deed = "is watching" if peer.watcher else f"has joined, playing {slot.catalog.title}"
    room.announce(lines.about("Join", slot.number, f"{slot.shown_name} {deed}.", tags=peer.tags))
    room.tell([peer], lines.plain("Tutorial", "Say !help for the room's commands."))
    for notice in slot.notices:
        room.tell([peer], lines.plain("Text", notice))
    if not peer.watcher:
        slot.notices.clear()


def update(room: Room, peer: Peer, request: ConnectUpdate) -> None:
    _check_tags(request.tags or [])
    if request.items_handling is not None and request.items_handling != peer.items_handling:
        if request.items_handling not in _ITEMS_HANDLINGS:
            raise BadInput(f"items_handling must be one of {_ITEMS_HANDLINGS}.")
        peer.items_handling, peer.items_sent = request.items_handling, 0
        room.send_items(peer)
    if request.tags is not None and peer.slot is not None and set(request.tags) != set(peer.tags):
        peer.tags, peer.watcher = request.tags, only_watches(request.tags)
        text = f"{peer.slot.shown_name} now has the tags: {', '.join(peer.tags) or 'none'}."
        room.announce(lines.about("TagsChanged", peer.slot.number, text, tags=peer.tags))


def leave(room: Room, peer: Peer) -> None:
    room.visitors.pop(peer, None)
    for key in peer.subscriptions:
        room.subscribers[key].remove(peer)
        if not room.subscribers[key]:
            del room.subscribers[key]
    peer.subscriptions.clear()
    slot, peer.slot = peer.slot, None
    if slot is not None:
        room.peers[slot.number].remove(peer)
        if not room.stopped.is_set():
            if not room.peers[slot.number]:
                room.set_status(slot, ClientStatus.UNKNOWN)
            deed = "has stopped watching" if peer.watcher else "has left"
            room.announce(lines.about("Part", slot.number, f"{slot.shown_name} {deed}."))


def _drop(room: Room, peer: Peer) -> None:
    peer.hang_up()
    leave(room, peer)
