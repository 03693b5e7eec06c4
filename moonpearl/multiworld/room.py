"""One multiworld: its ledger, who is connected, and who hears of what."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from moonpearl.model.catalog import Catalog
from moonpearl.model.errors import BadInput, CheckFailed, pick_name
from moonpearl.model.identity import rom_name
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Seed
from moonpearl.model.text import counted
from moonpearl.multiworld import limits, lines
from moonpearl.multiworld.access import Access
from moonpearl.multiworld.clock import Clock, duration
from moonpearl.multiworld.data_package import data_package
from moonpearl.multiworld.data_storage import DataStorage
from moonpearl.multiworld.hints import Hints
from moonpearl.multiworld.ledger import Ledger, Slot
from moonpearl.multiworld.outbox import Outbox, Peer
from moonpearl.multiworld.protocol.names import Line, Names
from moonpearl.multiworld.protocol.packets import PrintJSON, ReceivedItems, RoomUpdate, SetReply
from moonpearl.multiworld.protocol.records import (
    SERVER_SLOT,
    ClientStatus,
    ItemsHandling,
    NetworkPlayer,
    NetworkSlot,
    Progress,
    login_name,
    status_key,
)
from moonpearl.multiworld.room_file import Transfer, damaged
from moonpearl.multiworld.rules import RuleChanges, Rules
from moonpearl.multiworld.seed_facts import SeedFacts, Standing
from moonpearl.multiworld.throttle import Throttle


class Room:
    """Use it from one event loop only. Methods that refuse raise BadInput."""

    def __init__(
        self,
        seed: Seed,
        catalogs: Mapping[str, Catalog],
        path: Path,
        facts: SeedFacts | None = None,
        *,
        one_rom: bool = False,
    ) -> None:
        """With `one_rom`, every player has a copy of the first slot's ROM, and is known by their own password."""
        self.seed_id = seed.id
        self.race = seed.race
        self.one_rom = one_rom
        self.facts = facts or SeedFacts()
        self.ledger = Ledger(seed, catalogs, path)
        self.file = self.ledger.file
        self.slots = self.ledger.slots
        try:
            self.rules = self._in_force(msgspec.convert(self.file.settings.get("rules", {}), Rules))
        except msgspec.ValidationError as error:
            self.file.close()
            raise damaged(path) from error
        self.storage = DataStorage(self.file)
        self.outbox = Outbox(self.file, self._fail)
        self.access = Access(self.file, self.slots, own_links_only=seed.race or one_rom)
        self.clock = Clock(self.file, lambda left: self.announce(lines.countdown(left)))
        self.player_updates = Throttle(self._send_players, limits.BROADCAST_BYTES_PER_SECOND)
        self.listeners: list[Callable[[Line], None]] = []
        """Each is called with every line of the feed, once what it tells of is committed."""
        self.failure: CheckFailed | None = None
        self.stopped = asyncio.Event()

        self.visitors: dict[Peer, None] = {}
        """Connections that have not logged in, oldest first."""
        self.peers: dict[int, list[Peer]] = {number: [] for number in self.slots}
        self.subscribers: dict[str, set[Peer]] = {}
        self.logins = {slot.name: [slot] for slot in self.slots.values()}
        """The slots that each name may log in to."""
        for number, slot in self.slots.items():
            self.logins.setdefault(login_name(rom_name(seed.id, 1 if one_rom else number)), []).append(slot)
        self.games = data_package(slot.catalog for slot in self.slots.values())
        self.slot_info = {n: NetworkSlot(slot.name, slot.catalog.network_name) for n, slot in self.slots.items()}
        self.names = Names()
        self.names.learn_slots(self.slot_info)
        for game, data in self.games.items():
            self.names.learn_game(game, data)
        self.hints = Hints(self, seed)
        self._secret_slots = {world.slot for world in seed.worlds if world.secret_settings}
        self.file.put_setting("seed", seed.id)
        self.file.put_setting("players", [[slot.name, slot.catalog.title] for slot in self.slots.values()])

    def close(self) -> None:
        if not self.stopped.is_set():
            self.stopped.set()
            for timer in (self.clock, self.hints, self.player_updates):
                timer.stop()
            for peer in [*self.visitors, *self.everyone()]:
                peer.hang_up()
            # What cannot be committed was never sent, and clients send their checks again.
            with suppress(CheckFailed):
                self.outbox.commit()
            self.outbox.close()

    def _fail(self, failure: CheckFailed) -> None:
        if not self.stopped.is_set():
            self.failure = failure
            self.close()

    # Rules.

    def _in_force(self, rules: Rules) -> Rules:
        return rules.for_race() if self.race else rules

    def permissions(self) -> dict[str, int]:
        return {"release": self.rules.release, "collect": self.rules.collect, "remaining": self.rules.remaining}

    def change_rules(self, changes: RuleChanges) -> list[str]:
        """Keep the rules in the room's file, and return a sentence for each change. Everyone is told."""
        if self.race and changes.get("advice"):
            raise BadInput("A race room gives no advice.", LeaveOut("advice"), field="advice")
        before, self.rules = self.rules.spelled(), self._in_force(msgspec.structs.replace(self.rules, **changes))
        self.file.put_setting("rules", self.rules)
        sentences = [
            f"The rule {name.replace('_', '-')} was {before[name]}, and is now {value}."
            for name, value in self.rules.spelled().items()
            if value != before[name]
        ]
        for sentence in sentences:
            self.announce(lines.plain("Text", sentence))
        self.outbox.send(self.everyone(), RoomUpdate(permissions=self.permissions(), hint_cost=self.rules.hint_cost))
        return sentences

    # What anyone may see.

    def slot_named(self, name: str) -> Slot:
        by_name = {slot.name: slot for slot in self.slots.values()}
        return by_name[pick_name(name, by_name, "player", in_full=True)]

    def players(self) -> list[NetworkPlayer]:
        return [NetworkPlayer(0, number, slot.shown_name, slot.name) for number, slot in self.slots.items()]

    def progress(self) -> list[Progress]:
        finishes = {number: self.clock.finish_of(number) for number in self.slots}
        return [
            Progress(
                slot=number,
                name=slot.name,
                game=slot.catalog.title,
                checked=len(slot.checked),
                # The number would tell which shuffles were rolled.
                locations=0 if number in self._secret_slots else len(slot.contents),
                online=any(not peer.watcher for peer in self.peers[number]),
                finished=slot.finished,
                seconds=finish.seconds if (finish := finishes[number]) else None,
            )
            for number, slot in self.slots.items()
        ]

    def slot_data(self, slot: Slot) -> Mapping[str, object]:
        return {} if self.race or slot.number in self._secret_slots else self.facts.slot_data(slot.number)

    def can_start(self) -> bool:
        """Whether a countdown may set the clock. Once a timed game is under way, its start is never lost."""
        slots = self.slots.values()
        is_under_way = self.clock.started is not None and any(slot.checked for slot in slots)
        return not (is_under_way or any(slot.finished for slot in slots))

    async def advise(self, slot: Slot) -> str:
        """Answer "am I stuck?"."""
        if not self.rules.advice:
            raise BadInput("A race room gives no advice." if self.race else "The host has not turned advice on.")
        names, slots = self.names, self.slots
        checked = {n: frozenset(names.location(place, n) for place in slots[n].checked) for n in slots}
        gifts = {
            n: tuple(names.item(gift.item, n) for gift in slots[n].foreign_items if gift.finder == SERVER_SLOT)
            for n in slots
        }
        return await asyncio.to_thread(self.facts.advise, slot.number, Standing(checked, gifts))

    # Play.

    def check(self, finder: Slot, locations: Iterable[int]) -> None:
        transfers = self.ledger.check(finder, locations)
        if transfers:
            self.clock.note_check()
        self.dispatch(transfers)
        for location in finder.voided.intersection(transfer.location for transfer in transfers):
            finder.voided.remove(location)
            name = self.names.location(location, finder.number)
            self.announce(lines.plain("Text", f"{finder.name}'s save has sent the check of {name} again."))

    def release(self, slot: Slot, *, by_host: bool = False) -> None:
        transfers = self.ledger.check(slot, slot.missing)
        deed = f"The host released {slot.shown_name}'s world" if by_host else f"{slot.shown_name} released their world"
        self.announce(lines.about("Release", slot.number, f"{deed}: {counted(len(transfers), 'item')}."))
        self.dispatch(transfers, in_bulk=True)

    def collect(self, slot: Slot, *, by_host: bool = False) -> None:
        owed = [transfer for transfer in self.ledger.owed_to(slot) if not self.ledger.is_found(transfer)]
        for transfer in owed:
            self.ledger.check(self.slots[transfer.finder], [transfer.location])
        name = slot.shown_name
        deed = f"The host collected {name}'s items" if by_host else f"{name} collected their items"
        self.announce(lines.about("Collect", slot.number, f"{deed} from every world: {counted(len(owed), 'item')}."))
        self.dispatch(owed, in_bulk=True)

    def set_status(self, slot: Slot, status: ClientStatus) -> None:
        if slot.finished or slot.status == status:
            return
        slot.status = status
        key = status_key(0, slot.number)
        self.outbox.send(self.subscribers.get(key, ()), SetReply(key, status))
        if slot.finished:
            self.ledger.save(slot)
            self.clock.note_finish(slot.number)
            finish = self.clock.finish_of(slot.number)
            time = f", in {duration(finish.seconds)}" if finish and finish.seconds and self.clock.started else ""
            self.announce(lines.about("Goal", slot.number, f"{slot.shown_name} has reached their goal{time}."))
            if self.rules.collect.automatic and not self.one_rom:
                self.collect(slot)
            if self.rules.release.automatic and not self.one_rom:
                self.release(slot)

    # Who hears what.

    def everyone(self) -> list[Peer]:
        return [peer for peers in self.peers.values() for peer in peers]

    def concerned(self, transfer: Transfer) -> list[Peer]:
        return [peer for number in {transfer.finder, transfer.receiver} for peer in self.peers.get(number, ())]

    def announce(self, line: PrintJSON, peers: Iterable[Peer] | None = None) -> None:
        self.tell(self.everyone() if peers is None else peers, line)
        for listener in self.listeners:
            self.outbox.after_commit(partial(listener, self.names.line(line)))

    def tell(self, peers: Iterable[Peer], line: PrintJSON) -> None:
        self.outbox.send((peer for peer in peers if "NoText" not in peer.tags), line)

    def send_items(self, peer: Peer) -> None:
        if peer.slot is not None and peer.items_handling and not peer.dismissed:
            items = self.ledger.items_to_send(peer.slot, bool(peer.items_handling & ItemsHandling.OWN_WORLD))
            if fresh := items[peer.items_sent :]:
                self.outbox.send([peer], ReceivedItems(peer.items_sent, list(map(lines.network_item, fresh))))
                peer.items_sent = len(items)

    def dispatch(self, transfers: list[Transfer], *, in_bulk: bool = False) -> None:
        """Deliver what the ledger has entered, and tell of it."""
        for receiver in {transfer.receiver for transfer in transfers}:
            for peer in self.peers[receiver]:
                self.send_items(peer)
        checks = defaultdict(list)
        # In a race, one player's finds would tell a rival where to look.
        private = self.race or self.one_rom or len(self.slots) > limits.MOST_PLAYERS_IN_FULL_FEED
        for transfer in transfers:
            if transfer.finder != SERVER_SLOT:
                checks[transfer.finder].append(transfer.location)
            self.announce(lines.item_moved(transfer, in_bulk), self.concerned(transfer) if private else None)
        for finder, locations in checks.items():
            self.outbox.send(self.peers[finder], RoomUpdate(self.slots[finder].hint_points, locations))
        self.hints.changed(transfers)

    def _send_players(self) -> int:
        # Archipelago's client forgets every player who is missing from the list.
        before = self.outbox.bytes_sent
        self.outbox.send(self.everyone(), RoomUpdate(players=self.players()))
        return self.outbox.bytes_sent - before
