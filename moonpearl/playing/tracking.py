"""The tracker of one world: the player's notes, and what is held, done and in logic."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from moonpearl.client.status import Status
from moonpearl.games import generator_of, tracker_rules_of
from moonpearl.generator.settings.common import complete
from moonpearl.generator.tracking.rules import Door, Knowledge, Question, Side
from moonpearl.generator.tracking.tracker import Reach, Tracker
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl, Settings
from moonpearl.playing.notes import DEAD_END, Notes, notes_path, read_notes, write_notes
from moonpearl.seeds.conflicts import forced

_UNSORTED = "Checks done"


@dataclass
class Area:
    name: str
    in_logic: list[str] = field(default_factory=list)
    maybe: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    done: dict[str, str] = field(default_factory=dict)
    """Each with what it held."""

    @property
    def size(self) -> int:
        return len(self.in_logic) + len(self.maybe) + len(self.others) + len(self.done)


@dataclass(frozen=True)
class View:
    items: Counter[str]
    areas: list[Area]
    open_doors: frozenset[str]
    """Those in logic that have no note yet."""
    maybe_doors: frozenset[str]
    goal_in_logic: bool


class Tracking:
    """It reads what a check holds only once it is done, and never the world's entrances, other rolls or hints."""

    def __init__(self, pearl: Pearl) -> None:
        self.pearl = pearl
        self.game = generator_of(pearl.world.game)
        self._rules = tracker_rules_of(pearl.world.game)
        self._path = notes_path(pearl.seed_id, pearl.world.slot)
        self._tracker: Tracker | None = None
        self._adopt(read_notes(self._path))

    def _adopt(self, notes: Notes) -> None:
        world = self.pearl.world
        known = notes.settings if world.secret_settings else world.settings
        self.settings = None if known is None else complete(self.game, known)
        """None while rolled settings are hidden."""
        if self.settings and world.secret_settings:
            self.settings = forced(self.game, self.settings)
        self.notes = notes
        self.doors: Mapping[str, Door] = self._rules.doors(self.settings) if self.settings else {}
        self.questions: Mapping[str, Question] = self._rules.questions(self.settings) if self.settings else {}
        # Notes made under other guesses at the settings stay in the file, and count again when they fit.
        self.links = {
            door: target
            for door, target in notes.links.items()
            if door in self.doors and (target == DEAD_END or target in self.doors[door].leads)
        }
        self.answers = {
            key: answer
            for key, answer in notes.answers.items()
            if key in self.questions and answer in self.questions[key].answers
        }

    def _keep(self, notes: Notes) -> None:
        write_notes(self._path, notes)
        self._adopt(notes)

    @property
    def gives_logic(self) -> bool:
        return self.settings is not None and not self.pearl.race

    @property
    def legend(self) -> str:
        return self._rules.legend

    @property
    def first_note(self) -> str:
        return self._rules.first_note(self.settings) if self.settings and self.doors else ""

    def _both_ways(self, door: str, target: str) -> dict[str, str]:
        back = None if target == DEAD_END else self._rules.way_back(door, target)
        return dict([(door, target), *filter(None, [back])])

    def _without(self, door: str) -> dict[str, str]:
        gone = self._both_ways(door, self.links[door]) if door in self.links else {}
        return {key: target for key, target in self.notes.links.items() if key not in gone}

    def _rivals(self, door: str) -> dict[str, str]:
        """Return the targets that other notes have taken, each with its door."""
        if door not in self.doors:
            raise BadInput("Choose one of this world's shuffled doors.")
        its = self.doors[door]
        return {
            target: other
            for other, target in self._without(door).items()
            if other in self.links and target in its.leads and not (its.shared or self.doors[other].shared)
            # A cave and the door outside it can have one name.
            if self.doors[other].leads.get(target) == its.leads[target]
        }

    def free_leads(self, door: str) -> dict[str, Side]:
        """Return where a door may still lead, by the other notes."""
        rivals = self._rivals(door)
        return {target: side for target, side in self.doors[door].leads.items() if target not in rivals}

    def note_door(self, door: str, target: str) -> None:
        rivals, leads = self._rivals(door), self.doors[door].leads
        if target != DEAD_END and target not in leads:
            raise BadInput(f"Choose where {self.doors[door].side.name} led, from the list.")
        if target in rivals:
            other = self.doors[rivals[target]].side.name
            raise BadInput(f"Your notes have {leads[target].name} behind {other}. Forget that note first.")
        self._keep(replace(self.notes, links=self._without(door) | self._both_ways(door, target)))

    def forget_door(self, door: str) -> None:
        self._keep(replace(self.notes, links=self._without(door)))

    def answer(self, key: str, answer: str | None) -> None:
        """Note a roll that the game has shown, or with None forget it."""
        if key not in self.questions or answer not in (None, *self.questions[key].answers):
            raise BadInput("Choose an answer from the list.")
        answers = {other: given for other, given in self.notes.answers.items() if other != key}
        self._keep(replace(self.notes, answers=answers | ({key: answer} if answer else {})))

    def enter_settings(self, settings: Settings) -> None:
        """Say what the rolled settings seem to be. The others are taken at their defaults, and nothing is corrected."""
        if not self.pearl.world.secret_settings:
            raise BadInput("This world's settings were not rolled, so the tracker knows them.")
        forced(self.game, complete(self.game, settings))
        self._keep(replace(self.notes, settings=settings))

    def connections(self) -> list[tuple[str, Side, Side | None]]:
        """Return each noted door with its two sides, in the order noted and without the ways back."""
        listed: list[tuple[str, Side, Side | None]] = []
        ways_back: set[str] = set()
        for door, target in self.links.items():
            if door not in ways_back:
                listed.append((door, self.doors[door].side, self.doors[door].leads.get(target)))
                ways_back.update(self._both_ways(door, target))
        return listed

    def _tracker_for(self, settings: Settings, items: Collection[str]) -> Tracker:
        links = {door: target for door, target in self.links.items() if target != DEAD_END}
        known = Knowledge(settings, links, self.answers, frozenset(self._rules.clues).intersection(items))
        if self._tracker is None or self._tracker.known != known:
            self._tracker = Tracker(self.game, self._rules, known)
        return self._tracker

    def emptied(self, status: Status) -> frozenset[str]:
        """Return the locations that a live game shows as done, by their flags or by the items that only they give."""
        world = self.pearl.world
        by_item = {
            location
            for location, placed in world.placements.items()
            if placed.item in status.local_items and placed.owner == world.slot
        }
        return status.checked | status.local_checks | by_item

    def view(self, checked: Collection[str] = (), received: Sequence[str] = (), *, has_all: bool = True) -> View:
        """`received` has the items that came from other worlds. Unless it has all of them, logic would be wrong."""
        world, players = self.pearl.world, self.pearl.players
        seen = {location: placed for location, placed in world.placements.items() if location in checked}
        found = {location: placed.item for location, placed in seen.items() if placed.owner == world.slot}
        items, reach = [*found.values(), *received], Reach()
        area_of: dict[str, str] = {}
        if self.settings is not None:
            tracker = self._tracker_for(self.settings, items)
            area_of = tracker.areas
            if self.gives_logic and has_all:
                unnoted = [door for door in self.doors if door not in self.links]
                reach = tracker.reach(items, dict.fromkeys(seen) | found, unnoted)
            items = [*self._rules.starting_items(self.settings), *items]
        areas: dict[str, Area] = {}
        for location in dict.fromkeys([*area_of, *seen]):
            name = area_of.get(location, _UNSORTED)
            area = areas.get(name) or areas.setdefault(name, Area(name))
            if placed := seen.get(location):
                whose = "" if location in found else f" for {players[placed.owner - 1].name}"
                area.done[location] = placed.item + whose
            elif location in checked and location in self._rules.side_checks:
                area.done[location] = self._rules.found_at(location, world)
            elif location in reach.locations:
                area.in_logic.append(location)
            else:
                (area.maybe if location in reach.maybe else area.others).append(location)
        return View(Counter(items), list(areas.values()), reach.doors, reach.maybe_doors, reach.goal)
