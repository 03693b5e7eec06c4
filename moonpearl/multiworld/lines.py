"""The lines that a room prints to its clients."""

from moonpearl.multiworld.protocol.packets import PrintJSON
from moonpearl.multiworld.protocol.records import SERVER_SLOT, Hint, NetworkItem, Part
from moonpearl.multiworld.room_file import Transfer


def network_item(transfer: Transfer) -> NetworkItem:
    return NetworkItem(transfer.item, transfer.location, transfer.finder, transfer.flags)


def plain(kind: str, text: str) -> PrintJSON:
    return PrintJSON([Part(text)], kind)


def about(kind: str, slot: int, text: str, message: str | None = None, tags: list[str] | None = None) -> PrintJSON:
    return PrintJSON([Part(text)], kind, team=0, slot=slot, message=message, tags=tags)


def countdown(left: int) -> PrintJSON:
    return PrintJSON([Part(f"Countdown: {left}" if left else "Countdown: GO!")], "Countdown", countdown=left)


def _player(slot: int) -> Part:
    return Part(str(slot), "player_id")


def item_moved(transfer: Transfer, in_bulk: bool = False) -> PrintJSON:
    item = Part(str(transfer.item), "item_id", transfer.receiver, transfer.flags)
    if transfer.finder == SERVER_SLOT:
        parts = [Part("The host sent "), item, Part(" to "), _player(transfer.receiver)]
        return PrintJSON(parts, "ItemCheat", transfer.receiver, network_item(transfer), team=0)
    if transfer.finder == transfer.receiver:
        deed = [Part(" found their "), item]
    else:
        deed = [Part(" sent "), item, Part(" to "), _player(transfer.receiver)]
    place = Part(str(transfer.location), "location_id", transfer.finder)
    parts = [_player(transfer.finder), *deed, Part(" ("), place, Part(")")]
    return PrintJSON(parts, "ItemSend", transfer.receiver, network_item(transfer), bulk=in_bulk)


def hinted(hint: Hint) -> PrintJSON:
    parts = [
        Part("Hint: "),
        _player(hint.receiving_player),
        Part("'s "),
        Part(str(hint.item), "item_id", hint.receiving_player, hint.item_flags),
        Part(" is at "),
        Part(str(hint.location), "location_id", hint.finding_player),
        Part(" in "),
        _player(hint.finding_player),
        Part(f"'s world, by {hint.entrance} " if hint.entrance else "'s world "),
        Part("(found)" if hint.found else "(not found)", "hint_status", hint_status=hint.status),
    ]
    item = NetworkItem(hint.item, hint.location, hint.finding_player, hint.item_flags)
    return PrintJSON(parts, "Hint", hint.receiving_player, item, hint.found)
