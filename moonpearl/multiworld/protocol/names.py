"""Turns the ids in packets into words."""

from collections.abc import Iterable
from dataclasses import dataclass

from moonpearl.multiworld.protocol.packets import PrintJSON
from moonpearl.multiworld.protocol.records import (
    SERVER_GAME,
    SERVER_LOCATIONS,
    SERVER_SLOT,
    GameData,
    Hint,
    NetworkPlayer,
    NetworkSlot,
    Part,
)

_SERVER_PLACES = {number: name for name, number in SERVER_LOCATIONS.items()}


@dataclass(frozen=True)
class Line:
    """One entry of a feed. The text comes from players: escape it wherever it is shown."""

    kind: str
    """A `PrintJSON` type such as ItemSend, Chat or Hint, or Text."""
    text: str
    bulk: bool = False
    """One item of a release or a collect, which another line has summed up."""


@dataclass(frozen=True)
class NamedHint:
    receiver: str
    item: str
    finder: str
    location: str
    found: bool
    entrance: str = ""


class Names:
    def __init__(self) -> None:
        self.players = {SERVER_SLOT: "Host"}
        self._games = {SERVER_SLOT: SERVER_GAME}
        self._items: dict[str, dict[int, str]] = {}
        self._locations: dict[str, dict[int, str]] = {}

    def learn_game(self, game: str, data: GameData) -> None:
        self._items[game] = {number: name for name, number in data.item_name_to_id.items()}
        self._locations[game] = {number: name for name, number in data.location_name_to_id.items()}

    def learn_slots(self, slots: dict[int, NetworkSlot]) -> None:
        self._games |= {number: slot.game for number, slot in slots.items()}
        self.players |= {number: slot.name for number, slot in slots.items()}

    def learn_aliases(self, players: Iterable[NetworkPlayer]) -> None:
        self.players |= {player.slot: player.alias for player in players}

    def player(self, slot: int) -> str:
        return self.players.get(slot, f"player {slot}")

    def item(self, item: int, receiver: int) -> str:
        return self._items.get(self._games.get(receiver, ""), {}).get(item, f"item {item}")

    def location(self, location: int, finder: int) -> str:
        known = _SERVER_PLACES if location < 0 else self._locations.get(self._games.get(finder, ""), {})
        return known.get(location, f"location {location}")

    def hint(self, hint: Hint) -> NamedHint:
        receiver, finder = hint.receiving_player, hint.finding_player
        item, location = self.item(hint.item, receiver), self.location(hint.location, finder)
        return NamedHint(self.player(receiver), item, self.player(finder), location, hint.found, hint.entrance)

    def line(self, packet: PrintJSON) -> Line:
        return Line(packet.type or "Text", "".join(map(self._word, packet.data)), packet.bulk)

    def _word(self, part: Part) -> str:
        if part.type not in ("player_id", "item_id", "location_id"):
            return part.text
        try:
            number = int(part.text)
        except ValueError:
            return part.text
        if part.type == "player_id":
            return self.player(number)
        look_up = self.item if part.type == "item_id" else self.location
        return look_up(number, part.player or SERVER_SLOT)
