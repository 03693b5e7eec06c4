"""A race's id is a hash of what its racers play. So a `.pearl` that was edited is refused, or shows other icons."""

import base64
import hashlib
import re
from collections.abc import Sequence

import msgspec

from moonpearl.model.seed import Pearl, Player, World

_RACE_ID = re.compile(r"R[A-Z2-7]{14}")


def _digest(value: object) -> bytes:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).digest()


def world_digest(world: World) -> bytes:
    """Stored races depend on this staying as it is. Empty fields are left out, so that a release may add one."""
    return _digest({name: value for name, value in msgspec.to_builtins(world).items() if value})


def race_id(players: Sequence[Player], digests: Sequence[bytes]) -> str:
    return "R" + base64.b32encode(_digest([players, digests])).decode()[:14]


def is_race_id(seed_id: str) -> bool:
    """Other seeds, and the races of 0.1.0, have ids of ten characters."""
    return _RACE_ID.fullmatch(seed_id) is not None


def matches_its_id(pearl: Pearl) -> bool:
    if not is_race_id(pearl.seed_id):
        return True
    slot, digests = pearl.world.slot, pearl.world_digests
    return (
        pearl.race
        and digests[slot - 1 : slot] == [world_digest(pearl.world)]
        and race_id(pearl.players, digests) == pearl.seed_id
    )
