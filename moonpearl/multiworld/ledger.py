"""Who has found, received and been hinted what. Every change goes to the room's file."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from moonpearl.model.catalog import Catalog, ItemClass
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Run
from moonpearl.model.seed import Seed, World
from moonpearl.multiworld.protocol.records import SERVER_LOCATIONS, SERVER_SLOT, ClientStatus, HintStatus
from moonpearl.multiworld.room_file import PlayerRow, RoomFile, Transfer, damaged

ITEM_FLAGS: dict[ItemClass, int] = {"filler": 0, "progression": 1, "useful": 2, "trap": 4}


@dataclass(eq=False)
class Slot:
    number: int
    name: str
    catalog: Catalog
    contents: dict[int, Transfer]
    """By location id, what checking it sends."""
    checked: set[int] = field(default_factory=set)
    all_items: list[Transfer] = field(default_factory=list)
    foreign_items: list[Transfer] = field(default_factory=list)
    sent_all: int = 0
    sent_foreign: int = 0
    """How much of each list any client has been told. That part can never change."""
    hints: list[Transfer] = field(default_factory=list)
    """Hinted items that this slot finds or receives."""
    status: ClientStatus = ClientStatus.UNKNOWN
    alias: str = ""
    points_spent: int = 0
    voided: set[int] = field(default_factory=set)
    """Checks that the host has taken back, and that the player's save may send again."""
    notices: list[str] = field(default_factory=list)
    """What the player is told when their game next logs in."""

    @property
    def finished(self) -> bool:
        return self.status == ClientStatus.GOAL

    @property
    def hint_points(self) -> int:
        return len(self.checked) - self.points_spent

    @property
    def shown_name(self) -> str:
        return f"{self.alias} ({self.name})" if self.alias else self.name

    @property
    def missing(self) -> list[int]:
        return [location for location in self.contents if location not in self.checked]


def _contents(world: World, catalogs: Mapping[int, Catalog]) -> dict[int, Transfer]:
    contents = {}
    for name, placed in world.placements.items():
        owner = catalogs[placed.owner]
        location, item = catalogs[world.slot].location_ids.get(name), owner.item_ids.get(placed.item)
        if location is not None and item is not None:
            flags = ITEM_FLAGS[owner.item_classes.get(placed.item, "filler")]
            contents[location] = Transfer(world.slot, location, placed.owner, item, flags)
        elif placed.owner != world.slot:
            raise BadInput(
                f"{placed.item[:60]!r} at {name[:60]!r} in {world.name}'s world belongs to another player, but cannot "
                "travel over the network.",
                Run("verify", when="To list the seed's faults"),
            )
    # In order of id, because the order of the seed's own placements might tell what was placed first.
    return dict(sorted(contents.items()))


def _fingerprint(seed: Seed, catalogs: Mapping[int, Catalog]) -> str:
    """Stored rooms depend on this staying as it is, so a renamed item counts under its former name."""
    former = {(slot, new): old for slot, each in catalogs.items() for old, new in each.former_item_names.items()}
    digest = hashlib.sha256()
    for world in seed.worlds:
        placements = sorted(
            (name, former.get((placed.owner, placed.item), placed.item), placed.owner)
            for name, placed in world.placements.items()
        )
        digest.update(msgspec.json.encode([world.game, placements]))
    return digest.hexdigest()


