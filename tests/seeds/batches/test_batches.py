import os
import signal
import subprocess
import sys

import psutil
import pytest

from moonpearl.model.errors import CheckFailed
from moonpearl.seeds.workers import on_cores
from tests.seeds.batches.support import BATCH, contents, until


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("stop", ["kill", "ctrl-c"][: 1 if sys.platform == "win32" else 2])
def test_a_stopped_batch_leaves_no_worker_and_resumes_to_the_same_bytes(cli, tmp_path, stop):
    out = tmp_path / "stopped"
    command = [sys.executable, "-m", "moonpearl", *map(str, BATCH), "--count", "9999", "--jobs", "2", "--out", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as batch:
        try:
            until(lambda: len(list(out.glob("[0-9]*"))) >= 3)
            workers = psutil.Process(batch.pid).children(recursive=True)
            batch.kill() if stop == "kill" else batch.send_signal(signal.SIGINT)
            assert "Traceback" not in batch.communicate(timeout=180)[1]
        finally:
            batch.kill()
    assert len(workers) >= 2
    until(lambda: all(map(has_ended, workers)))

    finished = [int(path.name) for path in out.glob("[0-9]*")]
    assert len(finished) < 9999
    count = max(finished) + 2
    resumed = cli("generate", "--game", "golden_sun", "--count", count, "--jobs", 1, "--out", out)
    assert f"kept {len(finished)} from an earlier run: numbers 1 to {count}." in resumed.out
    cli(*BATCH, "--count", count, "--jobs", 1, "--out", tmp_path / "whole")
    assert contents(out) == contents(tmp_path / "whole")


def test_a_worker_that_dies_is_an_error_with_a_remedy():
    with pytest.raises(CheckFailed, match="`jobs` to 1"), on_cores(os._exit, [1, 1], 2) as results:
        list(results)


def test_a_seed_that_lacks_its_last_file_is_made_again(cli, tmp_path):
    batch = (*BATCH, "--count", 2, "--jobs", 1, "--out", tmp_path)
    cli(*batch)
    whole = contents(tmp_path)
    (tmp_path / "2" / "seed.json").unlink()
    assert "kept 1 " in cli(*batch).out
    assert contents(tmp_path) == whole


def test_a_batch_is_known_by_its_settings_and_not_their_order_or_file(cli, tmp_path):
    def run(table, *settings):
        (tmp_path / table[0]).write_text(f"game: golden_sun\nship: {{vanilla: {table[1]}, from_start: 1}}\n")
        flags = ["--random-settings", tmp_path / table[0], *(f"--set={each}" for each in settings)]
        return cli("generate", *flags, "--count", 1, "--out", tmp_path / "out")

    assert run(("a.yaml", 1), "hints=off", "basic_skips=on").status == 0
    assert "kept 1 " in run(("b.yaml", 1), "basic_skips=yes", "hints=no").out
    assert "other settings" in run(("a.yaml", 2), "hints=off", "basic_skips=on").err


def test_force_leaves_no_seed_of_the_old_settings_to_be_resumed(cli, tmp_path):
    out, new = tmp_path / "out", (*BATCH, "--set", "ship=from_start", "--jobs", 1)
    cli(*BATCH, "--count", 3, "--jobs", 1, "--out", out)
    (out / "2" / "notes.txt").write_text("mine")
    before = contents(out)
    hopeless = ("--set", "plando_items={Air's Rock - Flora: Reveal, Air's Rock - Reveal: Reveal}")
    assert cli(*new, *hopeless, "--count", 1, "--force", "--out", out).err.startswith("error: Seed 1: ")
    assert contents(out) == before

    assert cli(*new, "--count", 1, "--force", "--out", out).status == 0
    assert "Wrote 2 verified" in cli(*new, "--count", 3, "--out", out).out
    cli(*new, "--count", 3, "--out", tmp_path / "fresh")
    assert contents(out) == contents(tmp_path / "fresh") | {"2/notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("file", "flags", "complaint"),
    [
        ("out/7/seed.json", [], "already exists"),
        ("out/7/room.sqlite", ["--force"], "holds a room"),
        ("out/batch.json", [], "is damaged"),
        ("out", ["--force"], "is a file"),
        ("other", ["--seed", 10**30], "from 0 to 10^30"),
    ],
)
def test_what_is_in_the_way_is_refused_and_kept(cli, tmp_path, file, flags, complaint):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text("mine")
    assert complaint in cli(*BATCH, "--count", 2, *flags, "--out", tmp_path / "out").err
    assert contents(tmp_path) == {file: b"mine"}
