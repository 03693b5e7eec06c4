import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from moonpearl.model.storage import read_pearl, read_seed
from tests.support.needs import ROOT

SEED = ("generate", "--game", "alttp", "--seed", 5)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def test_a_seed_is_written_verified_and_explained(cli, tmp_path):
    made = cli(*SEED, "--set", "entrances=crossed", "--out", tmp_path / "run")
    assert (made.status, "Icons" in made.out) == (0, True)
    assert {path.name for path in contents(tmp_path / "run")} == {
        "seed.json",
        "Player1.pearl",
        "spoiler.txt",
        "spoiler.html",
    }
    assert all(
        part in (tmp_path / "run/spoiler.txt").read_text() for part in ("Sphere 1", "\nEntrances\n", "\nHints\n")
    )
    assert json.loads(cli("verify", tmp_path / "run/seed.json", "--json").out)["ok"] is True
    assert "find Spike Cave  [Hammer and (" in cli("explain", tmp_path / "run/seed.json", "spike-cave").out
    assert "Did you mean 'Spike Cave'" in cli("explain", tmp_path / "run/seed.json", "spiek cave").err


def test_the_bytes_do_not_depend_on_the_hash_seed(tmp_path):
    for hash_seed in "12":
        flags = ["--players", "2", "--set", "entrances=insanity", "--set", "world=retro", "--out", tmp_path / hash_seed]
        command = [sys.executable, "-m", "moonpearl", *map(str, (*SEED, *flags))]
        subprocess.run(command, check=True, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_an_earlier_seed_or_room_is_kept(cli, tmp_path):
    cli(*SEED, "--players", 2, "--out", tmp_path)
    with zipfile.ZipFile(tmp_path / "players.zip") as archive:
        assert archive.namelist() == ["how-to-join.txt", "Player1.pearl", "Player2.pearl"]
    before = contents(tmp_path)
    assert "--force" in cli(*SEED, "--out", tmp_path).err
    (tmp_path / "room.sqlite").touch()
    assert "holds a room" in cli(*SEED, "--out", tmp_path, "--force").err
    (tmp_path / "room.sqlite").unlink()
    assert contents(tmp_path) == before
    assert cli(*SEED, "--out", tmp_path, "--force").status == 0
    assert not (tmp_path / "Player2.pearl").exists()


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_a_stopped_write_leaves_nothing(cli, tmp_path, monkeypatch, stop):
    write = Path.write_bytes

    def fail_late(path, data):
        if path.suffix == ".pearl":
            raise stop
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fail_late)
    assert cli(*SEED, "--out", tmp_path / "run").status != 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--jobs", 2], "--jobs does nothing without --count"),
        (["--key", "k"], "--key does nothing without --race"),
        (["--race"], "Leave out --seed"),
        (["--count", 2, "--rom", "x"], "--count cannot be used with --rom"),
        (["--count", 0], "A batch has 1 to"),
        (["--players", 256], "1 to 255 worlds"),
        (["--permalink", "x"], "--permalink cannot be used with --game"),
    ],
)
def test_flags_that_clash_are_refused(cli, tmp_path, flags, complaint):
    refused = cli(*SEED, *flags, "--out", tmp_path / "run")
    assert (refused.status, complaint in refused.err, (tmp_path / "run").exists()) == (2, True, False)


def test_a_seed_without_logic_is_labelled(cli, tmp_path):
    assert "UNPROVED" in cli(*SEED, "--set", "logic=none", "--out", tmp_path).out
    assert "UNPROVED" in cli("verify", tmp_path / "seed.json").out
    assert "UNPROVED" in (tmp_path / "spoiler.txt").read_text()


def test_the_presets_generate(cli, tmp_path):
    for preset in ("default", "beginner", "crosskeys", "nightmare"):
        made = cli(*SEED, "--preset", preset, "--out", tmp_path / preset)
        assert made.status == 0
    assert len(read_seed(tmp_path / "nightmare/seed.json").worlds[0].rolls["bosses"]) == 13
    assert read_seed(tmp_path / "crosskeys/seed.json").worlds[0].settings["accessibility"] == "items"


