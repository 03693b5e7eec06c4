"""What the host and the moderators can do to a room. Each deed is committed before it returns."""

from moonpearl.model.errors import BadInput, pick_name
from moonpearl.multiworld import lines
from moonpearl.multiworld.chat_reports import rules_report, status_report
from moonpearl.multiworld.protocol.chat_text import checked_chat
from moonpearl.multiworld.protocol.records import HintStatus
from moonpearl.multiworld.results import results_csv, results_in
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.rules import Rules, read_rules

COMMANDS = {
    "status": "how far everyone is",
    "send PLAYER: ITEM": "give a player an item",
    "release PLAYER": "send out everything in a player's world",
    "collect PLAYER": "give a player their items from every world",
    "hint PLAYER: ITEM": "tell a player where an item of theirs is, for nothing",
    "void PLAYER: LOCATION": "take back a false check whose item has not been delivered",
    "countdown [SECONDS]": "count down, and start the clock if the game has not begun",
    "results": "each finish and its time, as CSV",
    "options": "the room's rules",
    "set RULE VALUE": "change a rule, as in: set hint-cost 5",
    "say TEXT": "speak to everyone",
}
USAGES = {usage.split()[0]: usage for usage in COMMANDS}
HELP = "\n".join(f"{usage:<23}{meaning}" for usage, meaning in COMMANDS.items())


def say(room: Room, text: str) -> None:
    text = checked_chat(text)
    line = lines.plain("ServerChat", f"Host: {text}")
    line.message = text
    room.announce(line)


def send_item(room: Room, player: str, item: str) -> str:
    slot = room.slot_named(player)
    name = pick_name(item, slot.catalog.item_ids, "item", slot.catalog.other_names)
    room.dispatch([room.ledger.give(slot, name)])
    room.outbox.commit()
    return f"Sent {name} to {slot.name}."


def release(room: Room, player: str) -> str:
    slot = room.slot_named(player)
    room.release(slot, by_host=True)
    room.outbox.commit()
    return f"Released {slot.name}'s world."


def collect(room: Room, player: str) -> str:
    slot = room.slot_named(player)
    room.collect(slot, by_host=True)
    room.outbox.commit()
    return f"Collected {slot.name}'s items."


def hint(room: Room, player: str, item: str) -> str:
    room.hints.refuse_in_race()
    slot, ledger = room.slot_named(player), room.ledger
    copies = room.hints.copies_named(slot, item)
    unknown = [copy for copy in copies if not (ledger.is_hinted(copy) or ledger.is_found(copy))]
    room.hints.reveal(unknown[:1] or copies, HintStatus.PRIORITY, repeat=True)
    room.outbox.commit()
    return f"Told {slot.name}." + (" There are more copies: ask again for the next." if unknown[1:] else "")


def void_check(room: Room, player: str, location: str) -> str:
    slot = room.slot_named(player)
    own = {room.names.location(number, slot.number): number for number in slot.contents}
    name = pick_name(location, own, "location", slot.catalog.other_names)
    room.hints.changed([room.ledger.void(slot, own[name])])
    slot.voided.add(own[name])
    slot.notices.append(
        f"The host took back your check of {name}. If your save has it, it is sent again: load an earlier save."
    )
    # No packet takes a check back, so the finder's clients must log in again. They are told then.
    for peer in room.peers[slot.number]:
        peer.hang_up()
    room.announce(lines.plain("Text", f"The host took back {slot.name}'s check of {name}."))
    room.outbox.commit()
    return f"Taken back. If {slot.name}'s save has that check, it will send it again, and the feed will say so."


def count_down(room: Room, seconds: str = "") -> str:
    starts_game = room.can_start()
    room.clock.count_down(seconds, starts_game=starts_game)
    return "The clock starts at zero." if starts_game else "The game has begun, so the clock stays as it is."


def set_rule(room: Room, name: str, value: str) -> str:
    rule = pick_name(name, Rules.__struct_fields__, "rule")
    changes = room.change_rules(read_rules(**{rule: value}))
    room.outbox.commit()
    in_force = f"{rule.replace('_', '-')} stays {room.rules.spelled()[rule]}"
    return " ".join(changes) or (f"In this race, {in_force}." if room.race else f"Nothing changed: {in_force}.")


def obey(room: Room, line: str) -> str:
    """Carry out one typed command, and return its answer."""
    word, rest = [*line.strip().removeprefix("/").split(maxsplit=1), "", ""][:2]
    command = word.casefold()
    # No player's name has a colon.
    player, _, thing = (part.strip() for part in rest.partition(":"))
    match command:
        case "help" | "":
            return HELP
        case "status":
            return status_report(room)
        case "options":
            return rules_report(room)
        case "results":
            return "\n".join(results_csv(results_in(room.file.settings)).decode("utf-8-sig").splitlines())
        case "countdown":
            return count_down(room, rest)
        case "say" if rest:
            say(room, rest)
            return "Done."
        case "release" if player:
            return release(room, player)
        case "collect" if player:
            return collect(room, player)
        case "send" if thing:
            return send_item(room, player, thing)
        case "hint" if thing:
            return hint(room, player, thing)
        case "void" if thing:
            return void_check(room, player, thing)
        case "set" if len(words := rest.replace("=", " ").replace(":", " ").rsplit(maxsplit=1)) == 2:
            return set_rule(room, *words)
    if command in USAGES:
        raise BadInput(f"Nothing was done. Write it as `{USAGES[command]}`.")
    raise BadInput(f"There is no command {word[:60]!r}. The commands are:\n{HELP}")
