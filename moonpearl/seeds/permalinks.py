"""A short text from which anyone can rebuild a seed."""

import base64
import hashlib
import re
import zlib
from functools import cache
from typing import Annotated

import msgspec

from moonpearl.games import generator_of
from moonpearl.generator.settings.common import complete, options_of
from moonpearl.generator.settings.request import Request
from moonpearl.generator.settings.schema import Choice, Toggle
from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB
from moonpearl.model.progress import Progress
from moonpearl.model.seed import MOST_WORLDS, Seed, Settings, World
from moonpearl.model.version import VERSION
from moonpearl.seeds.generation import Generated, default_name, generate_seed

_SHAPE = re.compile(r"mp(\d+(?:\.\d+)+)-([A-Za-z0-9_-]+)")
_LARGEST = 16 * MIB
_TAG_SIZE = 3


class _World(msgspec.Struct, array_like=True):
    name: str | None
    game: str
    tags: bytes
    """A tag for each choice or switch that is not at its default."""
    others: msgspec.Raw
    """The other settings, unpacked one world at a time: a byte here can take seventy in memory."""
    secret: bool


class _Link(msgspec.Struct, array_like=True):
    number: Annotated[bytes, msgspec.Meta(max_length=16)]
    seed_id: str
    worlds: Annotated[list[_World], msgspec.Meta(min_length=1, max_length=MOST_WORLDS)]


def _tag(name: str, value: object) -> bytes:
    """A hash, unlike a position, stays the same when a release adds settings."""
    return hashlib.sha256(f"{name}={value}".encode()).digest()[:_TAG_SIZE]


@cache
def _tagged_settings(game: str) -> dict[bytes, tuple[str, object]]:
    return {
        _tag(option.name, value): (option.name, value)
        for option in options_of(generator_of(game))
        if isinstance(option, Choice | Toggle)
        for value in (option.values if isinstance(option, Choice) else (False, True))
    }


def _packed(world: World) -> _World:
    defaults, known = complete(generator_of(world.game), {}), _tagged_settings(world.game)
    tags, others = b"", {}
    for name, value in world.settings.items():
        if value != defaults[name]:
            if known.get(tag := _tag(name, value)) == (name, value):
                tags += tag
            else:
                others[name] = value
    player = None if world.name == default_name(world.slot) else world.name
    return _World(player, world.game, tags, msgspec.Raw(msgspec.msgpack.encode(others)), world.secret_settings)


def _request(world: _World) -> Request:
    known = _tagged_settings(world.game)
    tags = [world.tags[start : start + _TAG_SIZE] for start in range(0, len(world.tags), _TAG_SIZE)]
    if not all(tag in known for tag in tags):
        raise BadInput("This permalink has a setting that this Moonpearl lacks. Upgrade, or ask for a .pearl.")
    if len(world.others) > MIB:
        raise BadInput("This permalink passes the limit of 1 MiB for one world's settings. Ask for a .pearl.")
    try:
        changes = dict(known[tag] for tag in tags) | msgspec.msgpack.decode(world.others, type=Settings)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput("This permalink's settings are damaged. Ask for it again, or for a .pearl.") from error
    return Request(world.name, world.game, complete(generator_of(world.game), changes), world.secret)


def permalink_of(seed: Seed) -> str:
    if seed.race:
        raise BadInput("A race has no permalink, as it would give the seed away. Share the .pearl files.")
    link = _Link(int(seed.number).to_bytes(16).lstrip(b"\0"), seed.id, [_packed(world) for world in seed.worlds])
    packed = zlib.compress(msgspec.msgpack.encode(link), 9)
    return f"mp{seed.version}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _parse(text: str) -> tuple[str, _Link]:
    damaged = "This permalink is damaged or cut short. Copy the whole of it again: it starts with `mp` and a version."
    # Chat programs wrap long lines.
    if not (match := _SHAPE.fullmatch("".join(text.split()))):
        raise BadInput(damaged)
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(base64.urlsafe_b64decode(match[2] + "=="), _LARGEST)
        link = msgspec.msgpack.decode(data, type=_Link)
    except (zlib.error, ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(damaged if match[1] == VERSION else _needs(match[1])) from error
    if not unpacker.eof or unpacker.unused_data:
        raise BadInput(damaged)
    return match[1], link


def _needs(version: str) -> str:
    return (
        f"This permalink needs Moonpearl {version[:20]}, and this is {VERSION}, which makes other seeds. Ask for a "
        f".pearl, which every later release opens. Or check out release {version[:20]}, and install it in an "
        "environment of its own with `python3 -m venv old && old/bin/pip install .`"
    )


def rebuild(permalink: str, progress: Progress | None = None) -> Generated:
    version, link = _parse(permalink)
    try:
        requests = [_request(world) for world in link.worlds]
        generated = generate_seed(requests, int.from_bytes(link.number), progress=progress)
    except BadInput as error:
        if version == VERSION:
            raise
        raise BadInput(_needs(version)) from error
    if generated.seed.id != link.seed_id:
        differs = f"This permalink gives seed {generated.seed.id}, not {link.seed_id[:20]}. Ask its maker for a .pearl."
        raise BadInput(differs if version == VERSION else _needs(version))
    return generated
