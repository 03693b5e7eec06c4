"""The fast search: lets items run through a compiled circuit."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

from moonpearl.generator.logic.circuit import ALWAYS, Circuit
from moonpearl.generator.logic.reduction import SmallCircuit, counters_of
from moonpearl.generator.logic.regions import Setup
from moonpearl.generator.logic.rules import Facts

_SMALL_CIRCUITS_KEPT = 4
_SMALL_CIRCUITS: WeakKeyDictionary[Circuit, dict[object, SmallCircuit]] = WeakKeyDictionary()
"""By doors and start, so that worlds without an entrance shuffle share one."""
_LAST_WIRING: WeakKeyDictionary[Circuit, tuple[list[tuple[str, str]], list[tuple[int, ...]]]] = WeakKeyDictionary()
"""The doors of the last search to start, and the outputs that they gave. The next world's are often the same."""


def _run(need: list[int], outputs: Sequence[tuple[int, ...]], inputs: Iterable[int]) -> list[int]:
    """Give each of `inputs` an input, and return the gates that fire."""
    fired = []
    for gate in inputs:
        need[gate] = left = need[gate] - 1
        if not left:
            fired.append(gate)
    for source in fired:
        for gate in outputs[source]:
            need[gate] = left = need[gate] - 1
            if not left:
                fired.append(gate)
    return fired


class Gates(NamedTuple):
    """A search as it stands after a `collect`. A gate that needs nothing more has fired."""

    need: Sequence[int]
    outputs: Sequence[tuple[int, ...]]
    fed_by: Mapping[str, Sequence[int]]
    labels: Sequence[tuple[str, ...]]
    victory: int


class SmallSearch:
    """Knows only locations and the goal, and so runs a few times faster."""

    __slots__ = ("_circuit", "_first", "_need", "_waiting")

    def __init__(self, circuit: SmallCircuit, need: list[int], waiting: tuple[int, ...], first: Sequence[str]) -> None:
        self._circuit, self._need, self._waiting, self._first = circuit, need, waiting, first

    def copy(self) -> "SmallSearch":
        return SmallSearch(self._circuit, self._need.copy(), self._waiting, self._first)

    def collect(self, items: Iterable[str]) -> list[str]:
        circuit = self._circuit
        fired = _run(self._need, circuit.outputs, chain(self._waiting, *filter(None, map(circuit.fed_by.get, items))))
        found = [*self._first, *chain.from_iterable(filter(None, map(circuit.labels.__getitem__, fired)))]
        self._waiting = self._first = ()
        return found

    @property
    def won(self) -> bool:
        return self._need[self._circuit.victory] <= 0

    def gates(self) -> Gates:
        circuit = self._circuit
        return Gates(self._need, circuit.outputs, circuit.fed_by, circuit.labels, circuit.victory)


class FastSearch:
    __slots__ = ("_circuit", "_need", "_outputs", "_waiting")

    _circuit: Circuit
    _need: list[int]
    _outputs: list[tuple[int, ...]]
    _waiting: tuple[int, ...]
    """Gates that are owed an input at the next `collect`."""

    @classmethod
    def start(cls, circuit: Circuit, setup: Setup, forms: Mapping[str, Facts]) -> "FastSearch":
        search = cls()
        search._circuit, search._need, search._outputs = circuit, circuit.need.copy(), circuit.outputs
        search._need[ALWAYS] = 1
        region, form = setup.start
        search._waiting = (ALWAYS, circuit.arrival[region][form])
        on = []
        for switch in circuit.switches:
            need = switch.need(forms[switch.form])
            search._need[switch.gate] = max(need, 1)
            if need <= 0:
                on.append(switch.gate)
        search._waiting += tuple(on)
        search.give(setup.start_items)
        doors = list(setup.doors.items())
        if (last := _LAST_WIRING.get(circuit)) and last[0] == doors:
            search._outputs = last[1]
        else:
            search.connect(setup.doors)
            _LAST_WIRING[circuit] = doors, search._outputs
        return search

    def copy(self) -> "FastSearch":
        twin = FastSearch()
        twin._circuit, twin._outputs, twin._waiting = self._circuit, self._outputs, self._waiting
        twin._need = self._need.copy()
        return twin

    def small(self) -> Callable[[], SmallSearch]:
        """Return what starts small searches from here. Call it before any `collect`, once every door is connected."""
        start = cache(self.copy()._small)
        return lambda: start().copy()

    def _small(self) -> SmallSearch:
        circuit, counters = self._circuit, counters_of(self._circuit)
        key = (tuple(self._outputs), tuple(gate for gate in self._waiting if gate not in counters))
        kept = _SMALL_CIRCUITS.setdefault(circuit, {})
        small = kept.pop(key, None) or SmallCircuit(circuit, *key)
        if len(kept) >= _SMALL_CIRCUITS_KEPT:
            del kept[next(iter(kept))]
        kept[key] = small
        need, owed = small.with_switches({switch.gate: self._need[switch.gate] for switch in circuit.switches})
        return SmallSearch(
            small, need, owed + small.renumbered(filter(counters.__contains__, self._waiting)), small.first
        )

    def connect(self, doors: Mapping[str, str]) -> None:
        """Lead more doors to regions. It takes effect at the next `collect`, and leaves earlier copies as they are."""
        self._outputs = outputs = self._outputs.copy()
        circuit = self._circuit
        for door, region in doors.items():
            arrival = circuit.arrival[region]
            for form, gate in circuit.doors.get(door, ()):
                outputs[gate] += (arrival[form],)
                if self._need[gate] <= 0:
                    self._waiting += (arrival[form],)

    def give(self, items: Iterable[str]) -> None:
        """Hold more items from the next `collect` on."""
        self._waiting += tuple(gate for item in items for gate in self._circuit.fed_by.get(item, ()))

    def put(self, region: str, form: str) -> None:
        """Stand the player in one more region, from the next `collect` on."""
        self._waiting += (self._circuit.arrival[region][form],)

    def collect(self, items: Iterable[str]) -> list[str]:
        fed = filter(None, map(self._circuit.fed_by.get, items))
        fired = _run(self._need, self._outputs, chain(self._waiting, *fed))
        self._waiting = ()
        return list(chain.from_iterable(filter(None, map(self._circuit.labels.__getitem__, fired))))

    @property
    def won(self) -> bool:
        return self._need[self._circuit.victory] <= 0

    def gates(self) -> Gates:
        circuit = self._circuit
        return Gates(self._need, self._outputs, circuit.fed_by, circuit.labels, circuit.victory)

    def reads(self, item: str) -> bool:
        """Whether any rule still asks for the item once the settings are folded in."""
        return item in self._circuit.fed_by

    def has_event(self, event: str) -> bool:
        return self._need[self._circuit.events[event]] <= 0

    def in_region(self, region: str, form: str | None = None) -> bool:
        presence = self._circuit.presence[region]
        return any(self._need[gate] <= 0 for gate in (presence.values() if form is None else [presence[form]]))

    def can_pass(self, door: str, form: str | None = None) -> bool:
        return any(self._need[gate] <= 0 and form in (None, its) for its, gate in self._circuit.doors.get(door, ()))
