"""Proves what each kind of hint means. That a named item lies where it is said to is proved for all games."""

from collections import Counter
from collections.abc import Iterator

from moonpearl.generator.hints.required import locked_away
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.always import always_hinted
from moonpearl.generator.oot.hints.clues import hintable, trial_clues
from moonpearl.generator.oot.hints.distributions import DUNGEON_LIMITS, LOCATION_GROUPS
from moonpearl.generator.oot.hints.importance import Importance, importance_in
from moonpearl.generator.oot.hints.wording import phrases
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import Claim, Hint, World

_PATHS = ("woth", "path_of_gold")
_NAME_AN_AREA = (*_PATHS, "item", "random")
_NAME_A_LOCATION = (*_NAME_AN_AREA, "always", *LOCATION_GROUPS)


def _is_well_formed(hint: Hint, world: World, spots: set[Spot]) -> bool:
    claim, kind = hint.claim, hint.kind
    if claim.world is not None or claim.also:
        return False
    if kind in _NAME_A_LOCATION:
        complete = claim.item is not None and (claim.area is not None) == (kind in _NAME_AN_AREA)
        return complete and (world.slot, claim.location) in spots
    if kind == "entrance":
        return claim.entrance is not None and claim.target is not None
    return claim == {"foolish": Claim(area=claim.area or "")}.get(kind, Claim()) or kind == "trial"


def _is_true(hint: Hint, world: World, importance: Importance) -> bool:
    claim, settings, spot = hint.claim, world.settings, (world.slot, hint.claim.location or "")
    match hint.kind:
        case "trial":
            return claim in [clue.claim for clue in trial_clues(world)]
        case "always":
            return claim.location in always_hinted(settings)
        case "woth":
            return not settings["triforce_hunt"] and importance.is_major(spot) and bool(importance.required([spot]))
        case "path_of_gold":
            return settings["triforce_hunt"] and importance.is_major(spot) and bool(importance.locking_gold([spot]))
        case "foolish":
            spots = importance.areas_of(world.slot).get(claim.area or "")
            return spots is not None and importance.is_foolish(spots)
        case "item":
            return importance.is_major(spot)
        case group if group in LOCATION_GROUPS:
            return spot[1] in phrases().locations and group in phrases().locations[spot[1]].groups
    return hint.kind in ("entrance", "random", "junk")


def _overlap_faults(world: World, multiverse: Multiverse) -> Iterator[str]:
    """Copies of a hint share a kind and a claim. Hints are stored in the order in which they were chosen."""
    told = list(dict.fromkeys((hint.kind, hint.claim) for hint in world.hints))
    for location, count in Counter(claim.location for _, claim in told).items():
        if location and count > 1:
            yield f"{count} different hints point at {location}"
    foolish, areas = set(), multiverse.puzzles[world.slot].areas
    for kind, claim in told:
        if kind == "foolish":
            foolish.add(claim.area)
        elif claim.location and areas[claim.location] in foolish:
            yield f"a hint points at {claim.location}, in an area already called foolish"
    dungeons = Counter("woth" if kind in _PATHS else kind for kind, claim in told if claim.area in places.DUNGEONS)
    for kind, most in DUNGEON_LIMITS.items():
        if dungeons[kind] > most:
            yield f"{dungeons[kind]} {kind} hints name dungeons, and at most {most} may"


def _sound_hints(world: World, multiverse: Multiverse) -> list[Hint]:
    spots = set(hintable(world, multiverse))
    return [hint for hint in world.hints if _is_well_formed(hint, world, spots)]


def _whole_seed_faults(worlds: list[World], multiverse: Multiverse, importance: Importance) -> Iterator[str]:
    """Do the playthroughs for every world of this game at once."""
    asked: dict[str, list[Spot]] = {kind: [] for kind in _PATHS}
    keys: dict[Spot, list[list[Spot]]] = {}
    for world in worlds:
        areas = importance.areas_of(world.slot)
        for hint in _sound_hints(world, multiverse):
            if hint.kind == "foolish":
                asked["woth"] += importance.doubts(areas.get(hint.claim.area or "", ())) or ()
            elif hint.kind in _NAME_A_LOCATION and importance.is_major(spot := (world.slot, hint.claim.location or "")):
                asked.get(hint.kind, []).append(spot)
                keys.setdefault(spot, []).append([(world.slot, hint.spot), (world.slot, READING_CONDITION)])
    importance.required(asked["woth"])
    importance.locking_gold(asked["path_of_gold"])
    for slot, location in locked_away(multiverse, keys):
        owner = f" of {multiverse.worlds[slot].name}" if len(multiverse.worlds) > 1 else ""
        yield f"no hint about {location}{owner} can be read before its item is needed"


def hint_faults(world: World, multiverse: Multiverse) -> Iterator[str]:
    stones = set() if world.settings["hints"] == "none" else STONES.keys()
    spots = {hint.spot for hint in world.hints}
    yield from (f"{stone} has no hint" for stone in sorted(stones - spots))
    yield from (f"no hint can stand at {spot}" for spot in sorted(spots - stones))
    importance = importance_in(multiverse)
    worlds = [other for other in multiverse.worlds.values() if other.game == world.game]
    if world is worlds[0]:
        yield from _whole_seed_faults(worlds, multiverse, importance)
    sound = _sound_hints(world, multiverse)
    for hint in world.hints:
        if hint not in sound or not _is_true(hint, world, importance):
            yield f"the hint at {hint.spot} is no true {hint.kind} hint: {hint.text}"
    if len(sound) == len(world.hints):
        yield from _overlap_faults(world, multiverse)
