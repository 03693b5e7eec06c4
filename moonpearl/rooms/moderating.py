"""Gives a room one of the host's commands, from anywhere."""

import asyncio

from moonpearl.client.room_socket import LINK_ERRORS, open_socket, reason_for
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.multiworld.protocol import packets
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.proofs import proof_of

_PATIENCE_SECONDS = 30


async def _ask(link: JoinLink, url: str, command: str) -> packets.Moderated:
    async with asyncio.timeout(_PATIENCE_SECONDS), open_socket(link, url) as socket:
        while True:
            for raw in packets.split(await socket.recv()):
                match packets.decode(raw, packets.REPLIES):
                    case packets.RoomInfo(challenge=str(challenge)):
                        request = packets.Moderate(command, proof_of(link.password or "", challenge + command))
                        await socket.send(packets.encode([request]), text=True)
                    case packets.RoomInfo():
                        raise BadInput(f"The room at {link.address} is not one that Moonpearl can moderate.")
                    case packets.Moderated() as reply:
                        return reply


async def moderate(link: JoinLink, command: str) -> str:
    """Return the room's answer. The command is sent once at most."""
    if link.scheme is None or not link.password:
        raise BadInput("That is not a whole moderator's link. Ask the host for it.", field="link")
    try:
        reply = await _ask(link, link.address, command)
    except (*LINK_ERRORS, packets.Malformed) as error:
        raise CheckFailed(f"{link.address}: {reason_for(error)}") from error
    if not reply.done:
        raise BadInput(reply.text)
    return reply.text
