"""Opens the room of a seed: proves a new one's seed, and gives the room what only the games know."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from moonpearl.games import catalog_of, generator_of, slot_data_of
from moonpearl.model.catalog import Catalog
from moonpearl.model.errors import BadInput
from moonpearl.model.names import check_names
from moonpearl.model.remedies import LeaveOut, Run
from moonpearl.model.seed import Pearl, Seed, World, check_world_count
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.room_file import stored_settings
from moonpearl.multiworld.rules import RuleChanges
from moonpearl.multiworld.seed_facts import SeedFacts, Standing
from moonpearl.rooms.listening import Endpoint
from moonpearl.seeds.pearls import pearls_of

if TYPE_CHECKING:
    from moonpearl.rooms.advice import Adviser


class GameFacts(SeedFacts):
    """The generator is loaded only when something is asked that needs it."""

    def __init__(self, seed: Seed, played: Seed) -> None:
        """`played` has a world for each slot of the room, which in a race of one world are copies."""
        self.seed, self._played = seed, played
        self._entrances = cache(self._entrances_in)

    @cached_property
    def _pearls(self) -> list[Pearl]:
        return pearls_of(self.seed)

    def pearl(self, slot: int) -> Pearl:
        return self._pearls[slot - 1 if self._played is self.seed else 0]

    @cached_property
    def _adviser(self) -> "Adviser":
        from moonpearl.rooms.advice import Adviser

        return Adviser(self._played)

    def advise(self, slot: int, standing: Standing) -> str:
        return self._adviser.answer(slot, standing)

    def _entrances_in(self, slot: int) -> Callable[[str], str]:
        from moonpearl.seeds.routes import entrance_finder

        return entrance_finder(self._played, slot)

    def entrance_to(self, slot: int, location: str) -> str:
        return self._entrances(slot)(location) if self._played.worlds[slot - 1].entrances else ""

    def slot_data(self, slot: int) -> Mapping[str, object]:
        from moonpearl.seeds.verification import with_all_settings

        return slot_data_of(with_all_settings(self._played.worlds[slot - 1]))


def _unknown_name(seed: Seed) -> str | None:
    for world in seed.worlds:
        networked = catalog_of(world.game).location_ids
        for location, placed in world.placements.items():
            owner = catalog_of(seed.worlds[placed.owner - 1].game)
            if placed.item not in owner.item_classes and placed.item not in owner.item_ids:
                return f"{owner.title} has no item {placed.item[:60]!r}"
            if location not in networked and location not in generator_of(world.game).locations:
                return f"{world.name}'s game has no location {location[:60]!r}"
    return None


def _refuse_unsound(seed: Seed) -> None:
    """A seed that names no release was not generated and has no logic to prove, but its names must be real."""
    fault = _unknown_name(seed)
    if fault is None and seed.version:
        from moonpearl.seeds.verification import verify_seed

        # Its faults would spoil the seed for a host who also plays.
        fault = "it fails the second search" if verify_seed(seed) else None
    if fault:
        raise BadInput(
            f"The seed {seed.id} is not sound: {fault}.", Run("verify", when="To list its faults"), field="seed"
        )


def _copy_for(world: World, slot: int, name: str) -> World:
    placements = {location: replace(placed, owner=slot) for location, placed in world.placements.items()}
    return replace(world, slot=slot, name=name, placements=placements)


def _with_racers(seed: Seed, racers: Sequence[str]) -> Seed:
    if not racers:
        return seed
    if len(seed.worlds) > 1:
        raise BadInput("Only a seed of one world can be raced by several.", LeaveOut("racers"), field="racers")
    check_world_count(len(racers))
    check_names(racers)
    return replace(seed, worlds=[_copy_for(seed.worlds[0], slot, name) for slot, name in enumerate(racers, 1)])


def _settle_password(room: Room, given: str | None, endpoint: Endpoint) -> list[str]:
    before = room.access.password
    password = given or before or (secrets.token_hex(10) if endpoint.public else None)
    if password is None or password == before:
        return []
    room.file.set_password(password)
    return ["The password has changed, so every link is new."]


def _catalogs(seed: Seed) -> dict[str, Catalog]:
    return {world.game: catalog_of(world.game) for world in seed.worlds}


def _clear_for_other_racers(seed: Seed, path: Path, racers: Sequence[str]) -> tuple[str | None, RuleChanges]:
    """Remove the room of these racers if nobody has played, and return its password and rules for the next."""
    with closing(Room(_with_racers(seed, racers), _catalogs(seed), path)) as room:
        if any(slot.checked or slot.all_items or slot.finished for slot in room.slots.values()):
            raise BadInput(f"{path} has begun with other players.", LeaveOut("racers"), field="racers")
        kept = room.access.password, asdict(room.rules)
    path.unlink()
    return kept


def open_room(
    seed: Seed,
    path: Path,
    endpoint: Endpoint,
    *,
    password: str | None = None,
    rules: RuleChanges | None = None,
    racers: Sequence[str] = (),
) -> tuple[Room, list[str]]:
    """Begin or resume a room. Also return a sentence for each rule or password that this changes in a resumed one."""
    if seed.race and rules and rules.get("advice"):
        raise BadInput("A race room gives no advice.", LeaveOut("advice"), field="advice")
    earlier_racers = stored_settings(path).get("racers", [])
    racers = list(racers) or earlier_racers
    played = _with_racers(seed, racers)
    if not path.exists():
        _refuse_unsound(seed)
    elif racers != earlier_racers:
        earlier_password, earlier_rules = _clear_for_other_racers(seed, path, earlier_racers)
        password, rules = password or earlier_password, {**earlier_rules, **(rules or {})}
    with ExitStack() as stack:
        room = Room(played, _catalogs(seed), path, GameFacts(seed, played), one_rom=bool(racers))
        stack.enter_context(closing(room))
        room.file.put_setting("racers", racers)
        changes = [*room.change_rules(rules or {}), *_settle_password(room, password, endpoint)]
        room.outbox.commit()
        stack.pop_all()
    return room, changes if room.file.resumed else []
