import base64
import hashlib
import json
import shutil

import msgspec
import pytest

from moonpearl.model.race_ids import race_id, world_digest
from moonpearl.model.storage import encode_pearl, read_pearl
from moonpearl.seeds.stored_seeds import open_stored_seed
from tests.support.needs import ROOT
from tests.support.seeds import swap, where

RACE = ("generate", "--game", "alttp", "--race")


@pytest.fixture
def race(cli, tmp_path):
    assert cli(*RACE, "--out", tmp_path / "race").status == 0
    return tmp_path / "race"


def with_the_pearl_moved(race):
    pearl = read_pearl(race / "Player1.pearl")
    swap(pearl.world, where(pearl.world, "Moon Pearl"), where(pearl.world, "Hookshot"))
    return pearl


def as_format_1(pearl):
    body = msgspec.json.encode(pearl)
    return msgspec.json.encode({"format": 1, "sha256": hashlib.sha256(body).hexdigest(), "pearl": body})


@pytest.mark.parametrize("disguise", [{}, {"race": False}, {"world_digests": []}])
@pytest.mark.parametrize("encode", [encode_pearl, as_format_1])
def test_an_edited_world_is_refused(cli, race, disguise, encode):
    (race / "Player1.pearl").write_bytes(encode(msgspec.structs.replace(with_the_pearl_moved(race), **disguise)))
    patched = cli("patch", race / "Player1.pearl", "--blank", "--out", race / "rom")
    assert (patched.status, "has been edited" in patched.err) == (2, True)
    assert cli("unseal", race).status == 1


def test_an_edit_with_every_hash_redone_has_another_id_and_fails_the_unsealing(cli, race):
    pearl = with_the_pearl_moved(race)
    pearl.world_digests = [world_digest(pearl.world)]
    true_id, pearl.seed_id = pearl.seed_id, race_id(pearl.players, pearl.world_digests)
    (race / "Player1.pearl").write_bytes(encode_pearl(pearl))
    assert read_pearl(race / "Player1.pearl").seed_id != true_id
    unsealed = cli("unseal", race)
    assert (unsealed.status, "Player1.pearl is from another seed" in unsealed.err) == (1, True)


def test_a_plando_is_kept_from_racers_and_told_at_the_unsealing(cli, tmp_path):
    cli(*RACE, "--set", 'plando_items={"Library": "Hookshot"}', "--out", tmp_path)
    assert "plando_items" not in read_pearl(tmp_path / "Player1.pearl").world.settings
    unsealed = cli("unseal", tmp_path)
    assert (unsealed.status, "Player1's world had a plando" in unsealed.out) == (0, True)


def test_a_multiworld_race_has_no_bundle_and_no_readable_pearl(cli, tmp_path):
    cli(*RACE, "--players", 2, "--random-settings", "alttp-daily", "--out", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"Player1.pearl", "Player2.pearl", "seed.sealed"}
    body = base64.b64decode(json.loads((tmp_path / "Player1.pearl").read_bytes())["pearl"])
    assert b"Hookshot" not in body and not body.startswith((b"{", b"\x78\x9c"))


def test_a_race_locks_what_changes_the_games_speed(cli, race):
    patch = ("patch", race / "Player1.pearl", "--blank", "--out", race / "rom")
    refused = cli(*patch, "--menu-speed", "instant")
    assert (refused.status, "Leave out --menu-speed" in refused.err) == (2, True)
    assert cli(*patch, "--menu-speed", "normal", "--heart-beep", "off").status == 0


def test_a_bracket_round_is_sealed_races_with_their_keys_outside(cli, tmp_path):
    round_one = ("generate", "--game", "golden_sun", "--race", "--jobs", 1, "--out", tmp_path / "round")
    assert cli(*round_one, "--count", 2, "--key", tmp_path / "keys").status == 0
    first = (tmp_path / "round/1/seed.sealed").read_bytes()
    assert cli(*round_one, "--count", 3, "--key", tmp_path / "keys").status == 0
    assert (tmp_path / "round/1/seed.sealed").read_bytes() == first
    lines = [line.split() for line in (tmp_path / "round/commitments.txt").read_text().splitlines()]
    assert len({seed_id for _, seed_id, _ in lines}) == 3
    for number, seed_id, commitment in lines:
        key = tmp_path / f"keys/{number}-{seed_id}.key"
        assert cli("unseal", tmp_path / "round" / number, "--key", key, "--commitment", commitment).status == 0
    assert "secret number" in cli(*round_one, "--count", 2, "--seed", 5).err


@pytest.mark.parametrize("sample", ["race-format-1", "race-format-2"])
def test_a_stored_race_still_patches_and_unseals(cli, tmp_path, sample):
    race = shutil.copytree(ROOT / "tests/samples" / sample, tmp_path / "race")
    assert cli("patch", race / "Player1.pearl", "--blank", "--out", tmp_path / "rom").status == 0
    assert open_stored_seed(race, race / "race.key").id == read_pearl(race / "Player1.pearl").seed_id
    assert "These hold the sealed worlds: Player1.pearl" in cli("unseal", race, "--key", race / "race.key").out
