"""Chat, and the commands that players type into it."""

import re
from collections.abc import Callable, Iterable

from moonpearl.model.errors import BadInput, pick_name, suggestion
from moonpearl.model.matching import NameIndex
from moonpearl.model.streams import Stream
from moonpearl.multiworld import limits, lines, moderation
from moonpearl.multiworld.chat_reports import rules_report, status_report
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.outbox import Peer
from moonpearl.multiworld.protocol.chat_text import checked_chat
from moonpearl.multiworld.protocol.packets import RoomUpdate
from moonpearl.multiworld.protocol.records import HintStatus, Permission
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.room_file import Transfer

HELP = """\
!hint ITEM               where one of your items is; alone, your hints and points
!hint_location LOCATION  what a location in your world holds
!missing, !checked       your locations; add a word to narrow the list
!remaining               the items still in your world
!release                 send out everything in your world
!collect                 take your items from every world
!status, !players        how far everyone is
!options                 the room's rules
!countdown SECONDS       count down for everyone
!alias NAME              change the name that others see
!stuck                   whether anything is within your reach
!admin login PASSWORD    for a moderator, who then has !admin help"""

_COMMAND = re.compile(r"[!\N{FULLWIDTH EXCLAMATION MARK}](\S*)\s*(.*)")


async def hear(room: Room, peer: Peer, slot: Slot, text: str) -> None:
    text = checked_chat(text)
    typed = _COMMAND.fullmatch(text)
    # It holds a password, even if the command is misspelt.
    if room.access.moderator_password not in text and not (typed and typed[1].casefold() == "admin"):
        room.announce(lines.about("Chat", slot.number, f"{slot.shown_name}: {text}", message=text))
    if typed:
        try:
            answer = await _answer(room, peer, slot, typed[1], typed[2].strip())
        except BadInput as refusal:
            answer = refusal.message.worded(moderation.in_chat)
        if answer:
            room.tell([peer], lines.plain("CommandResult", answer))


async def _answer(room: Room, peer: Peer, slot: Slot, word: str, argument: str) -> str:
    known = [*_COMMANDS, "stuck", "admin"]
    command = NameIndex(known).named(word)
    if command is None:
        raise BadInput(f"There is no command {word[:60]!r}.{suggestion(word, known) or ' Say !help for the list.'}")
    if command == "stuck":
        return await room.advise(slot)
    if command == "admin":
        return moderation.admin_command(room, peer, argument)
    return _COMMANDS[command](room, slot, argument)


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
    room.player_updates.changed()
    return f"You are now {slot.shown_name}."


def _countdown(room: Room, slot: Slot, seconds: str) -> str:
    # A race's clock is the host's to start.
    room.clock.count_down(seconds, starts_game=room.can_start() and room.clock.started is None and not room.race)
    return ""


def _points(room: Room, slot: Slot) -> str:
    return f"A hint costs {room.hints.price(slot)} points, and you have {slot.hint_points}."


def _sell_hint(room: Room, slot: Slot, candidates: list[Transfer], status: HintStatus) -> str:
    """Repeat what is known for nothing, and sell one more."""
    ledger, price = room.ledger, room.hints.price(slot)
    shown = [transfer for transfer in candidates if ledger.is_hinted(transfer) or ledger.is_found(transfer)]
    unknown = sorted(set(candidates).difference(shown))
    answer = ""
    if unknown and slot.hint_points < price:
        answer = "You cannot afford a new hint. "
    elif unknown:
        shown.append(Stream("room hint", room.seed_id, slot.number, len(unknown)).choice(unknown))
        slot.points_spent += price
        ledger.save(slot)
        room.outbox.send(room.peers[slot.number], RoomUpdate(hint_points=slot.hint_points))
        answer = "There are more: ask again for the next. " if len(unknown) > 1 else ""
    room.hints.reveal(shown, status, repeat=True)
    return answer + _points(room, slot)


def _hint_item(room: Room, slot: Slot, typed: str) -> str:
    if not typed:
        for hint in room.hints.of(slot):
            room.tell(room.peers[slot.number], lines.hinted(hint))
    room.hints.refuse_in_race()
    if not typed:
        return _points(room, slot)
    return _sell_hint(room, slot, room.hints.copies_named(slot, typed), HintStatus.PRIORITY)


def _hint_location(room: Room, slot: Slot, typed: str) -> str:
    room.hints.refuse_in_race()
    locations = {room.names.location(location, slot.number): location for location in slot.contents}
    transfer = slot.contents[locations[pick_name(typed, locations, "location", slot.catalog.other_names)]]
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
    "status": lambda room, slot, _: status_report(room),
    "players": lambda room, slot, _: status_report(room),
    "options": lambda room, slot, _: rules_report(room),
    "countdown": _countdown,
    "alias": _alias,
}
