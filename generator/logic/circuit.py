"""Compiles a map, with its settings folded in, to a circuit of threshold gates.

A gate fires once, when `need` of its inputs have fired. An `and` needs all of them, an `or` one, and a count of items
that count. A whole search therefore touches each wire at most once, however the items arrive.

A rule that reads a switch is not folded. It becomes a gate whose `need` is set when a search starts, so worlds that
differ only in their rolls share one circuit.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from moonpearl.generator.logic.regions import VICTORY, Region, Way
from moonpearl.generator.logic.rules import AllOf, AnyOf, At, Branch, Fact, Facts, Has, Rule, Total, Value

ALWAYS, NEVER = 0, 1


class Switch(NamedTuple):
    gate: int
    form: str
    need: Value
    """Given one world's facts in that form, how many inputs the gate needs. With 0 it fires at once."""


class Circuit:
    def __init__(
        self,
        regions: Mapping[str, Region],
        forms: Mapping[str, Facts],
        grants: Mapping[str, str],
        switches: Set[str],
        items: Set[str],
    ) -> None:
        self.need = [0, 1]
        self.fed_by: defaultdict[str, list[int]] = defaultdict(list)
        """The gates that one copy of an item counts towards, once for each unit of weight."""
        self.arrival: dict[str, dict[str, int]] = {}
        self.presence: dict[str, dict[str, int]] = {}
        self.doors: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        """For each door, the gates that fire when a form can pass it."""
        self.switches: list[Switch] = []
        self._switch_names = switches
        self._outputs: list[list[int]] = [[], []]
        self._forms = forms
        self._gates: dict[object, int] = {}
        self._folded: dict[tuple[int, str], int] = {}
        self._uses_of_here = 0

        for name, region in regions.items():
            self.presence[name] = {form: self._new(1) if form in (region.becomes or forms) else NEVER for form in forms}
        self._anywhere = {name: self._any(presence.values()) for name, presence in self.presence.items()}
        for region in regions.values():
            self._enter(region)
        found: dict[str, defaultdict[str, list[int]]] = {"locations": defaultdict(list), "events": defaultdict(list)}
        for region in regions.values():
            for way in region.ways:
                if way.kind in found:
                    found[way.kind][way.name].append(self._at(region.name, way.rule))
                else:
                    self._leave(region.name, way)

        self.locations = {name: self._any(gates) for name, gates in found["locations"].items()}
        self.events = {name: self._any(gates) for name, gates in found["events"].items()}
        self.items_read = [name for name in self.fed_by if name in items or name not in self.events]
        """All that `collect` may be given. The other names that rules read are events."""
        self.victory = self.events.get(VICTORY, NEVER)
        for event, gate in self.events.items():
            self._outputs[gate] += self.fed_by.get(event, ())
        for location, item in grants.items():
            self._outputs[self.locations[location]] += self.fed_by.get(item, ())
        self.outputs = [tuple(gates) for gates in self._outputs]
        self.labels: list[tuple[str, ...]] = [()] * len(self.need)
        for name, gate in self.locations.items():
            self.labels[gate] += (name,)

    def _new(self, need: int) -> int:
        self.need.append(need)
        self._outputs.append([])
        return len(self.need) - 1

    def _link(self, source: int, target: int) -> None:
        if source != NEVER and target not in self._outputs[source]:
            self._outputs[source].append(target)

    def _gate(self, need: int, inputs: tuple[int, ...]) -> int:
        if len(inputs) == 1:
            return inputs[0]
        if (need, inputs) not in self._gates:
            self._gates[need, inputs] = gate = self._new(need)
            for source in inputs:
                self._outputs[source].append(gate)
        return self._gates[need, inputs]

    def _all(self, gates: Iterable[int]) -> int:
        inputs = set()
        for gate in gates:
            if gate == NEVER:
                return NEVER
            inputs.add(gate)
        inputs.discard(ALWAYS)
        return self._gate(len(inputs), tuple(sorted(inputs))) if inputs else ALWAYS

    def _any(self, gates: Iterable[int]) -> int:
        inputs = set()
        for gate in gates:
            if gate == ALWAYS:
                return ALWAYS
            inputs.add(gate)
        inputs.discard(NEVER)
        return self._gate(1, tuple(sorted(inputs))) if inputs else NEVER

    def _count(self, amount: int, weights: tuple[tuple[str, int], ...]) -> int:
        if amount <= 0:
            return ALWAYS
        if (amount, weights) not in self._gates:
            self._gates[amount, weights] = gate = self._new(amount)
            for item, weight in weights:
                self.fed_by[item] += [gate] * weight
        return self._gates[amount, weights]

    def _switch(self, rule: Fact | Total | Branch, form: str, need: Value, negated: bool = False) -> int:
        # Forms share the gate unless the rule also reads a fact that tells them apart.
        settled = repr([self._forms[form][name] for name in sorted(rule.reads - self._switch_names)])
        key = (id(rule), negated, settled)
        if key not in self._gates:
            self._gates[key] = gate = self._new(1)
            self.switches.append(Switch(gate, form, need))
            for item, weight in rule.weights if isinstance(rule, Total) else ():
                self.fed_by[item] += [gate] * weight
        return self._gates[key]

    def _fold_switched(self, rule: Fact | Total | Branch, form: str, region: str) -> int:
        if isinstance(rule, Total):
            return self._switch(rule, form, rule.amount)
        condition = rule.value if isinstance(rule, Fact) else rule.condition
        on = self._switch(rule, form, lambda facts: 0 if condition(facts) else 1)
        if isinstance(rule, Fact):
            return on
        off = self._switch(rule, form, lambda facts: 1 if condition(facts) else 0, negated=True)
        then, otherwise = self._fold(rule.then, form, region), self._fold(rule.otherwise, form, region)
        return self._any([self._all((on, then)), self._all((off, otherwise))])

    def _fold(self, rule: Rule, form: str, region: str) -> int:
        if (gate := self._folded.get((id(rule), form))) is not None:
            return gate
        uses_of_here, facts = self._uses_of_here, self._forms[form]
        match rule:
            case Has():
                gate = self._count(1, ((rule.item, 1),))
            case AllOf():
                gate = self._all(self._fold(part, form, region) for part in rule.parts)
            case AnyOf():
                gate = self._any(self._fold(part, form, region) for part in rule.parts)
            case Fact() | Total() | Branch() if rule.reads & self._switch_names:
                gate = self._fold_switched(rule, form, region)
            case Fact():
                gate = ALWAYS if rule.value(facts) else NEVER
            case Total():
                gate = self._count(rule.amount(facts), rule.weights)
            case Branch():
                gate = self._fold(rule.then if rule.condition(facts) else rule.otherwise, form, region)
            case At():
                self._uses_of_here += rule.region is None
                gate = self._at(rule.region or region, rule.rule)
        if uses_of_here == self._uses_of_here:
            self._folded[id(rule), form] = gate
        return gate

    def _rule_by_form(self, region: str, rule: Rule) -> dict[str, int]:
        return {form: self._fold(rule, form, region) for form, gate in self.presence[region].items() if gate != NEVER}

    def _at(self, region: str, rule: Rule) -> int:
        by_form = self._rule_by_form(region, rule)
        if len(set(by_form.values())) == 1:
            return self._all((self._anywhere[region], *by_form.values()))
        return self._any([self._all((self.presence[region][form], gate)) for form, gate in by_form.items()])

    def _enter(self, region: Region) -> None:
        presence = self.presence[region.name]
        if not region.becomes:
            self.arrival[region.name] = presence
            return
        # Forms of arrival that lead to the same forms share a gate.
        by_outcome: dict[tuple[int, ...], int] = {}
        self.arrival[region.name] = {}
        for arriving in self._forms:
            outcome = tuple(self._fold(rule, arriving, region.name) for rule in region.becomes.values())
            if outcome not in by_outcome:
                by_outcome[outcome] = self._new(1)
                for form, gate in zip(region.becomes, outcome, strict=True):
                    self._link(self._all((by_outcome[outcome], gate)), presence[form])
            self.arrival[region.name][arriving] = by_outcome[outcome]

    def _leave(self, region: str, way: Way) -> None:
        if way.kind == "exits" and len(targets := set(self.arrival[way.name].values())) == 1:
            self._link(self._at(region, way.rule), targets.pop())
            return
        for form, rule in self._rule_by_form(region, way.rule).items():
            gate = self._all((self.presence[region][form], rule))
            if way.kind == "exits":
                self._link(gate, self.arrival[way.name][form])
            elif gate != NEVER:
                self.doors[way.name].append((form, gate))
