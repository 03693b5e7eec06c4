"""The plain search: reads the unfolded rules, and tries a failed one again when something that it lacked turns up."""

import copy
from collections.abc import Iterable, Mapping

from moonpearl.generator.logic.regions import VICTORY, Region, Setup, Way
from moonpearl.generator.logic.rules import OPEN, Facts, Rule

Step = tuple[str, str, Way]
"""A way taken from a region in a form."""


class _View:
    __slots__ = ("facts", "held", "lacks", "region", "walk")

    facts: Facts
    region: str

    def __init__(self, walk: "Walk", lacks: list[str]) -> None:
        self.walk, self.held, self.lacks = walk, walk.held, lacks

    def elsewhere(self, region: str | None) -> list["_View"]:
        region = region or self.region
        self.lacks.append(region)
        views = []
        for form, facts in self.walk.forms.items():
            if (region, form) in self.walk.reached:
                views.append(view := _View(self.walk, self.lacks))
                view.facts, view.region = facts, region
        return views


class Walk:
    def __init__(self, regions: Mapping[str, Region], forms: Mapping[str, Facts], setup: Setup) -> None:
        self._regions, self.forms, self._setup = regions, forms, setup
        self.held: dict[str, int] = {}
        self.reached: dict[tuple[str, str], Step | None] = {}
        """Each region and form, with the step that first led there."""
        self._found: dict[tuple[str, str], Step] = {}
        self._arrived: set[tuple[str, str]] = set()
        self._untried: list[Step] = []
        self._shut: dict[str, tuple[Step, ...]] = {}
        """Steps whose rule failed, under each thing that it lacked."""
        self._news: list[str] = []
        """The items taken and regions entered since the shut steps were last looked over."""
        self._changes: list[tuple[str, str, str, Rule, Step | None]] = []
        """Changes of form whose rule is not met yet."""
        self._take(setup.start_items)
        self._arrive(*setup.start, None)

    def copy(self) -> "Walk":
        twin = copy.copy(self)
        twin.held, twin.reached, twin._found = self.held.copy(), self.reached.copy(), self._found.copy()
        twin._arrived, twin._untried, twin._changes = self._arrived.copy(), self._untried.copy(), self._changes.copy()
        twin._shut, twin._news = self._shut.copy(), self._news.copy()
        return twin

    @property
    def won(self) -> bool:
        return VICTORY in self.held

    def _take(self, items: Iterable[str]) -> None:
        for item in items:
            self.held[item] = self.held.get(item, 0) + 1
            self._news.append(item)

    def _arrive(self, region: str, form: str, step: Step | None) -> None:
        self._arrived.add((region, form))
        if not (becomes := self._regions[region].becomes):
            self._stand(region, form, step)
        for new_form, rule in becomes.items():
            if rule is OPEN:
                self._stand(region, new_form, step)
            else:
                self._changes.append((region, form, new_form, rule, step))

    def _stand(self, region: str, form: str, step: Step | None) -> None:
        if (region, form) not in self.reached:
            self.reached[region, form] = step
            self._news.append(region)
            self._untried += [(region, form, way) for way in self._regions[region].ways]

    def collect(self, items: Iterable[str]) -> list[str]:
        self._take(items)
        view, locations, shut = _View(self, []), list[str](), self._shut
        doors, forms, arrived, found = self._setup.doors, self.forms, self._arrived, self._found
        while True:
            self._change_forms(view)
            if not self._news:
                return locations
            self._untried += {id(step): step for news in self._news for step in shut.pop(news, ())}.values()
            self._news = []
            for step in self._untried:  # Grows as regions are entered.
                region, form, (kind, name, rule, _) = step
                beyond = name if kind == "exits" else doors.get(name) if kind == "doors" else None
                if (beyond, form) in arrived or (kind, name) in found or (kind == "doors" and beyond is None):
                    continue
                if rule is not OPEN:
                    view.region, view.facts, view.lacks = region, forms[form], []
                    if not rule.met(view):
                        for lack in view.lacks:
                            shut[lack] = (*shut.get(lack, ()), step)
                        continue
                if beyond:
                    self._arrive(beyond, form, step)
                else:
                    self._find(step, locations)
            self._untried = []

    def _change_forms(self, view: _View) -> None:
        changes, self._changes = self._changes, []
        for change in changes:
            view.region, form, new_form, rule, cause = change
            view.facts, view.lacks = self.forms[form], []
            if rule.met(view):
                self._stand(view.region, new_form, cause)
            elif view.lacks:
                self._changes.append(change)

    def _find(self, step: Step, locations: list[str]) -> None:
        kind, name, _, _ = step[2]
        self._found[kind, name] = step
        if kind == "events":
            self._take([name])
            return
        locations.append(name)
        if name in self._setup.grants:
            self._take([self._setup.grants[name]])

    def doors_to(self, location: str) -> list[str]:
        return [way.name for _, _, way in self.steps_to(location) if way.kind == "doors"]

    def steps_to(self, location: str) -> list[Step]:
        """Return the way that first led to a location, or nothing if it is out of reach."""
        steps, step = [], self._found.get(("locations", location))
        while step:
            steps.append(step)
            step = self.reached[step[0], step[1]]
        return steps[::-1]
