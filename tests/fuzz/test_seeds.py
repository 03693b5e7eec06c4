"""Seeds, `.pearl` files, sealed races and permalinks. Damage goes inside each checksum as well as around it."""

import asyncio
import base64
import hashlib
import json
import zlib
from contextlib import closing, suppress

import msgspec
from nacl.secret import SecretBox

from moonpearl.games import catalog_of
from moonpearl.model.storage import SealedSeed, decode_pearl, decode_seed, encode_pearl, encode_seed
from moonpearl.model.zips import zipped
from moonpearl.multiworld.room import Room
from moonpearl.roms.patching import PatchRequest, patch
from moonpearl.seeds.explaining import explain_location
from moonpearl.seeds.permalinks import _unpacked, permalink_of, rebuild
from moonpearl.seeds.races import open_seed
from moonpearl.seeds.verification import verify_seed
from tests.fuzz.damage import damaged_bytes, damaged_data, damaged_text, fuzz, works_or_is_refused
from tests.fuzz.samples import every_game, pearl_of, seed_of
from tests.support.live_seeds import small_seed
from tests.support.seeds import generated


def damaged_seed(draw, seed):
    data = damaged_data(draw, json.loads(encode_seed(seed)), lambda data: data["worlds"][0])
    return decode_seed(json.dumps(data).encode(), "seed.json")


def pearl_file(data):
    body = json.dumps(data).encode()
    return msgspec.json.encode({"format": 1, "sha256": hashlib.sha256(body).hexdigest(), "pearl": body})


@every_game
@fuzz(12)
def test_a_seed_to_verify(game, draw):
    with works_or_is_refused():
        assert all(verify_seed(damaged_seed(draw, seed_of(game))))


@every_game
@fuzz(5)
def test_a_seed_to_explain(game, draw):
    location = draw.choice(list(seed_of(game).worlds[0].placements))
    with works_or_is_refused():
        assert explain_location(damaged_seed(draw, seed_of(game)), location)


@fuzz(30)
def test_a_seed_to_host(tmp_path_factory, draw):
    async def open_room(seed):
        catalogs = {world.game: catalog_of(world.game) for world in seed.worlds}
        with closing(Room(seed, catalogs, tmp_path_factory.mktemp("room") / "room.sqlite")) as room:
            room.release(room.slots[1])
            assert not room.slots[1].missing

    with works_or_is_refused():
        asyncio.run(open_room(damaged_seed(draw, small_seed())))


@every_game
@fuzz(6)
def test_a_pearl_to_patch(game, tmp_path, draw):
    data = damaged_data(draw, json.loads(msgspec.json.encode(pearl_of(game))), lambda data: data["world"])
    with works_or_is_refused():
        patch(
            PatchRequest(
                world=decode_pearl(pearl_file(data), "Ann.pearl"), out=tmp_path / "blank", blank=True, force=True
            )
        )


@fuzz(50)
def test_the_bytes_of_a_seed_or_pearl(draw):
    with works_or_is_refused():
        assert decode_seed(damaged_bytes(draw, encode_seed(small_seed())), "seed.json").worlds
    pearl = pearl_of("golden_sun")
    with works_or_is_refused():
        assert decode_pearl(damaged_bytes(draw, encode_pearl(pearl)), "Ann.pearl") == pearl


@fuzz(100)
def test_a_sealed_race(tmp_path, draw):
    """Whoever seals a race chooses all that is in it."""
    seed, key = encode_seed(small_seed()), bytes(range(32))
    target = draw.choice(["names", "archive", "archive", "fields", "file", "key"])

    def maybe(part, damage, value):
        return damage(draw, value) if part == target else value

    names = maybe("names", damaged_data, ["seed.json", "spoiler.txt"])
    archive = maybe("archive", damaged_bytes, zipped({str(name)[:99]: seed for name in names}))
    box = bytes(SecretBox(key).encrypt(archive, bytes(24)))
    fields = json.loads(msgspec.json.encode(SealedSeed(1, "Small", hashlib.sha256(seed).hexdigest(), box)))
    file = json.dumps(maybe("fields", damaged_data, fields)).encode()
    (tmp_path / "sealed").write_bytes(maybe("file", damaged_bytes, file))
    (tmp_path / "key").write_bytes(maybe("key", damaged_bytes, key.hex().encode()))
    with works_or_is_refused():
        assert open_seed(tmp_path / "sealed", tmp_path / "key") == small_seed()


@fuzz(40)
def test_a_permalink(draw):
    seed = generated("ship=from_start", "local_items=Lash Pebble", "progression_balancing=3", game="golden_sun").seed
    link = permalink_of(seed)
    version, _, body = link.partition("-")
    packed = _unpacked(base64.urlsafe_b64decode(body + "=="))
    data = msgspec.msgpack.decode(packed)
    if draw.random() < 0.3:
        others = data[2][0][3]
        others[draw.choice(list(others))] = draw.choice([b"x", [b"x"], {1: 2}, {(1,): 2}, msgspec.msgpack.Ext(1, b"")])
    with suppress(OverflowError):
        packed = msgspec.msgpack.encode(damaged_data(draw, data))
    packed = draw.choice([packed, packed, damaged_bytes(draw, packed)])
    repacked = f"{version}-{base64.urlsafe_b64encode(zlib.compress(packed)).decode().rstrip('=')}"
    with works_or_is_refused():
        assert rebuild(draw.choice([repacked, repacked, damaged_text(draw, link)])).seed.id == seed.id
