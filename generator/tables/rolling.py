"""Rolls a network, a column at a time for speed."""

import hashlib
import json
import struct
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, repeat

from moonpearl.generator.tables.draws import UNSET, Value
from moonpearl.generator.tables.network import Network, Variable
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_BATCH = 2000
_WORD = 1 << 64


def _thresholds(row: Mapping[Value, int], level: bool) -> list[int]:
    totals = list(accumulate(repeat(1, len(row)) if level else row.values()))
    return [total * _WORD // totals[-1] for total in totals]


class _Column:
    def __init__(self, variable: Variable, stream: Stream, level: bool) -> None:
        self._variable = variable
        self._stream = stream
        # Sorted, so that the order in which a table lists its weights does not change a roll.
        rows = {case: dict(sorted(row.items())) for case, row in variable.rows.items()}
        self._rows = {case: (tuple(row), _thresholds(row, level)) for case, row in rows.items()}

    def draw(self, earlier: Mapping[str, list[Value]], size: int) -> list[Value]:
        variable = self._variable
        if len(variable.values) == 1:
            return [variable.values[0]] * size
        # Stretching one draw to a whole column spares a Python call for every value.
        words = struct.unpack(f"<{size}Q", hashlib.shake_256(self._stream.bytes(32)).digest(8 * size))
        if not variable.parents:
            values, limits = self._rows[()]
            return [values[bisect_right(limits, word)] for word in words]
        rows = map(self._rows.__getitem__, zip(*(earlier[key] for key in variable.parents), strict=True))
        return [values[bisect_right(limits, word)] for (values, limits), word in zip(rows, words, strict=True)]


def _decoded(column: list[Value]) -> list[object]:
    # Decoding the column as one array is quick, and gives each roll lists of its own.
    return list(json.loads(f"[{','.join(column)}]"))


def rolls(network: Network, keys: Sequence[str], stream: Stream, count: int, level: bool = False) -> Iterator[Settings]:
    """Yield `count` rolls of `keys`. With `level`, all that can be drawn is equally likely, to bring out rare cases.

    Each key has its own stream, so the first rolls are the same for any count.
    """
    columns = {name: _Column(variable, stream.fork(name), level) for name, variable in network.variables.items()}
    optional = [key for key in keys if UNSET in network.variables[key].values]
    for start in range(0, count, _BATCH):
        size = min(_BATCH, count - start)
        drawn: dict[str, list[Value]] = {}
        for name, column in columns.items():
            drawn[name] = column.draw(drawn, size)
        for values in zip(*(_decoded(drawn[key]) for key in keys), strict=True):
            roll = dict(zip(keys, values, strict=True))
            for key in optional:
                if roll[key] is None:
                    del roll[key]
            yield roll
