"""Generation from settled settings to a verified seed, as named stages with a random stream each."""

import base64
import hashlib
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from moonpearl.generator.fill.abroad import Misplaced, place_abroad
from moonpearl.generator.fill.assumed import Stuck, place_progression
from moonpearl.generator.fill.balance import balance
from moonpearl.generator.fill.board import Board
from moonpearl.generator.fill.capacity import Capacity, local_shortage, shortages
from moonpearl.generator.fill.clashes import Blame
from moonpearl.generator.fill.filler import place_filler
from moonpearl.generator.fill.local import check_open, fill_local
from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.hints.at_start import start_hints
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.plando import pins_abroad, with_groups_drawn
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.shared_settings import puzzle_of
from moonpearl.generator.sweep import Spot
from moonpearl.generator.verify import faults_of
from moonpearl.model.errors import CheckFailed
from moonpearl.model.progress import Progress
from moonpearl.model.seed import Placement, Seed, Settings, World
from moonpearl.model.streams import Stream
from moonpearl.model.version import VERSION

_LAYOUTS_TRIED = 60
_LOCAL_FILLS_PER_LAYOUT = 4
_FILLS_TRIED = 90
_FILLS_AGAINST_LISTS = 30
_FILLS_PER_LAYOUT = 3
_COUNTS_TRIED = 4


class Entrant(Struct, frozen=True):
    name: str
    game: Game
    settings: Settings
    secret_settings: bool = False
    layouts_tried: int = _LAYOUTS_TRIED


class Unfinishable(Exception):
    """No draw could finish this slot's world. If `explained`, the message names the setting and the remedy."""

    def __init__(self, slot: int, cause: object, *, explained: bool = False) -> None:
        super().__init__(str(cause))
        self.slot, self.explained = slot, explained

    @classmethod
    def blaming(cls, blame: Blame, slot: int, cause: DeadEnd) -> "Unfinishable":
        clash = blame.clash()
        return cls(clash.slot, clash.reason, explained=True) if clash else cls(slot, cause)


class TooLittleRoom(DeadEnd):
    """The items and locations that are left do not add up. The message names the setting and the remedy."""

    def __init__(self, slot: int, reason: str) -> None:
        super().__init__(reason)
        self.slot = slot


class _Draft(NamedTuple):
    world: World
    puzzle: Puzzle
    placed: dict[str, Placement]
    unplaced: list[str]


def _draft(entrant: Entrant, slot: int, players: int, pins: Collection[Spot], stream: Stream) -> _Draft:
    """Lay one world out and place the items that stay in it. The locations in `pins` are left for other players'."""
    game, cause, blame, shortfalls = entrant.game, DeadEnd(), Blame(), 0
    lists = entrant.settings["excluded_locations"], entrant.settings["priority_locations"]
    for layout in range(entrant.layouts_tried):
        try:
            settings = with_groups_drawn(entrant.settings, stream.fork("plando", layout))
            world = World(slot, entrant.name, game.catalog.game, settings, secret_settings=entrant.secret_settings)
            game.lay_out(world, stream.fork("layout", layout))
            puzzle = puzzle_of(game, world, players)
            check_open(puzzle, slot)
        except DeadEnd as error:
            cause = error.with_traceback(None)
            continue
        if any(lists) and (reason := local_shortage(puzzle, *lists)):
            # Which locations a dungeon has may be drawn.
            shortfalls += 1
            if shortfalls == _COUNTS_TRIED:
                raise Unfinishable(slot, reason, explained=True)
            continue
        own = replace(puzzle, locations=[name for name in puzzle.locations if (slot, name) not in pins])
        for attempt in range(_LOCAL_FILLS_PER_LAYOUT):
            try:
                return _Draft(world, puzzle, *fill_local(own, slot, stream.fork("local", layout, attempt)))
            except DeadEnd as error:
                cause = error.with_traceback(None)
                blame.add(error, {slot: world}, {slot: puzzle})
    raise Unfinishable.blaming(blame, slot, cause)


