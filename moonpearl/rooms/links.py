"""The links that a host hands out."""

from dataclasses import dataclass, replace
from urllib.parse import quote

from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.proofs import page_key
from moonpearl.multiworld.room import Room


@dataclass(frozen=True)
class RoomLinks:
    room: Room
    address: JoinLink

    @property
    def shared(self) -> JoinLink:
        """For every player, except where each needs their own."""
        return replace(self.address, password=self.room.access.password)

    @property
    def moderator(self) -> JoinLink:
        return replace(self.address, password=self.room.access.moderator_password)

    def own(self, slot: int) -> JoinLink:
        """It works for this slot alone."""
        return replace(self.address, name=self.room.slots[slot].name, password=self.room.access.slot_password(slot))

    def each_own(self) -> dict[str, JoinLink]:
        return {slot.name: self.own(number) for number, slot in self.room.slots.items()}


def page_of(link: JoinLink) -> str:
    """Return the address of the room's page. A browser never sends what follows the #."""
    secret = f"?key={page_key(link.password)}#{quote(link.password, safe='')}" if link.password else ""
    return f"http{link.address.removeprefix('ws')}/{secret}"
