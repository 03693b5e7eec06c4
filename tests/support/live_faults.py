"""Plays a whole multiworld to the goal while things go wrong, and checks every item and check on the way.

The consoles run here, and advance as their clients' requests are served, so a fault can fall inside a request.
The faults are drawn from a seeded stream. When each lands also depends on how the processes are scheduled.
"""

import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from multiprocessing import Pipe
from multiprocessing.connection import wait

from moonpearl.client.devices.device import DeviceLost
from moonpearl.games import adapter_of, catalog_of
from moonpearl.model.streams import Stream
from moonpearl.seeds.pearls import pearls_of
from tests.support import processes
from tests.support.live_seeds import scattered_seed

FAULTS = {"kill room": 1, "kill client": 2, "unplug": 3, "reset": 3, "older save": 3, "swap ROM": 2}
CHANCE_OF_FAULT = 1 / 100
CHANCE_OF_FAULT_AT_A_WRITE = 1 / 6
CHANCE_OF_FIND = 1 / 12
CHANCE_OF_SAVE = 1 / 40
PATIENCE_SECONDS = 30


def at_once(coroutine):
    """A memory device never waits."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value


def route_through(world, seed, stream):
    """Every item that a goal may need is fetched. A third of the rest is left, to show up a false check."""

    def is_needed(placed):
        return catalog_of(seed.worlds[placed.owner - 1].game).item_classes.get(placed.item) == "progression"

    locations = stream.shuffled(world.placements)
    return [name for name in locations if is_needed(world.placements[name]) or stream.below(3)]


class Player:
    def __init__(self, pearl, other_pearl, route):
        adapter = adapter_of(pearl.world.game)
        self.world, self.catalog = pearl.world, adapter.catalog
        self.game = self.running = adapter.simulate(pearl)
        # Everything is found in the other seed, so that anything which leaks from it is a false check.
        self.other_game = adapter.simulate(other_pearl)
        for location in other_pearl.world.placements:
            self.other_game.find(location)
        self.other_game.save()
        self.route = route
        self.ever_found = set()
        self.longest_granted = []
        self.won = False
        self.unplugged_for = self.swapped_for = 0
        self.process = self.pipe = None

    def switch_to(self, game):
        game.replace(self.running)
        self.running = game

    def find_next(self):
        if location := next((name for name in self.route if name not in self.game.found), None):
            self.game.find(location)
            self.ever_found |= self.game.found

    def frame(self):
        self.running.frame()
        granted, common = self.game.granted, min(len(self.game.granted), len(self.longest_granted))
        assert granted[:common] == self.longest_granted[:common], "items were granted in another order after a fault"
        assert not self.other_game.granted, "another seed's game was given an item"
        self.longest_granted += granted[common:]

    def found_ids(self):
        ids = self.catalog.location_ids
        return {ids[name] for name in self.ever_found if name in self.world.placements and name in ids}


class Ordeal:
    def __init__(self, seed, folder, patience=PATIENCE_SECONDS):
        self.seed, self.folder, self.patience = seed, folder, patience
        self.stream = Stream("faults", seed.id)
        others = pearls_of(scattered_seed([world.game for world in seed.worlds], 1_000_000))
        self.players = [
            Player(pearl, other, route_through(pearl.world, seed, self.stream))
            for pearl, other in zip(pearls_of(seed), others, strict=True)
        ]
        self.room = self.port = None
        self.injected = Counter()
        self.calm = False

    def run(self, faults):
        """Return how many faults of each kind were injected."""
        with processes.reserved_port() as self.port, ExitStack() as ending:
            ending.callback(self.kill_everything)
            self.restart_room()
            # A new room first proves its seed, and faults before that would test nothing.
            while self.room.is_alive() and not (self.folder / "room.sqlite").exists():
                time.sleep(0.01)
            for player in self.players:
                self.restart_client(player)
            self.serve_until(lambda: self.injected.total() >= faults, lambda: self.injected.total())
            self.calm = True
            self.serve_until(self.all_delivered, lambda: sum(len(player.game.granted) for player in self.players))
            for player in self.players:
                player.won = True
                player.game.win()
                self.inject(player, "kill client")
                self.inject(player, "kill room")
            self.serve_until(lambda: len(self.finished()) == len(self.players), lambda: 0)
            self.check_room()
            assert self.all_delivered()
        return self.injected

    def kill_everything(self):
        for process in [self.room, *(player.process for player in self.players)]:
            self.kill(process)

    def kill(self, process):
        if process is not None:
            process.kill()
            process.join()
            process.close()

    def restart_room(self):
        self.kill(self.room)
        self.room = processes.start(processes.room, self.seed, self.folder / "room.sqlite", self.port)

    def restart_client(self, player):
        self.kill(player.process)
        if player.pipe is not None:
            player.pipe.close()
        player.pipe, far_end = Pipe()
        player.process = processes.start(
            processes.client, far_end, player.game.console, self.port, self.folder / "notes"
        )
        far_end.close()

    def serve_until(self, done, progress):
        last, deadline = None, 0
        while not done():
            if progress() != last:
                last, deadline = progress(), time.monotonic() + self.patience
            assert time.monotonic() < deadline, f"play has stalled: {next(self.loose_ends(), self.finished())}"
            assert self.room.is_alive(), "the room stopped by itself"
            for _ in range(20):
                ready = wait([player.pipe for player in self.players], 0.01)
                for player in self.players:
                    if player.pipe in ready:
                        self.serve(player)

    def serve(self, player):
        pipe = player.pipe
        try:
            method, *arguments = pipe.recv()
        except EOFError:
            raise AssertionError("a client stopped by itself") from None
        try:
            answer = getattr(self, method)(player, *arguments)
        except DeviceLost as error:
            answer = error
        if pipe is player.pipe:
            pipe.send(answer)

    def read(self, player, spans):
        answer = []
        for span in spans:
            self.tick(player, CHANCE_OF_FAULT)
            answer += at_once(player.running.device.read([span]))
        return answer

    def write_if(self, player, guards, chunks):
        self.tick(player, CHANCE_OF_FAULT_AT_A_WRITE)
        if not at_once(player.running.device.write_if(guards, [])):
            return False
        # Any prefix of the chunks may land before the cable comes out, or all with no answer.
        cut = not self.calm and self.stream.fraction() < CHANCE_OF_FAULT_AT_A_WRITE / 2
        at_once(player.running.device.write(chunks[: self.stream.between(0, len(chunks))] if cut else chunks))
        if cut:
            self.inject(player, "unplug")
        self.tick(player, CHANCE_OF_FAULT_AT_A_WRITE)
        return True

    def tick(self, player, chance_of_fault):
        draw = self.stream.fraction
        if not self.calm and draw() < chance_of_fault:
            self.inject(player, self.stream.weighted(FAULTS))
        player.frame()
        if player.running is not player.game:
            player.swapped_for -= 1
            if player.swapped_for <= 0:
                player.switch_to(player.game)
        elif self.calm or draw() < CHANCE_OF_FIND:
            player.find_next()
        elif draw() < CHANCE_OF_SAVE:
            player.game.save()
        if player.unplugged_for:
            player.unplugged_for -= 1
            raise DeviceLost("unplugged")

    def inject(self, player, fault):
        if player.running is not player.game and fault in ("older save", "swap ROM"):
            return
        self.injected[fault] += 1
        if fault == "kill room":
            self.restart_room()
        elif fault == "kill client":
            self.restart_client(player)
        elif fault == "unplug":
            player.unplugged_for = self.stream.between(1, 3)
        elif fault == "reset":
            player.running.reset()
        elif fault == "older save":
            player.game.load_older_save(self.stream.between(0, 2))
        else:
            player.switch_to(player.other_game)
            player.swapped_for = player.other_game.boot_frames + self.stream.between(1, 150)
        self.check_room()

    def query(self, statement):
        # The room may not have made its file yet, or may be recovering it.
        with suppress(sqlite3.OperationalError), closing(self.open_room_file()) as database:
            return database.execute(statement).fetchall()
        return []

    def open_room_file(self):
        return sqlite3.connect(f"{(self.folder / 'room.sqlite').as_uri()}?mode=ro", uri=True)

    def transfers(self):
        return self.query("SELECT finder, location, receiver, item FROM transfers ORDER BY sequence")

    def finished(self):
        return self.query("SELECT slot FROM players WHERE finished")

    def check_room(self):
        transfers = self.transfers()
        for player in self.players if transfers else ():
            slot = player.world.slot
            false = {row[1] for row in transfers if row[0] == slot} - player.found_ids()
            ids = player.catalog.location_ids
            assert not false, f"false checks: {[name for name in ids if ids[name] in false]}"
            listed = [item for finder, _, receiver, item in transfers if receiver == slot != finder]
            assert listed[: len(player.longest_granted)] == player.longest_granted, "an item was doubled or skipped"
        assert all(self.players[slot - 1].won for (slot,) in self.finished()), "a false goal"

    def all_delivered(self):
        return not any(self.loose_ends())

    def loose_ends(self):
        """What each game must hold is worked out from the seed, not from the room."""
        owed = {player.world.slot: Counter() for player in self.players}
        for player in self.players:
            settled = player.running is player.game and player.game.playing
            if not settled or not player.game.found.issuperset(player.route):
                yield f"{player.world.name} is still playing"
            for location in player.ever_found.intersection(player.world.placements):
                placed = player.world.placements[location]
                if placed.owner != player.world.slot:
                    owed[placed.owner][self.players[placed.owner - 1].catalog.item_ids[placed.item]] += 1
        transfers = self.transfers()
        for player in self.players:
            if lost := player.found_ids() - {row[1] for row in transfers if row[0] == player.world.slot}:
                yield f"checks were lost: {[name for name, id in player.catalog.location_ids.items() if id in lost]}"
        for player in self.players:
            granted, due = Counter(player.game.granted), owed[player.world.slot]
            if granted != due:
                yield f"{player.world.game} lacks the items {due - granted} and has {granted - due} too many"
