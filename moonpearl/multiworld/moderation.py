"""The host's commands from afar: by our own packet, or by `!admin` in any text client."""

import secrets

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Change, Remedy
from moonpearl.multiworld import controls, login
from moonpearl.multiworld.outbox import Peer
from moonpearl.multiworld.protocol.packets import Moderate, Moderated
from moonpearl.multiworld.protocol.proofs import shows
from moonpearl.multiworld.room import Room

_WRONG_PASSWORD = "That is not the moderator's password."


def in_chat(remedy: Remedy) -> str | None:
    """Typed commands have no flags and no buttons."""
    return f"choose from {', '.join(remedy.choices)}" if isinstance(remedy, Change) and remedy.choices else None


def moderate(room: Room, peer: Peer, request: Moderate) -> None:
    """The proof covers the command and is good once, so nobody on the way can change or repeat it."""
    challenge, peer.challenge = peer.challenge, secrets.token_hex(16)
    if not shows(request.proof, room.access.moderator_password, challenge + request.command):
        room.outbox.send([peer], Moderated(done=False, text=_WRONG_PASSWORD))
        return login.count_failure(room, peer)
    try:
        reply = Moderated(done=True, text=controls.obey(room, request.command))
    except BadInput as refusal:
        reply = Moderated(done=False, text=refusal.message.worded(in_chat))
    room.outbox.send([peer], reply)


def admin_command(room: Room, peer: Peer, line: str) -> str:
    word, _, rest = line.partition(" ")
    if word.casefold() == "login":
        peer.is_moderator = shows(rest.strip(), room.access.moderator_password, peer.challenge)
        if not peer.is_moderator:
            login.count_failure(room, peer)
            raise BadInput(_WRONG_PASSWORD)
        return "You are a moderator. Say !admin help for the commands."
    if not peer.is_moderator:
        raise BadInput("Say !admin login PASSWORD first, with the moderator's password from the host.")
    return controls.obey(room, line)
