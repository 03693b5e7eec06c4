"""Checks the entrances of a stored seed."""

from collections.abc import Iterable, Mapping

from moonpearl.generator.entrances.pool import pool_faults
from moonpearl.generator.oot import hyrule
from moonpearl.generator.oot.entrances import safety
from moonpearl.generator.oot.entrances.pools import moved_entrances, of_kind, pools_of, reverse
from moonpearl.generator.oot.entrances.safety import Fault
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.seed import Settings


def _path_ends(entrances: Mapping[str, str]) -> list[str]:
    """Order the ends of overworld paths so that the layout joins the first half to the second."""
    ends = of_kind("Overworld")
    first = [end for end in ends if end < reverse(entrances.get(end, end))]
    return first + [end for end in ends if end not in first]


def _safety_faults(settings: Settings, rolls: Rolls, entrances: Mapping[str, str]) -> Iterable[Fault]:
    faults = [*safety.landing_faults(settings, entrances), *safety.passage_faults(entrances)]
    if safety.may_strand(settings):
        setup = safety.bare_setup(settings, rolls, hyrule.doors_of(entrances, rolls.mq_dungeons))
        walk = safety.bare_logic(hyrule.has_mq(settings, rolls)).walk(setup)
        for items, judge in (((), safety.start_faults), (safety.BOTH_AGES, safety.time_travel_faults)):
            walk.collect(items)
            faults += judge(settings, lambda region, form: (region, form) in walk.reached)
    return faults


def entrance_faults(settings: Settings, rolls: Rolls, entrances: Mapping[str, str]) -> list[str]:
    moved = moved_entrances(settings)
    faults = [f"{name} is not shuffled under these settings" for name in sorted(entrances.keys() - moved)]
    faults += [f"{name} leads nowhere" for name in moved if entrances.get(name) not in ENTRANCES]
    if faults:
        return faults
    faults += pool_faults(pools_of(settings, _path_ends(entrances)), entrances)
    faults += [
        f"the way back from {source} does not return there"
        for source, target in entrances.items()
        if ENTRANCES[source].reverse and entrances.get(reverse(target)) != reverse(source)
    ]
    faults += [
        f"{source} does not lead to {target}, as plando_entrances asks"
        for source, target in settings["plando_entrances"].items()
        if entrances.get(source) != target
    ]
    return faults or [fault.text for fault in _safety_faults(settings, rolls, entrances)]
