"""A short text from which anyone can rebuild a seed."""

import base64
import hashlib
import re
import zlib
from functools import cache
from typing import Annotated

import msgspec

from moonpearl import games
from moonpearl.games import generator_of
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.common import complete, options_of
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.generator.settings.schema import Choice, Toggle
from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB
from moonpearl.model.progress import Progress
from moonpearl.model.seed import MOST_WORLDS, Seed, Settings, World
from moonpearl.model.version import VERSION
from moonpearl.seeds.generation import Generated, default_name, generate_seed, settings_stream

_SHAPE = re.compile(r"mp(\d+(?:\.\d+)+)-([A-Za-z0-9_-]+)")
_LARGEST = 16 * MIB
_TAG_SIZE = 3
_MOST_WORLDS_BY_PRESET = 8
_ID_CHARACTERS = 4
_NO_OTHERS = msgspec.Raw(msgspec.msgpack.encode({}))
_UNTAGGED_RELEASES = {"0.1.0": "bb62a91"}
_ZLIB_START = b"\x78"


class _World(msgspec.Struct, array_like=True):
    name: str | None
    game: str | int
    """As a number, it stands for a game and its preset if any, from which the settings below differ."""
    tags: bytes = b""
    """A tag for each choice or switch that is not at its default."""
    others: msgspec.Raw = _NO_OTHERS
    """The other settings, unpacked one world at a time: a byte here can take seventy in memory."""
    secret: bool = False


class _Link(msgspec.Struct, array_like=True):
    number: Annotated[bytes, msgspec.Meta(max_length=16)]
    id_start: Annotated[str, msgspec.Meta(min_length=_ID_CHARACTERS)]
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


def _preset_number(game: str, preset: str | None) -> int:
    return games.GAMES.index(game) << 24 | int.from_bytes(_tag("preset", preset))


def _game_and_preset(world: _World) -> tuple[str, str | None]:
    if isinstance(world.game, str):
        return world.game, None
    for game in games.GAMES[world.game >> 24 :][:1]:
        for preset in (None, *presets_of(generator_of(game))):
            if _preset_number(game, preset) == world.game:
                return game, preset
    raise BadInput("This permalink has a preset that this Moonpearl lacks. Upgrade, or ask for a .pearl.")


def _starting_point(game: str, preset: str | None, number: int, slot: int) -> Settings:
    if preset is None:
        return complete(generator_of(game), {})
    return resolve(Request(None, game, preset=preset), generator_of(game), settings_stream(number, slot))[0]


def _packed_from(preset: str | None, world: World, number: int) -> _World:
    start, known = _starting_point(world.game, preset, number, world.slot), _tagged_settings(world.game)
    tags, others = b"", {}
    for name, value in world.settings.items():
        if value != start.get(name):
            if known.get(tag := _tag(name, value)) == (name, value):
                tags += tag
            else:
                others[name] = value
    return _World(
        None if world.name == default_name(world.slot) else world.name,
        _preset_number(world.game, preset),
        tags,
        msgspec.Raw(msgspec.msgpack.encode(others)) if others else _NO_OTHERS,
        world.secret_settings,
    )


def _trimmed(world: _World) -> tuple[object, ...]:
    """Leave out the fields after the game where all are at their defaults."""
    fields = msgspec.structs.astuple(world)
    return fields[:2] if world == _World(world.name, world.game) else fields


def _packed(world: World, number: int, tries_presets: bool) -> _World:
    """Many worlds compress well without presets, and trying each for each world would be slow."""
    presets = presets_of(generator_of(world.game)) if tries_presets else {}
    packings = [_packed_from(preset, world, number) for preset in (None, *presets)]
    return min(packings, key=lambda packed: len(msgspec.msgpack.encode(_trimmed(packed))))