class Ledger:
    def __init__(self, seed: Seed, catalogs: Mapping[str, Catalog], path: Path) -> None:
        by_slot = {world.slot: catalogs[world.game] for world in seed.worlds}
        self.slots = {
            world.slot: Slot(world.slot, world.name, by_slot[world.slot], _contents(world, by_slot))
            for world in seed.worlds
        }
        self.hinted: dict[Transfer, HintStatus] = {}
        self.file = RoomFile(path, seed.id, _fingerprint(seed, by_slot))
        try:
            self._resume()
        except (KeyError, ValueError) as error:
            self.file.close()
            raise damaged(path) from error

    def _resume(self) -> None:
        for transfer in self.file.transfers():
            self._enter(transfer)
        for row in self.file.players():
            slot = self.slots[row.slot]
            slot.status = ClientStatus.GOAL if row.finished else ClientStatus.UNKNOWN
            slot.alias, slot.points_spent = row.alias, row.points_spent
            slot.sent_all, slot.sent_foreign = row.sent_all, row.sent_foreign
        for finder, location, status in self.file.hints():
            self._enter_hint(self.slots[finder].contents[location], HintStatus(status))

    def _enter(self, transfer: Transfer) -> None:
        if transfer.finder != SERVER_SLOT:
            self.slots[transfer.finder].checked.add(transfer.location)
        receiver = self.slots[transfer.receiver]
        receiver.all_items.append(transfer)
        if transfer.finder != transfer.receiver:
            receiver.foreign_items.append(transfer)

    def save(self, slot: Slot) -> None:
        self.file.put_player(
            PlayerRow(slot.number, slot.finished, slot.alias, slot.points_spent, slot.sent_all, slot.sent_foreign)
        )

    def check(self, finder: Slot, locations: Iterable[int]) -> list[Transfer]:
        """Return what the checks send. Repeated and unknown locations send nothing."""
        transfers = []
        for location in locations:
            if location in finder.contents and location not in finder.checked:
                transfers.append(finder.contents[location])
                self._enter(transfers[-1])
        if transfers:
            self.file.add_transfers(transfers)
        return transfers

    def give(self, receiver: Slot, item: str) -> Transfer:
        flags = ITEM_FLAGS[receiver.catalog.item_classes.get(item, "filler")]
        number = receiver.catalog.item_ids[item]
        transfer = Transfer(SERVER_SLOT, SERVER_LOCATIONS["Cheat Console"], receiver.number, number, flags)
        self._enter(transfer)
        self.file.add_transfers([transfer])
        return transfer

    def void(self, finder: Slot, location: int) -> Transfer:
        if location not in finder.checked:
            raise BadInput(f"{finder.name} has not checked that location, so there is nothing to void.")
        transfer = finder.contents[location]
        receiver = self.slots[transfer.receiver]
        if transfer in receiver.all_items[: receiver.sent_all] + receiver.foreign_items[: receiver.sent_foreign]:
            raise BadInput(f"That item has already gone to {receiver.name}, and a game cannot give one back.")
        finder.checked.remove(location)
        receiver.all_items.remove(transfer)
        if receiver is not finder:
            receiver.foreign_items.remove(transfer)
        self.file.remove_transfer(finder.number, location)
        return transfer

    def items_to_send(self, slot: Slot, own_too: bool) -> list[Transfer]:
        """Return the slot's whole list, and record that a client is about to hear of it."""
        before = slot.sent_all, slot.sent_foreign
        slot.sent_foreign = len(slot.foreign_items)
        if own_too:
            slot.sent_all = len(slot.all_items)
        if before != (slot.sent_all, slot.sent_foreign):
            self.save(slot)
        return slot.all_items if own_too else slot.foreign_items

    def owed_to(self, receiver: Slot) -> list[Transfer]:
        """Return every item of this slot's, found or not, in any world."""
        return [
            transfer
            for finder in self.slots.values()
            for transfer in finder.contents.values()
            if transfer.receiver == receiver.number
        ]

    def is_found(self, transfer: Transfer) -> bool:
        return transfer.location in self.slots[transfer.finder].checked

    def is_hinted(self, transfer: Transfer) -> bool:
        return transfer in self.hinted

    def set_hint(self, transfer: Transfer, status: HintStatus) -> None:
        self._enter_hint(transfer, status)
        self.file.put_hint(transfer.finder, transfer.location, status)

    def _enter_hint(self, transfer: Transfer, status: HintStatus) -> None:
        if transfer not in self.hinted:
            for number in {transfer.finder, transfer.receiver}:
                self.slots[number].hints.append(transfer)
        self.hinted[transfer] = status
