"""A set of entrances that trade destinations, and the constraints among them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from moonpearl.generator.game import DeadEnd

Layout = dict[str, str]


class Pool(Struct, frozen=True, dict=True):
    name: str
    sources: Sequence[str]
    """No source is in two pools of a mode."""
    targets: Sequence[str]
    """At least as many as sources. Each is used at most once."""
    choices: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Sources that can take only some targets."""
    places: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Targets that can go only behind some sources."""
    groups: Sequence[Sequence[str]] = ()
    """Targets that must all go behind sources of one side."""
    side: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def group_of(self) -> dict[str, Sequence[str]]:
        return {target: group for group in self.groups for target in group}

    def fits(self, source: str, target: str) -> bool:
        return (source not in self.choices or target in self.choices[source]) and (
            target not in self.places or source in self.places[target]
        )


def pinned(pools: Sequence[Pool], pins: Mapping[str, str]) -> list[Pool]:
    """Return the pools with some sources tied to their targets, as a plando asks."""
    pools = list(pools)
    for source, target in pins.items():
        index = next((index for index, pool in enumerate(pools) if source in pool.sources), None)
        if index is None:
            raise DeadEnd(f"{source} is not shuffled under these settings")
        pool = pools[index]
        if target not in pool.targets or not pool.fits(source, target):
            raise DeadEnd(f"these settings do not let {source} lead to {target}")
        pools[index] = replace(
            pool, choices={**pool.choices, source: (target,)}, places={**pool.places, target: (source,)}
        )
    return pools


def pool_faults(pools: Sequence[Pool], layout: Mapping[str, str]) -> Iterator[str]:
    for pool in pools:
        targets, source_of = set(pool.targets), dict[str, str]()
        for source in pool.sources:
            target = layout.get(source)
            if target is None:
                yield f"{source} leads nowhere"
            elif target not in targets or not pool.fits(source, target):
                yield f"{source} may not lead to {target}"
            elif source_of.setdefault(target, source) != source:
                yield f"{source} and {source_of[target]} both lead to {target}"
        for group in pool.groups:
            if len({pool.side[source_of[target]] for target in group if target in source_of}) > 1:
                yield f"{', '.join(group)} must stay together"
