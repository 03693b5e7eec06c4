"""New melodies for the ocarina's songs."""

from collections.abc import Mapping
from itertools import permutations

from moonpearl.generator.game import DeadEnd
from moonpearl.model.oot.tables import MELODIES, OCARINA_BUTTONS, SONGS
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_CHANGED = {"off": (), "frog": SONGS[:6], "warp": SONGS[6:], "all": SONGS}
_TRIES = 100


def changed_songs(settings: Settings) -> tuple[str, ...]:
    return _CHANGED[settings["ocarina_songs"]]


def are_distinct(melodies: Mapping[str, str]) -> bool:
    """The game takes the first song that it hears, so none may lie inside another."""
    return not any(first in second for first, second in permutations(melodies.values(), 2))


def _melody(song: str, stream: Stream) -> str:
    """As in the original game, a frog's song is a phrase played twice, and a warp song is five to eight notes."""
    if song in _CHANGED["frog"]:
        return "".join(stream.sample(OCARINA_BUTTONS, 3)) * 2
    return "".join(stream.choice(OCARINA_BUTTONS) for _ in range(stream.between(5, 8)))


def draw_melodies(settings: Settings, stream: Stream) -> dict[str, str]:
    if not changed_songs(settings):
        return {}
    for _ in range(_TRIES):
        drawn = {song: _melody(song, stream) for song in changed_songs(settings)}
        melodies = MELODIES | drawn | (settings["plando_songs"] or {})
        if are_distinct(melodies) and all(len(set(melody)) > 1 for melody in drawn.values()):
            return melodies
    raise DeadEnd("one melody of plando_songs lies inside another song")


def melodies_fit(settings: Settings, melodies: Mapping[str, str]) -> bool:
    changed = changed_songs(settings)
    if not changed or melodies.keys() != MELODIES.keys():
        return not changed and not melodies
    return are_distinct(melodies) and all(
        4 <= len(melody) <= 8 and set(melody) <= set(OCARINA_BUTTONS) if song in changed else melody == MELODIES[song]
        for song, melody in melodies.items()
    )
