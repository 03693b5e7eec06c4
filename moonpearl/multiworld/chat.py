"""Chat, and the commands that players type into it."""

from collections.abc import Callable, Iterable

from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.multiworld import limits, lines
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.post import Peer
from moonpearl.multiworld.protocol.packets import RoomUpdate
from moonpearl.multiworld.protocol.records import HintStatus, Permission, Progress
from moonpearl.multiworld.room import Room, pick_name
from moonpearl.multiworld.store import Transfer

HELP = """\
!hint ITEM               where one of your items is; alone, your hints and points
!hint_location LOCATION  what a location in your world holds
!missing, !checked       your locations; add a word to narrow the list
!remaining               the items still in your world
!release                 send out everything in your world
!collect                 take your items from every world
!status, !players        how far everyone is
!alias NAME              change the name that others see
!stuck                   whether anything is within your reach"""


async def hear(room: Room, peer: Peer, slot: Slot, text: str) -> None:
    if len(text) > limits.LONGEST_CHAT or not text.isprintable():
        raise BadInput(f"Chat must be printable and at most {limits.LONGEST_CHAT} characters long.")
    room.announce(lines.about("Chat", slot.number, f"{slot.shown_name}: {text}", message=text))
    if text.startswith("!"):
        word, _, argument = text[1:].partition(" ")
        try:
            command = pick_name(word, [*_COMMANDS, "stuck"], "command")
            answer = await room.advise(slot) if command == "stuck" else _COMMANDS[command](room, slot, argument.strip())
        except BadInput as refusal:
            answer = str(refusal)
        if answer:
            room.tell([peer], lines.plain("CommandResult", answer))


def status_report(players: Iterable[Progress]) -> str:
    return "\n".join(
        f"{player.name} ({player.game}): {player.checked}/{player.locations} checks, "
        f"{'online' if player.online else 'offline'}{', finished' if player.finished else ''}"
        for player in players
    )


def _require(permission: Permission, slot: Slot, command: str) -> None:
    if not permission.allows(slot.finished):
        when = "in this room" if permission == Permission.DISABLED else "before you reach your goal"
        raise BadInput(f"!{command} is not allowed {when}.")


def _release(room: Room, slot: Slot, _: str) -> str:
    _require(room.rules.release, slot, "release")
    room.release(slot)
    return ""


def _collect(room: Room, slot: Slot, _: str) -> str:
    _require(room.rules.collect, slot, "collect")
    room.collect(slot)
    return ""


def _remaining(room: Room, slot: Slot, _: str) -> str:
    _require(room.rules.remaining, slot, "remaining")
    left = (slot.contents[location] for location in slot.missing)
    # Sorted by name, so that the order does not tell which location holds what.
    items = sorted(room.names.item(transfer.item, transfer.receiver) for transfer in left)
    return f"Still in your world: {', '.join(items) or 'nothing'}."


def _listing(room: Room, slot: Slot, locations: Iterable[int], word: str, state: str) -> str:
    names = sorted(room.names.location(location, slot.number) for location in locations)
    matching = [name for name in names if word.casefold() in name.casefold()]
    return "\n".join([*matching, f"{len(matching)} {state}."])


def _alias(room: Room, slot: Slot, alias: str) -> str:
    slot.alias = alias[: limits.LONGEST_ALIAS].strip()
    room.ledger.save(slot)
    room.post.send(room.everyone(), RoomUpdate(players=room.players()))
    return f"You are now {slot.shown_name}."


def _points(room: Room, slot: Slot) -> str:
    return f"A hint costs {room.hint_price(slot)} points, and you have {slot.hint_points}."


def _sell_hint(room: Room, slot: Slot, candidates: list[Transfer], status: HintStatus) -> str:
    """Repeat what is known for nothing, and sell one more."""
    ledger = room.ledger
    shown = [transfer for transfer in candidates if ledger.is_hinted(transfer) or ledger.is_found(transfer)]
    unknown = sorted(set(candidates).difference(shown))
    answer = ""
    if unknown and slot.hint_points < room.hint_price(slot):
        answer = "You cannot afford a new hint. "
    elif unknown:
        shown.append(Stream("room hint", room.seed_id, slot.number, len(unknown)).choice(unknown))
        slot.points_spent += room.hint_price(slot)
        ledger.save(slot)
        room.post.send(room.peers[slot.number], RoomUpdate(hint_points=slot.hint_points))
        answer = "There are more: ask again for the next. " if len(unknown) > 1 else ""
    room.reveal(shown, status, repeat=True)
    return answer + _points(room, slot)


def _hint_item(room: Room, slot: Slot, typed: str) -> str:
    room.refuse_in_race()
    if not typed:
        for hint in room.hints_of(slot):
            room.tell(room.peers[slot.number], lines.hinted(hint))
        return _points(room, slot)
    name = pick_name(typed, slot.catalog.item_ids, "item")
    copies = [transfer for transfer in room.ledger.owed_to(slot) if transfer.item == slot.catalog.item_ids[name]]
    if not copies:
        raise BadInput(f"No world holds a {name} of yours.")
    return _sell_hint(room, slot, copies, HintStatus.PRIORITY)


def _hint_location(room: Room, slot: Slot, typed: str) -> str:
    room.refuse_in_race()
    locations = {room.names.location(location, slot.number): location for location in slot.contents}
    transfer = slot.contents[locations[pick_name(typed, locations, "location")]]
    return _sell_hint(room, slot, [transfer], HintStatus.UNSPECIFIED)


_COMMANDS: dict[str, Callable[[Room, Slot, str], str]] = {
    "help": lambda room, slot, _: HELP,
    "hint": _hint_item,
    "hint_location": _hint_location,
    "missing": lambda room, slot, word: _listing(room, slot, slot.missing, word, "missing"),
    "checked": lambda room, slot, word: _listing(room, slot, slot.checked, word, "checked"),
    "remaining": _remaining,
    "release": _release,
    "collect": _collect,
    "status": lambda room, slot, _: status_report(room.progress()),
    "players": lambda room, slot, _: status_report(room.progress()),
    "alias": _alias,
}
