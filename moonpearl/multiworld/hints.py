"""A room's hints: making them, and telling those whom they concern."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.model.seed import Claim, Seed
from moonpearl.multiworld import limits, lines
from moonpearl.multiworld.ledger import Slot
from moonpearl.multiworld.protocol.names import NamedHint
from moonpearl.multiworld.protocol.packets import SetReply, encode
from moonpearl.multiworld.protocol.records import Hint, HintStatus, hints_key
from moonpearl.multiworld.room_file import Transfer
from moonpearl.multiworld.throttle import Throttle

if TYPE_CHECKING:
    from moonpearl.multiworld.room import Room


def _claims(claim: Claim) -> Iterator[Claim]:
    yield claim
    for further in claim.also:
        yield from _claims(further)


class Hints:
    def __init__(self, room: "Room", seed: Seed) -> None:
        self._room, self._ledger = room, room.ledger
        self._updates = {
            number: Throttle(partial(self._send_list, slot), limits.HINT_BYTES_PER_SECOND)
            for number, slot in room.slots.items()
        }
        self._from_start = {world.slot: dict[Transfer, None]() for world in seed.worlds}
        for world in seed.worlds:
            for claim in (claim for hint in world.start_hints for claim in _claims(hint.claim)):
                finder = room.slots.get(claim.world or world.slot)
                location = finder.catalog.location_ids.get(claim.location or "") if finder else None
                if finder and location in finder.contents:
                    self._from_start[world.slot][finder.contents[location or 0]] = None
        for transfer in (transfer for own in self._from_start.values() for transfer in own):
            if not self._ledger.is_hinted(transfer):
                self._ledger.set_hint(transfer, HintStatus.UNSPECIFIED)

    def refuse_in_race(self) -> None:
        if self._room.race:
            raise BadInput("A race room gives no hints or scouts.")

    def record(self, transfer: Transfer) -> Hint:
        room, found = self._room, self._ledger.is_found(transfer)
        location = room.names.location(transfer.location, transfer.finder)
        return Hint(
            receiving_player=transfer.receiver,
            finding_player=transfer.finder,
            location=transfer.location,
            item=transfer.item,
            found=found,
            entrance="" if room.race else room.facts.entrance_to(transfer.finder, location),
            item_flags=transfer.flags,
            status=HintStatus.FOUND if found else self._ledger.hinted[transfer],
        )

    def of(self, slot: Slot) -> list[Hint]:
        """In a race, a player sees the start hints that they asked for, and no rival's."""
        return list(map(self.record, self._from_start[slot.number] if self._room.race else slot.hints))

    def named(self, slot: Slot | None = None) -> list[NamedHint]:
        """Return one player's hints, or those that anyone may see."""
        if slot is not None:
            return list(map(self._room.names.hint, self.of(slot)))
        return [] if self._room.race else [self._room.names.hint(self.record(each)) for each in self._ledger.hinted]

    def price(self, slot: Slot) -> int:
        cost = self._room.rules.hint_cost
        return max(1, cost * len(slot.contents) // 100) if cost else 0

    def copies_named(self, slot: Slot, typed: str) -> list[Transfer]:
        """Return every copy of the item, or of the group of items, that a person means."""
        catalog, by_name = slot.catalog, dict[str, list[Transfer]]()
        for transfer in self._ledger.owed_to(slot):
            by_name.setdefault(self._room.names.item(transfer.item, slot.number), []).append(transfer)
        items = NameIndex(by_name, catalog.other_names)
        groups = {
            group: copies
            for group, members in catalog.item_groups.items()
            if (copies := [transfer for member in members for transfer in by_name.get(member, ())])
        }
        in_pool = NameIndex([*by_name, *groups], catalog.other_names)
        absent = NameIndex(catalog.item_ids, catalog.other_names).named(typed)
        name = in_pool.named(typed) or (None if absent else items.find(typed) or NameIndex(groups).find(typed))
        if name is not None:
            return by_name.get(name) or groups[name]
        if absent:
            raise BadInput(f"No world holds a {absent} for {slot.name}.{in_pool.suggestion(typed)}", field="item")
        raise BadInput(f"There is no item {typed[:60]!r}.{in_pool.suggestion(typed)}", field="item")

    def reveal(self, transfers: Iterable[Transfer], status: HintStatus, *, repeat: bool) -> None:
        """Make hints of these, and announce the new ones, or all with `repeat`. What is found is told and not kept."""
        new = []
        for transfer in transfers:
            is_new = not (self._ledger.is_hinted(transfer) or self._ledger.is_found(transfer))
            if is_new:
                self._ledger.set_hint(transfer, status)
                new.append(transfer)
            if is_new or repeat:
                self._room.announce(lines.hinted(self.record(transfer)), self._room.concerned(transfer))
        self.changed(new)

    def rate(self, transfer: Transfer, status: HintStatus) -> None:
        self._ledger.set_hint(transfer, status)
        self.changed([transfer])

    def changed(self, transfers: Iterable[Transfer]) -> None:
        for transfer in filter(self._ledger.is_hinted, transfers):
            self._updates[transfer.finder].changed()
            self._updates[transfer.receiver].changed()

    def _send_list(self, slot: Slot) -> int:
        # The protocol has no way to send only what is new.
        key = hints_key(0, slot.number)
        if key not in self._room.subscribers:
            return 0
        hints = encode(self.of(slot))
        self._room.outbox.send(self._room.subscribers[key], SetReply(key, msgspec.Raw(hints)))
        return len(hints)

    def stop(self) -> None:
        for updates in self._updates.values():
            updates.stop()
