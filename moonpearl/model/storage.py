"""The `seed.json` and `.pearl` formats."""

import codecs
import hashlib
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from moonpearl.model.errors import BadInput, refuse_newer
from moonpearl.model.files import MIB, read_limited
from moonpearl.model.identity import SEED_ID
from moonpearl.model.migrations import migrate
from moonpearl.model.names import check_names
from moonpearl.model.race_ids import matches_its_id
from moonpearl.model.remedies import Give, Run
from moonpearl.model.seed import FORMAT, MOST_WORLDS, Pearl, Player, Seed, World

JSON_ERRORS = (msgspec.DecodeError, UnicodeError, RecursionError)
"""All that msgspec raises for bad input: broken text and deep nesting are not its own kind of error."""
T = TypeVar("T")

RACE_PEARL_FORMAT = 2
LARGEST_SEED = 256 * MIB
_LARGEST_WORLD = 16 * MIB
MOST_VALUES = 4_000_000
"""Several times what the most worlds need. Three bytes of JSON can take eighty in memory."""


class Versioned(msgspec.Struct):
    format: int


class SealedSeed(msgspec.Struct):
    format: int
    id: str
    commitment: str
    """The SHA-256 of the `seed.json` inside."""
    box: bytes


class _Kind(msgspec.Struct):
    commitment: str | None = None
    sha256: str | None = None


class _PearlFile(msgspec.Struct, omit_defaults=True):
    format: int
    sha256: str
    pearl: bytes
    """Stored as base64, so that opening the file in an editor spoils nothing."""
    id: str = ""
    """A race's. Its `pearl` is compressed, and masked with a stream drawn from this."""


def _decode(data: bytes, shape: type[T], source: str, what: str) -> T:
    if len(data) > MOST_VALUES and sum(map(data.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise BadInput(f"{source} passes the limit of {MOST_VALUES:,} values for a {what}. Is it the right file?")
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=shape)
    except JSON_ERRORS as error:
        raise BadInput(f"{source} is damaged or is not a {what} ({error}). Get a fresh copy.") from error


def _check_format(data: bytes, source: str, what: str, newest: int = FORMAT) -> None:
    found = _decode(data, Versioned, source, what).format
    refuse_newer(source, found, newest)
    if found < 1:
        raise BadInput(f"{source} is damaged: there is no format {found}. Get a fresh copy.")


def _check_players(seed_id: str, players: list[World] | list[Player], worlds: list[World], source: str) -> None:
    slots = range(1, len(players) + 1)
    if not SEED_ID.fullmatch(seed_id):
        fault = "its id is not 1 to 15 letters and digits"
    elif not 1 <= len(players) <= MOST_WORLDS:
        fault = f"it has {len(players)} worlds, and the limit is 1 to {MOST_WORLDS}"
    elif [player.slot for player in players] != list(slots) or any(world.slot not in slots for world in worlds):
        fault = "its slots do not count up from 1"
    elif any(placed.owner not in slots for world in worlds for placed in world.placements.values()):
        fault = "an item belongs to a slot that is not in it"
    else:
        return check_names(player.name for player in players)
    raise BadInput(f"{source} is damaged: {fault}. Get a fresh copy.")


def encode_seed(seed: Seed) -> bytes:
    return msgspec.json.format(msgspec.json.encode(seed), indent=1) + b"\n"


def decode_seed(data: bytes, source: str) -> Seed:
    if data.startswith(b"PK\x03\x04"):
        raise BadInput(f"{source} is a zip, such as the players' files, and not a seed. Choose the seed.json.")
    kind = _decode(data, _Kind, source, "seed")
    if kind.commitment:
        raise BadInput(
            f"{source} is a sealed race seed.", Give("key", when="To host it"), Run("unseal", when="After the race")
        )
    if kind.sha256:
        raise BadInput(f"{source} is one player's .pearl file, not a seed. Pass the seed.json made with it.")
    _check_format(data, source, "seed")
    seed = _decode(data, Seed, source, "seed")
    _check_players(seed.id, seed.worlds, seed.worlds, source)
    migrate(seed.worlds, seed.worlds)
    return seed


def read_seed(path: Path) -> Seed:
    return decode_seed(read_limited(path, LARGEST_SEED, "seed"), str(path))


def read_sealed(path: Path) -> SealedSeed:
    data = read_limited(path, LARGEST_SEED, "sealed seed")
    _check_format(data, str(path), "sealed seed")
    return _decode(data, SealedSeed, str(path), "sealed seed")


def _masked(data: bytes, seed_id: str) -> bytes:
    """Its own inverse. It is a hurdle and no secret, as anyone who can patch can undo it."""
    mask = hashlib.shake_256(b"race pearl " + seed_id.encode()).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))


def encode_pearl(pearl: Pearl) -> bytes:
    body, version, mask = msgspec.json.encode(pearl), FORMAT, ""
    if pearl.race:
        version, mask = RACE_PEARL_FORMAT, pearl.seed_id
        body = _masked(zlib.compress(body), mask)
    return msgspec.json.encode(_PearlFile(version, hashlib.sha256(body).hexdigest(), body, mask)) + b"\n"


def _unmasked(file: _PearlFile, source: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(_masked(file.pearl, file.id), _LARGEST_WORLD)
    except zlib.error as error:
        cause = f"{source} has format {file.format}, but not its contents."
        raise BadInput(f"{cause} Upgrade Moonpearl, or get a fresh copy.") from error


def decode_pearl(data: bytes, source: str) -> Pearl:
    _check_format(data, source, ".pearl file", RACE_PEARL_FORMAT)
    file = _decode(data, _PearlFile, source, ".pearl file")
    if hashlib.sha256(file.pearl).hexdigest() != file.sha256:
        raise BadInput(f"{source} is damaged: its checksum does not match. Get a fresh copy.")
    body = _unmasked(file, source) if file.format == RACE_PEARL_FORMAT else file.pearl
    pearl = _decode(body, Pearl, source, ".pearl file")
    _check_players(pearl.seed_id, pearl.players, [pearl.world], source)
    if not matches_its_id(pearl):
        raise BadInput(f"{source} has been edited: it is not a world of the race {pearl.seed_id}. Get a fresh copy.")
    migrate([pearl.world], pearl.players)
    return pearl


def read_pearl(path: Path) -> Pearl:
    return decode_pearl(read_limited(path, LARGEST_SEED, ".pearl file"), str(path))
