"""A game's logic, parsed once and searched under any settings."""

import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator.logic.circuit import Circuit
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.generator.logic.folding import folded_text
from moonpearl.generator.logic.parser import Parser
from moonpearl.generator.logic.regions import Region, Setup, read_helpers, read_regions
from moonpearl.generator.logic.rules import Facts, Words
from moonpearl.generator.logic.walk import Walk

_CIRCUITS_KEPT = 16


class Logic:
    def __init__(
        self,
        region_files: Iterable[Path],
        helpers_file: Path | None,
        *,
        items: Iterable[str],
        facts: Words,
        forms: Mapping[str, Facts],
        switches: Words = MappingProxyType({}),
    ) -> None:
        """Rules read `facts` and `switches` alike, and a `Setup` gives the values of both.

        Facts are folded in, with a compile for each set of values. A switch is for what is rolled for one world, such
        as a dungeon's form or a price, and needs no new compile.
        """
        self.facts, self.switches, self.forms = facts, switches, forms
        every_fact = {**facts, **switches, **{name: () for own in forms.values() for name in own}}
        items = list(items)
        self._items = frozenset(items)
        parser = Parser(read_helpers(helpers_file), every_fact).knowing(items)
        self.regions, self._parser = read_regions(region_files, parser, (), forms)
        self.watched = self._parser.watched
        self._circuits: dict[str, Circuit] = {}

    def variant(self, regions: dict[str, Region], forms: Mapping[str, Facts]) -> "Logic":
        """Return the same rules over a changed map, such as one with fewer locations or forms."""
        twin = copy.copy(self)
        twin.regions, twin.forms, twin._circuits = regions, forms, {}
        return twin

    def extended(self, region_files: Iterable[Path], items: Collection[str]) -> "Logic":
        """Return this logic with more regions and items, without parsing its own again."""
        more, parser = read_regions(region_files, self._parser.knowing(items), self.regions, self.forms)
        twin = self.variant(self.regions | more, self.forms)
        twin._items, twin._parser, twin.watched = self._items.union(items), parser, parser.watched
        return twin

    def _facts_by_form(self, setup: Setup) -> dict[str, Facts]:
        shared = {name: setup.facts[name] for name in (*self.facts, *self.switches)}
        return {form: {**shared, **own} for form, own in self.forms.items()}

    def search(self, setup: Setup) -> FastSearch:
        key = repr(([setup.facts[name] for name in self.facts], setup.grants))
        forms = self._facts_by_form(setup)
        circuit = self._circuits.pop(key, None) or Circuit(
            self.regions, forms, setup.grants, frozenset(self.switches), self._items
        )
        if len(self._circuits) >= _CIRCUITS_KEPT:
            del self._circuits[next(iter(self._circuits))]
        self._circuits[key] = circuit
        return FastSearch.start(circuit, setup, forms)

    def walk(self, setup: Setup) -> Walk:
        return Walk(self.regions, self._facts_by_form(setup), setup)

    def route(self, setup: Setup, items: Sequence[str], location: str) -> list[str]:
        """Describe the way to a location for a player who holds `items`, one line a step."""
        walk = self.walk(setup)
        walk.collect(items)
        lines = []
        for region, form, way in walk.steps_to(location):
            action = {"exits": "go to", "doors": "take"}.get(way.kind, "find")
            who = f" ({form})" if len(self.forms) > 1 else ""
            rule = folded_text(way.text, self._parser, walk.forms[form], list(walk.forms.values()))
            needs = f"  [{rule}]" if rule else ""
            lines.append(f"{region}{who}: {action} {way.name}{needs}")
        return lines