def _request(world: _World, number: int, slot: int) -> Request:
    game, preset = _game_and_preset(world)
    known = _tagged_settings(game)
    tags = [world.tags[start : start + _TAG_SIZE] for start in range(0, len(world.tags), _TAG_SIZE)]
    if not all(tag in known for tag in tags):
        raise BadInput("This permalink has a setting that this Moonpearl lacks. Upgrade, or ask for a .pearl.")
    if len(world.others) > MIB:
        raise BadInput("This permalink passes the limit of 1 MiB for one world's settings. Ask for a .pearl.")
    try:
        changes = dict(known[tag] for tag in tags) | msgspec.msgpack.decode(world.others, type=Settings)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput("This permalink's settings are damaged. Ask for it again, or for a .pearl.") from error
    settings = complete(generator_of(game), _starting_point(game, preset, number, slot) | changes)
    return Request(world.name, game, settings, world.secret)


def has_permalink(seed: Seed) -> bool:
    return seed.number.isdecimal() and not (seed.race or seed.amended)


def _check_byte(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:1]


def _as_text(version: str, packed: bytes) -> str:
    return f"mp{version}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _permalink_for_its_release(seed: Seed) -> str:
    """Spell out every setting, in the form that 0.1.0 reads too, since another release has other defaults."""
    worlds = [[world.name, world.game, b"", world.settings, world.secret_settings] for world in seed.worlds]
    link = [int(seed.number).to_bytes(16).lstrip(b"\0"), seed.id, worlds]
    return _as_text(seed.version, zlib.compress(msgspec.msgpack.encode(link), 9))


def permalink_of(seed: Seed) -> str:
    if not has_permalink(seed):
        raise BadInput("A race or an amended seed has no permalink. Share the .pearl files.")
    number = int(seed.number)
    if seed.version != VERSION:
        return _permalink_for_its_release(seed)
    worlds = [_packed(world, number, len(seed.worlds) <= _MOST_WORLDS_BY_PRESET) for world in seed.worlds]
    plain = msgspec.msgpack.encode(
        [number.to_bytes(16).lstrip(b"\0"), seed.id[:_ID_CHARACTERS], list(map(_trimmed, worlds))]
    )
    packed = min(plain + _check_byte(plain), zlib.compress(plain, 9), key=len)
    return _as_text(VERSION, packed)


def _unpacked(packed: bytes) -> bytes:
    if packed.startswith(_ZLIB_START):
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(packed, _LARGEST)
        is_whole = unpacker.eof and not unpacker.unused_data
    else:
        data = packed[:-1]
        is_whole = packed[-1:] == _check_byte(data)
    if not is_whole:
        raise ValueError("not whole")
    return data


def _parse(text: str) -> tuple[str, _Link]:
    damaged = "This permalink is damaged or cut short. Copy the whole of it again: it starts with `mp` and a version."
    # Chat programs wrap long lines.
    if not (match := _SHAPE.fullmatch("".join(text.split()))):
        raise BadInput(damaged)
    try:
        return match[1], msgspec.msgpack.decode(_unpacked(base64.urlsafe_b64decode(match[2] + "==")), type=_Link)
    except (zlib.error, ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(damaged if match[1] == VERSION else _needs(match[1])) from error


def first_game(permalink: str) -> str:
    return _game_and_preset(_parse(permalink)[1].worlds[0])[0]


def _needs(version: str) -> str:
    revision = _UNTAGGED_RELEASES.get(version, f"v{version[:20]}")
    return (
        f"This permalink needs Moonpearl {version[:20]}, and this is {VERSION}, which makes other seeds. Ask for a "
        ".pearl, which every later release opens. Or install that release beside this one: in a clone of Moonpearl, "
        f"run `git checkout {revision} && python3 -m venv old && old/bin/pip install .`, and use old/bin/moonpearl."
    )


def rebuild(permalink: str, progress: Progress | None = None) -> Generated:
    version, link = _parse(permalink)
    try:
        number = int.from_bytes(link.number)
        requests = [_request(world, number, slot) for slot, world in enumerate(link.worlds, 1)]
        generated = generate_seed(requests, number, progress=progress)
    except BadInput as error:
        if version == VERSION:
            raise
        raise BadInput(_needs(version)) from error
    if not generated.seed.id.startswith(link.id_start):
        differs = f"This permalink gives seed {generated.seed.id}, which its maker did not get. Ask for a .pearl."
        raise BadInput(differs if version == VERSION else _needs(version))
    return generated
