"""Scattered spans of memory, read together and looked up by address."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from moonpearl.client.devices.device import Address, Device

Spans = Sequence[tuple[int, int]]


@lru_cache(maxsize=64)  # Most of memory is the same from one poll to the next.
def _parsed(layout: Any, data: bytes) -> Any:
    return layout.parse(data)


@cache
def _size_of(layout: Any) -> int:
    return int(layout.sizeof())


class View:
    def __init__(self) -> None:
        self._bytes: dict[int, int] = {}

    def put(self, offset: int, data: bytes) -> None:
        self._bytes.update(enumerate(data, offset))

    def has_bits(self, offset: int, mask: int) -> bool:
        return self._bytes[offset] & mask == mask

    def number(self, offset: int, size: int) -> int:
        return int.from_bytes(self.bytes(offset, size))

    def parse(self, offset: int, layout: Any) -> Any:
        return _parsed(layout, self.bytes(offset, _size_of(layout)))

    def bytes(self, offset: int, size: int) -> bytes:
        return bytes(map(self._bytes.__getitem__, range(offset, offset + size)))


async def look(device: Device, *groups: Spans) -> list[View]:
    """Read the groups in order, in one request, and return a view of each."""
    results = iter(await device.read([(Address("ram", offset), size) for spans in groups for offset, size in spans]))
    views = [View() for _ in groups]
    for view, spans in zip(views, groups, strict=True):
        for (offset, _), data in zip(spans, islice(results, len(spans)), strict=True):
            view.put(offset, data)
    return views