def _fill(drafts: dict[int, _Draft], games: dict[int, Game], pins: Mapping[Spot, Placement], stream: Stream) -> Board:
    puzzles = {slot: draft.puzzle for slot, draft in drafts.items()}
    board = Board(puzzles, {slot: draft.placed for slot, draft in drafts.items()})
    unplaced = {slot: draft.unplaced.copy() for slot, draft in drafts.items()}
    place_abroad(board, pins, unplaced)
    progression, filler = {}, {}
    for slot, puzzle in puzzles.items():
        needed, filler[slot] = puzzle.split(unplaced[slot])
        progression[slot] = stream.shuffled(needed)
    for slot, reason in shortages(board, unplaced, {slot: draft.world.name for slot, draft in drafts.items()}):
        raise TooLittleRoom(slot, reason)
    priority, others = board.empty_by_priority()
    capacity = Capacity(board, unplaced, priority + others)
    place_progression(board, progression, [priority, others], stream, capacity=capacity)
    place_filler(
        board, filler, priority + others, {slot: game.catalog for slot, game in games.items()}, capacity, stream
    )
    if len(drafts) > 1:
        percents = {slot: draft.world.settings.get("progression_balancing", 0) for slot, draft in drafts.items()}
        balance(board, percents, stream)
    return board


def place_items(entrants: Sequence[Entrant], number: int, progress: Progress) -> Multiverse:
    root, players = Stream("seed", str(number)), len(entrants)
    games = {slot: entrant.game for slot, entrant in enumerate(entrants, 1)}
    pins = pins_abroad((entrant.name, entrant.game, entrant.settings) for entrant in entrants)
    drafts = {}
    for slot, entrant in enumerate(entrants, 1):
        progress("Laying out worlds", slot - 1, players)
        drafts[slot] = _draft(entrant, slot, players, pins, root.fork(slot))
    progress("Placing items", 0, 1)
    shortfalls, blame = 0, Blame()
    for attempt in range(1, _FILLS_TRIED + 1):
        try:
            board = _fill(drafts, games, pins, root.fork("fill", attempt))
            break
        except (TooLittleRoom, Misplaced) as error:
            # The counts move a little with where the world's own items fell, so it is drawn a few times more.
            slot, entrant = error.slot, entrants[error.slot - 1]
            shortfalls += 1
            if shortfalls == _COUNTS_TRIED or attempt == _FILLS_TRIED:
                raise Unfinishable(slot, error, explained=True) from error
            drafts[slot] = _draft(entrant, slot, players, pins, root.fork(slot, "again", attempt))
        except Stuck as error:
            worlds = {slot: draft.world for slot, draft in drafts.items()}
            blame.add(error, worlds, {slot: draft.puzzle for slot, draft in drafts.items()})
            slot = error.placement.owner
            # Where an item must go abroad, luck matters more than where a location is closed.
            is_closed = (clash := blame.clash()) is not None and clash.setting != "non_local_items"
            if attempt == _FILLS_TRIED or (attempt >= _FILLS_AGAINST_LISTS and is_closed):
                raise Unfinishable.blaming(blame, slot, error) from error
            if attempt % _FILLS_PER_LAYOUT == 0:
                drafts[slot] = _draft(entrants[slot - 1], slot, players, pins, root.fork(slot, "again", attempt))
    for slot, (world, puzzle, _, _) in drafts.items():
        world.placements = {location: board.placed[slot][location] for location in puzzle.locations}
        for location in puzzle.prices.keys() & world.placements.keys():
            placed = world.placements[location]
            world.placements[location] = Placement(placed.item, placed.owner, puzzle.prices[location])
    catalogs = {slot: game.catalog for slot, game in games.items()}
    return Multiverse([draft.world for draft in drafts.values()], catalogs, board.puzzles)


def _seed_id(worlds: list[World], number: int) -> str:
    digest = hashlib.sha256(msgspec.json.encode([str(number), worlds])).digest()
    return base64.b32encode(digest).decode()[:10]


def make_seed(entrants: Sequence[Entrant], number: int, race: bool, progress: Progress) -> tuple[Seed, Multiverse]:
    multiverse = place_items(entrants, number, progress)
    worlds = list(multiverse.worlds.values())
    games = {slot: entrant.game for slot, entrant in enumerate(entrants, 1)}
    for world in worlds:
        games[world.slot].arrange(world, multiverse)
    for world in worlds:
        progress("Writing hints", world.slot - 1, len(worlds))
        games[world.slot].write_hints(world, multiverse, Stream("seed", str(number), world.slot, "hints"))
        world.start_hints = start_hints(world, multiverse)
    progress("Verifying", 0, 1)
    if faults := faults_of(worlds, games, multiverse):
        # A race's faults would give its contents away.
        found = "" if race else f" with seed number {number}: " + "; ".join(faults[:5])
        raise CheckFailed(f"The second search rejected the seed, so nothing was written. Please report this bug{found}")
    return Seed(id=_seed_id(worlds, number), version=VERSION, number=str(number), race=race, worlds=worlds), multiverse
