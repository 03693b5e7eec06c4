"""The keys and values that trackers share, and the operations that change them."""

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.multiworld import limits
from moonpearl.multiworld.protocol.packets import Set, encode
from moonpearl.multiworld.room_file import RoomFile

Change = Callable[[Any, Any], Any]


def _numeric(change: Change) -> Change:
    """Python would also repeat or format a string, at any size."""

    def checked(old: Any, value: Any) -> Any:
        if not isinstance(old, int | float) or not isinstance(value, int | float):
            raise TypeError("it takes numbers")
        return change(old, value)

    return checked


def _power(old: float, value: float) -> Any:
    if abs(old) > 1 and value * math.log2(abs(old)) > limits.LARGEST_INTEGER_BITS:
        raise OverflowError("the result is too large")
    return old**value


def _shift_left(old: int, value: int) -> int:
    if value > limits.LARGEST_INTEGER_BITS:
        raise OverflowError("the result is too large")
    return old << value


def _remove(old: Any, value: Any) -> Any:
    with suppress(ValueError):
        old.remove(value)
    return old


def _pop(old: Any, value: Any) -> Any:
    with suppress(LookupError):
        old.pop(value)
    return old


def _update(old: Any, value: Any) -> Any:
    if isinstance(old, list) and isinstance(value, list):
        present = set(map(encode, old))
        return old + [entry for entry in value if encode(entry) not in present]
    return {**old, **value}


_OPERATIONS: dict[str, Change] = {
    "replace": lambda old, value: value,
    "default": lambda old, value: old,
    "add": operator.add,
    "mul": _numeric(operator.mul),
    "pow": _numeric(_power),
    "mod": _numeric(operator.mod),
    "floor": lambda old, value: math.floor(old),
    "ceil": lambda old, value: math.ceil(old),
    "max": max,
    "min": min,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "left_shift": _numeric(_shift_left),
    "right_shift": operator.rshift,
    "remove": _remove,
    "pop": _pop,
    "update": _update,
}


def _apply(name: str, old: Any, value: Any) -> Any:
    if name not in _OPERATIONS:
        raise BadInput(f"There is no operation {name[:40]!r}.")
    try:
        new = _OPERATIONS[name](old, value)
        if isinstance(new, complex) or (isinstance(new, float) and not math.isfinite(new)):
            raise ValueError("the result is not a finite number")
        if isinstance(new, int) and new.bit_length() > limits.LARGEST_INTEGER_BITS:
            raise OverflowError("the result is too large")
    except (ArithmeticError, AttributeError, TypeError, ValueError) as error:
        raise BadInput(f"The operation {name} failed: {error}.") from error
    return new


class DataStorage:
    """Values stay encoded, so that their size in memory is the size that the limits count."""

    def __init__(self, file: RoomFile) -> None:
        self._file = file
        self._values = file.values()
        self._size = sum(len(key) + len(value) for key, value in self._values.items())

    def get(self, key: str) -> msgspec.Raw:
        return msgspec.Raw(self._values.get(key, b"null"))

    def set(self, request: Set) -> tuple[msgspec.Raw, msgspec.Raw]:
        """Apply every operation or none, and return the old value and the new."""
        key = request.key
        if key.startswith("_read_"):
            raise BadInput("Keys that start with _read_ cannot be set.")
        if len(key) > limits.LONGEST_KEY or len(request.operations) > limits.MOST_OPERATIONS:
            raise BadInput(f"The limits are {limits.LONGEST_KEY} characters and {limits.MOST_OPERATIONS} operations.")
        old = self._values.get(key) or encode(request.default)
        value = msgspec.json.decode(old)
        for step in request.operations:
            value = _apply(step.operation, value, step.value)
        new = encode(value)
        if len(new) > limits.LARGEST_VALUE:
            raise BadInput(f"A stored value may take {limits.LARGEST_VALUE} bytes at most.")
        is_new = key not in self._values
        size = self._size + len(new) + (len(key) if is_new else -len(old))
        if size > limits.LARGEST_STORAGE or len(self._values) + is_new > limits.MOST_KEYS:
            raise BadInput(f"The room's storage is full: {limits.MOST_KEYS} keys or {limits.LARGEST_STORAGE} bytes.")
        self._values[key], self._size = new, size
        self._file.put_value(key, new)
        return msgspec.Raw(old), msgspec.Raw(new)
