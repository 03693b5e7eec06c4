"""Proves what each kind of hint means. That a named item lies where it is said to is proved for all games."""

from collections import Counter
from collections.abc import Iterator

from moonpearl.generator.hints.needs import Aim
from moonpearl.generator.hints.required import play_restrained
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.clues import trial_clues
from moonpearl.generator.oot.hints.importance import TO_WIN, Importance, importance_in
from moonpearl.generator.oot.hints.mix import LOCATION_GROUPS
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.hints.subjects import Subjects
from moonpearl.generator.oot.hints.texts import text_faults
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.generator.oot.places import DUNGEON_AREAS
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import Claim, Hint, World

_PATHS = ("woth", "path_of_gold")
_PAIRS = ("dual", "dual_always")
_NAME_AN_AREA = (*_PATHS, "goal", "item", "named-item", "random")
_NAME_A_LOCATION = (*_NAME_AN_AREA, *_PAIRS, "always", *LOCATION_GROUPS)


def _spots_named(hint: Hint, slot: int) -> list[Spot]:
    return [(claim.world or slot, claim.location) for claim in (hint.claim, *hint.claim.also) if claim.location]


def _is_well_formed(hint: Hint, subjects: Subjects) -> bool:
    claim, kind = hint.claim, hint.kind
    if kind in _NAME_A_LOCATION:
        may_pair = kind in _PAIRS or (kind in LOCATION_GROUPS and subjects.mix.pairs_up)
        return len(claim.also) <= may_pair and all(
            each.item is not None
            and (each.area is not None) == (kind in _NAME_AN_AREA)
            and (each.location in subjects.hintable if each.world is None else kind == "named-item" and each.location)
            for each in (claim, *claim.also)
        )
    if kind in ("entrance", "entrance_always"):
        return claim.entrance is not None and claim == Claim(entrance=claim.entrance, target=claim.target or "")
    forms = {
        "foolish": Claim(area=claim.area or ""),
        "important_check": Claim(area=claim.area or "", count=claim.count),
    }
    return kind == "trial" or claim == forms.get(kind, Claim())


def _is_true(hint: Hint, world: World, subjects: Subjects, importance: Importance) -> bool:
    claim, settings, spot = hint.claim, world.settings, (world.slot, hint.claim.location or "")
    locations = tuple(location for _, location in _spots_named(hint, world.slot))
    match hint.kind:
        case "trial":
            return claim in [clue.claim for clue in trial_clues(world, subjects.mix.joins_trials)]
        case "always":
            return claim.location in subjects.always
        case "dual" | "dual_always":
            return any(locations == phrases().pairs[name].at for name in subjects.pairs(hint.kind))
        case "woth":
            return not settings["triforce_hunt"] and importance.is_major(spot) and bool(importance.required([spot]))
        case "path_of_gold":
            return settings["triforce_hunt"] and importance.is_major(spot) and bool(importance.locking_gold([spot]))
        case "goal":
            goal = importance.goals_of(claim.owner or world.slot).get(claim.target or "")
            return goal is not None and importance.is_major(spot) and importance.leads_to(goal, spot)
        case "foolish" | "important_check":
            if (spots := importance.areas_of(world.slot).get(claim.area or "")) is None:
                return False
            return (
                importance.is_foolish(spots) if hint.kind == "foolish" else importance.majors_in(spots) == claim.count
            )
        case "item":
            return importance.is_major(spot)
        case group if group in LOCATION_GROUPS:
            return not set(locations).isdisjoint(subjects.members(group))
    return hint.kind in ("entrance", "entrance_always", "named-item", "random", "junk")


