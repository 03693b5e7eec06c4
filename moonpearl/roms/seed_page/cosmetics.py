"""Finds what each cosmetic choice changes in the ROM, by building it with that choice."""

import re
import struct
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from math import prod

from msgspec import Struct

from moonpearl.patcher.game import Job, Patcher
from moonpearl.patcher.options import Option, Value

_SNES_CHECKSUMS = (0x7FDC, 0xFFDC, 0x40FFDC)
_CHECKSUM = struct.Struct("<2H")
"""The complement, and then the sum."""
_MOST_COMBINATIONS = 48
_BLOCK = 4096


class Variant(Struct):
    values: list[str | bool]
    edits: list[tuple[int, bytes]]
    checksum: int
    """What it adds to the SNES header's sum."""


class Group(Struct):
    """Options that write to the same bytes, with every combination of their values."""

    names: list[str]
    variants: list[Variant]

    @property
    def offsets(self) -> set[int]:
        edits = (edit for variant in self.variants for edit in variant.edits)
        return {at + step for at, data in edits for step in range(len(data))}


def _values(option: Option) -> tuple[str | bool, ...]:
    return (False, True) if option.kind == "switch" else option.choices


def _differences(before: bytes, after: bytes) -> list[tuple[int, bytes]]:
    edits = []
    for start in range(0, len(before), _BLOCK):
        old, new = before[start : start + _BLOCK], after[start : start + _BLOCK]
        if old != new:
            changed = bytes(one != other for one, other in zip(old, new, strict=True))
            edits += [(start + run.start(), new[run.start() : run.end()]) for run in re.finditer(b"\1+", changed)]
    return edits


class Cosmetics:
    """An option is offered only if, applied as the page applies it, it gives the very bytes that the patcher does."""

    def __init__(self, patcher: Patcher, job: Job) -> None:
        self._patcher, self._job = patcher, job
        self._declared = {option.name: option for option in patcher.options}
        self.plain = patcher.build(job)
        self.checksums_at = list(filter(self._is_checksum, _SNES_CHECKSUMS))
        """A large ROM has the same sum in two headers."""
        self.groups: list[Group] = []
        allowed = [option for option in patcher.options if not (job.pearl.race and option.changes_speed)]
        for done, option in enumerate(allowed):
            job.progress("Trying each cosmetic", done, len(allowed))
            if option.kind in ("choice", "switch"):
                self._add(option)
        offered = {*patcher.browser_scripts, *(name for group in self.groups for name in group.names)}
        self.options = [option for option in allowed if option.name in offered]

    def _is_checksum(self, at: int) -> bool:
        return at + _CHECKSUM.size <= len(self.plain) and sum(_CHECKSUM.unpack_from(self.plain, at)) == 0xFFFF

    def _build(self, chosen: Mapping[str, Value]) -> bytes:
        job = replace(self._job, options={**self._job.options, **chosen})
        if job.options == self._job.options:
            return self.plain
        image = self._patcher.apply_engine(job)
        self._patcher.write(image, job)
        return self._patcher.finish(image, job)

    def _group(self, names: list[str]) -> Group | None:
        choices = [_values(self._declared[name]) for name in names]
        if len(names) > 1 and prod(map(len, choices)) > _MOST_COMBINATIONS:
            return None
        variants = []
        for values in product(*choices):
            image, added = bytearray(self._build(dict(zip(names, values, strict=True)))), 0
            if len(image) != len(self.plain):
                return None
            for at in self.checksums_at:
                added = _CHECKSUM.unpack_from(image, at)[1] - _CHECKSUM.unpack_from(self.plain, at)[1]
                image[at : at + _CHECKSUM.size] = self.plain[at : at + _CHECKSUM.size]
            variants.append(Variant(list(values), _differences(self.plain, bytes(image)), added & 0xFFFF))
        return Group(names, variants)

    def _add(self, option: Option) -> None:
        group, others = self._group([option.name]), self.groups
        if group is None:
            return
        offsets = group.offsets
        if entangled := [other for other in others if not offsets.isdisjoint(other.offsets)]:
            group = self._group([*(name for other in entangled for name in other.names), option.name])
            others = [other for other in others if other not in entangled]
        if group is not None and self._combine_truly([*others, group]):
            self.groups = [*others, group]

    def _combine_truly(self, groups: list[Group]) -> bool:
        image, chosen, added = bytearray(self.plain), dict[str, Value](), 0
        for group in groups:
            variant = group.variants[-1]
            chosen.update(zip(group.names, variant.values, strict=True))
            added += variant.checksum
            for at, data in variant.edits:
                image[at : at + len(data)] = data
        for at in self.checksums_at:
            total = (_CHECKSUM.unpack_from(image, at)[1] + added) & 0xFFFF
            _CHECKSUM.pack_into(image, at, total ^ 0xFFFF, total)
        return image == self._build(chosen)