def test_a_permalink_rebuilds_its_seed_or_says_why_not(cli, tmp_path):
    made = cli(*SEED, "--set", "goal={pedestal: 1, fast_ganon: 1}", "--out", tmp_path / "a")
    link = made.out.split("Permalink: ")[1].split()[0]
    assert cli("generate", "--permalink", f" {link[:30]}\n{link[30:]}", "--out", tmp_path / "b").status == 0
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    for broken in (link[:-3], link[:30] + link[31:], "hello"):
        assert "damaged" in cli("generate", "--permalink", broken, "--out", tmp_path / "c").err
    assert "needs Moonpearl 99.0" in cli("generate", "--permalink", "mp99.0-abcd", "--out", tmp_path / "c").err


def test_a_batch_equals_single_runs_and_resumes(cli, tmp_path):
    batch = (*SEED, "--out", tmp_path / "batch")
    assert cli(*batch, "--count", 2, "--jobs", 2).status == 0
    assert "Wrote 1 verified seeds" in cli(*batch, "--count", 3).out
    cli("generate", "--game", "alttp", "--seed", 6, "--out", tmp_path / "one")
    assert contents(tmp_path / "batch/6") == contents(tmp_path / "one")
    assert "other settings" in cli(*batch, "--count", 3, "--set", "goal=pedestal").err


def test_a_race_is_sealed_until_it_is_unsealed(cli, tmp_path):
    run, key = tmp_path / "run", tmp_path / "race.key"
    race = ("generate", "--game", "alttp", "--race", "--out", run)
    assert "outside" in cli(*race, "--key", run / "race.key").err
    made = cli(*race, "--key", key)
    commitment = made.out.split("Commitment: ")[1].split()[0]
    assert "Permalink" not in made.out
    shared = contents(run)
    assert {path.name for path in shared} == {"seed.sealed", "Player1.pearl"}
    assert not any(b"Hookshot" in data for data in shared.values())
    pearl = read_pearl(run / "Player1.pearl")
    assert (pearl.race, {hint.claim.location for hint in [*pearl.world.hints, *pearl.world.texts]}) == (True, {None})
    assert "sealed race seed" in cli("explain", run / "seed.sealed", "Hobo").err
    assert cli("explain", run / "Player1.pearl", "Hobo").status == 2

    (tmp_path / "other.key").write_text("ab" * 32)
    (tmp_path / "short.key").write_text("abc")
    assert "does not open" in cli("unseal", run, "--key", tmp_path / "other.key").err
    assert "not a race key" in cli("unseal", run, "--key", tmp_path / "short.key").err
    assert cli("unseal", run, "--key", key, "--commitment", "0" * 64).status == 1
    assert contents(run) == shared
    key.write_text("\ufeff" + key.read_text().upper().replace("\n", "\r\n"), encoding="utf-8")
    assert cli("unseal", run, "--key", key, "--commitment", commitment).status == 0
    seed = read_seed(run / "seed.json")
    assert int(seed.number).bit_length() > 128
    assert seed.worlds[0].placements == pearl.world.placements


@pytest.mark.parametrize(
    ("damage", "status", "complaint"),
    [
        (lambda text: "\ufeff" + text.replace("\n", "\r\n"), 0, ""),
        (lambda text: text[:999], 2, "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), 2, "Upgrade Moonpearl"),
        (lambda text: text.replace('"owner": 1', '"owner": 9', 1), 2, "slot"),
        (lambda text: text.replace('"Player1"', '"../x"'), 2, "file name"),
        (lambda text: text.replace('"Hookshot"', '"\\u001b[2J"'), 1, "0 of \\x1b[2J"),
    ],
)
def test_stored_seeds(cli, tmp_path, damage, status, complaint):
    text = (ROOT / "tests/samples/seed-1.json").read_text("utf-8")
    (tmp_path / "seed.json").write_bytes(damage(text).encode())
    verdict = cli("verify", tmp_path / "seed.json")
    assert (verdict.status, complaint in verdict.err) == (status, True)


def test_a_stored_race_opens(cli, tmp_path):
    samples = ROOT / "tests/samples"
    sealed = shutil.copy(samples / "race-1.sealed", tmp_path)
    assert cli("unseal", sealed, "--key", samples / "race-1.key").status == 0


def test_the_demo_goes_the_whole_way(cli, tmp_path):
    shown = cli("demo", "--out", tmp_path)
    assert (shown.status, "not playable" in shown.out, "Both won" in shown.out) == (0, True, True)
