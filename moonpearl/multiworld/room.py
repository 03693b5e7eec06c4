"""One multiworld: its ledger, who is connected, and who hears of what."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from moonpearl.model.catalog import Catalog
from moonpearl.model.errors import BadInput, CheckFailed, suggestion
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Seed
from moonpearl.model.text import loose
from moonpearl.multiworld import limits, lines
from moonpearl.multiworld.data_package import data_package
from moonpearl.multiworld.ledger import Ledger, Slot
from moonpearl.multiworld.post import Peer, Post
from moonpearl.multiworld.protocol.names import Line, NamedHint, Names
from moonpearl.multiworld.protocol.packets import PrintJSON, ReceivedItems, RoomUpdate, SetReply
from moonpearl.multiworld.protocol.records import (
    SERVER_SLOT,
    ClientStatus,
    Hint,
    HintStatus,
    ItemsHandling,
    NetworkPlayer,
    NetworkSlot,
    Progress,
    hints_key,
    login_name,
    status_key,
)
from moonpearl.multiworld.rules import Rules, Standing
from moonpearl.multiworld.storage import Storage
from moonpearl.multiworld.store import Transfer


def pick_name(typed: str, names: Iterable[str], what: str) -> str:
    """Return the name that a person meant, whatever its letter case."""
    choices = list(names)
    if typed in choices:
        return typed
    wanted = loose(typed)
    for name in choices:
        if loose(name) == wanted:
            return name
    raise BadInput(f"There is no {what} {typed[:60]!r}.{suggestion(typed, choices)}")


class Room:
    """Use it from one event loop only. Methods that refuse raise BadInput."""

    def __init__(self, seed: Seed, catalogs: Mapping[str, Catalog], path: Path, rules: Rules | None = None) -> None:
        self.seed_id = seed.id
        self.race = seed.race
        self.rules = (rules or Rules()).for_race() if seed.race else rules or Rules()
        self.ledger = Ledger(seed, catalogs, path)
        self.slots = self.ledger.slots
        self.storage = Storage(self.ledger.store)
        self.post = Post(self.ledger.store, self._fail)
        self.listeners: list[Callable[[Line], None]] = []
        """Each is called with every line of the feed, once what it tells of is committed."""
        self.failure: CheckFailed | None = None
        self.stopped = asyncio.Event()

        self.visitors: dict[Peer, None] = {}
        """Connections that have not logged in, oldest first."""
        self.peers: dict[int, list[Peer]] = {number: [] for number in self.slots}
        self.subscribers: dict[str, set[Peer]] = {}
        self.logins = {slot.name: slot for slot in self.slots.values()}
        self.logins |= {login_name(rom_name(seed.id, number)): slot for number, slot in self.slots.items()}
        self.games = data_package(slot.catalog for slot in self.slots.values())
        self.slot_info = {n: NetworkSlot(slot.name, slot.catalog.network_name) for n, slot in self.slots.items()}
        self.names = Names()
        self.names.learn_slots(self.slot_info)
        for game, data in self.games.items():
            self.names.learn_game(game, data)

    @property
    def resumed(self) -> bool:
        return self.ledger.store.resumed

    @property
    def password(self) -> str | None:
        return self.ledger.store.password

    def set_password(self, password: str) -> None:
        self.ledger.store.set_password(password)
        self.post.commit()

    def close(self) -> None:
        if not self.stopped.is_set():
            self.stopped.set()
            for peer in [*self.visitors, *self.everyone()]:
                peer.hang_up()
            # What cannot be committed was never sent, and clients send their checks again.
            with suppress(CheckFailed):
                self.post.commit()
            self.ledger.store.close()

    def _fail(self, failure: CheckFailed) -> None:
        if not self.stopped.is_set():
            self.failure = failure
            self.close()

    # What anyone may see.

    def slot_named(self, name: str) -> Slot:
        return self.logins[pick_name(name, (slot.name for slot in self.slots.values()), "player")]

    def players(self) -> list[NetworkPlayer]:
        return [NetworkPlayer(0, number, slot.shown_name, slot.name) for number, slot in self.slots.items()]

    def progress(self) -> list[Progress]:
        return [
            Progress(
                slot=number,
                name=slot.name,
                game=slot.catalog.title,
                checked=len(slot.checked),
                locations=len(slot.contents),
                online=any(not peer.watcher for peer in self.peers[number]),
                finished=slot.finished,
            )
            for number, slot in self.slots.items()
        ]

    def hints(self) -> list[NamedHint]:
        return [self.names.hint(hint) for hint in self.ledger.all_hints()]

    def hints_of(self, slot: Slot) -> list[Hint]:
        return [self.ledger.hint(transfer) for transfer in slot.hints]

    def hint_price(self, slot: Slot) -> int:
        return max(1, self.rules.hint_cost * len(slot.contents) // 100) if self.rules.hint_cost else 0

    async def advise(self, slot: Slot) -> str:
        """Answer "am I stuck?"."""
        if self.rules.adviser is None:
            raise BadInput("A race room gives no advice." if self.race else "The host has not turned advice on.")
        names, slots = self.names, self.slots
        checked = {n: frozenset(names.location(place, n) for place in slots[n].checked) for n in slots}
        gifts = {
            n: tuple(names.item(gift.item, n) for gift in slots[n].foreign_items if gift.finder == SERVER_SLOT)
            for n in slots
        }
        return await asyncio.to_thread(self.rules.adviser, slot.number, Standing(checked, gifts))

    # The host's controls. Each is committed before it returns.

    def send_item(self, player: str, item: str) -> None:
        slot = self.slot_named(player)
        self._dispatch([self.ledger.give(slot, pick_name(item, slot.catalog.item_ids, "item"))])
        self.post.commit()

    def release_player(self, player: str) -> None:
        self.release(self.slot_named(player))
        self.post.commit()

    def void_check(self, player: str, location: str) -> None:
        slot = self.slot_named(player)
        name = pick_name(location, slot.catalog.location_ids, "location")
        self._hints_changed([self.ledger.void(slot, slot.catalog.location_ids[name])])
        # No packet takes a check back, so the finder's clients must log in again.
        for peer in self.peers[slot.number]:
            peer.hang_up()
        self.announce(lines.plain("Text", f"The host voided {slot.name}'s check of {name}."))
        self.post.commit()

    def say(self, text: str) -> None:
        line = lines.plain("ServerChat", f"Host: {text}")
        line.message = text
        self.announce(line)

    # Play.

    def check(self, finder: Slot, locations: Iterable[int]) -> None:
        self._dispatch(self.ledger.check(finder, locations))

    def release(self, slot: Slot) -> None:
        self.announce(
            lines.about("Release", slot.number, f"{slot.shown_name} released all that is left in their world.")
        )
        self.check(slot, slot.missing)

    def collect(self, slot: Slot) -> None:
        self.announce(lines.about("Collect", slot.number, f"{slot.shown_name} collected their items from every world."))
        owed = [transfer for transfer in self.ledger.owed_to(slot) if not self.ledger.is_found(transfer)]
        for transfer in owed:
            self.ledger.check(self.slots[transfer.finder], [transfer.location])
        self._dispatch(owed)

    def set_status(self, slot: Slot, status: ClientStatus) -> None:
        if slot.finished or slot.status == status:
            return
        slot.status = status
        key = status_key(0, slot.number)
        self.post.send(self.subscribers.get(key, ()), SetReply(key, status))
        if slot.finished:
            self.ledger.save(slot)
            self.announce(lines.about("Goal", slot.number, f"{slot.shown_name} has reached their goal."))
            if self.rules.collect.automatic:
                self.collect(slot)
            if self.rules.release.automatic:
                self.release(slot)

    def refuse_in_race(self) -> None:
        if self.race:
            raise BadInput("A race room gives no hints or scouts.")

    def reveal(self, transfers: Iterable[Transfer], status: HintStatus, *, repeat: bool) -> None:
        """Make hints of these, and announce the new ones, or all with `repeat`."""
        new = []
        for transfer in transfers:
            is_new = not self.ledger.is_hinted(transfer)
            if is_new:
                self.ledger.set_hint(transfer, status)
                new.append(transfer)
            if is_new or repeat:
                self.announce(lines.hinted(self.ledger.hint(transfer)), self._concerned(transfer))
        self._hints_changed(new)

    def rate_hint(self, transfer: Transfer, status: HintStatus) -> None:
        self.ledger.set_hint(transfer, status)
        self._hints_changed([transfer])

    # Who hears what.

    def everyone(self) -> list[Peer]:
        return [peer for peers in self.peers.values() for peer in peers]

    def announce(self, line: PrintJSON, peers: Iterable[Peer] | None = None) -> None:
        self.tell(self.everyone() if peers is None else peers, line)
        for listener in self.listeners:
            self.post.after_commit(partial(listener, self.names.line(line)))

    def tell(self, peers: Iterable[Peer], line: PrintJSON) -> None:
        self.post.send((peer for peer in peers if "NoText" not in peer.tags), line)

    def send_items(self, peer: Peer) -> None:
        if peer.slot is not None and peer.items_handling:
            items = self.ledger.items_to_send(peer.slot, bool(peer.items_handling & ItemsHandling.OWN_WORLD))
            if fresh := items[peer.items_sent :]:
                self.post.send([peer], ReceivedItems(peer.items_sent, list(map(lines.network_item, fresh))))
                peer.items_sent = len(items)

    def _concerned(self, transfer: Transfer) -> list[Peer]:
        return [peer for number in {transfer.finder, transfer.receiver} for peer in self.peers.get(number, ())]

    def _dispatch(self, transfers: list[Transfer]) -> None:
        for receiver in {transfer.receiver for transfer in transfers}:
            for peer in self.peers[receiver]:
                self.send_items(peer)
        checks = defaultdict(list)
        # In a race, one player's finds would tell a rival where to look.
        private = self.race or len(self.slots) > limits.MOST_PLAYERS_IN_FULL_FEED
        for transfer in transfers:
            if transfer.finder != SERVER_SLOT:
                checks[transfer.finder].append(transfer.location)
            self.announce(lines.item_moved(transfer), self._concerned(transfer) if private else None)
        for finder, locations in checks.items():
            self.post.send(self.peers[finder], RoomUpdate(self.slots[finder].hint_points, locations))
        self._hints_changed(filter(self.ledger.is_hinted, transfers))

    def _hints_changed(self, transfers: Iterable[Transfer]) -> None:
        for number in {number for transfer in transfers for number in (transfer.finder, transfer.receiver)}:
            key = hints_key(0, number)
            self.post.send(self.subscribers.get(key, ()), SetReply(key, self.hints_of(self.slots[number])))
