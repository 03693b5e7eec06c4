"""A real Dask scheduler and workers, each a process of its own, on loopback."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from distributed import Client

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.seeds import cluster
from moonpearl.seeds.batches import generate_batch
from moonpearl.seeds.settings import load_requests
from tests.seeds.batches.support import BATCH, contents, until

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
COUNT = 24


@pytest.fixture
def dask(tmp_path):
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        started.append(psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=tmp_path))
        return started[-1]

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.wait()


def address_in(path):
    with suppress(OSError, ValueError):
        return json.loads(path.read_text())["address"]


def test_a_cluster_gives_the_same_bytes_through_a_killed_worker_and_scheduler(cli, dask, tmp_path, monkeypatch):
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
    address = until(lambda: address_in(tmp_path / "scheduler.json"))
    worker = ("worker", address, "--no-nanny", "--nthreads", "2", "--local-directory", "scratch", "--name")
    workers = {name: dask(*worker, name) for name in ("steady", "doomed")}
    assert cli(*BATCH, "--count", COUNT + 2, "--jobs", 1, "--out", tmp_path / "local").status == 0
    requests, out = load_requests(game="golden_sun"), tmp_path / "cluster"
    # Most of the batch is then still to be handed out when its first seed arrives.
    monkeypatch.setattr(cluster, "_IN_FLIGHT", 8)

    with Client(address, set_as_default=False) as observer, ThreadPoolExecutor(1) as aside:
        observer.wait_for_workers(2, timeout=180)
        doomed = next(key for key, each in observer.scheduler_info()["workers"].items() if each["name"] == "doomed")
        for process in (scheduler, *workers.values()):
            assert {each.laddr.ip for each in process.net_connections()} == {"127.0.0.1"}
        kills = []

        def kill_once_it_holds_work():
            try:
                return until(lambda: observer.processing()[doomed] or observer.has_what()[doomed])
            finally:
                workers["doomed"].kill()

        def on_progress(step, done, total):
            if done == 1:
                workers["doomed"].suspend()
                kills.append(aside.submit(kill_once_it_holds_work))

        assert generate_batch(requests, out, COUNT, 1, scheduler=address, progress=on_progress).made == COUNT
        assert kills[0].result()

    resumed = cli(*BATCH, "--count", COUNT + 2, "--scheduler", address, "--out", out)
    assert f"Wrote 2 verified seeds in {out}, and kept {COUNT}" in resumed.out
    assert contents(out) == contents(tmp_path / "local")

    with monkeypatch.context() as older:
        older.setattr(cluster, "VERSION", "0.0.1")
        assert "does not have Moonpearl 0.0.1" in cli(*BATCH, "--count", 99, "--scheduler", address, "--out", out).err

    with pytest.raises(CheckFailed, match="is gone"):
        generate_batch(
            requests, out, 99, scheduler=address, progress=lambda _, done, __: done == 1 and scheduler.kill()
        )
    assert contents(out).items() > contents(tmp_path / "local").items()


def test_a_worker_of_another_release_does_no_work():
    with pytest.raises(BadInput, match=r"Install 0\.0\.1 on every worker"):
        cluster._on_worker("0.0.1", pytest.fail, "the work ran")


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "pigeon://127.0.0.1:{port}", " "])
def test_an_absent_scheduler_is_named_and_nothing_is_written(cli, tmp_path, monkeypatch, address):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = address.format(port=unheard.getsockname()[1])
        refused = cli(*BATCH, "--count", 2, "--scheduler", address, "--out", tmp_path / "out")
    assert (refused.status, (tmp_path / "out").exists()) == (2, False)
    assert refused.err.startswith("error: No Dask scheduler answers")


def test_without_dask_the_extra_is_named(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "moonpearl[dask]" in cli(*BATCH, "--count", 2, "--scheduler", " ", "--out", tmp_path).err
