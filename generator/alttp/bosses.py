"""Deals the bosses to their rooms, and checks a stored deal."""

from collections import Counter
from collections.abc import Iterator, Mapping

from moonpearl.model.alttp.bosses import ARENAS, BOSSES, Boss
from moonpearl.model.streams import Stream

_ORIGINAL = [arena.boss for arena in ARENAS.values()]


def shuffle_bosses(mode: str, stream: Stream) -> dict[str, Boss]:
    if mode == "none":
        return {}
    if mode == "random":
        return {name: stream.choice(arena.allowed) for name, arena in ARENAS.items()}
    bosses = _ORIGINAL if mode == "simple" else [*BOSSES, *stream.sample(BOSSES, len(ARENAS) - len(BOSSES))]
    # About one deal in eight fits. Dealing again keeps those that do equally likely.
    while True:
        dealt = dict(zip(ARENAS, stream.shuffled(bosses), strict=True))
        if all(boss not in ARENAS[name].barred for name, boss in dealt.items()):
            return dealt


def boss_faults(mode: str, bosses: Mapping[str, Boss]) -> Iterator[str]:
    if mode == "none":
        yield from (f"the boss of {name} must not move" for name, boss in bosses.items() if not _is_home(name, boss))
        return
    if bosses.keys() != ARENAS.keys():
        yield "the rolls do not name one boss for each boss room"
        return
    yield from (f"{boss} cannot stand in {name}" for name, boss in bosses.items() if boss in ARENAS[name].barred)
    counts = Counter(bosses.values())
    if (mode == "simple" and counts != Counter(_ORIGINAL)) or (mode == "full" and len(counts) < len(BOSSES)):
        yield f"the bosses are not those of boss_shuffle: {mode}"


def _is_home(arena: str, boss: Boss) -> bool:
    return arena in ARENAS and ARENAS[arena].boss == boss
