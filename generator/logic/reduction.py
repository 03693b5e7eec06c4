"""Shrinks a circuit once its doors are known, for the many searches that only ask for locations.

Most gates only say where the player stands. With the doors fixed, rooms that open onto each other are one gate, and the
way back out of a dead end is no way in. The small circuit reaches exactly the same locations.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from moonpearl.generator.logic.circuit import ALWAYS, Circuit

_UNKNOWN = 1 << 30
"""The need of a switch, which each world sets for itself."""

Inputs = dict[int, list[int]]


class SmallCircuit:
    def __init__(self, circuit: Circuit, outputs: Sequence[tuple[int, ...]], starts: Iterable[int]) -> None:
        """`outputs` have the doors connected. `starts` get an input at once, and must not count items."""
        need = circuit.need.copy()
        need[ALWAYS] = 1
        for switch in circuit.switches:
            need[switch.gate] = _UNKNOWN
        certain = _fire(need, outputs, starts)
        self.first = [name for gate in certain for name in circuit.labels[gate]]
        """The locations that are open whatever a world's items and switches."""
        graph = _Graph(circuit, outputs, need)
        graph.simplify()
        order = graph.useful()
        # Gate 0 stands for any that has fired already, and gate 1 for any that never can.
        self._numbers = {gate: number for number, gate in enumerate(order, 2)}
        self._counted = {
            gate: (_UNKNOWN if need[gate] > _UNKNOWN // 2 else circuit.need[gate]) - need[gate]
            for gate in graph.counters
        }
        self.need = [0, 1, *(graph.need_of(gate) for gate in order)]
        self.labels = [(), (), *(tuple(graph.labels.get(gate, ())) for gate in order)]
        targets: list[list[int]] = [[] for _ in self.need]
        for gate in order:
            for source in graph.inputs[gate]:
                targets[self._numbers[source]].append(self._numbers[gate])
        self.outputs = [tuple(gates) for gates in targets]
        fed_by = {item: self.renumbered(circuit.fed_by[item]) for item in circuit.items_read}
        self.fed_by = {item: gates for item, gates in fed_by.items() if gates}
        self.victory = 0 if need[circuit.victory] <= 0 else self._numbers.get(graph.victory, 1)

    def renumbered(self, counters: Iterable[int]) -> tuple[int, ...]:
        return tuple(self._numbers[gate] for gate in counters if gate in self._numbers)

    def with_switches(self, needs: Mapping[int, int]) -> tuple[list[int], tuple[int, ...]]:
        """Return every gate's need, given the switches', and the gates that are owed an input at once."""
        need, owed = self.need.copy(), []
        for gate in needs.keys() & self._numbers.keys():
            left = needs[gate] - self._counted[gate]
            need[self._numbers[gate]] = max(left, 1)
            owed += [self._numbers[gate]] * (left <= 0)
        return need, tuple(sorted(owed))


def counters_of(circuit: Circuit) -> set[int]:
    """Return the gates that items or a world's switches feed."""
    fed = {gate for item in circuit.items_read for gate in circuit.fed_by[item]}
    return fed | {switch.gate for switch in circuit.switches}


def _fire(need: list[int], outputs: Sequence[Sequence[int]], starts: Iterable[int]) -> list[int]:
    fired = []
    for gate in starts:
        need[gate] -= 1
        if not need[gate]:
            fired.append(gate)
    for source in fired:
        for gate in outputs[source]:
            need[gate] -= 1
            if not need[gate]:
                fired.append(gate)
    return fired


class _Graph:
    """The gates that have not fired yet. Each is an `or`, an `and`, or a counter, which is left as it is."""

    def __init__(self, circuit: Circuit, outputs: Sequence[tuple[int, ...]], need: list[int]) -> None:
        self._need = need
        self.inputs: Inputs = {gate: [] for gate, left in enumerate(need) if left > 0}
        for source in self.inputs:
            for gate in outputs[source]:
                if need[gate] > 0:
                    self.inputs[gate].append(source)
        self._fed = {gate for gate in counters_of(circuit) if need[gate] > 0}
        self.counters = self._fed | {gate for gate, inputs in self.inputs.items() if 1 < need[gate] != len(inputs)}
        self._ors = {gate for gate in self.inputs if need[gate] == 1} - self.counters
        self.labels = {gate: list(circuit.labels[gate]) for gate in self.inputs if circuit.labels[gate]}
        self.victory = circuit.victory

    def need_of(self, gate: int) -> int:
        return self._need[gate] if gate in self.counters else 1 if gate in self._ors else len(self.inputs[gate])

    def useful(self) -> list[int]:
        """Return the gates that lead to a location or the goal."""
        found = [gate for gate in dict.fromkeys([*self.labels, self.victory]) if gate in self.inputs]
        seen = set(found)
        for gate in found:
            for source in self.inputs[gate]:
                if source not in seen:
                    seen.add(source)
                    found.append(source)
        return sorted(found)

    def _outputs(self) -> defaultdict[int, list[int]]:
        outputs = defaultdict[int, list[int]](list)
        for gate, inputs in self.inputs.items():
            for source in inputs:
                outputs[source].append(gate)
        return outputs

    def simplify(self) -> None:
        self._merge(self._circles())
        order = self._possible()
        self._drop_implied(order)
        self._merge(self._twins(order))
        self._flatten()

    def _possible(self) -> list[int]:
        """Keep the gates that are useful and can fire, and return them in an order in which they can."""
        self.inputs = {gate: self.inputs[gate] for gate in self.useful()}
        need = [0] * len(self._need)
        for gate in self.inputs:
            need[gate] = 1 if gate in self._fed else self.need_of(gate)
        outputs = self._outputs()
        order = _fire(
            need, [outputs.get(gate, ()) for gate in range(len(need))], sorted(self._fed & self.inputs.keys())
        )
        self.inputs = {gate: [source for source in self.inputs[gate] if need[source] <= 0] for gate in order}
        return order

    def _drop_implied(self, order: list[int]) -> None:
        """Work out, as bits, which gates always fire before each. An input that adds nothing beside them is dropped."""
        bits = {gate: 1 << place for place, gate in enumerate(order)}
        before = dict.fromkeys(order, -1) | {gate: bits[gate] for gate in self.counters if gate in bits}
        plain = [(gate, self.inputs[gate], gate in self._ors) for gate in order if gate not in self.counters]
        changed = True
        while changed:
            changed = False
            for gate, inputs, is_or in plain:
                found = -1 if is_or else 0
                for source in inputs:
                    found = found & before[source] if is_or else found | before[source]
                found |= bits[gate]
                if found != before[gate]:
                    before[gate], changed = found, True
        for gate, inputs, is_or in plain:
            if len(inputs) > 1:
                self.inputs[gate] = _needed(gate, inputs, is_or, bits, before)

    def _twins(self, order: list[int]) -> dict[int, int]:
        """Return, for each gate with one input or with the inputs of another, the gate that can stand for it."""
        same: dict[int, int] = {}
        first: dict[tuple[bool, frozenset[int]], int] = {}
        for gate in order:
            if gate not in self.counters:
                inputs = frozenset(same.get(source, source) for source in self.inputs[gate])
                twin = min(inputs) if len(inputs) == 1 else first.setdefault((gate in self._ors, inputs), gate)
                if twin != gate:
                    same[gate] = twin
                    self.inputs[gate] = []
        return same

    def _circles(self) -> dict[int, int]:
        """Return the `or` gates that fire each other in a circle, each with one of its circle, as Kosaraju does."""
        finished, seen = [], set(self.inputs) - self._ors
        for root in self.inputs:
            stack = [] if root in seen else [(root, iter(self.inputs[root]))]
            seen.add(root)
            while stack:
                source = next((each for each in stack[-1][1] if each not in seen), None)
                if source is None:
                    finished.append(stack.pop()[0])
                else:
                    seen.add(source)
                    stack.append((source, iter(self.inputs[source])))
        outputs, left, same = self._outputs(), set(finished), {}
        for root in reversed(finished):
            circle = [root] if root in left else []
            left.discard(root)
            for gate in circle:
                for target in outputs[gate]:
                    if target in left:
                        left.remove(target)
                        circle.append(target)
                        same[target] = root
        return same

    def _merge(self, same: Mapping[int, int]) -> None:
        for gate, twin in same.items():
            self.inputs[twin] += self.inputs.pop(gate)
            if gate in self.labels:
                self.labels.setdefault(twin, []).extend(self.labels.pop(gate))
        self.victory = same.get(self.victory, self.victory)
        for gate, inputs in self.inputs.items():
            renamed = [same.get(source, source) for source in inputs]
            if gate in self.counters:
                self.inputs[gate] = renamed
            else:
                self.inputs[gate] = [each for each in dict.fromkeys(renamed) if each != gate or gate not in self._ors]

    def _flatten(self) -> None:
        """Let a gate take over the inputs of one of its own kind that feeds nothing else."""
        self.inputs = {gate: self.inputs[gate] for gate in self.useful()}
        outputs = self._outputs()
        kept = {*self.counters, *self.labels, self.victory}
        for gate in [gate for gate in self.inputs if gate not in self.counters]:
            inputs = self.inputs.get(gate, [])
            for source in inputs:
                is_alike = (source in self._ors) == (gate in self._ors) and source not in kept and source != gate
                if is_alike and len(outputs[source]) == 1 and source in self.inputs:
                    inputs += self.inputs.pop(source)
            if inputs:
                self.inputs[gate] = [source for source in dict.fromkeys(inputs) if source in self.inputs]


def _needed(gate: int, inputs: list[int], is_or: bool, bits: Mapping[int, int], before: Mapping[int, int]) -> list[int]:
    if is_or:
        # An input that comes only after the gate, or after another input, is never the first.
        earlier = bits[gate] | sum(bits[source] for source in inputs)
        return [source for source in inputs if before[source] & earlier == bits[source]]
    implied = 0
    for source in inputs:
        implied |= before[source] ^ bits[source]
    return [source for source in inputs if not bits[source] & implied]