def _overlap_faults(world: World, subjects: Subjects) -> Iterator[str]:
    """Copies of a hint share a kind and a claim. Hints are stored in the order in which they were chosen."""
    told: dict[tuple[str, Claim], Hint] = {}
    for hint in world.hints:
        told.setdefault((hint.kind, hint.claim), hint)
    for (_, location), count in Counter(
        spot for hint in told.values() for spot in _spots_named(hint, world.slot)
    ).items():
        if count > 1:
            yield f"{count} different hints point at {location}"
    foolish = set()
    for hint in told.values():
        if hint.kind == "foolish":
            foolish.add(hint.claim.area)
        for slot, location in _spots_named(hint, world.slot):
            if slot == world.slot and subjects.areas[location] in foolish:
                yield f"a hint points at {location}, in an area already called foolish"
    dungeons = Counter("woth" if kind in _PATHS else kind for kind, claim in told if claim.area in DUNGEON_AREAS)
    for kind, most in subjects.mix.quotas.items():
        if dungeons[kind] > most:
            yield f"{dungeons[kind]} {kind} hints name dungeons, and at most {most} may"


def _aim_of(hint: Hint, slot: int, importance: Importance) -> Aim | None:
    """Return what a hint says that its item is needed for."""
    if hint.kind == "goal":
        goal = importance.goals_of(hint.claim.owner or slot).get(hint.claim.target or "")
        return goal and goal.aim
    return importance.all_gold if hint.kind == "path_of_gold" else TO_WIN if hint.kind == "woth" else None


def _whole_seed_faults(worlds: list[World], multiverse: Multiverse, importance: Importance) -> Iterator[str]:
    """Do the playthroughs for every world of this game at once."""
    asked: list[tuple[Aim, Spot]] = []
    keys: dict[Spot, list[list[Spot]]] = {}
    for world in worlds:
        if not world.hints or world.settings["logic_rules"] == "none":
            continue
        areas, subjects = importance.areas_of(world.slot), Subjects(world, multiverse)
        for hint in world.hints:
            if not _is_well_formed(hint, subjects):
                continue
            if hint.kind == "foolish":
                asked += [(TO_WIN, spot) for spot in importance.doubts(areas.get(hint.claim.area or "", ())) or ()]
            for spot in filter(importance.is_major, _spots_named(hint, world.slot)):
                if aim := _aim_of(hint, world.slot, importance):
                    asked.append((aim, spot))
                keys.setdefault(spot, []).append([(world.slot, hint.spot), (world.slot, READING_CONDITION)])
    spare = [spot for aim, spot in asked if aim == TO_WIN and not importance.needs.is_evident(aim, spot)]
    played = play_restrained(multiverse, keys, spare)
    if played.won_without_spare:
        # The hints' rules ask no more of a player than the seed's own, under which this was played.
        importance.needs.note_won_without(spare)
    importance.needs.prove(asked)
    for slot, location in played.locked_away:
        owner = f" of {multiverse.worlds[slot].name}" if len(multiverse.worlds) > 1 else ""
        yield f"no hint about {location}{owner} can be read before its item is needed"


def hint_faults(world: World, multiverse: Multiverse) -> Iterator[str]:
    yield from text_faults(world, multiverse)
    stones = set() if world.settings["hints"] == "none" else STONES.keys()
    spots = {hint.spot for hint in world.hints}
    yield from (f"{stone} has no hint" for stone in sorted(stones - spots))
    yield from (f"no hint can stand at {spot}" for spot in sorted(spots - stones))
    worlds = [other for other in multiverse.worlds.values() if other.game == world.game]
    if not any(other.hints for other in worlds):
        return
    importance, subjects = importance_in(multiverse), Subjects(world, multiverse)
    if world is worlds[0]:
        yield from _whole_seed_faults(worlds, multiverse, importance)
    sound = [hint for hint in world.hints if _is_well_formed(hint, subjects)]
    for hint in world.hints:
        if hint not in sound or not _is_true(hint, world, subjects, importance):
            yield f"the hint at {hint.spot} is no true {hint.kind} hint: {hint.text}"
    if len(sound) == len(world.hints):
        yield from _overlap_faults(world, subjects)
